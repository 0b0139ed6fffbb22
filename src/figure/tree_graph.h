/* The game tree of a position, or a winning strategy, as a directed acyclic graph in which
 * equivalent positions are one node. */
#ifndef SPROUTS_FIGURE_TREE_GRAPH_H
#define SPROUTS_FIGURE_TREE_GRAPH_H

#include "solve/solver.h"

constexpr int MAX_TREE_NODES = 500;
constexpr int MAX_TREE_LIVES = 60; /* in play at the root */
constexpr int MAX_TREE_SPOTS = 100;

typedef struct {
    int max_depth; /* NONE for no limit */
    bool misere;
    bool is_strategy; /* a winning node has one child, chosen to keep the graph small */
    bool has_nimbers;
} TreeQuery;

typedef struct {
    Position *position; /* one of the equivalent ones */
    char *key;          /* as tree_compute_node_key gives */
    Outcome outcome;    /* OUTCOME_UNKNOWN if the solver's budget ran out; never so in a strategy */
    int nimber;         /* UNKNOWN_NIMBER then too, or if the query has no nimbers */
    bool is_cut;        /* it is at `max_depth`, and has moves */
} TreeNode;

typedef struct {
    int from, to;
} TreeEdge;

typedef struct {
    TreeNode *nodes; /* in breadth-first order, from the root */
    int node_count;
    TreeEdge *edges; /* in order of `from` */
    int edge_count;
} TreeGraph;

/* Equal for positions that are one node. The caller frees it. */
[[nodiscard]] char *tree_compute_node_key(const Position *position);

/* nullptr and an error if the graph exceeds a limit, or a strategy cannot be proved within the
 * budget of `solver`. The caller frees the result. */
[[nodiscard]] TreeGraph *tree_graph_new(const Position *root, const TreeQuery *query,
                                        Solver *solver, GError **error);
void tree_graph_free(TreeGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeGraph, tree_graph_free)

#endif
