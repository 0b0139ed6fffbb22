/* Compares the misère search with plain minimax, which uses none of its reductions. */
#include "solve/encoding/position_string.h"
#include "solve/search/misere.h"
#include "solve/search/misere_table.h"
#include "solve/search/packed.h"
#include "test.h"

#include <stdlib.h>

constexpr int MAX_TEST_LANDS = 16;

typedef struct {
    TranspositionTable table;
    GHashTable *outcomes; /* by packed position with sorted lands */
    GPtrArray *positions; /* its keys, each after all of its children */
} PlainSearch;

static int append_lands(PackedLand *lands, int count, const uint8_t **cursor)
{
    while (read_packed_land(cursor, &lands[count])) {
        count++;
    }
    return count;
}

static Outcome search_plainly(PlainSearch *search, PackedLand *lands, int count)
{
    qsort(lands, (size_t)count, sizeof *lands, packed_land_compare);
    uint8_t packed[256];
    uint8_t *end = packed;
    for (int i = 0; i < count; i++) {
        end = write_packed_land(end, lands[i]);
    }
    *end++ = 0;
    g_autoptr(GBytes) key = g_bytes_new(packed, (gsize)(end - packed));
    Outcome outcome = (Outcome)GPOINTER_TO_INT(g_hash_table_lookup(search->outcomes, key));
    if (outcome != OUTCOME_UNKNOWN) {
        return outcome;
    }
    outcome = count == 0 ? OUTCOME_WIN : OUTCOME_LOSS;
    for (int i = 0; i < count; i++) {
        g_autoptr(GByteArray) children = pack_children(&search->table, lands[i]);
        for (const uint8_t *next = children->data; next < children->data + children->len;) {
            PackedLand child[MAX_TEST_LANDS];
            memcpy(child, lands, (size_t)count * sizeof *lands);
            child[i] = child[count - 1];
            if (search_plainly(search, child, append_lands(child, count - 1, &next)) ==
                OUTCOME_LOSS) {
                outcome = OUTCOME_WIN;
            }
        }
    }
    g_hash_table_insert(search->outcomes, key, GINT_TO_POINTER(outcome));
    g_ptr_array_add(search->positions, g_bytes_ref(key));
    return outcome;
}

/* Resumes the search with a doubling budget, so that it is interrupted at many points. */
static Outcome search_with_interruptions(MisereSearch *search, TranspositionTable *table,
                                         const uint8_t *position)
{
    Outcome outcome = OUTCOME_UNKNOWN;
    for (uint64_t nodes = 1; outcome == OUTCOME_UNKNOWN && nodes < 1 << 24; nodes *= 2) {
        table_reset_budget(table);
        table_set_budget(table, nodes);
        outcome = misere_find_outcome(search, position);
    }
    return outcome;
}

/* Checks every position that can follow `text`, parents first, so that searches are deep. */
static void check_all_followers(const char *text, size_t memory)
{
    g_autoptr(GHashTable) outcomes = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    PlainSearch plain = {.outcomes = outcomes, .positions = positions};
    table_init(&plain.table, &(SolverLimits){.memory = 1 << 20}, 1 << 20);
    g_autoptr(PositionString) string = position_string_parse(text, &(size_t){0}, nullptr);
    g_autofree uint8_t *root = pack_position(&plain.table, string->encoded);
    PackedLand lands[MAX_TEST_LANDS];
    search_plainly(&plain, lands, append_lands(lands, 0, &(const uint8_t *){root}));

    MisereSearch *search = misere_search_new(&plain.table, memory);
    int mismatch_count = 0;
    for (guint i = positions->len; i-- > 0;) {
        GBytes *position = positions->pdata[i];
        mismatch_count +=
            search_with_interruptions(search, &plain.table, g_bytes_get_data(position, nullptr)) !=
            GPOINTER_TO_INT(g_hash_table_lookup(outcomes, position));
    }
    CU_ASSERT(positions->len > 1000);
    CU_ASSERT_EQUAL(mismatch_count, 0);
    misere_search_free(search);
    table_clear(&plain.table);
}

TEST(every_follower_of_a_land_has_its_plain_outcome)
{
    check_all_followers("0*4.2", 1 << 24);
}

TEST(every_follower_of_a_sum_has_its_plain_outcome)
{
    check_all_followers("0*3.2+0.AB|AB", 1 << 24);
}

TEST(evictions_never_change_an_outcome)
{
    check_all_followers("0*4+12", 1 << 19);
}

TEST(options_that_exceed_the_cache_end_the_search)
{
    TranspositionTable table;
    table_init(&table, &(SolverLimits){.memory = 1 << 24, .nodes = 100'000}, 1 << 20);
    g_autoptr(PositionString) string =
        position_string_parse("0*60.1.2.11.12.112", &(size_t){0}, nullptr);
    g_autofree uint8_t *position = pack_position(&table, string->encoded);
    MisereSearch *search = misere_search_new(&table, 1 << 19);
    CU_ASSERT_EQUAL(misere_find_outcome(search, position), OUTCOME_UNKNOWN);
    CU_ASSERT(table_has_budget(&table));
    misere_search_free(search);
    table_clear(&table);
}

static SumHash hash_integer(int number)
{
    return sum_hash_compute((const uint8_t *)&number, sizeof number);
}

TEST(a_full_table_retains_the_entries_of_most_effort)
{
    const int count = 20000;
    MisereTable table;
    misere_table_init(&table, 4096 * sizeof(MisereEntry));
    for (int i = 0; i < count; i++) {
        misere_table_store(&table, (MisereEntry){.key = hash_integer(i),
                                                 .outcome = i % 3 == 0 ? OUTCOME_LOSS : OUTCOME_WIN,
                                                 .effort = i % 20 == 0 ? 9 : 1});
    }
    size_t found_count = 0;
    for (int i = 0; i < count; i++) {
        Outcome outcome = misere_table_find(&table, hash_integer(i))->outcome;
        CU_ASSERT(outcome == (i % 3 == 0 ? OUTCOME_LOSS : OUTCOME_WIN) ||
                  (outcome == OUTCOME_UNKNOWN && i % 20 != 0));
        found_count += outcome != OUTCOME_UNKNOWN;
    }
    CU_ASSERT_EQUAL(found_count, table.count);
    CU_ASSERT_EQUAL(table.capacity, 4096);
    misere_table_clear(&table);
}
