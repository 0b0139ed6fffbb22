/* Ranks the layouts of a start pattern. Costs are relative losses of clearance. */
#ifndef SPROUTS_LAYOUT_PATTERN_COST_H
#define SPROUTS_LAYOUT_PATTERN_COST_H

#include "layout/simulation/energy_model.h"

constexpr double DISORDER_COST = 0.08;

/* The side of the frame in units of `gap`, increased for each defect. `disorder` is the fraction of
 * pairs of starting spots that are not in reading order. */
double pattern_cost_compute(const EnergyModel *model, double disorder, double gap);

typedef struct {
    Drawing *drawing; /* owned; nullptr after a failed attempt */
    double cost;
} RatedDrawing;

/* Keeps the cheaper drawing in `best`, and frees the other. */
void rated_drawing_keep_best(RatedDrawing *best, RatedDrawing candidate);

#endif
