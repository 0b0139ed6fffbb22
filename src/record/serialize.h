/* Exact spelling: text that reads back as the same picture, with no look-ahead and no warning.
 * Only one line has none, the second of a one-spot game drawn outside; its twin stands in. */
#ifndef SPROUTS_RECORD_SERIALIZE_H
#define SPROUTS_RECORD_SERIALIZE_H

#include "game/game.h"

/* Such as "1(7)1[3,4]", for any legal move; see also move_normalize_notation. The caller frees it.
 */
char *move_serialize(const Position *position, const Move *move);

/* The header and the moves, on one line without its end. The caller frees it. */
char *game_serialize(const Game *game);

/* The text of each move, ending in nullptr. The caller frees it with g_strfreev. */
GStrv game_serialize_moves(const Game *game);

/* Such as "3+" or "2x-". The caller frees it. */
char *game_serialize_header(const Game *game);

#endif
