#include "layout/initial/contraction.h"

#include "layout/initial/compression.h"
#include "layout/initial/orthogonal.h"
#include "layout/initial/rounding.h"
#include "layout/simulation/schedule.h"

constexpr int INITIAL_DRAWING_COUNT = 2;
/* From this nesting depth on, the corners are rounded before the simulation. */
constexpr int MIN_ROUNDED_DEPTH = 40;
constexpr int MAX_PASS_COUNT = 16;

/* Orthogonal drawings are cheap, and the shortest needs the least contraction. */
ParticleSystem *contraction_create_particles(const Graph *graph, const Phase *phase, Random *random)
{
    g_autoptr(PolylineDrawing) best = nullptr;
    for (int i = 0; i < INITIAL_DRAWING_COUNT; i++) {
        PolylineDrawing *polylines =
            orthogonal_create_drawing(graph, phase->weights.aspect, random);
        if (best &&
            polyline_drawing_measure_length(best) <= polyline_drawing_measure_length(polylines)) {
            polyline_drawing_free(polylines);
        } else {
            polyline_drawing_free(best);
            best = polylines;
        }
    }
    /* A slightly compressed start expands into shape, but a large one has no time for that. */
    bool is_large = is_large_graph(graph);
    double scale = is_large ? 1 : min_double(0.92 + 0.001 * graph->depth, 1.2);
    double max_length = min_double(phase->resolution.max_length, is_large ? 3.5 : 2.2);
    if (graph->depth >= MIN_ROUNDED_DEPTH) {
        g_autoptr(PolylineDrawing) orthogonal = best;
        best = round_outer_layers(graph, orthogonal, graph->depth);
        scale = 1.1;
        max_length = max_double(max_length, 0.6 * phase->resolution.max_length);
    }
    ParticleSystem *particles = particles_new(graph, best, max_length);
    particles_rotate(particles, (Point){scale, 0});
    /* Random velocities break unstable equilibria. */
    for (int particle = MESH_CORNERS; particle < particles->count; particle++) {
        particles->fields[PARTICLE_VELOCITY_X][particle] =
            (float)(random_next_fraction(random) - 0.5) * 0.05F;
        particles->fields[PARTICLE_VELOCITY_Y][particle] =
            (float)(random_next_fraction(random) - 0.5) * 0.05F;
    }
    return particles;
}

/* A deep nest whose edges cover its area has nothing to contract. */
static bool is_dense(const ParticleSystem *particles)
{
    g_autoptr(PolylineDrawing) polylines = particles_to_polylines(particles);
    Point size = box_get_size(particles_get_bounds(particles));
    return polyline_drawing_measure_length(polylines) > 0.5 * size.x * size.y;
}

void contraction_run(EnergyModel *model, const Phase *phase)
{
    if (model->particles->graph->depth >= MIN_ROUNDED_DEPTH && is_dense(model->particles)) {
        return;
    }
    if (is_large_graph(model->particles->graph)) {
        compression_run(model, phase);
        return;
    }
    const float min_shrink_factor = 1.026F;
    for (int pass = 0; pass < MAX_PASS_COUNT; pass++) {
        float before = model->frame[1];
        relax_particles(model, phase);
        if (pass > 0 && model->frame[1] < before * min_shrink_factor) {
            break;
        }
    }
}
