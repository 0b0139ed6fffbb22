/* An illegal line may cross edges, so it needs no topological routing: the cheapest curve is taken,
 * from a family of cubics and smoothed lattice paths. Lengths are in gaps. */
#include "diagram/illegal_line.h"

#include "diagram/lattice_path.h"
#include "game/facts.h"
#include "geometry/cubic_fit.h"
#include "geometry/spatial_grid.h"

static constexpr int DIRECTION_COUNT = 24;
static constexpr Point DIRECTION_STEP = {0.9659258262890683, 0.25881904510252074};
static constexpr double SEGMENT_LENGTH = 0.2;
static constexpr double PROXIMITY_RANGE = 0.55;
static constexpr int MAX_WAYPOINTS = 8;
static constexpr double LATTICE_SPACING = 0.2;
static constexpr int MAX_SMOOTHING_PASSES = 64;
static constexpr double FIT_TOLERANCE = 0.02;

static constexpr double LENGTH_COST = 0.25;
static constexpr double TURN_COST = 0.25;
static constexpr double EDGE_PROXIMITY_COST = 4;
static constexpr double VERTEX_PROXIMITY_COST = 40;
static constexpr double CROSSING_COST = 1.5;
static constexpr double OBLIQUE_CROSSING_COST = 4;
static constexpr double AVOIDABLE_CROSSING_COST = 1e4;
static constexpr double SELF_CROSSING_COST = 100;
static constexpr double BENDING_COST = 400;

typedef enum : uint8_t { OBSTACLE_EDGE, OBSTACLE_DASHED, OBSTACLE_VERTEX } SegmentKind;

typedef struct {
    Point start, end;
    SegmentKind kind;
} ObstacleSegment;

typedef struct {
    double gap;
    bool must_cross;
    double crossing_cost;
    Point start, end;
    GArray *segments; /* of ObstacleSegment */
    SpatialGrid grid; /* of their midpoints */
    GArray *polyline; /* scratch */
    double min_cost;
    GArray *best_points; /* the control points of the curve with `min_cost` */
    GArray *crossings;   /* of LinePoint: those of the curve evaluated last */
} IllegalLineSearch;

static void add_segment(IllegalLineSearch *search, Point start, Point end, SegmentKind kind)
{
    spatial_grid_insert(&search->grid, (int)search->segments->len,
                        point_interpolate(start, end, 0.5));
    g_array_append_vals(search->segments, &(ObstacleSegment){start, end, kind}, 1);
}

static const Point *flatten_curve(IllegalLineSearch *search, Curve curve)
{
    g_array_set_size(search->polyline, 0);
    curve_flatten(curve, 0.005 * search->gap, SEGMENT_LENGTH * search->gap, search->polyline);
    return (const Point *)search->polyline->data;
}

static void add_curve(IllegalLineSearch *search, Curve curve, SegmentKind kind)
{
    const Point *points = flatten_curve(search, curve);
    for (guint i = 1; i < search->polyline->len; i++) {
        add_segment(search, points[i - 1], points[i], kind);
    }
}

static void add_obstacles(IllegalLineSearch *search, const Drawing *drawing,
                          const Position *position, IllegalLineRequest request)
{
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        add_curve(search, drawing->edges[edge], OBSTACLE_EDGE);
    }
    for (int i = 0; i < request.other_count; i++) {
        add_curve(search, request.others[i], OBSTACLE_DASHED);
    }
    for (Vertex vertex = vertex_from_spot(1, ARM_NONE);
         vertex < position_get_vertex_bound(position); vertex++) {
        if (position->leaving[vertex] == NONE) {
            continue;
        }
        Point point = drawing_get_vertex(drawing, vertex);
        if (vertex_get_arm(vertex) != ARM_NONE) {
            Point centre = drawing->spots[vertex_get_spot(vertex) - 1];
            add_curve(search, (Curve){(Point[]){point, point, centre, centre}, 1}, OBSTACLE_EDGE);
        }
        if (vertex != request.start && vertex != request.end) {
            add_segment(search, point, point, OBSTACLE_VERTEX);
        }
    }
}

