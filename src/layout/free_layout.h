/* Layouts with no constraint on the starting spots. */
#ifndef SPROUTS_LAYOUT_FREE_LAYOUT_H
#define SPROUTS_LAYOUT_FREE_LAYOUT_H

#include "layout/simulation/schedule.h"

/* Runs all `phases`, and aligns the result with the page. The caller frees the result. */
[[nodiscard]] Drawing *free_layout_create_drawing(const Graph *graph, const Phase *phases,
                                                  uint64_t seed);

#endif
