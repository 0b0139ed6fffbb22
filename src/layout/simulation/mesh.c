#include "layout/simulation/mesh.h"

#include "layout/simulation/simd.h"

constexpr int NO_SIDE = -1;

/* Twice the minimum area of a triangle that a split or a removal creates. */
constexpr double MIN_SPLIT_AREA = 1e-3;

static int add_edge(Mesh *mesh, int from, int to)
{
    if (mesh->unused_edge_count == 0 && mesh->edge_count == mesh->capacity) {
        mesh->capacity = 2 * mesh->capacity + 256;
        mesh->sides = g_renew(MeshSide, mesh->sides, 2 * mesh->capacity);
        mesh->fixed = g_renew(bool, mesh->fixed, mesh->capacity);
        mesh->unused_edges = g_renew(int, mesh->unused_edges, mesh->capacity);
        mesh->flip_queue = g_renew(int, mesh->flip_queue, mesh->capacity + 1);
        mesh->free_edges = g_renew(int, mesh->free_edges, mesh->capacity + 1);
        mesh->is_queued = g_renew(bool, mesh->is_queued, mesh->capacity);
    }
    int edge = mesh->unused_edge_count ? mesh->unused_edges[--mesh->unused_edge_count]
                                       : mesh->edge_count++;
    mesh->sides[2 * edge] = (MeshSide){from, NO_SIDE};
    mesh->sides[2 * edge + 1] = (MeshSide){to, NO_SIDE};
    mesh->fixed[edge] = mesh->is_queued[edge] = false;
    mesh->free_edge_count = 0;
    return 2 * edge;
}

static void remove_edge(Mesh *mesh, int side)
{
    mesh->sides[side] = mesh->sides[side ^ 1] = (MeshSide){0, NO_SIDE};
    mesh->fixed[side / 2] = true;
    mesh->unused_edges[mesh->unused_edge_count++] = side / 2;
    mesh->free_edge_count = 0;
}

static void make_triangle(Mesh *mesh, int a, int b, int c)
{
    mesh->sides[a].next = b;
    mesh->sides[b].next = c;
    mesh->sides[c].next = a;
}

Mesh mesh_new(const float *x, const float *y)
{
    Mesh mesh = {.x = x, .y = y};
    for (int corner = 0; corner < MESH_CORNERS; corner++) {
        add_edge(&mesh, corner, (corner + 1) % MESH_CORNERS);
        mesh.fixed[corner] = true;
    }
    int diagonal = add_edge(&mesh, 0, 2);
    make_triangle(&mesh, 0, 2, diagonal ^ 1);
    make_triangle(&mesh, 4, 6, diagonal);
    return mesh;
}

void mesh_clear(Mesh *mesh)
{
    g_free(mesh->sides);
    g_free(mesh->fixed);
    g_free(mesh->unused_edges);
    g_free(mesh->flip_queue);
    g_free(mesh->is_queued);
    g_free(mesh->free_edges);
}

static inline void enqueue_edge(Mesh *mesh, int side)
{
    int edge = side >> 1;
    bool is_new = !(mesh->fixed[edge] | mesh->is_queued[edge]);
    mesh->flip_queue[mesh->flip_queue_length] = edge;
    mesh->flip_queue_length += is_new;
    mesh->is_queued[edge] |= is_new;
}

/* Whether the angles from a to b and from p to q sum to clearly more than 180 degrees. It is a
 * macro so that it serves both precisions. */
#define EXCEEDS_STRAIGHT_ANGLE(ax, ay, bx, by, px, py, qx, qy)                                     \
    (((ax) * (bx) + (ay) * (by) + 0.02F * ((ax) * (by) - (ay) * (bx))) *                           \
             ((px) * (qy) - (py) * (qx)) +                                                         \
         ((px) * (qx) + (py) * (qy)) * ((ax) * (by) - (ay) * (bx)) <                               \
     0)

