#include "solve/search/components.h"

constexpr int SMALL_LAND_LIVES = 9;         /* a land with no more is always replaced by its tree */
constexpr int MAX_REPLACED_LIVES = 15;      /* a larger land's tree is out of reach */
constexpr uint32_t MIN_SUM_COUNT = 16;      /* before the first attempt to build a land's tree */
constexpr uint64_t TREE_NODES_PER_SUM = 28; /* the budget of an attempt */

constexpr uint8_t TREE_TAG = UINT8_MAX; /* no land starts with so many untouched spots */
constexpr int RECENT_OPTIONS = 512;

void component_cache_init(ComponentCache *cache, TranspositionTable *table, size_t tree_memory,
                          size_t option_memory)
{
    cache->table = table;
    game_trees_init(&cache->trees, tree_memory, true);
    intern_table_init(&cache->components, option_memory, sizeof(Component));
}

void component_cache_clear(ComponentCache *cache)
{
    game_trees_clear(&cache->trees);
    intern_table_clear(&cache->components);
}

static bool retain_if_frequent(void *record, [[maybe_unused]] void *data)
{
    Component *component = record;
    component->options = 0;
    component->sum_count /= 2;
    return component->sum_count > 1;
}

void component_cache_evict(ComponentCache *cache)
{
    intern_table_sweep(&cache->components, retain_if_frequent, nullptr);
}

static PackedLand get_land(const ComponentCache *cache, const Component *component)
{
    size_t length = 0;
    const uint8_t *bytes = intern_table_get_key(&cache->components, component->record, &length);
    return (PackedLand){bytes, (int)length, component->lives};
}

/* If `sum->components` is nullptr, only the summary is computed. */
static void add_component(ComponentCache *cache, ComponentSum *sum, Component *component)
{
    sum->summary = sum_summary_add(sum->summary, component->summary);
    if (sum->components == nullptr) {
        return;
    }
    bool is_spare_move = component->lives == 0 && component->tree == cache->trees.one;
    for (int i = 0; is_spare_move && i < sum->count; i++) {
        if (sum->components[i] == component) {
            sum->components[i] = sum->components[--sum->count];
            return;
        }
    }
    sum->components[sum->count++] = component;
}

static void add_new_component(ComponentCache *cache, ComponentSum *sum, const uint8_t *key_bytes,
                              size_t key_length, Component component)
{
    if (sum->components == nullptr) {
        add_component(cache, sum, &component);
        return;
    }
    InternKey key = intern_key_create(key_bytes, key_length);
    RecordRef record = intern_table_find(&cache->components, key);
    bool is_absent = record == 0;
    if (is_absent) {
        record = table_halt_if_null(cache->table, intern_table_add(&cache->components, key));
    }
    if (record != 0) {
        Component *interned = intern_table_get(&cache->components, record);
        *interned = is_absent ? component : *interned;
        interned->record = record; /* an eviction moves records */
        add_component(cache, sum, interned);
    }
}

static void add_plain_tree(ComponentCache *cache, ComponentSum *sum, GameTree tree)
{
    uint8_t key[1 + sizeof tree] = {TREE_TAG};
    memcpy(key + 1, &tree, sizeof tree);
    SumSummary summary = {SPARE_MOVE_HASH, {}};
    if (tree != cache->trees.one) {
        int option_count = 0;
        tree_get_options(&cache->trees, tree, &option_count);
        summary = (SumSummary){sum_hash_compute(key, sizeof key),
                               describe_tree(tree_get_height(&cache->trees, tree), option_count)};
    }
    add_new_component(cache, sum, key, sizeof key, (Component){.summary = summary, .tree = tree});
}

/* A tree that is a lower one plus a spare move is added as those two. */
static void add_tree(ComponentCache *cache, ComponentSum *sum, GameTree tree)
{
    GameTreeStore *trees = &cache->trees;
    GameTree toggled = game_trees_add(trees, cache->table, tree, trees->one);
    if (toggled != 0 && tree_get_height(trees, toggled) < tree_get_height(trees, tree)) {
        add_plain_tree(cache, sum, trees->one);
        tree = toggled;
    }
    if (tree != trees->end) {
        add_plain_tree(cache, sum, tree);
    }
}

/* 0 if the tree is neither known nor built within `nodes`. Its finished subtrees are kept. */
static GameTree build_tree(ComponentCache *cache, PackedLand land, uint64_t nodes)
{
    if (land.lives > MAX_REPLACED_LIVES) {
        return 0;
    }
    cache->trees.max_node_count =
        land.lives <= SMALL_LAND_LIVES ? UINT64_MAX : cache->table->nodes + nodes;
    return game_trees_build_land(&cache->trees, cache->table, land);
}

