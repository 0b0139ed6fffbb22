/* A drawing as players would make it: each move takes the short way, on a board with the starting
 * spots in a pattern and in reading order. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_ROUTED_SOURCE_H
#define SPROUTS_LAYOUT_INCREMENTAL_ROUTED_SOURCE_H

#include "layout/pinned_layout.h"
#include "layout/start_pattern.h"

/* `graph` is of `position`, and `pattern` is neither START_FREE nor START_AUTO. The result has no
 * `polylines` if the moves become too crowded, the starting board has edges, or the outside is not
 * the recorded one. Free it with pinned_source_clear. */
[[nodiscard]] PinnedSource routed_source_create(const Position *position, const Graph *graph,
                                                const StartPattern *pattern, double aspect);

#endif
