#include "puzzle/grade.h"

#include "game/facts.h"
#include "puzzle/evaluated_move.h"
#include "solve/lands.h"

constexpr int NESTING_PENALTY = 3;    /* for each level after the first: nested lines print small */
constexpr int UNTOUCHED_PENALTY = 3;  /* for each untouched spot after the first */
constexpr int UNPLAYABLE_PENALTY = 2; /* for each such spot, which distracts from a search */
constexpr int NO_PROOF_PENALTY = 3;   /* the key needs more than a count of moves */

/* The bound on lives avoids a search of large positions. */
static bool has_at_most_moves(const Position *position, Solver *solver, int move_count)
{
    if (!position->brussels && position_count_playable_lives(position) > 3 * move_count) {
        return false;
    }
    MovesLeft left = position_measure_moves_left(position, solver);
    return left.most != NONE && left.most <= move_count;
}

static Grade create_grade(const Position *position, int effort, bool is_endgame)
{
    int penalty = NESTING_PENALTY * MAX(position_measure_nesting(position) - 1, 0) +
                  UNTOUCHED_PENALTY * MAX(position_count_untouched_spots(position) - 1, 0);
    return (Grade){effort, level_from_effort(effort, is_endgame), true, .penalty = penalty};
}

Grade grade_inspection(const Puzzle *puzzle, Solver *solver, int extra_effort)
{
    const Position *position = puzzle->position;
    int effort =
        position_get_spot_count(position) + position_get_edge_count(position) + extra_effort;
    bool is_over = position_is_over(position);
    Grade grade = create_grade(position, effort,
                               !is_over && has_at_most_moves(position, solver, MAX_BEGINNER_MOVES));
    grade.is_eligible = position->move_count > 0;
    return grade;
}

/* Count the free arms, deduce the starting crosses, then the moves. */
Grade grade_brussels_length(const Puzzle *puzzle, Solver *solver)
{
    return grade_inspection(puzzle, solver,
                            position_count_lives(puzzle->position) + 2 * REASONING_EFFORT);
}

Grade grade_look_ahead(const Puzzle *puzzle, Solver *solver, int move_count, int max_beginner_moves)
{
    const Position *position = puzzle->position;
    int effort = position_count_playable_lives(position) + REASONING_EFFORT * move_count;
    Grade grade =
        create_grade(position, effort, has_at_most_moves(position, solver, max_beginner_moves));
    if (position_count_playable_lives(position) > MAX_MEDIUM_LIVES) {
        grade.level = MAX(grade.level, LEVEL_HARD);
    }
    grade.penalty += UNPLAYABLE_PENALTY * position_count_unplayable_spots(position);
    return grade;
}

static bool has_counting_proof(const Position *position, const EvaluatedMove *move, Solver *solver)
{
    if (moves_left_is_fixed(move->left)) {
        return true;
    }
    g_autoptr(Position) after = position_copy_with_move(position, &move->move);
    g_autoptr(GArray) lands = solver_list_lands(solver, after);
    return lands->len > 1;
}

bool position_collect_statistics(const Position *position, bool misere, Solver *solver,
                                 MoveStatistics *statistics)
{
    *statistics = (MoveStatistics){.left = position_measure_moves_left(position, solver)};
    g_autoptr(GArray) moves =
        statistics->left.most == NONE ? nullptr : position_evaluate_moves(position, misere, solver);
    SpotPair last = {0}, last_winning = {0}, last_tempting = {0};
    for (guint i = 0; moves && i < moves->len; i++) {
        const EvaluatedMove *move = &g_array_index(moves, EvaluatedMove, i);
        statistics->joinable_pairs += !spot_pair_equals(move->pair, last);
        last = move->pair;
        if (move->wins) {
            statistics->winning_pairs += !spot_pair_equals(move->pair, last_winning);
            last_winning = move->pair;
            statistics->has_counting_proof =
                statistics->has_counting_proof || has_counting_proof(position, move, solver);
        } else if (!moves_left_is_fixed(move->left)) {
            statistics->tempting_pairs += !spot_pair_equals(move->pair, last_tempting);
            last_tempting = move->pair;
        }
    }
    return moves != nullptr;
}

Grade grade_winning_move(const Puzzle *puzzle, Solver *solver, const MoveStatistics *statistics)
{
    /* With two moves left, most moves win a misère game, so the answer's move is not counted. */
    int max_beginner_moves = MAX_BEGINNER_MOVES + puzzle->game->misere;
    Grade grade = grade_look_ahead(
        puzzle, solver, statistics->left.most + statistics->tempting_pairs, max_beginner_moves);
    grade.penalty += statistics->has_counting_proof ? 0 : NO_PROOF_PENALTY;
    return grade;
}
