/* Physical lengths and paper sizes, in points. */
#ifndef SPROUTS_GEOMETRY_UNITS_H
#define SPROUTS_GEOMETRY_UNITS_H

#include "geometry/geometry.h"

#include <glib.h>

constexpr double POINTS_PER_INCH = 72;
constexpr double POINTS_PER_MM = POINTS_PER_INCH / 25.4;

/* The longest side of a page: 200 inches, which is as much as PDF readers must accept. */
constexpr double MAX_PAGE_SIDE = 200 * POINTS_PER_INCH;

/* Reads a positive length with its unit (mm, cm, in, pt, pc or px), up to MAX_PAGE_SIDE. */
bool length_parse(const char *text, double *points, GError **error);

/* Reads a paper's name, such as "a4", "Letter" or "a4-landscape", or a size such as "6x9in" or
 * "148mmx210mm". */
bool paper_parse(const char *text, Point *size, GError **error);

#endif
