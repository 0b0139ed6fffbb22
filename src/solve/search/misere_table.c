#include "solve/search/misere_table.h"

#include "solve/search/pages.h"

constexpr size_t MAX_INITIAL_CAPACITY = 2048;
constexpr size_t GROWTH_FACTOR = 4;
constexpr size_t MAX_LOAD_PERCENT = 70;
constexpr size_t RETAINED_PERCENT = 60; /* of the entries, at most, after an eviction */

/* False if there is no address space for `capacity` entries. */
static bool resize_table(MisereTable *table, size_t capacity)
{
    MisereTable old = *table;
    MisereEntry *entries = pages_reserve(capacity * sizeof *entries);
    if (entries == nullptr) {
        return false;
    }
    pages_prefer_huge(entries, capacity * sizeof *entries);
    table->entries = entries;
    table->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].effort != 0) {
            *misere_table_find(table, old.entries[i].key) = old.entries[i];
        }
    }
    misere_table_clear(&old);
    return true;
}

void misere_table_init(MisereTable *table, size_t memory)
{
    *table = (MisereTable){.max_capacity = MIN(memory / sizeof(MisereEntry), UINT32_MAX)};
    size_t capacity = table->max_capacity;
    while (capacity > MAX_INITIAL_CAPACITY) {
        capacity /= GROWTH_FACTOR;
    }
    if (!resize_table(table, capacity)) {
        g_error("out of memory for the solver");
    }
}

void misere_table_clear(MisereTable *table)
{
    if (table->entries != nullptr) {
        pages_release(table->entries, table->capacity * sizeof *table->entries);
    }
}

static void evict_cheap_entries(MisereTable *table)
{
    size_t counts[UINT8_MAX + 1] = {0};
    size_t index = 0;
    for (size_t i = 0; i < table->capacity; i++) {
        counts[table->entries[i].effort]++;
        index = table->entries[i].effort == 0 ? i : index;
    }
    size_t max_count = table->count * RETAINED_PERCENT / 100;
    int min_effort = UINT8_MAX + 1;
    for (table->count = 0; table->count + counts[min_effort - 1] <= max_count;) {
        table->count += counts[--min_effort];
    }
    /* No probe sequence crosses the empty entry at `index`, so rehashing in place is safe. */
    for (size_t i = 0; i < table->capacity; i++, index = (index + 1) % table->capacity) {
        MisereEntry entry = table->entries[index];
        table->entries[index] = (MisereEntry){};
        if (entry.effort >= min_effort) {
            *misere_table_find(table, entry.key) = entry;
        }
    }
}

void misere_table_store(MisereTable *table, MisereEntry entry)
{
    if (100 * table->count >= MAX_LOAD_PERCENT * table->capacity &&
        (GROWTH_FACTOR * table->capacity > table->max_capacity ||
         !resize_table(table, GROWTH_FACTOR * table->capacity))) {
        evict_cheap_entries(table);
    }
    MisereEntry *slot = misere_table_find(table, entry.key);
    table->count += slot->effort == 0;
    entry.effort = MAX(entry.effort, slot->effort);
    *slot = entry;
}
