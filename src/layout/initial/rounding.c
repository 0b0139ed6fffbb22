#include "layout/initial/rounding.h"

/* The map shortens no distance to less than half, so chords within this tolerance do not cross. */
constexpr double TOLERANCE = 0.06;
constexpr double MAX_CHORD_LENGTH = 16;

/* Maps each square beyond a corner of `core` to a quarter disc, with an almost constant Jacobian
 * determinant (Shirley and Chiu's concentric map). */
static Point map_point(Box core, Point point)
{
    Point corner = {CLAMP(point.x, core.low.x, core.high.x),
                    CLAMP(point.y, core.low.y, core.high.y)};
    Point offset = point_subtract(point, corner);
    double radius = max_double(fabs(offset.x), fabs(offset.y));
    if (offset.x == 0 || offset.y == 0) {
        return point;
    }
    double half_tangent = (sqrt(2) - 1) * min_double(fabs(offset.x), fabs(offset.y)) / radius;
    double square = half_tangent * half_tangent;
    double major = radius * (1 - square) / (1 + square);
    double minor = radius * 2 * half_tangent / (1 + square);
    bool is_wide = fabs(offset.x) == radius;
    return point_add(corner, (Point){copysign(is_wide ? major : minor, offset.x),
                                     copysign(is_wide ? minor : major, offset.y)});
}

/* Appends the image of a segment, without its start. */
static void add_mapped_segment(PolylineDrawing *result, Box core, Point from, Point to)
{
    Point ends[2] = {map_point(core, from), map_point(core, to)};
    bool is_flat = point_get_distance(from, to) <= MAX_CHORD_LENGTH;
    for (int quarter = 1; is_flat && quarter < 4; quarter++) {
        Point inner = map_point(core, point_interpolate(from, to, quarter / 4.0));
        is_flat =
            point_get_distance(inner, segment_find_nearest(ends[0], ends[1], inner)) < TOLERANCE;
    }
    if (is_flat || point_get_distance(from, to) < 1.01 * ARM_LENGTH) {
        polyline_drawing_add_point(result, ends[1]);
    } else {
        add_mapped_segment(result, core, from, point_interpolate(from, to, 0.5));
        add_mapped_segment(result, core, point_interpolate(from, to, 0.5), to);
    }
}

PolylineDrawing *round_outer_layers(const Graph *graph, const PolylineDrawing *polylines,
                                    double layer_count)
{
    Box bounds = EMPTY_BOX;
    for (int i = 0; i < polylines->point_count; i++) {
        bounds = box_include(bounds, polylines->points[i]);
    }
    Point size = box_get_size(bounds);
    Box core = box_inset(bounds, min_double(layer_count, min_double(size.x, size.y) / 2));
    PolylineDrawing *result = polyline_drawing_new(graph);
    for (int node = 0; node < graph->node_count; node++) {
        result->nodes[node] = map_point(core, polylines->nodes[node]);
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        const Point *points = polylines->points;
        polyline_drawing_add_point(result, map_point(core, points[polylines->first[edge]]));
        for (int i = polylines->first[edge] + 1; i < polylines->first[edge + 1]; i++) {
            add_mapped_segment(result, core, points[i - 1], points[i]);
        }
        polyline_drawing_end_edge(result);
    }
    return result;
}
