/* Converts converged particles to a drawing. */
#ifndef SPROUTS_LAYOUT_SIMULATION_POSTPROCESS_H
#define SPROUTS_LAYOUT_SIMULATION_POSTPROCESS_H

#include "layout/simulation/relax.h"

/* Fits cubics to the particles and measures the result. While a gap is too narrow or an angle too
 * sharp, repeats `refine` and `converge` with reduced forces. Returns nullptr if the model has a
 * pattern that is never met. The caller frees the result. */
Drawing *postprocess_drawing(EnergyModel *model, Phase refine, Phase converge);

#endif
