#include "layout/book/spine_tour.h"

#include "layout/book/spine_router.h"

#include <string.h>

/* Spots that are more edges apart than this count as unrelated. */
constexpr int MAX_HOP_COUNT = 8;
constexpr int REINSERTION_PASS_COUNT = 3;
/* In crossings: terms of the cost of inserting a starting spot. The noise breaks ties. */
constexpr double CUBIC_CROSSING_COST = 0.3;
constexpr double COST_NOISE = 0.03;
/* Likewise for a new spot. */
constexpr double HOP_COST = 0.5;
constexpr double CROWDING_COST = 0.15;

typedef struct {
    const Graph *graph;
    SpineMap *map;
    SpineRouter *router;
    Random *random;
    bool is_cyclic;
    int *next, *previous; /* by node on the spine */
    double *crossings;    /* by node: of the section that leaves it */
    uint8_t *hop_counts;  /* by pair of nodes: their distance in the graph */
} SpineTour;

static uint8_t *compute_hop_counts(const Graph *graph)
{
    size_t stride = (size_t)graph->spot_count + 1;
    uint8_t *hop_counts = memset(g_malloc(stride * stride), MAX_HOP_COUNT, stride * stride);
    g_autofree int *queue = g_new(int, stride);
    for (int source = 0; source < graph->spot_count; source++) {
        uint8_t *row = &hop_counts[stride * source];
        row[source] = 0;
        queue[0] = source;
        for (int front = 0, end = 1; front < end; front++) {
            int node = queue[front];
            int half = graph->nodes[node].leaving;
            for (int i = 0; i < graph->nodes[node].degree; i++) {
                int head = graph_get_head(graph, half);
                if (head < graph->spot_count && row[node] + 1 < row[head]) {
                    row[head] = row[node] + 1;
                    queue[end++] = head;
                }
                half = graph->half_edges[half].clockwise;
            }
        }
    }
    return hop_counts;
}

static int get_hop_count(const SpineTour *tour, int from, int to)
{
    return tour->hop_counts[((size_t)tour->map->infinity + 1) * from + to];
}

static void connect_nodes(SpineTour *tour, int from, int to)
{
    tour->crossings[from] = spine_router_connect_nodes(tour->router, from, to);
    tour->next[from] = to;
    tour->previous[to] = from;
}

/* The onward section is routed first: the other then crosses no more edges than it and the replaced
 * section together, which keeps the growth polynomial when the order is prescribed. */
static void insert_node(SpineTour *tour, int node, int predecessor)
{
    spine_map_remove_section(tour->map, predecessor);
    connect_nodes(tour, node, tour->next[predecessor]);
    connect_nodes(tour, predecessor, node);
}

static void remove_node(SpineTour *tour, int node)
{
    spine_map_remove_section(tour->map, tour->previous[node]);
    spine_map_remove_section(tour->map, node);
    connect_nodes(tour, tour->previous[node], tour->next[node]);
}

/* The worst section sets the spacing of the whole pattern, so the cost is convex. Hops keep
 * neighbours together, and so edges short. */
static double compute_section_cost(const SpineTour *tour, int from, int to, double crossings)
{
    if (from == tour->map->infinity || to == tour->map->infinity) {
        if (!tour->is_cyclic) {
            return crossings;
        }
        crossings *= 2;
    }
    return crossings * (1 + crossings * (1 + crossings * CUBIC_CROSSING_COST)) +
           get_hop_count(tour, from, to);
}

static void insert_start_spot(SpineTour *tour, int spot)
{
    const double *distances = spine_router_measure_distances(tour->router, spot);
    int best = tour->map->infinity;
    double min_cost = INFINITY;
    int from = tour->map->infinity;
    do {
        int to = tour->next[from];
        double cost = compute_section_cost(tour, from, spot, distances[from]) +
                      compute_section_cost(tour, spot, to, distances[to]) -
                      compute_section_cost(tour, from, to, tour->crossings[from]) +
                      COST_NOISE * random_next_fraction(tour->random);
        best = cost < min_cost ? from : best;
        min_cost = min_double(min_cost, cost);
        from = to;
    } while (from != tour->map->infinity);
    insert_node(tour, spot, best);
}

