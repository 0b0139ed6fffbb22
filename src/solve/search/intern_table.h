/* Interns byte strings, each with a record of the caller's, in a fixed amount of memory. Keys are
 * compared whole, so a hash collision cannot confuse two of them. */
#ifndef SPROUTS_SOLVE_SEARCH_INTERN_TABLE_H
#define SPROUTS_SOLVE_SEARCH_INTERN_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* Identifies a record or a block; 0 is null. A sweep invalidates references and pointers. */
typedef uint32_t RecordRef;

typedef struct {
    const uint8_t *bytes;
    uint32_t length; /* at most MAX_KEY_LENGTH */
    uint32_t hash;
} InternKey;

constexpr int MAX_KEY_LENGTH = UINT16_MAX;

typedef struct {
    uint32_t hash;
    RecordRef record;
} InternSlot;

/* Records grow from the bottom of `words`, each followed by its key, and blocks from the top. */
typedef struct {
    uint32_t *words;
    size_t word_count, records_end, blocks_start;
    size_t record_size;
    RecordRef last_record; /* 0 if there is none */
    InternSlot *slots;
    size_t slot_count, max_slot_count, record_count;
} InternTable;

InternKey intern_key_create(const void *bytes, size_t length);

/* `memory` is reserved, and committed on first use. `record_size` is even. */
void intern_table_init(InternTable *table, size_t memory, size_t record_size);
void intern_table_clear(InternTable *table);

/* The bytes that records, blocks and the index occupy. */
size_t intern_table_get_memory_usage(const InternTable *table);

RecordRef intern_table_find(const InternTable *table, InternKey key);

/* Inserts an absent key, with a zeroed record. 0 if the table is full. */
RecordRef intern_table_add(InternTable *table, InternKey key);

/* Allocates `size` bytes with no key. 0 if the table is full. */
RecordRef intern_table_add_block(InternTable *table, size_t size);

/* The record after this one, or the first after 0; 0 at the end. */
RecordRef intern_table_get_next(const InternTable *table, RecordRef record);

/* Deletes all blocks, and the records for which `keep` returns false. `keep` may modify a record.
 */
void intern_table_sweep(InternTable *table, bool (*keep)(void *record, void *data), void *data);

static inline void *intern_table_get(const InternTable *table, RecordRef ref)
{
    return table->words + ref;
}

/* The key's bytes, and through `length` their number. */
static inline const uint8_t *intern_table_get_key(const InternTable *table, RecordRef record,
                                                  size_t *length)
{
    const uint16_t *prefix =
        (const uint16_t *)intern_table_get(table, record) + table->record_size / 2;
    *length = *prefix;
    return (const uint8_t *)(prefix + 1);
}

#endif
