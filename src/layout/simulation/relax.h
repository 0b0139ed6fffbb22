/* Minimizes the layout energy by gradient descent with momentum. A step that would invert a
 * triangle of the mesh is backtracked, so no edges ever cross. */
#ifndef SPROUTS_LAYOUT_SIMULATION_RELAX_H
#define SPROUTS_LAYOUT_SIMULATION_RELAX_H

#include "layout/simulation/energy_model.h"

typedef struct Phase {
    Weights weights;
    Resolution resolution; /* a `max_length` of 0 disables resampling */
    int round_count;       /* each updates the model once */
    int steps;             /* in a round */
    float damping;         /* the fraction of the velocity that is lost in a step */
    float max_step;
} Phase;

/* A model with all the constraints of the graph. The caller frees it, before `particles`. */
[[nodiscard]] EnergyModel *relax_create_model(ParticleSystem *particles);

void relax_particles(EnergyModel *model, const Phase *phase);

/* The rounds of `phase` from index `first` to before `end`. The particles may have been deformed
 * slightly since the previous one. */
void relax_run_rounds(EnergyModel *model, const Phase *phase, int first, int end);

#endif
