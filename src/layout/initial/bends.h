/* The orthogonal representation of a graph: its right angles, without any length. */
#ifndef SPROUTS_LAYOUT_INITIAL_BENDS_H
#define SPROUTS_LAYOUT_INITIAL_BENDS_H

#include "base/random.h"
#include "drawing/graph.h"

/* Both arrays are by half-edge, and count left quarter turns with the region on the left. */
typedef struct {
    int *bend_turns;   /* at its bends */
    int *corner_turns; /* at its head, to the next half-edge */
} OrthogonalShape;

/* A shape with few, evenly spread bends. `random` breaks ties. Free the result with shape_clear. */
OrthogonalShape shape_minimize_bends(const Graph *graph, Random *random);
void shape_clear(OrthogonalShape *shape);

#endif
