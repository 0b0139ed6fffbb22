/* The elastic energy: tension, bending stiffness and angles at nodes, and the masses that keep
 * their integration stable. */
#ifndef SPROUTS_LAYOUT_SIMULATION_ELASTIC_H
#define SPROUTS_LAYOUT_SIMULATION_ELASTIC_H

#include "layout/simulation/energy_model.h"

/* Fills `angles` of a new model. */
void elastic_create_constraints(EnergyModel *model);

/* Recomputes arc lengths, elastic coefficients and masses from the segment lengths. */
void elastic_update(EnergyModel *model);

#endif
