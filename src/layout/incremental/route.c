/* A move that splits a region must leave each other boundary on a given side. Cuts connect those
 * boundaries, in a spanning tree for each side, to the boundary on which the move ends. The region
 * is then simply connected, so that every path between the two corners is correct. */
#include "layout/incremental/route.h"

#include "base/binary_heap.h"
#include "base/disjoint_sets.h"
#include "layout/incremental/channel.h"
#include "layout/simulation/particles.h"

/* A longer mesh edge may be a worse cut than a channel, in gaps. */
constexpr double MAX_DIRECT_CUT = 2.5;
/* The length of the cut that an empty loop surrounds. */
constexpr double EMPTY_LOOP_CUT = 0.6;

/* What adjoins a corner of the mesh once the move is drawn. */
typedef struct {
    Region region;
    int component; /* Graph.component_count for the bounding square */
} CornerLabel;

typedef struct {
    const Graph *graph;
    ParticleSystem *particles;
    Mesh *mesh;
    GArray *labels;     /* of CornerLabel, by fixed side */
    int *trees;         /* disjoint sets of components */
    int component;      /* of the move */
    Region regions[2];  /* on the move's left and right */
    int ends[2];        /* mesh vertices */
    int end_spokes[2];  /* the fixed side anticlockwise from each end's corner; NONE if unique */
    int hand;           /* the index in `regions` of the side that is being connected */
    bool needs_root[2]; /* a side of a loop that touches the move's component only at its spot */
} Router;

static void fix_side(Router *router, int side, Region right, Region left, int component)
{
    router->mesh->fixed[side / 2] = true;
    g_array_set_size(router->labels, 2 * router->mesh->edge_count);
    g_array_index(router->labels, CornerLabel, side) = (CornerLabel){right, component};
    g_array_index(router->labels, CornerLabel, side ^ 1) = (CornerLabel){left, component};
}

/* The first fixed side from `side` anticlockwise round its tail, or NONE. */
static int find_fixed_spoke(const Mesh *mesh, int side)
{
    int spoke = side;
    while (!mesh->fixed[spoke / 2]) {
        spoke = mesh->sides[spoke ^ 1].next;
        if (spoke == side) {
            return NONE;
        }
    }
    return spoke;
}

static CornerLabel get_corner_label(const Router *router, int side)
{
    const Graph *graph = router->graph;
    int vertex = router->mesh->sides[side].from;
    if (vertex < MESH_CORNERS) {
        return (CornerLabel){graph->outside, graph->component_count};
    }
    int spoke = find_fixed_spoke(router->mesh, side);
    if (spoke != NONE) {
        return g_array_index(router->labels, CornerLabel, spoke);
    }
    int component = graph->nodes[vertex - MESH_CORNERS].component;
    return (CornerLabel){graph->components[component].surround, component};
}

/* The tree that a cut on the current side would join at this corner; NONE if it may not. */
static int find_corner_tree(const Router *router, int side)
{
    int vertex = router->mesh->sides[side].from;
    if (vertex == router->ends[0] || vertex == router->ends[1]) {
        return router->needs_root[router->hand]
                   ? disjoint_sets_find(router->trees, router->component)
                   : NONE;
    }
    CornerLabel label = get_corner_label(router, side);
    return label.region == router->regions[router->hand]
               ? disjoint_sets_find(router->trees, label.component)
               : NONE;
}

static void fix_cut(Router *router, int side, int component)
{
    Region region = router->regions[router->hand];
    fix_side(router, side, region, region, component);
    if (router->mesh->sides[side].from == router->ends[0] ||
        mesh_get_head(router->mesh, side) == router->ends[0]) {
        router->needs_root[router->hand] = false;
    }
}

static bool joins_two_trees(const Router *router, int side, int *trees)
{
    trees[0] = router->mesh->fixed[side / 2] ? NONE : find_corner_tree(router, side);
    trees[1] = trees[0] == NONE ? NONE : find_corner_tree(router, side ^ 1);
    return trees[1] != NONE && trees[0] != trees[1];
}

/* Kruskal's algorithm over the mesh edges up to `max_length`. */
static void cut_along_edges(Router *router, double max_length)
{
    const Mesh *mesh = router->mesh;
    g_autoptr(GArray) heap = heap_new();
    int trees[2];
    for (int side = 0; side < 2 * mesh->edge_count; side += 2) {
        if (joins_two_trees(router, side, trees)) {
            heap_push(heap,
                      point_get_distance(mesh_get_tail_point(mesh, side),
                                         mesh_get_tail_point(mesh, side ^ 1)),
                      side);
        }
    }
    while (heap->len > 0) {
        HeapEntry edge = heap_pop(heap);
        if (edge.key <= max_length && joins_two_trees(router, edge.value, trees)) {
            fix_cut(router, edge.value, trees[0]);
            disjoint_sets_union(router->trees, trees[0], trees[1]);
        }
    }
}

