/* choice: which of the dashed moves wins? */
#include "puzzle/choice_routes.h"
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

/* The costs of a wrong choice, in units of route length. */
constexpr int CROSSING_COST = 60;  /* it must cross another choice */
constexpr int SAME_PAIR_COST = 12; /* it joins the same spots as another */
constexpr int SAME_REGION_COST = 4;
constexpr int SHARED_CORNER_COST = 6;
constexpr int SHARED_LOOP_COST = 40; /* one of the two that share a corner is a loop */
constexpr int FIXED_LENGTH_COST = 5; /* a count of moves refutes it */

constexpr int COST_PER_PENALTY = 2; /* see Grade.penalty */

typedef struct {
    const Position *position;
    const GArray *choices;
} ChoiceContext;

static int get_conflict_cost(const Position *position, const Move *move, const Move *other)
{
    int shared_count = (move->start == other->start || move->start == other->end) +
                       (move->end == other->start || move->end == other->end);
    bool has_same_pair =
        spot_pair_equals(move_get_spot_pair(position, move), move_get_spot_pair(position, other));
    int cost = SAME_PAIR_COST * has_same_pair;
    if (position->darts[move->start].region != position->darts[other->start].region) {
        return cost;
    }
    bool has_loop = move->start == move->end || other->start == other->end;
    cost += has_loop ? SHARED_LOOP_COST * (shared_count > 0) : SHARED_CORNER_COST * shared_count;
    return cost + SAME_REGION_COST + CROSSING_COST * moves_must_cross(position, move, other);
}

static int get_wrong_choice_cost(const EvaluatedMove *move, const void *data)
{
    const ChoiceContext *context = data;
    if (move->wins) {
        return EXCLUDED_MOVE;
    }
    int cost = move->route_length + FIXED_LENGTH_COST * moves_left_is_fixed(move->left);
    for (guint i = 0; i < context->choices->len; i++) {
        cost += get_conflict_cost(context->position, &move->move,
                                  &g_array_index(context->choices, Move, i));
    }
    return cost;
}

static int get_right_choice_cost(const EvaluatedMove *move, const void *)
{
    return move->wins ? move->route_length : EXCLUDED_MOVE;
}

static bool compose_choice(Puzzle *puzzle, Solver *solver, Random *random, GError **error)
{
    if (puzzle->choices) {
        return true;
    }
    g_autoptr(GArray) moves =
        position_evaluate_moves(puzzle->position, puzzle->game->misere, solver);
    if (!moves) {
        return false;
    }
    GArray *choices = puzzle->choices = g_array_new(FALSE, FALSE, sizeof(Move));
    ChoiceContext context = {puzzle->position, choices};
    const EvaluatedMove *next = moves_find_min_cost(moves, get_right_choice_cost, nullptr);
    while (next && choices->len < MAX_CHOICES) {
        g_array_insert_val(choices, random_next_below(random, (int)choices->len + 1), next->move);
        g_array_remove_index(moves, (guint)(next - &g_array_index(moves, EvaluatedMove, 0)));
        next = moves_find_min_cost(moves, get_wrong_choice_cost, &context);
    }
    if (choices->len < 2) {
        g_set_error(error, PUZZLE_ERROR, 0, "%s move wins here, so there is nothing to choose",
                    choices->len == 0 ? "no" : "every");
    }
    return choices->len >= 2;
}

static bool solve_choice(Puzzle *puzzle, Solver *solver, GError **error)
{
    const GArray *choices = puzzle->choices;
    if (choices->len < 2 || choices->len > MAX_CHOICES) {
        g_set_error(error, PUZZLE_ERROR, 0, "\"choices\" must list 2 to %d moves, not %u",
                    MAX_CHOICES, choices->len);
        return false;
    }
    int winning_count = 0;
    for (guint i = 0; i < choices->len; i++) {
        g_autoptr(Position) after =
            position_copy_with_move(puzzle->position, &g_array_index(choices, Move, i));
        Outcome outcome = solver_find_outcome(solver, after, puzzle->game->misere);
        if (outcome == OUTCOME_UNKNOWN) {
            return false;
        }
        if (outcome == OUTCOME_LOSS) {
            winning_count++;
            puzzle->answer.choice = (int)i;
        }
    }
    if (winning_count != 1) {
        g_set_error(error, PUZZLE_ERROR, 0, "%d of the \"choices\" win, and exactly 1 must",
                    winning_count);
    }
    return winning_count == 1;
}

static int classify_choice(const Puzzle *puzzle)
{
    return puzzle->choices->len == MAX_CHOICES ? puzzle->answer.choice : NONE;
}

static Grade grade_choice(const Puzzle *puzzle, Solver *solver)
{
    MoveStatistics statistics;
    if (!position_collect_statistics(puzzle->position, puzzle->game->misere, solver, &statistics)) {
        return UNKNOWN_GRADE;
    }
    Grade grade = grade_winning_move(puzzle, solver, &statistics);
    const Move *choices = &g_array_index(puzzle->choices, Move, 0);
    for (guint i = 0; i < puzzle->choices->len; i++) {
        for (guint j = 0; j < i; j++) {
            grade.penalty +=
                get_conflict_cost(puzzle->position, &choices[i], &choices[j]) / COST_PER_PENALTY;
        }
    }
    return grade;
}

static void explain_choice(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    const Game *game = puzzle->game;
    const Move *choices = &g_array_index(puzzle->choices, Move, 0);
    explanation->solution =
        continuation_create(game, game->move_count, &choices[puzzle->answer.choice], solver);
    explanation_add_strategy(explanation, puzzle, solver);
    for (int i = 0; i < (int)puzzle->choices->len; i++) {
        if (i != puzzle->answer.choice) {
            explanation->refutations[i] =
                continuation_create_refutation(game, game->move_count, &choices[i], solver);
        }
    }
}

const PuzzleKindInfo choice_kind = {
    .question_field = {"choices", FIELD_MOVES, offsetof(Puzzle, choices)},
    .answer_fields = {{"choice", FIELD_LETTER, offsetof(Puzzle, answer.choice)}},
    .brussels_refusal = "no move changes who wins",
    .needs_search = true,
    .answer_class_count = MAX_CHOICES,
    .compose = compose_choice,
    .solve = solve_choice,
    .classify = classify_choice,
    .grade = grade_choice,
    .fit_to_drawing = choices_fit_to_drawing,
    .explain = explain_choice,
};
