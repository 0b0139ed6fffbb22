/* Shortest paths on a square lattice with diagonals. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_LATTICE_PATH_H
#define SPROUTS_DIAGRAM_LATTICE_PATH_H

#include "geometry/geometry.h"

#include <glib.h>

typedef struct {
    Point start, end;
    Box bounds; /* contains both */
    double spacing;
    double (*evaluate_segment)(void *context, Point a, Point b);
    void *context;
    double min_cost_per_length; /* a lower bound on `evaluate_segment` */
    double max_cost;
} LatticeQuery;

/* The vertices (Point) of the cheapest path from `start` to `end`; none if its cost exceeds
 * `max_cost`. The caller frees the array. */
[[nodiscard]] GArray *lattice_find_path(const LatticeQuery *query);

#endif
