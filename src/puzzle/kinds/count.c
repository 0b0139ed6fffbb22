/* count: count the spots, lines, regions and lives, and find the pattern. */
#include "game/facts.h"
#include "puzzle/explain.h"
#include "puzzle/grade.h"

/* Euler's formula is plainest for a connected picture. */
constexpr int COMPONENT_PENALTY = 10;

static bool solve_count(Puzzle *puzzle, Solver *, GError **)
{
    const Position *position = puzzle->position;
    puzzle->answer = (Answer){.spots = position_get_spot_count(position),
                              .lines = position_get_edge_count(position),
                              .regions = position->region_count,
                              .lives = position_count_lives(position)};
    return true;
}

static Grade grade_count(const Puzzle *puzzle, Solver *solver)
{
    Grade grade = grade_inspection(puzzle, solver, puzzle->answer.spots + puzzle->answer.regions);
    grade.is_eligible = puzzle->game->move_count >= 2;
    grade.penalty += COMPONENT_PENALTY * (position_count_components(puzzle->position) - 1);
    return grade;
}

static void explain_count(const Puzzle *puzzle, Solver *, Explanation *explanation)
{
    explanation->has_wrong_answer = puzzle->game->move_count > 0;
    explanation->wrong_answer = puzzle->answer;
    explanation->wrong_answer.lines = puzzle->game->move_count;
    explanation->wrong_answer.regions--;
}

const PuzzleKindInfo count_kind = {
    .answer_fields = {{"spots", FIELD_INTEGER, offsetof(Puzzle, answer.spots)},
                      {"lines", FIELD_INTEGER, offsetof(Puzzle, answer.lines)},
                      {"regions", FIELD_INTEGER, offsetof(Puzzle, answer.regions)},
                      {"lives", FIELD_INTEGER, offsetof(Puzzle, answer.lives)}},
    .depends_on_picture = true,
    .sampling = SAMPLE_BY_SIZE,
    .solve = solve_count,
    .grade = grade_count,
    .explain = explain_count,
};
