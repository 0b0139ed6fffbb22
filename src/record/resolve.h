/* Resolves move syntax to moves, and reports illegal and ambiguous ones. */
#ifndef SPROUTS_RECORD_RESOLVE_H
#define SPROUTS_RECORD_RESOLVE_H

#include "game/game.h"
#include "record/diagnostic_collector.h"
#include "record/move_syntax.h"

/* The game that the moves mean under the rules of `board`, a game with no move; or nullptr after an
 * error. `strict` makes an ambiguity an error. The caller frees it. */
Game *resolve_moves(const Game *board, const MoveSyntax *moves, int move_count, bool strict,
                    const DiagnosticCollector *collector);

/* The preferred candidate of one move's text in `position`. False and an error if there is none. */
bool move_parse(const Position *position, const char *text, Move *move, GError **error);

#endif
