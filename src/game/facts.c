#include "game/facts.h"

int position_count_spot_lives(const Position *position, int spot)
{
    int lives = 0;
    for (Vertex v = vertex_from_spot(spot, ARM_NONE); v < vertex_from_spot(spot + 1, ARM_NONE);
         v++) {
        lives += position_get_lives(position, v);
    }
    return lives;
}

int position_count_lives(const Position *position)
{
    /* A move uses two lives and brings one, or on a cross two. */
    return position->start_lives - (position->brussels ? 0 : position->move_count);
}

GArray *position_list_live_spots(const Position *position)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(int));
    for (int spot = 1; spot <= position_get_spot_count(position); spot++) {
        if (position_count_spot_lives(position, spot) > 0) {
            g_array_append_val(spots, spot);
        }
    }
    return spots;
}

Dart position_find_corner(const Position *position, Vertex vertex, Region region)
{
    Dart first = position->leaving[vertex];
    if (first == NONE) {
        return NONE;
    }
    Dart dart = first;
    do {
        if (position->darts[dart].region == region) {
            return dart;
        }
        dart = position_get_clockwise_dart(position, dart);
    } while (dart != first);
    return NONE;
}

int *position_count_region_lives(const Position *position)
{
    int *lives = g_new0(int, position->region_count);
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        int vertex_lives = links->region == NONE ? 0 : position_get_lives(position, links->tail);
        if (vertex_lives > 0 &&
            position_find_corner(position, links->tail, links->region) == dart) {
            lives[links->region] += vertex_lives;
        }
    }
    return lives;
}

bool region_is_open(const Position *position, Region region)
{
    g_autofree int *lives = position_count_region_lives(position);
    return lives[region] >= 2;
}

bool position_is_over(const Position *position)
{
    g_autofree int *lives = position_count_region_lives(position);
    for (Region region = 0; region < position->region_count; region++) {
        if (lives[region] >= 2) {
            return false;
        }
    }
    return true;
}

int *position_compute_region_depths(const Position *position, Region outside)
{
    /* Breadth-first search in the dual graph, whose adjacency lists link darts by region. */
    int region_count = position->region_count;
    int *depths = memset(g_new(int, region_count), NONE, region_count * sizeof(int));
    g_autofree Dart *first = g_memdup2(depths, region_count * sizeof(int));
    g_autofree Dart *next = g_new(Dart, position->dart_count);
    for (Dart dart = position_get_edge_dart(position, 0); dart < position->dart_count; dart++) {
        next[dart] = first[position->darts[dart].region];
        first[position->darts[dart].region] = dart;
    }
    g_autofree Region *queue = g_new(Region, region_count);
    queue[0] = outside;
    depths[outside] = 0;
    for (int front = 0, end = 1; front < end; front++) {
        for (Dart dart = first[queue[front]]; dart != NONE; dart = next[dart]) {
            Region neighbour = position->darts[dart_get_twin(dart)].region;
            if (depths[neighbour] == NONE) {
                depths[neighbour] = depths[queue[front]] + 1;
                queue[end++] = neighbour;
            }
        }
    }
    return depths;
}

GArray *region_list_boundaries(const Position *position, Region region)
{
    GArray *darts = g_array_new(FALSE, FALSE, sizeof(Dart));
    BoundarySet seen = {0};
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region == region && !boundary_set_contains(&seen, links->boundary)) {
            boundary_set_add(&seen, links->boundary);
            g_array_append_val(darts, dart);
        }
    }
    return darts;
}

BoundarySet region_find_dead_boundaries(const Position *position, Region region)
{
    BoundarySet dead = {};
    BoundarySet live = {};
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region == region) {
            boundary_set_add(position_get_lives(position, links->tail) > 0 ? &live : &dead,
                             links->boundary);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(dead.bits); i++) {
        dead.bits[i] &= ~live.bits[i];
    }
    return dead;
}

GArray *region_list_live_corners(const Position *position, Region region)
{
    g_autoptr(GArray) boundaries = region_list_boundaries(position, region);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Dart));
    for (guint i = 0; i < boundaries->len; i++) {
        Dart first = g_array_index(boundaries, Dart, i);
        Dart dart = first;
        do {
            if (position_get_lives(position, position->darts[dart].tail) > 0) {
                g_array_append_val(corners, dart);
            }
            dart = position->darts[dart].next;
        } while (dart != first);
    }
    return corners;
}

GArray *region_list_live_vertices(const Position *position, Region region)
{
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    for (Vertex v = vertex_from_spot(1, ARM_NONE); v < position_get_vertex_bound(position); v++) {
        if (position_get_lives(position, v) > 0 &&
            position_find_corner(position, v, region) != NONE) {
            g_array_append_val(vertices, v);
        }
    }
    return vertices;
}

void region_get_vertices(const Position *position, Region region, VertexSet *vertices)
{
    vertex_set_init(vertices, position_get_vertex_bound(position));
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        if (position->darts[dart].region == region) {
            vertex_set_add(vertices, position->darts[dart].tail);
        }
    }
}

bool position_has_common_region(const Position *position, const VertexSet *vertices)
{
    Vertex first_vertex = vertex_set_find_next(vertices, NONE);
    Dart dart = position->leaving[first_vertex];
    do {
        Vertex v = first_vertex;
        while (v != NONE &&
               position_find_corner(position, v, position->darts[dart].region) != NONE) {
            v = vertex_set_find_next(vertices, v);
        }
        if (v == NONE) {
            return true;
        }
        dart = position_get_clockwise_dart(position, dart);
    } while (dart != position->leaving[first_vertex]);
    return false;
}
