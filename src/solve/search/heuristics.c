/* The formulas are fitted to searches of random positions of 20 to 45 lives. They use only exactly
 * rounded operations, so that a node budget gives the same results on every machine. */
#include "solve/search/heuristics.h"

#include <math.h>

constexpr int MAX_COUNTED_BOUNDARIES = 20;
constexpr int FIXED_WORK = 4; /* of visiting any position, counted in moves */

/* Each component multiplies the number of followers. Two-life spots make a land quicker to solve
 * than its lives suggest. */
constexpr int LAND_BIAS = 3;
constexpr int TWO_LIVES_BIAS = -3;
constexpr int TREE_BIAS = 6;
constexpr int BIAS_PER_DOUBLING = 8;
constexpr int MAX_BIAS = 16 * BIAS_PER_DOUBLING;

SumFeatures describe_land(PackedLand land)
{
    float moves = 0;
    int bias = LAND_BIAS;
    for (const uint8_t *next = land.bytes; next < land.bytes + land.length;) {
        int untouched = *next++;
        int corners = untouched > 0;
        int same_boundary_pairs = corners;
        int boundaries = 0;
        do {
            int length = 0;
            for (; *next > END_BOUNDARY; next++) {
                length++;
                bias += *next == TWO_LIVES ? TWO_LIVES_BIAS : 0;
            }
            corners += length;
            same_boundary_pairs += length * length;
            boundaries++;
        } while (*next++ != END_REGION);
        int partition_count = (untouched + 1) << (MIN(boundaries, MAX_COUNTED_BOUNDARIES) - 1);
        moves +=
            (float)(corners * corners) + (float)same_boundary_pairs * (float)(partition_count - 1);
    }
    return (SumFeatures){moves / 2, (int16_t)land.lives, (int16_t)bias};
}

SumFeatures describe_tree(int height, int option_count)
{
    return (SumFeatures){(float)option_count, (int16_t)height, TREE_BIAS};
}

float estimate_sum_work(SumFeatures features)
{
    float area = (float)(features.size + 1) * (MAX(features.moves, 0) + FIXED_WORK);
    int bias = CLAMP(features.bias, -MAX_BIAS, MAX_BIAS) + MAX_BIAS;
    float factor = (float)((uint64_t)(BIAS_PER_DOUBLING + bias % BIAS_PER_DOUBLING)
                           << bias / BIAS_PER_DOUBLING) *
                   0x1p-12F;
    return CLAMP(area * sqrtf(area) * factor, 2, MAX_COST);
}

float estimate_land_work(PackedLand land)
{
    float lives = (float)land.lives;
    float branching = describe_land(land).moves + FIXED_WORK;
    return lives * lives * branching * sqrtf(branching);
}
