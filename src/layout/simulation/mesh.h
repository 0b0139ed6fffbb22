/* A constrained triangulation whose fixed edges are the segments of the drawing. While no triangle
 * is inverted, the embedding is unchanged; and the nearest neighbours of a segment are the apexes
 * of its two triangles. */
#ifndef SPROUTS_LAYOUT_SIMULATION_MESH_H
#define SPROUTS_LAYOUT_SIMULATION_MESH_H

#include <glib.h>

/* Vertices 0 to 3 are the corners of a distant bounding square. */
constexpr int MESH_CORNERS = 4;

/* Sides 2e and 2e + 1 run along edge e in opposite directions, each with its triangle on the right
 * on the page. A side keeps its number until its edge is flipped or removed. */
typedef struct {
    int from;
    int next; /* in its triangle; negative outside the square and on a removed edge */
} MeshSide;

typedef struct {
    const float *x, *y; /* by vertex; the owner's arrays */
    MeshSide *sides;
    bool *fixed; /* by edge: whether it is a constraint, which is never flipped */
    int edge_count, capacity;
    int *unused_edges, unused_edge_count; /* removed edges */
    int *flip_queue, flip_queue_length;   /* edges that may need a flip */
    bool *is_queued;
    /* The edges that are not fixed. A change empties the list; mesh_restore_delaunay fills it. */
    int *free_edges, free_edge_count;
} Mesh;

/* The square alone, whose corners the arrays hold in clockwise order. Free it with mesh_clear. */
Mesh mesh_new(const float *x, const float *y);
void mesh_clear(Mesh *mesh);

static inline int mesh_get_head(const Mesh *mesh, int side)
{
    return mesh->sides[side ^ 1].from;
}

static inline int mesh_get_previous(const Mesh *mesh, int side)
{
    return mesh->sides[mesh->sides[side].next].next;
}

/* The corner of the side's triangle that is not on the side. */
static inline int mesh_get_apex(const Mesh *mesh, int side)
{
    return mesh_get_head(mesh, mesh->sides[side].next);
}

/* The corners of the side's triangle, clockwise. */
static inline void mesh_get_corners(const Mesh *mesh, int side, int *corners)
{
    corners[0] = mesh->sides[side].from;
    corners[1] = mesh_get_head(mesh, side);
    corners[2] = mesh_get_apex(mesh, side);
}

/* The next side that leaves the same vertex, clockwise. */
static inline int mesh_get_clockwise(const Mesh *mesh, int side)
{
    return mesh_get_previous(mesh, side) ^ 1;
}

/* Twice the triangle's area, positive if its corners run clockwise. */
static inline double mesh_compute_area(const Mesh *mesh, int a, int b, int c)
{
    const float *x = mesh->x;
    const float *y = mesh->y;
    return ((double)x[b] - x[a]) * ((double)y[c] - y[a]) -
           ((double)y[b] - y[a]) * ((double)x[c] - x[a]);
}

/* Inserts a vertex that lies on no fixed edge, locating it from side `near`. Returns a side that
 * leaves it. */
int mesh_insert_vertex(Mesh *mesh, int vertex, int near);

/* The side from `from` to `to` if there is one, or else a negative number. `leaving` leaves
 * `from`. */
int mesh_find_side(const Mesh *mesh, int leaving, int to);

/* Inserts a fixed edge from the tail of `leaving` to `to`, and returns that side. It must cross no
 * fixed edge. */
int mesh_insert_constraint(Mesh *mesh, int leaving, int to);

/* Whether the vertex, where it now is, could split the side. */
bool mesh_can_split(const Mesh *mesh, int side, int vertex);

/* Ends the side at a new vertex, and returns the side that goes on from there. */
int mesh_split_side(Mesh *mesh, int side, int vertex);

/* Removes the vertex between two fixed sides, and returns the side that replaces both. If a
 * triangle would be inverted, changes nothing and returns a negative number. */
int mesh_remove_vertex(Mesh *mesh, int side, int onward);

/* Turns an edge that is not fixed into the other diagonal of its two triangles. */
void mesh_flip_edge(Mesh *mesh, int side);

/* Flips edges until the triangulation is constrained Delaunay. */
void mesh_restore_delaunay(Mesh *mesh);

#endif
