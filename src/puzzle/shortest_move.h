/* Selects, among equivalent moves, the one that a person would draw. */
#ifndef SPROUTS_PUZZLE_SHORTEST_MOVE_H
#define SPROUTS_PUZZLE_SHORTEST_MOVE_H

#include "drawing/drawing.h"

/* Replaces `move` by a move with a short route in `drawing`, which is of `position`, that joins the
 * same spots and leaves an equivalent position. Returns the length of that route. */
double move_select_shortest(const Drawing *drawing, const Position *position, Move *move);

#endif
