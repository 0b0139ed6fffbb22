/* A position as an embedded graph: nodes, half-edges, their rotation system, their target angles,
 * and the nesting of components. */
#ifndef SPROUTS_DRAWING_GRAPH_H
#define SPROUTS_DRAWING_GRAPH_H

#include "drawing/drawing.h"

/* Edge e is traversed forwards by half-edge 2e and backwards by 2e + 1. Edges below
 * `line_edge_count` are those of the Position, extended by the arms that they use. The free arms
 * follow, directed outwards. */
typedef struct {
    int tail;      /* the node that it leaves */
    int clockwise; /* the next half-edge that leaves that node */
    int angle;     /* the target angle to that half-edge, in degrees */
    int through;   /* the half-edge with which it forms a smooth curve, or NONE */
    Region left;
    int outline; /* the outer cycle of a 2-edge-connected component that it follows anticlockwise,
                    or NONE */
} HalfEdge;

/* Spot n is node n - 1. The tips of free arms follow. */
typedef struct {
    int leaving; /* one of its half-edges, or NONE */
    int degree;
    int component;
} GraphNode;

/* A connected component. */
typedef struct {
    int node;        /* its lowest node */
    Region surround; /* the region that it lies in */
} GraphComponent;

typedef struct {
    bool brussels;
    int spot_count, node_count, component_count, region_count, outline_count;
    int start_edge_count, line_edge_count, edge_count;
    int move_count; /* the pairs of edges from start_edge_count to line_edge_count */
    Region outside;
    int depth; /* the maximum of position_compute_region_depths */
    HalfEdge *half_edges;
    GraphNode *nodes;
    GraphComponent *components;
    int *arms; /* the half-edge that leaves by each arm, four per cross; nullptr in Sprouts */
} Graph;

/* The caller frees the result. */
Graph *graph_new(const Position *position, Region outside);
void graph_free(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, graph_free)

/* Makes old edges smooth at exactly the nodes where they are in `drawing`, and adds none of them to
 * an outline. `earlier` is the graph before the last move, and `drawing` contains its edges. */
void graph_preserve_shapes(Graph *graph, const Graph *earlier, const Drawing *drawing);

static inline int graph_get_start_spot_count(const Graph *graph)
{
    return graph->spot_count - graph->move_count;
}

static inline int graph_get_head(const Graph *graph, int half)
{
    return graph->half_edges[half ^ 1].tail;
}

/* The next half-edge of the boundary, with the region on the left. */
static inline int graph_get_next(const Graph *graph, int half)
{
    return graph->half_edges[half ^ 1].clockwise;
}

static inline bool graph_is_bridge(const Graph *graph, int edge)
{
    return graph->half_edges[2 * edge].left == graph->half_edges[2 * edge + 1].left;
}

static inline bool graph_is_free_arm(const Graph *graph, int edge)
{
    return edge >= graph->line_edge_count;
}

/* The other edge of the move that made `edge`; `edge` itself if no move made it. */
static inline int graph_get_partner_edge(const Graph *graph, int edge)
{
    bool in_move = edge >= graph->start_edge_count && edge < graph->line_edge_count;
    return in_move ? graph->start_edge_count + ((edge - graph->start_edge_count) ^ 1) : edge;
}

#endif