/* Whether the segment from `a` to `b` crosses that from `c` to `d` away from the line's ends. */
static bool find_crossing(const IllegalLineSearch *search, Point a, Point b, Point c, Point d,
                          LinePoint *crossing)
{
    Point ab = point_subtract(b, a), cd = point_subtract(d, c);
    double side_a = point_cross(cd, point_subtract(a, c));
    double side_b = point_cross(cd, point_subtract(b, c));
    if ((side_a > 0) == (side_b > 0) || (point_cross(ab, point_subtract(c, a)) > 0) ==
                                            (point_cross(ab, point_subtract(d, a)) > 0)) {
        return false;
    }
    *crossing =
        (LinePoint){point_interpolate(a, b, side_a / (side_a - side_b)), point_normalize(ab)};
    return point_get_distance(crossing->position, search->start) > 0.02 * search->gap &&
           point_get_distance(crossing->position, search->end) > 0.02 * search->gap;
}

/* A crossing is hard to see at a small angle, or near an end of the line. */
static double get_crossing_penalty(const IllegalLineSearch *search, LinePoint crossing,
                                   const ObstacleSegment *other)
{
    double cosine =
        point_dot(crossing.direction, point_normalize(point_subtract(other->end, other->start)));
    double end_distance = min_double(point_get_distance(crossing.position, search->start),
                                     point_get_distance(crossing.position, search->end));
    return OBLIQUE_CROSSING_COST * cosine * cosine +
           VERTEX_PROXIMITY_COST * max_double(0, 0.45 - end_distance / search->gap);
}

/* The cost of the segment from `a` to `b`. Appends its crossings of edges. */
static double evaluate_segment(const IllegalLineSearch *search, Point a, Point b)
{
    Point middle = point_interpolate(a, b, 0.5);
    double range = PROXIMITY_RANGE * search->gap, cost = 0;
    double distances[2] = {range, range}; /* to lines and to vertices */
    for (GridCursor cursor = spatial_grid_query(&search->grid, middle, (Point){range, range});
         grid_cursor_advance(&cursor);) {
        const ObstacleSegment *other =
            &g_array_index(search->segments, ObstacleSegment, cursor.item);
        double *distance = &distances[other->kind == OBSTACLE_VERTEX];
        *distance = min_double(
            *distance,
            point_get_distance(middle, segment_find_nearest(other->start, other->end, middle)));
        LinePoint crossing;
        if (find_crossing(search, a, b, other->start, other->end, &crossing)) {
            bool is_edge = other->kind == OBSTACLE_EDGE;
            g_array_append_vals(search->crossings, &crossing, is_edge);
            cost += get_crossing_penalty(search, crossing, other);
            cost += is_edge ? search->crossing_cost : 3 * CROSSING_COST;
        }
    }
    double line = 1 - distances[0] / range, vertex = 1 - distances[1] / range;
    return cost +
           point_get_distance(a, b) / search->gap *
               (LENGTH_COST + EDGE_PROXIMITY_COST * line * line * (1 + 3 * line * line * line) +
                VERTEX_PROXIMITY_COST * vertex * vertex);
}

/* The cost of `curve`, or INFINITY once it exceeds `max_cost`. Sets search->crossings. */
static double evaluate_curve(IllegalLineSearch *search, Curve curve, double max_cost)
{
    const Point *points = flatten_curve(search, curve);
    int count = (int)search->polyline->len;
    g_array_set_size(search->crossings, 0);
    double cost = 0;
    for (int i = 1; i < count && cost <= max_cost; i++) {
        cost += evaluate_segment(search, points[i - 1], points[i]);
        if (i > 1) {
            /* The integral of the squared curvature, which is large at a cusp. */
            Point before = point_subtract(points[i - 1], points[i - 2]);
            Point after = point_subtract(points[i], points[i - 1]);
            double turn = 2 - 2 * point_dot(point_normalize(before), point_normalize(after));
            cost += TURN_COST * turn * search->gap /
                    max_double(point_get_length(after), 1e-3 * search->gap);
        }
    }
    for (int i = 3; i < count && cost <= max_cost; i++) {
        for (int k = 1; k < i - 1; k++) {
            LinePoint crossing;
            if (find_crossing(search, points[i - 1], points[i], points[k - 1], points[k],
                              &crossing)) {
                g_array_append_val(search->crossings, crossing);
                cost += SELF_CROSSING_COST + search->crossing_cost;
            }
        }
    }
    return cost > max_cost || (search->must_cross && search->crossings->len == 0) ? INFINITY : cost;
}

