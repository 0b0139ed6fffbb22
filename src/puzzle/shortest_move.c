#include "puzzle/shortest_move.h"

#include "game/moves.h"
#include "layout/incremental/add_move.h"
#include "puzzle/position_features.h"

/* The number of moves is exponential in the boundaries of a region, and routing one is slow. */
constexpr int MAX_VISITED_MOVES = 5000;
constexpr int MAX_COMPARED_MOVES = 64;
constexpr int MAX_ROUTED_MOVES = 8;

typedef struct {
    const Drawing *drawing;
    const Position *position;
    SpotPair pair;
    char *key;
    int visited_count, compared_count, routed_count;
    Move best;
    double min_length;
} MoveSearch;

static void route_move(MoveSearch *search, const Move *move)
{
    Move shortened = layout_shorten_move(search->drawing, search->position, move);
    double length = layout_measure_move(search->drawing, search->position, &shortened);
    if (search->routed_count++ == 0 || length < search->min_length) {
        search->min_length = length;
        search->best = shortened;
    }
}

static bool visit_move(const Move *move, void *context)
{
    MoveSearch *search = context;
    if (spot_pair_equals(move_get_spot_pair(search->position, move), search->pair)) {
        g_autofree char *key = move_compute_key(search->position, move);
        search->compared_count++;
        if (g_str_equal(key, search->key)) {
            route_move(search, move);
        }
    }
    return ++search->visited_count < MAX_VISITED_MOVES &&
           search->compared_count < MAX_COMPARED_MOVES && search->routed_count < MAX_ROUTED_MOVES;
}

double move_select_shortest(const Drawing *drawing, const Position *position, Move *move)
{
    g_autofree char *key = move_compute_key(position, move);
    MoveSearch search = {drawing, position, move_get_spot_pair(position, move), .key = key};
    if (!position_visit_moves(position, visit_move, &search)) {
        route_move(&search, move);
    }
    if (position->darts[search.best.start].tail > position->darts[search.best.end].tail) {
        search.best = move_reverse_direction(&search.best);
    }
    *move = move_normalize_notation(position, &search.best);
    return search.min_length;
}
