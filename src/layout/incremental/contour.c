/* Each iteration is a Newton step with a banded approximation of the Hessian (Kass, Witkin and
 * Terzopoulos). The tension is the unit of force. */
#include "layout/incremental/contour.h"

#include "geometry/spatial_grid.h"

constexpr double SEGMENT_LENGTH = 0.33;
constexpr int MIN_SEGMENT_COUNT = 12;
constexpr int ITERATION_COUNT = 22;
/* Steps are short near an obstacle, so a cramped contour needs more. */
constexpr int MAX_ITERATION_COUNT = 50;
/* The last iterations are heavily damped, which removes oscillation at the obstacles. */
constexpr int DAMPED_ITERATION_COUNT = 8;
constexpr int RESAMPLE_INTERVAL = 3;
/* Its square root is the radius of a free loop. */
constexpr double BENDING_STIFFNESS = 0.5;
/* An obstacle at distance d repels with BARRIER_STIFFNESS * (BARRIER_RANGE / d - 1)^2. */
constexpr double BARRIER_RANGE = 1.3;
constexpr double BARRIER_STIFFNESS = 8;
/* The range per unit of arc length from an end, and from another part of the contour. */
constexpr double END_RANGE_SLOPE = 1.3;
constexpr double SELF_RANGE_SLOPE = 0.45;
/* A parallel contour repels like a spring of this length. */
constexpr double SEPARATION = 0.6;
constexpr double SEPARATION_STIFFNESS = 40;
/* Less than half, since two parts of the contour may approach each other. */
constexpr double MAX_STEP_PER_CLEARANCE = 0.45;
constexpr double MAX_FREE_DISTANCE = 0.7;

typedef struct {
    Point from, to;
} Segment;

/* The obstacle that repels a vertex most on one side. */
typedef struct {
    Point offset; /* from the obstacle to the vertex */
    double ratio; /* of the range to the distance */
} Contact;

typedef struct {
    Point normal; /* to the right */
    Contact contacts[2];
    double clearance;     /* of the vertex */
    double free_distance; /* of both its segments; it bounds a step */
    Point force;
    double bands[3]; /* the row of the Hessian, from the diagonal rightwards */
} ContourVertex;

struct Contour {
    ContourShape shape;
    GArray *points;   /* of Point */
    GArray *vertices; /* of ContourVertex */
    GArray *segments; /* of Segment: the obstacles, and temporarily the contour's own */
    SpatialGrid grid; /* of `segments`, by midpoint */
    double max_obstacle_length;
    double spacing; /* the mean length of the contour's segments */
};

static Point get_midpoint(Segment segment)
{
    return point_interpolate(segment.from, segment.to, 0.5);
}

static void add_segment(Contour *contour, Point from, Point to)
{
    Segment segment = {from, to};
    spatial_grid_insert(&contour->grid, (int)contour->segments->len, get_midpoint(segment));
    g_array_append_val(contour->segments, segment);
}

static void add_obstacles(Contour *contour, const Graph *graph, const PolylineDrawing *polylines,
                          Region region)
{
    for (int node = 0; node < graph->node_count; node++) {
        add_segment(contour, polylines->nodes[node], polylines->nodes[node]);
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        if (graph->half_edges[2 * edge].left != region &&
            graph->half_edges[2 * edge + 1].left != region) {
            continue;
        }
        for (int i = polylines->first[edge]; i < polylines->first[edge + 1] - 1; i++) {
            add_segment(contour, polylines->points[i], polylines->points[i + 1]);
            contour->max_obstacle_length = max_double(
                contour->max_obstacle_length, polyline_get_length(&polylines->points[i], 2));
        }
    }
}

