/* Makes a nearly symmetric layout exactly symmetric. */
#ifndef SPROUTS_LAYOUT_SIMULATION_SYMMETRY_H
#define SPROUTS_LAYOUT_SIMULATION_SYMMETRY_H

#include "layout/simulation/energy_model.h"

/* Searches for an axis whose reflection is a graph automorphism and nearly preserves the positions.
 * If one exists, and `can_rotate` or it is nearly aligned already, aligns it with a page axis,
 * fills EnergyModel.images, and returns true. */
bool symmetry_find_mirror(EnergyModel *model, bool can_rotate);

/* Adds forces that draw each node to the reflection of its image, if a mirror was found. */
void symmetry_add_forces(EnergyModel *model);

#endif
