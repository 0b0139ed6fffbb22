#include "layout/simulation/contacts.h"

#include "layout/simulation/simd.h"

#include <string.h>

/* Two points keep the full gap if the path between them is this many gaps long. */
constexpr float DETOUR_RATIO = 2.5F;
/* The minimum distance between two crosses, in gaps. */
constexpr float CROSS_SPACING = 1.1F;
/* A pair whose distance exceeds its minimum by this margin cannot touch within a round. */
constexpr float PAIR_MARGIN = 0.7F;
/* Positive, to distinguish a segment from the last particle of a polyline. */
constexpr float MIN_CONTACT_DISTANCE = 0.01F;

static void add_pair(EnergyModel *model, int one, int other)
{
    const Graph *graph = model->particles->graph;
    int low = MIN(one, other);
    int high = MAX(one, other);
    for (int i = model->first_pair[low]; i != NONE; i = model->pairs[i].next) {
        if (model->pairs[i].particles[1] == particle_from_node(high)) {
            return;
        }
    }
    if (low == high) {
        return;
    }
    if (model->pair_count == model->pair_capacity) {
        model->pair_capacity = 2 * model->pair_capacity + 64;
        model->pairs = g_renew(DistanceConstraint, model->pairs, model->pair_capacity);
        model->near_pairs = g_renew(int, model->near_pairs, model->pair_capacity);
    }
    float min_distance = graph->brussels && high < graph->spot_count ? CROSS_SPACING : 1;
    model->pairs[model->pair_count] =
        (DistanceConstraint){{particle_from_node(low), particle_from_node(high)},
                             model->first_pair[low],
                             min_distance,
                             0};
    model->first_pair[low] = model->pair_count++;
}

/* Segment contacts are relaxed near a shared node, so nodes one or two edges apart need a
 * constraint of their own. */
void contacts_create_pairs(EnergyModel *model)
{
    const Graph *graph = model->particles->graph;
    memset(model->first_pair, NONE, sizeof(int) * graph->node_count);
    for (int half = 0; half < 2 * graph->line_edge_count; half++) {
        int beside = graph->half_edges[half].clockwise;
        add_pair(model, graph->half_edges[half].tail, graph_get_head(graph, half));
        if (!graph_is_free_arm(graph, beside / 2)) {
            add_pair(model, graph_get_head(graph, half), graph_get_head(graph, beside));
        }
    }
}

static void find_apexes(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    const Mesh mesh = particles->mesh;
    const int *sides = particles->sides;
    int *right = model->apexes[0];
    int *left = model->apexes[1];
    int *segments = model->segments;
    int end = particles->count;
    /* The last particle of a polyline uses side 0, which avoids a branch. */
    for (int segment = particles->first[0]; segment < end; segment++) {
        int side = MAX(sides[segment], 0);
        right[segment] = mesh_get_apex(&mesh, side);
        left[segment] = mesh_get_apex(&mesh, side ^ (side > 0));
    }
    for (int segment = particles->first[0]; segment < end; segment++) {
        segments[MAX(sides[segment], 0) >> 1] = segment;
    }
}

/* The minimum distance from a segment to its apex is the gap, or less if the path between them is
 * short. */
VECTORISED static void set_min_distances(EnergyModel *model, int side)
{
    const float far = 1e6F;
    const int *sides = model->particles->sides;
    const int *apexes = model->apexes[side];
    const int *edges = model->edges;
    const int *tails = model->tails;
    const int *heads = model->heads;
    const float *arc_length = model->arrays[PARTICLE_ARC_LENGTH];
    const float *remaining = model->arrays[PARTICLE_REMAINING_LENGTH];
    float *min_distance = model->arrays[SEGMENT_MIN_DISTANCE + side];
    float gap = model->weights.gap;
    float inverse_detour_ratio = 1 / DETOUR_RATIO;
    int first = model->particles->first[0];
    int end = model->particles->count;
    EACH_LANE
    for (int i = first; i < end; i++) {
        int tail = tails[apexes[i]];
        int head = heads[apexes[i]];
        float to_tail = arc_length[apexes[i]];
        float to_head = remaining[apexes[i]];
        float by_tail =
            float_min(tails[i] == tail ? to_tail : far, tails[i] == head ? to_head : far);
        float by_head =
            float_min(heads[i] == tail ? to_tail : far, heads[i] == head ? to_head : far);
        float along = float_max(to_tail - arc_length[i + 1], arc_length[i] - to_tail);
        float path_length = float_min(by_tail + arc_length[i], by_head + remaining[i + 1]);
        path_length = edges[i] == edges[apexes[i]] ? along : path_length;
        float target = float_min(gap, MIN_CONTACT_DISTANCE + path_length * inverse_detour_ratio);
        min_distance[i] = sides[i] == NONE ? 0 : target;
    }
}

