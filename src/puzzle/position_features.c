#include "puzzle/position_features.h"

#include "base/random.h"
#include "game/facts.h"
#include "game/moves.h"
#include "solve/lands.h"

SpotPair move_get_spot_pair(const Position *position, const Move *move)
{
    int start = vertex_get_spot(position->darts[move->start].tail);
    int end = vertex_get_spot(position->darts[move->end].tail);
    return (SpotPair){MIN(start, end), MAX(start, end)};
}

char *move_compute_key(const Position *position, const Move *move)
{
    g_autoptr(Position) after = position_copy_with_move(position, move);
    g_autofree char *key = position_compute_key(after);
    SpotPair pair = move_get_spot_pair(position, move);
    return g_strdup_printf("%d %d %s", pair.low, pair.high, key);
}

GHashTable *moves_collect_child_keys(const Position *position, const GArray *moves)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < moves->len; i++) {
        g_autoptr(Position) after =
            position_copy_with_move(position, &g_array_index(moves, Move, i));
        g_hash_table_add(keys, position_compute_key(after));
    }
    return keys;
}

int move_estimate_route_length(const Position *position, const Move *move)
{
    if (!move_encloses(position, move)) {
        return 2;
    }
    const DartLinks *start = &position->darts[move->start];
    int length = move->start == move->end ? 3
                 : move->clockwise ? position_get_arc_length(position, move->end, move->start)
                                   : position_get_arc_length(position, move->start, move->end);
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        bool is_enclosed = links->region == start->region &&
                           (links->boundary == start->boundary
                                ? move->start == move->end && move->tail_inside
                                : boundary_set_contains(&move->inside, links->boundary));
        length += is_enclosed ? 1 + (links->next == dart) : 0;
    }
    return length;
}

/* By spot number: the lives that some move can use. */
static int *count_playable_spot_lives(const Position *position)
{
    g_autofree int *region_lives = position_count_region_lives(position);
    g_autofree bool *is_counted = g_new0(bool, position_get_vertex_bound(position));
    int *lives = g_new0(int, position_get_spot_count(position) + 1);
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region != NONE && region_lives[links->region] >= 2 && !is_counted[links->tail]) {
            is_counted[links->tail] = true;
            lives[vertex_get_spot(links->tail)] += position_get_lives(position, links->tail);
        }
    }
    return lives;
}

GArray *position_list_spots(const Position *position, SpotSelection selection)
{
    g_autofree int *lives = count_playable_spot_lives(position);
    GArray *spots = position_list_live_spots(position);
    for (guint i = spots->len; i-- > 0;) {
        if ((lives[g_array_index(spots, int, i)] > 0) != (selection == SPOTS_PLAYABLE)) {
            g_array_remove_index(spots, i);
        }
    }
    return spots;
}

int position_count_playable_lives(const Position *position)
{
    g_autofree int *lives = count_playable_spot_lives(position);
    int total = 0;
    for (int spot = 1; spot <= position_get_spot_count(position); spot++) {
        total += lives[spot];
    }
    return total;
}

int position_count_unplayable_spots(const Position *position)
{
    g_autoptr(GArray) spots = position_list_spots(position, SPOTS_PLAYABLE);
    return position_get_spot_count(position) - (int)spots->len;
}

int position_get_max_region_lives(const Position *position)
{
    g_autofree int *lives = position_count_region_lives(position);
    int max_lives = 0;
    for (Region region = 0; region < position->region_count; region++) {
        max_lives = MAX(max_lives, lives[region]);
    }
    return max_lives;
}

int position_count_untouched_spots(const Position *position)
{
    int count = 0;
    for (int spot = 1; spot <= position->start_spots; spot++) {
        count += position->degree[vertex_from_spot(spot, ARM_NONE)] == 0;
    }
    return count;
}

/* A move either joins two components or encloses a region. */
int position_count_components(const Position *position)
{
    return position->start_spots - (position->move_count - (position->region_count - 1));
}

/* Live corners count more, since moves are still to be drawn there. */
static int compute_nesting_cost(const Position *position, Region outside)
{
    g_autofree int *depths = position_compute_region_depths(position, outside);
    int cost = 0;
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region != NONE) {
            int depth = depths[links->region];
            cost += depth * depth * (2 + position_get_lives(position, links->tail));
        }
    }
    return cost;
}

Region position_find_shallowest_outside(const Position *position)
{
    Region best = OUTSIDE;
    int min_cost = G_MAXINT;
    for (Region region = 0; region < position->region_count; region++) {
        int cost = compute_nesting_cost(position, region);
        if (cost < min_cost) {
            min_cost = cost;
            best = region;
        }
    }
    return best;
}

int position_measure_nesting(const Position *position)
{
    g_autofree int *depths =
        position_compute_region_depths(position, position_find_shallowest_outside(position));
    int max_depth = 0;
    for (Region region = 0; region < position->region_count; region++) {
        max_depth = MAX(max_depth, depths[region]);
    }
    return max_depth;
}

static uint64_t mix_bits(uint64_t value)
{
    return random_next_bits(&(Random){value});
}

/* Colour refinement: each round hashes a vertex with its neighbours and its regions. */
uint64_t position_compute_picture_hash(const Position *position)
{
    constexpr int ROUND_COUNT = 4;
    Vertex bound = position_get_vertex_bound(position);
    g_autofree uint64_t *colors = g_new0(uint64_t, bound);
    uint64_t hash = position->brussels;
    for (int round = 0; round < ROUND_COUNT; round++) {
        g_autofree uint64_t *region_colors = g_new0(uint64_t, position->region_count);
        g_autofree uint64_t *previous = g_memdup2(colors, (size_t)bound * sizeof *colors);
        for (Dart dart = 0; dart < position->dart_count; dart++) {
            const DartLinks *links = &position->darts[dart];
            if (links->region != NONE) {
                region_colors[links->region] +=
                    mix_bits(previous[links->tail] + position->degree[links->tail]);
            }
        }
        for (Dart dart = 0; dart < position->dart_count; dart++) {
            const DartLinks *links = &position->darts[dart];
            if (links->region != NONE) {
                colors[links->tail] += mix_bits(region_colors[links->region]) +
                                       mix_bits(~previous[position_get_head(position, dart)]);
            }
        }
    }
    for (Vertex vertex = 0; vertex < bound; vertex++) {
        hash += mix_bits(colors[vertex]);
    }
    return hash;
}
