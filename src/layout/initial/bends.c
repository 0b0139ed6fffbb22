/* Tamassia's method. Each boundary turns by four right angles in total, and a bend transfers one
 * between two regions, so a minimum-cost flow minimizes the bends. */
#include "layout/initial/bends.h"

typedef struct {
    const Graph *graph;
    int *bend_turns;
    int *edge_costs; /* by edge */
    int *demands;    /* by region: the left turns that it lacks */
    int *first_half; /* by region: the head of its list of half-edges that are not bridges */
    int *next_half;
    int *cost, *potentials, *predecessors, *queue;
    bool *queued;
} FlowNetwork;

static void choose_corner_turns(const Graph *graph, int *corner_turns, Random *random)
{
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        corner_turns[half ^ 1] = 2 - graph->half_edges[half].angle / 90;
    }
    for (int node = 0; node < graph->spot_count; node++) {
        int half = graph->nodes[node].leaving;
        if (half != NONE && graph->half_edges[half].angle == 120) {
            for (int steps = random_next_below(random, 3); steps > 0; steps--) {
                half = graph->half_edges[half].clockwise;
            }
            corner_turns[half ^ 1] = 0;
        }
    }
}

/* A label-correcting search for the cheapest unit of flow to `target`. Returns its source. Costs
 * are reduced by the potentials, and so not negative: the search ends at the distance of that
 * source. */
static Region find_cheapest_source(FlowNetwork *flow, Region target)
{
    int count = flow->graph->region_count;
    for (Region region = 0; region < count; region++) {
        flow->cost[region] = G_MAXINT;
    }
    flow->cost[target] = 0;
    flow->queue[0] = target;
    Region source = NONE;
    int limit = G_MAXINT;
    for (int front = 0, queue_length = 1; queue_length > 0;
         front = (front + 1) % count, queue_length--) {
        Region region = flow->queue[front];
        flow->queued[region] = false;
        for (int half = flow->first_half[region]; half != NONE; half = flow->next_half[half]) {
            Region neighbour = flow->graph->half_edges[half ^ 1].left;
            int cost = flow->cost[region] + flow->potentials[region] - flow->potentials[neighbour] +
                       (2 * flow->bend_turns[half] + 1) * flow->edge_costs[half / 2];
            if (cost >= MIN(limit, flow->cost[neighbour])) {
                continue;
            }
            flow->cost[neighbour] = cost;
            flow->predecessors[neighbour] = half;
            if (flow->demands[neighbour] < 0) {
                source = neighbour;
                limit = cost;
            } else if (!flow->queued[neighbour]) {
                flow->queued[neighbour] = true;
                flow->queue[(front + queue_length++) % count] = neighbour;
            }
        }
    }
    for (Region region = 0; region < count; region++) {
        flow->potentials[region] += MIN(flow->cost[region], limit) - limit;
    }
    return source;
}

static void augment_flow(FlowNetwork *flow, Region target)
{
    Region source = find_cheapest_source(flow, target);
    g_assert(source >= 0);
    flow->demands[source]++;
    flow->demands[target]--;
    while (source != target) {
        int half = flow->predecessors[source];
        flow->bend_turns[half]++;
        flow->bend_turns[half ^ 1]--;
        source = flow->graph->half_edges[half].left;
    }
}

OrthogonalShape shape_minimize_bends(const Graph *graph, Random *random)
{
    int half_edges = 2 * graph->edge_count;
    int regions = graph->region_count;
    OrthogonalShape shape = {g_new0(int, half_edges + 1), g_new0(int, half_edges + 1)};
    choose_corner_turns(graph, shape.corner_turns, random);

    g_autofree int *by_half = g_new0(int, 2 * half_edges + 1);
    g_autofree int *by_region = g_new0(int, 6 * regions);
    g_autofree bool *queued = g_new0(bool, regions);
    FlowNetwork flow = {.graph = graph,
                        .bend_turns = shape.bend_turns,
                        .edge_costs = by_half,
                        .next_half = by_half + half_edges,
                        .demands = by_region,
                        .first_half = by_region + regions,
                        .cost = by_region + 2 * regions,
                        .predecessors = by_region + 3 * regions,
                        .queue = by_region + 4 * regions,
                        .potentials = by_region + 5 * regions,
                        .queued = queued};
    for (Region region = 0; region < regions; region++) {
        flow.demands[region] = region == graph->outside ? 0 : 4;
        flow.first_half[region] = NONE;
    }
    for (int component = 0; component < graph->component_count; component++) {
        if (graph->nodes[graph->components[component].node].degree > 0) {
            flow.demands[graph->components[component].surround] -= 4;
        }
    }
    for (int half = 0; half < half_edges; half++) {
        Region region = graph->half_edges[half].left;
        flow.demands[region] -= shape.corner_turns[half];
        flow.edge_costs[half / 2] = 16 + random_next_below(random, 16);
        if (!graph_is_bridge(graph, half / 2)) {
            flow.next_half[half] = flow.first_half[region];
            flow.first_half[region] = half;
        }
    }
    for (Region region = 0; region < regions; region++) {
        while (flow.demands[region] > 0) {
            augment_flow(&flow, region);
        }
    }
    return shape;
}

void shape_clear(OrthogonalShape *shape)
{
    g_free(shape->bend_turns);
    g_free(shape->corner_turns);
}
