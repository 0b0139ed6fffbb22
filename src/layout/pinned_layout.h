/* Contracts a drawing whose starting spots already form their pattern. */
#ifndef SPROUTS_LAYOUT_PINNED_LAYOUT_H
#define SPROUTS_LAYOUT_PINNED_LAYOUT_H

#include "layout/pattern_cost.h"
#include "layout/simulation/schedule.h"

typedef struct {
    const Graph *graph;         /* borrowed */
    PolylineDrawing *polylines; /* with upright starting crosses; nullptr if none was found */
    Point *points;              /* of the pattern, by starting spot; at least 1 apart */
    double scale;               /* of `points` in `polylines` */
    double min_scale;           /* below which the edges cannot fit between the spots */
    int depth;                  /* the most edges that run side by side round a spot */
    bool is_compressible;
    double disorder; /* see pattern_cost_compute */
} PinnedSource;

void pinned_source_clear(PinnedSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PinnedSource, pinned_source_clear)

/* The result has no drawing if `source` has no polylines. */
[[nodiscard]] RatedDrawing pinned_layout_create_drawing(const PinnedSource *source,
                                                        const Phase *phases);

#endif
