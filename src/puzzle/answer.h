/* Proving a puzzle's answer within a node budget. */
#ifndef SPROUTS_PUZZLE_ANSWER_H
#define SPROUTS_PUZZLE_ANSWER_H

#include "puzzle/puzzle.h"

constexpr int ANSWER_NODES = 20'000'000;
constexpr int EXPLANATION_NODES = 2'000'000; /* also for grading; both accept a partial result */

/* The caller frees it. */
[[nodiscard]] Solver *puzzle_solver_new(uint64_t nodes);

/* Composes the kind's question field from `random`, unless it is set, then sets the answer. False
 * and an error if the puzzle has no unique answer or exceeds a limit. `error` may be nullptr. */
[[nodiscard]] bool puzzle_solve(Puzzle *puzzle, Solver *solver, Random random, GError **error);

/* Replaces the moves that a sheet draws for a solved puzzle by equally good ones that are short on
 * its layout. Threads may call it for different puzzles at once. */
void puzzle_fit_moves(Puzzle *puzzle);

#endif