/* Tests the two angles opposite the edge. */
static inline bool needs_flip(const Mesh *mesh, int side)
{
    int a = mesh->sides[side].from;
    int b = mesh_get_head(mesh, side);
    int c = mesh_get_apex(mesh, side);
    int d = mesh_get_apex(mesh, side ^ 1);
    const float *x = mesh->x;
    const float *y = mesh->y;
    double ax = (double)x[a] - x[c];
    double ay = (double)y[a] - y[c];
    double bx = (double)x[b] - x[c];
    double by = (double)y[b] - y[c];
    double px = (double)x[b] - x[d];
    double py = (double)y[b] - y[d];
    double qx = (double)x[a] - x[d];
    double qy = (double)y[a] - y[d];
    return EXCEEDS_STRAIGHT_ANGLE(ax, ay, bx, by, px, py, qx, qy);
}

void mesh_flip_edge(Mesh *mesh, int side)
{
    int twin = side ^ 1;
    int around[4] = {mesh->sides[side].next, mesh_get_previous(mesh, side), mesh->sides[twin].next,
                     mesh_get_previous(mesh, twin)};
    mesh->sides[side].from = mesh->sides[around[3]].from;
    mesh->sides[twin].from = mesh->sides[around[1]].from;
    make_triangle(mesh, side, around[1], around[2]);
    make_triangle(mesh, twin, around[3], around[0]);
    for (int i = 0; i < 4; i++) {
        enqueue_edge(mesh, around[i]);
    }
}

static void process_flip_queue(Mesh *mesh)
{
    while (mesh->flip_queue_length > 0) {
        int edge = mesh->flip_queue[--mesh->flip_queue_length];
        mesh->is_queued[edge] = false;
        if (!mesh->fixed[edge] && needs_flip(mesh, 2 * edge)) {
            mesh_flip_edge(mesh, 2 * edge);
        }
    }
}

static void list_free_edges(Mesh *mesh)
{
    int count = 0;
    for (int edge = 0; edge < mesh->edge_count; edge++) {
        mesh->free_edges[count] = edge;
        count += !mesh->fixed[edge];
    }
    mesh->free_edge_count = count;
}

/* Queues the edges that need a flip. They are few, so blocks are tested in single precision. */
VECTORISED static void enqueue_flips(Mesh *mesh)
{
    constexpr int BLOCK_SIZE = 256;
    const Mesh own = *mesh;
    for (int first = 0; first < own.free_edge_count; first += BLOCK_SIZE) {
        int count = MIN(BLOCK_SIZE, own.free_edge_count - first);
        float x[4][BLOCK_SIZE];
        float y[4][BLOCK_SIZE];
        bool flags[BLOCK_SIZE];
        for (int i = 0; i < count; i++) {
            int side = 2 * own.free_edges[first + i];
            const int corners[4] = {own.sides[side].from, mesh_get_head(&own, side),
                                    mesh_get_apex(&own, side), mesh_get_apex(&own, side ^ 1)};
            UNROLLED
            for (int k = 0; k < 4; k++) {
                x[k][i] = own.x[corners[k]];
                y[k][i] = own.y[corners[k]];
            }
        }
        EACH_LANE
        for (int i = 0; i < count; i++) {
            flags[i] = EXCEEDS_STRAIGHT_ANGLE(
                x[0][i] - x[2][i], y[0][i] - y[2][i], x[1][i] - x[2][i], y[1][i] - y[2][i],
                x[1][i] - x[3][i], y[1][i] - y[3][i], x[0][i] - x[3][i], y[0][i] - y[3][i]);
        }
        for (int i = 0; (i = find_next_flag(flags, i, count)) < count; i++) {
            enqueue_edge(mesh, 2 * own.free_edges[first + i]);
        }
    }
}

void mesh_restore_delaunay(Mesh *mesh)
{
    if (mesh->free_edge_count == 0) {
        list_free_edges(mesh);
    }
    for (int i = 0; i < mesh->flip_queue_length; i++) {
        mesh->is_queued[mesh->flip_queue[i]] = false;
    }
    mesh->flip_queue_length = 0;
    enqueue_flips(mesh);
    process_flip_queue(mesh);
}

