#include "diagram/history.h"

History history_create(Position *first, const Move *moves, int move_count)
{
    History history = {.first = first, .moves = g_memdup2(moves, move_count * sizeof *moves)};
    history.last = history_build_position(&history, first->move_count + move_count);
    return history;
}

void history_clear(History *history)
{
    position_free(history->first);
    position_free(history->last);
    g_free(history->moves);
}

Position *history_build_position(const History *history, int step)
{
    g_assert(step >= history->first->move_count);
    Position *position = position_copy(history->first);
    while (position->move_count < step) {
        position_play_move(position, history_get_move(history, position->move_count));
    }
    return position;
}
