/* Approximates a region's pole of inaccessibility by sampling it along scanlines. */
#include "labels/region_candidates.h"

static constexpr guint MAX_CANDIDATES = 16;

/* In gaps. */
static constexpr double MIN_SAMPLE_SPACING = 0.125;
static constexpr double MAX_SAMPLE_SPACING = 0.4;
static constexpr double MAX_USEFUL_DISTANCE = 1.5;

static constexpr double SAMPLES_PER_SIDE = 24;

static int compare_doubles(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static int compare_costs(const void *a, const void *b)
{
    return compare_doubles(&((const LabelCandidate *)a)->cost, &((const LabelCandidate *)b)->cost);
}

/* Sets `intersections` to the x coordinates at which the scanline enters or leaves the region. */
static void intersect_scanline(const Label *label, Box bounds, double y, GArray *intersections)
{
    g_array_set_size(intersections, 0);
    if (label->is_unbounded) {
        g_array_append_vals(intersections, (double[]){bounds.low.x, bounds.high.x}, 2);
    }
    const Point *points = (const Point *)label->outline->data;
    for (guint i = 0; i < label->outline->len; i += 2) {
        Point a = points[i], b = points[i + 1];
        if ((a.y <= y) != (b.y <= y)) {
            double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            g_array_append_val(intersections, x);
        }
    }
    g_array_sort(intersections, compare_doubles);
}

/* By how much the box exceeds its clearance from `set`, up to `limit`. */
static double measure_slack(const LabelSpace *space, ObstacleSet *set, const Label *label,
                            Point centre, double limit)
{
    Point half_size = point_scale(label->size, 0.5);
    double range = limit + space->clearances.spot;
    obstacle_set_query(set, centre, point_add(half_size, (Point){range, range}), label->steps);
    for (const Obstacle *match = set->matches; match < set->matches + set->match_count; match++) {
        double clearance = set == &space->lines   ? space->clearances.line
                           : set == &space->boxes ? space->clearances.label
                                                  : space->vertex_clearances[match->owner];
        limit = min_double(limit, sqrt(obstacle_get_squared_distance(match, centre, half_size)) -
                                      clearance);
    }
    return limit;
}

static void add_candidate(LabelSpace *space, const Label *label, Point centre, Point preferred,
                          GArray *candidates)
{
    double gap = space->drawing->gap;
    double cost = label_space_get_overflow_cost(space, centre, point_scale(label->size, 0.5));
    /* The unbounded region has no pole, so only a small distance is rewarded there. */
    double slack = label->is_unbounded ? min_double(label->size.y, gap) : MAX_USEFUL_DISTANCE * gap;
    ObstacleSet *sets[] = {&space->vertices, &space->boxes, &space->lines};
    for (size_t i = 0; i < G_N_ELEMENTS(sets) && slack >= 0 && isfinite(cost); i++) {
        slack = measure_slack(space, sets[i], label, centre, slack);
    }
    if (slack >= 0 && isfinite(cost)) {
        cost += (0.08 * point_get_distance(centre, preferred) - slack) / gap;
        g_array_append_vals(candidates, &(LabelCandidate){centre, cost}, 1);
    }
}

static Box get_sampling_bounds(const LabelSpace *space, const Label *label)
{
    if (label->is_unbounded) {
        Point extension = space->is_frame_soft ? label->size : (Point){0, 0};
        return (Box){point_subtract(space->frame.low, extension),
                     point_add(space->frame.high, extension)};
    }
    Box bounds = EMPTY_BOX;
    for (guint i = 0; i < label->outline->len; i++) {
        bounds = box_include(bounds, g_array_index(label->outline, Point, i));
    }
    return bounds;
}

void candidates_list_for_region(LabelSpace *space, const Label *label, GArray *candidates)
{
    Box bounds = get_sampling_bounds(space, label);
    Point size = box_get_size(bounds), centre = box_get_centre(bounds);
    Point preferred = label->is_unbounded ? space->frame.low : centre;
    double gap = space->drawing->gap;
    double spacing = CLAMP(sqrt(size.x * size.y) / SAMPLES_PER_SIDE, MIN_SAMPLE_SPACING * gap,
                           MAX_SAMPLE_SPACING * gap);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(LabelCandidate));
    g_autoptr(GArray) intersections = g_array_new(false, false, sizeof(double));
    int last_row = (int)(size.y / 2 / spacing);
    for (int row = -last_row; row <= last_row; row++) {
        double y = centre.y + row * spacing;
        intersect_scanline(label, bounds, y, intersections);
        for (guint i = 0; i + 1 < intersections->len; i += 2) {
            const double *span = &g_array_index(intersections, double, i);
            int last_column = (int)((span[1] - span[0]) / 2 / spacing);
            for (int column = -last_column; column <= last_column; column++) {
                Point sample = {(span[0] + span[1]) / 2 + column * spacing, y};
                add_candidate(space, label, sample, preferred, found);
            }
        }
    }
    g_array_sort(found, compare_costs);
    g_array_append_vals(candidates, found->data, MIN(found->len, MAX_CANDIDATES));
}
