/* length: how few, and how many, moves can still be played? */
#include "game/facts.h"
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

constexpr int MOVES_PER_EXTRA_LENGTH = 5;

/* The search visits every reachable position, so each spot of a region multiplies its node count.
 * By the spot's lives, these are the least measured factors, as 12 log10. */
static const int spot_weights[] = {0, 4, 9, 15};

/* A region with more needs over twice ANSWER_NODES. 6 untouched spots weigh 90 and need 7 million
 * nodes; a cycle of 23 spots weighs 92 and needs about 20 million. */
constexpr int MAX_REGION_WEIGHT = 92;

static int compute_region_weight(const Position *position, Region region)
{
    g_autoptr(GArray) vertices = region_list_live_vertices(position, region);
    int boundary_weights[MAX_START_SPOTS] = {};
    for (guint i = 0; i < vertices->len; i++) {
        Vertex vertex = g_array_index(vertices, Vertex, i);
        Dart corner = position_find_corner(position, vertex, region);
        boundary_weights[position->darts[corner].boundary] +=
            spot_weights[position_get_lives(position, vertex)];
    }
    /* Boundaries with a single life are interchangeable, and may add almost no positions. */
    int weight = 0;
    for (int i = 0; i < MAX_START_SPOTS; i++) {
        weight += boundary_weights[i] > spot_weights[1] ? boundary_weights[i] : 0;
    }
    return weight;
}

static bool solve_length(Puzzle *puzzle, Solver *solver, GError **error)
{
    const Position *position = puzzle->position;
    for (Region region = 0; region < position->region_count && !position->brussels; region++) {
        if (compute_region_weight(position, region) > MAX_REGION_WEIGHT) {
            g_autofree int *lives = position_count_region_lives(position);
            g_set_error(error, PUZZLE_ERROR, 0,
                        "its answer is too hard to prove: a region has %d lives; play more moves "
                        "first",
                        lives[region]);
            return false;
        }
    }
    return solver_find_moves_left(solver, position, &puzzle->answer.left);
}

static Grade grade_length(const Puzzle *puzzle, Solver *solver)
{
    if (puzzle->game->brussels) {
        return grade_brussels_length(puzzle, solver);
    }
    int range = moves_left_get_range(puzzle->answer.left);
    Grade grade =
        grade_look_ahead(puzzle, solver, puzzle->answer.left.most + MOVES_PER_EXTRA_LENGTH * range,
                         MAX_BEGINNER_MOVES);
    grade.is_eligible = range > 0 || grade.level == LEVEL_BEGINNER;
    return grade;
}

static void explain_length(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    explanation_add_extreme_games(explanation, puzzle, solver);
    if (!puzzle->game->brussels) {
        explanation->wrong_answer.left =
            (MovesLeft){puzzle->answer.left.fewest, position_count_lives(puzzle->position) - 1};
        explanation->has_wrong_answer =
            explanation->wrong_answer.left.most != puzzle->answer.left.most;
    }
}

const PuzzleKindInfo length_kind = {
    .answer_fields = {{"fewest", FIELD_INTEGER, offsetof(Puzzle, answer.left.fewest)},
                      {"most", FIELD_INTEGER, offsetof(Puzzle, answer.left.most)}},
    .needs_search = true,
    .solve = solve_length,
    .grade = grade_length,
    .explain = explain_length,
};
