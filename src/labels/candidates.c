#include "labels/candidates.h"

static constexpr int DIRECTION_COUNT = 16;
static constexpr Point DIRECTION_STEP = {0.9238795325112867, 0.3826834323650898};
static constexpr int MAX_LINE_DIRECTIONS = 24;

/* Extra distances of a label from its vertex, in label heights. */
static constexpr double EXTRA_OFFSETS[] = {0, 0.3, 0.65, 1.1};
static constexpr int LAST_OFFSET = G_N_ELEMENTS(EXTRA_OFFSETS) - 1;

/* The last offset is at least this fraction of the gap, so that a large enough scale has a
 * solution. */
static constexpr double MIN_LAST_OFFSET = 0.25;

/* The maximum ratio of a label's distance from its anchor to that from any other anchor. */
static constexpr double MAX_AMBIGUITY = 0.85;

/* No label fits in a direction whose cosine with a line exceeds this. */
static constexpr double MAX_ALIGNMENT = 0.95;

/* In label heights: obstacles beyond this distance add no cost. */
static constexpr double PROXIMITY_RANGE = 0.9;

/* From 1 at a `slack` of 0 to 0 at PROXIMITY_RANGE. */
static double get_proximity_cost(double slack, Point half_size)
{
    double fraction = max_double(0, 1 - slack / (PROXIMITY_RANGE * 2 * half_size.y));
    return fraction * fraction;
}

double box_compute_offset(Point half_size, Point direction, double radius)
{
    double x = fabs(direction.x), y = fabs(direction.y);
    if ((half_size.x + radius) * y <= half_size.y * x) {
        return (half_size.x + radius) / x;
    }
    if ((half_size.y + radius) * x <= half_size.x * y) {
        return (half_size.y + radius) / y;
    }
    double projection = x * half_size.x + y * half_size.y;
    return projection +
           sqrt(projection * projection - point_dot(half_size, half_size) + radius * radius);
}

/* The distance to the nearest matched line that `ignored_owner` does not own; 0 if any line is
 * within its clearance. */
static double measure_line_distance(const LabelSpace *space, Point centre, Point half_size,
                                    int ignored_owner)
{
    double minimum = INFINITY, limit = space->clearances.line * space->clearances.line;
    for (int i = 0; i < space->lines.match_count; i++) {
        const Obstacle *sample = &space->lines.matches[i];
        double squared = obstacle_get_squared_distance(sample, centre, half_size);
        if (squared < limit) {
            return 0;
        }
        minimum = min_double(minimum, sample->owner == ignored_owner ? INFINITY : squared);
    }
    return sqrt(minimum);
}

/* The cost of other matched vertices; INFINITY if one is too near or makes the label ambiguous. */
static double compute_vertex_cost(const LabelSpace *space, const Label *label, Point centre,
                                  double anchor_distance)
{
    Point half_size = point_scale(label->size, 0.5);
    Vertex anchor = label->anchor == ANCHOR_VERTEX ? label->vertex : NONE;
    double cost = 0;
    for (int i = 0; i < space->vertices.match_count; i++) {
        const Obstacle *other = &space->vertices.matches[i];
        if (other->owner == anchor) {
            continue;
        }
        double slack = sqrt(obstacle_get_squared_distance(other, centre, half_size)) -
                       space->vertex_clearances[other->owner];
        bool is_same_kind = anchor != NONE && (vertex_get_arm(other->owner) == ARM_NONE) ==
                                                  (vertex_get_arm(anchor) == ARM_NONE);
        double ambiguity =
            is_same_kind ? anchor_distance / point_get_distance(centre, other->centre) : 0;
        if (slack < 0 || ambiguity > MAX_AMBIGUITY) {
            return INFINITY;
        }
        cost += get_proximity_cost(slack, half_size) + 3 * ambiguity * ambiguity * ambiguity;
    }
    return cost;
}

/* Matches all obstacles that affect a label up to `max_offset` from `anchor`. */
static void query_obstacles(LabelSpace *space, const Label *label, Point anchor, double max_offset)
{
    Point range = {label->size.x + max_offset, label->size.y + max_offset};
    double line = space->clearances.line;
    double vertex = space->clearances.spot + point_get_length(range) / MAX_AMBIGUITY;
    obstacle_set_query(&space->lines, anchor, point_add(range, (Point){line, line}), label->steps);
    obstacle_set_query(&space->vertices, anchor, point_add(range, (Point){vertex, vertex}),
                       label->steps);
}

/* Breaks ties: numbers go above their spots, and arm letters away from their crosses. */
static Point get_preferred_direction(const Drawing *drawing, Vertex vertex)
{
    if (vertex_get_arm(vertex) == ARM_NONE) {
        return (Point){0.1, -1};
    }
    Point centre = drawing->spots[vertex_get_spot(vertex) - 1];
    return point_scale(point_normalize(point_subtract(drawing_get_vertex(drawing, vertex), centre)),
                       3);
}

