/* Prevents crossings, by backtracking any step that inverts a triangle of the mesh. */
#ifndef SPROUTS_LAYOUT_SIMULATION_STEP_VALIDATION_H
#define SPROUTS_LAYOUT_SIMULATION_STEP_VALIDATION_H

#include "layout/simulation/energy_model.h"

/* Flips edges, or moves particles back towards PARTICLE_PREVIOUS_X and _Y, until no triangle is
 * inverted. Leaves the apexes fetched. */
void step_validation_repair(EnergyModel *model);

/* Fills `points` and `apex_points`. */
void step_validation_fetch_apexes(EnergyModel *model);

#endif
