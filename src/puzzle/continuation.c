#include "puzzle/continuation.h"

#include "game/facts.h"
#include "solve/lands.h"

/* Each weight exceeds the sum of the terms below it, the last of which is a route length. */
constexpr int PRIMARY_WEIGHT = 10'000;
constexpr int SECONDARY_WEIGHT = 100;

typedef struct {
    const Position *position;
    Solver *solver;
    bool misere;
} ReplyContext;

static bool lands_are_twins(const GArray *lands)
{
    return lands->len == 2 && g_str_equal(g_array_index(lands, LandFacts, 0).key,
                                          g_array_index(lands, LandFacts, 1).key);
}

static bool has_twin_lands(const Position *position, MovesLeft left, Solver *solver)
{
    if (left.most <= 0 || left.most % 2 != 0 || left.fewest % 2 != 0) {
        return false;
    }
    g_autoptr(GArray) lands = solver_list_lands(solver, position);
    return lands_are_twins(lands);
}

static Position *build_last_position(const Continuation *continuation)
{
    return game_build_position(continuation->game, continuation->game->move_count);
}

void continuation_append_move(Continuation *continuation, const Move *move, Solver *solver)
{
    game_append_move(continuation->game, move);
    g_autoptr(Position) position = build_last_position(continuation);
    continuation->left = position_measure_moves_left(position, solver);
    continuation->has_equivalent_lands = has_twin_lands(position, continuation->left, solver);
}

static Continuation copy_prefix(const Game *game, int move_count)
{
    return (Continuation){game_copy_prefix(game, move_count), move_count, UNKNOWN_MOVES_LEFT,
                          false};
}

Continuation continuation_create(const Game *game, int base_move_count, const Move *move,
                                 Solver *solver)
{
    Continuation continuation = copy_prefix(game, base_move_count);
    continuation_append_move(&continuation, move, solver);
    return continuation;
}

/* Prefers a winning move that fixes the length, then one that leaves twins. */
static int get_reply_cost(const EvaluatedMove *move, const void *data)
{
    const ReplyContext *context = data;
    if (!move->wins) {
        return EXCLUDED_MOVE;
    }
    int range = moves_left_get_range(move->left);
    if (range > 0 && !context->misere) {
        g_autoptr(Position) after = position_copy_with_move(context->position, &move->move);
        if (has_twin_lands(after, move->left, context->solver)) {
            return SECONDARY_WEIGHT + move->route_length;
        }
    }
    return PRIMARY_WEIGHT * range + move->route_length;
}

/* Prefers a move that leaves the winner the most ways to go wrong. */
static int get_try_cost(const EvaluatedMove *move, const void *)
{
    return move->route_length - PRIMARY_WEIGHT * moves_left_get_range(move->left) -
           SECONDARY_WEIGHT * move->left.most;
}

/* Prefers a move after which the length is nearly fixed, so that a refutation stays short. */
static int get_later_try_cost(const EvaluatedMove *move, const void *)
{
    return PRIMARY_WEIGHT * moves_left_get_range(move->left) + move->route_length;
}

static int get_shortest_game_cost(const EvaluatedMove *move, const void *)
{
    return move->left.most == NONE ? EXCLUDED_MOVE
                                   : PRIMARY_WEIGHT * move->left.fewest + move->route_length;
}

static int get_longest_game_cost(const EvaluatedMove *move, const void *)
{
    return move->left.most == NONE ? EXCLUDED_MOVE
                                   : move->route_length - PRIMARY_WEIGHT * move->left.most;
}

/* False if there is no such move, or the budget runs out. */
static bool append_min_cost_move(Continuation *continuation, MoveCost get_cost, Solver *solver)
{
    g_autoptr(Position) position = build_last_position(continuation);
    ReplyContext context = {position, solver, continuation->game->misere};
    g_autoptr(GArray) moves = position_evaluate_moves(position, context.misere, solver);
    const EvaluatedMove *move = moves_find_min_cost(moves, get_cost, &context);
    if (move) {
        continuation_append_move(continuation, &move->move, solver);
    }
    return move != nullptr;
}

Continuation continuation_create_win(const Game *game, int base_move_count, Solver *solver)
{
    Continuation continuation = copy_prefix(game, base_move_count);
    if (!append_min_cost_move(&continuation, get_reply_cost, solver)) {
        g_clear_pointer(&continuation.game, game_free);
    }
    return continuation;
}

