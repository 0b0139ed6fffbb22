/* Points, boxes and cubics on the page: x to the right, y downwards. Only arithmetic and square
 * roots are used, because those round the same way on every machine. */
#ifndef SPROUTS_GEOMETRY_GEOMETRY_H
#define SPROUTS_GEOMETRY_GEOMETRY_H

#include <math.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point low, high;
} Box;

#define EMPTY_BOX ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline double min_double(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_double(double a, double b)
{
    return a > b ? a : b;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point a, double factor)
{
    return (Point){a.x * factor, a.y * factor};
}

/* Linear interpolation from a to b. */
static inline Point point_interpolate(Point a, Point b, double fraction)
{
    return point_add(a, point_scale(point_subtract(b, a), fraction));
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if b is clockwise from a on the page. */
static inline double point_cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double point_get_length(Point a)
{
    return sqrt(point_dot(a, a));
}

static inline double point_get_distance(Point a, Point b)
{
    return point_get_length(point_subtract(a, b));
}

/* The direction of a; to the right if it has none. */
static inline Point point_normalize(Point a)
{
    double length = point_get_length(a);
    return length > 0 ? point_scale(a, 1 / length) : (Point){1, 0};
}

/* A quarter turn clockwise on the page. */
static inline Point point_rotate_clockwise(Point a)
{
    return (Point){-a.y, a.x};
}

/* Complex multiplication: rotates a clockwise by the angle of `rotation`, and scales it by its
 * length. */
static inline Point point_rotate(Point a, Point rotation)
{
    return (Point){a.x * rotation.x - a.y * rotation.y, a.x * rotation.y + a.y * rotation.x};
}

/* Mirrors a in the line through the origin with the direction `axis`, of unit length. */
static inline Point point_reflect(Point a, Point axis)
{
    return point_subtract(point_scale(axis, 2 * point_dot(a, axis)), a);
}

/* The point of the segment from a to b that is nearest to p. */
static inline Point segment_find_nearest(Point a, Point b, Point p)
{
    Point direction = point_subtract(b, a);
    double square = point_dot(direction, direction);
    double fraction = square > 0 ? point_dot(point_subtract(p, a), direction) / square : 0;
    return point_interpolate(a, b, min_double(max_double(fraction, 0), 1));
}

/* Of the three points from `points[0]`. */
static inline Point compute_second_difference(const Point *points)
{
    return point_add(point_subtract(points[0], points[1]), point_subtract(points[2], points[1]));
}

/* The unit tangent at b of the circle through three points. */
static inline Point circle_get_tangent(Point a, Point b, Point c)
{
    Point in = point_subtract(b, a);
    Point out = point_subtract(c, b);
    return point_normalize(
        point_add(point_scale(in, point_dot(out, out)), point_scale(out, point_dot(in, in))));
}

static inline Box box_include(Box box, Point p)
{
    return (Box){{min_double(box.low.x, p.x), min_double(box.low.y, p.y)},
                 {max_double(box.high.x, p.x), max_double(box.high.y, p.y)}};
}

static inline Point box_get_size(Box box)
{
    return point_subtract(box.high, box.low);
}

static inline Point box_get_centre(Box box)
{
    return point_interpolate(box.low, box.high, 0.5);
}

static inline Box box_from_origin(Point top_left, Point size)
{
    return (Box){top_left, point_add(top_left, size)};
}

static inline Box box_inset(Box box, double margin)
{
    return (Box){{box.low.x + margin, box.low.y + margin},
                 {box.high.x - margin, box.high.y - margin}};
}

/* The size of the intersection of two boxes; not positive if they are disjoint. */
static inline Point box_get_overlap(Box a, Box b)
{
    return (Point){min_double(a.high.x, b.high.x) - max_double(a.low.x, b.low.x),
                   min_double(a.high.y, b.high.y) - max_double(a.low.y, b.low.y)};
}

/* The cubic with control points c[0] to c[3], at t from 0 to 1. */
static inline Point cubic_evaluate(const Point *c, double t)
{
    double u = 1 - t;
    Point first_terms = point_add(point_scale(c[0], u * u * u), point_scale(c[1], 3 * u * u * t));
    Point last_terms = point_add(point_scale(c[2], 3 * u * t * t), point_scale(c[3], t * t * t));
    return point_add(first_terms, last_terms);
}

#endif
