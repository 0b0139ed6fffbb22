#include "puzzle/evaluated_move.h"

/* Measuring lengths visits every reachable position, which for more lives exhausts the budget. */
constexpr int MAX_MEASURED_REGION_LIVES = 15;

MovesLeft position_measure_moves_left(const Position *position, Solver *solver)
{
    MovesLeft left;
    bool is_small =
        position->brussels || position_get_max_region_lives(position) <= MAX_MEASURED_REGION_LIVES;
    return is_small && solver_find_moves_left(solver, position, &left) ? left : UNKNOWN_MOVES_LEFT;
}

GArray *position_evaluate_moves(const Position *position, bool misere, Solver *solver)
{
    g_autoptr(GArray) moves = solver_list_distinct_moves(position);
    if (!moves) {
        return nullptr;
    }
    g_autoptr(GArray) result = g_array_sized_new(FALSE, FALSE, sizeof(EvaluatedMove), moves->len);
    bool is_small = position_get_max_region_lives(position) <= MAX_MEASURED_REGION_LIVES;
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        g_autoptr(Position) after = position_copy_with_move(position, move);
        g_autofree EncodedPosition *encoded = position_encode(after, nullptr);
        Outcome outcome = solver_find_encoded_outcome(solver, encoded, misere);
        if (outcome == OUTCOME_UNKNOWN) {
            return nullptr;
        }
        EvaluatedMove evaluated = {.move = *move,
                                   .pair = move_get_spot_pair(position, move),
                                   .wins = outcome == OUTCOME_LOSS,
                                   .route_length = move_estimate_route_length(position, move)};
        if (!is_small || !solver_find_encoded_moves_left(solver, encoded, &evaluated.left)) {
            evaluated.left = UNKNOWN_MOVES_LEFT;
        }
        g_array_append_val(result, evaluated);
    }
    return g_steal_pointer(&result);
}

const EvaluatedMove *moves_find_min_cost(const GArray *moves, MoveCost get_cost,
                                         const void *context)
{
    const EvaluatedMove *best = nullptr;
    int min_cost = EXCLUDED_MOVE;
    for (guint i = 0; moves && i < moves->len; i++) {
        const EvaluatedMove *move = &g_array_index(moves, EvaluatedMove, i);
        int cost = get_cost(move, context);
        if (cost < min_cost) {
            min_cost = cost;
            best = move;
        }
    }
    return best;
}
