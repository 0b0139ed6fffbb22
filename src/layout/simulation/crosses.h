/* The crosses of Brussels Sprouts as rigid bodies. */
#ifndef SPROUTS_LAYOUT_SIMULATION_CROSSES_H
#define SPROUTS_LAYOUT_SIMULATION_CROSSES_H

#include "layout/simulation/particles.h"

/* Projects the centre and the tips of each cross on to the nearest rigid cross, and corrects their
 * velocities. Does nothing in Sprouts. */
void crosses_project(ParticleSystem *particles);

/* Displaces a whole cross to `centre`, with its first arm in the direction of `arm`. */
void crosses_move(ParticleSystem *particles, int spot, Point centre, Point arm);

#endif
