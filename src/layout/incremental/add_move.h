/* Incremental layout: adds moves to a finished drawing, in either game and on any planar map.
 * `before` may be scaled, rotated or mirrored. Results are in its coordinates and keep its outside
 * region. They depend on the arguments alone, and calls may run in parallel. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_ADD_MOVE_H
#define SPROUTS_LAYOUT_INCREMENTAL_ADD_MOVE_H

#include "drawing/drawing.h"

/* A drawing of `after`, which is the position of `before` plus any number of moves. Each move
 * displaces the earlier geometry only a little, and may reduce the gap; a drawing that has lost
 * most of its clearance is laid out again. Adding moves in one call or in several gives the same
 * result. The caller frees it. */
[[nodiscard]] Drawing *layout_add_moves(const Drawing *before, const Position *after);

/* Alternatives that are shown together. Element i is a Drawing of `position` plus `moves[i]`, in
 * which the geometry of `before` is unchanged. The new curves avoid running along each other. The
 * caller frees the array, which owns the drawings. */
[[nodiscard]] GPtrArray *layout_overlay_moves(const Drawing *before, const Position *position,
                                              const Move *moves, int count);

/* The approximate length of `move` in `before`, a drawing of `position`. */
double layout_measure_move(const Drawing *before, const Position *position, const Move *move);

/* A short move between the same corners with the same effect on play: it may leave its other side
 * outside, and dead boundaries on either side. Moves that are legal after `move` remain so. */
Move layout_shorten_move(const Drawing *before, const Position *position, const Move *move);

#endif
