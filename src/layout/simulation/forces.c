#include "layout/simulation/forces.h"

#include "layout/simulation/confinement.h"
#include "layout/simulation/move_shape.h"
#include "layout/simulation/simd.h"

/* A weak repulsion, in tensions, extends beyond the gap, and centres components in their regions.
 * The ranges are in gaps. */
constexpr float REPULSION_RANGE = 1.8F;
constexpr float REPULSION = 0.06F;
constexpr float PAIR_REPULSION_RANGE = 0.6F;
constexpr float PAIR_REPULSION = 0.5F;
/* The extra anchor weight of a spot for each incident edge. */
constexpr float SPOT_ANCHOR_WEIGHT = 0.9F;

VECTORISED void forces_measure_segments(EnergyModel *model)
{
    int first = model->particles->first[0];
    int count = energy_model_get_segment_count(model);
    const float *x = model->particles->fields[PARTICLE_X] + first;
    const float *y = model->particles->fields[PARTICLE_Y] + first;
    float *length = model->arrays[SEGMENT_LENGTH] + first;
    float *along_x = model->arrays[SEGMENT_DIRECTION_X] + first;
    float *along_y = model->arrays[SEGMENT_DIRECTION_Y] + first;
    float *turn = model->arrays[PARTICLE_TURN] + first;
    EACH_LANE
    for (int i = 0; i < count; i++) {
        float dx = x[i + 1] - x[i];
        float dy = y[i + 1] - y[i];
        length[i] = sqrtf(dx * dx + dy * dy + 1e-12F);
        float inverse = 1 / length[i];
        along_x[i] = dx * inverse;
        along_y[i] = dy * inverse;
    }
    EACH_LANE
    for (int i = 0; i < count; i++) {
        turn[i] = approximate_angle(along_x[i - 1] * along_x[i] + along_y[i - 1] * along_y[i],
                                    along_x[i - 1] * along_y[i] - along_y[i - 1] * along_x[i]);
    }
}

VECTORISED static void add_angle_torques(EnergyModel *model)
{
    const float *along_x = model->arrays[SEGMENT_DIRECTION_X];
    const float *along_y = model->arrays[SEGMENT_DIRECTION_Y];
    const AngleConstraints *all = &model->angles;
    const int *first = all->segments[0];
    const int *second = all->segments[1];
    const int *third = all->segments[2];
    const float *second_sign = all->arrays[ANGLE_SECOND_SIGN];
    const float *cosine = all->arrays[ANGLE_COSINE];
    const float *sine = all->arrays[ANGLE_SINE];
    const float *tolerance = all->arrays[ANGLE_TOLERANCE];
    const float *min_angle = all->arrays[ANGLE_MIN_DEVIATION];
    const float *stiffness = all->arrays[ANGLE_STIFFNESS];
    const float *limit_stiffness = all->arrays[ANGLE_LIMIT_STIFFNESS];
    float *moment = all->arrays[ANGLE_MOMENT];
    int count = all->count;
    EACH_LANE
    for (int i = 0; i < count; i++) {
        float x = (along_x[first[i]] + second_sign[i] * along_x[second[i]]) / 2;
        float y = (along_y[first[i]] + second_sign[i] * along_y[second[i]]) / 2;
        float target_x = x * cosine[i] - y * sine[i];
        float target_y = x * sine[i] + y * cosine[i];
        float angle =
            approximate_angle(target_x * along_x[third[i]] + target_y * along_y[third[i]],
                              target_x * along_y[third[i]] - target_y * along_x[third[i]]);
        angle = angle < min_angle[i] ? -angle : angle;
        float within = float_min(float_max(angle, -tolerance[i]), tolerance[i]);
        moment[i] = stiffness[i] * angle + limit_stiffness[i] * (angle - within);
    }
    float *torque = model->arrays[SEGMENT_TORQUE];
    for (int i = 0; i < count; i++) {
        float half_moment = moment[i] / 2;
        torque[third[i]] += 2 * half_moment;
        torque[first[i]] -= half_moment;
        torque[second[i]] -= half_moment;
    }
}

