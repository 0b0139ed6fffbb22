/* The 2-opt heuristic. A path with two sections that cross is never locally shortest. */
#include "layout/book/point_path.h"

#include <glib.h>

/* The length from `order[one]` to `order[other]`; 0 beyond the ends of the path. */
static double measure_section(const Point *points, const int *order, int count, int one, int other)
{
    return one < 0 || other == count ? 0
                                     : point_get_distance(points[order[one]], points[order[other]]);
}

static void reverse_range(int *order, int first, int last)
{
    for (; first < last; first++, last--) {
        int index = order[first];
        order[first] = order[last];
        order[last] = index;
    }
}

int *point_path_find_order(const Point *points, int count)
{
    int *order = g_new0(int, count);
    for (int i = 0; i < count; i++) {
        order[i] = i;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int first = 0; first < count; first++) {
            for (int last = first + 1; last < count; last++) {
                double gain = measure_section(points, order, count, first - 1, first) +
                              measure_section(points, order, count, last, last + 1) -
                              measure_section(points, order, count, first - 1, last) -
                              measure_section(points, order, count, first, last + 1);
                if (gain > 1e-6) {
                    reverse_range(order, first, last);
                    changed = true;
                }
            }
        }
    }
    return order;
}
