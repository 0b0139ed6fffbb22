/* The shortest path through a sequence of portals (the funnel algorithm). */
#ifndef SPROUTS_GEOMETRY_FUNNEL_H
#define SPROUTS_GEOMETRY_FUNNEL_H

#include "geometry/geometry.h"

#include <glib.h>

/* A segment that the path crosses, with its ends as seen in the direction of travel. */
typedef struct {
    Point left, right;
} Portal;

/* The vertices (Point) of the path. The first and last portals are single points, its ends, and
 * consecutive portals bound a convex cell. The caller frees the array. */
[[nodiscard]] GArray *funnel_find_path(const Portal *portals, int count);

#endif
