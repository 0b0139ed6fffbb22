/* Piecewise cubic Bézier curves and their flattening. */
#ifndef SPROUTS_GEOMETRY_CURVE_H
#define SPROUTS_GEOMETRY_CURVE_H

#include "geometry/geometry.h"

#include <glib.h>

/* Cubic i has the control points points[3i] to points[3i + 3]. `points` is borrowed. */
typedef struct {
    Point *points;
    int cubic_count;
} Curve;

static inline Point curve_get_end(Curve curve)
{
    return curve.points[3 * curve.cubic_count];
}

/* The number of equal parameter intervals whose chords deviate from `cubic` by at most `tolerance`
 * (Wang's bound) and have a mean length below `max_length`. Either limit may be INFINITY. */
int cubic_count_segments(const Point *cubic, double tolerance, double max_length);

/* Appends the vertices of those chords, with both ends of `curve`, to an array of Point. */
void curve_flatten(Curve curve, double tolerance, double max_length, GArray *points);

/* The smallest box that contains both `box` and `curve`. */
Box box_include_curve(Box box, Curve curve);

double polyline_get_length(const Point *points, int count);

#endif
