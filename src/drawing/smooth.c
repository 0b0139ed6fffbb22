#include "drawing/smooth.h"

#include "geometry/cubic_fit.h"

/* The tangent with which `half` leaves its spot. */
static Point estimate_tangent(const Graph *graph, const PolylineDrawing *polylines, int half)
{
    Point spot = polyline_drawing_get_point(polylines, half, 0);
    Point first = polyline_drawing_get_point(polylines, half, 1);
    int through = graph->half_edges[half].through;
    if (through != NONE) {
        return circle_get_tangent(polyline_drawing_get_point(polylines, through, 1), spot, first);
    }
    return point_reflect(
        circle_get_tangent(spot, first, polyline_drawing_get_point(polylines, half, 2)),
        point_normalize(point_subtract(first, spot)));
}

/* Rotates `direction` to at least 72 degrees from `other`, which it follows clockwise if `sense` is
 * 1 and anticlockwise if it is -1. `segment` is the first segment of its edge. */
static Point enforce_min_angle(Point direction, Point segment, Point other, double sense)
{
    const Point min_rotation = {0.309, 0.951};
    bool has_crossed =
        point_cross(other, direction) * sense < 0 && point_cross(other, segment) * sense > 0;
    bool is_acute = point_dot(other, direction) > (has_crossed ? 0 : min_rotation.x);
    bool is_adjacent = has_crossed || point_cross(other, direction) * sense >= 0;
    return is_acute && is_adjacent
               ? point_rotate(other, (Point){min_rotation.x, min_rotation.y * sense})
               : direction;
}

/* Only the tangents that belong to no smooth pair are rotated. */
static void widen_angles(const Graph *graph, const PolylineDrawing *polylines, Point *directions)
{
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        const HalfEdge *current = &graph->half_edges[half];
        if (current->through == NONE && graph->nodes[current->tail].degree == 3) {
            Point segment = point_subtract(polyline_drawing_get_point(polylines, half, 1),
                                           polylines->nodes[current->tail]);
            Point after = directions[current->clockwise];
            Point before = directions[graph->half_edges[current->clockwise].clockwise];
            directions[half] = enforce_min_angle(
                enforce_min_angle(directions[half], segment, before, 1), segment, after, -1);
        }
    }
}

/* Fits four equal perpendicular arms to the polylines at each cross. */
static void fit_crosses(const Graph *graph, const PolylineDrawing *polylines, Drawing *drawing,
                        Point *directions)
{
    for (int spot = 0; spot < graph->spot_count; spot++) {
        const int *arms = &graph->arms[4 * spot];
        Point sum = {0, 0};
        for (int arm = 0; arm < 4; arm++) {
            Point current = point_normalize(point_subtract(
                polyline_drawing_get_point(polylines, arms[arm], 1), polylines->nodes[spot]));
            sum = point_rotate_clockwise(point_add(sum, current));
        }
        Point direction = point_normalize(sum);
        for (int arm = 0; arm < 4; arm++) {
            directions[arms[arm]] = direction;
            drawing->tips[4 * spot + arm] =
                point_add(polylines->nodes[spot], point_scale(direction, ARM_LENGTH));
            direction = point_rotate_clockwise(direction);
        }
    }
}

/* Appends the cubics of `edge`. Of the arms, only those of the move's new cross belong to it. */
static void append_edge(const Graph *graph, const PolylineDrawing *polylines,
                        const Point *directions, int edge, double tolerance, GArray *control_points)
{
    int arms = graph->brussels;
    int count = polylines->first[edge + 1] - polylines->first[edge] - 2 * arms;
    const Point *points = &polylines->points[polylines->first[edge] + arms];
    g_autofree CurveSample *samples = g_new(CurveSample, count);
    Point tail = polyline_drawing_get_point(polylines, 2 * edge, 0);
    Point head = polyline_drawing_get_point(polylines, 2 * edge + 1, 0);
    Point tail_tangent = directions[2 * edge];
    Point head_tangent = directions[2 * edge + 1];
    samples[0] = (CurveSample){arms ? point_add(tail, point_scale(tail_tangent, ARM_LENGTH)) : tail,
                               tail_tangent};
    samples[count - 1] =
        (CurveSample){arms ? point_add(head, point_scale(head_tangent, ARM_LENGTH)) : head,
                      point_scale(head_tangent, -1)};
    for (int i = 1; i < count - 1; i++) {
        Point after = i + 2 < count ? points[i + 1] : samples[count - 1].point;
        samples[i] =
            (CurveSample){points[i], circle_get_tangent(samples[i - 1].point, points[i], after)};
    }
    bool starts_curve = graph_get_partner_edge(graph, edge) >= edge;
    if (starts_curve) {
        g_array_append_val(control_points, samples[0].point);
    } else if (arms) {
        append_straight_cubic(control_points, tail, samples[0].point);
    }
    fit_cubics(samples, count, tolerance, control_points);
    if (starts_curve && arms) {
        append_straight_cubic(control_points, samples[count - 1].point, head);
    }
}

Drawing *smooth_polylines(const Graph *graph, const PolylineDrawing *polylines, double tolerance)
{
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){.spot_count = graph->spot_count,
                         .edge_count = graph->line_edge_count,
                         .start_edge_count = graph->start_edge_count,
                         .spots = g_memdup2(polylines->nodes, sizeof(Point) * graph->spot_count),
                         .tips = graph->brussels ? g_new(Point, 4 * graph->spot_count) : nullptr,
                         .edges = g_new0(Curve, graph->line_edge_count),
                         .outside = graph->outside};
    g_autofree Point *directions = g_new0(Point, 2 * graph->edge_count + 1);
    if (graph->brussels) {
        fit_crosses(graph, polylines, drawing, directions);
    } else {
        for (int half = 0; half < 2 * graph->edge_count; half++) {
            directions[half] = estimate_tangent(graph, polylines, half);
        }
        widen_angles(graph, polylines, directions);
    }
    GArray *control_points =
        g_array_sized_new(false, false, sizeof(Point), 8 * graph->line_edge_count);
    for (int edge = 0; edge < graph->line_edge_count; edge++) {
        guint previous_count = control_points->len;
        append_edge(graph, polylines, directions, edge, tolerance, control_points);
        drawing->edges[edge].cubic_count = (int)(control_points->len - previous_count) / 3;
    }
    drawing->control_points = (Point *)g_array_free(control_points, false);
    drawing_update_derived_fields(drawing);
    return drawing;
}
