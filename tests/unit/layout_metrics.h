/* Quality metrics of a drawing, for the layout's tests and its benchmark. */
#ifndef SPROUTS_TESTS_LAYOUT_METRICS_H
#define SPROUTS_TESTS_LAYOUT_METRICS_H

#include "drawing/drawing.h"

#include <stdlib.h>

static inline int compare_samples(const void *one, const void *other)
{
    double a = *(const double *)one;
    double b = *(const double *)other;
    return (a > b) - (a < b);
}

/* Sorts `samples`. `percentile` is below 100. */
static inline double find_percentile(double *samples, int count, int percentile)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[count * percentile / 100];
}

/* The narrowest gap times the square root of the spot count, over the longer side. */
static inline double measure_clearance(const Drawing *drawing)
{
    Point size = box_get_size(drawing->bounds);
    return drawing->gap * sqrt(drawing->spot_count) / max_double(size.x, size.y);
}

/* The caller frees the array of Point. */
static inline GArray *flatten_finely(Curve curve)
{
    GArray *points = g_array_new(false, false, sizeof(Point));
    curve_flatten(curve, 0.002, INFINITY, points);
    return points;
}

static inline double measure_curve_length(Curve curve)
{
    g_autoptr(GArray) points = flatten_finely(curve);
    return polyline_get_length((Point *)points->data, (int)points->len);
}

/* The total absolute curvature, in degrees. */
static inline double measure_curve_turning(Curve curve)
{
    g_autoptr(GArray) array = flatten_finely(curve);
    const Point *points = (Point *)array->data;
    double radians = 0;
    for (guint i = 2; i < array->len; i++) {
        Point before = point_subtract(points[i - 1], points[i - 2]);
        Point after = point_subtract(points[i], points[i - 1]);
        radians += fabs(atan2(point_cross(before, after), point_dot(before, after)));
    }
    return radians * 180 / G_PI;
}

/* The mean of measure_curve_turning over the moves. */
static inline double measure_turning(const Drawing *drawing)
{
    double sum = 0;
    for (int move = 0; move < drawing_get_move_count(drawing); move++) {
        sum += measure_curve_turning(drawing_get_move_curve(drawing, move));
    }
    return sum / MAX(drawing_get_move_count(drawing), 1);
}

/* The mean offset of a new spot from the middle of its move, in move lengths. */
static inline double measure_midpoint_error(const Drawing *drawing)
{
    double sum = 0;
    for (int edge = drawing->start_edge_count; edge < drawing->edge_count; edge += 2) {
        double first = measure_curve_length(drawing->edges[edge]);
        sum += fabs(first / (first + measure_curve_length(drawing->edges[edge + 1])) - 0.5);
    }
    return sum / MAX(drawing_get_move_count(drawing), 1);
}

/* The largest distance between the first move and its reversed mirror image, in move lengths. */
static inline double measure_first_skew(const Drawing *drawing)
{
    constexpr int INTERVAL_COUNT = 32;
    g_autoptr(GArray) array = flatten_finely(drawing_get_move_curve(drawing, 0));
    const Point *points = (Point *)array->data;
    double length = polyline_get_length(points, (int)array->len);
    Point samples[INTERVAL_COUNT + 1];
    double start = 0;
    for (int i = 0, segment = 0; i <= INTERVAL_COUNT; i++) {
        double target = length * i / INTERVAL_COUNT;
        for (; start + polyline_get_length(&points[segment], 2) < target - 1e-9; segment++) {
            start += polyline_get_length(&points[segment], 2);
        }
        samples[i] = point_interpolate(points[segment], points[segment + 1],
                                       (target - start) / polyline_get_length(&points[segment], 2));
    }
    Point normal = {0, 0};
    Point origin = {0, 0};
    for (int i = 0; i <= INTERVAL_COUNT; i++) {
        normal = point_add(
            normal, point_scale(samples[i], (2 * i > INTERVAL_COUNT) - (2 * i < INTERVAL_COUNT)));
        origin = point_add(origin, point_scale(samples[i], 1.0 / (INTERVAL_COUNT + 1)));
    }
    Point axis = point_rotate_clockwise(point_normalize(normal));
    double skew = 0;
    for (int i = 0; i <= INTERVAL_COUNT; i++) {
        Point image = point_add(origin, point_reflect(point_subtract(samples[i], origin), axis));
        skew = max_double(skew, point_get_distance(image, samples[INTERVAL_COUNT - i]) / length);
    }
    return skew;
}