Contour *contour_new(const GArray *route, ContourShape shape, const Graph *graph,
                     const PolylineDrawing *polylines, Region region)
{
    const Point *corners = (const Point *)route->data;
    Box bounds = EMPTY_BOX;
    for (guint i = 0; i < route->len; i++) {
        bounds = box_include(bounds, corners[i]);
    }
    Contour *contour = g_new(Contour, 1);
    *contour = (Contour){.shape = shape,
                         .points = g_array_new(false, false, sizeof(Point)),
                         .vertices = g_array_new(false, false, sizeof(ContourVertex)),
                         .segments = g_array_new(false, false, sizeof(Segment)),
                         .grid = spatial_grid_create(box_inset(bounds, -8), 1)};
    add_obstacles(contour, graph, polylines, region);
    double max_length = min_double(SEGMENT_LENGTH, polyline_get_length(corners, (int)route->len) /
                                                       MIN_SEGMENT_COUNT);
    g_array_append_val(contour->points, corners[0]);
    for (guint i = 1; i < route->len; i++) {
        int count = (int)ceil(point_get_distance(corners[i - 1], corners[i]) / max_length);
        for (int remaining = count - 1; remaining >= 0; remaining--) {
            Point point = point_interpolate(corners[i], corners[i - 1], (double)remaining / count);
            g_array_append_val(contour->points, point);
        }
    }
    return contour;
}

void contour_free(Contour *contour)
{
    if (contour) {
        g_array_unref(contour->points);
        g_array_unref(contour->vertices);
        g_array_unref(contour->segments);
        spatial_grid_clear(&contour->grid);
        g_free(contour);
    }
}

static double measure_square_distance(Point from, Point to, Point point)
{
    Point offset = point_subtract(point, segment_find_nearest(from, to, point));
    return point_dot(offset, offset);
}

/* Returns the distance from `point`, the location of `vertex`, to `segment`. */
static double add_contact(ContourVertex *vertex, Point point, Segment segment, double range)
{
    Point offset = point_subtract(point, segment_find_nearest(segment.from, segment.to, point));
    double distance = point_get_length(offset) + 1e-9;
    Contact *contact = &vertex->contacts[point_dot(offset, vertex->normal) > 0];
    if (range > contact->ratio * distance) {
        *contact = (Contact){offset, range / distance};
    }
    vertex->free_distance = min_double(vertex->free_distance, distance);
    return distance;
}

static void limit_segment(ContourVertex *start, double distance)
{
    start[0].free_distance = min_double(start[0].free_distance, distance);
    start[1].free_distance = min_double(start[1].free_distance, distance);
}

/* Measures vertex `index` against all segments, and the segment after it against the obstacles. */
static void measure_vertex(Contour *contour, int index, int obstacle_count)
{
    const Point *points = (const Point *)contour->points->data;
    ContourVertex *vertices = (ContourVertex *)contour->vertices->data;
    ContourVertex *vertex = &vertices[index];
    int last = (int)contour->points->len - 1;
    bool is_closed = point_get_distance(points[0], points[last]) == 0;
    double range =
        min_double(BARRIER_RANGE, END_RANGE_SLOPE * contour->spacing * MIN(index, last - index));
    /* It covers the barrier's range, and every obstacle that a step of the segment could reach. */
    double radius = max_double(range, MAX_FREE_DISTANCE + contour->spacing) +
                    max_double(contour->max_obstacle_length, contour->spacing) / 2;
    double min_square = INFINITY;
    GridCursor cursor = spatial_grid_query(&contour->grid, points[index], (Point){radius, radius});
    while (grid_cursor_advance(&cursor)) {
        Segment segment = g_array_index(contour->segments, Segment, cursor.item);
        int own = cursor.item - obstacle_count;
        Point offset = point_subtract(get_midpoint(segment), points[index]);
        if (point_dot(offset, offset) > radius * radius) {
            continue;
        }
        if (own < 0) {
            double square = measure_square_distance(points[index], points[index + 1], segment.from);
            /* The obstacles at the contour's ends touch it, up to rounding. */
            min_square = square > 1e-8 ? min_double(min_square, square) : min_square;
            vertex->clearance =
                min_double(vertex->clearance, add_contact(vertex, points[index], segment, range));
            continue;
        }
        int steps = own >= index ? own - index : index - own - 1;
        steps = is_closed ? MIN(steps, last - 1 - steps) : steps;
        if (steps >= 3) {
            double self_range =
                min_double(BARRIER_RANGE, SELF_RANGE_SLOPE * contour->spacing * steps);
            double distance = add_contact(vertex, points[index], segment, self_range);
            limit_segment(&vertices[own], distance);
            vertex->clearance =
                distance < self_range ? min_double(vertex->clearance, distance) : vertex->clearance;
        }
    }
    limit_segment(vertex, sqrt(min_square));
}

