/* finish: end the game in one move. */
#include "game/facts.h"
#include "puzzle/answer_moves.h"
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

/* A last move uses two lives, and each of its spots shares another region with at most one. */
constexpr int MAX_FINISH_LIVES = 4;

static GArray *list_finishing_moves(const Position *position)
{
    if (position_count_playable_lives(position) > MAX_FINISH_LIVES) {
        return g_array_new(FALSE, FALSE, sizeof(Move));
    }
    GArray *moves = solver_list_distinct_moves(position);
    for (guint i = moves->len; i-- > 0;) {
        g_autoptr(Position) after =
            position_copy_with_move(position, &g_array_index(moves, Move, i));
        if (!position_is_over(after)) {
            g_array_remove_index(moves, i);
        }
    }
    return moves;
}

static bool solve_finish(Puzzle *puzzle, Solver *, GError **error)
{
    const Position *position = puzzle->position;
    GArray *moves = puzzle->answer.moves = list_finishing_moves(position);
    if (moves->len == 0) {
        g_set_error(error, PUZZLE_ERROR, 0, "no move ends the game here");
        return false;
    }
    SpotPair first = move_get_spot_pair(position, &g_array_index(moves, Move, 0));
    SpotPair last = move_get_spot_pair(position, &g_array_index(moves, Move, moves->len - 1));
    if (!spot_pair_equals(first, last)) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "joining %d and %d ends the game, and so does joining %d and %d; only one pair "
                    "of spots may",
                    first.low, first.high, last.low, last.high);
        return false;
    }
    return true;
}

static Grade grade_finish(const Puzzle *puzzle, Solver *solver)
{
    g_autoptr(GArray) live_spots = position_list_live_spots(puzzle->position);
    Grade grade = grade_inspection(puzzle, solver, REASONING_EFFORT * (int)live_spots->len);
    grade.is_eligible = position_measure_moves_left(puzzle->position, solver).most > 1;
    return grade;
}

/* Prefers the right spots in the wrong region. */
static int get_wrong_move_cost(const EvaluatedMove *move, const void *puzzle)
{
    return move->left.most == 0                            ? EXCLUDED_MOVE
           : answer_moves_contain_pair(puzzle, move->pair) ? NONE
                                                           : move->route_length;
}

static void explain_finish(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    const Game *game = puzzle->game;
    explanation->solution = continuation_create(
        game, game->move_count, &g_array_index(puzzle->answer.moves, Move, 0), solver);
    explanation->isolated_spots = position_list_spots(puzzle->position, SPOTS_ISOLATED);
    g_autoptr(GArray) moves = position_evaluate_moves(puzzle->position, false, solver);
    const EvaluatedMove *wrong = moves_find_min_cost(moves, get_wrong_move_cost, puzzle);
    if (wrong) {
        Continuation *refutation = &explanation->refutations[0];
        *refutation = continuation_create(game, game->move_count, &wrong->move, solver);
        g_autoptr(Position) after = position_copy_with_move(puzzle->position, &wrong->move);
        g_autoptr(GArray) replies = solver_list_distinct_moves(after);
        continuation_append_move(refutation, &g_array_index(replies, Move, 0), solver);
        g_autoptr(GArray) descriptions = answer_moves_describe(puzzle, &wrong->move, false);
        explanation->wrong_move = g_array_index(descriptions, MoveDescription, 0);
    }
}

const PuzzleKindInfo finish_kind = {
    .answer_fields = {{"moves", FIELD_MOVES, offsetof(Puzzle, answer.moves)}},
    .move_goal = "end the game",
    .brussels_refusal = "no move changes when the game ends",
    .depends_on_picture = true,
    .sampling = SAMPLE_ENDGAME,
    .solve = solve_finish,
    .grade = grade_finish,
    .fit_to_drawing = answer_moves_fit_to_drawing,
    .explain = explain_finish,
};
