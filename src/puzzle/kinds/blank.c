/* blank: a starting board to play on. It has no answer. */
#include "puzzle/continuation.h"

constexpr int MAX_ILLUSTRATED_SPOTS = 4;

static bool solve_blank(Puzzle *puzzle, Solver *, GError **error)
{
    if (puzzle->game->move_count > 0) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "a blank board has no moves; its record is like \"3+\"");
    }
    return puzzle->game->move_count == 0;
}

static Grade grade_blank(const Puzzle *puzzle, Solver *)
{
    Level level = LEVEL_EASY;
    while (level < LEVEL_EXPERT &&
           level_get_board_size(level, puzzle->game->brussels) < puzzle->game->start_spots) {
        level++;
    }
    return (Grade){level_get_typical_effort(level, 0), level, .is_eligible = true};
}

static void explain_blank(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    const Game *game = puzzle->game;
    if (game->brussels || 3 * game->start_spots <= MAX_SEARCH_LIVES) {
        explanation->opening = solver_find_outcome(solver, puzzle->position, game->misere);
    }
    if (game->start_spots <= MAX_ILLUSTRATED_SPOTS) {
        explanation_add_extreme_games(explanation, puzzle, solver);
    }
}

const PuzzleKindInfo blank_kind = {
    .solve = solve_blank,
    .grade = grade_blank,
    .explain = explain_blank,
};
