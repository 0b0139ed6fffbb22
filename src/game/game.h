/* A game as it was played: the rules, the starting board and the exact moves. */
#ifndef SPROUTS_GAME_GAME_H
#define SPROUTS_GAME_GAME_H

#include "game/position.h"

typedef struct {
    int start_spots;
    bool brussels;
    bool misere;
    int move_count;
    Move *moves; /* each is legal after those before it */
} Game;

typedef enum { PLAYER_NONE, PLAYER_FIRST, PLAYER_SECOND } Player;

/* Who makes the move with this index, from 0. */
static inline Player move_get_player(int move)
{
    return move % 2 ? PLAYER_SECOND : PLAYER_FIRST;
}

/* A game with no move yet. The caller frees it. */
Game *game_new(int start_spots, bool brussels, bool misere);

/* A copy of the first `move_count` moves. The caller frees it. */
Game *game_copy_prefix(const Game *game, int move_count);

void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

void game_append_move(Game *game, const Move *move);

/* The position after the first `move_count` moves. The caller frees it. */
Position *game_build_position(const Game *game, int move_count);

/* Who has won in this position; nobody while a move is left. */
Player position_get_winner(const Position *position, bool misere);

#endif
