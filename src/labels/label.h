/* A box to be placed near something in a drawing. Lengths are in the drawing's units. */
#ifndef SPROUTS_LABELS_LABEL_H
#define SPROUTS_LABELS_LABEL_H

#include "game/position.h"
#include "geometry/curve.h"

/* The steps (move counts) at which something is visible, with both ends. Two things may overlap if
 * their ranges are disjoint. */
typedef struct {
    int first, last;
} StepRange;

static inline StepRange steps_from(int first)
{
    return (StepRange){first, G_MAXINT};
}

static inline bool steps_overlap(StepRange a, StepRange b)
{
    return (a.first <= b.last) & (b.first <= a.last);
}

typedef enum : uint8_t {
    ANCHOR_VERTEX,  /* beside `vertex` */
    ANCHOR_CURVES,  /* beside one of `curves` */
    ANCHOR_REGION,  /* inside `outline` */
    ANCHOR_CALLOUT, /* at the end of a leader to `vertex`, or if that is NONE, into `outline` */
} LabelAnchor;

typedef struct {
    LabelAnchor anchor;
    Vertex vertex;
    Curve curves[2];
    int curve_owner;       /* with which `curves` are in the LabelSpace */
    const GArray *outline; /* of Point: both ends of each segment of a region's boundaries */
    bool is_unbounded;     /* the region is outside `outline` */
    StepRange steps;
    Point size;
    int index;        /* for the caller's use */
    const char *text; /* likewise */

    Point centre;    /* the result */
    Point leader[2]; /* the result for ANCHOR_CALLOUT: from the label to the target */
} Label;

static inline Box label_get_box(const Label *label)
{
    return box_from_origin(point_subtract(label->centre, point_scale(label->size, 0.5)),
                           label->size);
}

#endif
