#include "drawing/metrics.h"

#include "geometry/spatial_grid.h"

/* Two points are separate if the path between them is this many times their distance. */
constexpr double MIN_DETOUR_RATIO = 3;

/* A point on an edge: the edge's two nodes, and the arc length to each. */
typedef struct {
    int edge;
    int ends[2];
    double arc_lengths[2];
} EdgeLocation;

typedef struct {
    const Graph *graph;
    double *lengths; /* by edge */
} PathMetric;

/* The path length between two locations if their edges share a node; otherwise a huge value. */
static inline double measure_direct_path(const EdgeLocation *a, const EdgeLocation *b)
{
    const double unreachable = 1e9;
    double path_length =
        a->edge == b->edge ? ABS(a->arc_lengths[0] - b->arc_lengths[0]) : unreachable;
    for (int i = 0; i < 4; i++) {
        double via_node = a->arc_lengths[i / 2] + b->arc_lengths[i % 2];
        via_node += a->ends[i / 2] == b->ends[i % 2] ? 0 : unreachable;
        path_length = MIN(path_length, via_node);
    }
    return path_length;
}

/* Whether a path from `node` reaches `location` within `path_length`, over at most `max_edge_count`
 * whole edges. */
static bool is_within_path_length(const PathMetric *metric, int node, const EdgeLocation *location,
                                  double path_length, int max_edge_count)
{
    if ((node == location->ends[0] && location->arc_lengths[0] <= path_length) ||
        (node == location->ends[1] && location->arc_lengths[1] <= path_length)) {
        return true;
    }
    const Graph *graph = metric->graph;
    int half = graph->nodes[node].leaving;
    for (int i = 0; max_edge_count > 0 && i < graph->nodes[node].degree; i++) {
        double remaining = path_length - metric->lengths[half / 2];
        if (remaining >= 0 && is_within_path_length(metric, graph_get_head(graph, half), location,
                                                    remaining, max_edge_count - 1)) {
            return true;
        }
        half = graph->half_edges[half].clockwise;
    }
    return false;
}

/* The arms of a cross count as corners, so paths through other crosses are ignored. */
static bool are_path_neighbours(const PathMetric *metric, const EdgeLocation *a,
                                const EdgeLocation *b, double path_length)
{
    int max_edge_count = metric->graph->brussels ? 0 : 2;
    return measure_direct_path(a, b) <= path_length ||
           is_within_path_length(metric, a->ends[0], b, path_length - a->arc_lengths[0],
                                 max_edge_count) ||
           is_within_path_length(metric, a->ends[1], b, path_length - a->arc_lengths[1],
                                 max_edge_count);
}

/* A segment of an edge; or a spot, which has a negative edge index and length 0. */
typedef struct {
    Point from, to, midpoint;
    double length;
    EdgeLocation location; /* of `from` */
    bool is_last;          /* of its edge */
} MeasuredSegment;

static bool do_segments_cross(const MeasuredSegment *a, const MeasuredSegment *b)
{
    Point u = point_subtract(a->to, a->from);
    Point v = point_subtract(b->to, b->from);
    return point_cross(u, point_subtract(b->from, a->from)) *
                   point_cross(u, point_subtract(b->to, a->from)) <
               0 &&
           point_cross(v, point_subtract(a->from, b->from)) *
                   point_cross(v, point_subtract(a->to, b->from)) <
               0;
}

static EdgeLocation locate_point(const MeasuredSegment *segment, Point point)
{
    EdgeLocation location = segment->location;
    double path_length = point_get_distance(segment->from, point);
    location.arc_lengths[0] += path_length;
    location.arc_lengths[1] -= path_length;
    return location;
}

/* The minimum of `gap` and the distances from the endpoints of `ends` to `other`. An inner vertex
 * counts only as the start of the next segment. */
static double measure_endpoint_gap(const PathMetric *metric, const MeasuredSegment *ends,
                                   const MeasuredSegment *other, double gap)
{
    for (int i = 0; i <= ends->is_last; i++) {
        Point end = i ? ends->to : ends->from;
        Point nearest = segment_find_nearest(other->from, other->to, end);
        Point offset = point_subtract(end, nearest);
        if (point_dot(offset, offset) < gap * gap) {
            EdgeLocation end_location = locate_point(ends, end);
            EdgeLocation nearest_location = locate_point(other, nearest);
            double distance = point_get_length(offset);
            gap = are_path_neighbours(metric, &end_location, &nearest_location,
                                      MIN_DETOUR_RATIO * distance + 1e-3 * gap)
                      ? gap
                      : distance;
        }
    }
    return gap;
}

static double measure_segment_gap(const PathMetric *metric, const MeasuredSegment *a,
                                  const MeasuredSegment *b, double gap)
{
    Point offset = point_subtract(a->midpoint, b->midpoint);
    double mean_length = (a->length + b->length) / 2;
    double square = point_dot(offset, offset);
    if (square >= (gap + mean_length) * (gap + mean_length)) {
        return gap;
    }
    if (a->location.edge < 0 && b->location.edge < 0) {
        return sqrt(square);
    }
    double distance = sqrt(square);
    if (distance < mean_length && do_segments_cross(a, b)) {
        return 0;
    }
    /* Most nearby segments are neighbours along the path. */
    double path_length = measure_direct_path(&a->location, &b->location);
    if (path_length + mean_length < 1.5 * distance ||
        path_length + 2 * mean_length < MIN_DETOUR_RATIO * (distance - mean_length)) {
        return gap;
    }
    return measure_endpoint_gap(metric, a, b, measure_endpoint_gap(metric, b, a, gap));
}

