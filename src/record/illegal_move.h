/* Why a move cannot be played, in the game's terms. */
#ifndef SPROUTS_RECORD_ILLEGAL_MOVE_H
#define SPROUTS_RECORD_ILLEGAL_MOVE_H

#include "game/game.h"
#include "record/move_syntax.h"

/* Whether the move's new spot has the next number, and all that it names is on the board. */
bool move_names_exist(const Position *position, const MoveSyntax *move);

/* Whether the move is illegal here however the earlier moves are read. Numbers, lives and which
 * spots are connected do not depend on that. */
bool move_is_always_illegal(const Position *position, const MoveSyntax *move);

/* A clause on a move that has no candidate, such as "spot 3 already has three lines". `history` is
 * the game that led to the position, or nullptr. The caller frees the result. */
char *move_explain_illegality(const Position *position, const Game *history,
                              const MoveSyntax *move);

/* A clause on why `vertex` is not in the position, or nullptr if it is. The caller frees it. */
char *vertex_explain_absence(const Position *position, Vertex vertex);

#endif
