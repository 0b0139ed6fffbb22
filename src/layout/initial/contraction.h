/* The first stage of a layout: contracts an orthogonal drawing to about its final size. */
#ifndef SPROUTS_LAYOUT_INITIAL_CONTRACTION_H
#define SPROUTS_LAYOUT_INITIAL_CONTRACTION_H

#include "base/random.h"
#include "layout/simulation/relax.h"

/* Crossing-free particles for `graph`, centred on the origin. The caller frees the result. */
[[nodiscard]] ParticleSystem *contraction_create_particles(const Graph *graph, const Phase *phase,
                                                           Random *random);

/* Repeats `phase` while the layout shrinks. A large graph is compressed instead. */
void contraction_run(EnergyModel *model, const Phase *phase);

#endif
