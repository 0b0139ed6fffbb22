/* Routes with the fewest crossings in a SpineMap, by a search over its faces. The crossing of a
 * dummy edge counts as a small fraction. */
#ifndef SPROUTS_LAYOUT_BOOK_SPINE_ROUTER_H
#define SPROUTS_LAYOUT_BOOK_SPINE_ROUTER_H

#include "layout/book/spine_map.h"

constexpr double UNREACHABLE = 1e6;

typedef struct SpineRouter SpineRouter;

/* `map` must outlive the result, which the caller frees. */
[[nodiscard]] SpineRouter *spine_router_new(SpineMap *map);
void spine_router_free(SpineRouter *router);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpineRouter, spine_router_free)

/* By node: the fewest crossings of a route from `source`, or UNREACHABLE if the spine separates the
 * two. The array is valid until the next call on `router`. */
const double *spine_router_measure_distances(SpineRouter *router, int source);

/* Adds a section from `source` to `target`, and returns its number of crossings. The spine must not
 * be closed, nor leave `source`. */
double spine_router_connect_nodes(SpineRouter *router, int source, int target);

#endif
