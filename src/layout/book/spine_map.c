#include "layout/book/spine_map.h"

/* Returns the first half of a new edge that is attached to nothing. */
static int allocate_edge(SpineMap *map, int label)
{
    int half = map->first_unused;
    if (half != NONE) {
        map->first_unused = map->halves[half].clockwise;
    } else {
        if (map->half_count == map->capacity) {
            map->capacity = 2 * map->capacity + 64;
            map->halves = g_renew(OverlayHalf, map->halves, (guint)map->capacity);
        }
        half = map->half_count;
        map->half_count += 2;
    }
    map->halves[half] = (OverlayHalf){NONE, half, half, label};
    map->halves[half + 1] = (OverlayHalf){NONE, half + 1, half + 1, label < 0 ? label : label ^ 1};
    return half;
}

static void release_edge(SpineMap *map, int half)
{
    map->halves[half & ~1].clockwise = map->first_unused;
    map->first_unused = half & ~1;
}

static void attach_half(SpineMap *map, int half, int corner)
{
    OverlayHalf *halves = map->halves;
    halves[half].node = halves[corner].node;
    halves[half].clockwise = corner;
    halves[half].anticlockwise = halves[corner].anticlockwise;
    halves[halves[corner].anticlockwise].clockwise = half;
    halves[corner].anticlockwise = half;
}

static void detach_half(SpineMap *map, int half)
{
    OverlayHalf *halves = map->halves;
    halves[halves[half].anticlockwise].clockwise = halves[half].clockwise;
    halves[halves[half].clockwise].anticlockwise = halves[half].anticlockwise;
    halves[half] = (OverlayHalf){NONE, half, half, halves[half].label};
}

/* Attaches `replacement` instead of `half`, which is not on the spine. */
static void replace_half(SpineMap *map, int half, int replacement)
{
    attach_half(map, replacement, half);
    if (map->halves[half].node != NONE) {
        map->leaving[map->halves[half].node] = replacement;
    }
    detach_half(map, half);
}

/* Attaches `half` at `corner` of `node`; or anywhere, if `corner` is NONE. */
static void attach_to_node(SpineMap *map, int half, int node, int corner)
{
    g_assert(map->halves && node >= 0 && node <= map->infinity);
    if (map->leaving[node] == NONE) {
        map->halves[half].node = node;
        map->leaving[node] = half;
    } else {
        attach_half(map, half, corner == NONE ? map->leaving[node] : corner);
    }
}

/* Joins each component to a corner of the cycle round its region. */
static void add_dummy_edges(SpineMap *map, const Graph *graph)
{
    g_autofree int *region_corners = g_new0(int, graph->region_count);
    g_autofree int *component_corners = g_new0(int, graph->component_count);
    for (int component = 0; component < graph->component_count; component++) {
        component_corners[component] = NONE;
    }
    for (int half = 0; half < 2 * graph->line_edge_count; half++) {
        const HalfEdge *own = &graph->half_edges[half];
        int component = graph->nodes[own->tail].component;
        if (own->left == graph->components[component].surround) {
            component_corners[component] = half;
        } else {
            region_corners[own->left] = half;
        }
    }
    for (int component = 0; component < graph->component_count; component++) {
        int dummy = allocate_edge(map, LABEL_DUMMY);
        int corner = component_corners[component];
        int node =
            corner == NONE ? graph->components[component].node : graph->half_edges[corner].tail;
        attach_to_node(map, dummy, node, corner);
        Region region = graph->components[component].surround;
        if (region == graph->outside) {
            attach_to_node(map, dummy ^ 1, map->infinity, NONE);
        } else {
            attach_half(map, dummy ^ 1, region_corners[region]);
        }
    }
}

SpineMap *spine_map_new(const Graph *graph)
{
    SpineMap *map = g_new(SpineMap, 1);
    *map = (SpineMap){.infinity = graph->spot_count,
                      .first_unused = NONE,
                      .leaving = g_new0(int, graph->spot_count + 1),
                      .forward = g_new0(int, graph->spot_count + 1)};
    for (int node = 0; node <= map->infinity; node++) {
        map->leaving[node] = map->forward[node] = NONE;
    }
    for (int edge = 0; edge < graph->line_edge_count; edge++) {
        allocate_edge(map, 2 * edge);
    }
    for (int node = 0; node < graph->spot_count; node++) {
        int half = graph->nodes[node].leaving;
        for (int i = 0; i < graph->nodes[node].degree; i++) {
            if (!graph_is_free_arm(graph, half / 2)) {
                attach_to_node(map, half, node, NONE);
            }
            half = graph->half_edges[half].clockwise;
        }
    }
    add_dummy_edges(map, graph);
    return map;
}

void spine_map_free(SpineMap *map)
{
    if (map) {
        g_free(map->halves);
        g_free(map->leaving);
        g_free(map->forward);
        g_free(map);
    }
}

void spine_map_add_section(SpineMap *map, int start_corner, const int *crossed, int count,
                           int end_corner)
{
    int spine = allocate_edge(map, LABEL_SPINE);
    attach_half(map, spine, start_corner);
    map->forward[map->halves[start_corner].node] = spine;
    for (int i = 0; i < count; i++) {
        int back = crossed[i] ^ 1;
        int onward = allocate_edge(map, map->halves[crossed[i]].label);
        replace_half(map, back, onward ^ 1);
        end_corner = end_corner == back ? onward ^ 1 : end_corner;
        attach_half(map, onward, back);
        attach_half(map, spine ^ 1, onward);
        spine = allocate_edge(map, LABEL_SPINE);
        attach_half(map, spine, back);
    }
    attach_half(map, spine ^ 1, end_corner);
}

void spine_map_remove_section(SpineMap *map, int node)
{
    int spine = map->forward[node];
    map->forward[node] = NONE;
    detach_half(map, spine);
    while (map->halves[spine ^ 1].node == NONE) {
        int kept = map->halves[spine ^ 1].clockwise;
        int removed = map->halves[spine ^ 1].anticlockwise;
        int onward = spine_map_get_continuation(map, spine);
        detach_half(map, kept);
        replace_half(map, removed ^ 1, kept);
        release_edge(map, removed);
        release_edge(map, spine);
        spine = onward;
    }
    detach_half(map, spine ^ 1);
    release_edge(map, spine);
}

int spine_map_count_crossings(const SpineMap *map, int node)
{
    int count = 0;
    for (int spine = map->forward[node]; map->halves[spine ^ 1].node == NONE;
         spine = spine_map_get_continuation(map, spine)) {
        count += map->halves[map->halves[spine ^ 1].clockwise].label != LABEL_DUMMY;
    }
    return count;
}
