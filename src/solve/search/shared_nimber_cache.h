/* Shares normal-play results between the solvers of different threads, so that a batch proves each
 * common land once. */
#ifndef SPROUTS_SOLVE_SEARCH_SHARED_NIMBER_CACHE_H
#define SPROUTS_SOLVE_SEARCH_SHARED_NIMBER_CACHE_H

#include "solve/search/transposition_table.h"

/* A bounded log of the latest results. The caller frees it. */
typedef struct SharedNimberCache SharedNimberCache;
SharedNimberCache *shared_nimber_cache_new(void);
void shared_nimber_cache_free(SharedNimberCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SharedNimberCache, shared_nimber_cache_free)

/* Imports the other tables' new results and exports those of `table`. A table uses one cache only.
 * Invalidates every RecordRef. */
void shared_nimber_cache_sync(TranspositionTable *table, SharedNimberCache *cache);

#endif
