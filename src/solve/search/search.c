#include "solve/search/search.h"

#include <math.h>
#include <string.h>

/* A child is searched until its cost exceeds the next best by this factor (the 1 + epsilon trick),
 * which reduces re-expansion. */
constexpr float THRESHOLD_GROWTH_FACTOR = 1.25F;

/* Large nimbers are rare and expensive to decide. */
constexpr float LARGE_HEAP_WORK = 3;

typedef struct {
    uint32_t count;
    SearchChild children[]; /* those whose nimbers are unknown */
} ChildList;

/* The costs of an undecided child, and the couple to search next in order to decide it. */
typedef struct {
    ProofCosts costs;
    RecordRef node;
    int heap;
    float prerequisite_cost; /* if the couple only helps to find a nimber, the cost of its loss;
                                else 0 */
} Subgoal;

/* The mover wins by one child that loses, and loses only if all of them win. */
typedef struct {
    Subgoal best;
    float second_loss;
    float win_sum;
} ChildSummary;

static ProofCosts get_couple_costs(const SearchNode *node, int heap)
{
    return proof_costs_unpack(node->costs[heap % COSTED_HEAPS]);
}

void node_set_estimate(SearchNode *node, float work)
{
    for (int heap = 0; heap < COSTED_HEAPS; heap++) {
        float win = heap < 2 ? work : LARGE_HEAP_WORK * work;
        node->costs[heap] = proof_costs_pack((ProofCosts){win, LOSS_OVER_WIN * win});
    }
}

void search_init(Search *search, TranspositionTable *table, ListChildren list_children)
{
    *search = (Search){.table = table,
                       .list_children = list_children,
                       .children = g_array_new(FALSE, FALSE, sizeof(SearchChild))};
}

void search_clear(Search *search)
{
    g_array_unref(search->children);
}

static bool is_excluded(const SearchNode *node, int heap)
{
    return (node->excluded >> heap & 1) != 0;
}

static bool is_decided(const SearchNode *node, int heap)
{
    return node->nimber != NO_NIMBER || is_excluded(node, heap);
}

/* Folds known nimbers into `child->heap`. With no node left, that is the child's nimber. */
static void fold_known_nimbers(const TranspositionTable *table, SearchChild *child)
{
    if (child->rest != 0 && table_get_node(table, child->rest)->nimber != NO_NIMBER) {
        child->heap ^= table_get_node(table, child->rest)->nimber;
        child->rest = 0;
    }
    if (child->node != 0 && table_get_node(table, child->node)->nimber != NO_NIMBER) {
        *child =
            (SearchChild){child->rest, 0, child->heap ^ table_get_node(table, child->node)->nimber};
    }
}

bool search_add_child(Search *search, SearchChild child)
{
    GArray *children = search->children;
    fold_known_nimbers(search->table, &child);
    if (child.node == child.rest) { /* no node, or two equal nodes that cancel */
        search->parent->excluded |= 1U << child.heap;
    } else {
        uint32_t *recent =
            &search->recent[hash_mix(child.node + 31 * child.rest + child.heap) % RECENT_CHILDREN];
        if (*recent >= children->len ||
            memcmp(&g_array_index(children, SearchChild, *recent), &child, sizeof child) != 0) {
            *recent = children->len;
            g_array_append_val(children, child);
        }
    }
    return table_count_child(search->table, children->len * sizeof child) &&
           !is_excluded(search->parent, search->heap);
}

/* nullptr if the couple turned out to be won, or after a halt. */
static ChildList *list_children(Search *search, RecordRef ref, int heap)
{
    TranspositionTable *table = search->table;
    SearchNode *node = table_get_node(table, ref);
    if (node->children == 0) {
        search->parent = node;
        search->heap = heap;
        g_array_set_size(search->children, 0);
        if (!search->list_children(search, ref)) {
            return nullptr;
        }
        guint count = search->children->len;
        node->children =
            table_allocate_block(table, sizeof(ChildList) + count * sizeof(SearchChild));
        if (node->children == 0) {
            return nullptr;
        }
        ChildList *list = intern_table_get(&table->records, node->children);
        list->count = count;
        for (guint i = 0; i < count; i++) {
            list->children[i] = g_array_index(search->children, SearchChild, i);
        }
    }
    return intern_table_get(&table->records, node->children);
}

/* A nimber is found by trying the heaps from the least, until the mover loses one. */
static Subgoal get_nimber_subgoal(const TranspositionTable *table, RecordRef ref,
                                  ProofCosts remaining)
{
    const SearchNode *node = table_get_node(table, ref);
    int heap = node_get_min_open_heap(node);
    float prerequisite_cost = get_couple_costs(node, heap).loss;
    return (Subgoal){{prerequisite_cost + remaining.win, prerequisite_cost + remaining.loss},
                     ref,
                     heap,
                     prerequisite_cost};
}

