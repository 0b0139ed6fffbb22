#include "solve/search/packed.h"

#include <string.h>

constexpr int LAND_HEADER = 3;

typedef struct {
    TranspositionTable *table;
    GByteArray *children;
} ChildCollector;

PackedLand pack_land(uint8_t *bytes, const Land *land)
{
    const Symbol *symbols = land->encoded.symbols;
    int length = land->encoded.length;
    for (int i = 0; i < length; i++) {
        bytes[i] = (uint8_t)symbols[i];
    }
    return (PackedLand){bytes, length, land->lives};
}

int packed_land_compare(const void *first, const void *second)
{
    const PackedLand *one = first;
    const PackedLand *other = second;
    if (one->lives != other->lives) {
        return one->lives - other->lives;
    }
    return one->length != other->length ? one->length - other->length
                                        : memcmp(one->bytes, other->bytes, (size_t)one->length);
}

bool visit_packed_children(TranspositionTable *table, PackedLand land, ChildVisitor visit,
                           void *data)
{
    Symbol symbols[MAX_SEARCH_SYMBOLS];
    int last_letter = FIRST_LETTER - 1;
    bool is_count = true;
    for (int i = 0; i < land.length; i++) {
        symbols[i] = land.bytes[i];
        last_letter = is_count ? last_letter : MAX(last_letter, symbols[i]);
        is_count = !is_count && symbols[i] == END_REGION;
    }
    return visit_children(&(EncodedPosition){symbols, land.length, last_letter + 1},
                          table->canonicalizer, visit, data);
}

uint8_t *write_packed_land(uint8_t *out, PackedLand land)
{
    out[0] = (uint8_t)land.lives;
    out[1] = (uint8_t)land.length;
    out[2] = (uint8_t)(land.length >> 8);
    memmove(out + LAND_HEADER, land.bytes, (size_t)land.length);
    return out + LAND_HEADER + land.length;
}

static guint get_packed_size(const Canonicalizer *canonicalizer)
{
    int size = 1;
    for (int i = 0; i < canonicalizer->land_count; i++) {
        size += LAND_HEADER + canonicalizer->lands[i].encoded.length;
    }
    return (guint)size;
}

static void write_packed_position(uint8_t *out, const Canonicalizer *canonicalizer)
{
    for (int i = 0; i < canonicalizer->land_count; i++) {
        out = write_packed_land(out, pack_land(out + LAND_HEADER, &canonicalizer->lands[i]));
    }
    *out = 0;
}

uint8_t *pack_position(TranspositionTable *table, const EncodedPosition *encoded)
{
    Canonicalizer *canonicalizer = table->canonicalizer;
    canonicalizer_split_lands(canonicalizer, encoded, NO_SPENT_LETTERS, CANONICALIZE_FAST);
    for (int i = 0; i < canonicalizer->land_count; i++) {
        if (canonicalizer->lands[i].lives > MAX_SOLVER_LIVES) {
            return nullptr;
        }
    }
    uint8_t *position = g_malloc(get_packed_size(canonicalizer));
    write_packed_position(position, canonicalizer);
    return position;
}

static bool collect_child(const Canonicalizer *child, void *data)
{
    ChildCollector *collector = data;
    guint end = collector->children->len;
    g_byte_array_set_size(collector->children, end + get_packed_size(child));
    write_packed_position(collector->children->data + end, child);
    return table_count_child(collector->table, end);
}

GByteArray *pack_children(TranspositionTable *table, PackedLand land)
{
    ChildCollector collector = {table, g_byte_array_sized_new(1024)};
    if (!visit_packed_children(table, land, collect_child, &collector)) {
        g_clear_pointer(&collector.children, g_byte_array_unref);
    }
    return collector.children;
}
