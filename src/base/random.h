/* A seeded generator (SplitMix64) that gives the same numbers on every machine and release. */
#ifndef SPROUTS_BASE_RANDOM_H
#define SPROUTS_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next_bits(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* One of a seed's independent streams, so that work can be split without changing its result. */
static inline Random random_create_stream(uint64_t seed, uint64_t stream)
{
    Random random = {seed};
    random.state = random_next_bits(&random) + stream;
    random.state = random_next_bits(&random);
    return random;
}

/* From 0 to bound - 1, for a positive bound. */
static inline int random_next_below(Random *random, int bound)
{
    return (int)(((random_next_bits(random) >> 32) * (uint64_t)bound) >> 32);
}

/* At least 0 and less than 1. */
static inline double random_next_fraction(Random *random)
{
    return (double)(random_next_bits(random) >> 11) * 0x1p-53;
}

#endif
