/* Layouts whose starting spots form a pattern: the best result of the methods that suit it. */
#ifndef SPROUTS_LAYOUT_PATTERN_LAYOUT_H
#define SPROUTS_LAYOUT_PATTERN_LAYOUT_H

#include "layout/simulation/schedule.h"
#include "layout/start_pattern.h"

/* `graph` is of `position`, and `pattern` is not START_FREE. Returns nullptr if START_AUTO reaches
 * no pattern, or coordinates exceed MAX_TOTAL_EDGE_LENGTH. The caller frees the result. */
[[nodiscard]] Drawing *pattern_layout_create_drawing(const Position *position, const Graph *graph,
                                                     const Phase *phases,
                                                     const StartPattern *pattern, uint64_t seed);

#endif
