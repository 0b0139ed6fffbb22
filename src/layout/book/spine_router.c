#include "layout/book/spine_router.h"

#include <string.h>

/* The cost of crossing a dummy edge. At 0, their crossings would multiply exponentially. */
constexpr double DUMMY_COST = 1.0 / 32;

/* The entry into a face. */
typedef struct {
    int half;   /* with the face on its left: the twin of the crossed one, or the source's corner */
    int parent; /* the index of the previous entry, or NONE at the source */
    double distance;
} FaceEntry;

/* There are two edge costs, so Dijkstra's algorithm needs only a queue for each. Both lie in
 * `entries`: that for dummy edges from index 0, and the other from `capacity` / 2. */
struct SpineRouter {
    SpineMap *map;
    double *distances;
    int capacity;
    FaceEntry *entries;
    bool *visited; /* by half-edge */
};

SpineRouter *spine_router_new(SpineMap *map)
{
    SpineRouter *router = g_new(SpineRouter, 1);
    *router = (SpineRouter){.map = map, .distances = g_new(double, map->infinity + 1)};
    return router;
}

void spine_router_free(SpineRouter *router)
{
    if (router) {
        g_free(router->distances);
        g_free(router->entries);
        g_free(router->visited);
        g_free(router);
    }
}

/* Returns the number of entries, which are the corners of `source`. */
static int start_search(SpineRouter *router, int source)
{
    const SpineMap *map = router->map;
    if (router->capacity < 4 * map->half_count) {
        router->capacity = 4 * map->capacity;
        router->entries = g_renew(FaceEntry, router->entries, (guint)router->capacity);
        router->visited = g_renew(bool, router->visited, (guint)map->capacity);
    }
    memset(router->visited, 0, (size_t)map->half_count);
    for (int node = 0; node <= map->infinity; node++) {
        router->distances[node] = UNREACHABLE;
    }
    int count = 0;
    int corner = map->leaving[source];
    do {
        router->entries[count++] = (FaceEntry){corner, NONE, 0};
        corner = map->halves[corner].clockwise;
    } while (corner != map->leaving[source]);
    return count;
}

/* Fills `distances` until `target` is reached. Returns its corner as `half`, and the entry into
 * that corner's face as `parent`. */
static FaceEntry search_faces(SpineRouter *router, int source, int target)
{
    const OverlayHalf *halves = router->map->halves;
    int corner_count = start_search(router, source);
    FaceEntry *entries = router->entries;
    int ends[2] = {corner_count, router->capacity / 2};
    int fronts[2] = {0, ends[1]};
    while (fronts[0] < ends[0] || fronts[1] < ends[1]) {
        int queue =
            fronts[0] == ends[0] ||
            (fronts[1] < ends[1] && entries[fronts[1]].distance < entries[fronts[0]].distance);
        int index = fronts[queue]++;
        double distance = entries[index].distance;
        for (int half = entries[index].half; !router->visited[half];
             half = halves[half ^ 1].clockwise) {
            router->visited[half] = true;
            int node = halves[half].node;
            if (node != NONE && router->distances[node] == UNREACHABLE) {
                router->distances[node] = distance;
                if (node == target) {
                    return (FaceEntry){half, index, distance};
                }
            }
            if (halves[half].label != LABEL_SPINE && !router->visited[half ^ 1]) {
                bool is_dummy = halves[half].label == LABEL_DUMMY;
                entries[ends[!is_dummy]++] =
                    (FaceEntry){half ^ 1, index, distance + (is_dummy ? DUMMY_COST : 1)};
            }
        }
    }
    return (FaceEntry){NONE, NONE, UNREACHABLE};
}

const double *spine_router_measure_distances(SpineRouter *router, int source)
{
    search_faces(router, source, NONE);
    return router->distances;
}

double spine_router_connect_nodes(SpineRouter *router, int source, int target)
{
    /* The search runs backwards, so that its parents lead forwards. */
    FaceEntry start = search_faces(router, target, source);
    g_assert(start.parent >= 0);
    g_autoptr(GArray) crossed = g_array_new(false, false, sizeof(int));
    FaceEntry entry = router->entries[start.parent];
    for (; entry.parent != NONE; entry = router->entries[entry.parent]) {
        g_array_append_val(crossed, entry.half);
    }
    spine_map_add_section(router->map, start.half, (const int *)crossed->data, (int)crossed->len,
                          entry.half);
    return start.distance;
}
