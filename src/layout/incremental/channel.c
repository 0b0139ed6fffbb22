#include "layout/incremental/channel.h"

#include "base/binary_heap.h"
#include "game/position.h"

/* The distance, in gaps, that a path keeps from both ends of an edge that is wide enough. */
constexpr double PORTAL_MARGIN = 0.9;
/* A path costs more per unit of length where it crosses edges shorter than this. */
constexpr double FULL_WIDTH = 2;
constexpr double NARROWNESS_COST = 0.4;

/* The best known path that enters a triangle by one of its sides. */
typedef struct {
    double cost;
    Point point;
    int previous; /* the side crossed before, or NONE */
    int source;
    bool is_reached;
    bool is_closed; /* set for all three sides of a triangle, so that no path enters it twice */
} SearchEntry;

typedef struct {
    const Mesh *mesh;
    const ChannelQuery *query;
    SearchEntry *entries; /* by side */
    GArray *heap;
} ChannelSearch;

/* The part of `side` that a path may cross into the side's triangle. */
static Portal get_portal(const Mesh *mesh, int side)
{
    Point tail = mesh_get_tail_point(mesh, side);
    Point head = mesh_get_tail_point(mesh, side ^ 1);
    double fraction = min_double(0.5, PORTAL_MARGIN / point_get_distance(tail, head));
    return (Portal){.right = point_interpolate(tail, head, fraction),
                    .left = point_interpolate(head, tail, fraction)};
}

/* The point of `portal` on the shortest path from `from` to `goal`. */
static Point choose_crossing(Portal portal, Point from, const Point *goal)
{
    Point along = point_subtract(portal.right, portal.left);
    if (goal) {
        double before = fabs(point_cross(along, point_subtract(from, portal.left)));
        double after = fabs(point_cross(along, point_subtract(*goal, portal.left)));
        from = point_interpolate(from, *goal, before / (before + after + 1e-12));
    }
    return segment_find_nearest(portal.left, portal.right, from);
}

/* Extends the path `entry` out of a triangle across its side `exit`. */
static void relax_side(ChannelSearch *search, int exit, SearchEntry entry)
{
    const Mesh *mesh = search->mesh;
    SearchEntry *known = &search->entries[exit ^ 1];
    if (mesh->fixed[exit / 2] || known->is_closed) {
        return;
    }
    Point point = choose_crossing(get_portal(mesh, exit ^ 1), entry.point, search->query->goal);
    double width =
        point_get_distance(mesh_get_tail_point(mesh, exit), mesh_get_tail_point(mesh, exit ^ 1));
    entry.cost += point_get_distance(entry.point, point) *
                  (1 + NARROWNESS_COST * max_double(FULL_WIDTH / width - 1, 0));
    if (!known->is_reached || entry.cost < known->cost) {
        *known = (SearchEntry){entry.cost, point, entry.previous, entry.source, .is_reached = true};
        double remaining =
            search->query->goal ? point_get_distance(point, *search->query->goal) : 0;
        heap_push(search->heap, entry.cost + remaining, exit ^ 1);
    }
}

static void close_triangle(ChannelSearch *search, int side)
{
    for (int i = 0; i < 3; i++, side = search->mesh->sides[side].next) {
        search->entries[side].is_closed = true;
    }
}

/* Starts a path at each source. Returns the shortest free side from a source to a target, or NONE,
 * and sets `*direct_cost` to its length. */
static int start_paths(ChannelSearch *search, double *direct_cost)
{
    const Mesh *mesh = search->mesh;
    const ChannelQuery *query = search->query;
    int direct = NONE;
    for (int side = 0; side < 2 * mesh->edge_count; side++) {
        if (mesh->sides[side].next < 0 ||
            query->classify_corner(query->data, side) != CORNER_SOURCE) {
            continue;
        }
        Point point = mesh_get_tail_point(mesh, side);
        close_triangle(search, side);
        relax_side(search, mesh->sides[side].next,
                   (SearchEntry){.point = point, .previous = NONE, .source = side});
        double length = point_get_distance(point, mesh_get_tail_point(mesh, side ^ 1));
        if (!mesh->fixed[side / 2] && length < *direct_cost &&
            query->classify_corner(query->data, side ^ 1) == CORNER_TARGET) {
            direct = side;
            *direct_cost = length;
        }
    }
    return direct;
}

/* The last side of the best path that costs less than `best_cost`, or NONE. */
static int extend_paths(ChannelSearch *search, double best_cost)
{
    const Mesh *mesh = search->mesh;
    int best = NONE;
    while (search->heap->len > 0) {
        HeapEntry top = heap_pop(search->heap);
        int side = top.value;
        SearchEntry entry = search->entries[side];
        if (top.key >= best_cost) {
            break;
        }
        if (entry.is_closed) {
            continue;
        }
        close_triangle(search, side);
        int apex = mesh_get_previous(mesh, side);
        if (search->query->classify_corner(search->query->data, apex) == CORNER_TARGET) {
            double cost =
                entry.cost + point_get_distance(entry.point, mesh_get_tail_point(mesh, apex));
            best = cost < best_cost ? side : best;
            best_cost = min_double(best_cost, cost);
        }
        entry.previous = side;
        relax_side(search, mesh->sides[side].next, entry);
        relax_side(search, apex, entry);
    }
    return best;
}

Channel *channel_find(const Mesh *mesh, const ChannelQuery *query)
{
    g_autofree SearchEntry *entries = g_new0(SearchEntry, 2 * mesh->edge_count);
    g_autoptr(GArray) heap = heap_new();
    ChannelSearch search = {mesh, query, entries, heap};
    double direct_cost = INFINITY;
    int direct = start_paths(&search, &direct_cost);
    int last = extend_paths(&search, direct_cost);
    if (last == NONE && direct == NONE) {
        return nullptr;
    }
    Channel *channel = g_new(Channel, 1);
    *channel = (Channel){.source = last == NONE ? direct : entries[last].source,
                         .target = last == NONE ? direct ^ 1 : mesh_get_previous(mesh, last),
                         .sides = g_array_new(false, false, sizeof(int)),
                         .points = g_array_new(false, false, sizeof(Point))};
    for (int side = last; side != NONE; side = entries[side].previous) {
        g_array_prepend_val(channel->sides, side);
        g_array_prepend_val(channel->points, entries[side].point);
    }
    return channel;
}

void channel_free(Channel *channel)
{
    if (channel) {
        g_array_unref(channel->sides);
        g_array_unref(channel->points);
        g_free(channel);
    }
}

GArray *channel_find_path(const Mesh *mesh, const Channel *channel)
{
    int count = (int)channel->sides->len + 2;
    g_autofree Portal *portals = g_new(Portal, count);
    Point source = mesh_get_tail_point(mesh, channel->source);
    Point target = mesh_get_tail_point(mesh, channel->target);
    portals[0] = (Portal){source, source};
    for (int i = 1; i < count - 1; i++) {
        portals[i] = get_portal(mesh, g_array_index(channel->sides, int, i - 1));
    }
    portals[count - 1] = (Portal){target, target};
    return funnel_find_path(portals, count);
}
