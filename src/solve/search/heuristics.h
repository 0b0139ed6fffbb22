/* Initial estimates of proof cost. They order the search and never affect a result. */
#ifndef SPROUTS_SOLVE_SEARCH_HEURISTICS_H
#define SPROUTS_SOLVE_SEARCH_HEURISTICS_H

#include "solve/search/packed.h"

/* The cost of proving a win in normal play, in arbitrary units, at least 1. */
float estimate_land_work(PackedLand land);

/* The additive features of a misère position. */
typedef struct {
    float moves;  /* approximately, the distinct ones */
    int16_t size; /* lives of the lands, and heights of the trees */
    int16_t bias; /* of the work, in eighths of a doubling */
} SumFeatures;

SumFeatures describe_land(PackedLand land);
SumFeatures describe_tree(int height, int option_count);

/* `one` plus or minus `other`, for a `sign` of 1 or -1. */
static inline SumFeatures sum_features_add(SumFeatures one, SumFeatures other, int sign)
{
    return (SumFeatures){one.moves + (float)sign * other.moves,
                         (int16_t)(one.size + sign * other.size),
                         (int16_t)(one.bias + sign * other.bias)};
}

/* As estimate_land_work, for a misère position. It is at most MAX_COST. */
float estimate_sum_work(SumFeatures features);

#endif
