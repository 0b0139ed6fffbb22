/* Positions to geometry. Results depend on the arguments alone, and calls may run in parallel. */
#ifndef SPROUTS_LAYOUT_LAYOUT_H
#define SPROUTS_LAYOUT_LAYOUT_H

#include "drawing/drawing.h"
#include "layout/start_pattern.h"

struct Phase;

typedef struct {
    Region outside; /* the region to draw as the unbounded one */
    double aspect;  /* width over height of the frame to fill; 0 if there is no frame */
    uint64_t seed;  /* each seed gives another arrangement */
    /* Whether frames before the last are shown. All frames are then scored, so that a selection of
     * frames has the same geometry as the whole series. */
    bool is_series;
    StartPattern start; /* borrowed; must pass start_pattern_validate for the position */
    /* For tests and tuning, or nullptr: changes the phases of the first attempt; see schedule.h. */
    void (*adjust_phases)(struct Phase *phases);
} LayoutOptions;

static inline LayoutOptions layout_get_default_options(void)
{
    return (LayoutOptions){.outside = OUTSIDE};
}

/* Draws any position, at a scale where the gap is about 1. Returns nullptr only if the
 * coordinates of `options.start` exceed MAX_TOTAL_EDGE_LENGTH. The caller frees the result. */
[[nodiscard]] Drawing *layout_position(const Position *position, LayoutOptions options);

/* As layout_position, but ignores `options.outside`, and returns the drawing with the most
 * clearance among the recorded outside and the least nested ones: up to eight layouts. The chosen
 * region is the result's `outside`. */
[[nodiscard]] Drawing *layout_with_best_outside(const Position *position, LayoutOptions options);

#endif
