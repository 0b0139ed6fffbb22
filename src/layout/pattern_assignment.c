#include "layout/pattern_assignment.h"

#include "layout/simulation/particles.h"

constexpr int ROTATION_COUNT = 24;

/* The clockwise rotation by this fraction of a full turn, from -1 to 1. It is a Taylor series,
 * because the results of libm depend on the processor. */
static Point compute_rotation(double fraction)
{
    Point sum = {0, 0};
    Point term = {1, 0};
    for (int order = 1; order <= 40; order++) {
        sum = point_add(sum, term);
        term = point_rotate(term, (Point){0, 2 * G_PI * fraction / order});
    }
    return sum;
}

static void centre_points(Point *points, int count)
{
    Point centroid = {0, 0};
    for (int i = 0; i < count; i++) {
        centroid = point_add(centroid, point_scale(points[i], 1.0 / count));
    }
    for (int i = 0; i < count; i++) {
        points[i] = point_subtract(points[i], centroid);
    }
}

/* Centres `points`, scales their least distance to 1, and returns them. */
static Point *normalize_pattern(Point *points, int count)
{
    double min_distance = INFINITY;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < i; k++) {
            min_distance = min_double(min_distance, point_get_distance(points[i], points[k]));
        }
    }
    centre_points(points, count);
    for (int i = 0; i < count; i++) {
        points[i] = point_scale(points[i], 1 / min_distance);
    }
    return points;
}

/* The last row is centred. */
static Point *create_grid(int count, int column_count)
{
    Point *points = g_new0(Point, count);
    for (int i = 0; i < count; i++) {
        int row = i / column_count;
        int row_length = MIN(column_count, count - row * column_count);
        points[i] = (Point){i % column_count - (row_length - 1) / 2.0, row};
    }
    return normalize_pattern(points, count);
}

/* A regular polygon with a horizontal base. If `count` exceeds `side_count`, the last point is its
 * centre. */
static Point *create_polygon(int count, int side_count)
{
    Point *points = g_new0(Point, count);
    for (int i = 0; i < side_count; i++) {
        double index = side_count % 2 ? i : i - 0.5;
        points[i] = point_rotate((Point){0, -1}, compute_rotation(index / side_count));
    }
    return normalize_pattern(points, count);
}

static int choose_column_count(int count, double aspect)
{
    int row_count = CLAMP((int)(sqrt(count / aspect) + 0.4), 1, count);
    return (count + row_count - 1) / row_count;
}

Point *pattern_create_points(const StartPattern *pattern, int count, double aspect)
{
    switch (pattern->kind) {
    case START_ROW:
        return create_grid(count, count);
    case START_CIRCLE:
        return create_polygon(count, count);
    case START_COORDINATES:
        return normalize_pattern(g_memdup2(pattern->points, sizeof(Point) * count), count);
    default:
        return create_grid(count, choose_column_count(count, aspect));
    }
}

typedef struct {
    GArray *assignments;
    guint first_assignment; /* for the current `points` */
    const Graph *graph;
    const PolylineDrawing *source;
    int count;
    const Point *spots;  /* centred on the origin */
    const Point *points; /* of the pattern */
    int *indices;        /* by spot: its point */
} AssignmentSearch;

static bool precedes_in_reading_order(Point one, Point other)
{
    return fabs(one.y - other.y) > 1e-6 ? one.y < other.y : one.x < other.x;
}

/* Clockwise order round a polygon is as good as reading order. */
static double compute_disorder(const AssignmentSearch *search)
{
    int by_index = 0;
    int by_position = 0;
    for (int spot = 0; spot < search->count; spot++) {
        for (int earlier = 0; earlier < spot; earlier++) {
            int own = search->indices[spot];
            int other = search->indices[earlier];
            by_index += own < other;
            by_position += precedes_in_reading_order(search->points[own], search->points[other]);
        }
    }
    return 2.0 * MIN(by_index, by_position) / MAX(search->count * (search->count - 1), 1);
}

/* The rotation that turns arm a of the first cross upwards; the identity in Sprouts. */
static Point compute_upright_rotation(const AssignmentSearch *search)
{
    if (!search->graph->brussels) {
        return (Point){1, 0};
    }
    Point arm =
        point_subtract(polyline_drawing_get_point(search->source, search->graph->arms[0], 1),
                       search->source->nodes[0]);
    return point_normalize((Point){-arm.y, -arm.x});
}

