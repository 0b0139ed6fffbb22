/* Minimum-distance constraints: between each segment and the apexes of its two triangles, and
 * between pairs of nodes. */
#ifndef SPROUTS_LAYOUT_SIMULATION_CONTACTS_H
#define SPROUTS_LAYOUT_SIMULATION_CONTACTS_H

#include "layout/simulation/energy_model.h"

/* Adds the node pairs that follow from the graph to a new model. */
void contacts_create_pairs(EnergyModel *model);

/* Rebuilds the contacts and `triangles` from the mesh. Call it after mesh_restore_delaunay. */
void contacts_update(EnergyModel *model);

/* Flips a mesh edge between updates, and adds its two triangles to `triangles`; their contacts are
 * inactive until the next update. Returns false, with no change, if `triangles` is full. */
bool contacts_flip_edge(EnergyModel *model, int side);

/* Updates the Lagrange multiplier of each contact (augmented Lagrangian method). Penalty forces
 * alone would let the load of nested cycles compress the innermost gaps. */
void contacts_update_multipliers(EnergyModel *model);

#endif
