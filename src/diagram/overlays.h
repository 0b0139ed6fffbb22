/* The geometry of the annotation that does not depend on the printed size: dashed lines and chosen
 * regions, in the units of the source drawing. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_OVERLAYS_H
#define SPROUTS_DIAGRAM_OVERLAYS_H

#include "diagram/annotation.h"
#include "diagram/history.h"
#include "diagram/illegal_line.h"
#include "labels/label.h"
#include "record/marks.h"

/* A DashedMove, or a `try` or `illegal` mark. */
typedef struct {
    int step;
    const Mark *mark;       /* nullptr for a DashedMove */
    const char *class_name; /* a literal */
    const char *label;      /* nullptr, or borrowed from the annotation */
    bool is_emphasized;
    Curve curve;                /* owns its points */
    int first_edge_cubic_count; /* of a legal move, whose new spot follows these cubics */
    Point new_arms[2];          /* of a legal move in Brussels Sprouts: the tips b and d */
    GArray *crossings;          /* of an illegal line: of LinePoint */
    bool lacks_life[2];         /* of an illegal line: at its start, and at its end */
} DashedLine;

/* A TintedRegion, a `region` mark, or a numbered region. */
typedef struct {
    StepRange steps;
    Region region;    /* of the position at steps.first; for a numbered one, of the last position */
    int tint;         /* NONE for a numbered region */
    const Mark *mark; /* or nullptr */
    const char *text; /* nullptr, or borrowed from the annotation */
    GArray *outline;  /* as in Label */
    bool is_unbounded;
} ChosenRegion;

typedef struct {
    GArray *dashed_lines;   /* of DashedLine */
    GArray *chosen_regions; /* of ChosenRegion */
    GPtrArray *marks;       /* those of the annotation that are valid at a step of the history */
    Box bounds;             /* of the drawing and the dashed lines */
    bool tints_outside;     /* the unbounded region is tinted at some step */
} Overlays;

/* `drawing` is of history->last. Free `overlays` with overlays_clear, also after an error. */
[[nodiscard]] bool overlays_init(Overlays *overlays, const History *history, const Drawing *drawing,
                                 const Annotation *annotation, GError **error);
void overlays_clear(Overlays *overlays);

static inline bool dashed_line_is_illegal(const DashedLine *line)
{
    return line->crossings != nullptr;
}

/* Where the symbols for the broken rules of an illegal line go: at its crossings, and
 * `end_distance` from an end that lacks a life. The caller frees the array, of LinePoint. */
[[nodiscard]] GArray *dashed_line_list_violations(const DashedLine *line, double end_distance);

#endif
