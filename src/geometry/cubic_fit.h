/* Fits cubics to a curve that is known at some points. */
#ifndef SPROUTS_GEOMETRY_CUBIC_FIT_H
#define SPROUTS_GEOMETRY_CUBIC_FIT_H

#include "geometry/geometry.h"

#include <glib.h>

typedef struct {
    Point point;
    Point direction; /* of unit length */
} CurveSample;

/* Appends three control points for each cubic to `controls`, an array of Point. The cubics start
 * and end at knots, in their directions, and pass within `tolerance` of the curve. */
void fit_cubics(const CurveSample *knots, int count, double tolerance, GArray *controls);

/* Appends the last three control points of a straight cubic to `controls`. */
void append_straight_cubic(GArray *controls, Point from, Point to);

#endif
