/* The labels that an annotation calls for, placed at one size. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_DIAGRAM_LABELS_H
#define SPROUTS_DIAGRAM_DIAGRAM_LABELS_H

#include "diagram/overlays.h"
#include "style/theme.h"

/* Each comment says what Label.index is. */
typedef enum : uint8_t {
    LABELS_ARROWS,       /* an index into Overlays.marks */
    LABELS_SPOTS,        /* the same for a `name` mark; NONE for a number or a spot_names entry */
    LABELS_DASHED_LINES, /* an index into Overlays.dashed_lines */
    LABELS_VERTEX_NOTES, /* the lives that it can hold; in Brussels Sprouts these are arm letters */
    LABELS_MOVE_NUMBERS, /* the number to print */
    LABELS_REGIONS,      /* an index into Overlays.chosen_regions */
    LABELS_IN_DISCS,     /* as LABELS_SPOTS; these need no placement */
    LABEL_SET_COUNT
} LabelSetKind;

typedef struct {
    GArray *labels;    /* of Label */
    double text_scale; /* relative to the theme's size */
} LabelSet;

typedef struct {
    LabelSet sets[LABEL_SET_COUNT];
    GPtrArray *texts; /* owns each Label.text */
    Box extents;      /* of everything in the diagram, with its margin */
} DiagramLabels;

/* What to label. `theme` is scaled to the units of `drawing`. */
typedef struct {
    const Position *position;
    const Drawing *drawing;
    const Overlays *overlays;
    const Annotation *annotation;
    const Theme *theme;
} LabelRequest;

/* The radius with which spots are drawn. */
double annotation_get_spot_radius(const Annotation *annotation, const Theme *theme, int spot_count);

/* The distance from Overlays.bounds to DiagramLabels.extents, unless a mark needs more. */
double label_request_get_margin(const LabelRequest *request);

/* Whether a tint of the unbounded region must be extended to cover `label`. */
bool label_extends_tint(const Label *label);

/* nullptr if the labels do not fit. The caller frees the result. */
[[nodiscard]] DiagramLabels *diagram_labels_new(const LabelRequest *request);
void diagram_labels_free(DiagramLabels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DiagramLabels, diagram_labels_free)

#endif
