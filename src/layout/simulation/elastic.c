#include "layout/simulation/elastic.h"

#include "layout/simulation/move_shape.h"
#include "layout/simulation/simd.h"

#include <string.h>

/* Bending stiffness grows with the length of the edge's cycle, so that large and small cycles are
 * equally round. It doubles at DOUBLING_SPAN, and is constant from MAX_SPAN. */
constexpr float DOUBLING_SPAN = 16;
constexpr float MAX_SPAN = 120;
/* An edge on no outline counts as a cycle of this many times its length. */
constexpr float LINE_SPAN = 6;
/* Extra span for a move that ends at a leaf, which keeps it straight. */
constexpr float LEAF_SPAN = 15.0F;
/* The force that centres a node of degree 2 between its neighbours, in tensions. */
constexpr float CENTRING = 0.5F;
/* Weights.midpoint saturates at this relative length difference, is halved for a move of this
 * length, and lengthens the shorter edge with this fraction of the force on the longer one. */
constexpr float MIDPOINT_SATURATION = 0.18F;
constexpr float MIDPOINT_HALVING_LENGTH = 11;
constexpr float MIDPOINT_PUSH = 0.3F;
constexpr float BRUSSELS_MIDPOINT_PUSH = 0.9F;
/* Tensions of bridges and of inner edges, relative to that of an outline. */
constexpr float BRIDGE_TENSION = 0.85F;
constexpr float INNER_TENSION = 0.7F;
/* Internal pressure balances this fraction of an outline's tension, which keeps it convex. */
constexpr float CYCLE_PRESSURE = 0.38F;
/* The stiffness that equalizes the lengths of adjacent segments. */
constexpr float SPACING_STIFFNESS = 0.15F;
/* Relative stiffness and tolerance in radians of the angles at Y junctions and T junctions. */
constexpr float Y_STIFFNESS = 0.13F;
constexpr float Y_TOLERANCE = 0.75F;
constexpr float T_STIFFNESS = 0.27F;
constexpr float T_TOLERANCE = 0.26F;
/* Keeps a closed angle, with its rounding error, from being taken for a full one. */
constexpr float WRAP_MARGIN = 1.05F;
/* The tolerance of two edges that may form a corner. */
constexpr float CORNER_TOLERANCE = 1.9F;
/* The stiffness of an angle constraint beyond its tolerance, per unit of segment length. */
constexpr float LIMIT_STIFFNESS = 0.19F;
/* The mass needed for stable integration, per unit of transverse stiffness. */
constexpr float BENDING_MASS = 3.7F;
/* The limit stiffness is seldom active, and counts with this factor in the mass. */
constexpr float LIMIT_MASS = 0.3F;
/* The additional mass of a node, in units of `inertia`: for degree 2 or more, and for less. */
constexpr float NODE_MASS = 0.59F;
constexpr float LEAF_MASS = 1.9F;
/* The mass of each particle of a cross, as a fraction of the sum over its four tips. */
constexpr float CROSS_MASS = 0.22F;

static float get_half_edge_sign(int half)
{
    return half % 2 ? -1 : 1;
}

/* Constrains half-edge `to` to the clockwise rotation `turn` from the curve that enters by `behind`
 * and leaves by `from`. If `behind` is NONE, from `from` alone. */
static void add_angle_constraint(EnergyModel *model, int behind, int from, int to, Point turn,
                                 float relative_stiffness, float tolerance)
{
    float sign = get_half_edge_sign(from) * get_half_edge_sign(to);
    AngleConstraints *angles = &model->angles;
    int i = angles->count++;
    angles->half_edges[0][i] = from;
    angles->half_edges[1][i] = behind == NONE ? from : behind;
    angles->half_edges[2][i] = to;
    angles->arrays[ANGLE_SECOND_SIGN][i] =
        behind == NONE ? 1 : -get_half_edge_sign(from) * get_half_edge_sign(behind);
    angles->arrays[ANGLE_COSINE][i] = sign * (float)turn.x;
    angles->arrays[ANGLE_SINE][i] = sign * (float)turn.y;
    angles->arrays[ANGLE_RELATIVE_STIFFNESS][i] = relative_stiffness;
    angles->arrays[ANGLE_TOLERANCE][i] = tolerance;
    /* Beside a bent curve, a closed angle deviates by more than `turn` without having wrapped. */
    bool can_wrap = turn.y > 0 && behind == NONE;
    angles->arrays[ANGLE_MIN_DEVIATION][i] =
        can_wrap ? -WRAP_MARGIN * approximate_angle((float)turn.x, (float)turn.y) : -INFINITY;
}

