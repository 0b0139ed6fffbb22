/* Rotates a layout, and its small components, into alignment with the page axes. */
#ifndef SPROUTS_LAYOUT_SIMULATION_ALIGNMENT_H
#define SPROUTS_LAYOUT_SIMULATION_ALIGNMENT_H

#include "layout/simulation/energy_model.h"

/* Rotates all particles to the angle that needs the smallest frame of this `aspect`, unless the
 * gain is negligible. */
void alignment_fit_frame(ParticleSystem *particles, double aspect);

/* Rotates the principal axis onto the longer side of a frame of this `aspect`, and centres the
 * particles. */
void alignment_align_axis(ParticleSystem *particles, double aspect);

/* Fills `alignment_constraints` of a new model. */
void alignment_create_constraints(EnergyModel *model);

/* Adds torques that make the principal axes of small components horizontal, and isolated crosses
 * upright. */
void alignment_add_forces(EnergyModel *model);

#endif