static int compare_depths(const void *one, const void *other, void *depths)
{
    const double *values = depths;
    return (int)values[*(const int *)one] - (int)values[*(const int *)other];
}

/* From the outside inwards, which shares the spots of a nest between the way in and the way out. */
static void insert_start_spots(SpineTour *tour)
{
    int count = graph_get_start_spot_count(tour->graph);
    int infinity = tour->map->infinity;
    g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(int));
    for (int spot = 0; spot < count; spot++) {
        g_array_insert_val(sorted, (guint)random_next_below(tour->random, spot + 1), spot);
    }
    g_array_sort_with_data(sorted, compare_depths,
                           (void *)spine_router_measure_distances(tour->router, infinity));
    const int *spots = (const int *)sorted->data;
    connect_nodes(tour, infinity, spots[0]);
    connect_nodes(tour, spots[0], infinity);
    for (int i = 1; i < count; i++) {
        insert_start_spot(tour, spots[i]);
    }
    for (int i = 0; count > 1 && i < REINSERTION_PASS_COUNT * count; i++) {
        remove_node(tour, spots[i % count]);
        insert_start_spot(tour, spots[i % count]);
    }
}

/* Returns false as soon as a section has more than `max_crossings`. */
static bool reorder_start_spots(SpineTour *tour, const int *order, int max_crossings)
{
    int count = graph_get_start_spot_count(tour->graph);
    for (int i = 0; i < count; i++) {
        int predecessor = i > 0 ? order[i - 1] : tour->map->infinity;
        if (tour->next[predecessor] != order[i]) {
            remove_node(tour, order[i]);
            insert_node(tour, order[i], predecessor);
        }
        if (i > 0 && spine_map_count_crossings(tour->map, predecessor) > max_crossings) {
            return false;
        }
    }
    /* The spots that were still to be moved have forced detours. */
    for (int node = 0; node <= count; node++) {
        int from = node < count ? order[node] : tour->map->infinity;
        spine_map_remove_section(tour->map, from);
        connect_nodes(tour, from, tour->next[from]);
    }
    return true;
}

/* The node after which `spot` adds the fewest crossings and the least length. Of the intervals
 * between starting spots, a less crowded one is preferred. */
static int choose_predecessor(SpineTour *tour, int spot)
{
    const double *distances = spine_router_measure_distances(tour->router, spot);
    int start_count = graph_get_start_spot_count(tour->graph);
    int infinity = tour->map->infinity;
    int best = infinity;
    double min_cost = INFINITY;
    int from = infinity;
    do {
        int interval_best = from;
        double interval_cost = INFINITY;
        double load = 0;
        do {
            int to = tour->next[from];
            double cost =
                distances[from] + distances[to] - tour->crossings[from] +
                HOP_COST * (get_hop_count(tour, from, spot) + get_hop_count(tour, spot, to) -
                            get_hop_count(tour, from, to));
            interval_best = cost < interval_cost ? from : interval_best;
            interval_cost = min_double(interval_cost, cost);
            load += 2 + tour->crossings[from];
            from = to;
        } while (from >= start_count && from != infinity);
        interval_cost += CROWDING_COST * load;
        best = interval_cost < min_cost ? interval_best : best;
        min_cost = min_double(min_cost, interval_cost);
    } while (from != infinity);
    return best;
}

SpineMap *spine_tour_create_map(const Graph *graph, SpineOptions options)
{
    g_autoptr(SpineMap) map = spine_map_new(graph);
    g_autoptr(SpineRouter) router = spine_router_new(map);
    g_autofree int *next = g_new0(int, graph->spot_count + 1);
    g_autofree int *previous = g_new0(int, graph->spot_count + 1);
    g_autofree double *crossings = g_new0(double, graph->spot_count + 1);
    g_autofree uint8_t *hop_counts = compute_hop_counts(graph);
    SpineTour tour = {graph, map,      router,    &options.random, options.is_cyclic,
                      next,  previous, crossings, hop_counts};
    insert_start_spots(&tour);
    if (options.order && !reorder_start_spots(&tour, options.order, options.max_crossings)) {
        return nullptr;
    }
    for (int spot = graph_get_start_spot_count(graph); spot < graph->spot_count; spot++) {
        insert_node(&tour, spot, choose_predecessor(&tour, spot));
    }
    return g_steal_pointer(&map);
}
