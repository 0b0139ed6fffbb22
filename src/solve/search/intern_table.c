#include "solve/search/intern_table.h"

#include "solve/search/pages.h"

#include <glib.h>
#include <string.h>

constexpr int FIRST_SLOT_COUNT = 1024;
constexpr int FIRST_RECORD = 1;

InternKey intern_key_create(const void *bytes, size_t length)
{
    const uint8_t *start = bytes;
    uint64_t hash = length;
    uint64_t word = 0;
    if (length < sizeof word) {
        for (size_t i = 0; i < length; i++) {
            word = word << 8 | start[i];
        }
    } else {
        for (size_t i = 0; i + sizeof word < length; i += sizeof word) {
            memcpy(&word, start + i, sizeof word);
            hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
            hash ^= hash >> 29;
        }
        memcpy(&word, start + length - sizeof word, sizeof word);
    }
    hash = (hash ^ word) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 32) * 0x94d049bb133111ebU;
    return (InternKey){start, (uint32_t)length, (uint32_t)(hash >> 32)};
}

void intern_table_init(InternTable *table, size_t memory, size_t record_size)
{
    *table = (InternTable){.record_size = record_size, .records_end = FIRST_RECORD};
    table->slot_count = FIRST_SLOT_COUNT;
    table->slots = pages_reserve(FIRST_SLOT_COUNT * sizeof(InternSlot));
    /* Under an address-space limit, halves `memory` until the reservation succeeds. */
    for (memory = MIN(memory, UINT32_MAX * sizeof(uint32_t)); table->words == nullptr;
         memory /= 2) {
        if (table->slots == nullptr || memory < 8 * FIRST_SLOT_COUNT * sizeof(InternSlot)) {
            g_error("out of memory for the solver");
        }
        table->max_slot_count = (size_t)1 << (g_bit_storage(memory / 5 / sizeof(InternSlot)) - 1);
        /* The old and the new index coexist during a resize. */
        table->word_count = (memory - table->max_slot_count * sizeof(InternSlot) * 3 / 2) / 4;
        table->words = pages_reserve(table->word_count * sizeof(uint32_t));
    }
    table->blocks_start = table->word_count;
}

void intern_table_clear(InternTable *table)
{
    pages_release(table->words, table->word_count * sizeof(uint32_t));
    pages_release(table->slots, table->slot_count * sizeof(InternSlot));
    *table = (InternTable){0};
}

size_t intern_table_get_memory_usage(const InternTable *table)
{
    return (table->word_count - table->blocks_start + table->records_end) * sizeof(uint32_t) +
           table->slot_count * sizeof(InternSlot);
}

RecordRef intern_table_find(const InternTable *table, InternKey key)
{
    size_t mask = table->slot_count - 1;
    for (size_t i = key.hash & mask; table->slots[i].record != 0; i = (i + 1) & mask) {
        if (table->slots[i].hash == key.hash) {
            size_t length = 0;
            const uint8_t *bytes = intern_table_get_key(table, table->slots[i].record, &length);
            if (length == key.length && memcmp(bytes, key.bytes, length) == 0) {
                return table->slots[i].record;
            }
        }
    }
    return 0;
}

static void insert_slot(InternSlot *slots, size_t slot_count, InternSlot slot)
{
    size_t i = slot.hash & (slot_count - 1);
    while (slots[i].record != 0) {
        i = (i + 1) & (slot_count - 1);
    }
    slots[i] = slot;
}

static bool double_index(InternTable *table)
{
    size_t count = 2 * table->slot_count;
    InternSlot *slots =
        count <= table->max_slot_count ? pages_reserve(count * sizeof(InternSlot)) : nullptr;
    if (slots == nullptr) {
        table->max_slot_count = table->slot_count;
        return false;
    }
    pages_prefer_huge(slots, count * sizeof(InternSlot));
    if (count * sizeof(InternSlot) == HUGE_PAGE_SIZE / 4) { /* small searches stay on small pages */
        pages_prefer_huge(table->words, table->word_count * sizeof(uint32_t));
    }
    for (size_t i = 0; i < table->slot_count; i++) {
        if (table->slots[i].record != 0) {
            insert_slot(slots, count, table->slots[i]);
        }
    }
    pages_release(table->slots, table->slot_count * sizeof(InternSlot));
    table->slots = slots;
    table->slot_count = count;
    return true;
}

static size_t count_words(size_t size)
{
    return (size + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

static size_t count_record_words(const InternTable *table, size_t key_length)
{
    return count_words(table->record_size + sizeof(uint16_t) + key_length);
}

RecordRef intern_table_add(InternTable *table, InternKey key)
{
    size_t words = count_record_words(table, key.length);
    bool is_index_full = 2 * table->record_count >= table->slot_count && !double_index(table) &&
                         5 * table->record_count >= 4 * table->slot_count;
    if (is_index_full || words > table->blocks_start - table->records_end) {
        return 0;
    }
    RecordRef record = table->last_record = (RecordRef)table->records_end;
    table->records_end += words;
    table->record_count++;
    uint8_t *bytes = intern_table_get(table, record);
    uint16_t length = (uint16_t)key.length;
    memset(bytes, 0, table->record_size);
    memcpy(bytes + table->record_size, &length, sizeof length);
    memcpy(bytes + table->record_size + sizeof length, key.bytes, length);
    insert_slot(table->slots, table->slot_count, (InternSlot){key.hash, record});
    return record;
}

RecordRef intern_table_add_block(InternTable *table, size_t size)
{
    if (count_words(size) > table->blocks_start - table->records_end) {
        return 0;
    }
    table->blocks_start -= count_words(size);
    return (RecordRef)table->blocks_start;
}

RecordRef intern_table_get_next(const InternTable *table, RecordRef record)
{
    size_t next = FIRST_RECORD;
    if (record != 0) {
        size_t length = 0;
        intern_table_get_key(table, record, &length);
        next = record + count_record_words(table, length);
    }
    return next < table->records_end ? (RecordRef)next : 0;
}

void intern_table_sweep(InternTable *table, bool (*keep)(void *record, void *data), void *data)
{
    memset(table->slots, 0, table->slot_count * sizeof(InternSlot));
    table->record_count = 0;
    table->last_record = 0;
    size_t end = FIRST_RECORD;
    for (RecordRef record = intern_table_get_next(table, 0), next = 0; record != 0; record = next) {
        next = intern_table_get_next(table, record);
        if (keep(intern_table_get(table, record), data)) {
            size_t length = 0;
            const uint8_t *bytes = intern_table_get_key(table, record, &length);
            insert_slot(table->slots, table->slot_count,
                        (InternSlot){intern_key_create(bytes, length).hash, (RecordRef)end});
            size_t words = count_record_words(table, length);
            memmove(table->words + end, table->words + record, words * sizeof(uint32_t));
            table->last_record = (RecordRef)end;
            end += words;
            table->record_count++;
        }
    }
    table->records_end = end;
    table->blocks_start = table->word_count;
}
