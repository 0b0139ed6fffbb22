/* An active contour: an elastic polyline that settles between fixed obstacles, and never passes
 * through one. Lengths are in gaps. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_CONTOUR_H
#define SPROUTS_LAYOUT_INCREMENTAL_CONTOUR_H

#include "drawing/polyline_drawing.h"

/* The direction in which a contour should leave one of its ends. */
typedef struct {
    Point direction;
    double stiffness; /* 0 for a hinge, 2 for a clamp that is as stiff as the contour */
    int sense; /* how it turns there from the opposite half-plane: 1 clockwise, 0 either way */
} ContourEnd;

typedef struct {
    ContourEnd ends[2];
    bool is_periodic; /* a loop that is smooth at its spot, in any direction */
    double bulge;     /* the turn in radians that pressure causes; positive to the left */
} ContourShape;

typedef struct Contour Contour;

/* A contour along the crossing-free polyline `route` (of Point), among the edges and spots of
 * `polylines` that adjoin `region`. The caller frees the result. */
[[nodiscard]] Contour *contour_new(const GArray *route, ContourShape shape, const Graph *graph,
                                   const PolylineDrawing *polylines, Region region);
void contour_free(Contour *contour);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contour, contour_free)

/* Minimizes length, bending and proximity to the obstacles. The contour also avoids running along
 * `others`, which it may cross and among which it may be itself. */
void contour_relax(Contour *contour, Contour *const *others, int other_count);

/* The vertices, about evenly spaced. They are valid until the next contour_relax. */
const Point *contour_get_points(const Contour *contour, int *count);

/* The distance from the vertex `index` to the nearest obstacle or distant part of the contour, up
 * to about 1. */
double contour_get_clearance(const Contour *contour, int index);

/* The distance from `point` to the contour. */
double contour_measure_distance(const Contour *contour, Point point);

#endif
