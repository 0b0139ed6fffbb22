#include "layout/incremental/overlay.h"

#include "drawing/metrics.h"
#include "geometry/cubic_fit.h"
#include "layout/incremental/contour.h"
#include "layout/incremental/route.h"

/* In gaps. */
constexpr double FLATTENING_TOLERANCE = 0.015;
constexpr double MAX_SEGMENT_LENGTH = 0.8;
constexpr double FIT_TOLERANCE = 0.02;
/* See ContourEnd.stiffness. */
constexpr double CLAMP_STIFFNESS = 3;
constexpr double BISECTOR_STIFFNESS = 0.8;
constexpr double CONTINUATION_STIFFNESS = 0.2;
/* The turn, in radians, of an unobstructed move that closes a cycle. */
constexpr double CYCLE_BULGE = 1.6;
/* The clearance that a new spot must gain to leave the middle of its move by the move's length. */
constexpr double OFF_CENTRE_COST = 2.5;

OverlayBase overlay_base_create(const Drawing *drawing, const Position *position)
{
    Transform to_drawing;
    g_autoptr(Drawing) normalized = drawing_normalize(drawing, drawing->gap, &to_drawing);
    Graph *graph = graph_new(position, drawing->outside);
    return (OverlayBase){
        drawing, position, graph,
        polyline_drawing_from_drawing(graph, normalized, FLATTENING_TOLERANCE, MAX_SEGMENT_LENGTH),
        to_drawing};
}

void overlay_base_clear(OverlayBase *base)
{
    graph_free(base->graph);
    polyline_drawing_free(base->polylines);
}

/* The first segment of `half`, a half-edge of the base graph, as a vector. */
static Point get_first_segment(const OverlayBase *base, int half)
{
    return point_subtract(polyline_drawing_get_point(base->polylines, half, 1),
                          polyline_drawing_get_point(base->polylines, half, 0));
}

/* The arm by which `half`, a half-edge of the new move in `graph`, leaves its cross. */
static Point get_arm(const OverlayBase *base, const Graph *graph, int half)
{
    int arm = 4 * graph->half_edges[half].tail;
    while (graph->arms[arm] != half) {
        arm++;
    }
    return get_first_segment(base, base->graph->arms[arm]);
}

static ContourEnd choose_contour_end(const OverlayBase *base, const Graph *graph, int half)
{
    if (graph->brussels) {
        return (ContourEnd){point_normalize(get_arm(base, graph, half)), CLAMP_STIFFNESS, 0};
    }
    const HalfEdge *half_edge = &graph->half_edges[half];
    const GraphNode *node = &base->graph->nodes[half_edge->tail];
    if (node->degree == 2) {
        Point next = point_normalize(get_first_segment(base, half_edge->clockwise));
        Point previous = point_normalize(
            get_first_segment(base, graph->half_edges[half_edge->clockwise].clockwise));
        return (ContourEnd){point_normalize(point_rotate_clockwise(point_subtract(previous, next))),
                            BISECTOR_STIFFNESS, 0};
    }
    if (graph->nodes[half_edge->tail].degree == node->degree + 1) {
        Point backwards = node->degree == 1 ? get_first_segment(base, node->leaving) : (Point){};
        return (ContourEnd){point_scale(point_normalize(backwards), -1),
                            node->degree * CONTINUATION_STIFFNESS, 0};
    }
    if (node->degree == 0) {
        return (ContourEnd){.stiffness = CLAMP_STIFFNESS};
    }
    /* A loop is perpendicular to the edge that already ends at its spot. */
    Point normal = point_rotate_clockwise(point_normalize(get_first_segment(base, node->leaving)));
    int sense = half_edge->clockwise == node->leaving ? 1 : -1;
    return (ContourEnd){point_scale(normal, -sense), CLAMP_STIFFNESS, sense};
}

static Contour *create_contour(const OverlayBase *base, const Graph *graph)
{
    int first = 2 * base->graph->line_edge_count;
    const HalfEdge *half_edges = &graph->half_edges[first];
    bool is_loop = !graph->brussels && half_edges[0].tail == half_edges[3].tail;
    ContourShape shape = {
        .ends = {choose_contour_end(base, graph, first),
                 choose_contour_end(base, graph, first + 3)},
        .is_periodic = is_loop && base->graph->nodes[half_edges[0].tail].degree == 0,
        .bulge = CYCLE_BULGE * ((half_edges[0].outline != NONE) - (half_edges[1].outline != NONE))};
    g_autoptr(GArray) route = route_last_move(graph, base->graph, base->polylines);
    return contour_new(route, shape, base->graph, base->polylines,
                       MIN(half_edges[0].left, half_edges[1].left));
}

/* The index of the vertex of `contours[own]` that becomes the new spot. */
static int choose_spot_index(Contour *const *contours, int contour_count, int own)
{
    int count;
    const Point *points = contour_get_points(contours[own], &count);
    int best = count / 2;
    double best_score = -INFINITY;
    for (int i = MAX(count / 4, 3); i < count - MAX(count / 4, 3); i++) {
        double clearance = min_double(contour_get_clearance(contours[own], i), 1);
        for (int other = 0; other < contour_count; other++) {
            if (other != own) {
                clearance =
                    min_double(clearance, 2 * contour_measure_distance(contours[other], points[i]));
            }
        }
        double score = clearance - OFF_CENTRE_COST * fabs((double)i / (count - 1) - 0.5);
        best = score > best_score ? i : best;
        best_score = max_double(best_score, score);
    }
    return best;
}

