#include "layout/simulation/pattern_constraint.h"

#include "layout/simulation/crosses.h"

/* The largest displacement in a step, in gaps. Edges could not follow a larger one. */
constexpr double MAX_SHIFT = 0.04;
/* The velocity gained per unit of remaining offset, and the force at which that saturates. */
constexpr double ATTRACTION_RATE = 0.3;
constexpr double MAX_ATTRACTION = 0.4;

/* The crosses must regain their shape within a step. */
constexpr double MAX_STRETCH = 1.4;

/* Maps a pattern point p to origin + scale * p. */
typedef struct {
    Point origin;
    double scale;
} PatternFit;

/* A least-squares fit. Weighting by mass makes the projection conserve momentum. */
static PatternFit fit_pattern(const EnergyModel *model)
{
    double total_mass = 0;
    double covariance = 0;
    double variance = 1e-12;
    Point spot_sum = {0, 0};
    Point pattern_sum = {0, 0};
    for (int spot = 0; spot < graph_get_start_spot_count(model->particles->graph); spot++) {
        double mass = 1 / model->arrays[PARTICLE_INVERSE_MASS][particle_from_node(spot)];
        Point point = particles_get_point(model->particles, particle_from_node(spot));
        Point weighted = point_scale(model->pattern[spot], mass);
        total_mass += mass;
        covariance += point_dot(weighted, point);
        variance += point_dot(weighted, model->pattern[spot]);
        spot_sum = point_add(spot_sum, point_scale(point, mass));
        pattern_sum = point_add(pattern_sum, weighted);
    }
    covariance -= point_dot(pattern_sum, spot_sum) / total_mass;
    variance -= point_dot(pattern_sum, pattern_sum) / total_mass;
    double scale =
        max_double(covariance / max_double(variance, 1e-6), 1 + model->weights.extra_pattern_scale);
    return (PatternFit){
        point_scale(point_subtract(spot_sum, point_scale(pattern_sum, scale)), 1 / total_mass),
        scale};
}

static Point compute_spot_offset(const EnergyModel *model, PatternFit fit, int spot)
{
    return point_subtract(point_add(fit.origin, point_scale(model->pattern[spot], fit.scale)),
                          particles_get_point(model->particles, particle_from_node(spot)));
}

Point *pattern_constraint_compute_offsets(const EnergyModel *model)
{
    int count = graph_get_start_spot_count(model->particles->graph);
    PatternFit fit = fit_pattern(model);
    Point *offsets = g_new(Point, count);
    for (int spot = 0; spot < count; spot++) {
        offsets[spot] = compute_spot_offset(model, fit, spot);
    }
    return offsets;
}

/* The vector from a cross's centre to the tip of its first arm. */
static Point get_first_arm(const ParticleSystem *particles, int spot)
{
    int tips[4];
    particles_get_tips(particles, spot, tips);
    return point_subtract(particles_get_point(particles, tips[0]),
                          particles_get_point(particles, particle_from_node(spot)));
}

static Point compute_upright_offset(Point arm)
{
    return point_subtract(point_scale(snap_to_axis(arm), ARM_LENGTH), arm);
}

/* Accelerates a particle towards a target that is too far for one projection. */
static void attract_particle(EnergyModel *model, int particle, Point offset)
{
    Point gain =
        point_limit_length(point_scale(offset, ATTRACTION_RATE),
                           MAX_ATTRACTION * model->arrays[PARTICLE_INVERSE_MASS][particle]);
    model->particles->fields[PARTICLE_VELOCITY_X][particle] += (float)gain.x;
    model->particles->fields[PARTICLE_VELOCITY_Y][particle] += (float)gain.y;
}

void pattern_constraint_project(EnergyModel *model)
{
    if (!model->pattern) {
        return;
    }
    ParticleSystem *particles = model->particles;
    PatternFit fit = fit_pattern(model);
    for (int spot = 0; spot < graph_get_start_spot_count(particles->graph); spot++) {
        int particle = particle_from_node(spot);
        Point offset = compute_spot_offset(model, fit, spot);
        Point shift = point_limit_length(offset, MAX_SHIFT);
        Point centre = point_add(particles_get_point(particles, particle), shift);
        attract_particle(model, particle, point_subtract(offset, shift));
        if (particles->graph->brussels) {
            Point arm = get_first_arm(particles, spot);
            crosses_move(
                particles, spot, centre,
                point_add(arm, point_limit_length(compute_upright_offset(arm), MAX_SHIFT)));
        } else {
            particles_displace(particles, particle, centre);
        }
    }
}

float pattern_constraint_enlarge(EnergyModel *model, float factor)
{
    ParticleSystem *particles = model->particles;
    model->weights.extra_pattern_scale = factor * (float)fit_pattern(model).scale - 1;
    PatternFit fit = fit_pattern(model);
    Point actual = {1, 1};
    Point target = {1, 1};
    for (int spot = 0; spot < graph_get_start_spot_count(particles->graph); spot++) {
        Point own =
            point_subtract(particles_get_point(particles, particle_from_node(spot)), fit.origin);
        Point goal = point_scale(model->pattern[spot], fit.scale);
        actual = point_add(actual, (Point){own.x * own.x, own.y * own.y});
        target = point_add(target, (Point){goal.x * goal.x, goal.y * goal.y});
    }
    const double factors[2] = {sqrt(target.x / actual.x), sqrt(target.y / actual.y)};
    for (int axis = 0; axis < 2; axis++) {
        float stretch = (float)CLAMP(factors[axis], 1, MAX_STRETCH);
        for (int particle = 0; particle < particles->count; particle++) {
            particles->fields[PARTICLE_X + axis][particle] *= stretch;
        }
    }
    return model->weights.extra_pattern_scale;
}

PatternError pattern_constraint_measure_error(const EnergyModel *model)
{
    PatternError error = {0, 0};
    if (!model->pattern) {
        return error;
    }
    const ParticleSystem *particles = model->particles;
    PatternFit fit = fit_pattern(model);
    for (int spot = 0; spot < graph_get_start_spot_count(particles->graph); spot++) {
        double distance = point_get_length(compute_spot_offset(model, fit, spot));
        if (particles->graph->brussels) {
            distance += point_get_length(compute_upright_offset(get_first_arm(particles, spot)));
        }
        error = (PatternError){max_double(error.maximum, distance), error.sum + distance};
    }
    return error;
}