/* Lists the triangles that have no segment as a side. */
static void list_open_triangles(EnergyModel *model)
{
    const Mesh mesh = model->particles->mesh;
    bool *is_open = model->flags;
    int side_count = 2 * mesh.free_edge_count;
    for (int i = 0; i < mesh.free_edge_count; i++) {
        UNROLLED
        for (int twin = 0; twin < 2; twin++) {
            int side = 2 * mesh.free_edges[i] + twin;
            int second = mesh.sides[side].next;
            int third = mesh.sides[second].next;
            int lowest = MIN(second, third);
            bool is_unconstrained = !(mesh.fixed[second >> 1] | mesh.fixed[third >> 1]);
            is_open[2 * i + twin] =
                (lowest < 2 * MESH_CORNERS) | ((side < lowest) & is_unconstrained);
        }
    }
    model->triangle_count = 0;
    for (int i = 0; (i = find_next_flag(is_open, i, side_count)) < side_count; i++) {
        Triangle *triangle = &model->triangles[model->triangle_count++];
        triangle->side = 2 * mesh.free_edges[i >> 1] + (i & 1);
        mesh_get_corners(&mesh, triangle->side, triangle->corners);
    }
}

/* Two nodes of an open triangle have no segment contact between them, and need a pair. */
static void add_facing_pairs(EnergyModel *model)
{
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    unsigned nodes = model->particles->graph->node_count;
    for (int i = 0; i < 3 * model->triangle_count; i++) {
        int a = model->triangles[i / 3].corners[i % 3];
        int b = model->triangles[i / 3].corners[(i + 1) % 3];
        float square = (x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]);
        bool are_nodes = MAX((unsigned)a - MESH_CORNERS, (unsigned)b - MESH_CORNERS) < nodes;
        if ((are_nodes & (square < 4)) && model->heads[a] != model->heads[b]) {
            add_pair(model, a - MESH_CORNERS, b - MESH_CORNERS);
        }
    }
}

static void list_near_pairs(EnergyModel *model)
{
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    float multiplier_rate = model->weights.multiplier_rate;
    for (int i = 0; i < model->pair_count; i++) {
        DistanceConstraint *pair = &model->pairs[i];
        float dx = x[pair->particles[1]] - x[pair->particles[0]];
        float dy = y[pair->particles[1]] - y[pair->particles[0]];
        float violation = pair->min_distance * model->weights.gap - sqrtf(dx * dx + dy * dy);
        pair->multiplier =
            float_min(float_max(pair->multiplier + multiplier_rate * violation, 0), 1);
        model->near_pairs[i] = violation > -PAIR_MARGIN;
    }
    int near_count = 0;
    for (int i = 0; i < model->pair_count; i++) {
        int is_near = model->near_pairs[i];
        model->near_pairs[near_count] = i;
        near_count += is_near;
    }
    model->near_count = near_count;
}

void contacts_update(EnergyModel *model)
{
    find_apexes(model);
    set_min_distances(model, 0);
    set_min_distances(model, 1);
    list_open_triangles(model);
    add_facing_pairs(model);
    list_near_pairs(model);
}

bool contacts_flip_edge(EnergyModel *model, int side)
{
    ParticleSystem *particles = model->particles;
    Mesh *mesh = &particles->mesh;
    if (model->triangle_count + 2 > model->triangle_capacity) {
        return false;
    }
    mesh_flip_edge(mesh, side);
    for (int twin = 0; twin < 2; twin++) {
        Triangle *triangle = &model->triangles[model->triangle_count++];
        triangle->side = side ^ twin;
        mesh_get_corners(mesh, triangle->side, triangle->corners);
        for (int i = 0, own = triangle->side; i < 2; i++) {
            own = mesh->sides[own].next;
            if (mesh->fixed[own / 2] && own >= 2 * MESH_CORNERS) {
                int segment = model->segments[own / 2];
                int hand = particles->sides[segment] != own;
                model->apexes[hand][segment] = mesh_get_apex(mesh, own);
                model->arrays[SEGMENT_MIN_DISTANCE + hand][segment] = MIN_CONTACT_DISTANCE;
                particles->fields[SEGMENT_MULTIPLIER_RIGHT + hand][segment] = 0;
            }
        }
    }
    return true;
}

VECTORISED void contacts_update_multipliers(EnergyModel *model)
{
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    float multiplier_rate = model->weights.multiplier_rate;
    for (int side = 0; side < 2; side++) {
        const float *min_distance = model->arrays[SEGMENT_MIN_DISTANCE + side];
        const float *clearance = model->arrays[SEGMENT_CLEARANCE + side];
        float *multiplier = model->particles->fields[SEGMENT_MULTIPLIER_RIGHT + side];
        EACH_LANE
        for (int i = first; i < end; i++) {
            float updated = multiplier[i] + multiplier_rate * (min_distance[i] - clearance[i]);
            multiplier[i] = float_min(float_max(updated, 0), min_distance[i]);
        }
    }
}
