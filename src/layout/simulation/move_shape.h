/* The shapes of single moves. A series shows its early moves with little else in the frame, so they
 * should be simple and symmetric by themselves. */
#ifndef SPROUTS_LAYOUT_SIMULATION_MOVE_SHAPE_H
#define SPROUTS_LAYOUT_SIMULATION_MOVE_SHAPE_H

#include "layout/simulation/energy_model.h"

/* The share of the move with this index, from 0, in the first frame that shows it. */
static inline float move_shape_get_prominence(int move)
{
    return 1 / (float)(move + 1);
}

/* Adds forces that draw each of the first moves towards its reversed mirror image, in proportion to
 * Weights.move_symmetry. */
void move_shape_add_forces(EnergyModel *model);

/* The largest distance between a move and its reversed mirror image, in lengths of the move. */
double move_shape_measure_skew(const EnergyModel *model, int move);

/* The approximate total absolute curvature of a move, in radians. */
double move_shape_measure_turning(const EnergyModel *model, int move);

/* The offset of a move's new spot from its midpoint, in lengths of the move. */
double move_shape_measure_imbalance(const EnergyModel *model, int move);

#endif