static void try_curve(IllegalLineSearch *search, Curve curve)
{
    double cost = evaluate_curve(search, curve, search->min_cost);
    /* The tolerance makes the earlier of two symmetric curves win. */
    if (cost < search->min_cost - 1e-6) {
        search->min_cost = cost;
        g_array_set_size(search->best_points, 0);
        g_array_append_vals(search->best_points, curve.points, 3 * curve.cubic_count + 1);
    }
}

/* Single cubics, with every pair of end directions. The first is the straight line. */
static void try_cubics(IllegalLineSearch *search, double handle_length)
{
    Point chord = point_normalize(point_subtract(search->end, search->start));
    Point first = point_scale(chord, handle_length);
    for (int i = 0; i < DIRECTION_COUNT; i++, first = point_rotate(first, DIRECTION_STEP)) {
        Point second = point_scale(chord, -handle_length);
        for (int k = 0; k < DIRECTION_COUNT; k++, second = point_rotate(second, DIRECTION_STEP)) {
            Point points[] = {search->start, point_add(search->start, first),
                              point_add(search->end, second), search->end};
            try_curve(search, (Curve){points, 1});
        }
    }
}

/* The control points of a nearly circular arc that leaves `from` along `direction`. */
static void fit_arc(Point from, Point direction, Point to, Point *first, Point *second)
{
    Point chord = point_subtract(to, from), axis = point_normalize(chord);
    double length =
        point_get_length(chord) * 2 / 3 / max_double(1 + point_dot(direction, axis), 0.4);
    *first = point_add(from, point_scale(direction, length));
    *second = point_subtract(to, point_scale(point_reflect(direction, axis), length));
}

/* Two arcs that meet at the middle of `edge` or on either side of it. */
static void try_waypoints(IllegalLineSearch *search, Curve edge)
{
    const Point *points = flatten_curve(search, edge);
    int last = (int)search->polyline->len - 1;
    Point centre = point_interpolate(points[last / 2], points[(last + 1) / 2], 0.5);
    Point normal = point_rotate_clockwise(
        point_normalize(point_subtract(points[last / 2 + 1], points[(last - 1) / 2])));
    for (int side = -1; side <= 1; side++) {
        /* Off the edge even for side 0, so that the crossing is inside a segment. */
        Point waypoint = point_add(centre, point_scale(normal, (0.6 * side + 0.01) * search->gap));
        Point direction = normal;
        for (int i = 0; i < DIRECTION_COUNT;
             i++, direction = point_rotate(direction, DIRECTION_STEP)) {
            Point curve[7] = {search->start, [3] = waypoint, [6] = search->end};
            fit_arc(waypoint, point_scale(direction, -1), search->start, &curve[2], &curve[1]);
            fit_arc(waypoint, direction, search->end, &curve[4], &curve[5]);
            try_curve(search, (Curve){curve, 2});
        }
    }
}

static void try_nearest_edges(IllegalLineSearch *search, const Drawing *drawing)
{
    g_autofree bool *is_tried = g_new0(bool, drawing->edge_count);
    for (int i = 0; i < MIN(MAX_WAYPOINTS, drawing->edge_count); i++) {
        int nearest = 0;
        double min_detour = INFINITY;
        for (int edge = 0; edge < drawing->edge_count; edge++) {
            Curve curve = drawing->edges[edge];
            Point middle = curve.points[3 * curve.cubic_count / 2];
            double detour =
                point_get_distance(search->start, middle) + point_get_distance(middle, search->end);
            if (!is_tried[edge] && detour < min_detour) {
                min_detour = detour;
                nearest = edge;
            }
        }
        is_tried[nearest] = true;
        try_waypoints(search, drawing->edges[nearest]);
    }
}

static double evaluate_lattice_segment(void *context, Point a, Point b)
{
    const IllegalLineSearch *search = context;
    g_array_set_size(search->crossings, 0);
    return evaluate_segment(search, a, b);
}

static void try_polyline(IllegalLineSearch *search, const Point *points, int count)
{
    g_autofree CurveSample *samples = g_new(CurveSample, count);
    for (int i = 0; i < count; i++) {
        Point chord = point_subtract(points[MIN(i + 1, count - 1)], points[MAX(i - 1, 0)]);
        samples[i] = (CurveSample){points[i], point_normalize(chord)};
    }
    g_autoptr(GArray) controls = g_array_new(false, false, sizeof(Point));
    g_array_append_val(controls, points[0]);
    fit_cubics(samples, count, FIT_TOLERANCE * search->gap, controls);
    try_curve(search, (Curve){(Point *)controls->data, (int)controls->len / 3});
}