/* The directions from `anchor` to the line samples within `radius`. Returns their count. */
static int list_line_directions(const LabelSpace *space, Point anchor, double radius,
                                Point directions[MAX_LINE_DIRECTIONS])
{
    int count = 0;
    for (int i = 0; i < space->lines.match_count && count < MAX_LINE_DIRECTIONS; i++) {
        Point offset = point_subtract(space->lines.matches[i].centre, anchor);
        double squared = point_dot(offset, offset);
        if (squared < radius * radius && squared > 0.1 * radius * radius) {
            directions[count++] = point_normalize(offset);
        }
    }
    return count;
}

/* The cosine of the angle to the nearest of `directions`. */
static double compute_alignment(Point direction, const Point *directions, int count)
{
    double maximum = -1;
    for (int i = 0; i < count; i++) {
        maximum = max_double(maximum, point_dot(direction, directions[i]));
    }
    return maximum;
}

void candidates_list_for_vertex(LabelSpace *space, const Label *label, GArray *candidates)
{
    Point anchor = drawing_get_vertex(space->drawing, label->vertex);
    Point half_size = point_scale(label->size, 0.5);
    Point preferred = get_preferred_direction(space->drawing, label->vertex);
    double radius = space->vertex_clearances[label->vertex];
    double last_offset = max_double(EXTRA_OFFSETS[LAST_OFFSET] * label->size.y,
                                    MIN_LAST_OFFSET * space->drawing->gap);
    query_obstacles(space, label, anchor, radius + last_offset);
    Point lines[MAX_LINE_DIRECTIONS], direction = {1, 0};
    int line_count = list_line_directions(space, anchor, radius + space->clearances.line, lines);
    for (int i = 0; i < DIRECTION_COUNT; i++, direction = point_rotate(direction, DIRECTION_STEP)) {
        double alignment = compute_alignment(direction, lines, line_count);
        if (alignment > MAX_ALIGNMENT) {
            continue;
        }
        double min_offset = box_compute_offset(half_size, direction, radius);
        for (int k = 0; k <= LAST_OFFSET; k++) {
            double offset =
                min_offset + (k == LAST_OFFSET ? last_offset : EXTRA_OFFSETS[k] * label->size.y);
            Point centre = point_add(anchor, point_scale(direction, offset));
            double cost = label_space_get_overflow_cost(space, centre, half_size);
            if (isinf(cost) ||
                offset > space->drawing->gap + label->size.x * space->is_frame_soft) {
                break;
            }
            double line_distance = measure_line_distance(space, centre, half_size, G_MININT);
            if (line_distance == 0) {
                continue;
            }
            cost += compute_vertex_cost(space, label, centre, offset) +
                    get_proximity_cost(line_distance - space->clearances.line, half_size) +
                    1.2 * EXTRA_OFFSETS[k] + 0.3 * (1 + alignment) -
                    0.03 * point_dot(direction, preferred);
            if (isfinite(cost)) {
                g_array_append_vals(candidates, &(LabelCandidate){centre, cost}, 1);
            }
            break;
        }
    }
}

/* The two sides of `curve`, at `fraction` of its parameter range. */
static void list_side_candidates(LabelSpace *space, const Label *label, Curve curve,
                                 double fraction, GArray *candidates)
{
    int index = (int)(fraction * curve.cubic_count);
    const Point *cubic = &curve.points[3 * index];
    double t = fraction * curve.cubic_count - index;
    Point anchor = cubic_evaluate(cubic, t);
    Point normal = point_rotate_clockwise(
        point_normalize(point_subtract(cubic_evaluate(cubic, t + 0.01), anchor)));
    Point half_size = point_scale(label->size, 0.5);
    double clearance = 1.02 * space->clearances.line;
    query_obstacles(space, label, anchor, clearance + 2 * label->size.y);
    for (int side = 0; side < 2; side++, normal = point_scale(normal, -1)) {
        for (int k = 0; k < 2; k++) {
            double distance = clearance + 0.15 * k * label->size.y;
            double offset = fabs(normal.x) * half_size.x + fabs(normal.y) * half_size.y + distance;
            Point centre = point_add(anchor, point_scale(normal, offset));
            double other = measure_line_distance(space, centre, half_size, label->curve_owner);
            if (distance >= MAX_AMBIGUITY * other) {
                continue;
            }
            double cost = label_space_get_overflow_cost(space, centre, half_size) +
                          compute_vertex_cost(space, label, centre, offset) +
                          2 * get_proximity_cost(0.6 * (other - distance), half_size) +
                          fabs(fraction - 0.5) + 0.1 * k;
            if (isfinite(cost)) {
                g_array_append_vals(candidates, &(LabelCandidate){centre, cost}, 1);
                break;
            }
        }
    }
}

void candidates_list_for_curves(LabelSpace *space, const Label *label, GArray *candidates)
{
    constexpr int interval_count = 10;
    for (int i = 1; i < interval_count; i++) {
        for (int k = 0; k < 2; k++) {
            list_side_candidates(space, label, label->curves[k], (double)i / interval_count,
                                 candidates);
        }
    }
}
