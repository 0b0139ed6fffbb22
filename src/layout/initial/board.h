/* The layout of a board without edges, which needs no simulation. */
#ifndef SPROUTS_LAYOUT_INITIAL_BOARD_H
#define SPROUTS_LAYOUT_INITIAL_BOARD_H

#include "drawing/polyline_drawing.h"

/* Spots or upright crosses in even rows, in reading order, for a graph with no move. The caller
 * frees the result. */
Drawing *board_create_drawing(const Graph *graph, double aspect);

/* Moves each spot of such a drawing to `scale` times its point. */
void board_move_spots(Drawing *board, const Point *points, double scale);

#endif