static MeasuredSegment *list_segments(PathMetric *metric, const PolylineDrawing *polylines,
                                      int *count)
{
    const Graph *graph = metric->graph;
    MeasuredSegment *segments = g_new(MeasuredSegment, polylines->point_count + graph->spot_count);
    int end = 0;
    for (int spot = 0; spot < graph->spot_count; spot++) {
        Point point = polylines->nodes[spot];
        segments[end++] =
            (MeasuredSegment){point, point, point, 0, {-1 - spot, {spot, spot}, {0, 0}}, false};
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        EdgeLocation location = {
            edge, {graph->half_edges[2 * edge].tail, graph_get_head(graph, 2 * edge)}, {0, 0}};
        int first = end;
        for (int i = polylines->first[edge]; i < polylines->first[edge + 1] - 1; i++) {
            Point from = polylines->points[i];
            Point to = polylines->points[i + 1];
            segments[end] = (MeasuredSegment){from,
                                              to,
                                              point_interpolate(from, to, 0.5),
                                              point_get_distance(from, to),
                                              location,
                                              i == polylines->first[edge + 1] - 2};
            location.arc_lengths[0] += segments[end++].length;
        }
        metric->lengths[edge] = location.arc_lengths[0];
        for (int i = first; i < end; i++) {
            segments[i].location.arc_lengths[1] =
                location.arc_lengths[0] - segments[i].location.arc_lengths[0];
        }
    }
    *count = end;
    return segments;
}

double polyline_drawing_measure_gap(const Graph *graph, const PolylineDrawing *polylines,
                                    double limit)
{
    int count = 0;
    g_autofree double *lengths = g_new(double, graph->edge_count + 1);
    PathMetric metric = {graph, lengths};
    g_autofree MeasuredSegment *segments = list_segments(&metric, polylines, &count);
    Box box = EMPTY_BOX;
    double max_length = 0;
    for (int i = 0; i < count; i++) {
        box = box_include(box, segments[i].midpoint);
        max_length = max_double(max_length, segments[i].length);
    }
    Point size = box_get_size(box);
    g_auto(SpatialGrid) grid =
        spatial_grid_create(box, max_double(limit + max_length, max_double(size.x, size.y) / 1024));
    double gap = limit;
    for (int i = 0; i < count; i++) {
        double radius = gap + (max_length + segments[i].length) / 2;
        GridCursor cursor =
            spatial_grid_query(&grid, segments[i].midpoint, (Point){radius, radius});
        while (grid_cursor_advance(&cursor)) {
            gap = measure_segment_gap(&metric, &segments[cursor.item], &segments[i], gap);
        }
        spatial_grid_insert(&grid, i, segments[i].midpoint);
    }
    return gap;
}

/* The direction from the tail of `half` to the point at `path_length` along it. */
static Point get_chord_direction(const PolylineDrawing *polylines, int half, double path_length)
{
    int segment_count = polylines->first[half / 2 + 1] - polylines->first[half / 2] - 1;
    Point point = polyline_drawing_get_point(polylines, half, 0);
    for (int i = 1; i <= segment_count && path_length > 0; i++) {
        double length = point_get_distance(point, polyline_drawing_get_point(polylines, half, i));
        point = point_interpolate(point, polyline_drawing_get_point(polylines, half, i),
                                  min_double(1, path_length / length));
        path_length -= length;
    }
    return point_normalize(point_subtract(point, polyline_drawing_get_point(polylines, half, 0)));
}

static bool has_kink(Point before, Point point, Point after)
{
    Point in = point_subtract(point, before);
    Point out = point_subtract(after, point);
    double dot = point_dot(in, out);
    return dot <= 0 || 2 * dot * dot < point_dot(in, in) * point_dot(out, out);
}

bool polyline_drawing_is_smooth(const Graph *graph, const PolylineDrawing *polylines,
                                double path_length, double max_cosine)
{
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        const HalfEdge *half_edge = &graph->half_edges[half];
        if (graph->nodes[half_edge->tail].degree > 1 &&
            point_dot(get_chord_direction(polylines, half, path_length),
                      get_chord_direction(polylines, half_edge->clockwise, path_length)) >
                max_cosine) {
            return false;
        }
        if (half_edge->through > half &&
            has_kink(polyline_drawing_get_point(polylines, half, 1),
                     polylines->nodes[half_edge->tail],
                     polyline_drawing_get_point(polylines, half_edge->through, 1))) {
            return false;
        }
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        for (int i = polylines->first[edge] + 1; i < polylines->first[edge + 1] - 1; i++) {
            if (has_kink(polylines->points[i - 1], polylines->points[i],
                         polylines->points[i + 1])) {
                return false;
            }
        }
    }
    return true;
}

double drawing_measure_gap(const Drawing *drawing, const Graph *graph, double limit)
{
    g_autoptr(PolylineDrawing) polylines =
        polyline_drawing_from_drawing(graph, drawing, 0.01 * limit, limit);
    return polyline_drawing_measure_gap(graph, polylines, limit);
}
