/* The overlay of an embedded graph and a spine: a curve from spot to spot that may cross edges, but
 * not itself. The overlay is a planar map with a vertex at each crossing, and has no geometry. */
#ifndef SPROUTS_LAYOUT_BOOK_SPINE_MAP_H
#define SPROUTS_LAYOUT_BOOK_SPINE_MAP_H

#include "drawing/graph.h"

/* Dummy edges connect the components. They are not drawn. */
constexpr int LABEL_DUMMY = -1;
constexpr int LABEL_SPINE = -2;

/* Half-edges 2e and 2e + 1 are twins. A corner is named by the half-edge that follows it clockwise,
 * and lies in the face on that half-edge's left. */
typedef struct {
    int node; /* its tail, or NONE at a crossing */
    int clockwise, anticlockwise;
    int label; /* the half-edge of the graph that it is a part of, or a LABEL_ constant */
} OverlayHalf;

/* Nodes are the graph's spots, and then `infinity`, a point in the outside region. The free arms of
 * crosses are omitted. */
typedef struct {
    int infinity;
    OverlayHalf *halves;
    int half_count, capacity;
    int first_unused; /* the head of a list of removed edges, linked by `clockwise` */
    int *leaving;     /* by node: a half-edge that is not on the spine */
    int *forward;     /* by node: the half-edge by which the spine leaves it, or NONE */
} SpineMap;

/* A map with no spine. The caller frees it. */
[[nodiscard]] SpineMap *spine_map_new(const Graph *graph);
void spine_map_free(SpineMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpineMap, spine_map_free)

/* Adds a section of the spine from `start_corner` to `end_corner`. It crosses the `count`
 * half-edges of `crossed` from their left, and enters no face twice. */
void spine_map_add_section(SpineMap *map, int start_corner, const int *crossed, int count,
                           int end_corner);

/* Removes the section that leaves `node`. */
void spine_map_remove_section(SpineMap *map, int node);

/* The crossings of that section with edges of the graph. */
int spine_map_count_crossings(const SpineMap *map, int node);

/* The half-edge that continues `half` beyond the crossing at its head. */
static inline int spine_map_get_continuation(const SpineMap *map, int half)
{
    return map->halves[map->halves[half ^ 1].clockwise].clockwise;
}

#endif
