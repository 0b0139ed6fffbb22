/* Brussels Sprouts needs no search: from n crosses, every game lasts 5n - 2 moves. */
#ifndef SPROUTS_SOLVE_BRUSSELS_H
#define SPROUTS_SOLVE_BRUSSELS_H

#include "game/position.h"
#include "solve/outcome.h"

static inline int brussels_count_moves_left(const Position *position)
{
    return 5 * position->start_spots - 2 - position->move_count;
}

static inline Outcome brussels_get_outcome(const Position *position, bool misere)
{
    bool mover_moves_last = brussels_count_moves_left(position) % 2 == 1;
    return mover_moves_last != misere ? OUTCOME_WIN : OUTCOME_LOSS;
}

#endif
