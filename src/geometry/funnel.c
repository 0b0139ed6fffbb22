#include "geometry/funnel.h"

/* Positive if `point` lies to the right of the ray from `apex` through `through`. */
static double compute_side(Point apex, Point through, Point point)
{
    return point_cross(point_subtract(through, apex), point_subtract(point, apex));
}

/* The index of the portal at which the path from `*apex`, on portal `first`, next turns or ends.
 * Moves `*apex` there. */
static int advance_apex(const Portal *portals, int count, int first, Point *apex)
{
    int left = first + 1;
    int right = first + 1;
    for (int i = first + 2; i < count; i++) {
        if (compute_side(*apex, portals[left].left, portals[i].right) < 0) {
            *apex = portals[left].left;
            return left;
        }
        if (compute_side(*apex, portals[right].right, portals[i].left) > 0) {
            *apex = portals[right].right;
            return right;
        }
        left = compute_side(*apex, portals[left].left, portals[i].left) >= 0 ? i : left;
        right = compute_side(*apex, portals[right].right, portals[i].right) <= 0 ? i : right;
    }
    *apex = portals[count - 1].left;
    return count - 1;
}

GArray *funnel_find_path(const Portal *portals, int count)
{
    GArray *path = g_array_new(false, false, sizeof(Point));
    Point apex = portals[0].left;
    g_array_append_val(path, apex);
    for (int index = 0; index < count - 1;) {
        index = advance_apex(portals, count, index, &apex);
        g_array_append_val(path, apex);
    }
    return path;
}