/* Large heaps share cost entries with small ones, so the small ones are decided first. */
static Subgoal get_couple_subgoal(const TranspositionTable *table, RecordRef ref, int heap)
{
    const SearchNode *node = table_get_node(table, ref);
    if (heap >= COSTED_HEAPS && node_get_min_open_heap(node) < heap) {
        return get_nimber_subgoal(
            table, ref,
            (ProofCosts){0, 3 * get_couple_costs(node, node_get_min_open_heap(node)).loss});
    }
    return (Subgoal){get_couple_costs(node, heap), ref, heap, 0};
}

static void add_subgoal(ChildSummary *summary, Subgoal subgoal)
{
    summary->win_sum += subgoal.costs.win;
    if (subgoal.costs.loss < summary->best.costs.loss) {
        summary->second_loss = summary->best.costs.loss;
        summary->best = subgoal;
    } else if (subgoal.costs.loss < summary->second_loss) {
        summary->second_loss = subgoal.costs.loss;
    }
}

/* Also removes the children whose nimbers are now known. */
static ChildSummary summarize_children(const TranspositionTable *table, RecordRef ref, int heap,
                                       ChildList *list)
{
    SearchNode *parent = table_get_node(table, ref);
    ChildSummary summary = {.best.costs.loss = INFINITY, .second_loss = INFINITY};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        SearchChild child = list->children[i];
        fold_known_nimbers(table, &child);
        if (child.node == 0) {
            parent->excluded |= 1U << child.heap;
            continue;
        }
        list->children[kept++] = child;
        const SearchNode *node = table_get_node(table, child.node);
        int child_heap = heap ^ (int)child.heap;
        if (child.rest != 0) {
            add_subgoal(&summary,
                        get_nimber_subgoal(table, child.rest,
                                           get_couple_costs(node, node_get_min_open_heap(node))));
        } else if (!is_excluded(node, child_heap)) {
            add_subgoal(&summary, get_couple_subgoal(table, child.node, child_heap));
        }
    }
    list->count = kept;
    for (int less = 0; less < heap; less++) {
        if (!is_excluded(parent, less)) {
            add_subgoal(&summary, get_couple_subgoal(table, ref, less));
        }
    }
    return summary;
}

/* Searches a couple until it is decided, or one of its costs reaches its limit. */
static void search_within_thresholds(Search *search, RecordRef ref, int heap, ProofCosts limits)
{
    TranspositionTable *table = search->table;
    SearchNode *node = table_get_node(table, ref);
    if (heap >= NIMBER_END) {
        table->halt = HALT_LIMIT_REACHED;
        return;
    }
    uint64_t start_node_count = table->nodes;
    ChildList *list = list_children(search, ref, heap);
    while (list != nullptr && table_count_nodes(table, 1) && !is_decided(node, heap)) {
        ChildSummary summary = summarize_children(table, ref, heap, list);
        const Subgoal *best = &summary.best;
        if (is_excluded(node, heap)) {
            break;
        }
        if (best->node == 0) {
            node->nimber = (uint8_t)heap;
            break;
        }
        ProofCosts costs = {MIN(best->costs.loss, MAX_COST), MIN(summary.win_sum, MAX_COST)};
        node->costs[heap % COSTED_HEAPS] = proof_costs_pack(costs);
        if (costs.win >= limits.win || costs.loss >= limits.loss) {
            break;
        }
        ProofCosts slack = {limits.loss - costs.loss,
                            MIN(limits.win, THRESHOLD_GROWTH_FACTOR * summary.second_loss) -
                                costs.win};
        ProofCosts next = {best->costs.win + slack.win, best->costs.loss + slack.loss};
        if (best->prerequisite_cost > 0) {
            next = (ProofCosts){INFINITY, best->prerequisite_cost + MIN(slack.win, slack.loss)};
        }
        search_within_thresholds(
            search, best->node, best->heap,
            (ProofCosts){ROUNDING_MARGIN * next.win, ROUNDING_MARGIN * next.loss});
    }
    table_record_effort(table, node, start_node_count);
}

Outcome search_solve_couple(Search *search, RecordRef ref, int heap)
{
    const SearchNode *node = table_get_node(search->table, ref);
    while (!is_decided(node, heap)) {
        if (search->table->halt != HALT_NONE) {
            return OUTCOME_UNKNOWN;
        }
        search_within_thresholds(search, ref, get_couple_subgoal(search->table, ref, heap).heap,
                                 (ProofCosts){INFINITY, INFINITY});
    }
    return node->nimber == heap ? OUTCOME_LOSS : OUTCOME_WIN;
}

int search_find_nimber(Search *search, RecordRef ref)
{
    const SearchNode *node = table_get_node(search->table, ref);
    while (node->nimber == NO_NIMBER) {
        if (search->table->halt != HALT_NONE) {
            return UNKNOWN_NIMBER;
        }
        search_within_thresholds(search, ref, node_get_min_open_heap(node),
                                 (ProofCosts){INFINITY, INFINITY});
    }
    return node->nimber;
}
