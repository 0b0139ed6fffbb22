#include "figure/tree_graph.h"

#include "game/facts.h"
#include "puzzle/position_features.h"
#include "scene/scene.h"
#include "solve/lands.h"

/* Generating a child costs its number of spots. Counting an oversized graph stops after this much
 * work, and so does minimizing a strategy; each takes a fraction of a second. */
constexpr int64_t MAX_WORK = 400'000;
constexpr int VISITS_PER_WORK = 50;

typedef struct {
    char *key;
    Position *position; /* one of the equivalent ones */
    GArray *children;   /* of int; nullptr until the node is expanded */
    Outcome outcome;    /* OUTCOME_UNKNOWN until it is needed */
    int size_estimate;
    int selected_child; /* of a winning node in a strategy; or NONE */
    int visit;          /* the last traversal that reached the node */
    int depth;          /* in that traversal */
    bool is_accepted;   /* it is in the smallest strategy so far */
} ExploredNode;

typedef struct {
    const TreeQuery *query;
    Solver *solver;
    GPtrArray *nodes;    /* of ExploredNode; the root is first */
    GHashTable *indices; /* from key to index + 1 */
    GArray *reached;     /* of int: the nodes of the last traversal, in its order */
    int visit;
    int64_t work, visit_count;
} TreeExplorer;

typedef enum : uint8_t { TRAVERSAL_DONE, TRAVERSAL_TOO_LARGE, TRAVERSAL_UNPROVED } TraversalResult;

static ExploredNode *get_node(const TreeExplorer *explorer, int index)
{
    return explorer->nodes->pdata[index];
}

static void free_node(void *data)
{
    ExploredNode *node = data;
    g_free(node->key);
    position_free(node->position);
    g_clear_pointer(&node->children, g_array_unref);
    g_free(node);
}

/* Positions with one key must have children with the same keys. position_compute_key ignores the
 * order of a region with three lives, on which it depends whether a move there leaves the land
 * AB|AB or the equivalent 22. The two sort next to each other. */
char *tree_compute_node_key(const Position *position)
{
    g_autofree char *key = position_compute_key(position);
    g_auto(GStrv) lands = g_strsplit(key, "+", -1);
    for (char **land = lands; *land; land++) {
        if (g_str_equal(*land, "AB|AB")) {
            g_strlcpy(*land, "22", sizeof "22");
        }
    }
    return g_strjoinv("+", lands);
}

/* Takes ownership of `position`. */
static int intern_node(TreeExplorer *explorer, Position *position)
{
    char *key = tree_compute_node_key(position);
    int index = GPOINTER_TO_INT(g_hash_table_lookup(explorer->indices, key)) - 1;
    if (index != NONE) {
        g_free(key);
        position_free(position);
        return index;
    }
    ExploredNode *node = g_new(ExploredNode, 1);
    *node = (ExploredNode){key, position, .selected_child = NONE};
    if (explorer->query->is_strategy) {
        node->size_estimate =
            position_count_playable_lives(position) + 2 * position_get_max_region_lives(position);
    }
    g_ptr_array_add(explorer->nodes, node);
    g_hash_table_insert(explorer->indices, key, GINT_TO_POINTER(explorer->nodes->len));
    return (int)explorer->nodes->len - 1;
}

/* False if the moves are too many to list. */
static bool expand_node(TreeExplorer *explorer, ExploredNode *node)
{
    if (node->children) {
        return true;
    }
    g_autoptr(GArray) moves = solver_list_distinct_moves(node->position);
    if (!moves) {
        return false;
    }
    node->children = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) children = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < moves->len; i++) {
        int child = intern_node(
            explorer, position_copy_with_move(node->position, &g_array_index(moves, Move, i)));
        if (g_hash_table_add(children, get_node(explorer, child))) {
            g_array_append_val(node->children, child);
        }
    }
    explorer->work += (int64_t)moves->len * position_get_spot_count(node->position);
    return true;
}

static Outcome find_outcome(const TreeExplorer *explorer, ExploredNode *node)
{
    if (node->outcome == OUTCOME_UNKNOWN) {
        node->outcome =
            solver_find_outcome(explorer->solver, node->position, explorer->query->misere);
    }
    return node->outcome;
}

/* A child that the strategy already has adds no node. */
static int get_child_cost(const TreeExplorer *explorer, int index)
{
    const ExploredNode *child = get_node(explorer, index);
    return child->visit == explorer->visit || child->is_accepted ? NONE : child->size_estimate;
}

static int compare_child_costs(const void *first, const void *second, void *explorer)
{
    return get_child_cost(explorer, *(const int *)first) -
           get_child_cost(explorer, *(const int *)second);
}

