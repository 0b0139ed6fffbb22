#include "solve/search/misere.h"

#include "solve/search/components.h"
#include "solve/search/misere_table.h"

#include <math.h>

/* A child is searched until its cost exceeds the next best by this factor. */
constexpr float THRESHOLD_GROWTH_FACTOR = 1.15F;

/* The node budget counts generated positions. Other steps count by their share of that time. */
constexpr int STEPS_PER_NODE = 32;
constexpr int LOOKUP_STEPS = 2;
constexpr int VISIT_STEPS = 32;

constexpr ProofCosts PROVED_WIN = {0, INFINITY};
constexpr ProofCosts PROVED_LOSS = {INFINITY, 0};

/* A child that is not proved to be a win for its mover. */
typedef struct {
    ProofCosts costs;
    ComponentOption *option;
    int component_index;
} OpenChild;

struct MisereSearch {
    TranspositionTable *table;
    size_t memory;
    ComponentCache cache;
    MisereTable results;
    GArray *children; /* of OpenChild: a stack, with those of each position on the current path */
    uint64_t steps;   /* not yet counted as nodes */
    bool has_progressed; /* a visit has finished since the last eviction from `cache` */
};

static void init_tables(MisereSearch *search)
{
    size_t share = search->memory / 7;
    component_cache_init(&search->cache, search->table, share, 4 * share);
    misere_table_init(&search->results, 2 * share);
}

static void clear_tables(MisereSearch *search)
{
    component_cache_clear(&search->cache);
    misere_table_clear(&search->results);
}

MisereSearch *misere_search_new(TranspositionTable *table, size_t memory)
{
    MisereSearch *search = g_new(MisereSearch, 1);
    *search = (MisereSearch){
        .table = table, .memory = memory, .children = g_array_new(FALSE, FALSE, sizeof(OpenChild))};
    init_tables(search);
    return search;
}

void misere_search_free(MisereSearch *search)
{
    clear_tables(search);
    g_array_unref(search->children);
    g_free(search);
}

size_t misere_search_get_memory_usage(const MisereSearch *search)
{
    return intern_table_get_memory_usage(&search->cache.components) +
           intern_table_get_memory_usage(&search->cache.trees.records) +
           search->results.capacity * sizeof(MisereEntry);
}

static bool count_steps(MisereSearch *search, uint64_t steps)
{
    steps += search->steps;
    search->steps = steps % STEPS_PER_NODE;
    return table_count_nodes(search->table, steps / STEPS_PER_NODE);
}

/* Appends the open children that one component's options give. True if one of the others wins. */
static bool list_component_children(MisereSearch *search, const ComponentSum *sum, int index)
{
    OptionList *list = component_list_options(&search->cache, sum->components[index]);
    if (list == nullptr) {
        return false;
    }
    SumSummary rest = sum_summary_subtract(sum->summary, sum->components[index]->summary);
    for (uint32_t i = 0; i < list->count; i++) {
        misere_table_prefetch(&search->results,
                              sum_hash_add(rest.hash, list->options[i].summary.hash));
    }
    count_steps(search, (uint64_t)LOOKUP_STEPS * list->count);
    guint end = search->children->len;
    OpenChild *children = (OpenChild *)g_array_set_size(search->children, end + list->count)->data;
    for (ComponentOption *option = list->options; option < list->options + list->count; option++) {
        const MisereEntry *entry =
            misere_table_find(&search->results, sum_hash_add(rest.hash, option->summary.hash));
        if (entry->outcome == OUTCOME_LOSS) {
            return true;
        }
        if (entry->effort == 0) {
            float work =
                estimate_sum_work(sum_features_add(rest.features, option->summary.features, 1));
            children[end++] = (OpenChild){{work, LOSS_OVER_WIN * work}, option, index};
        } else if (entry->outcome == OUTCOME_UNKNOWN) {
            children[end++] = (OpenChild){proof_costs_unpack(entry->costs), option, index};
        }
    }
    g_array_set_size(search->children, end);
    if (end * sizeof *children > search->memory / 8) {
        search->table->halt = HALT_LIMIT_REACHED;
    }
    return false;
}

static bool is_repeated_component(const ComponentSum *sum, int index)
{
    for (int i = 0; i < index; i++) {
        if (sum->components[i] == sum->components[index]) {
            return true;
        }
    }
    return false;
}

