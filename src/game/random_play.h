/* Seeded random play. The notation represents every chosen move exactly. */
#ifndef SPROUTS_GAME_RANDOM_PLAY_H
#define SPROUTS_GAME_RANDOM_PLAY_H

#include "base/random.h"
#include "game/game.h"

/* Every legal move is possible, but moves that enclose little are likelier, as in human play.
 * Returns false if the game is over. */
bool random_choose_move(const Position *position, Random *random, Move *move);

/* Plays to the end, or for `move_limit` moves (G_MAXINT for no limit). The caller frees it. */
Game *random_play_game(Random *random, int start_spots, bool brussels, bool misere, int move_limit);

#endif
