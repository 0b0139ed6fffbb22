/* Constrains the starting spots to EnergyModel.pattern, up to translation and scale, and starting
 * crosses to be upright. */
#ifndef SPROUTS_LAYOUT_SIMULATION_PATTERN_CONSTRAINT_H
#define SPROUTS_LAYOUT_SIMULATION_PATTERN_CONSTRAINT_H

#include "layout/simulation/energy_model.h"

/* Moves each starting spot towards its point in the best-fitting copy of the pattern, by
 * a small distance. Does nothing without a pattern. Call it after crosses_project. */
void pattern_constraint_project(EnergyModel *model);

/* Enlarges the pattern by `factor`, and returns the Weights.extra_pattern_scale that keeps that
 * size. Stretches all particles along each page axis on which the spots then have less variance
 * than their targets, which is faster than projection and cannot invert a triangle. */
float pattern_constraint_enlarge(EnergyModel *model, float factor);

/* By starting spot: the vector to its target. The caller frees the array. */
[[nodiscard]] Point *pattern_constraint_compute_offsets(const EnergyModel *model);

/* The distances of the starting spots, and of the tips of starting crosses, from their targets. */
typedef struct {
    double maximum, sum;
} PatternError;

/* 0 without a pattern. Needs the masses of elastic_update. */
PatternError pattern_constraint_measure_error(const EnergyModel *model);

#endif
