/* A 128-bit additive hash of a sum of games. A child's hash follows from its parent's in constant
 * time, without building the child. */
#ifndef SPROUTS_SOLVE_SEARCH_SUM_HASH_H
#define SPROUTS_SOLVE_SEARCH_SUM_HASH_H

#include "base/random.h"

#include <string.h>

constexpr int SUM_HASH_LANES = 4;

typedef struct {
    uint32_t lanes[SUM_HASH_LANES];
} SumHash;

/* The hash of *1, a spare move. It is its own inverse, since *1 + *1 = 0 in misère play too. */
constexpr SumHash SPARE_MOVE_HASH = {{0, 0, 0, 1U << 31}};

static inline SumHash sum_hash_add(SumHash one, SumHash other)
{
    for (int i = 0; i < SUM_HASH_LANES; i++) {
        one.lanes[i] += other.lanes[i];
    }
    return one;
}

static inline SumHash sum_hash_subtract(SumHash one, SumHash other)
{
    for (int i = 0; i < SUM_HASH_LANES; i++) {
        one.lanes[i] -= other.lanes[i];
    }
    return one;
}

static inline bool sum_hash_equals(SumHash one, SumHash other)
{
    return memcmp(&one, &other, sizeof one) == 0;
}

/* The hash of one component. Each round is a bijection of the whole 128-bit state. */
static inline SumHash sum_hash_compute(const uint8_t *bytes, size_t length)
{
    uint64_t state[2] = {0, random_next_bits(&(Random){length})};
    for (size_t offset = 0; offset < length; offset += sizeof(uint64_t)) {
        uint64_t word = 0;
        if (length >= sizeof word) { /* the last word may overlap the previous one */
            memcpy(&word, bytes + (offset < length - sizeof word ? offset : length - sizeof word),
                   sizeof word);
        } else {
            memcpy(&word, bytes, length);
        }
        state[0] = random_next_bits(&(Random){state[0] ^ word});
        state[1] = random_next_bits(&(Random){state[1] + word}) + state[0];
    }
    state[0] += random_next_bits(&(Random){state[1]});
    SumHash hash;
    memcpy(&hash, state, sizeof hash);
    return hash;
}

#endif
