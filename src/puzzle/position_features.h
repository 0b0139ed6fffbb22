/* Properties of positions and moves that puzzles are selected by. */
#ifndef SPROUTS_PUZZLE_POSITION_FEATURES_H
#define SPROUTS_PUZZLE_POSITION_FEATURES_H

#include "game/position.h"

constexpr int MAX_SEARCH_LIVES = 30; /* in play, where the answer needs a search */

/* The spots that a move joins, the lower first. */
typedef struct {
    int low, high;
} SpotPair;

static inline bool spot_pair_equals(SpotPair a, SpotPair b)
{
    return a.low == b.low && a.high == b.high;
}

SpotPair move_get_spot_pair(const Position *position, const Move *move);

/* Equal for moves that join the same spots and leave equivalent positions. The caller frees it. */
char *move_compute_key(const Position *position, const Move *move);

/* The set of the position_compute_key that each Move leaves. The caller unrefs it. */
GHashTable *moves_collect_child_keys(const Position *position, const GArray *moves);

/* A rough length of the move's line, from the planar map alone: about 1 for each edge or spot that
 * it passes. */
int move_estimate_route_length(const Position *position, const Move *move);

typedef enum : uint8_t {
    SPOTS_PLAYABLE, /* some move can use them */
    SPOTS_ISOLATED, /* they have a life that no move can use */
} SpotSelection;

/* The spot numbers (int), ascending. The caller unrefs the result. */
[[nodiscard]] GArray *position_list_spots(const Position *position, SpotSelection selection);

/* The lives that some move can use. */
int position_count_playable_lives(const Position *position);

/* The spots that are dead or isolated. */
int position_count_unplayable_spots(const Position *position);

int position_get_max_region_lives(const Position *position);

/* The spots of degree 0; none in Brussels Sprouts. */
int position_count_untouched_spots(const Position *position);

/* The connected components, including untouched spots. */
int position_count_components(const Position *position);

/* The outer region that minimizes the nesting depth of edges and live spots. */
Region position_find_shallowest_outside(const Position *position);

/* The greatest nesting depth of a region when that one is the outer region. */
int position_measure_nesting(const Position *position);

/* Equal for planar maps that differ only in spot numbers, outer region and reflection. Other maps
 * rarely collide. */
uint64_t position_compute_picture_hash(const Position *position);

#endif
