/* The positions that a diagram can show. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_HISTORY_H
#define SPROUTS_DIAGRAM_HISTORY_H

#include "game/position.h"

typedef struct {
    Position *first, *last;
    Move *moves; /* those from `first` to `last` */
} History;

/* Takes ownership of `first`, and copies `moves`. Free the result with history_clear. */
History history_create(Position *first, const Move *moves, int move_count);
void history_clear(History *history);

static inline bool history_has_step(const History *history, int step)
{
    return step >= history->first->move_count && step <= history->last->move_count;
}

/* The move that leads from `step` to the next step. */
static inline const Move *history_get_move(const History *history, int step)
{
    return &history->moves[step - history->first->move_count];
}

/* The caller frees the result. */
[[nodiscard]] Position *history_build_position(const History *history, int step);

#endif
