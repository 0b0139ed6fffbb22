/* Decides whether an EncodedPosition has a planar map, and orients its regions to fit one. */
#ifndef SPROUTS_SOLVE_ENCODING_EMBEDDING_H
#define SPROUTS_SOLVE_ENCODING_EMBEDDING_H

#include "solve/encoding/encoded_position.h"

typedef struct {
    Symbol symbol;
    int region, boundary; /* indices in order of appearance */
    int next;             /* the following corner of the boundary, in a planar orientation */
    int twin;             /* the other corner of a letter; otherwise the corner itself */
} EmbeddedCorner;

typedef struct {
    int corner_count, boundary_count, region_count;
    EmbeddedCorner *corners; /* in order of appearance */
    int *untouched_counts;   /* by region */
} Embedding;

typedef enum : uint8_t {
    CONFLICT_LINKED_BOUNDARIES, /* other regions connect two boundaries of one region */
    CONFLICT_CROSSING,          /* the cyclic orders need a crossing under every reflection */
} EmbeddingConflictKind;

typedef struct {
    EmbeddingConflictKind kind;
    Symbol letters[2];
} EmbeddingConflict;

/* Returns nullptr and sets `conflict` if no planar map, with any dead structure, has these corners.
 * The caller frees the result. */
Embedding *embedding_new(const EncodedPosition *encoded, EmbeddingConflict *conflict);

void embedding_free(Embedding *embedding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Embedding, embedding_free)

#endif
