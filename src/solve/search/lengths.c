#include "solve/search/lengths.h"

#include "solve/search/packed.h"

/* nullptr after a halt. */
static const SearchNode *measure_land_length(TranspositionTable *table, PackedLand land)
{
    RecordRef ref = table_intern_node(table, packed_land_get_key(land));
    SearchNode *node = ref != 0 ? table_get_node(table, ref) : nullptr;
    if (node == nullptr || node->most > 0) {
        return node;
    }
    uint64_t start_node_count = table->nodes;
    g_autoptr(GByteArray) children = pack_children(table, land);
    if (children == nullptr) {
        return nullptr;
    }
    MovesLeft after = {land.lives, 0};
    for (const uint8_t *next = children->data; next < children->data + children->len;) {
        MovesLeft child;
        if (!position_measure_length(table, &next, &child)) {
            return nullptr;
        }
        after = (MovesLeft){MIN(after.fewest, child.fewest), MAX(after.most, child.most)};
    }
    node->fewest = (uint8_t)(after.fewest + 1);
    node->most = (uint8_t)(after.most + 1);
    table_record_effort(table, node, start_node_count);
    return node;
}

bool position_measure_length(TranspositionTable *table, const uint8_t **cursor, MovesLeft *left)
{
    *left = (MovesLeft){0, 0};
    for (PackedLand land; read_packed_land(cursor, &land);) {
        const SearchNode *node = measure_land_length(table, land);
        if (node == nullptr) {
            return false;
        }
        left->fewest += node->fewest;
        left->most += node->most;
    }
    return true;
}
