/* An initial drawing that is planar by construction. */
#ifndef SPROUTS_LAYOUT_INITIAL_ORTHOGONAL_H
#define SPROUTS_LAYOUT_INITIAL_ORTHOGONAL_H

#include "base/random.h"
#include "drawing/polyline_drawing.h"

/* Draws `graph` with axis-parallel segments and a gap of at least 1. The outermost components are
 * packed to the ratio `aspect`. The caller frees the result. */
PolylineDrawing *orthogonal_create_drawing(const Graph *graph, double aspect, Random *random);

#endif