bool mesh_can_split(const Mesh *mesh, int side, int vertex)
{
    int from = mesh->sides[side].from;
    int to = mesh_get_head(mesh, side);
    int right = mesh_get_apex(mesh, side);
    int left = mesh_get_apex(mesh, side ^ 1);
    return mesh_compute_area(mesh, from, vertex, right) > MIN_SPLIT_AREA &&
           mesh_compute_area(mesh, vertex, to, right) > MIN_SPLIT_AREA &&
           mesh_compute_area(mesh, to, vertex, left) > MIN_SPLIT_AREA &&
           mesh_compute_area(mesh, vertex, from, left) > MIN_SPLIT_AREA;
}

int mesh_split_side(Mesh *mesh, int side, int vertex)
{
    int twin = side ^ 1;
    int around[4] = {mesh->sides[side].next, mesh_get_previous(mesh, side), mesh->sides[twin].next,
                     mesh_get_previous(mesh, twin)};
    int onward = add_edge(mesh, vertex, mesh_get_head(mesh, side));
    int right = add_edge(mesh, vertex, mesh->sides[around[1]].from);
    int left = add_edge(mesh, vertex, mesh->sides[around[3]].from);
    mesh->fixed[onward / 2] = mesh->fixed[side / 2];
    mesh->sides[twin].from = vertex;
    make_triangle(mesh, side, right, around[1]);
    make_triangle(mesh, onward, around[0], right ^ 1);
    make_triangle(mesh, twin, around[2], left ^ 1);
    make_triangle(mesh, onward ^ 1, left, around[3]);
    for (int i = 0; i < 4; i++) {
        enqueue_edge(mesh, around[i]);
    }
    return onward;
}

/* A side of the triangle that contains `vertex`. The walk is stochastic, because a deterministic
 * one can cycle in a constrained triangulation. */
static int locate_vertex(const Mesh *mesh, int vertex, int side)
{
    for (unsigned random_state = 1, passed = 0; passed < 3;) {
        if (mesh_compute_area(mesh, mesh->sides[side].from, mesh_get_head(mesh, side), vertex) <
            0) {
            random_state = random_state * 1664525U + 1013904223U;
            side =
                random_state >> 31 ? mesh->sides[side ^ 1].next : mesh_get_previous(mesh, side ^ 1);
            passed = 0;
        } else {
            side = mesh->sides[side].next;
            passed++;
        }
    }
    return side;
}

/* Joins the vertex to the corners of the side's triangle, and returns a side that leaves it. */
static int split_triangle(Mesh *mesh, int side, int vertex)
{
    int around[3] = {side, mesh->sides[side].next, mesh_get_previous(mesh, side)};
    int spokes[3];
    for (int i = 0; i < 3; i++) {
        if (mesh_compute_area(mesh, mesh->sides[around[i]].from, mesh_get_head(mesh, around[i]),
                              vertex) == 0) {
            return mesh_split_side(mesh, around[i], vertex);
        }
    }
    for (int i = 0; i < 3; i++) {
        spokes[i] = add_edge(mesh, vertex, mesh->sides[around[i]].from);
    }
    for (int i = 0; i < 3; i++) {
        make_triangle(mesh, spokes[i], around[i], spokes[(i + 1) % 3] ^ 1);
        enqueue_edge(mesh, around[i]);
    }
    return spokes[0];
}

int mesh_insert_vertex(Mesh *mesh, int vertex, int near)
{
    int leaving = split_triangle(mesh, locate_vertex(mesh, vertex, near), vertex);
    /* Temporarily fixed, so that the side still leaves the vertex after the flips. */
    mesh->fixed[leaving / 2] = true;
    process_flip_queue(mesh);
    mesh->fixed[leaving / 2] = false;
    return leaving;
}