static void measure_contacts(Contour *contour)
{
    const Point *points = (const Point *)contour->points->data;
    int last = (int)contour->points->len - 1;
    int obstacle_count = (int)contour->segments->len;
    contour->spacing = polyline_get_length(points, last + 1) / last;
    g_array_set_size(contour->vertices, last + 1);
    for (int i = 0; i <= last; i++) {
        Point tangent = point_subtract(points[MIN(i + 1, last)], points[MAX(i - 1, 0)]);
        g_array_index(contour->vertices, ContourVertex, i) =
            (ContourVertex){.normal = point_rotate_clockwise(point_normalize(tangent)),
                            .clearance = BARRIER_RANGE,
                            .free_distance = MAX_FREE_DISTANCE};
    }
    for (int i = 0; i < last; i++) {
        add_segment(contour, points[i], points[i + 1]);
    }
    for (int i = 0; i < last; i++) {
        measure_vertex(contour, i, obstacle_count);
    }
    for (int item = obstacle_count + last - 1; item >= obstacle_count; item--) {
        spatial_grid_remove(&contour->grid, item,
                            get_midpoint(g_array_index(contour->segments, Segment, item)));
    }
    g_array_set_size(contour->segments, obstacle_count);
}

/* Spaces an even number of segments evenly, unless that would cut a corner near an obstacle. */
static void resample_contour(Contour *contour)
{
    const Point *points = (const Point *)contour->points->data;
    const ContourVertex *vertices = (const ContourVertex *)contour->vertices->data;
    int last = (int)contour->points->len - 1;
    double length = polyline_get_length(points, last + 1);
    int count = MAX(MIN_SEGMENT_COUNT, 2 * (int)(length / SEGMENT_LENGTH / 2 + 0.5));
    g_autofree Point *samples = g_new0(Point, count + 1);
    samples[0] = points[0];
    double start = 0;
    for (int sample = 1, next = 1; sample <= count; sample++) {
        int first_skipped = next;
        double target = length * sample / count;
        while (next < last && start + polyline_get_length(&points[next - 1], 2) < target) {
            start += polyline_get_length(&points[next++ - 1], 2);
        }
        double fraction = (target - start) / polyline_get_length(&points[next - 1], 2);
        samples[sample] = sample == count
                              ? points[last]
                              : point_interpolate(points[next - 1], points[next], fraction);
        for (int i = first_skipped; i < next; i++) {
            /* The step that preceded this call used up part of the free distance. */
            double limit = (0.5 - MAX_STEP_PER_CLEARANCE / 2) * vertices[i].free_distance;
            if (measure_square_distance(samples[sample - 1], samples[sample], points[i]) >
                limit * limit) {
                return;
            }
        }
    }
    g_array_append_vals(g_array_set_size(contour->points, 0), samples, count + 1);
}

static void add_force(ContourVertex *vertex, Point direction, double magnitude)
{
    vertex->force = point_add(vertex->force, point_scale(direction, magnitude));
}

