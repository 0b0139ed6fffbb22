/* The transposition table of misère search. It holds only expanded positions, keyed by SumHash: the
 * probability that a search of a day confuses any two is below 1e-15. */
#ifndef SPROUTS_SOLVE_SEARCH_MISERE_TABLE_H
#define SPROUTS_SOLVE_SEARCH_MISERE_TABLE_H

#include "solve/outcome.h"
#include "solve/search/proof_costs.h"
#include "solve/search/sum_hash.h"

typedef struct {
    SumHash key;
    PackedCosts costs;
    Outcome outcome;
    uint8_t effort; /* 1 + log2 of the nodes spent on it; 0 in an empty entry */
} MisereEntry;

/* Open addressing with linear probing. */
typedef struct {
    MisereEntry *entries;
    size_t capacity, max_capacity, count;
} MisereTable;

void misere_table_init(MisereTable *table, size_t memory);
void misere_table_clear(MisereTable *table);

/* Adds or replaces the entry for `entry.key`, whose effort is positive. A full table first evicts
 * the entries of least effort. Invalidates pointers to entries. */
void misere_table_store(MisereTable *table, MisereEntry entry);

static inline MisereEntry *misere_table_get_first_probe(const MisereTable *table, SumHash key)
{
    return &table->entries[key.lanes[0] * (uint64_t)table->capacity >> 32];
}

/* Prefetches the two cache lines in which most probe sequences end. */
static inline void misere_table_prefetch(const MisereTable *table, SumHash key)
{
    const char *first = (const char *)misere_table_get_first_probe(table, key);
    __builtin_prefetch(first);
    __builtin_prefetch(first + 64);
}

/* The entry for `key`, or an empty one, whose outcome is unknown. */
static inline MisereEntry *misere_table_find(const MisereTable *table, SumHash key)
{
    MisereEntry *entry = misere_table_get_first_probe(table, key);
    while (entry->effort != 0 && !sum_hash_equals(entry->key, key)) {
        entry = entry + 1 < table->entries + table->capacity ? entry + 1 : table->entries;
    }
    return entry;
}

#endif