/* Appends the open children. True if the position is proved to be a win without further search. */
static bool list_children(MisereSearch *search, const ComponentSum *sum)
{
    /* A position is equivalent to itself plus two spare moves, of which the mover can take one. */
    SumHash toggled = sum_hash_add(sum->summary.hash, SPARE_MOVE_HASH);
    if (sum->count == 0 || misere_table_find(&search->results, toggled)->outcome == OUTCOME_LOSS) {
        return true;
    }
    /* Move generation for lands is the largest cost, so it comes last. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < sum->count && search->table->halt == HALT_NONE; i++) {
            const Component *component = sum->components[i];
            bool is_deferred = component->lives > 0 && component->options == 0;
            if (is_deferred == (pass == 1) && !is_repeated_component(sum, i) &&
                list_component_children(search, sum, i)) {
                return true;
            }
        }
    }
    return false;
}

static ProofCosts search_sum(MisereSearch *search, ComponentSum *sum, ProofCosts limits);

static ProofCosts search_child(MisereSearch *search, const ComponentSum *parent, OpenChild child,
                               ProofCosts limits)
{
    ComponentSum sum = {.components = parent->components + parent->count};
    sum_build_child(&search->cache, &sum, parent, child.component_index, child.option);
    return search_sum(search, &sum, limits);
}

/* Searches the open children from index `first` on, until their parent is decided or one of its
 * costs reaches its limit. The result is meaningless after a halt. */
static ProofCosts search_children(MisereSearch *search, const ComponentSum *sum, guint first,
                                  ProofCosts limits)
{
    GArray *children = search->children;
    while (children->len > first) {
        guint best_index = first;
        float second_loss = INFINITY;
        ProofCosts costs = {INFINITY, 0};
        for (guint i = first; i < children->len; i++) {
            ProofCosts child = g_array_index(children, OpenChild, i).costs;
            best_index = child.loss < costs.win ? i : best_index;
            second_loss = MIN(second_loss, MAX(child.loss, costs.win));
            costs = (ProofCosts){MIN(costs.win, child.loss), costs.loss + child.win};
        }
        costs = (ProofCosts){MIN(costs.win, MAX_COST), MIN(costs.loss, MAX_COST)};
        if (!count_steps(search, VISIT_STEPS + (children->len - first) / 4) ||
            costs.win >= limits.win || costs.loss >= limits.loss) {
            return costs;
        }
        OpenChild best = g_array_index(children, OpenChild, best_index);
        ProofCosts child_limits = {ROUNDING_MARGIN * (best.costs.win + (limits.loss - costs.loss)),
                                   ROUNDING_MARGIN *
                                       MIN(limits.win, THRESHOLD_GROWTH_FACTOR * second_loss)};
        ProofCosts result = search_child(search, sum, best, child_limits);
        if (search->table->halt != HALT_NONE) {
            return costs;
        }
        if (result.loss == 0) {
            return PROVED_WIN;
        }
        g_array_index(children, OpenChild, best_index).costs = result;
        if (result.win == 0) {
            g_array_remove_index_fast(children, best_index);
        }
    }
    return PROVED_LOSS;
}

static Outcome get_proved_outcome(ProofCosts costs)
{
    return costs.win == 0 ? OUTCOME_WIN : costs.loss == 0 ? OUTCOME_LOSS : OUTCOME_UNKNOWN;
}

/* Returns the new costs of `sum`. They are undecided if there was a halt before it was solved. */
static ProofCosts search_sum(MisereSearch *search, ComponentSum *sum, ProofCosts limits)
{
    const ProofCosts undecided = {1, 1};
    TranspositionTable *table = search->table;
    const MisereEntry *entry = misere_table_find(&search->results, sum->summary.hash);
    if (table->halt == HALT_NONE && entry->outcome == OUTCOME_UNKNOWN) {
        sum_replace_lands(&search->cache, sum, entry->effort == 0);
        entry = misere_table_find(&search->results, sum->summary.hash);
    }
    if (table->halt != HALT_NONE) {
        return undecided;
    }
    if (entry->outcome != OUTCOME_UNKNOWN) {
        return entry->outcome == OUTCOME_WIN ? PROVED_WIN : PROVED_LOSS;
    }
    uint64_t start_node_count = table->nodes;
    guint first = search->children->len;
    bool is_won = list_children(search, sum);
    bool is_listed = is_won || table->halt == HALT_NONE;
    ProofCosts costs = is_won      ? PROVED_WIN
                       : is_listed ? search_children(search, sum, first, limits)
                                   : undecided;
    g_array_set_size(search->children, first);
    if (is_listed) {
        Outcome outcome = get_proved_outcome(costs);
        /* A loss decides every parent at once, so it is retained longer. */
        guint effort =
            g_bit_storage(table->nodes - start_node_count) + 3 * (outcome == OUTCOME_LOSS);
        misere_table_store(
            &search->results,
            (MisereEntry){sum->summary.hash, proof_costs_pack(costs), outcome, (uint8_t)effort});
        search->has_progressed |= table->halt == HALT_NONE;
    }
    return costs;
}

Outcome misere_find_outcome(MisereSearch *search, const uint8_t *position)
{
    if (search->cache.trees.is_full) {
        clear_tables(search);
        init_tables(search);
    }
    int lives = 0;
    const uint8_t *next = position;
    for (PackedLand land; read_packed_land(&next, &land);) {
        lives += land.lives;
    }
    /* For each position of a path, which has fewer moves than there are lives. */
    g_autofree Component **components = g_new(Component *, (lives + 1) * (lives / 2 + 2));
    for (search->has_progressed = true;; search->has_progressed = false) {
        ComponentSum sum = {.components = components};
        sum_add_packed_position(&search->cache, &sum, position);
        ProofCosts costs = search_sum(search, &sum, (ProofCosts){INFINITY, INFINITY});
        if (search->table->halt != HALT_TABLE_FULL) {
            return get_proved_outcome(costs);
        }
        component_cache_evict(&search->cache);
        search->table->halt = search->has_progressed ? HALT_NONE : HALT_LIMIT_REACHED;
    }
}