/* Crosses are rigid, and need no angle constraints. */
void elastic_create_constraints(EnergyModel *model)
{
    const Graph *graph = model->particles->graph;
    for (int half = 0; !graph->brussels && half < 2 * graph->edge_count; half++) {
        const HalfEdge *own = &graph->half_edges[half];
        if (own->through > half) {
            add_angle_constraint(model, NONE, half, own->through, (Point){-1, 0}, 1, 0.5F);
        }
        if (own->angle == 120) {
            add_angle_constraint(model, NONE, half, own->clockwise, (Point){-0.5, sqrt(0.75)},
                                 Y_STIFFNESS, Y_TOLERANCE);
        } else if (own->angle == 90 && own->through != NONE) {
            add_angle_constraint(model, own->through, half, own->clockwise, (Point){0, 1},
                                 T_STIFFNESS, T_TOLERANCE);
        } else if (own->angle == 180 && own->through == NONE && own->clockwise > half) {
            add_angle_constraint(model, NONE, half, own->clockwise, (Point){-1, 0}, Y_STIFFNESS,
                                 CORNER_TOLERANCE);
        }
    }
}

static float get_edge_length(const EnergyModel *model, int edge)
{
    return model->arrays[PARTICLE_ARC_LENGTH][model->particles->first[edge + 1] - 1];
}

static int get_edge_outline(const Graph *graph, int edge)
{
    return MAX(graph->half_edges[2 * edge].outline, graph->half_edges[2 * edge + 1].outline);
}

static void measure_arc_lengths(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    const float *length = model->arrays[SEGMENT_LENGTH];
    float *arc_length = model->arrays[PARTICLE_ARC_LENGTH];
    float sum = 0;
    for (int particle = particles->first[0]; particle < particles->count; particle++) {
        arc_length[particle] = sum;
        sum = (sum + length[particle]) * (float)(particles->sides[particle] != NONE);
    }
    memset(model->outline_lengths, 0, sizeof(float) * particles->graph->outline_count);
    for (int edge = 0; edge < particles->graph->edge_count; edge++) {
        if (get_edge_outline(particles->graph, edge) != NONE) {
            model->outline_lengths[get_edge_outline(particles->graph, edge)] +=
                get_edge_length(model, edge);
        }
    }
}

/* The factor on the stiffness of an edge that an early frame of a series shows. */
static float compute_emphasis(const EnergyModel *model, int edge)
{
    const Graph *graph = model->particles->graph;
    int move = (edge - graph->start_edge_count) / 2;
    return graph_get_partner_edge(graph, edge) == edge
               ? 1
               : 1 + model->weights.early_emphasis * move_shape_get_prominence(move);
}

static float compute_edge_stiffness(const EnergyModel *model, int edge)
{
    const Graph *graph = model->particles->graph;
    int partner = graph_get_partner_edge(graph, edge);
    int outline = get_edge_outline(graph, edge);
    float span = outline == NONE ? get_edge_length(model, edge) * LINE_SPAN
                                 : model->outline_lengths[outline];
    if (!graph->brussels) {
        int leaf_count =
            (graph->nodes[graph->half_edges[2 * MIN(edge, partner)].tail].degree == 1) +
            (graph->nodes[graph_get_head(graph, 2 * MAX(edge, partner))].degree == 1);
        span += (float)(leaf_count * leaf_count) * LEAF_SPAN;
    }
    return model->weights.tension * model->weights.stiffness * compute_emphasis(model, edge) *
           (1 + float_min(span, MAX_SPAN) / DOUBLING_SPAN);
}

/* The relative length difference between the edge of `half` and the other edge at its tail; 0
 * unless the tail has degree 2. */
static float compute_length_imbalance(const EnergyModel *model, int half)
{
    const HalfEdge *own = &model->particles->graph->half_edges[half];
    float length = get_edge_length(model, half / 2);
    float other = get_edge_length(model, own->clockwise / 2);
    return model->particles->graph->nodes[own->tail].degree == 2
               ? (length - other) / (length + other)
               : 0;
}

