#include "drawing/graph.h"

#include "base/disjoint_sets.h"
#include "game/facts.h"

/* The analyzer cannot know that the indices stored in a Position are in range. */
/* NOLINTBEGIN(clang-analyzer-*) */

/* Returns the half-edge of each dart. A used arm belongs to the edge of its move. */
static int *index_half_edges(Graph *graph, const Position *position)
{
    int *dart_half_edges = g_new(int, position->dart_count);
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        dart_half_edges[dart] = NONE;
    }
    graph->edge_count = graph->line_edge_count;
    for (int edge = 0; edge < graph->edge_count; edge++) {
        Dart dart = position_get_edge_dart(position, edge);
        dart_half_edges[dart] = 2 * edge;
        dart_half_edges[dart_get_twin(dart)] = 2 * edge + 1;
    }
    for (Dart dart = 0; position->brussels && dart < position->dart_count; dart++) {
        if (dart_half_edges[dart] != NONE ||
            vertex_get_arm(position->darts[dart].tail) != ARM_NONE) {
            continue;
        }
        Dart next = position->darts[dart].next;
        dart_half_edges[dart] =
            next == dart_get_twin(dart) ? 2 * graph->edge_count++ : dart_half_edges[next];
        dart_half_edges[dart_get_twin(dart)] = dart_half_edges[dart] ^ 1;
    }
    return dart_half_edges;
}

/* Arms a and c of a new cross have no vertex: they belong to the two edges of its move. */
static void record_arm(Graph *graph, int node, Vertex head, int half)
{
    int move_index = node - (graph->spot_count - graph->move_count);
    Arm along_line = half % 2 ? ARM_A : ARM_C;
    Arm arm = half / 4 == move_index ? along_line : vertex_get_arm(head);
    graph->arms[4 * node + (int)arm - ARM_A] = half;
}

static void link_half_edges(Graph *graph, const Position *position, const int *dart_half_edges)
{
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        const DartLinks *twin = &position->darts[dart_get_twin(dart)];
        int half = dart_half_edges[dart];
        bool from_tip = half != NONE && vertex_get_arm(links->tail) != ARM_NONE;
        if (half == NONE || (from_tip && twin->next != dart)) {
            continue;
        }
        int node = from_tip ? graph->node_count++ : vertex_get_spot(links->tail) - 1;
        graph->half_edges[half] = (HalfEdge){.tail = node,
                                             .clockwise = dart_half_edges[twin->next],
                                             .through = NONE,
                                             .left = links->region,
                                             .outline = NONE};
        graph->nodes[node].leaving = half;
        graph->nodes[node].degree++;
        if (graph->brussels && !from_tip) {
            record_arm(graph, node, twin->tail, half);
        }
    }
}

static void join_smoothly(HalfEdge *half_edges, int first_half, int second_half)
{
    half_edges[first_half].through = second_half;
    half_edges[second_half].through = first_half;
}

/* 0 for a bridge, 1 for an edge on a cycle, and 2 for an edge on an outline. */
static int get_cycle_rank(const Graph *graph, int half)
{
    bool is_outline =
        graph->half_edges[half].outline != NONE || graph->half_edges[half ^ 1].outline != NONE;
    return !graph_is_bridge(graph, half / 2) + is_outline;
}

/* Where three moves end at a spot and two of them lie on a cycle, the cycle is smooth there. */
static void smooth_cycles(Graph *graph)
{
    for (int branch = 0; branch < 2 * graph->line_edge_count; branch++) {
        int first_half = graph->half_edges[branch].clockwise;
        int second_half = graph->half_edges[first_half].clockwise;
        if (graph->nodes[graph->half_edges[branch].tail].degree == 3 &&
            graph->half_edges[first_half].through == NONE &&
            graph->half_edges[second_half].through == NONE &&
            get_cycle_rank(graph, branch) <
                MIN(get_cycle_rank(graph, first_half), get_cycle_rank(graph, second_half))) {
            join_smoothly(graph->half_edges, first_half, second_half);
        }
    }
}

/* A move is smooth at its new spot, and a loop also at its old one. */
static void smooth_move(HalfEdge *half_edges, int first)
{
    join_smoothly(half_edges, first + 1, first + 2);
    if (half_edges[first].tail == half_edges[first + 3].tail) {
        join_smoothly(half_edges, first, first + 3);
    }
}

/* A third edge is perpendicular to a smooth pair. Other nodes have equal angles. */
static void set_angles(Graph *graph)
{
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        HalfEdge *half_edge = &graph->half_edges[half];
        half_edge->angle = 360 / MAX(graph->nodes[half_edge->tail].degree, 1);
        if (half_edge->through != NONE || graph->half_edges[half_edge->clockwise].through != NONE) {
            half_edge->angle = half_edge->through == half_edge->clockwise ? 180 : 90;
        }
    }
}

static void choose_angles(Graph *graph)
{
    for (int first = 2 * graph->start_edge_count;
         first < 2 * graph->line_edge_count && !graph->brussels; first += 4) {
        smooth_move(graph->half_edges, first);
    }
    smooth_cycles(graph);
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        HalfEdge *half_edge = &graph->half_edges[half];
        half_edge->through =
            graph->nodes[half_edge->tail].degree == 2 ? half_edge->clockwise : half_edge->through;
    }
    set_angles(graph);
}