/* Solves the orthogonal Procrustes problem for the current `indices`. */
static PatternAssignment evaluate_assignment(const AssignmentSearch *search)
{
    Point *points = g_new(Point, search->count);
    Point covariance = {0, 0};
    double spot_variance = 0;
    double point_variance = 0;
    for (int spot = 0; spot < search->count; spot++) {
        Point own = search->spots[spot];
        points[spot] = search->points[search->indices[spot]];
        covariance = point_add(covariance, point_rotate(points[spot], (Point){own.x, -own.y}));
        spot_variance += point_dot(own, own);
        point_variance += point_dot(points[spot], points[spot]);
    }
    if (search->count == 1) {
        return (PatternAssignment){
            search->source, compute_upright_rotation(search), points, 1, 0, 0};
    }
    return (PatternAssignment){search->source,
                               point_normalize(covariance),
                               points,
                               sqrt(spot_variance / point_variance),
                               1 - point_dot(covariance, covariance) / spot_variance /
                                       point_variance,
                               compute_disorder(search)};
}

/* Assignments that differ by a rotation only have equal residuals. */
static void append_assignment(AssignmentSearch *search)
{
    PatternAssignment own = evaluate_assignment(search);
    for (guint i = search->first_assignment; i < search->assignments->len; i++) {
        PatternAssignment *other = &g_array_index(search->assignments, PatternAssignment, i);
        if (fabs(other->residual - own.residual) < 1e-9) {
            g_free(own.disorder < other->disorder ? other->points : own.points);
            *other = own.disorder < other->disorder ? own : *other;
            return;
        }
    }
    g_array_append_val(search->assignments, own);
}

/* Exchanges points between pairs of spots while that reduces the sum of squared distances. No two
 * spots then collide on their straight paths to their points. */
static void optimize_indices(AssignmentSearch *search, Point rotation)
{
    int *indices = search->indices;
    for (bool changed = true; changed;) {
        changed = false;
        for (int spot = 0; spot < search->count; spot++) {
            for (int other = 0; other < spot; other++) {
                Point actual = point_subtract(search->spots[spot], search->spots[other]);
                Point target =
                    point_subtract(search->points[indices[spot]], search->points[indices[other]]);
                if (point_dot(point_rotate(actual, rotation), target) < -1e-6) {
                    int index = indices[spot];
                    indices[spot] = indices[other];
                    indices[other] = index;
                    changed = true;
                }
            }
        }
    }
}

/* Takes ownership of `points`. */
static void search_assignments(AssignmentSearch *search, Point *points, bool can_permute)
{
    search->points = points;
    search->first_assignment = search->assignments->len;
    for (int spot = 0; spot < search->count; spot++) {
        search->indices[spot] = spot;
    }
    append_assignment(search);
    for (int i = 0; can_permute && i < ROTATION_COUNT; i++) {
        optimize_indices(search, compute_rotation((double)i / ROTATION_COUNT));
        append_assignment(search);
    }
    g_free(points);
}

static void clear_assignment(void *assignment)
{
    g_free(((PatternAssignment *)assignment)->points);
}

GArray *pattern_assignments_new(void)
{
    GArray *assignments = g_array_new(false, false, sizeof(PatternAssignment));
    g_array_set_clear_func(assignments, clear_assignment);
    return assignments;
}

void pattern_assignments_append(GArray *assignments, const Graph *graph,
                                const PolylineDrawing *source, const StartPattern *pattern,
                                double aspect)
{
    int count = graph_get_start_spot_count(graph);
    g_autofree Point *spots = g_memdup2(source->nodes, sizeof(Point) * count);
    g_autofree int *indices = g_new0(int, count);
    centre_points(spots, count);
    AssignmentSearch search = {assignments, 0, graph, source, count, spots, nullptr, indices};
    if (pattern->kind != START_AUTO) {
        search_assignments(&search, pattern_create_points(pattern, count, aspect),
                           pattern->kind != START_COORDINATES);
        return;
    }
    search_assignments(&search, create_grid(count, count), true);
    if (count >= 3) {
        search_assignments(&search, create_polygon(count, count), true);
    }
    if (count >= 4) {
        search_assignments(&search, create_polygon(count, count - 1), true);
    }
    if (count >= 5) {
        search_assignments(&search, create_grid(count, choose_column_count(count, 1)), true);
    }
}