/* False if no child is proved to be a loss. */
static bool select_winning_child(TreeExplorer *explorer, ExploredNode *node)
{
    g_autoptr(GArray) children = g_array_copy(node->children);
    g_array_sort_with_data(children, compare_child_costs, explorer);
    for (guint i = 0; i < children->len && node->selected_child == NONE; i++) {
        int child = g_array_index(children, int, i);
        if (find_outcome(explorer, get_node(explorer, child)) == OUTCOME_LOSS) {
            node->selected_child = child;
        }
    }
    return node->selected_child != NONE;
}

/* The children that the graph shows of a node that the last traversal reached. */
static const int *get_shown_children(const TreeExplorer *explorer, const ExploredNode *node,
                                     int *count)
{
    if (node->depth == explorer->query->max_depth) {
        *count = 0;
        return nullptr;
    }
    *count = node->selected_child != NONE ? 1 : (int)node->children->len;
    return node->selected_child != NONE ? &node->selected_child : (const int *)node->children->data;
}

static TraversalResult prepare_children(TreeExplorer *explorer, ExploredNode *node)
{
    if (node->depth == explorer->query->max_depth) {
        return TRAVERSAL_DONE;
    }
    if (!expand_node(explorer, node)) {
        return TRAVERSAL_TOO_LARGE;
    }
    bool needs_selection = explorer->query->is_strategy && node->outcome == OUTCOME_WIN &&
                           node->children->len > 0 && node->selected_child == NONE;
    return needs_selection && !select_winning_child(explorer, node) ? TRAVERSAL_UNPROVED
                                                                    : TRAVERSAL_DONE;
}

static void reach_node(TreeExplorer *explorer, int index, int depth)
{
    ExploredNode *node = get_node(explorer, index);
    if (node->visit != explorer->visit) {
        node->visit = explorer->visit;
        node->depth = depth;
        g_array_append_val(explorer->reached, index);
    }
}

static bool has_work_left(const TreeExplorer *explorer)
{
    return explorer->work + explorer->visit_count / VISITS_PER_WORK < MAX_WORK;
}

/* Searches breadth first. It stops once it has reached more than `hard_limit` nodes, or more than
 * `soft_limit` with no work left. */
static TraversalResult traverse_graph(TreeExplorer *explorer, guint soft_limit, guint hard_limit)
{
    explorer->visit++;
    g_array_set_size(explorer->reached, 0);
    reach_node(explorer, 0, 0);
    for (guint next = 0; next < explorer->reached->len; next++) {
        if (explorer->reached->len > (has_work_left(explorer) ? hard_limit : soft_limit)) {
            return TRAVERSAL_TOO_LARGE;
        }
        ExploredNode *node = get_node(explorer, g_array_index(explorer->reached, int, next));
        TraversalResult result = prepare_children(explorer, node);
        if (result != TRAVERSAL_DONE) {
            return result;
        }
        int count;
        const int *children = get_shown_children(explorer, node, &count);
        for (int i = 0; i < count; i++) {
            if (node->outcome == OUTCOME_LOSS) {
                get_node(explorer, children[i])->outcome = OUTCOME_WIN;
            }
            reach_node(explorer, children[i], node->depth + 1);
        }
        explorer->visit_count += count;
    }
    return TRAVERSAL_DONE;
}

/* Makes the last traversal the smallest strategy so far, and returns its nodes. */
static GArray *accept_strategy(TreeExplorer *explorer)
{
    for (guint i = 0; i < explorer->nodes->len; i++) {
        ExploredNode *node = get_node(explorer, (int)i);
        node->is_accepted = node->visit == explorer->visit;
        node->selected_child = node->is_accepted ? node->selected_child : NONE;
    }
    return g_array_copy(explorer->reached);
}

/* Selects another winning child of `node` if that gives fewer than `size` nodes. */
static bool improve_selection(TreeExplorer *explorer, ExploredNode *node, guint size)
{
    int original = node->selected_child;
    for (guint i = 0; i < node->children->len && has_work_left(explorer); i++) {
        node->selected_child = g_array_index(node->children, int, i);
        if (node->selected_child != original &&
            find_outcome(explorer, get_node(explorer, node->selected_child)) == OUTCOME_LOSS &&
            traverse_graph(explorer, 0, size - 1) == TRAVERSAL_DONE) {
            return true;
        }
    }
    node->selected_child = original;
    return false;
}

