/* The legal moves of a position. */
#ifndef SPROUTS_GAME_MOVES_H
#define SPROUTS_GAME_MOVES_H

#include "game/position.h"

/* Whether a line may join these two corners. */
bool position_can_join(const Position *position, Dart start, Dart end);

/* Returns false to stop. */
typedef bool (*MoveVisitor)(const Move *move, void *data);

/* Visits every move, up to its direction, the side that counts as enclosed and the side on which
 * dead boundaries lie. Their number doubles with each live boundary of a region. False if the
 * visitor stopped it. */
bool position_visit_moves(const Position *position, MoveVisitor visit, void *data);

/* The same line, drawn from its other end. */
Move move_reverse_direction(const Move *move);

/* The same line with its other side as the enclosed one. The move must enclose. */
Move move_invert_enclosure(const Position *position, const Move *move);

/* An equivalent move between the same spots that the notation represents exactly. It is nearly
 * always the same curve, possibly reversed. */
Move move_normalize_notation(const Position *position, const Move *move);

/* The number of darts from corner `from` to corner `to` of the same boundary. */
int position_get_arc_length(const Position *position, Dart from, Dart to);

#endif
