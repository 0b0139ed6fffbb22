/* Moves the starting spots to EnergyModel.pattern with a smooth displacement field that also moves
 * the edges near them. Its speed grows with the layout, unlike that of pattern_constraint_project,
 * but its results are less compact. */
#ifndef SPROUTS_LAYOUT_SIMULATION_ADVECTION_H
#define SPROUTS_LAYOUT_SIMULATION_ADVECTION_H

#include "layout/simulation/energy_model.h"

/* Brings every starting spot within `tolerance` of its target, and enlarges the layout whenever the
 * edges need more space. `model` has a pattern, and has been relaxed. Returns false if there are
 * too many particles, or their sum over all passes exceeds `budget`. */
[[nodiscard]] bool advection_reach_pattern(EnergyModel *model, double tolerance, double budget);

#endif