/* Tension, bending, spacing and pressure, as forces on the ends of each segment. */
VECTORISED static void compute_elastic_forces(EnergyModel *model)
{
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    float *const *arrays = model->arrays;
    const float *length = arrays[SEGMENT_LENGTH];
    const float *along_x = arrays[SEGMENT_DIRECTION_X];
    const float *along_y = arrays[SEGMENT_DIRECTION_Y];
    const float *turn = arrays[PARTICLE_TURN];
    const float *stiffness = arrays[PARTICLE_STIFFNESS];
    const float *spacing_stiffness = arrays[PARTICLE_SPACING_STIFFNESS];
    const float *tension = arrays[SEGMENT_TENSION];
    const float *pressure = arrays[SEGMENT_PRESSURE];
    float *torque = arrays[SEGMENT_TORQUE];
    float *start_x = arrays[START_FORCE_X];
    float *start_y = arrays[START_FORCE_Y];
    float *end_x = arrays[END_FORCE_X];
    float *end_y = arrays[END_FORCE_Y];
    EACH_LANE
    for (int i = first; i < end; i++) {
        float inverse = 1 / float_max(length[i], 0.1F);
        float before = stiffness[i] * turn[i];
        float after = stiffness[i + 1] * turn[i + 1];
        float shear = (before - after + torque[i]) * inverse;
        float pull = tension[i] - (before * turn[i] + after * turn[i + 1]) * inverse / 4 +
                     spacing_stiffness[i] * (length[i] - length[i - 1]) +
                     spacing_stiffness[i + 1] * (length[i] - length[i + 1]);
        float normal_force = pressure[i] * length[i] / 2;
        start_x[i] = pull * along_x[i] - (normal_force + shear) * along_y[i];
        start_y[i] = pull * along_y[i] + (normal_force + shear) * along_x[i];
        end_x[i] = -pull * along_x[i] - (normal_force - shear) * along_y[i];
        end_y[i] = -pull * along_y[i] + (normal_force - shear) * along_x[i];
        torque[i] = 0;
    }
}

/* Finds the point of each segment that is nearest to its apex on this `side`. One loop
 * for this and the forces would be limited by the latency of the square root and the division. */
VECTORISED static void measure_contacts(EnergyModel *model, int side)
{
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    float *const *arrays = model->arrays;
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    const float *length = arrays[SEGMENT_LENGTH];
    const float *along_x = arrays[SEGMENT_DIRECTION_X];
    const float *along_y = arrays[SEGMENT_DIRECTION_Y];
    const FloatPair *apex = model->apex_points[side];
    float *clearance = arrays[SEGMENT_CLEARANCE + side];
    float *offset_x = arrays[CONTACT_OFFSET_X];
    float *offset_y = arrays[CONTACT_OFFSET_Y];
    float *foot = arrays[CONTACT_FOOT];
    EACH_LANE
    for (int i = first; i < end; i++) {
        float apex_x = apex[i].x - x[i];
        float apex_y = apex[i].y - y[i];
        float along = float_min(float_max(apex_x * along_x[i] + apex_y * along_y[i], 0), length[i]);
        float dx = apex_x - along * along_x[i];
        float dy = apex_y - along * along_y[i];
        foot[i] = along;
        offset_x[i] = dx;
        offset_y[i] = dy;
        clearance[i] = sqrtf(dx * dx + dy * dy + 1e-12F);
    }
}

