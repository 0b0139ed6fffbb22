/* Builds the planar map of a position string, so that it can be drawn and played on. */
#ifndef SPROUTS_SOLVE_POSITION_MAP_H
#define SPROUTS_SOLVE_POSITION_MAP_H

#include "solve/encoding/position_string.h"

typedef struct {
    /* Its spots are those of the string: `0` has degree 0, `1` degree 1, `2` and letters degree 2.
     * They are followed by the junctions (see position_is_junction), of which there are as few as
     * the string allows. A junction has degree 3, or degree 2 where it only subdivides a self-loop.
     * OUTSIDE is the region with the most lives. */
    Position *position;
    GPtrArray *letters; /* of char *, by spot from 1 up to start_spots: as typed, or nullptr */
} PositionMap;

/* Returns nullptr and sets `error` only past the size limits of position_new_from_map. The caller
 * frees the result. */
[[nodiscard]] PositionMap *position_map_new(const PositionString *string, GError **error);

void position_map_free(PositionMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionMap, position_map_free)

#endif
