/* Proof and disproof numbers, generalized to estimates of the work that is left. */
#ifndef SPROUTS_SOLVE_SEARCH_PROOF_COSTS_H
#define SPROUTS_SOLVE_SEARCH_PROOF_COSTS_H

#include <glib.h>
#include <stdint.h>
#include <string.h>

/* The costs of proving that the mover wins, and that the mover loses. */
typedef struct {
    float win, loss;
} ProofCosts;

/* The same as floats from 1.5 to MAX_COST with 10 bits of fraction, which are never 0. */
typedef struct {
    uint16_t win, loss;
} PackedCosts;

constexpr float MAX_COST = 0x1p63F;
constexpr int FLOAT_ONE_BITS = 127 << 23;
constexpr int DROPPED_COST_BITS = 13;

/* A loss needs a proof for every child, a win for one. */
constexpr float LOSS_OVER_WIN = 20;

/* Keeps a threshold above the cost that it was derived from, despite rounding. */
constexpr float ROUNDING_MARGIN = 1.002F;

/* Rounds up, so that a cost at or above a threshold stays so. */
static inline uint16_t pack_cost(float cost)
{
    float clamped = CLAMP(cost, 1.5F, MAX_COST);
    uint32_t bits = 0;
    memcpy(&bits, &clamped, sizeof bits);
    return (uint16_t)((bits - FLOAT_ONE_BITS + (1U << DROPPED_COST_BITS) - 1) >> DROPPED_COST_BITS);
}

static inline float unpack_cost(uint16_t packed)
{
    uint32_t bits = ((uint32_t)packed << DROPPED_COST_BITS) + FLOAT_ONE_BITS;
    float cost = 0;
    memcpy(&cost, &bits, sizeof cost);
    return cost;
}

static inline PackedCosts proof_costs_pack(ProofCosts costs)
{
    return (PackedCosts){pack_cost(costs.win), pack_cost(costs.loss)};
}

static inline ProofCosts proof_costs_unpack(PackedCosts packed)
{
    return (ProofCosts){unpack_cost(packed.win), unpack_cost(packed.loss)};
}

#endif
