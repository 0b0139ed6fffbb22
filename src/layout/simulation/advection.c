#include "layout/simulation/advection.h"

#include "drawing/metrics.h"
#include "layout/simulation/contacts.h"
#include "layout/simulation/pattern_constraint.h"
#include "layout/simulation/relax.h"
#include "layout/simulation/simd.h"
#include "layout/simulation/step_validation.h"

#include <string.h>

/* The limit on a spot's displacement, as a fraction of the distance to the nearest other spot. */
constexpr double MAX_STRAIN = 0.08;
/* The longest step between two validations of the mesh, in gaps. */
constexpr double MAX_STEP = 2;
/* Spots repel each other within this fraction of their mean spacing. The strength is relative to
 * the attraction of the target. */
constexpr double REPULSION_RANGE = 0.6;
constexpr double REPULSION_STRENGTH = 3;
/* Repulsion can block a spot, so its range shrinks after each pass that reduces the sum of the
 * distances by less than the fraction MIN_PROGRESS. */
constexpr double MIN_PROGRESS = 0.003;
constexpr double STALL_RANGE_FACTOR = 0.95;
constexpr double MIN_REPULSION_RANGE = 0.1;

/* Below MIN_GAP the layout is enlarged. Below COLLAPSED_GAP a contact is first given up to
 * MAX_RELEASE_COUNT relaxations with free spots, since enlargement would widen it too slowly. */
constexpr double MIN_GAP = 0.5;
constexpr double COLLAPSED_GAP = 0.2;
constexpr int MAX_RELEASE_COUNT = 4;
constexpr float EXPANSION_FACTOR = 1.1F;

/* The limits on memory and time. */
constexpr int MAX_PARTICLE_COUNT = 500000;
constexpr int MAX_PASS_COUNT = 1000;

/* Restores the gap after a displacement. */
static const Phase RECOVERY_PHASE = {.weights = {.gap = 1,
                                                 .tension = 0.005F,
                                                 .stiffness = 2,
                                                 .roundness = 1,
                                                 .aspect = 1,
                                                 .multiplier_rate = 0.11F,
                                                 .inertia = 0.72F},
                                     .resolution = {.max_length = 2.4F, .max_sagitta = 0.11F},
                                     .round_count = 3,
                                     .steps = 9,
                                     .damping = 0.1F,
                                     .max_step = 0.14F};

static Point get_spot(const EnergyModel *model, int spot)
{
    return particles_get_point(model->particles, particle_from_node(spot));
}

/* The displacement of `spot`: towards its target, and away from each spot that is nearer than both
 * `relative_range` times the mean `spacing` and its final distance, so that the edges between the
 * two keep their space. */
static Point compute_displacement(const EnergyModel *model, const Point *offsets, int spot,
                                  double spacing, double relative_range)
{
    double range = relative_range * spacing;
    double min_distance = REPULSION_RANGE * spacing;
    Point repulsion = {0, 0};
    for (int other = 0; other < graph_get_start_spot_count(model->particles->graph); other++) {
        if (other == spot) {
            continue;
        }
        Point away = point_subtract(get_spot(model, spot), get_spot(model, other));
        double distance = point_get_length(away);
        double final_distance =
            point_get_length(point_add(away, point_subtract(offsets[spot], offsets[other])));
        double overlap = max_double(1 - distance / min_double(range, final_distance), 0);
        repulsion =
            point_add(repulsion, point_scale(away, REPULSION_STRENGTH * overlap / distance));
        min_distance = min_double(min_distance, distance);
    }
    double limit = MAX_STRAIN * min_distance;
    Point attraction = point_limit_length(offsets[spot], limit);
    return point_limit_length(point_add(attraction, point_scale(repulsion, limit)), limit);
}

/* Shepard interpolation of `offsets` at each particle. `field` is zeroed, and receives the x
 * components, the y components and the sums of the weights, each ParticleSystem.count long. */