const uint8_t *sum_add_packed_position(ComponentCache *cache, ComponentSum *sum,
                                       const uint8_t *position)
{
    for (PackedLand land; read_packed_land(&position, &land);) {
        GameTree tree = build_tree(cache, land, 0);
        if (tree != 0) {
            add_tree(cache, sum, tree);
            continue;
        }
        SumSummary summary = {sum_hash_compute(land.bytes, (size_t)land.length),
                              describe_land(land)};
        add_new_component(cache, sum, land.bytes, (size_t)land.length,
                          (Component){.summary = summary, .lives = land.lives});
    }
    return position;
}

static void list_tree_options(ComponentCache *cache, GameTree tree, GArray *options)
{
    int count = 0;
    const GameTree *results = tree_get_options(&cache->trees, tree, &count);
    for (int i = 0; i < count; i++) {
        ComponentSum sum = {};
        add_tree(cache, &sum, results[i]);
        g_array_append_vals(options, &(ComponentOption){sum.summary, results[i]}, 1);
    }
}

/* Also removes the duplicates from `children`, which are packed positions. */
static void list_land_options(ComponentCache *cache, GByteArray *children, GArray *options)
{
    guint recent[RECENT_OPTIONS] = {0}; /* by hash: the index of a possible duplicate */
    guint size = 0;
    for (const uint8_t *next = children->data; next < children->data + children->len;) {
        const uint8_t *child = next;
        ComponentSum sum = {};
        next = sum_add_packed_position(cache, &sum, child);
        SumHash hash = sum.summary.hash;
        guint *index = &recent[hash.lanes[SUM_HASH_LANES - 1] / (UINT32_MAX / RECENT_OPTIONS + 1)];
        if (*index >= options->len ||
            !sum_hash_equals(g_array_index(options, ComponentOption, *index).summary.hash, hash)) {
            *index = options->len;
            g_array_append_vals(options, &(ComponentOption){sum.summary, size}, 1);
            memmove(children->data + size, child, (size_t)(next - child));
            size += (guint)(next - child);
        }
    }
    g_byte_array_set_size(children, size);
}

/* 0 after a halt. */
static RecordRef generate_options(ComponentCache *cache, const Component *component)
{
    g_autoptr(GArray) options = g_array_sized_new(FALSE, FALSE, sizeof(ComponentOption), 128);
    g_autoptr(GByteArray) children =
        component->lives > 0 ? pack_children(cache->table, get_land(cache, component)) : nullptr;
    if (component->lives == 0) {
        list_tree_options(cache, component->tree, options);
    } else if (children != nullptr) {
        list_land_options(cache, children, options);
    }
    if (cache->table->halt != HALT_NONE) {
        return 0;
    }
    size_t options_size = options->len * sizeof(ComponentOption);
    size_t children_size = children != nullptr ? children->len : 0;
    RecordRef block = intern_table_add_block(&cache->components,
                                             sizeof(OptionList) + options_size + children_size);
    if (block != 0) {
        OptionList *list = intern_table_get(&cache->components, block);
        list->count = options->len;
        memcpy(list->options, options->data, options_size);
        if (children != nullptr) {
            memcpy(list->options + list->count, children->data, children_size);
        }
    }
    return table_halt_if_null(cache->table, block);
}

OptionList *component_list_options(ComponentCache *cache, Component *component)
{
    if (component->options == 0) {
        component->options = generate_options(cache, component);
    }
    return component->options != 0 ? intern_table_get(&cache->components, component->options)
                                   : nullptr;
}

void sum_build_child(ComponentCache *cache, ComponentSum *child, const ComponentSum *parent,
                     int index, ComponentOption *option)
{
    const Component *moved = parent->components[index];
    const OptionList *list = intern_table_get(&cache->components, moved->options);
    if (moved->lives == 0) {
        add_tree(cache, child, option->result);
    } else {
        sum_add_packed_position(cache, child,
                                (const uint8_t *)(list->options + list->count) + option->result);
    }
    if (cache->table->halt ==
        HALT_NONE) { /* its lands may have been replaced since it was listed */
        option->summary = child->summary;
    }
    for (int i = 0; i < parent->count; i++) {
        if (i != index) {
            add_component(cache, child, parent->components[i]);
        }
    }
}

/* Attempts come at each doubling of `sum_count`, so their total cost is proportional to it. */
static void count_new_sum(ComponentCache *cache, Component *land)
{
    land->sum_count++;
    if (land->sum_count >= MIN_SUM_COUNT && (land->sum_count & (land->sum_count - 1)) == 0) {
        land->tree = build_tree(cache, get_land(cache, land), TREE_NODES_PER_SUM * land->sum_count);
    }
}

void sum_replace_lands(ComponentCache *cache, ComponentSum *sum, bool is_new)
{
    for (int i = 0; i < sum->count; i++) {
        Component *component = sum->components[i];
        if (is_new && component->tree == 0) {
            count_new_sum(cache, component);
        }
        if (component->lives > 0 && component->tree != 0) {
            sum->summary = sum_summary_subtract(sum->summary, component->summary);
            sum->components[i--] = sum->components[--sum->count];
            add_tree(cache, sum, component->tree);
        }
    }
}
