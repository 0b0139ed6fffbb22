/* The confining potential that compacts a layout. It is centred on the origin, and is a steep
 * polynomial, since a hard boundary would flatten the curves that touch it. */
#ifndef SPROUTS_LAYOUT_SIMULATION_CONFINEMENT_H
#define SPROUTS_LAYOUT_SIMULATION_CONFINEMENT_H

#include "layout/simulation/energy_model.h"

/* Fits `frame` to the particles, and normalizes `confinement_force` by their total weight. */
void confinement_update(EnergyModel *model);

/* The gradient factor along one axis. `along` and `across` are squared coordinates in units of the
 * frame's half sides. */
static inline float confinement_get_slope(float along, float across, float roundness)
{
    float radius_squared = along + roundness * across;
    radius_squared = radius_squared < 1.1F ? radius_squared : 1.1F;
    float cube = radius_squared * radius_squared * radius_squared;
    return cube * cube * cube * cube;
}

#endif
