#include "game/planar_map.h"

#include "base/disjoint_sets.h"

G_DEFINE_QUARK(sprouts_planar_map_error, planar_map_error)

static bool is_index(int value, int count)
{
    return value >= 0 && value < count;
}

/* Checks that `next` is a permutation that preserves regions, and counts `degrees`. */
static bool has_valid_links(const PlanarMap *map, int *degrees)
{
    int count = 2 * map->edge_count;
    g_autofree bool *has_previous = g_new0(bool, count + 1);
    for (int i = 0; i < count; i++) {
        const MapHalfEdge *half_edge = &map->half_edges[i];
        if (!is_index(half_edge->tail, map->vertex_count) || !is_index(half_edge->next, count) ||
            !is_index(half_edge->region, map->region_count) || has_previous[half_edge->next] ||
            map->half_edges[half_edge->next].tail != map->half_edges[i ^ 1].tail ||
            map->half_edges[half_edge->next].region != half_edge->region ||
            ++degrees[half_edge->tail] > 3) {
            return false;
        }
        has_previous[half_edge->next] = true;
    }
    for (int i = 0; i < count; i++) {
        int rotation_length = 1;
        for (int k = map->half_edges[i ^ 1].next; k != i; k = map->half_edges[k ^ 1].next) {
            rotation_length++;
        }
        if (rotation_length != degrees[map->half_edges[i].tail]) {
            return false;
        }
    }
    for (int vertex = 0; vertex < map->vertex_count; vertex++) {
        if (degrees[vertex] == 0 && !is_index(map->isolated_regions[vertex], map->region_count)) {
            return false;
        }
    }
    return true;
}

/* By vertex: the index of its connected component. The caller frees the array. */
static int *label_components(const PlanarMap *map, int *component_count)
{
    g_autofree int *sets = disjoint_sets_new(map->vertex_count);
    for (int i = 0; i < 2 * map->edge_count; i += 2) {
        disjoint_sets_union(sets, map->half_edges[i].tail, map->half_edges[i + 1].tail);
    }
    int *components = g_new0(int, (guint)map->vertex_count);
    *component_count = 0;
    for (int vertex = 0; vertex < map->vertex_count; vertex++) {
        int root = disjoint_sets_find(sets, vertex);
        components[vertex] = root == vertex ? (*component_count)++ : components[root];
    }
    return components;
}

/* The map is planar if each component satisfies Euler's formula and the boundaries, as links
 * between components and regions, form a tree. */
static bool is_planar(const PlanarMap *map, const int *degrees, const int *components,
                      int component_count)
{
    int node_count = component_count + map->region_count;
    g_autofree int *sets = disjoint_sets_new(node_count);
    g_autofree bool *visited = g_new0(bool, 2 * map->edge_count + 1);
    int boundary_count = 0;
    for (int i = 0; i < 2 * map->edge_count; i++) {
        boundary_count += !visited[i];
        for (int k = i; !visited[k]; k = map->half_edges[k].next) {
            visited[k] = true;
        }
        disjoint_sets_union(sets, components[map->half_edges[i].tail],
                            component_count + map->half_edges[i].region);
    }
    for (int vertex = 0; vertex < map->vertex_count; vertex++) {
        if (degrees[vertex] == 0) {
            boundary_count++;
            disjoint_sets_union(sets, components[vertex],
                                component_count + map->isolated_regions[vertex]);
        }
    }
    for (int node = 0; node < node_count; node++) {
        if (disjoint_sets_find(sets, node) != 0) {
            return false;
        }
    }
    return boundary_count == node_count - 1 &&
           map->vertex_count - map->edge_count + boundary_count == 2 * component_count;
}

/* Splits each self-loop of `map`, whose half-edges are the array `half_edges`, at a new junction.
 * The array must have capacity for one more edge per self-loop. */
static void subdivide_self_loops(PlanarMap *map, MapHalfEdge *half_edges)
{
    for (int forward = 0; forward < 2 * map->edge_count; forward += 2) {
        int backward = forward + 1;
        if (half_edges[forward].tail != half_edges[backward].tail) {
            continue;
        }
        int added = 2 * map->edge_count++;
        int previous = backward;
        while (half_edges[previous].next != backward) {
            previous = half_edges[previous].next;
        }
        half_edges[previous].next = added + 1;
        half_edges[added] = half_edges[forward];
        half_edges[added + 1] = half_edges[backward];
        half_edges[added].tail = half_edges[backward].tail = map->vertex_count++;
        half_edges[forward].next = added;
        half_edges[added + 1].next = backward;
        map->junction_count++;
    }
}

static Position *convert_map(const PlanarMap *map, const int *components, int life_count)
{
    Position *position = position_allocate(&(Position){.start_spots = map->vertex_count,
                                                       .junction_count = map->junction_count,
                                                       .start_edge_count = map->edge_count,
                                                       .start_lives = life_count,
                                                       .region_count = map->region_count});
    for (int i = 0; i < 2 * map->edge_count; i++) {
        const MapHalfEdge *half_edge = &map->half_edges[i];
        Dart first = position_get_edge_dart(position, 0);
        DartLinks *links = &position->darts[first + i];
        links->tail = vertex_from_spot(half_edge->tail + 1, ARM_NONE);
        links->next = first + half_edge->next;
        links->region = half_edge->region;
        links->boundary = components[half_edge->tail];
        position->darts[links->next].previous = first + i;
        position->leaving[links->tail] = first + i;
        position->degree[links->tail]++;
    }
    for (int index = 0; index < map->vertex_count; index++) {
        Vertex vertex = vertex_from_spot(index + 1, ARM_NONE);
        if (position->degree[vertex] == 0) {
            position_isolate_vertex(position, vertex, map->isolated_regions[index],
                                    components[index]);
        }
    }
    return position;
}

Position *position_new_from_map(const PlanarMap *map, GError **error)
{
    g_autofree int *degrees = g_new0(int, 2 * MAX(map->vertex_count, 1));
    if (map->vertex_count < 1 || map->region_count < 1 || !has_valid_links(map, degrees)) {
        g_set_error(error, PLANAR_MAP_ERROR, 0,
                    "the half-edges do not form a map of degree 0 to 3");
        return nullptr;
    }
    g_autofree MapHalfEdge *half_edges = g_new0(MapHalfEdge, 4 * map->edge_count + 1);
    for (int i = 0; i < 2 * map->edge_count; i++) {
        half_edges[i] = map->half_edges[i];
    }
    PlanarMap subdivided = *map;
    subdivided.half_edges = half_edges;
    subdivide_self_loops(&subdivided, half_edges);
    for (int vertex = map->vertex_count; vertex < subdivided.vertex_count; vertex++) {
        degrees[vertex] = 2;
    }
    int component_count;
    g_autofree int *components = label_components(&subdivided, &component_count);
    if (!is_planar(&subdivided, degrees, components, component_count)) {
        g_set_error(error, PLANAR_MAP_ERROR, 0, "the regions have no embedding in the plane");
        return nullptr;
    }
    int life_count = 0;
    for (int vertex = 0; vertex < map->vertex_count - map->junction_count; vertex++) {
        life_count += 3 - degrees[vertex];
    }
    if (component_count > MAX_START_SPOTS || subdivided.vertex_count + life_count > MAX_SPOTS) {
        g_set_error(error, PLANAR_MAP_ERROR, 0,
                    "the position exceeds the limit of %d components, or of %d vertices plus lives",
                    MAX_START_SPOTS, MAX_SPOTS);
        return nullptr;
    }
    return convert_map(&subdivided, components, life_count);
}
