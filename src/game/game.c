#include "game/game.h"

#include "game/facts.h"

Game *game_new(int start_spots, bool brussels, bool misere)
{
    Game *game = g_new(Game, 1);
    *game = (Game){.start_spots = start_spots, .brussels = brussels, .misere = misere};
    return game;
}

Game *game_copy_prefix(const Game *game, int move_count)
{
    Game *prefix = game_new(game->start_spots, game->brussels, game->misere);
    for (int i = 0; i < move_count; i++) {
        game_append_move(prefix, &game->moves[i]);
    }
    return prefix;
}

void game_free(Game *game)
{
    if (game) {
        g_free(game->moves);
        g_free(game);
    }
}

void game_append_move(Game *game, const Move *move)
{
    constexpr int capacity_step = 32;
    Move copy = *move; /* it may be one of the moves that are about to be reallocated */
    if (game->move_count % capacity_step == 0) {
        game->moves = g_renew(Move, game->moves, game->move_count + capacity_step);
    }
    game->moves[game->move_count++] = copy;
}

Position *game_build_position(const Game *game, int move_count)
{
    Position *position = position_new(game->start_spots, game->brussels);
    for (int i = 0; i < move_count; i++) {
        position_play_move(position, &game->moves[i]);
    }
    return position;
}

Player position_get_winner(const Position *position, bool misere)
{
    if (!position_is_over(position)) {
        return PLAYER_NONE;
    }
    return move_get_player(position->move_count + (misere ? 0 : 1));
}