/* The largest angle of a starting cross from upright, in degrees; 0 in Sprouts. */
static inline double measure_cross_tilt(const Drawing *drawing)
{
    double tilt = 0;
    int start_count = drawing->spot_count - drawing_get_move_count(drawing);
    for (int spot = 0; drawing->tips && spot < start_count; spot++) {
        Point arm = point_subtract(drawing->tips[4 * spot], drawing->spots[spot]);
        tilt = max_double(tilt, fabs(remainder(atan2(arm.y, arm.x) * 180 / G_PI, 90)));
    }
    return tilt;
}

/* Centres `points` on the origin, and scales them to a mean squared radius of 1. */
static inline void normalize_points(Point *points, int count)
{
    Point centre = {0, 0};
    double variance = 0;
    for (int i = 0; i < count; i++) {
        centre = point_add(centre, point_scale(points[i], 1.0 / count));
    }
    for (int i = 0; i < count; i++) {
        points[i] = point_subtract(points[i], centre);
        variance += point_dot(points[i], points[i]) / count;
    }
    for (int i = 0; i < count && variance > 0; i++) {
        points[i] = point_scale(points[i], 1 / sqrt(variance));
    }
}

/* The largest distance from a point of `pattern` to the nearest starting spot, in units of the
 * distance between the first two points, after normalize_points. Modifies `pattern`. */
static inline double measure_pattern_error(const Drawing *drawing, Point *pattern, int count)
{
    g_autofree Point *spots = g_memdup2(drawing->spots, sizeof(Point) * count);
    normalize_points(spots, count);
    normalize_points(pattern, count);
    double error = 0;
    for (int i = 0; i < count && count > 1; i++) {
        double nearest = INFINITY;
        for (int spot = 0; spot < count; spot++) {
            nearest = min_double(nearest, point_get_distance(pattern[i], spots[spot]));
        }
        error = max_double(error, nearest / point_get_distance(pattern[0], pattern[1]));
    }
    return error;
}

/* measure_pattern_error for a grid of `column_count` columns whose last row is centred. */
static inline double measure_grid_error(const Drawing *drawing, int count, int column_count)
{
    g_autofree Point *pattern = g_new0(Point, count);
    for (int i = 0; i < count; i++) {
        int row = i / column_count;
        int row_length = MIN(column_count, count - row * column_count);
        pattern[i] = (Point){i % column_count - (row_length - 1) / 2.0, row};
    }
    return measure_pattern_error(drawing, pattern, count);
}

/* The least measure_pattern_error for a regular polygon of `side_count` sides with a vertical
 * mirror axis. A remaining point is its centre. */
static inline double measure_polygon_error(const Drawing *drawing, int count, int side_count)
{
    double error = INFINITY;
    for (int phase = 0; phase < 2; phase++) {
        g_autofree Point *pattern = g_new0(Point, count);
        for (int i = 0; i < side_count; i++) {
            double angle = 2 * G_PI * (i + phase / 2.0) / side_count;
            pattern[i] = (Point){sin(angle), -cos(angle)};
        }
        error = min_double(error, measure_pattern_error(drawing, pattern, count));
    }
    return error;
}

/* The least error of the starting spots against any grid or regular polygon. */
static inline double measure_start_error(const Drawing *drawing)
{
    int count = drawing->spot_count - drawing_get_move_count(drawing);
    double error = min_double(measure_polygon_error(drawing, count, count),
                              measure_polygon_error(drawing, count, MAX(count - 1, 1)));
    for (int column_count = 1; column_count <= count; column_count++) {
        error = min_double(error, measure_grid_error(drawing, count, column_count));
    }
    return error;
}

#endif
