/* Layouts whose starting spots form a pattern. Unconstrained layouts are deformed towards several
 * assignments of spots to points, and only the best results are refined. */
#ifndef SPROUTS_LAYOUT_PATTERN_SEARCH_H
#define SPROUTS_LAYOUT_PATTERN_SEARCH_H

#include "layout/pattern_cost.h"
#include "layout/simulation/schedule.h"
#include "layout/start_pattern.h"

/* More starting spots reach only a grid, or points that they are already near. */
constexpr int MAX_ADVECTED_SPOT_COUNT = 30;

/* `pattern` is not START_FREE. Starting crosses are upright. The result has no drawing if the
 * pattern is not reached. */
[[nodiscard]] RatedDrawing pattern_search_create_drawing(const Graph *graph, const Phase *phases,
                                                         const StartPattern *pattern,
                                                         uint64_t seed);

#endif
