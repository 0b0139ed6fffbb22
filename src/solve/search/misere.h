/* Depth-first proof-number search for misère play. Values do not add, so a node is a whole sum of
 * components. */
#ifndef SPROUTS_SOLVE_SEARCH_MISERE_H
#define SPROUTS_SOLVE_SEARCH_MISERE_H

#include "solve/search/transposition_table.h"

typedef struct MisereSearch MisereSearch;

/* Its own tables take up to `memory` bytes. `table` supplies the budget, and outlives it. */
MisereSearch *misere_search_new(TranspositionTable *table, size_t memory);
void misere_search_free(MisereSearch *search);

/* The bytes that its tables have committed. */
size_t misere_search_get_memory_usage(const MisereSearch *search);

/* `position` is packed. The result is unknown after a halt. */
Outcome misere_find_outcome(MisereSearch *search, const uint8_t *position);

#endif
