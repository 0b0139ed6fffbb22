/* Adapts the particle density to the curvature. */
#ifndef SPROUTS_LAYOUT_SIMULATION_RESAMPLE_H
#define SPROUTS_LAYOUT_SIMULATION_RESAMPLE_H

#include "layout/simulation/energy_model.h"

/* Splits coarse segments and merges fine ones, wherever the mesh stays valid. Needs
 * forces_measure_segments. Returns whether the particles were renumbered, in which case the model
 * needs energy_model_resize. */
bool resample_particles(const EnergyModel *model, Resolution resolution);

#endif
