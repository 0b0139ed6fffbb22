#include "layout/pinned_layout.h"

#include "layout/initial/compression.h"
#include "layout/simulation/postprocess.h"

#include <string.h>

/* Compression gets fewer rounds if the product with the total length of the edges would exceed the
 * budget, and none if they are too few to settle. */
constexpr int MAX_ROUND_COUNT = 120;
constexpr int MIN_ROUND_COUNT = 50;
constexpr double COMPRESSION_BUDGET = 5e7;
/* Up to this many nested edges, the forces need no scaling. */
constexpr float MAX_UNSCALED_DEPTH = 14;
/* Beyond this depth the terms of a series fade, since their forces grow with the longest moves. */
constexpr float MAX_SERIES_DEPTH = 3;
/* During compression, in gaps. It falls with the load, since only tension clears a jam. */
constexpr double MAX_PATTERN_ERROR = 2;
constexpr double MIN_ACCEPTABLE_GAP = 0.7;
/* The load in later attempts, after tension has closed a gap or pulled a spot off its point. */
constexpr float REDUCED_LOAD = 0.4F;
/* Long edges oscillate at a lower damping. */
constexpr float MIN_DAMPING = 0.1F;
/* The least Resolution.max_length, since most edges are nearly straight. */
constexpr float MIN_SEGMENT_LIMIT = 1.5F;

void pinned_source_clear(PinnedSource *source)
{
    polyline_drawing_free(source->polylines);
    g_free(source->points);
}

/* Each edge loads the edges inside it, and in the end a starting spot. Without compression, the
 * simulation only rounds corners and evens out gaps, and leaves the edges as coarse as they are. */
static void adapt_phases(Phase *phases, int depth, bool is_compressed, float load)
{
    float series_factor = MIN(1, MAX_SERIES_DEPTH / (float)MAX(depth, 1));
    for (Phase *phase = phases; phase < phases + PHASE_COUNT; phase++) {
        /* The bending stiffness falls too, or edges would swell into meanders. */
        phase->weights.tension *= load;
        phase->weights.midpoint *= series_factor;
        phase->weights.move_symmetry *= series_factor * series_factor * series_factor;
        phase->damping = MAX(phase->damping, is_compressed ? MIN_DAMPING : 2 * MIN_DAMPING);
    }
    Resolution *fine = &phases[PHASE_REFINE].resolution;
    fine->max_length = MAX(fine->max_length, MIN_SEGMENT_LIMIT);
    if (!is_compressed) {
        phases[PHASE_SHAPE].round_count = 1;
        phases[PHASE_SHAPE].resolution.max_length = fine->max_length =
            phases[PHASE_CONTRACT].resolution.max_length;
    }
}

/* The result has no drawing if the spots end up off the pattern. */
static RatedDrawing simulate_source(const PinnedSource *source, const Phase *default_phases,
                                    int round_count, float load)
{
    Phase phases[PHASE_COUNT];
    memcpy(phases, default_phases, sizeof phases);
    load *= MIN(1, MAX_UNSCALED_DEPTH / (float)MAX(source->depth, 1));
    adapt_phases(phases, source->depth, round_count > 0, load);
    g_autoptr(ParticleSystem) particles = particles_new(
        source->graph, source->polylines, phases[PHASE_CONTRACT].resolution.max_length);
    particles_rotate(particles, (Point){1, 0});
    g_autoptr(EnergyModel) model = relax_create_model(particles);
    model->pattern = source->points;
    double scale =
        compression_shrink_pattern(model, &phases[PHASE_CONTRACT], round_count, source->scale,
                                   source->min_scale, MAX_PATTERN_ERROR * load);
    for (int phase = PHASE_SHAPE; phase < PHASE_COUNT; phase++) {
        phases[phase].weights.extra_pattern_scale = (float)scale - 1;
        relax_particles(model, &phases[phase]);
    }
    Drawing *drawing = postprocess_drawing(model, phases[PHASE_REFINE], phases[PHASE_CONVERGE]);
    return (RatedDrawing){
        drawing, drawing ? pattern_cost_compute(model, source->disorder, drawing->gap) : 0};
}

static bool is_acceptable(RatedDrawing result)
{
    return result.drawing && result.drawing->gap > MIN_ACCEPTABLE_GAP;
}

RatedDrawing pinned_layout_create_drawing(const PinnedSource *source, const Phase *phases)
{
    RatedDrawing best = {};
    if (!source->polylines) {
        return best;
    }
    double length = polyline_drawing_measure_length(source->polylines);
    int round_count = (int)min_double(COMPRESSION_BUDGET / length, MAX_ROUND_COUNT);
    if (source->is_compressible && round_count >= MIN_ROUND_COUNT) {
        best = simulate_source(source, phases, round_count, 1);
        if (!is_acceptable(best)) {
            rated_drawing_keep_best(&best,
                                    simulate_source(source, phases, round_count, REDUCED_LOAD));
        }
    }
    if (!is_acceptable(best)) {
        rated_drawing_keep_best(&best, simulate_source(source, phases, 0, REDUCED_LOAD));
    }
    return best;
}
