/* Queries on a position. The caller frees each array. */
#ifndef SPROUTS_GAME_FACTS_H
#define SPROUTS_GAME_FACTS_H

#include "game/vertex_set.h"

/* A spot's lives, or a cross's free arms. */
int position_count_spot_lives(const Position *position, int spot);

/* The lives of all spots. */
int position_count_lives(const Position *position);

/* The numbers (int) of the spots that have a life, ascending: once the game is over, its
 * survivors. */
GArray *position_list_live_spots(const Position *position);

bool position_is_over(const Position *position);

/* By region: the lives of the spots that touch it. Play goes on where there are two or more. */
int *position_count_region_lives(const Position *position);

/* By region: the least number of edges that a path from the region `outside` crosses. */
int *position_compute_region_depths(const Position *position, Region outside);

/* Whether a move can still be made in the region. */
bool region_is_open(const Position *position, Region region);

/* The first corner of the vertex in the region, or NONE if they do not touch. */
Dart position_find_corner(const Position *position, Vertex vertex, Region region);

/* One Dart of each of the region's boundaries. */
GArray *region_list_boundaries(const Position *position, Region region);

/* The region's boundaries that have no life. */
BoundarySet region_find_dead_boundaries(const Position *position, Region region);

/* Each Dart of the region whose tail has a life: boundary by boundary, in walking order. */
GArray *region_list_live_corners(const Position *position, Region region);

/* Each Vertex of the region that has a life, ascending. */
GArray *region_list_live_vertices(const Position *position, Region region);

/* Sets `vertices` to all that touch the region, dead or alive. */
void region_get_vertices(const Position *position, Region region, VertexSet *vertices);

/* Whether some region touches every one of these vertices, of which there is at least one. */
bool position_has_common_region(const Position *position, const VertexSet *vertices);

#endif
