/* Normal play, where the lands of a position add up as Nim heaps. */
#ifndef SPROUTS_SOLVE_SEARCH_NORMAL_H
#define SPROUTS_SOLVE_SEARCH_NORMAL_H

#include "solve/search/search.h"

void normal_search_init(Search *search, TranspositionTable *table);

/* `position` is packed. The result is unknown after a halt. */
Outcome normal_find_outcome(Search *search, const uint8_t *position);
int normal_find_nimber(Search *search, const uint8_t *position);

#endif
