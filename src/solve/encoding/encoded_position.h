/* A position without its history, as an array of symbols.
 *
 * A region is the count of its untouched spots, then the live corners of each other boundary.
 * END_BOUNDARY ends a boundary, which may be empty, and END_REGION the region. A letter is a spot
 * with one life: it occurs exactly twice, on one boundary or in two regions. */
#ifndef SPROUTS_SOLVE_ENCODING_ENCODED_POSITION_H
#define SPROUTS_SOLVE_ENCODING_ENCODED_POSITION_H

#include "game/position.h"

typedef uint16_t Symbol;
enum : Symbol { END_REGION, END_BOUNDARY, TWO_LIVES, ONE_LIFE, FIRST_LETTER };

constexpr int MAX_LIVES = 3 * MAX_START_SPOTS;
constexpr int MAX_LETTER = FIRST_LETTER + MAX_LIVES + 3; /* a move adds up to three letters */
constexpr int MAX_CORNERS = 2 * MAX_LIVES + 8;
constexpr int MAX_SYMBOLS = 3 * MAX_CORNERS + 4 * MAX_LIVES;

typedef struct {
    const Symbol *symbols;
    int length;
    int letter_end; /* exclusive upper bound of the letters */
} EncodedPosition;

/* A deep copy in one allocation. The caller frees it with g_free. */
EncodedPosition *encoded_position_copy(const EncodedPosition *encoded);

/* Encodes a position of Sprouts. `excluded_regions` is nullptr, or flags the regions of whole lands
 * to omit. The caller frees it with g_free. */
EncodedPosition *position_encode(const Position *position, const bool *excluded_regions);

/* Mixes the bits of `number`, for order-independent hashes that sum their terms. */
static inline uint32_t hash_mix(uint32_t number)
{
    uint64_t product = (number ^ 0x2545f491U) * 0x9e3779b97f4a7c15U;
    return (uint32_t)(product >> 32) ^ (uint32_t)product;
}

#endif
