/* A path through the points of a pattern, along which a wide ribbon fits. */
#ifndef SPROUTS_LAYOUT_BOOK_POINT_PATH_H
#define SPROUTS_LAYOUT_BOOK_POINT_PATH_H

#include "geometry/geometry.h"

/* The indices of `points` in the order of a short path that does not cross itself. Points that
 * already form a shortest path keep their order. The caller frees the array. */
[[nodiscard]] int *point_path_find_order(const Point *points, int count);

#endif
