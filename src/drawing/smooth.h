/* Converts polylines to a few smooth cubics. */
#ifndef SPROUTS_DRAWING_SMOOTH_H
#define SPROUTS_DRAWING_SMOOTH_H

#include "drawing/polyline_drawing.h"

/* Curves within about `tolerance` of the splines through the vertices of `polylines`, with no
 * corner inside a move, and with square crosses. `gap` is not set. The caller frees the result. */
Drawing *smooth_polylines(const Graph *graph, const PolylineDrawing *polylines, double tolerance);

#endif