/* One pass of Laplacian smoothing, which moves no point across an edge or too near one. */
static void smooth_polyline(IllegalLineSearch *search, Point *points, int count)
{
    for (Point *point = points + 1; point < points + count - 1; point++) {
        Point moved = point_interpolate(*point, point_interpolate(point[-1], point[1], 0.5), 0.5);
        double change = evaluate_lattice_segment(search, point[-1], moved) +
                        evaluate_lattice_segment(search, moved, point[1]) -
                        evaluate_lattice_segment(search, point[-1], *point) -
                        evaluate_lattice_segment(search, *point, point[1]);
        double bending = point_get_distance(*point, moved) / search->gap;
        if (change < BENDING_COST * bending * bending) {
            *point = moved;
        }
    }
}

/* A path that can follow a winding region, at increasing degrees of smoothing. */
static void try_lattice_path(IllegalLineSearch *search, Box bounds)
{
    g_autoptr(GArray) path =
        lattice_find_path(&(LatticeQuery){.start = search->start,
                                          .end = search->end,
                                          .bounds = bounds,
                                          .spacing = LATTICE_SPACING * search->gap,
                                          .evaluate_segment = evaluate_lattice_segment,
                                          .context = search,
                                          .min_cost_per_length = LENGTH_COST / search->gap,
                                          .max_cost = search->min_cost});
    for (int pass = 1; path->len > 0 && pass <= MAX_SMOOTHING_PASSES; pass++) {
        smooth_polyline(search, (Point *)path->data, (int)path->len);
        if ((pass & (pass - 1)) == 0) {
            try_polyline(search, (const Point *)path->data, (int)path->len);
        }
    }
}

/* Sets search->crossings to those of the best curve so far, and returns their number. */
static guint list_best_crossings(IllegalLineSearch *search)
{
    GArray *points = search->best_points;
    g_array_set_size(search->crossings, 0);
    if (points->len > 0) {
        evaluate_curve(search, (Curve){(Point *)points->data, (int)points->len / 3}, INFINITY);
    }
    return search->crossings->len;
}

static bool share_region(const Position *position, Vertex start, Vertex end)
{
    Dart first = position->leaving[start], corner = first;
    do {
        if (position_find_corner(position, end, position->darts[corner].region) != NONE) {
            return true;
        }
        corner = position_get_clockwise_dart(position, corner);
    } while (corner != first);
    return false;
}

GArray *illegal_line_route(const Drawing *drawing, const Position *position,
                           IllegalLineRequest request, GArray *crossings)
{
    double gap = drawing->gap;
    Box bounds = box_inset(drawing->bounds, -gap);
    bool can_avoid_edges = share_region(position, request.start, request.end);
    g_autoptr(GArray) segments = g_array_new(false, false, sizeof(ObstacleSegment));
    g_autoptr(GArray) polyline = g_array_new(false, false, sizeof(Point));
    IllegalLineSearch search = {.gap = gap,
                                .must_cross = request.must_cross,
                                .crossing_cost = can_avoid_edges && !request.must_cross
                                                     ? AVOIDABLE_CROSSING_COST
                                                     : CROSSING_COST,
                                .start = drawing_get_vertex(drawing, request.start),
                                .end = drawing_get_vertex(drawing, request.end),
                                .segments = segments,
                                .grid = spatial_grid_create(bounds, PROXIMITY_RANGE * gap),
                                .polyline = polyline,
                                .min_cost = INFINITY,
                                .best_points = g_array_new(false, false, sizeof(Point)),
                                .crossings = crossings};
    add_obstacles(&search, drawing, position, request);
    double distance = point_get_distance(search.start, search.end);
    if (distance > 0) {
        try_cubics(&search, 0.36 * distance);
        try_cubics(&search, 0.7 * distance + 0.3 * gap);
    }
    /* Handles of these lengths also give loops, and curves that cross themselves. */
    try_cubics(&search, 1.1 * distance + 1.6 * gap);
    try_cubics(&search, 2 * distance + 3 * gap);
    try_nearest_edges(&search, drawing);
    if (distance > 0 && !(can_avoid_edges && request.must_cross)) {
        try_lattice_path(&search, bounds);
    } else if (!request.must_cross && list_best_crossings(&search) > 0) {
        try_cubics(&search, 0.9 * gap);
    }
    list_best_crossings(&search);
    spatial_grid_clear(&search.grid);
    return search.best_points;
}
