/* Queries on a Position and its moves. */
#include "game/random_play.h"
#include "solve/brussels.h"
#include "solve/solver.h"

/* The node budget of each move in the first round of the search for a winning move. The smaller one
 * finds the move that has been proved already; the larger one admits others, for variety. */
constexpr uint64_t INITIAL_MOVE_BUDGET = 1 << 4;
constexpr uint64_t INITIAL_RANDOM_MOVE_BUDGET = 1 << 13;

Outcome solver_find_outcome(Solver *solver, const Position *position, bool misere)
{
    return solver_find_outcome_within(solver, position, misere, UINT64_MAX);
}

Outcome solver_find_outcome_within(Solver *solver, const Position *position, bool misere,
                                   uint64_t nodes)
{
    if (position->brussels) {
        return brussels_get_outcome(position, misere);
    }
    g_autofree EncodedPosition *encoded = position_encode(position, nullptr);
    return solver_find_encoded_outcome_within(solver, encoded, misere, nodes);
}

int solver_find_nimber(Solver *solver, const Position *position)
{
    if (position->brussels) {
        return brussels_count_moves_left(position) % 2;
    }
    g_autofree EncodedPosition *encoded = position_encode(position, nullptr);
    return solver_find_encoded_nimber(solver, encoded);
}

bool solver_find_moves_left(Solver *solver, const Position *position, MovesLeft *left)
{
    if (position->brussels) {
        left->fewest = left->most = brussels_count_moves_left(position);
        return true;
    }
    g_autofree EncodedPosition *encoded = position_encode(position, nullptr);
    return solver_find_encoded_moves_left(solver, encoded, left);
}

/* The outcome for the opponent. Counts at most `nodes`. */
static Outcome find_outcome_after_move(Solver *solver, const Position *position, const Move *move,
                                       bool misere, uint64_t nodes)
{
    if (position->brussels) {
        return brussels_get_outcome(position, !misere);
    }
    g_autoptr(Position) after = position_copy(position);
    position_play_move(after, move);
    return solver_find_outcome_within(solver, after, misere, nodes);
}

GArray *solver_list_winning_moves(Solver *solver, const Position *position, bool misere)
{
    Outcome outcome = solver_find_outcome(solver, position, misere);
    if (outcome != OUTCOME_WIN) {
        return outcome == OUTCOME_LOSS ? g_array_new(FALSE, FALSE, sizeof(Move)) : nullptr;
    }
    g_autoptr(GArray) moves = solver_list_moves_within_budget(solver, position);
    if (moves == nullptr) {
        return nullptr;
    }
    guint kept = 0;
    for (guint i = 0; i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        outcome = find_outcome_after_move(solver, position, &move, misere, UINT64_MAX);
        if (outcome == OUTCOME_UNKNOWN || !solver_count_nodes(solver, 1)) {
            return nullptr;
        }
        if (outcome == OUTCOME_LOSS) {
            g_array_index(moves, Move, kept++) = move;
        }
    }
    return g_array_set_size(g_steal_pointer(&moves), kept);
}

static void shuffle_moves(GArray *moves, Random *random)
{
    for (int i = (int)moves->len - 1; i > 0; i--) {
        Move *other = &g_array_index(moves, Move, random_next_below(random, i + 1));
        Move move = *other;
        *other = g_array_index(moves, Move, i);
        g_array_index(moves, Move, i) = move;
    }
}

/* Proof costs vary widely, so the moves are searched in rounds with a doubling budget. */
static bool find_winning_move(Solver *solver, const Position *position, bool misere,
                              const GArray *moves, uint64_t nodes, Move *found)
{
    bool is_interrupted = true;
    for (; is_interrupted && solver_has_budget(solver); nodes *= 2) {
        is_interrupted = false;
        for (guint i = 0; i < moves->len && solver_has_budget(solver); i++) {
            *found = g_array_index(moves, Move, i);
            uint64_t before = solver_get_node_count(solver);
            if (find_outcome_after_move(solver, position, found, misere, nodes) == OUTCOME_LOSS) {
                return true;
            }
            is_interrupted |= solver_get_node_count(solver) - before >= nodes;
        }
    }
    return false;
}

Outcome solver_choose_perfect_move(Solver *solver, const Position *position, bool misere,
                                   Random *random, Move *move)
{
    Outcome outcome = solver_find_outcome(solver, position, misere);
    if (outcome == OUTCOME_UNKNOWN) {
        return outcome;
    }
    if (outcome == OUTCOME_LOSS || position->brussels) {
        random_choose_move(position, random != nullptr ? random : &(Random){0}, move);
        return outcome;
    }
    g_autoptr(GArray) moves = solver_list_moves_within_budget(solver, position);
    if (moves != nullptr && random != nullptr) {
        shuffle_moves(moves, random);
    }
    uint64_t nodes = random != nullptr ? INITIAL_RANDOM_MOVE_BUDGET : INITIAL_MOVE_BUDGET;
    return moves != nullptr && find_winning_move(solver, position, misere, moves, nodes, move)
               ? OUTCOME_WIN
               : OUTCOME_UNKNOWN;
}
