#include "solve/search/normal.h"

#include "solve/search/heuristics.h"

static RecordRef intern_land(TranspositionTable *table, PackedLand land)
{
    RecordRef ref = table_intern_node(table, packed_land_get_key(land));
    if (ref != 0 && node_is_new(table_get_node(table, ref))) {
        node_set_estimate(table_get_node(table, ref), estimate_land_work(land));
    }
    return ref;
}

/* Interns several lands as one node. A move rarely leaves three unsolved lands. */
static RecordRef intern_land_sum(TranspositionTable *table, const Land *const *lands, int count)
{
    uint8_t bytes[MAX_SEARCH_SYMBOLS];
    PackedLand merged = {bytes, 0, 0};
    int letters_before = 0;
    for (int k = 0; k < count; k++) {
        const EncodedPosition *encoded = &lands[k]->encoded;
        bool is_count = true;
        for (int i = 0; i < encoded->length; i++) {
            Symbol symbol = encoded->symbols[i];
            bool is_letter = !is_count && symbol >= FIRST_LETTER;
            bytes[merged.length++] = (uint8_t)(symbol + (is_letter ? letters_before : 0));
            is_count = !is_count && symbol == END_REGION;
        }
        letters_before += encoded->letter_end - FIRST_LETTER;
        merged.lives += lands[k]->lives;
    }
    return intern_land(table, merged);
}

static bool add_child(const Canonicalizer *canonicalizer, void *data)
{
    Search *search = data;
    TranspositionTable *table = search->table;
    SearchChild child = {0};
    const Land *largest = nullptr;
    const Land *smaller[MAX_SOLVER_LIVES / 2];
    int smaller_count = 0;
    for (const Land *land = canonicalizer->lands;
         land < canonicalizer->lands + canonicalizer->land_count; land++) {
        uint8_t bytes[MAX_SEARCH_SYMBOLS];
        RecordRef ref = intern_land(table, pack_land(bytes, land));
        if (ref == 0) {
            return false;
        }
        if (table_get_node(table, ref)->nimber != NO_NIMBER) {
            child.heap ^= table_get_node(table, ref)->nimber;
        } else if (largest == nullptr) {
            largest = land;
            child.node = ref;
        } else if (land->lives > largest->lives) {
            smaller[smaller_count++] = largest;
            largest = land;
            child = (SearchChild){ref, child.node, child.heap};
        } else {
            smaller[smaller_count++] = land;
            child.rest = ref;
        }
    }
    if (smaller_count > 1) {
        child.rest = intern_land_sum(table, smaller, smaller_count);
        if (child.rest == 0) {
            return false;
        }
    }
    return search_add_child(search, child);
}

static bool list_children(Search *search, RecordRef node)
{
    size_t length = 0;
    const uint8_t *bytes = intern_table_get_key(&search->table->records, node, &length);
    return visit_packed_children(search->table, (PackedLand){bytes, (int)length, 0}, add_child,
                                 search);
}

void normal_search_init(Search *search, TranspositionTable *table)
{
    search_init(search, table, list_children);
}

/* The position's lands in ascending size, without pairs of equal lands, whose nimbers cancel. */
static GArray *list_unpaired_lands(const uint8_t *position)
{
    GArray *lands = g_array_new(FALSE, FALSE, sizeof(PackedLand));
    for (PackedLand land; read_packed_land(&position, &land);) {
        g_array_append_val(lands, land);
    }
    g_array_sort(lands, packed_land_compare);
    for (guint i = 0; i + 1 < lands->len;) {
        const PackedLand *land = &g_array_index(lands, PackedLand, i);
        if (packed_land_compare(land, land + 1) == 0) {
            g_array_remove_range(lands, i, 2);
        } else {
            i++;
        }
    }
    return lands;
}

static int compute_nim_sum(Search *search, const GArray *lands, guint count)
{
    int sum = 0;
    for (guint i = 0; i < count; i++) {
        RecordRef node = intern_land(search->table, g_array_index(lands, PackedLand, i));
        int nimber = node != 0 ? search_find_nimber(search, node) : UNKNOWN_NIMBER;
        if (nimber == UNKNOWN_NIMBER) {
            return UNKNOWN_NIMBER;
        }
        sum ^= nimber;
    }
    return sum;
}

Outcome normal_find_outcome(Search *search, const uint8_t *position)
{
    g_autoptr(GArray) lands = list_unpaired_lands(position);
    if (lands->len == 0) {
        return OUTCOME_LOSS;
    }
    int heap = compute_nim_sum(search, lands, lands->len - 1);
    if (heap == UNKNOWN_NIMBER) {
        return OUTCOME_UNKNOWN;
    }
    RecordRef largest =
        intern_land(search->table, g_array_index(lands, PackedLand, lands->len - 1));
    return largest != 0 ? search_solve_couple(search, largest, heap) : OUTCOME_UNKNOWN;
}

int normal_find_nimber(Search *search, const uint8_t *position)
{
    g_autoptr(GArray) lands = list_unpaired_lands(position);
    return compute_nim_sum(search, lands, lands->len);
}
