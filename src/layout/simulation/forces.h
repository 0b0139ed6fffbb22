/* One step of gradient descent with momentum. */
#ifndef SPROUTS_LAYOUT_SIMULATION_FORCES_H
#define SPROUTS_LAYOUT_SIMULATION_FORCES_H

#include "layout/simulation/energy_model.h"

/* Fills SEGMENT_LENGTH, SEGMENT_DIRECTION_X and _Y, and PARTICLE_TURN. */
void forces_measure_segments(EnergyModel *model);

/* Fills PARTICLE_FORCE_X and _Y. Needs forces_measure_segments and step_validation_fetch_apexes. */
void forces_accumulate(EnergyModel *model);

/* Moves each particle by at most `max_step`, and saves its previous position. The ends of the
 * polylines are not moved: see particles_copy_nodes. */
void forces_integrate(EnergyModel *model, float momentum, float max_step);

#endif
