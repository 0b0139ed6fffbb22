/* Move generation on encoded positions. */
#ifndef SPROUTS_SOLVE_ENCODING_CHILDREN_H
#define SPROUTS_SOLVE_ENCODING_CHILDREN_H

#include "solve/encoding/canonicalizer.h"

/* The search stores a symbol in a byte, and a land can have one letter for each life. */
constexpr int MAX_SOLVER_LIVES = 240;
constexpr int MAX_SEARCH_SYMBOLS = 6 * MAX_SOLVER_LIVES;

/* Returns false to stop the iteration. */
typedef bool (*ChildVisitor)(const Canonicalizer *child, void *data);

/* Splits each child into lands in `canonicalizer` and calls `visit`; duplicates are possible.
 * `parent` is in canonical form, has at most MAX_SOLVER_LIVES and does not alias `canonicalizer`.
 * False if `visit` stopped the iteration. */
bool visit_children(const EncodedPosition *parent, Canonicalizer *canonicalizer, ChildVisitor visit,
                    void *data);

/* Increments the mixed-radix counter `selected`, whose digit k runs from 0 to counts[k]. False when
 * it wraps to zero. */
static inline bool advance_counts(int *selected, const int *counts, int class_count)
{
    for (int k = 0; k < class_count; k++) {
        if (selected[k] < counts[k]) {
            selected[k]++;
            return true;
        }
        selected[k] = 0;
    }
    return false;
}

#endif
