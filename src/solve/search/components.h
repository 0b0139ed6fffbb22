/* Misère positions as sums of components, each a land or a reduced canonical tree. A component's
 * options are generated once and reused in every sum that contains it.
 *
 * Many lands have one tree, so replacing them merges positions. But a tree costs a visit to all of
 * a land's followers. Small lands are always replaced, and larger ones once they have occurred in
 * enough sums to amortize that cost. */
#ifndef SPROUTS_SOLVE_SEARCH_COMPONENTS_H
#define SPROUTS_SOLVE_SEARCH_COMPONENTS_H

#include "solve/search/game_tree_store.h"
#include "solve/search/heuristics.h"
#include "solve/search/sum_hash.h"

/* What the search needs of a sum that it has not built. Every field is additive. */
typedef struct {
    SumHash hash;
    SumFeatures features;
} SumSummary;

typedef struct {
    SumSummary summary;
    uint32_t result; /* a GameTree; for a land, the offset of a packed position after the list */
} ComponentOption;

typedef struct {
    uint32_t count;
    ComponentOption options[];
} OptionList;

typedef struct {
    SumSummary summary;
    RecordRef record;   /* its own, whose key is the land */
    RecordRef options;  /* an OptionList; 0 until they are listed */
    GameTree tree;      /* for a land, 0 until it is replaced */
    uint32_t sum_count; /* the distinct sums that it has occurred in */
    int lives;          /* 0 for a tree */
} Component;

typedef struct {
    SumSummary summary;
    int count;
    Component **components; /* the caller's array, with capacity for half the lives plus two */
} ComponentSum;

typedef struct {
    TranspositionTable *table; /* for the budget and for move generation */
    GameTreeStore trees;
    InternTable components;
} ComponentCache;

void component_cache_init(ComponentCache *cache, TranspositionTable *table, size_t tree_memory,
                          size_t option_memory);
void component_cache_clear(ComponentCache *cache);

/* The functions below halt the table with HALT_TABLE_FULL when the cache is full; a sum that they
 * built is then incomplete. This one makes space, and invalidates all components and options. */
void component_cache_evict(ComponentCache *cache);

/* nullptr after a halt. Duplicates are rare. */
OptionList *component_list_options(ComponentCache *cache, Component *component);

/* Returns the end of `position`. */
const uint8_t *sum_add_packed_position(ComponentCache *cache, ComponentSum *sum,
                                       const uint8_t *position);

/* Builds in the empty `child` the sum after `option` of the component with `index` in `parent`. */
void sum_build_child(ComponentCache *cache, ComponentSum *child, const ComponentSum *parent,
                     int index, ComponentOption *option);

/* Replaces the lands whose trees are known, or are now worth building. `is_new` tells whether the
 * search meets `sum` for the first time. */
void sum_replace_lands(ComponentCache *cache, ComponentSum *sum, bool is_new);

static inline SumSummary sum_summary_add(SumSummary one, SumSummary other)
{
    return (SumSummary){sum_hash_add(one.hash, other.hash),
                        sum_features_add(one.features, other.features, 1)};
}

static inline SumSummary sum_summary_subtract(SumSummary one, SumSummary other)
{
    return (SumSummary){sum_hash_subtract(one.hash, other.hash),
                        sum_features_add(one.features, other.features, -1)};
}

#endif
