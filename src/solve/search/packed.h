/* Lands with one byte for each symbol, as table keys. A packed position is a sequence of lands,
 * each prefixed by its lives and its length, and terminated by a zero. */
#ifndef SPROUTS_SOLVE_SEARCH_PACKED_H
#define SPROUTS_SOLVE_SEARCH_PACKED_H

#include "solve/search/transposition_table.h"

typedef struct {
    const uint8_t *bytes;
    int length;
    int lives;
} PackedLand;

/* `bytes` must hold the land's symbols. The land has at most MAX_SOLVER_LIVES. */
PackedLand pack_land(uint8_t *bytes, const Land *land);

/* Orders two PackedLand by lives, then by symbols. */
int packed_land_compare(const void *first, const void *second);

/* Visits the land's children in the table's canonicalizer. False if `visit` stopped the iteration.
 */
bool visit_packed_children(TranspositionTable *table, PackedLand land, ChildVisitor visit,
                           void *data);

/* `encoded` as a packed position, or nullptr if a land exceeds MAX_SOLVER_LIVES. The caller frees
 * it. */
uint8_t *pack_position(TranspositionTable *table, const EncodedPosition *encoded);

/* Each child of the land as a packed position, one after another. nullptr after a halt; otherwise
 * the caller unrefs it. */
GByteArray *pack_children(TranspositionTable *table, PackedLand land);

/* Adds a land to a packed position, and returns the new end. */
uint8_t *write_packed_land(uint8_t *out, PackedLand land);

/* Advances `cursor` past the next land, or past the terminator and returns false. */
static inline bool read_packed_land(const uint8_t **cursor, PackedLand *land)
{
    const uint8_t *next = *cursor;
    if (next[0] == 0) {
        ++*cursor;
        return false;
    }
    *land = (PackedLand){next + 3, next[1] | next[2] << 8, next[0]};
    *cursor = land->bytes + land->length;
    return true;
}

static inline InternKey packed_land_get_key(PackedLand land)
{
    return intern_key_create(land.bytes, (size_t)land.length);
}

#endif
