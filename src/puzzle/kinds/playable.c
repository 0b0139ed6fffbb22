/* playable: which spots can still be used? */
#include "game/facts.h"
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

static bool solve_playable(Puzzle *puzzle, Solver *, GError **)
{
    puzzle->answer.playable_spots = position_list_spots(puzzle->position, SPOTS_PLAYABLE);
    return true;
}

static Grade grade_playable(const Puzzle *puzzle, Solver *solver)
{
    g_autoptr(GArray) isolated = position_list_spots(puzzle->position, SPOTS_ISOLATED);
    guint playable_count = puzzle->answer.playable_spots->len;
    Grade grade =
        grade_inspection(puzzle, solver, REASONING_EFFORT * (int)(playable_count + isolated->len));
    /* Without an isolated spot, counting lives would give the answer. */
    grade.is_eligible = playable_count >= (grade.level <= LEVEL_EASY ? 2 : 3) &&
                        isolated->len >= (grade.level <= LEVEL_MEDIUM ? 1 : 2);
    return grade;
}

static void explain_playable(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    if (position_count_playable_lives(puzzle->position) <= MAX_SEARCH_LIVES) {
        explanation_add_key_position(explanation, puzzle, solver);
    }
    explanation->isolated_spots = position_list_spots(puzzle->position, SPOTS_ISOLATED);
    explanation->has_wrong_answer = explanation->isolated_spots->len > 0;
    explanation->wrong_answer.playable_spots = position_list_live_spots(puzzle->position);
}

const PuzzleKindInfo playable_kind = {
    .answer_fields = {{"spots", FIELD_SPOTS, offsetof(Puzzle, answer.playable_spots)}},
    .brussels_refusal = "its moves use arms, not spots",
    .depends_on_picture = true,
    .sampling = SAMPLE_ENDGAME,
    .solve = solve_playable,
    .grade = grade_playable,
    .explain = explain_playable,
};
