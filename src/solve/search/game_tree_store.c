#include "solve/search/game_tree_store.h"

#include <stdlib.h>
#include <string.h>

/* The store holds trees, and caches those of lands and of sums. A key starts with its kind, whose
 * two bytes leave the words after them aligned. */
typedef enum : uint16_t { KEY_OF_TREE, KEY_OF_SUM, KEY_OF_LAND } TreeKeyKind;

constexpr int MAX_OPTIONS = 1024;

typedef union {
    struct {
        uint16_t height;
        bool wins_misere;
    } tree;
    GameTree result;
} TreeRecord;

typedef struct {
    TreeKeyKind kind;
    uint8_t bytes[MAX(MAX_OPTIONS * sizeof(GameTree), MAX_SEARCH_SYMBOLS)];
} TreeKeyBuffer;

typedef struct {
    int count;
    GameTree trees[MAX_OPTIONS]; /* ascending */
} TreeSet;

static TreeRecord *get_record(const GameTreeStore *trees, RecordRef ref)
{
    return intern_table_get(&trees->records, ref);
}

static InternKey build_key(TreeKeyBuffer *buffer, TreeKeyKind kind, const void *bytes, size_t size)
{
    buffer->kind = kind;
    memcpy(buffer->bytes, bytes, size);
    return intern_key_create(buffer, sizeof buffer->kind + size);
}

static RecordRef add_record(GameTreeStore *trees, InternKey key, TreeRecord record)
{
    RecordRef ref = intern_table_add(&trees->records, key);
    if (ref == 0) {
        trees->is_full = true;
    } else {
        *get_record(trees, ref) = record;
    }
    return ref;
}

static GameTree find_cached_tree(const GameTreeStore *trees, TreeKeyKind kind, const void *bytes,
                                 size_t size)
{
    TreeKeyBuffer buffer;
    RecordRef ref = intern_table_find(&trees->records, build_key(&buffer, kind, bytes, size));
    return ref != 0 ? get_record(trees, ref)->result : 0;
}

static GameTree cache_tree(GameTreeStore *trees, TreeKeyKind kind, const void *bytes, size_t size,
                           GameTree result)
{
    TreeKeyBuffer buffer;
    if (result != 0) {
        add_record(trees, build_key(&buffer, kind, bytes, size), (TreeRecord){.result = result});
    }
    return result;
}

const GameTree *tree_get_options(const GameTreeStore *trees, GameTree tree, int *count)
{
    size_t length = 0;
    const uint8_t *key = intern_table_get_key(&trees->records, tree, &length);
    *count = (int)(length / sizeof(GameTree));
    return (const void *)(key + offsetof(TreeKeyBuffer, bytes));
}

int tree_get_height(const GameTreeStore *trees, GameTree tree)
{
    return get_record(trees, tree)->tree.height;
}

static bool tree_wins_misere(const GameTreeStore *trees, GameTree tree)
{
    return get_record(trees, tree)->tree.wins_misere;
}

/* False if `tree` is 0 or `set` is full. */
static bool add_option(TreeSet *set, GameTree tree)
{
    if (tree == 0 || set->count == MAX_OPTIONS) {
        return false;
    }
    int index = set->count;
    while (index > 0 && set->trees[index - 1] > tree) {
        index--;
    }
    if (index == 0 || set->trees[index - 1] != tree) {
        memmove(set->trees + index + 1, set->trees + index,
                (size_t)(set->count++ - index) * sizeof tree);
        set->trees[index] = tree;
    }
    return true;
}

static bool has_option(const GameTreeStore *trees, GameTree tree, GameTree option)
{
    int count = 0;
    const GameTree *options = tree_get_options(trees, tree, &count);
    for (int i = 0; i < count; i++) {
        if (options[i] == option) {
            return true;
        }
    }
    return false;
}

/* Whether `set` is the options of `simpler` plus reversible ones, which have it as an option. */
static bool reverts_to(const GameTreeStore *trees, const TreeSet *set, GameTree simpler)
{
    int count = 0;
    const GameTree *options = tree_get_options(trees, simpler, &count);
    int matched = 0;
    for (int i = 0; i < set->count; i++) {
        if (matched < count && options[matched] == set->trees[i]) {
            matched++;
        } else if (!has_option(trees, set->trees[i], simpler)) {
            return false;
        }
    }
    return matched == count;
}