static bool needs_more_proof(const Continuation *continuation)
{
    return moves_left_get_range(continuation->left) > 0 &&
           (!continuation->has_equivalent_lands || continuation->game->misere);
}

/* `continuation` ends with a losing move. */
static void append_refutation(Continuation *continuation, Solver *solver)
{
    while (continuation->left.most != 0) {
        if (!append_min_cost_move(continuation, get_reply_cost, solver)) {
            g_clear_pointer(&continuation->game, game_free);
            return;
        }
        if (!needs_more_proof(continuation) ||
            !append_min_cost_move(continuation, get_later_try_cost, solver)) {
            return;
        }
    }
}

Continuation continuation_create_refutation(const Game *game, int base_move_count, const Move *move,
                                            Solver *solver)
{
    Continuation continuation = continuation_create(game, base_move_count, move, solver);
    append_refutation(&continuation, solver);
    return continuation;
}

static Continuation copy_key_game(const Explanation *explanation, const Puzzle *puzzle)
{
    Continuation copy = explanation->solution;
    if (!copy.game) {
        return copy_prefix(puzzle->game, puzzle->game->move_count);
    }
    copy.game = game_copy_prefix(copy.game, copy.game->move_count);
    return copy;
}

static Position *build_key_position(const Explanation *explanation, const Puzzle *puzzle)
{
    return explanation->solution.game ? build_last_position(&explanation->solution)
                                      : position_copy(puzzle->position);
}

void explanation_add_key_position(Explanation *explanation, const Puzzle *puzzle, Solver *solver)
{
    g_autoptr(Position) position = build_key_position(explanation, puzzle);
    MovesLeft left = position_measure_moves_left(position, solver);
    if (left.most == NONE) {
        return;
    }
    explanation->is_length_known = true;
    explanation->left = left;
    if (!position->brussels) {
        explanation->lands = solver_list_lands(solver, position);
        explanation->has_equivalent_lands = lands_are_twins(explanation->lands);
    }
}

static Continuation play_to_end(const Explanation *explanation, const Puzzle *puzzle,
                                MoveCost get_cost, Solver *solver)
{
    Continuation continuation = copy_key_game(explanation, puzzle);
    while (continuation.game && continuation.left.most != 0) {
        if (!append_min_cost_move(&continuation, get_cost, solver) || !solver_has_budget(solver)) {
            g_clear_pointer(&continuation.game, game_free);
        }
    }
    return continuation;
}

void explanation_add_extreme_games(Explanation *explanation, const Puzzle *puzzle, Solver *solver)
{
    explanation_add_key_position(explanation, puzzle, solver);
    if (explanation->lands) {
        explanation->shortest = play_to_end(explanation, puzzle, get_shortest_game_cost, solver);
    }
    if (explanation->lands && !moves_left_is_fixed(explanation->left)) {
        explanation->longest = play_to_end(explanation, puzzle, get_longest_game_cost, solver);
    }
}

static int compare_tries(const void *first, const void *second)
{
    return get_try_cost(first, nullptr) - get_try_cost(second, nullptr);
}

static void add_tries(Explanation *explanation, const Puzzle *puzzle, Solver *solver)
{
    g_autoptr(Position) position = build_key_position(explanation, puzzle);
    g_autoptr(GArray) moves = position_evaluate_moves(position, puzzle->game->misere, solver);
    if (!moves) {
        return;
    }
    g_array_sort(moves, compare_tries);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, EvaluatedMove, i).move;
        g_autoptr(Position) after = position_copy_with_move(position, move);
        if (g_hash_table_add(keys, position_compute_key(after)) &&
            explanation->try_count < MAX_TRIES) {
            Continuation *next = &explanation->tries[explanation->try_count];
            *next = copy_key_game(explanation, puzzle);
            continuation_append_move(next, move, solver);
            append_refutation(next, solver);
            explanation->try_count += next->game != nullptr;
        }
    }
    explanation->option_count = (int)g_hash_table_size(keys);
}

void explanation_add_strategy(Explanation *explanation, const Puzzle *puzzle, Solver *solver)
{
    explanation_add_key_position(explanation, puzzle, solver);
    if (puzzle->game->brussels) {
        return;
    }
    if (!explanation->is_length_known || !moves_left_is_fixed(explanation->left)) {
        add_tries(explanation, puzzle, solver);
    } else if (explanation->left.most > 0) {
        explanation->shortest = play_to_end(explanation, puzzle, get_shortest_game_cost, solver);
    }
}