/* The tangents of the contour with these `points`. The caller frees the array. */
static CurveSample *create_samples(const OverlayBase *base, const Graph *graph, const Point *points,
                                   int count)
{
    CurveSample *samples = g_new0(CurveSample, count);
    int last = count - 1;
    for (int i = 1; i < last; i++) {
        samples[i] =
            (CurveSample){points[i], circle_get_tangent(points[i - 1], points[i], points[i + 1])};
    }
    for (int end = 0; end < 2; end++) {
        int outer = end ? last : 0;
        int inner = end ? last - 1 : 1;
        Point direction =
            point_reflect(samples[inner].direction,
                          point_normalize(point_subtract(points[inner], points[outer])));
        if (graph->brussels) {
            Point arm = get_arm(base, graph, 2 * base->graph->line_edge_count + 3 * end);
            direction = point_scale(point_normalize(arm), end ? -1 : 1);
        } else if (point_get_distance(points[0], points[last]) == 0) {
            direction = circle_get_tangent(points[last - 1], points[0], points[1]);
        }
        samples[outer] = (CurveSample){points[outer], direction};
    }
    return samples;
}

/* Appends the move's cubics to `controls`, and returns the number before the new cross's centre.
 * The cross replaces the samples near `middle`, and is smaller than the others if it must be. */
static int fit_move_with_cross(CurveSample *samples, int count, int middle, double arm_length,
                               double tolerance, GArray *controls, Point *tips)
{
    double spacing = point_get_distance(samples[middle].point, samples[middle + 1].point);
    int max_steps = MIN(middle, count - 1 - middle);
    arm_length = min_double(arm_length, 0.4 * max_steps * spacing);
    int steps = MIN((int)(2 * arm_length / spacing + 1.5), max_steps);
    /* The straight arms lie on a chord of the contour. */
    double reach = 1.2 * arm_length / spacing;
    Point chord[2];
    for (int sign = -1; sign <= 1; sign += 2) {
        const CurveSample *inner = &samples[middle + sign * (int)reach];
        chord[sign > 0] = point_interpolate(inner->point, inner[sign].point, reach - floor(reach));
    }
    Point centre = point_interpolate(chord[0], chord[1], 0.5);
    Point direction = point_normalize(point_subtract(chord[1], chord[0]));
    Point arm = point_scale(direction, -arm_length);
    for (int i = 0; i < 4; i++, arm = point_rotate_clockwise(arm)) {
        tips[i] = point_add(centre, arm);
    }
    samples[middle - steps + 1] = (CurveSample){tips[0], direction};
    fit_cubics(samples, middle - steps + 2, tolerance, controls);
    append_straight_cubic(controls, tips[0], centre);
    int first_cubic_count = (int)controls->len / 3;
    append_straight_cubic(controls, centre, tips[2]);
    int first = middle + steps - 1;
    samples[first] = (CurveSample){tips[2], direction};
    fit_cubics(samples + first, count - first, tolerance, controls);
    return first_cubic_count;
}

static Drawing *draw_contour(const OverlayBase *base, const Position *position, const Graph *graph,
                             const Contour *contour, int middle)
{
    int count;
    const Point *points = contour_get_points(contour, &count);
    g_autofree CurveSample *samples = create_samples(base, graph, points, count);
    g_autoptr(GArray) controls = g_array_new(false, false, sizeof(Point));
    g_array_append_val(controls, points[0]);
    double clearance = contour_get_clearance(contour, middle);
    double tolerance = FIT_TOLERANCE * min_double(1, 2 * clearance);
    Point tips[4] = {};
    int first_cubic_count;
    if (graph->brussels) {
        double arm_length =
            point_get_length(get_arm(base, graph, 2 * base->graph->line_edge_count));
        first_cubic_count =
            fit_move_with_cross(samples, count, middle, min_double(arm_length, clearance / 2),
                                tolerance, controls, tips);
    } else {
        fit_cubics(samples, middle + 1, tolerance, controls);
        first_cubic_count = (int)controls->len / 3;
        fit_cubics(samples + middle, count - middle, tolerance, controls);
    }
    Curve curve = {(Point *)controls->data, (int)controls->len / 3};
    for (guint i = 0; i < controls->len; i++) {
        curve.points[i] = transform_apply(base->to_drawing, curve.points[i]);
    }
    for (int i = 0; i < 4; i++) {
        tips[i] = transform_apply(base->to_drawing, tips[i]);
    }
    Dart first = position_get_move_dart(position, position->move_count - 1, 0);
    Dart second = position_get_move_dart(position, position->move_count - 1, 1);
    curve.points[0] = drawing_get_vertex(base->drawing, position->darts[first].tail);
    curve.points[controls->len - 1] =
        drawing_get_vertex(base->drawing, position_get_head(position, second));
    Drawing *drawing = drawing_append_move(base->drawing, curve, first_cubic_count, tips);
    drawing->gap = drawing_measure_gap(drawing, graph, base->drawing->gap);
    return drawing;
}

void overlay_draw_moves(const OverlayBase *base, const Position *const *positions, int count,
                        Drawing **drawings)
{
    g_autofree Graph **graphs = g_new0(Graph *, count);
    g_autofree Contour **contours = g_new0(Contour *, count);
    for (int i = 0; i < count; i++) {
        graphs[i] = graph_new(positions[i], base->drawing->outside);
        contours[i] = create_contour(base, graphs[i]);
        contour_relax(contours[i], contours, i);
    }
    /* In a second sweep the earlier moves also yield to the later ones. */
    for (int i = 0; count > 1 && i < count; i++) {
        contour_relax(contours[i], contours, count);
    }
    for (int i = 0; i < count; i++) {
        drawings[i] = draw_contour(base, positions[i], graphs[i], contours[i],
                                   choose_spot_index(contours, count, i));
    }
    for (int i = 0; i < count; i++) {
        graph_free(graphs[i]);
        contour_free(contours[i]);
    }
}