/* The repulsion between each segment and its apex on this `side`. */
VECTORISED static void add_contact_forces(EnergyModel *model, int side)
{
    measure_contacts(model, side);
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    float *const *arrays = model->arrays;
    const float *length = arrays[SEGMENT_LENGTH];
    const float *min_distance = arrays[SEGMENT_MIN_DISTANCE + side];
    const float *multiplier = model->particles->fields[SEGMENT_MULTIPLIER_RIGHT + side];
    const float *clearance = arrays[SEGMENT_CLEARANCE + side];
    const float *offset_x = arrays[CONTACT_OFFSET_X];
    const float *offset_y = arrays[CONTACT_OFFSET_Y];
    const float *foot = arrays[CONTACT_FOOT];
    FloatPair *apex = model->apex_points[side];
    float *start_x = arrays[START_FORCE_X];
    float *start_y = arrays[START_FORCE_Y];
    float *end_x = arrays[END_FORCE_X];
    float *end_y = arrays[END_FORCE_Y];
    float gap = model->weights.gap;
    float repulsion_range = REPULSION_RANGE * gap;
    float repulsion = REPULSION * model->weights.tension;
    EACH_LANE
    for (int i = first; i < end; i++) {
        float distance = clearance[i];
        float push =
            float_max(min_distance[i] + multiplier[i] - distance, 0) +
            (min_distance[i] < gap ? 0 : repulsion) * float_max(repulsion_range - distance, 0);
        float inverse = 1 / (distance * length[i]);
        float share = foot[i] * distance * inverse;
        float dx = offset_x[i] * push * length[i] * inverse;
        float dy = offset_y[i] * push * length[i] * inverse;
        apex[i].x = dx;
        apex[i].y = dy;
        start_x[i] -= dx - dx * share;
        start_y[i] -= dy - dy * share;
        end_x[i] -= dx * share;
        end_y[i] -= dy * share;
    }
}

/* The indices of a block are loaded first: see simd.h. */
static inline void scatter_apex_forces(EnergyModel *model)
{
    int first = model->particles->first[0];
    int end = first + energy_model_get_segment_count(model);
    FloatPair *sums = model->apex_forces;
    for (int side = 0; side < 2; side++) {
        const int *apexes = model->apexes[side];
        const FloatPair *forces = model->apex_points[side];
        for (int block = first; block < end; block += LANES) {
            FloatPair *targets[LANES];
            UNROLLED
            for (int i = 0; i < LANES; i++) {
                targets[i] = &sums[apexes[block + i]];
                KEEP_IN_REGISTER(targets[i]);
            }
            UNROLLED
            for (int i = 0; i < LANES; i++) {
                *targets[i] = (FloatPair){targets[i]->x + forces[block + i].x,
                                          targets[i]->y + forces[block + i].y};
            }
        }
    }
}

/* Sums the forces of each particle's two segments and of its contacts, and adds the confinement. */
VECTORISED static void gather_particle_forces(EnergyModel *model)
{
    int count = (model->particles->count + LANES - 1) / LANES * LANES;
    float *const *arrays = model->arrays;
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    const float *share = arrays[PARTICLE_WEIGHT];
    const float *start_x = arrays[START_FORCE_X];
    const float *start_y = arrays[START_FORCE_Y];
    const float *end_x = arrays[END_FORCE_X];
    const float *end_y = arrays[END_FORCE_Y];
    float *force_x = arrays[PARTICLE_FORCE_X];
    float *force_y = arrays[PARTICLE_FORCE_Y];
    FloatPair *apex_forces = model->apex_forces;
    float scale_x = model->frame[0];
    float scale_y = model->frame[1];
    float roundness = model->weights.roundness;
    float confinement = model->confinement_force;
    EACH_LANE
    for (int i = 0; i < count; i++) {
        float u = x[i] * scale_x;
        float v = y[i] * scale_y;
        float wide = confinement_get_slope(u * u, v * v, roundness) * share[i] * confinement;
        float high = confinement_get_slope(v * v, u * u, roundness) * share[i] * confinement;
        force_x[i] = start_x[i] + end_x[i - 1] + apex_forces[i].x - u * (wide + roundness * high);
        force_y[i] = start_y[i] + end_y[i - 1] + apex_forces[i].y - v * (high + roundness * wide);
        apex_forces[i].x = apex_forces[i].y = 0;
    }
}

static void add_anchor_forces(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    int new_spot = particle_from_node(particles->graph->spot_count - 1);
    for (int particle = MESH_CORNERS; particle < particles->first[model->first_free_edge];
         particle++) {
        Point offset = point_subtract(model->anchor_positions[particle],
                                      particles_get_point(particles, particle));
        int lines =
            particle < new_spot ? particles->graph->nodes[particle - MESH_CORNERS].degree : 0;
        float share = model->arrays[PARTICLE_WEIGHT][particle] + SPOT_ANCHOR_WEIGHT * (float)lines;
        float anchor_stiffness = particle == new_spot ? 0 : model->weights.anchor_stiffness * share;
        model->arrays[PARTICLE_FORCE_X][particle] += anchor_stiffness * (float)offset.x;
        model->arrays[PARTICLE_FORCE_Y][particle] += anchor_stiffness * (float)offset.y;
    }
}