static CornerRole classify_cut_corner(const void *data, int side)
{
    const Router *router = data;
    int tree = find_corner_tree(router, side);
    if (tree == NONE) {
        return CORNER_NEUTRAL;
    }
    return tree == disjoint_sets_find(router->trees, router->component) ? CORNER_SOURCE
                                                                        : CORNER_TARGET;
}

/* One step of Prim's algorithm. Returns false if the current side is connected. */
static bool cut_along_channel(Router *router)
{
    Mesh *mesh = router->mesh;
    g_autoptr(Channel) channel =
        channel_find(mesh, &(ChannelQuery){.classify_corner = classify_cut_corner, .data = router});
    if (!channel) {
        return false;
    }
    disjoint_sets_union(router->trees, router->component,
                        find_corner_tree(router, channel->target));
    int previous = mesh->sides[channel->source].from;
    int target = mesh->sides[channel->target].from;
    int leaving = channel->source;
    for (guint i = 0; i < channel->sides->len; i++) {
        int vertex = particles_add(router->particles, g_array_index(channel->points, Point, i));
        leaving = mesh_split_side(mesh, g_array_index(channel->sides, int, i), vertex);
        fix_cut(router, mesh_find_side(mesh, leaving, previous), router->component);
        previous = vertex;
    }
    fix_cut(router, mesh_find_side(mesh, leaving, target), router->component);
    mesh_restore_delaunay(mesh);
    return true;
}

/* Adds a short cut from the spot of an empty loop into the largest triangle there. */
static void cut_into_empty_loop(Router *router)
{
    Mesh *mesh = router->mesh;
    Point spot = particles_get_point(router->particles, router->ends[0]);
    int best = NONE;
    double best_area = 0;
    Point best_tip = spot;
    for (int side = 0; side < 2 * mesh->edge_count; side++) {
        if (mesh->sides[side].from != router->ends[0] || mesh->sides[side].next < 0) {
            continue;
        }
        Point spokes[2] = {mesh_get_tail_point(mesh, side ^ 1),
                           mesh_get_tail_point(mesh, mesh_get_previous(mesh, side))};
        for (int i = 0; i < 2; i++) {
            double length = point_get_distance(spot, spokes[i]);
            spokes[i] = point_scale(point_subtract(spokes[i], spot), min_double(1, 3 / length));
        }
        double area = point_cross(spokes[0], spokes[1]);
        Point middle = point_interpolate(spokes[0], spokes[1], 0.5);
        if (area > best_area) {
            best = side;
            best_area = area;
            best_tip = point_add(
                spot,
                point_scale(middle, min_double(0.5, EMPTY_LOOP_CUT / point_get_length(middle))));
        }
    }
    int leaving = mesh_insert_vertex(mesh, particles_add(router->particles, best_tip), best);
    fix_cut(router, mesh_insert_constraint(mesh, leaving, router->ends[0]), router->component);
}

static void connect_side(Router *router, int hand, double max_direct_cut)
{
    router->hand = hand;
    cut_along_edges(router, max_direct_cut);
    while (cut_along_channel(router)) {
    }
    if (router->needs_root[hand]) {
        cut_into_empty_loop(router);
    }
}

static CornerRole classify_move_corner(const void *data, int side)
{
    const Router *router = data;
    for (int end = 0; end < 2; end++) {
        if (router->mesh->sides[side].from != router->ends[end]) {
            continue;
        }
        bool matches = router->ends[0] == router->ends[1]
                           ? get_corner_label(router, side).region == router->regions[end]
                           : router->end_spokes[end] == NONE ||
                                 router->end_spokes[end] == find_fixed_spoke(router->mesh, side);
        if (matches) {
            return end == 0 ? CORNER_SOURCE : CORNER_TARGET;
        }
    }
    return CORNER_NEUTRAL;
}

/* Labels the segments of `old_edge`, which is the half-edge `half` after the move. */
static void label_edge(Router *router, int old_edge, int half)
{
    const ParticleSystem *particles = router->particles;
    const HalfEdge *half_edges = router->graph->half_edges;
    for (int i = particles->first[old_edge]; i < particles->first[old_edge + 1] - 1; i++) {
        fix_side(router, particles->sides[i], half_edges[half ^ 1].left, half_edges[half].left,
                 router->graph->nodes[half_edges[half].tail].component);
    }
}