/* Bending acts on second differences, which also shorten an arc; compression compensates. */
static void add_elastic_forces(Contour *contour)
{
    const Point *points = (const Point *)contour->points->data;
    ContourVertex *vertices = (ContourVertex *)contour->vertices->data;
    int last = (int)contour->points->len - 1;
    double spacing = contour->spacing;
    double bending = BENDING_STIFFNESS / (spacing * spacing * spacing);
    double bending_energy = 0;
    for (int i = 1; i < last; i++) {
        Point difference = compute_second_difference(&points[i - 1]);
        bending_energy += bending * point_dot(difference, difference) / 2;
    }
    /* Limited to about the value for a circle, beyond which the contour would buckle. */
    double length = spacing * last;
    double compression = 3 * min_double(bending_energy, 18 * BENDING_STIFFNESS / length) / length;
    for (int i = 1; i < last; i++) {
        Point difference = compute_second_difference(&points[i - 1]);
        double turn = point_dot(difference, vertices[i].normal) / spacing;
        add_force(&vertices[i - 1], difference, -bending);
        add_force(&vertices[i], difference, 2 * bending + 1 / spacing);
        add_force(&vertices[i + 1], difference, -bending);
        add_force(&vertices[i], vertices[i].normal,
                  contour->shape.bulge / last - compression * turn);
        vertices[i].bands[0] = (4 + (i > 1) + (i < last - 1)) * bending + 2 / spacing;
        vertices[i].bands[1] = i < last - 1 ? -4 * bending - 1 / spacing : 0;
        vertices[i].bands[2] = i < last - 2 ? bending : 0;
    }
}

static void add_end_forces(Contour *contour)
{
    const Point *points = (const Point *)contour->points->data;
    ContourVertex *vertices = (ContourVertex *)contour->vertices->data;
    int last = (int)contour->points->len - 1;
    double spacing = contour->spacing;
    double bending = BENDING_STIFFNESS / (spacing * spacing * spacing);
    for (int end = 0; end < 2; end++) {
        int inner = end ? last - 1 : 1;
        ContourEnd clamp = contour->shape.ends[end];
        if (contour->shape.is_periodic) {
            clamp.direction = point_normalize(point_subtract(points[inner], points[last - inner]));
        }
        Point current = point_normalize(point_subtract(points[inner], points[end ? last : 0]));
        if (point_dot(current, clamp.direction) < 0.5) {
            /* A target 60 degrees away turns the segment without collapsing it. */
            double sense = point_dot(current, clamp.direction) < 0 && clamp.sense != 0
                               ? clamp.sense
                               : point_cross(current, clamp.direction);
            clamp.direction = point_rotate(current, (Point){0.5, copysign(sqrt(0.75), sense)});
        }
        Point target = point_add(points[end ? last : 0], point_scale(clamp.direction, spacing));
        add_force(&vertices[inner], point_subtract(target, points[inner]),
                  clamp.stiffness * bending);
        vertices[inner].bands[0] += clamp.stiffness * bending;
    }
}

static void add_barrier_forces(Contour *contour, double mass)
{
    for (guint i = 1; i + 1 < contour->vertices->len; i++) {
        ContourVertex *vertex = &g_array_index(contour->vertices, ContourVertex, i);
        vertex->bands[0] += mass * contour->spacing;
        for (int side = 0; side < 2; side++) {
            Contact contact = vertex->contacts[side];
            double excess = contact.ratio - 1;
            if (excess > 0) {
                double distance = point_get_length(contact.offset) + 1e-9;
                double cosine = point_dot(contact.offset, vertex->normal) / distance;
                double weight = BARRIER_STIFFNESS * contour->spacing * excess * cosine;
                add_force(vertex, vertex->normal, weight * excess);
                vertex->bands[0] += 2 * weight * cosine * contact.ratio / distance;
            }
        }
    }
}

static int find_nearest_segment(const Contour *contour, Point point)
{
    const Point *points = (const Point *)contour->points->data;
    int nearest = 0;
    double min_square = INFINITY;
    for (int i = 0; i + 1 < (int)contour->points->len; i++) {
        double square = measure_square_distance(points[i], points[i + 1], point);
        nearest = square < min_square ? i : nearest;
        min_square = min_double(min_square, square);
    }
    return nearest;
}

/* Vertices that almost coincide with `other` all move to the same side of it, or the two contours
 * would interweave. */
