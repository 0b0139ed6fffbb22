#include "layout/initial/compression.h"

#include "layout/simulation/pattern_constraint.h"

typedef struct {
    /* The fraction by which a round shrinks the drawing, per gap that a particle may move in a
     * step, and its maximum increase per round. */
    double max_rate, rate_increment;
    /* Scaling pauses at these contact violations, in gaps. */
    double max_violation, max_mean_violation;
} CompressionLimits;

static const CompressionLimits FREE_LIMITS = {0.167, 0.0076, 0.7, 0.0146};
/* Fixed spots cannot evade each other. */
static const CompressionLimits PATTERN_LIMITS = {0.085, 0.004, 0.6, 0.025};
/* With a pattern, scaling ends at this fraction of the rounds, and forces alone do the rest. */
constexpr double PATTERN_SCALING_END = 0.8;

constexpr double MAX_STRAIN = 0.005;
constexpr double STRAIN_GAIN = 0.05;

typedef struct {
    double mean, maximum;
} Violations;

static Violations measure_violations(const EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    float sum = 0;
    float maximum = 0;
    int count = 1;
    for (int side = 0; side < 2; side++) {
        const float *min_distance = model->arrays[SEGMENT_MIN_DISTANCE + side];
        const float *clearance = model->arrays[SEGMENT_CLEARANCE + side];
        for (int i = particles->first[0]; i < particles->count; i++) {
            float violation = MAX(min_distance[i] - clearance[i], 0);
            sum += violation;
            maximum = MAX(maximum, violation);
            count += min_distance[i] > 0.9F;
        }
    }
    return (Violations){sum / (float)count, maximum};
}

/* Scales by 1 - `rate` about the centre, and strains by up to `max_strain` towards the frame's
 * aspect ratio. An affine map inverts no triangle. */
static void deform_particles(ParticleSystem *particles, double aspect, double rate,
                             double max_strain)
{
    float *x = particles->fields[PARTICLE_X];
    float *y = particles->fields[PARTICLE_Y];
    Box bounds = particles_get_bounds(particles);
    Box diagonal_bounds = EMPTY_BOX;
    for (int i = MESH_CORNERS; i < particles->count; i++) {
        diagonal_bounds =
            box_include(diagonal_bounds, (Point){x[i] + aspect * y[i], x[i] - aspect * y[i]});
    }
    Point size = box_get_size(bounds);
    Point diagonal = box_get_size(diagonal_bounds);
    double stretch = CLAMP(STRAIN_GAIN * (size.x - aspect * size.y) / (size.x + aspect * size.y),
                           -max_strain, max_strain);
    double shear = CLAMP(STRAIN_GAIN * (diagonal.x - diagonal.y) / (diagonal.x + diagonal.y),
                         -max_strain, max_strain);
    Point centre = box_get_centre(bounds);
    for (int i = 0; i < particles->count; i++) {
        Point point = {x[i] - centre.x, y[i] - centre.y};
        x[i] = (float)(point.x * (1 - rate - stretch) - shear * point.y);
        y[i] = (float)(point.y * (1 - rate + stretch) - shear * point.x);
    }
}

/* Scales about the origin, except across a row of starting spots. */
static void scale_pattern(EnergyModel *model, float factor)
{
    ParticleSystem *particles = model->particles;
    Box bounds = EMPTY_BOX;
    for (int spot = 0; spot < graph_get_start_spot_count(particles->graph); spot++) {
        bounds = box_include(bounds, model->pattern[spot]);
    }
    const double extents[2] = {box_get_size(bounds).x, box_get_size(bounds).y};
    for (int axis = 0; axis < 2; axis++) {
        for (int i = 0; extents[axis] > 0 && i < particles->count; i++) {
            particles->fields[PARTICLE_X + axis][i] *= factor;
        }
    }
}

/* Runs round `index`, and updates the `rate` of scaling. Returns the factor, from 0 to 1, by which
 * the worst violation limits any deformation. */
static double run_round(EnergyModel *model, const Phase *phase, const CompressionLimits *limits,
                        int index, double *rate)
{
    relax_run_rounds(model, phase, index, index + 1);
    Violations violations = measure_violations(model);
    double throttle = CLAMP(5 * (limits->max_violation - violations.maximum), 0, 1);
    double max_rate = limits->max_rate * phase->max_step * throttle *
                      max_double(0, 1 - violations.mean / limits->max_mean_violation);
    *rate = min_double(*rate + limits->rate_increment, max_rate);
    return throttle;
}

void compression_run(EnergyModel *model, const Phase *phase)
{
    double rate = 0;
    for (int i = 0; i < phase->round_count; i++) {
        double throttle = run_round(model, phase, &FREE_LIMITS, i, &rate);
        deform_particles(model->particles, phase->weights.aspect, rate, MAX_STRAIN * throttle);
    }
}

double compression_shrink_pattern(EnergyModel *model, const Phase *phase, int round_count,
                                  double scale, double min_scale, double max_error)
{
    Phase round = *phase;
    weights_scale_load(&round.weights, 0.65F);
    round.weights.inertia = 0.85F;
    round.max_step *= 1.3F;
    double rate = 0;
    for (int i = 0; i < round_count; i++) {
        round.weights.extra_pattern_scale = (float)scale - 1;
        run_round(model, &round, &PATTERN_LIMITS, i, &rate);
        double fade = CLAMP(3 * (PATTERN_SCALING_END - (double)i / round_count), 0, 1);
        fade *= CLAMP(2 * (1 - pattern_constraint_measure_error(model).maximum / max_error), 0, 1);
        double factor = CLAMP(min_scale / scale, 1 - fade * rate, 1);
        scale_pattern(model, (float)factor);
        scale *= factor;
    }
    return scale;
}