static inline void add_pair_forces(EnergyModel *model)
{
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    float *force_x = model->arrays[PARTICLE_FORCE_X];
    float *force_y = model->arrays[PARTICLE_FORCE_Y];
    float repulsion_range = PAIR_REPULSION_RANGE * model->weights.gap;
    float repulsion = PAIR_REPULSION * model->weights.tension;
    for (int i = 0; i < model->near_count; i++) {
        const DistanceConstraint *pair = &model->pairs[model->near_pairs[i]];
        int a = pair->particles[0];
        int b = pair->particles[1];
        float dx = x[b] - x[a];
        float dy = y[b] - y[a];
        float distance = sqrtf(dx * dx + dy * dy + 1e-12F);
        float violation = pair->min_distance * model->weights.gap - distance;
        float push = float_max(violation + pair->multiplier, 0) +
                     repulsion * float_max(violation + repulsion_range, 0);
        push /= distance;
        force_x[a] -= dx * push;
        force_y[a] -= dy * push;
        force_x[b] += dx * push;
        force_y[b] += dy * push;
    }
}

VECTORISED void forces_accumulate(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    float *force_x = model->arrays[PARTICLE_FORCE_X];
    float *force_y = model->arrays[PARTICLE_FORCE_Y];
    add_angle_torques(model);
    compute_elastic_forces(model);
    add_contact_forces(model, 0);
    add_contact_forces(model, 1);
    scatter_apex_forces(model);
    gather_particle_forces(model);
    if (model->anchor_positions) {
        add_anchor_forces(model);
    }
    move_shape_add_forces(model);
    const HalfEdge *half_edges = particles->graph->half_edges;
    for (int edge = 0; edge < particles->graph->edge_count; edge++) {
        int tail = particle_from_node(half_edges[2 * edge].tail);
        int head = particle_from_node(half_edges[2 * edge + 1].tail);
        force_x[tail] += force_x[particles->first[edge]];
        force_y[tail] += force_y[particles->first[edge]];
        force_x[head] += force_x[particles->first[edge + 1] - 1];
        force_y[head] += force_y[particles->first[edge + 1] - 1];
    }
    add_pair_forces(model);
}

/* Nesterov momentum, which damps oscillation much more than steady motion. */
VECTORISED void forces_integrate(EnergyModel *model, float momentum, float max_step)
{
    int count = (model->particles->count + LANES - 1) / LANES * LANES;
    float *x = model->particles->fields[PARTICLE_X];
    float *y = model->particles->fields[PARTICLE_Y];
    float *velocity_x = model->particles->fields[PARTICLE_VELOCITY_X];
    float *velocity_y = model->particles->fields[PARTICLE_VELOCITY_Y];
    const float *force_x = model->arrays[PARTICLE_FORCE_X];
    const float *force_y = model->arrays[PARTICLE_FORCE_Y];
    const float *inverse_mass = model->arrays[PARTICLE_INVERSE_MASS];
    float *old_x = model->arrays[PARTICLE_PREVIOUS_X];
    float *old_y = model->arrays[PARTICLE_PREVIOUS_Y];
    EACH_LANE
    for (int i = 0; i < count; i++) {
        float gain_x = force_x[i] * inverse_mass[i];
        float gain_y = force_y[i] * inverse_mass[i];
        float drift_x = momentum * velocity_x[i] + gain_x;
        float drift_y = momentum * velocity_y[i] + gain_y;
        float step_x = momentum * drift_x + gain_x;
        float step_y = momentum * drift_y + gain_y;
        float limiter = max_step / float_max(sqrtf(step_x * step_x + step_y * step_y), max_step);
        limiter = inverse_mass[i] > 0 ? limiter : 0;
        velocity_x[i] = drift_x * limiter;
        velocity_y[i] = drift_y * limiter;
        old_x[i] = x[i];
        old_y[i] = y[i];
        x[i] += step_x * limiter;
        y[i] += step_y * limiter;
    }
}