/* The direction in which `half` leaves its tail. */
static Point get_drawn_direction(const Drawing *drawing, int half)
{
    Curve curve = drawing->edges[half / 2];
    const Point *end = half % 2 ? &curve.points[3 * curve.cubic_count] : curve.points;
    return point_normalize(point_subtract(end[half % 2 ? -1 : 1], end[0]));
}

void graph_preserve_shapes(Graph *graph, const Graph *earlier, const Drawing *drawing)
{
    constexpr double max_smooth_cosine = -0.9999;
    int first_new = 2 * earlier->line_edge_count;
    for (int half = 0; half < first_new; half++) {
        if (earlier->half_edges[half].outline == NONE) {
            graph->half_edges[half].outline = NONE;
        }
    }
    if (graph->brussels) {
        return;
    }
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        graph->half_edges[half].through = NONE;
    }
    for (int half = 0; half < first_new; half++) {
        int next = earlier->half_edges[half].clockwise;
        if (graph->half_edges[half].through == NONE && graph->half_edges[next].through == NONE &&
            point_dot(get_drawn_direction(drawing, half), get_drawn_direction(drawing, next)) <
                max_smooth_cosine) {
            join_smoothly(graph->half_edges, half, next);
        }
    }
    smooth_move(graph->half_edges, first_new);
    set_angles(graph);
}

/* Returns the connected component of each node, optionally without bridges. `surrounds` receives,
 * by component, its adjacent region of minimum depth. The caller frees both arrays. */
static int *group_nodes(const Graph *graph, const int *depths, bool include_bridges,
                        Region **surrounds)
{
    int *groups = disjoint_sets_new(graph->node_count);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        if (include_bridges || !graph_is_bridge(graph, edge)) {
            disjoint_sets_union(groups, graph->half_edges[2 * edge].tail,
                                graph_get_head(graph, 2 * edge));
        }
    }
    *surrounds = g_new(Region, graph->node_count);
    for (int node = 0; node < graph->node_count; node++) {
        (*surrounds)[node] = NONE;
        groups[node] = disjoint_sets_find(groups, node);
    }
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        Region *best = &(*surrounds)[groups[graph->half_edges[half].tail]];
        if (*best == NONE || depths[graph->half_edges[half].left] < depths[*best]) {
            *best = graph->half_edges[half].left;
        }
    }
    return groups;
}

static void find_components(Graph *graph, const Position *position, const int *depths)
{
    g_autofree Region *surrounds = nullptr;
    g_autofree int *groups = group_nodes(graph, depths, true, &surrounds);
    for (int node = 0; node < graph->node_count; node++) {
        if (groups[node] != node) {
            graph->nodes[node].component = graph->nodes[groups[node]].component;
            continue;
        }
        if (surrounds[node] == NONE) {
            surrounds[node] =
                position->darts[position->leaving[vertex_from_spot(node + 1, ARM_NONE)]].region;
        }
        graph->nodes[node].component = graph->component_count;
        graph->components[graph->component_count++] = (GraphComponent){node, surrounds[node]};
    }
}

static void find_outlines(Graph *graph, const int *depths)
{
    g_autofree Region *surrounds = nullptr;
    g_autofree int *groups = group_nodes(graph, depths, false, &surrounds);
    g_autofree int *outline_numbers = g_new0(int, graph->node_count);
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        int group = groups[graph->half_edges[half].tail];
        if (!graph_is_bridge(graph, half / 2) &&
            graph->half_edges[half ^ 1].left == surrounds[group]) {
            outline_numbers[group] =
                outline_numbers[group] ? outline_numbers[group] : ++graph->outline_count;
            graph->half_edges[half].outline = outline_numbers[group] - 1;
        }
    }
}
/* NOLINTEND(clang-analyzer-*)
 */

Graph *graph_new(const Position *position, Region outside)
{
    Graph *graph = g_new(Graph, 1);
    *graph = (Graph){.brussels = position->brussels,
                     .spot_count = position_get_spot_count(position),
                     .move_count = position->move_count,
                     .start_edge_count = position->start_edge_count,
                     .line_edge_count = position_get_edge_count(position),
                     .node_count = position_get_spot_count(position),
                     .region_count = position->region_count,
                     .outside = outside};
    g_autofree int *dart_half_edges = index_half_edges(graph, position);
    int max_node_count = graph->spot_count + graph->edge_count - graph->line_edge_count;
    graph->half_edges = g_new0(HalfEdge, 2 * graph->edge_count + 1);
    graph->nodes = g_new0(GraphNode, max_node_count);
    graph->components = g_new(GraphComponent, position->start_spots);
    graph->arms = graph->brussels ? g_new(int, 4 * graph->spot_count) : nullptr;
    for (int node = 0; node < max_node_count; node++) {
        graph->nodes[node].leaving = NONE;
    }
    link_half_edges(graph, position, dart_half_edges);
    g_autofree int *depths = position_compute_region_depths(position, outside);
    for (Region region = 0; region < graph->region_count; region++) {
        graph->depth = MAX(graph->depth, depths[region]);
    }
    find_components(graph, position, depths);
    find_outlines(graph, depths);
    choose_angles(graph);
    return graph;
}

void graph_free(Graph *graph)
{
    if (graph) {
        g_free(graph->half_edges);
        g_free(graph->nodes);
        g_free(graph->components);
        g_free(graph->arms);
        g_free(graph);
    }
}
