/* Layered drawing of a TreeGraph (Sugiyama's method): layers by longest path, an order with few
 * crossings in each, and horizontal coordinates. */
#ifndef SPROUTS_FIGURE_TREE_LAYERS_H
#define SPROUTS_FIGURE_TREE_LAYERS_H

#include "figure/tree_graph.h"

/* A node of the graph, or a dummy vertex where edges pass through a layer. All edges to one node
 * share their dummy vertices. */
typedef struct {
    int layer;
    int order;      /* within the layer, from the left */
    GArray *above;  /* of int: its neighbors in the previous layer */
    GArray *below;  /* a dummy vertex has exactly one */
    int last_dummy; /* of a node: the dummy vertex just above it, or NONE; also of a dummy vertex */
} LayerVertex;

typedef struct {
    LayerVertex *vertices; /* the graph's nodes with their indices, then the dummy vertices */
    int vertex_count, node_count;
    GPtrArray *layers; /* of GArray of int: the vertices, from the left */
} LayeredGraph;

/* The caller frees the result. */
[[nodiscard]] LayeredGraph *layered_graph_new(const TreeGraph *graph);
void layered_graph_free(LayeredGraph *layered);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LayeredGraph, layered_graph_free)

int layered_graph_count_crossings(const LayeredGraph *layered);

/* By vertex: the x of its centre, such that vertices of `widths` do not overlap and the leftmost
 * starts at 0. The caller frees the result. */
[[nodiscard]] double *layered_graph_compute_centres(const LayeredGraph *layered,
                                                    const double *widths);

#endif
