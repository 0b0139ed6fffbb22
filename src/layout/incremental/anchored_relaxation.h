/* Regains the clearance that a new move took, while the old spots stay near their locations. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_ANCHORED_RELAXATION_H
#define SPROUTS_LAYOUT_INCREMENTAL_ANCHORED_RELAXATION_H

#include "drawing/graph.h"

/* The size of `drawing` in units of `gap`, relative to a typical full layout of `graph`. */
double measure_sparseness(const Drawing *drawing, const Graph *graph, double gap);

/* A relaxed copy of `drawing`, a valid drawing of `graph` that had `old_gap` before its last move;
 * nullptr if its edges are too close to be flattened. The caller frees the result. */
[[nodiscard]] Drawing *relax_anchored_drawing(const Drawing *drawing, const Graph *graph,
                                              double old_gap);

#endif
