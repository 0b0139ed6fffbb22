/* The route of an `illegal` mark. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_ILLEGAL_LINE_H
#define SPROUTS_DIAGRAM_ILLEGAL_LINE_H

#include "drawing/drawing.h"

/* A point of a line, with the line's unit tangent there. */
typedef struct {
    Point position, direction;
} LinePoint;

typedef struct {
    Vertex start, end;
    bool must_cross;     /* otherwise the line crosses an edge only if its ends share no region */
    const Curve *others; /* dashed lines to keep away from */
    int other_count;
} IllegalLineRequest;

/* Returns the control points (Point) of a simple curve that keeps away from the other vertices of
 * `drawing`, which is of `position`. Fills `crossings` with a LinePoint for each point at which it
 * crosses an edge, an arm or itself. The result is empty if no curve that it tries has the required
 * crossing. The caller frees it. */
[[nodiscard]] GArray *illegal_line_route(const Drawing *drawing, const Position *position,
                                         IllegalLineRequest request, GArray *crossings);

#endif
