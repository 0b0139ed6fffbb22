#include "layout/simulation/resample.h"

#include <string.h>

/* Shorter segments would need very large masses. */
constexpr float MIN_SEGMENT_LENGTH = 0.14F;
/* Less than 1, as hysteresis between merging and splitting. */
constexpr float MAX_MERGED_COARSENESS = 0.88F;

typedef struct {
    const EnergyModel *model;
    ParticleSystem *particles;
    const float *lengths, *turns;
    Resolution resolution;
    int *order; /* the particles in their new order; indices from ParticleSystem.count are new */
    int kept, added;
} Resampling;

/* The signed curvature near `segment`, from those of its ends that are interior to the polyline. */
static float estimate_curvature(const Resampling *resampling, int segment, int first, int last)
{
    const float *lengths = resampling->lengths;
    int low = MAX(segment, first + 1);
    int high = MIN(segment + 1, last);
    float span = lengths[low - 1] + lengths[low] + lengths[high - 1] + lengths[high];
    return 2 * (resampling->turns[low] + resampling->turns[high]) / span;
}

/* Greater than 1 if a segment of this `length` is too coarse. */
static float compute_coarseness(const Resampling *resampling, float length, float curvature)
{
    float by_length = length / resampling->resolution.max_length;
    return MAX(by_length * by_length,
               length * length * fabsf(curvature) / (8 * resampling->resolution.max_sagitta));
}

/* A segment repels only one apex on each side, so a long one under load must be split. */
static bool is_compressed(const Resampling *resampling, int segment)
{
    float *const *arrays = resampling->model->arrays;
    float right = arrays[SEGMENT_MIN_DISTANCE][segment] - arrays[SEGMENT_CLEARANCE][segment];
    float left =
        arrays[SEGMENT_MIN_DISTANCE_LEFT][segment] - arrays[SEGMENT_CLEARANCE_LEFT][segment];
    return MAX(right, left) > 0.5F && resampling->lengths[segment] > 1;
}

static void split_segment(Resampling *resampling, int segment, float curvature)
{
    ParticleSystem *particles = resampling->particles;
    int particle = particles->count + resampling->added;
    for (int field = 0; field < PARTICLE_FIELD_COUNT; field++) {
        particles->fields[field][particle] =
            (particles->fields[field][segment] + particles->fields[field][segment + 1]) / 2;
    }
    float *x = particles->fields[PARTICLE_X];
    float *y = particles->fields[PARTICLE_Y];
    float bulge = CLAMP(curvature * resampling->lengths[segment] / 8, -0.2F, 0.2F);
    Point middle = particles_get_point(particles, particle);
    x[particle] += bulge * (y[segment + 1] - y[segment]);
    y[particle] -= bulge * (x[segment + 1] - x[segment]);
    if (!mesh_can_split(&particles->mesh, particles->sides[segment], particle)) {
        /* A compressed segment has no space for the offset, but still needs the split. */
        x[particle] = (float)middle.x;
        y[particle] = (float)middle.y;
    }
    if (mesh_can_split(&particles->mesh, particles->sides[segment], particle)) {
        particles->sides[particle] =
            mesh_split_side(&particles->mesh, particles->sides[segment], particle);
        resampling->order[resampling->kept++] = particle;
        resampling->added++;
    }
}

/* Segments `first` to `last` are a polyline without its arms. At least two of them remain. */
static void resample_segments(Resampling *resampling, int first, int last)
{
    ParticleSystem *particles = resampling->particles;
    const float *lengths = resampling->lengths;
    int removable_count = last - first - 1;
    for (int segment = first; segment <= last; segment++) {
        float curvature = estimate_curvature(resampling, segment, first, last);
        resampling->order[resampling->kept++] = segment;
        if ((compute_coarseness(resampling, lengths[segment], curvature) > 1 &&
             lengths[segment] > 2.5F * MIN_SEGMENT_LENGTH) ||
            is_compressed(resampling, segment)) {
            split_segment(resampling, segment, curvature);
            continue;
        }
        if (segment == last || removable_count == 0) {
            continue;
        }
        float bend =
            MAX(fabsf(curvature), fabsf(estimate_curvature(resampling, segment + 1, first, last)));
        if (compute_coarseness(resampling, lengths[segment] + lengths[segment + 1], bend) <
                MAX_MERGED_COARSENESS ||
            MIN(lengths[segment], lengths[segment + 1]) < MIN_SEGMENT_LENGTH) {
            int side = mesh_remove_vertex(&particles->mesh, particles->sides[segment],
                                          particles->sides[segment + 1]);
            if (side >= 0) {
                particles->sides[segment++] = side;
                removable_count--;
            }
        }
    }
}

static void renumber_particles(Resampling *resampling)
{
    ParticleSystem *particles = resampling->particles;
    int total = particles->count + resampling->added;
    g_autofree int *numbers = g_new0(int, total);
    g_autofree float *values = g_new(float, total);
    for (int field = 0; field < PARTICLE_FIELD_COUNT; field++) {
        memcpy(values, particles->fields[field], sizeof *values * total);
        for (int particle = 0; particle < resampling->kept; particle++) {
            particles->fields[field][particle] = values[resampling->order[particle]];
        }
    }
    for (int particle = 0; particle < resampling->kept; particle++) {
        numbers[resampling->order[particle]] = particle;
        resampling->order[particle] = particles->sides[resampling->order[particle]];
    }
    memcpy(particles->sides, resampling->order, sizeof *resampling->order * resampling->kept);
    for (int side = 0; side < 2 * particles->mesh.edge_count; side++) {
        particles->mesh.sides[side].from = numbers[particles->mesh.sides[side].from];
    }
    particles->count = resampling->kept;
}

bool resample_particles(const EnergyModel *model, Resolution resolution)
{
    ParticleSystem *particles = model->particles;
    const Graph *graph = particles->graph;
    particles_reserve(particles, 2 * particles->count);
    g_autofree int *order = g_new(int, 2 * particles->count);
    Resampling resampling = {model,
                             particles,
                             model->arrays[SEGMENT_LENGTH],
                             model->arrays[PARTICLE_TURN],
                             resolution,
                             order,
                             0,
                             0};
    int particle = 0;
    for (int edge = 0; edge < graph->line_edge_count; edge++) {
        int first = particles->first[edge] + graph->brussels;
        for (; particle < first; particle++) {
            order[resampling.kept++] = particle;
        }
        particles->first[edge] = resampling.kept - graph->brussels;
        if (edge >= model->first_free_edge) {
            particle = particles->first[edge + 1] - 1 - graph->brussels;
            resample_segments(&resampling, first, particle - 1);
        }
    }
    for (int edge = graph->line_edge_count; edge <= graph->edge_count; edge++) {
        particles->first[edge] += resampling.kept - particle;
    }
    for (; particle < particles->count; particle++) {
        order[resampling.kept++] = particle;
    }
    if (resampling.added == 0 && resampling.kept == particles->count) {
        return false;
    }
    renumber_particles(&resampling);
    return true;
}
