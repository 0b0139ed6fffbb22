/* An EncodedPosition without dead spots, empty boundaries and dead regions. */
#ifndef SPROUTS_SOLVE_ENCODING_REDUCED_POSITION_H
#define SPROUTS_SOLVE_ENCODING_REDUCED_POSITION_H

#include "solve/encoding/encoded_position.h"

typedef struct {
    int first, length; /* in ReducedPosition.corners */
} ReducedBoundary;

/* A region where a move can still be made. */
typedef struct {
    int first_boundary, boundary_count;
    int first_corner, corner_count;
    int untouched;
    int lives;
} ReducedRegion;

typedef struct {
    int region_count;
    int letter_end;
    /* By symbol: the xor of index + 1 of a letter's two regions. It is 0 for a letter on one
     * boundary, and for other symbols. */
    uint16_t sides[MAX_LETTER];
    Symbol corners[MAX_CORNERS];
    ReducedRegion regions[MAX_CORNERS];
    ReducedBoundary boundaries[MAX_CORNERS];
} ReducedPosition;

/* The letters whose last life a move has used, or 0. */
typedef struct {
    Symbol first, second;
} SpentLetters;

#define NO_SPENT_LETTERS ((SpentLetters){0, 0})

/* Removes `spent` letters and dead regions, and normalizes the rest; the game tree is unchanged.
 * `use_all_identities` adds reductions that published strings do not apply. */
void position_reduce(ReducedPosition *reduced, const EncodedPosition *encoded, SpentLetters spent,
                     bool use_all_identities);

/* The other region of a letter that lies in `region` and one more. */
static inline int reduced_get_adjacent_region(const ReducedPosition *reduced, int region,
                                              Symbol letter)
{
    return (reduced->sides[letter] ^ (region + 1)) - 1;
}

#endif
