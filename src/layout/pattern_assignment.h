/* The points of start patterns, and the assignment of starting spots to them. */
#ifndef SPROUTS_LAYOUT_PATTERN_ASSIGNMENT_H
#define SPROUTS_LAYOUT_PATTERN_ASSIGNMENT_H

#include "drawing/polyline_drawing.h"
#include "layout/start_pattern.h"

typedef struct {
    const PolylineDrawing *source; /* the unconstrained layout; borrowed */
    Point rotation;                /* of `source`, which brings its spots nearest to `points` */
    Point *points;   /* by starting spot; centred on the origin, and at least 1 apart */
    double scale;    /* of `points`, at which their variance equals that of the spots */
    double residual; /* of the fit: 0 if it is exact, 1 if there is no correlation */
    double disorder; /* the fraction of pairs of spots that are not in reading order */
} PatternAssignment;

/* The points of `pattern`, which is neither START_FREE nor START_AUTO, in reading or clockwise
 * order. They are centred on the origin and at least 1 apart. The caller frees them. */
[[nodiscard]] Point *pattern_create_points(const StartPattern *pattern, int count, double aspect);

/* An empty array of PatternAssignment that owns their `points`. The caller frees it. */
[[nodiscard]] GArray *pattern_assignments_new(void);

/* Appends the locally optimal assignments of the starting spots of `source` to `pattern`, or to
 * each of the patterns of START_AUTO, and the assignment in reading order. Of those that differ by
 * a rotation only, keeps the one with the least `disorder`. */
void pattern_assignments_append(GArray *assignments, const Graph *graph,
                                const PolylineDrawing *source, const StartPattern *pattern,
                                double aspect);

#endif