/* Local search from the greedy strategy of the last traversal, one winning move at a time. */
static void minimize_strategy(TreeExplorer *explorer)
{
    g_autoptr(GArray) accepted = accept_strategy(explorer);
    for (guint next = 0, unimproved_count = 0; unimproved_count < accepted->len; next++) {
        ExploredNode *node = get_node(explorer, g_array_index(accepted, int, next % accepted->len));
        unimproved_count++;
        if (node->selected_child != NONE && improve_selection(explorer, node, accepted->len)) {
            g_array_unref(accepted);
            accepted = accept_strategy(explorer);
            unimproved_count = 0;
        }
    }
    traverse_graph(explorer, G_MAXUINT, G_MAXUINT);
}

static bool explore_graph(TreeExplorer *explorer, GError **error)
{
    bool is_strategy = explorer->query->is_strategy;
    TraversalResult result =
        is_strategy && find_outcome(explorer, get_node(explorer, 0)) == OUTCOME_UNKNOWN
            ? TRAVERSAL_UNPROVED
            : traverse_graph(explorer, MAX_TREE_NODES, G_MAXUINT);
    if (result == TRAVERSAL_DONE && is_strategy) {
        minimize_strategy(explorer);
    }
    guint count = explorer->reached->len;
    if (result == TRAVERSAL_UNPROVED && count <= MAX_TREE_NODES) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "no winning strategy was proved within the search limit; raise --nodes or "
                    "--timeout, or lower --depth");
        return false;
    }
    if (result != TRAVERSAL_DONE || count > MAX_TREE_NODES) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "the %s has %s%u nodes, and at most %d can be drawn; use %s",
                    is_strategy ? "strategy" : "tree", result == TRAVERSAL_DONE ? "" : "at least ",
                    MAX(count, MAX_TREE_NODES + 1), MAX_TREE_NODES,
                    explorer->query->max_depth != NONE ? "a lower --depth"
                    : is_strategy                      ? "--depth"
                                                       : "--depth or --strategy");
        return false;
    }
    return true;
}

static TreeGraph *create_graph(TreeExplorer *explorer)
{
    int count = (int)explorer->reached->len;
    g_autofree int *graph_indices = g_new(int, explorer->nodes->len);
    for (int i = 0; i < count; i++) {
        graph_indices[g_array_index(explorer->reached, int, i)] = i;
    }
    TreeNode *nodes = g_new(TreeNode, explorer->reached->len);
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(TreeEdge));
    for (int i = 0; i < count; i++) {
        ExploredNode *node = get_node(explorer, g_array_index(explorer->reached, int, i));
        int child_count;
        const int *children = get_shown_children(explorer, node, &child_count);
        for (int k = 0; k < child_count; k++) {
            g_array_append_val(edges, ((TreeEdge){i, graph_indices[children[k]]}));
        }
        nodes[i] = (TreeNode){position_copy(node->position), g_strdup(node->key),
                              find_outcome(explorer, node), UNKNOWN_NIMBER,
                              child_count == 0 && !position_is_over(node->position)};
    }
    /* Outcomes are cheaper, so they are computed first, while the budget lasts. */
    for (int i = 0; i < count && explorer->query->has_nimbers; i++) {
        const ExploredNode *node = get_node(explorer, g_array_index(explorer->reached, int, i));
        nodes[i].nimber = solver_find_nimber(explorer->solver, node->position);
    }
    TreeGraph *graph = g_new(TreeGraph, 1);
    *graph = (TreeGraph){nodes, count, .edge_count = (int)edges->len};
    graph->edges = (TreeEdge *)g_array_free(edges, FALSE);
    return graph;
}

static bool validate_root(const Position *root, GError **error)
{
    int spot_count = position_get_spot_count(root);
    int lives = position_count_playable_lives(root);
    if (spot_count > MAX_TREE_SPOTS || lives > MAX_TREE_LIVES) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "the position has %d spots and %d lives in play, and the root of a tree may "
                    "have at most %d and %d",
                    spot_count, lives, MAX_TREE_SPOTS, MAX_TREE_LIVES);
        return false;
    }
    return true;
}

TreeGraph *tree_graph_new(const Position *root, const TreeQuery *query, Solver *solver,
                          GError **error)
{
    if (!validate_root(root, error)) {
        return nullptr;
    }
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(free_node);
    g_autoptr(GHashTable) indices = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(int));
    TreeExplorer explorer = {query, solver, nodes, indices, .reached = reached};
    intern_node(&explorer, position_copy(root));
    return explore_graph(&explorer, error) ? create_graph(&explorer) : nullptr;
}

void tree_graph_free(TreeGraph *graph)
{
    if (graph) {
        for (int i = 0; i < graph->node_count; i++) {
            position_free(graph->nodes[i].position);
            g_free(graph->nodes[i].key);
        }
        g_free(graph->nodes);
        g_free(graph->edges);
        g_free(graph);
    }
}