static void add_separation_forces(Contour *contour, const Contour *other)
{
    const Point *points = (const Point *)contour->points->data;
    ContourVertex *vertices = (ContourVertex *)contour->vertices->data;
    int last = (int)contour->points->len - 1;
    g_autofree double *offsets = g_new0(double, last);
    g_autofree double *weights = g_new0(double, last);
    double offset_sum = 0;
    for (int i = 1; i < last; i++) {
        const Point *ends =
            &g_array_index(other->points, Point, find_nearest_segment(other, points[i]));
        Point offset = point_subtract(points[i], segment_find_nearest(ends[0], ends[1], points[i]));
        double cosine =
            point_cross(point_normalize(point_subtract(ends[1], ends[0])), vertices[i].normal);
        offsets[i] = copysign(point_get_length(offset), point_dot(offset, vertices[i].normal));
        weights[i] = fabs(offsets[i]) < SEPARATION ? max_double(2 * cosine * cosine - 1, 0) : 0;
        offset_sum += weights[i] * offsets[i];
    }
    for (int i = 1; i < last; i++) {
        double range = min_double(SEPARATION, 0.7 * contour->spacing * MIN(i, last - i));
        double sign = copysign(1, fabs(offsets[i]) > 0.3 * range ? offsets[i] : offset_sum);
        double stiffness = SEPARATION_STIFFNESS * contour->spacing * weights[i];
        if (sign * offsets[i] < range) {
            add_force(&vertices[i], vertices[i].normal, stiffness * (sign * range - offsets[i]));
            vertices[i].bands[0] += stiffness;
        }
    }
}

/* Solves the pentadiagonal system by Gaussian elimination, and moves the interior vertices. */
static void apply_newton_step(Contour *contour)
{
    Point *points = (Point *)contour->points->data;
    ContourVertex *rows = (ContourVertex *)contour->vertices->data;
    int last = (int)contour->points->len - 1;
    for (int i = 1; i < last; i++) {
        for (int k = 1; k <= 2 && i + k < last; k++) {
            double factor = rows[i].bands[k] / rows[i].bands[0];
            add_force(&rows[i + k], rows[i].force, -factor);
            for (int band = k; band <= 2; band++) {
                rows[i + k].bands[band - k] -= factor * rows[i].bands[band];
            }
        }
    }
    for (int i = last - 1; i > 0; i--) {
        for (int k = 1; k <= 2 && i + k < last; k++) {
            add_force(&rows[i], rows[i + k].force, -rows[i].bands[k]);
        }
        Point step = rows[i].force = point_scale(rows[i].force, 1 / rows[i].bands[0]);
        double limit = MAX_STEP_PER_CLEARANCE * rows[i].free_distance;
        points[i] = point_add(points[i],
                              point_scale(step, limit / max_double(limit, point_get_length(step))));
    }
}

static bool is_cramped(const Contour *contour)
{
    for (guint i = 1; i + 1 < contour->vertices->len; i++) {
        const Contact *contacts = g_array_index(contour->vertices, ContourVertex, i).contacts;
        if (fabs(contacts[0].ratio - contacts[1].ratio) > 1) {
            return true;
        }
    }
    return false;
}

void contour_relax(Contour *contour, Contour *const *others, int other_count)
{
    for (int iteration = 1, remaining = ITERATION_COUNT; remaining > 0; iteration++, remaining--) {
        measure_contacts(contour);
        if (remaining == DAMPED_ITERATION_COUNT && iteration < MAX_ITERATION_COUNT) {
            remaining += is_cramped(contour);
        }
        add_elastic_forces(contour);
        add_end_forces(contour);
        add_barrier_forces(contour, remaining > DAMPED_ITERATION_COUNT ? 1 : 40.0 / remaining);
        for (int i = 0; i < other_count; i++) {
            if (others[i] != contour) {
                add_separation_forces(contour, others[i]);
            }
        }
        apply_newton_step(contour);
        if (iteration % RESAMPLE_INTERVAL == 0 && remaining > 2) {
            resample_contour(contour);
        }
    }
}

const Point *contour_get_points(const Contour *contour, int *count)
{
    *count = (int)contour->points->len;
    return (const Point *)contour->points->data;
}

double contour_get_clearance(const Contour *contour, int index)
{
    return g_array_index(contour->vertices, ContourVertex, index).clearance;
}

double contour_measure_distance(const Contour *contour, Point point)
{
    const Point *ends =
        &g_array_index(contour->points, Point, find_nearest_segment(contour, point));
    return sqrt(measure_square_distance(ends[0], ends[1], point));
}