/* Labels the mesh, and locates the corners by which the half-edges `leaving` leave. */
static void initialize_router(Router *router, const Graph *old_graph, const int *leaving)
{
    const Graph *graph = router->graph;
    for (int edge = 0; edge < old_graph->line_edge_count; edge++) {
        label_edge(router, edge, 2 * edge);
    }
    for (int arm = 0; graph->brussels && arm < 4 * old_graph->spot_count; arm++) {
        int old_half = old_graph->arms[arm];
        if (graph_is_free_arm(old_graph, old_half / 2)) {
            label_edge(router, old_half / 2, graph->arms[arm]);
        }
        if (graph->arms[arm] == leaving[0] || graph->arms[arm] == leaving[1]) {
            router->ends[graph->arms[arm] == leaving[1]] =
                particle_from_node(graph_get_head(old_graph, old_half));
        }
    }
    for (int end = 0; !graph->brussels && end < 2; end++) {
        const HalfEdge *half_edge = &graph->half_edges[leaving[end]];
        const GraphNode *node = &old_graph->nodes[half_edge->tail];
        router->ends[end] = particle_from_node(half_edge->tail);
        if (node->degree == 2) {
            int half = graph->half_edges[half_edge->clockwise].clockwise;
            router->end_spokes[end] =
                router->particles->sides[particles_get_first_segment(router->particles, half)] ^
                (half % 2);
        }
        router->needs_root[end] =
            half_edge->tail == graph->half_edges[leaving[1 - end]].tail &&
            (node->degree == 0 || graph->half_edges[node->leaving].left != router->regions[end]);
    }
}

/* The side `first_hand` gets the shortest cuts, and the route follows them. */
static GArray *find_route(const Graph *graph, const Graph *old_graph,
                          const PolylineDrawing *polylines, int first_hand)
{
    int leaving[2] = {2 * old_graph->line_edge_count, 2 * old_graph->line_edge_count + 3};
    g_autoptr(ParticleSystem) particles = particles_new(old_graph, polylines, INFINITY);
    g_autoptr(GArray) labels = g_array_new(false, true, sizeof(CornerLabel));
    g_autofree int *trees = disjoint_sets_new(graph->component_count + 1);
    Router router = {
        .graph = graph,
        .particles = particles,
        .mesh = &particles->mesh,
        .labels = labels,
        .trees = trees,
        .component = graph->nodes[graph->half_edges[leaving[0]].tail].component,
        .regions = {graph->half_edges[leaving[0]].left, graph->half_edges[leaving[1]].left},
        .end_spokes = {NONE, NONE}};
    initialize_router(&router, old_graph, leaving);
    if (router.regions[0] != router.regions[1]) {
        connect_side(&router, first_hand, MAX_DIRECT_CUT);
        connect_side(&router, 1 - first_hand, INFINITY);
    }
    Point goal = particles_get_point(particles, router.ends[1]);
    g_autoptr(Channel) channel =
        channel_find(router.mesh, &(ChannelQuery){classify_move_corner, &router, &goal});
    return channel_find_path(router.mesh, channel);
}

GArray *route_last_move(const Graph *graph, const Graph *old_graph,
                        const PolylineDrawing *polylines)
{
    const HalfEdge *sides = &graph->half_edges[2 * old_graph->line_edge_count];
    /* The side that surrounds the move's component counts it in place of its outer boundary. */
    int boundary_counts[2] = {0, 0};
    for (int component = 0; component < graph->component_count; component++) {
        for (int hand = 0; hand < 2; hand++) {
            boundary_counts[hand] += graph->components[component].surround == sides[hand].left;
        }
    }
    int first_hand = boundary_counts[1] < boundary_counts[0];
    g_autoptr(GArray) route = find_route(graph, old_graph, polylines, first_hand);
    if (sides[0].left == sides[1].left || boundary_counts[first_hand] == 0) {
        return g_steal_pointer(&route);
    }
    g_autoptr(GArray) other = find_route(graph, old_graph, polylines, 1 - first_hand);
    bool is_shorter = polyline_get_length((const Point *)other->data, (int)other->len) <
                      polyline_get_length((const Point *)route->data, (int)route->len);
    return is_shorter ? g_steal_pointer(&other) : g_steal_pointer(&route);
}