/* Positive if `edge` is the longer half of its move. It saturates, since a large imbalance is
 * usually forced by the later moves. */
static float compute_midpoint_pull(const EnergyModel *model, int edge)
{
    float length = get_edge_length(model, edge);
    float other = get_edge_length(model, graph_get_partner_edge(model->particles->graph, edge));
    float pull = CLAMP((length - other) / (length + other) / MIDPOINT_SATURATION, -1, 1);
    float push = model->particles->graph->brussels ? BRUSSELS_MIDPOINT_PUSH : MIDPOINT_PUSH;
    return pull * (pull > 0 ? 1 : push) / (1 + (length + other) / MIDPOINT_HALVING_LENGTH);
}

static void update_polyline(EnergyModel *model, int edge)
{
    const Graph *graph = model->particles->graph;
    float *const *arrays = model->arrays;
    const float *length = arrays[SEGMENT_LENGTH];
    int first = model->particles->first[edge];
    int last = model->particles->first[edge + 1] - 1;
    float tension = model->weights.tension;
    float stiffness = 2 * model->edge_stiffnesses[edge];
    float spacing_stiffness = SPACING_STIFFNESS;
    float total_length = get_edge_length(model, edge);
    int outline = get_edge_outline(graph, edge);
    float pressure = 0;
    if (outline != NONE) {
        pressure = CYCLE_PRESSURE * tension * 2 * (float)G_PI / model->outline_lengths[outline];
        pressure = graph->half_edges[2 * edge].outline == NONE ? -pressure : pressure;
    } else {
        tension *= graph_is_bridge(graph, edge) ? BRIDGE_TENSION : INNER_TENSION;
    }
    tension +=
        CENTRING * model->weights.tension *
        (compute_length_imbalance(model, 2 * edge) + compute_length_imbalance(model, 2 * edge + 1));
    if (model->weights.midpoint > 0) {
        tension +=
            model->weights.midpoint * model->weights.tension * compute_midpoint_pull(model, edge);
    }
    for (int i = first; i < last; i++) {
        arrays[SEGMENT_TENSION][i] = tension;
        arrays[SEGMENT_PRESSURE][i] = pressure;
        arrays[PARTICLE_STIFFNESS][i] = stiffness / (length[i - 1] + length[i]);
        arrays[PARTICLE_SPACING_STIFFNESS][i] = spacing_stiffness;
        arrays[PARTICLE_REMAINING_LENGTH][i] = total_length - arrays[PARTICLE_ARC_LENGTH][i];
        arrays[PARTICLE_WEIGHT][i] = (length[i - 1] + length[i]) / 2;
    }
    arrays[SEGMENT_TENSION][last] = arrays[SEGMENT_PRESSURE][last] =
        arrays[PARTICLE_REMAINING_LENGTH][last] = 0;
    arrays[PARTICLE_STIFFNESS][first] = arrays[PARTICLE_STIFFNESS][last] = 0;
    arrays[PARTICLE_SPACING_STIFFNESS][first] = arrays[PARTICLE_SPACING_STIFFNESS][last] = 0;
    arrays[PARTICLE_WEIGHT][first] = length[first] / 2;
    arrays[PARTICLE_WEIGHT][last] = length[last - 1] / 2;
    if (graph->brussels && !graph_is_free_arm(graph, edge)) {
        /* An arm is rigid, so the stiffness at its tip depends on the next segment alone. */
        arrays[PARTICLE_SPACING_STIFFNESS][first + 1] =
            arrays[PARTICLE_SPACING_STIFFNESS][last - 1] = 0;
        arrays[PARTICLE_STIFFNESS][first + 1] =
            stiffness / float_max(length[first + 1], ARM_LENGTH);
        arrays[PARTICLE_STIFFNESS][last - 1] = stiffness / float_max(length[last - 2], ARM_LENGTH);
    }
}

