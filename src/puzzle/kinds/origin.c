/* origin: how many spots did the game start with, and how many moves were made? The picture
 * determines both: each move adds one spot and two lines. */
#include "puzzle/explain.h"
#include "puzzle/grade.h"

static bool solve_origin(Puzzle *puzzle, Solver *, GError **)
{
    puzzle->answer.start_spots = puzzle->game->start_spots;
    puzzle->answer.moves_played = puzzle->game->move_count;
    return true;
}

static Grade grade_origin(const Puzzle *puzzle, Solver *solver)
{
    int spot_count = position_get_spot_count(puzzle->position);
    Grade grade = grade_inspection(puzzle, solver, spot_count + 2 * REASONING_EFFORT);
    /* With equal answers, a pupil who confuses them would be marked right. */
    grade.is_eligible =
        puzzle->game->move_count >= 2 && puzzle->game->move_count != puzzle->game->start_spots;
    return grade;
}

static void explain_origin(const Puzzle *puzzle, Solver *, Explanation *explanation)
{
    explanation->has_wrong_answer = puzzle->game->move_count > 0;
    explanation->wrong_answer.moves_played = position_get_edge_count(puzzle->position);
}

const PuzzleKindInfo origin_kind = {
    .answer_fields = {{"start_spots", FIELD_INTEGER, offsetof(Puzzle, answer.start_spots)},
                      {"moves_played", FIELD_INTEGER, offsetof(Puzzle, answer.moves_played)}},
    .depends_on_picture = true,
    .sampling = SAMPLE_BY_SIZE,
    .solve = solve_origin,
    .grade = grade_origin,
    .explain = explain_origin,
};
