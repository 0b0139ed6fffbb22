/* win: draw a winning move. */
#include "puzzle/answer_moves.h"
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

constexpr int SAME_PAIR_BONUS = 10'000;
constexpr int OPEN_LENGTH_BONUS = 100;

static bool solve_win(Puzzle *puzzle, Solver *solver, GError **error)
{
    GArray *moves = solver_list_winning_moves(solver, puzzle->position, puzzle->game->misere);
    puzzle->answer.moves = moves;
    if (moves && moves->len == 0) {
        g_set_error(error, PUZZLE_ERROR, 0, "no move wins here; it could be a 'who' puzzle");
    }
    return moves && moves->len > 0;
}

static bool has_equivalent_answers(const Puzzle *puzzle)
{
    g_autoptr(GHashTable) keys = moves_collect_child_keys(puzzle->position, puzzle->answer.moves);
    return g_hash_table_size(keys) == 1;
}

static int classify_win(const Puzzle *puzzle)
{
    bool may_be_easy = position_count_playable_lives(puzzle->position) <= MAX_MEDIUM_LIVES;
    return may_be_easy || has_equivalent_answers(puzzle) ? 0 : NONE;
}

static Grade grade_win(const Puzzle *puzzle, Solver *solver)
{
    MoveStatistics statistics;
    if (!position_collect_statistics(puzzle->position, puzzle->game->misere, solver, &statistics)) {
        return UNKNOWN_GRADE;
    }
    Grade grade = grade_winning_move(puzzle, solver, &statistics);
    grade.is_eligible = 3 * statistics.winning_pairs <= statistics.joinable_pairs &&
                        (grade.level <= LEVEL_EASY || has_equivalent_answers(puzzle));
    return grade;
}

/* Prefers the right spots with the wrong route, then a move that is not visibly lost. */
static int get_wrong_move_cost(const EvaluatedMove *move, const void *puzzle)
{
    if (move->wins) {
        return EXCLUDED_MOVE;
    }
    return move->route_length - SAME_PAIR_BONUS * answer_moves_contain_pair(puzzle, move->pair) -
           OPEN_LENGTH_BONUS * !moves_left_is_fixed(move->left);
}

static void explain_win(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    const Game *game = puzzle->game;
    explanation->solution = continuation_create(
        game, game->move_count, &g_array_index(puzzle->answer.moves, Move, 0), solver);
    explanation_add_strategy(explanation, puzzle, solver);
    g_autoptr(GArray) moves = position_evaluate_moves(puzzle->position, game->misere, solver);
    const EvaluatedMove *wrong = moves_find_min_cost(moves, get_wrong_move_cost, puzzle);
    if (wrong) {
        explanation->refutations[0] =
            continuation_create_refutation(game, game->move_count, &wrong->move, solver);
        g_autoptr(GArray) descriptions = answer_moves_describe(puzzle, &wrong->move, false);
        explanation->wrong_move = g_array_index(descriptions, MoveDescription, 0);
    }
}

const PuzzleKindInfo win_kind = {
    .answer_fields = {{"moves", FIELD_MOVES, offsetof(Puzzle, answer.moves)}},
    .move_goal = "win",
    .brussels_refusal = "no move changes who wins",
    .needs_search = true,
    .solve = solve_win,
    .classify = classify_win,
    .grade = grade_win,
    .fit_to_drawing = answer_moves_fit_to_drawing,
    .explain = explain_win,
};
