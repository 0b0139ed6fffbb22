/* Positions without a move history. A Position is the planar map that layout, drawing and diagram
 * take; this module constructs one whose starting board already has edges and regions. Moves are
 * listed, played, undone and drawn on it as on any other position. */
#ifndef SPROUTS_GAME_PLANAR_MAP_H
#define SPROUTS_GAME_PLANAR_MAP_H

#include "game/position.h"

/* Half-edges 2e and 2e + 1 are the two directions of edge e. */
typedef struct {
    int tail;      /* a vertex index, from 0 */
    int next;      /* the following half-edge of its boundary, which has `region` on the left */
    Region region; /* from 0; OUTSIDE is drawn as the unbounded region by default */
} MapHalfEdge;

/* A Sprouts position as a half-edge structure. Vertices have degree 0 to 3. The last
 * `junction_count` of them are junctions: they have no lives and are drawn without a spot. */
typedef struct {
    int vertex_count;
    int junction_count;
    int edge_count;
    int region_count;
    const MapHalfEdge *half_edges;
    const Region *isolated_regions; /* by vertex; read only for vertices of degree 0 */
} PlanarMap;

#define PLANAR_MAP_ERROR (planar_map_error_quark())
GQuark planar_map_error_quark(void);

/* Returns a position with move_count 0, in which vertex v is spot v + 1, and edges and regions keep
 * their indices. Each self-loop is subdivided by an appended junction and edge. Returns nullptr and
 * sets `error` if `map` has no vertex, is not a planar embedding, or exceeds MAX_START_SPOTS
 * components or MAX_SPOTS vertices plus lives. The caller frees the result. */
[[nodiscard]] Position *position_new_from_map(const PlanarMap *map, GError **error);

#endif
