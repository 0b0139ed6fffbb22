/* Dijkstra's algorithm over the triangles of a mesh, which it leaves only by free edges. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_CHANNEL_H
#define SPROUTS_LAYOUT_INCREMENTAL_CHANNEL_H

#include "geometry/funnel.h"
#include "layout/simulation/mesh.h"

/* The role of a corner: the angle that the triangle of a side has at the side's tail. */
typedef enum : unsigned char { CORNER_NEUTRAL, CORNER_SOURCE, CORNER_TARGET } CornerRole;

typedef struct {
    CornerRole (*classify_corner)(const void *data, int side);
    const void *data;
    const Point *goal; /* the location of all targets; nullptr if there are several */
} ChannelQuery;

/* The mesh edges that a path crosses. */
typedef struct {
    int source, target; /* corners; if nothing is crossed, the two sides of one free edge */
    GArray *sides;      /* of int, in order: each has the triangle that the path enters */
    GArray *points;     /* of Point: where the path crosses each */
} Channel;

/* A short, wide channel from a source to a target; nullptr if none exists. The caller frees it. */
[[nodiscard]] Channel *channel_find(const Mesh *mesh, const ChannelQuery *query);
void channel_free(Channel *channel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Channel, channel_free)

/* The vertices (Point) of the shortest path in `channel` that keeps a margin from the vertices of
 * the mesh. The caller frees the array. */
[[nodiscard]] GArray *channel_find_path(const Mesh *mesh, const Channel *channel);

static inline Point mesh_get_tail_point(const Mesh *mesh, int side)
{
    return (Point){mesh->x[mesh->sides[side].from], mesh->y[mesh->sides[side].from]};
}

#endif