int mesh_find_side(const Mesh *mesh, int leaving, int to)
{
    int side = leaving;
    do {
        if (mesh_get_head(mesh, side) == to) {
            return side;
        }
        side = mesh_get_clockwise(mesh, side);
    } while (side != leaving);
    return NO_SIDE;
}

static bool can_flip(const Mesh *mesh, int side)
{
    int right = mesh_get_apex(mesh, side);
    int left = mesh_get_apex(mesh, side ^ 1);
    return mesh_compute_area(mesh, left, right, mesh->sides[side].from) > 0 &&
           mesh_compute_area(mesh, right, left, mesh_get_head(mesh, side)) > 0;
}

/* Sloan's method: at least one of the crossing edges can always be flipped. */
static void flip_crossing_edges(Mesh *mesh, int leaving, int to)
{
    int from = mesh->sides[leaving].from;
    while (mesh_compute_area(mesh, from, mesh_get_head(mesh, leaving), to) <= 0 ||
           mesh_compute_area(mesh, from, mesh_get_apex(mesh, leaving), to) >= 0) {
        leaving = mesh_get_clockwise(mesh, leaving);
    }
    GQueue blocking = G_QUEUE_INIT;
    for (int side = mesh->sides[leaving].next ^ 1;;) {
        g_queue_push_tail(&blocking, GINT_TO_POINTER(side));
        int apex = mesh_get_apex(mesh, side);
        if (apex == to) {
            break;
        }
        bool on_right = mesh_compute_area(mesh, from, to, apex) > 0;
        side = (on_right ? mesh->sides[side].next : mesh_get_previous(mesh, side)) ^ 1;
    }
    while (!g_queue_is_empty(&blocking)) {
        int side = GPOINTER_TO_INT(g_queue_pop_head(&blocking));
        if (can_flip(mesh, side)) {
            mesh_flip_edge(mesh, side);
        }
        if (mesh_compute_area(mesh, from, to, mesh->sides[side].from) *
                mesh_compute_area(mesh, from, to, mesh_get_head(mesh, side)) <
            0) {
            g_queue_push_tail(&blocking, GINT_TO_POINTER(side));
        }
    }
}

int mesh_insert_constraint(Mesh *mesh, int leaving, int to)
{
    if (mesh_find_side(mesh, leaving, to) < 0) {
        flip_crossing_edges(mesh, leaving, to);
    }
    int side = mesh_find_side(mesh, leaving, to);
    mesh->fixed[side / 2] = true;
    mesh->free_edge_count = 0;
    return side;
}

int mesh_remove_vertex(Mesh *mesh, int side, int onward)
{
    int kept = mesh->sides[side].from;
    int first = side ^ 1;
    int last = mesh->sides[side].next;
    int fan = mesh_get_clockwise(mesh, first);
    for (int spoke = fan; spoke != last; spoke = mesh_get_clockwise(mesh, spoke)) {
        if (mesh_compute_area(mesh, kept, mesh_get_head(mesh, spoke), mesh_get_apex(mesh, spoke)) <=
            MIN_SPLIT_AREA) {
            return NO_SIDE;
        }
    }
    /* The side's two triangles vanish, and their outer sides replace the spokes beside them. */
    int outer[2] = {mesh->sides[first].next, mesh_get_previous(mesh, side)};
    int inner[2] = {fan, last ^ 1};
    for (int spoke = fan; spoke != last; spoke = mesh_get_clockwise(mesh, spoke)) {
        mesh->sides[spoke].from = kept;
    }
    for (int i = 0; i < 2; i++) {
        make_triangle(mesh, outer[i], mesh->sides[inner[i]].next,
                      mesh_get_previous(mesh, inner[i]));
        remove_edge(mesh, inner[i]);
    }
    remove_edge(mesh, side);
    int shortcut = onward == fan ? outer[0] : onward == last ? outer[1] ^ 1 : onward;
    mesh->fixed[shortcut / 2] = true;
    return shortcut;
}
