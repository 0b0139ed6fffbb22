/* Negotiated congestion: each label takes its cheapest candidate, given the others, and a candidate
 * that overlaps another label costs more in each round, until one of the two moves. */
#include "labels/labels.h"

#include "labels/callout.h"
#include "labels/region_candidates.h"

static constexpr int MAX_ROUNDS = 24;
static constexpr double OVERLAP_COST = 4;
static constexpr double HISTORY_COST = 0.8;

typedef struct {
    guint first, end; /* indices into the array of candidates */
    int obstacle;     /* an index into LabelSpace.boxes */
} CandidateRange;

/* The cost that the matched boxes add to a candidate. */
static double compute_neighbour_cost(const LabelSpace *space, Point centre, Point half_size,
                                     bool *overlaps)
{
    double cost = 0;
    *overlaps = false;
    for (int i = 0; i < space->boxes.match_count; i++) {
        const Obstacle *other = &space->boxes.matches[i];
        double slack =
            sqrt(obstacle_get_squared_distance(other, centre, half_size)) - space->clearances.label;
        /* Adjacent numbers would read as one. */
        double proximity = max_double(0, 1 - slack / (2 * half_size.y));
        cost += slack < 0 ? OVERLAP_COST : proximity * proximity;
        *overlaps |= slack < 0;
    }
    return cost;
}

/* Moves `label`, which is not an enabled obstacle, to its cheapest candidate. True if that overlaps
 * nothing. */
static bool select_candidate(LabelSpace *space, Label *label, CandidateRange range,
                             LabelCandidate *candidates)
{
    Point half_size = point_scale(label->size, 0.5);
    Box centres = EMPTY_BOX;
    for (guint i = range.first; i < range.end; i++) {
        centres = box_include(centres, candidates[i].centre);
    }
    centres = box_inset(centres, -space->clearances.label - label->size.y);
    obstacle_set_query(&space->boxes, box_get_centre(centres),
                       point_add(point_scale(box_get_size(centres), 0.5), half_size), label->steps);
    double min_cost = INFINITY;
    guint selected = range.first;
    bool is_free = false;
    for (guint i = range.first; i < range.end; i++) {
        if (candidates[i].cost >= min_cost) {
            continue;
        }
        bool overlaps;
        double cost = candidates[i].cost +
                      compute_neighbour_cost(space, candidates[i].centre, half_size, &overlaps);
        if (cost < min_cost) {
            min_cost = cost;
            is_free = !overlaps;
            selected = i;
        }
    }
    candidates[selected].cost += is_free ? 0 : HISTORY_COST;
    label->centre = candidates[selected].centre;
    return is_free;
}

/* A round in which each label in turn finds a free candidate leaves no overlap. */
static bool resolve_overlaps(LabelSpace *space, Label *labels, CandidateRange *ranges, int count,
                             LabelCandidate *candidates)
{
    for (int i = 0; i < count; i++) {
        select_candidate(space, &labels[i], ranges[i], candidates);
        ranges[i].obstacle = obstacle_set_add(
            &space->boxes,
            (Obstacle){labels[i].centre, point_scale(labels[i].size, 0.5), labels[i].steps, NONE});
    }
    bool has_converged = false;
    for (int round = 0; round < MAX_ROUNDS && !has_converged; round++) {
        has_converged = true;
        for (int i = 0; i < count; i++) {
            obstacle_set_disable(&space->boxes, ranges[i].obstacle);
            has_converged &= select_candidate(space, &labels[i], ranges[i], candidates);
            obstacle_set_enable(&space->boxes, ranges[i].obstacle, labels[i].centre);
        }
    }
    for (int i = 0; i < count && !has_converged; i++) {
        obstacle_set_disable(&space->boxes, ranges[i].obstacle);
    }
    return has_converged;
}

static void list_candidates(LabelSpace *space, Label *label, GArray *candidates)
{
    switch (label->anchor) {
    case ANCHOR_VERTEX:
        candidates_list_for_vertex(space, label, candidates);
        break;
    case ANCHOR_CURVES:
        candidates_list_for_curves(space, label, candidates);
        break;
    case ANCHOR_REGION:
        candidates_list_for_region(space, label, candidates);
        break;
    case ANCHOR_CALLOUT:
        if (callout_find_position(space, label)) {
            g_array_append_vals(candidates, &(LabelCandidate){.centre = label->centre}, 1);
        }
        break;
    }
}

bool labels_place(LabelSpace *space, Label *labels, int count)
{
    g_autoptr(GArray) candidates =
        g_array_sized_new(false, false, sizeof(LabelCandidate), 8 * count);
    g_autofree CandidateRange *ranges = g_new0(CandidateRange, count);
    for (int i = 0; i < count; i++) {
        ranges[i].first = candidates->len;
        list_candidates(space, &labels[i], candidates);
        ranges[i].end = candidates->len;
        if (ranges[i].first == ranges[i].end) {
            return false;
        }
    }
    if (!resolve_overlaps(space, labels, ranges, count, (LabelCandidate *)candidates->data)) {
        return false;
    }
    for (const Label *label = labels; label < labels + count; label++) {
        if (label->anchor == ANCHOR_CALLOUT) {
            label_space_add_segment(space, label->leader[0], label->leader[1], label->steps);
        }
    }
    return true;
}
