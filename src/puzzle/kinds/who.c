/* who: who wins with best play? */
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

static bool solve_who(Puzzle *puzzle, Solver *solver, GError **)
{
    Outcome outcome = solver_find_outcome(solver, puzzle->position, puzzle->game->misere);
    puzzle->answer.mover_wins = outcome == OUTCOME_WIN;
    return outcome != OUTCOME_UNKNOWN;
}

static Grade grade_who(const Puzzle *puzzle, Solver *solver)
{
    if (puzzle->game->brussels) {
        return grade_brussels_length(puzzle, solver);
    }
    MoveStatistics statistics;
    if (!position_collect_statistics(puzzle->position, puzzle->game->misere, solver, &statistics)) {
        return UNKNOWN_GRADE;
    }
    Grade grade = grade_look_ahead(puzzle, solver, statistics.left.most + statistics.tempting_pairs,
                                   MAX_BEGINNER_MOVES);
    /* Counting a fixed number of moves is a first lesson. */
    grade.is_eligible = grade.level <= LEVEL_EASY || !moves_left_is_fixed(statistics.left);
    return grade;
}

static int classify_who(const Puzzle *puzzle)
{
    return puzzle->answer.mover_wins;
}

static void explain_who(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    const Game *game = puzzle->game;
    if (puzzle->answer.mover_wins && !game->brussels) {
        explanation->solution = continuation_create_win(game, game->move_count, solver);
        if (!explanation->solution.game) {
            return;
        }
    }
    explanation_add_strategy(explanation, puzzle, solver);
    int most = position_measure_moves_left(puzzle->position, solver).most;
    explanation->wrong_answer.mover_wins = !puzzle->answer.mover_wins;
    explanation->has_wrong_answer =
        most != NONE && ((most % 2 == 1) != game->misere) != puzzle->answer.mover_wins;
}

const PuzzleKindInfo who_kind = {
    .answer_fields = {{"mover_wins", FIELD_BOOLEAN, offsetof(Puzzle, answer.mover_wins)}},
    .needs_search = true,
    .answer_class_count = 2,
    .solve = solve_who,
    .classify = classify_who,
    .grade = grade_who,
    .explain = explain_who,
};
