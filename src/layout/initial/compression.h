/* Contraction for large graphs. Most of an orthogonal drawing is empty, and forces would take long
 * to drag its dense clusters across that space. Scaling the whole drawing down moves them at no
 * cost, while their contacts keep them at their own size. */
#ifndef SPROUTS_LAYOUT_INITIAL_COMPRESSION_H
#define SPROUTS_LAYOUT_INITIAL_COMPRESSION_H

#include "layout/simulation/relax.h"

/* Alternates scaling with the rounds of `phase`. */
void compression_run(EnergyModel *model, const Phase *phase);

/* As compression_run, for a model whose starting spots lie at `scale` times its pattern. Returns
 * the scale that is reached in `round_count` rounds, which is not reduced below `min_scale`.
 * Scaling pauses while a spot is `max_error` gaps off its point. */
double compression_shrink_pattern(EnergyModel *model, const Phase *phase, int round_count,
                                  double scale, double min_scale, double max_error);

#endif