static GameTree intern_tree(GameTreeStore *trees, const TreeSet *set)
{
    TreeRecord record = {.tree = {0, set->count == 0}};
    GameTree highest = 0;
    for (int i = 0; i < set->count; i++) {
        record.tree.wins_misere |= !tree_wins_misere(trees, set->trees[i]);
        if (tree_get_height(trees, set->trees[i]) >= record.tree.height) {
            highest = set->trees[i];
            record.tree.height = (uint16_t)(tree_get_height(trees, highest) + 1);
        }
    }
    if (trees->is_reduced && highest != 0) {
        /* If any option is reversible, the highest is. Only a game that the mover wins reduces to
         * the terminal game (Conway's proviso). */
        int count = 0;
        const GameTree *replies = tree_get_options(trees, highest, &count);
        for (int i = 0; i < count; i++) {
            if ((replies[i] != trees->end || record.tree.wins_misere) &&
                reverts_to(trees, set, replies[i])) {
                return replies[i];
            }
        }
    }
    TreeKeyBuffer buffer;
    InternKey key =
        build_key(&buffer, KEY_OF_TREE, set->trees, (size_t)set->count * sizeof(GameTree));
    GameTree tree = intern_table_find(&trees->records, key);
    return tree != 0 ? tree : add_record(trees, key, record);
}

void game_trees_init(GameTreeStore *trees, size_t memory, bool is_reduced)
{
    *trees = (GameTreeStore){.is_reduced = is_reduced, .max_node_count = UINT64_MAX};
    intern_table_init(&trees->records, memory, sizeof(TreeRecord));
    trees->end = intern_tree(trees, &(TreeSet){0});
    trees->one = intern_tree(trees, &(TreeSet){1, {trees->end}});
}

void game_trees_clear(GameTreeStore *trees)
{
    intern_table_clear(&trees->records);
}

static bool add_sums(GameTreeStore *trees, TranspositionTable *table, TreeSet *set, GameTree moved,
                     GameTree unmoved)
{
    int count = 0;
    const GameTree *options = tree_get_options(trees, moved, &count);
    for (int i = 0; i < count; i++) {
        if (!add_option(set, game_trees_add(trees, table, options[i], unmoved))) {
            return false;
        }
    }
    return true;
}

GameTree game_trees_add(GameTreeStore *trees, TranspositionTable *table, GameTree first,
                        GameTree second)
{
    GameTree pair[] = {MIN(first, second), MAX(first, second)};
    if (pair[0] == 0 || pair[0] == trees->end) {
        return pair[0] == 0 ? 0 : pair[1];
    }
    if (tree_get_height(trees, first) + tree_get_height(trees, second) > MAX_SOLVER_LIVES) {
        return 0; /* too deep for the stack */
    }
    GameTree sum = find_cached_tree(trees, KEY_OF_SUM, pair, sizeof pair);
    if (sum != 0 || trees->is_full || !table_count_nodes(table, 1)) {
        return sum;
    }
    TreeSet set;
    set.count = 0;
    if (!add_sums(trees, table, &set, first, second) ||
        !add_sums(trees, table, &set, second, first)) {
        return 0;
    }
    return cache_tree(trees, KEY_OF_SUM, pair, sizeof pair, intern_tree(trees, &set));
}

GameTree game_trees_build_position(GameTreeStore *trees, TranspositionTable *table,
                                   const uint8_t **cursor)
{
    GameTree sum = trees->end;
    for (PackedLand land; read_packed_land(cursor, &land);) {
        sum = sum != 0
                  ? game_trees_add(trees, table, sum, game_trees_build_land(trees, table, land))
                  : 0;
    }
    return sum;
}

GameTree game_trees_build_land(GameTreeStore *trees, TranspositionTable *table, PackedLand land)
{
    GameTree tree = find_cached_tree(trees, KEY_OF_LAND, land.bytes, (size_t)land.length);
    if (tree != 0 || trees->is_full || table->nodes >= trees->max_node_count) {
        return tree;
    }
    g_autoptr(GByteArray) children = pack_children(table, land);
    if (children == nullptr) {
        return 0;
    }
    TreeSet set;
    set.count = 0;
    for (const uint8_t *next = children->data; next < children->data + children->len;) {
        if (!add_option(&set, game_trees_build_position(trees, table, &next))) {
            return 0;
        }
    }
    return cache_tree(trees, KEY_OF_LAND, land.bytes, (size_t)land.length,
                      intern_tree(trees, &set));
}

static void collect_followers(const GameTreeStore *trees, GameTree tree, GHashTable *followers)
{
    if (g_hash_table_add(followers, GUINT_TO_POINTER(tree))) {
        int count = 0;
        const GameTree *options = tree_get_options(trees, tree, &count);
        for (int i = 0; i < count; i++) {
            collect_followers(trees, options[i], followers);
        }
    }
}

int64_t tree_count_followers(const GameTreeStore *trees, GameTree tree)
{
    g_autoptr(GHashTable) followers = g_hash_table_new(nullptr, nullptr);
    collect_followers(trees, tree, followers);
    return g_hash_table_size(followers);
}
