/* Finds a path for a new move through the drawing of the position before it. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_ROUTE_H
#define SPROUTS_LAYOUT_INCREMENTAL_ROUTE_H

#include "drawing/polyline_drawing.h"

/* The vertices (Point) of a short crossing-free polyline for the last move of `graph`, with every
 * component on its correct side. It joins two spots, or the tips of two arms. `polylines` draws
 * `old_graph`, which lacks that move, with a gap of about 1. The caller frees the array. */
[[nodiscard]] GArray *route_last_move(const Graph *graph, const Graph *old_graph,
                                      const PolylineDrawing *polylines);

#endif
