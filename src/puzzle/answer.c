#include "puzzle/answer.h"

#include "game/facts.h"
#include "puzzle/position_features.h"

constexpr size_t SOLVER_BYTES = (size_t)64 << 20;

Solver *puzzle_solver_new(uint64_t nodes)
{
    return solver_new(&(SolverLimits){.memory = SOLVER_BYTES, .nodes = nodes});
}

static bool validate_search_root(const Puzzle *puzzle, GError **error)
{
    g_autoptr(Position) root = puzzle_build_search_root(puzzle);
    int lives = position_count_playable_lives(root);
    if (lives == 0) {
        g_set_error(error, PUZZLE_ERROR, 0, "the game is over, so there is nothing to ask");
        return false;
    }
    if (lives > MAX_SEARCH_LIVES && !root->brussels) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "it has %d lives in play, and a '%s' puzzle may have at most %d", lives,
                    puzzle_kind_get_name(puzzle->kind), MAX_SEARCH_LIVES);
        return false;
    }
    return true;
}

static bool validate_position(const Puzzle *puzzle, GError **error)
{
    int spot_count = position_get_spot_count(puzzle->position);
    if (spot_count > MAX_PUZZLE_SPOTS) {
        g_set_error(error, PUZZLE_ERROR, 0, "it has %d spots, and a puzzle may have at most %d",
                    spot_count, MAX_PUZZLE_SPOTS);
        return false;
    }
    return puzzle_kind_validate_rules(puzzle->kind, puzzle->game->brussels, error) &&
           (!puzzle_kind_get_info(puzzle->kind)->needs_search ||
            validate_search_root(puzzle, error));
}

bool puzzle_solve(Puzzle *puzzle, Solver *solver, Random random, GError **error)
{
    const PuzzleKindInfo *info = puzzle_kind_get_info(puzzle->kind);
    if (!validate_position(puzzle, error)) {
        return false;
    }
    bool is_solved = (!info->compose || info->compose(puzzle, solver, &random, error)) &&
                     validate_position(puzzle, error) && info->solve(puzzle, solver, error);
    if (!is_solved && error && !*error) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "its answer is too hard to prove; play more moves first");
    }
    return is_solved;
}

void puzzle_fit_moves(Puzzle *puzzle)
{
    const PuzzleKindInfo *info = puzzle_kind_get_info(puzzle->kind);
    if (info->fit_to_drawing) {
        puzzle->drawing = puzzle_create_drawing(puzzle);
        info->fit_to_drawing(puzzle);
    }
}
