#include "labels/callout.h"

#include "labels/region_candidates.h"

static constexpr int DIRECTION_COUNT = 48;
static constexpr Point DIRECTION_STEP = {0.9914448613738104, 0.1305261922200516};

/* In line clearances. */
static constexpr double MIN_LEADER_LENGTH = 5;
static constexpr double TEXT_CLEARANCE = 1.6;

/* Costs per leader sample; a perpendicular crossing has about two samples near the line. */
static constexpr double LENGTH_COST = 0.03;
static constexpr double LINE_COST = 0.8;

/* Whether an obstacle of `set` is within `distance` of the box. */
static bool has_obstacle(ObstacleSet *set, Point centre, Point half_size, double distance,
                         StepRange steps, int ignored_owner)
{
    obstacle_set_query(set, centre, point_add(half_size, (Point){distance, distance}), steps);
    for (const Obstacle *match = set->matches; match < set->matches + set->match_count; match++) {
        if (match->owner != ignored_owner &&
            obstacle_get_squared_distance(match, centre, half_size) < distance * distance) {
            return true;
        }
    }
    return false;
}

static bool is_box_clear(LabelSpace *space, const Label *label, Point centre)
{
    Point half_size = point_scale(label->size, 0.5);
    Clearances clearances = space->clearances;
    /* The distance from vertices leaves space for their own labels. */
    return !has_obstacle(&space->vertices, centre, half_size, 2.5 * clearances.spot, label->steps,
                         G_MININT) &&
           !has_obstacle(&space->boxes, centre, half_size, 3 * clearances.label, label->steps,
                         G_MININT) &&
           !has_obstacle(&space->lines, centre, half_size, TEXT_CLEARANCE * clearances.line,
                         label->steps, G_MININT);
}

static double compute_sample_cost(LabelSpace *space, const Label *label, Point sample)
{
    Clearances clearances = space->clearances;
    constexpr Point no_size = {};
    if (has_obstacle(&space->vertices, sample, no_size, clearances.spot, label->steps,
                     label->vertex) ||
        has_obstacle(&space->boxes, sample, no_size, clearances.line, label->steps, G_MININT)) {
        return INFINITY;
    }
    int proximity = 0;
    for (int multiple = 1; multiple <= 2; multiple++) {
        proximity += has_obstacle(&space->lines, sample, no_size, multiple * clearances.line,
                                  label->steps, G_MININT);
    }
    return LENGTH_COST + (proximity == 2 ? LINE_COST : proximity * LINE_COST / 8);
}

/* Extends the leader from `target` along `direction` until the box is clear. Updates `label` and
 * `min_cost` if that position costs less. */
static void try_direction(LabelSpace *space, Label *label, Point target, Point direction,
                          double *min_cost)
{
    Point half_size = point_scale(label->size, 0.5);
    double spacing = space->clearances.line;
    double radius = label->vertex == NONE ? 0 : space->vertex_clearances[label->vertex];
    Point tip = point_add(target, point_scale(direction, radius));
    double box_offset = box_compute_offset(half_size, direction, space->clearances.label);
    double cost = 0;
    for (int i = 0; cost < *min_cost; i++) {
        Point sample = point_add(tip, point_scale(direction, i * spacing));
        cost += compute_sample_cost(space, label, sample);
        Point centre = point_add(sample, point_scale(direction, box_offset));
        double total = cost + label_space_get_overflow_cost(space, centre, half_size);
        if (total >= *min_cost || i < MIN_LEADER_LENGTH || !is_box_clear(space, label, centre)) {
            continue;
        }
        *min_cost = total;
        label->centre = centre;
        label->leader[0] = sample;
        label->leader[1] = tip;
    }
}

static bool find_target(LabelSpace *space, const Label *label, Point *target)
{
    if (label->vertex != NONE) {
        *target = drawing_get_vertex(space->drawing, label->vertex);
        return true;
    }
    Label probe = *label;
    probe.size = (Point){space->clearances.line, space->clearances.line};
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(LabelCandidate));
    candidates_list_for_region(space, &probe, candidates);
    if (candidates->len > 0) {
        *target = g_array_index(candidates, LabelCandidate, 0).centre;
    }
    return candidates->len > 0;
}

bool callout_find_position(LabelSpace *space, Label *label)
{
    g_assert(space->is_frame_soft); /* so that every unobstructed direction has a position */
    Point target, direction = {1, 0};
    if (!find_target(space, label, &target)) {
        return false;
    }
    double min_cost = INFINITY;
    for (int i = 0; i < DIRECTION_COUNT; i++, direction = point_rotate(direction, DIRECTION_STEP)) {
        try_direction(space, label, target, direction, &min_cost);
    }
    return isfinite(min_cost);
}
