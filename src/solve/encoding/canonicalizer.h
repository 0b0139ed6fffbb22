/* Splits a position into independent lands, each in a canonical form. */
#ifndef SPROUTS_SOLVE_ENCODING_CANONICALIZER_H
#define SPROUTS_SOLVE_ENCODING_CANONICALIZER_H

#include "solve/encoding/reduced_position.h"

typedef struct {
    EncodedPosition encoded; /* letters are numbered in order of appearance; no boundary is empty */
    int lives;
} Land;

typedef enum {
    CANONICALIZE_FAST,     /* for the search: equivalent lands nearly always get the same form */
    CANONICALIZE_THOROUGH, /* for output: refines the hashes to break ties, and applies only the
                              conventional reductions */
} CanonicalizationMode;

/* The first corner of a boundary in one traversal direction, and the hash of that rotation. */
typedef struct {
    uint32_t hash;
    uint16_t boundary, start;
} BoundaryRotation;

/* Too large for the stack: allocate it once and reuse it. It needs no initialization. */
typedef struct {
    int land_count;
    Land lands[MAX_LIVES];
    Symbol symbols[MAX_SYMBOLS];

    /* Scratch space. The hashes are invariant under renaming of letters. */
    ReducedPosition reduced;
    uint32_t invariant_hashes[MAX_LETTER], region_hashes[MAX_CORNERS];
    Symbol names[MAX_LETTER];
    bool visited[MAX_CORNERS];
    int queue[MAX_CORNERS];
    BoundaryRotation rotations[2][MAX_CORNERS];
} Canonicalizer;

/* Replaces `canonicalizer->lands` with those of `encoded`, which must not alias them. */
void canonicalizer_split_lands(Canonicalizer *canonicalizer, const EncodedPosition *encoded,
                               SpentLetters spent, CanonicalizationMode mode);

#endif
