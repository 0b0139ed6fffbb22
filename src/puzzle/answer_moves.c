#include "puzzle/answer_moves.h"

#include "puzzle/shortest_move.h"
#include "solve/lands.h"

/* Routing is the cost of fitting, so only this many answers are compared. */
constexpr int MAX_ROUTED_MOVES = 8;

typedef struct {
    GHashTable *keys;
    bool is_member;
} KeyFilter;

static bool passes_key_filter(const Position *after, void *context)
{
    const KeyFilter *filter = context;
    g_autofree char *key = position_compute_key(after);
    return (bool)g_hash_table_contains(filter->keys, key) == filter->is_member;
}

/* It uses the proved answer, since a new search could run out of nodes and miss a move. */
GArray *answer_moves_describe(const Puzzle *puzzle, const Move *first, bool are_answers)
{
    g_autoptr(GHashTable) keys = moves_collect_child_keys(puzzle->position, puzzle->answer.moves);
    return move_descriptions_find(puzzle->position, first, passes_key_filter,
                                  &(KeyFilter){keys, are_answers});
}

bool answer_moves_contain_pair(const Puzzle *puzzle, SpotPair pair)
{
    const GArray *moves = puzzle->answer.moves;
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        if (spot_pair_equals(move_get_spot_pair(puzzle->position, move), pair)) {
            return true;
        }
    }
    return false;
}

void answer_moves_fit_to_drawing(Puzzle *puzzle)
{
    GArray *moves = puzzle->answer.moves;
    guint shortest = 0;
    double min_length = INFINITY;
    for (guint i = 0; i < MIN(moves->len, MAX_ROUTED_MOVES); i++) {
        double length =
            move_select_shortest(puzzle->drawing, puzzle->position, &g_array_index(moves, Move, i));
        if (length < min_length) {
            min_length = length;
            shortest = i;
        }
    }
    Move first = g_array_index(moves, Move, shortest);
    g_array_prepend_val(g_array_remove_index(moves, shortest), first);
}
