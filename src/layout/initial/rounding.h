/* Rounds the corners of deeply nested rectangles, which a simulation would do very slowly. */
#ifndef SPROUTS_LAYOUT_INITIAL_ROUNDING_H
#define SPROUTS_LAYOUT_INITIAL_ROUNDING_H

#include "drawing/polyline_drawing.h"

/* The image of `polylines`, an orthogonal drawing of `graph`, under a homeomorphism that maps the
 * `layer_count` outermost concentric rectangles to rounded ones. The caller frees the result. */
[[nodiscard]] PolylineDrawing *
round_outer_layers(const Graph *graph, const PolylineDrawing *polylines, double layer_count);

#endif
