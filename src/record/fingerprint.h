/* Hashes of a position restricted to a set of vertices. */
#ifndef SPROUTS_RECORD_FINGERPRINT_H
#define SPROUTS_RECORD_FINGERPRINT_H

#include "game/vertex_set.h"

/* Equal for positions in which the `included` vertices lie in the same order round the boundaries
 * of the same regions, each region taken in either handedness. Only regions that touch a vertex of
 * `region_selectors` count, and only if their included vertices have the lives for a move. */
uint64_t position_compute_fingerprint(const Position *position, const VertexSet *included,
                                      const VertexSet *region_selectors);

#endif
