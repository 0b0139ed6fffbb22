#include "geometry/curve.h"

int cubic_count_segments(const Point *cubic, double tolerance, double max_length)
{
    double second_difference = max_double(point_get_length(compute_second_difference(cubic)),
                                          point_get_length(compute_second_difference(cubic + 1)));
    return 1 + (int)max_double(sqrt(0.75 * second_difference / tolerance),
                               polyline_get_length(cubic, 4) / max_length);
}

void curve_flatten(Curve curve, double tolerance, double max_length, GArray *points)
{
    g_array_append_val(points, curve.points[0]);
    for (const Point *cubic = curve.points; cubic < curve.points + 3 * curve.cubic_count;
         cubic += 3) {
        int segment_count = cubic_count_segments(cubic, tolerance, max_length);
        g_array_set_size(points, points->len + segment_count);
        Point *vertices = &g_array_index(points, Point, points->len - segment_count);
        for (int i = 1; i < segment_count; i++) {
            vertices[i - 1] = cubic_evaluate(cubic, (double)i / segment_count);
        }
        vertices[segment_count - 1] = cubic[3];
    }
}

/* Includes the extrema of `cubic` along the axis on which its coordinates are p0 to p3. */
static Box include_extrema(Box box, const Point *cubic, double p0, double p1, double p2, double p3)
{
    double a = p3 - p0 + 3 * (p1 - p2);
    double b = p0 - 2 * p1 + p2;
    double c = p1 - p0;
    if (b * b > a * c) {
        double q = -(b + copysign(sqrt(b * b - a * c), b));
        double roots[2] = {c / q, a != 0 ? q / a : 0};
        for (int i = 0; i < 2; i++) {
            box = roots[i] > 0 && roots[i] < 1 ? box_include(box, cubic_evaluate(cubic, roots[i]))
                                               : box;
        }
    }
    return box;
}

Box box_include_curve(Box box, Curve curve)
{
    box = box_include(box, curve.points[0]);
    for (const Point *c = curve.points; c < curve.points + 3 * curve.cubic_count; c += 3) {
        box = include_extrema(box_include(box, c[3]), c, c[0].x, c[1].x, c[2].x, c[3].x);
        box = include_extrema(box, c, c[0].y, c[1].y, c[2].y, c[3].y);
    }
    return box;
}

double polyline_get_length(const Point *points, int count)
{
    double length = 0;
    for (int i = 1; i < count; i++) {
        length += point_get_distance(points[i - 1], points[i]);
    }
    return length;
}