VECTORISED static void interpolate_offsets(const EnergyModel *model, const Point *offsets,
                                           float *field)
{
    int count = model->particles->count;
    const float *x = model->particles->fields[PARTICLE_X];
    const float *y = model->particles->fields[PARTICLE_Y];
    float *field_y = field + count;
    float *weight_sums = field_y + count;
    for (int spot = 0; spot < graph_get_start_spot_count(model->particles->graph); spot++) {
        float spot_x = x[particle_from_node(spot)];
        float spot_y = y[particle_from_node(spot)];
        float offset_x = (float)offsets[spot].x;
        float offset_y = (float)offsets[spot].y;
        EACH_LANE
        for (int i = 0; i < count; i++) {
            float square = (x[i] - spot_x) * (x[i] - spot_x) + (y[i] - spot_y) * (y[i] - spot_y);
            float weight = 1 / (square * sqrtf(square) + 1e-4F);
            field[i] += weight * offset_x;
            field_y[i] += weight * offset_y;
            weight_sums[i] += weight;
        }
    }
    for (int i = 0; i < count; i++) {
        field[i] /= weight_sums[i];
        field_y[i] /= weight_sums[i];
    }
}

static void displace_particles(EnergyModel *model, double relative_range)
{
    ParticleSystem *particles = model->particles;
    int count = particles->count;
    g_autofree Point *offsets = pattern_constraint_compute_offsets(model);
    int spot_count = graph_get_start_spot_count(particles->graph);
    Point size = box_get_size(particles_get_bounds(particles));
    double spacing = sqrt(size.x * size.y / spot_count);
    g_autofree Point *displacements = g_new(Point, spot_count);
    double max_length = 0;
    for (int spot = 0; spot < spot_count; spot++) {
        displacements[spot] = compute_displacement(model, offsets, spot, spacing, relative_range);
        max_length = max_double(max_length, point_get_length(displacements[spot]));
    }
    g_autofree float *field = g_new0(float, 3 * count);
    interpolate_offsets(model, displacements, field);
    int step_count = 1 + (int)(max_length / MAX_STEP);
    for (int step = 0; step < step_count; step++) {
        mesh_restore_delaunay(&particles->mesh);
        contacts_update(model);
        for (int axis = 0; axis < 2; axis++) {
            float *coordinates = particles->fields[PARTICLE_X + axis];
            memcpy(model->arrays[PARTICLE_PREVIOUS_X + axis], coordinates, sizeof(float) * count);
            for (int i = MESH_CORNERS; i < count; i++) {
                coordinates[i] += field[axis * count + i] / (float)step_count;
            }
        }
        step_validation_repair(model);
    }
}

/* Relaxes the edges, with the starting spots held at their current locations if `holds_spots`.
 * Returns the gap, up to 1. */
static double recover_gap(EnergyModel *model, bool holds_spots)
{
    const Graph *graph = model->particles->graph;
    const Point *pattern = model->pattern;
    Weights weights = model->weights;
    g_autoptr(PolylineDrawing) before = particles_to_polylines(model->particles);
    model->pattern = holds_spots ? before->nodes : nullptr;
    relax_particles(model, &RECOVERY_PHASE);
    model->pattern = pattern;
    model->weights = weights;
    g_autoptr(PolylineDrawing) after = particles_to_polylines(model->particles);
    return polyline_drawing_measure_gap(graph, after, 1);
}

bool advection_reach_pattern(EnergyModel *model, double tolerance, double budget)
{
    ParticleSystem *particles = model->particles;
    double relative_range = REPULSION_RANGE;
    double previous_sum = INFINITY;
    for (int pass = 0; pass < MAX_PASS_COUNT && budget > 0 && particles->count < MAX_PARTICLE_COUNT;
         pass++) {
        double gap = recover_gap(model, true);
        budget -= particles->count;
        PatternError error = pattern_constraint_measure_error(model);
        if (gap < MIN_GAP) {
            pattern_constraint_enlarge(model, EXPANSION_FACTOR);
        } else if (error.maximum < tolerance) {
            return true;
        } else if (error.sum > (1 - MIN_PROGRESS) * previous_sum) {
            relative_range = max_double(STALL_RANGE_FACTOR * relative_range, MIN_REPULSION_RANGE);
        }
        previous_sum = pattern_constraint_measure_error(model).sum;
        for (int i = 0; i < MAX_RELEASE_COUNT && gap < COLLAPSED_GAP; i++) {
            gap = recover_gap(model, false);
            budget -= particles->count;
        }
        displace_particles(model, relative_range);
    }
    return false;
}
