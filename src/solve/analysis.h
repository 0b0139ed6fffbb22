/* The solver's verdict on each move of a recorded game. */
#ifndef SPROUTS_SOLVE_ANALYSIS_H
#define SPROUTS_SOLVE_ANALYSIS_H

#include "game/game.h"
#include "solve/outcome.h"

constexpr int DEFAULT_ANALYSIS_NODES = 12'000'000; /* up to about 10 s */

typedef enum : uint8_t { WINNER_UNPROVED, WINNER_FIRST, WINNER_SECOND } ProvedWinner;

typedef struct {
    Outcome outcome;       /* for the player to move */
    ProvedWinner winner;   /* the same result, by player */
    bool is_mistake;       /* the player who has just moved was winning, and no longer is */
    bool has_winning_move; /* with every mistake, unless its position exceeds a size limit */
    Move better;           /* wins, in the position before the move; it has an exact spelling */
} Verdict;

/* Called every few milliseconds of a long search of the position after `move_count` moves.
 * `budget_fraction` rises from 0 to 1. */
typedef void (*AnalysisProgress)(int move_count, double budget_fraction);

/* Element k is about the position after k moves, for k from 0 to game->move_count. It works
 * backwards from the end until `nodes` are spent, so the result depends on `game` and `nodes`
 * alone. Move k is proved to be no mistake only if elements k - 1 and k are both known. `progress`
 * may be nullptr. The caller frees the result with g_free. */
Verdict *game_compute_verdicts(const Game *game, uint64_t nodes, AnalysisProgress progress);

#endif