/* Also adds each constraint's stiffness to `segment_loads`. */
static void update_angle_constraints(EnergyModel *model, float *segment_loads)
{
    const float *length = model->arrays[SEGMENT_LENGTH];
    const AngleConstraints *angles = &model->angles;
    float *stiffness = angles->arrays[ANGLE_STIFFNESS];
    float *limit_stiffness = angles->arrays[ANGLE_LIMIT_STIFFNESS];
    for (int i = 0; i < angles->count; i++) {
        for (int k = 0; k < 3; k++) {
            angles->segments[k][i] =
                particles_get_first_segment(model->particles, angles->half_edges[k][i]);
        }
        float from_length = length[angles->segments[0][i]];
        float to_length = length[angles->segments[2][i]];
        stiffness[i] = angles->arrays[ANGLE_RELATIVE_STIFFNESS][i] * 2 /
                       (from_length / model->edge_stiffnesses[angles->half_edges[0][i] / 2] +
                        to_length / model->edge_stiffnesses[angles->half_edges[2][i] / 2]);
        limit_stiffness[i] = LIMIT_STIFFNESS * (1 + model->weights.extra_angle_limit) * to_length;
    }
    for (int i = 0; i < angles->count; i++) {
        float load = stiffness[i] + limit_stiffness[i] * LIMIT_MASS;
        segment_loads[angles->segments[2][i]] += load;
        segment_loads[angles->segments[0][i]] += load / 2;
        segment_loads[angles->segments[1][i]] += load / 2;
    }
}

/* The five particles of a cross are one rigid body, and have equal masses. */
static void share_cross_masses(EnergyModel *model)
{
    float *inverse_mass = model->arrays[PARTICLE_INVERSE_MASS];
    for (int spot = 0; spot < model->particles->graph->spot_count; spot++) {
        int tips[4];
        particles_get_tips(model->particles, spot, tips);
        float mass = 0;
        for (int arm = 0; arm < 4; arm++) {
            mass += 1 / inverse_mass[tips[arm]];
        }
        float shared = inverse_mass[particle_from_node(spot)] = 1 / (CROSS_MASS * mass);
        for (int arm = 0; arm < 4; arm++) {
            inverse_mass[tips[arm]] = shared;
        }
    }
}

/* Sets each mass in proportion to the particle's total stiffness (a diagonal preconditioner). */
VECTORISED static void set_masses(EnergyModel *model, float *segment_loads)
{
    const ParticleSystem *particles = model->particles;
    const Graph *graph = particles->graph;
    const float *length = model->arrays[SEGMENT_LENGTH];
    const float *stiffness = model->arrays[PARTICLE_STIFFNESS];
    const int *sides = particles->sides;
    float *inverse_mass = model->arrays[PARTICLE_INVERSE_MASS];
    int first = particles->first[0];
    int end = particles->count;
    float inertia = model->weights.inertia;
    float bending = BENDING_MASS;
    EACH_LANE
    for (int i = first; i < end; i++) {
        float span = float_max(length[i], 0.1F);
        float own = bending * (segment_loads[i] + stiffness[i] + stiffness[i + 1]) / (span * span);
        segment_loads[i] = sides[i] == NONE ? 0 : own + inertia;
    }
    EACH_LANE
    for (int i = first; i < end; i++) {
        inverse_mass[i] = 1 / (segment_loads[i - 1] + segment_loads[i]);
    }
    memset(inverse_mass, 0, sizeof *inverse_mass * first);
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        int segment = particles_get_first_segment(particles, half);
        inverse_mass[particle_from_node(graph->half_edges[half].tail)] += segment_loads[segment];
        inverse_mass[segment + half % 2] = 0;
    }
    for (int node = 0; node < graph->node_count; node++) {
        bool is_leaf = graph->nodes[node].degree < 2;
        int particle = particle_from_node(node);
        inverse_mass[particle] =
            1 / (inverse_mass[particle] + inertia * (is_leaf ? LEAF_MASS : NODE_MASS));
        model->arrays[PARTICLE_WEIGHT][particle] = is_leaf ? 1 : 0;
    }
    if (graph->brussels) {
        share_cross_masses(model);
    }
}

void elastic_update(EnergyModel *model)
{
    /* SEGMENT_TORQUE is zero between steps, and serves as scratch space. */
    float *segment_loads = model->arrays[SEGMENT_TORQUE];
    measure_arc_lengths(model);
    for (int edge = 0; edge < model->particles->graph->edge_count; edge++) {
        model->edge_stiffnesses[edge] = compute_edge_stiffness(model, edge);
        update_polyline(model, edge);
    }
    update_angle_constraints(model, segment_loads);
    set_masses(model, segment_loads);
    memset(segment_loads, 0, sizeof *segment_loads * model->particles->count);
}
