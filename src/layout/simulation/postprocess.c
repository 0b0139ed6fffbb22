#include "layout/simulation/postprocess.h"

#include "drawing/metrics.h"
#include "drawing/smooth.h"
#include "layout/simulation/pattern_constraint.h"

#include <float.h>

/* In gaps: the tolerance of the cubic fit, and the narrowest gap that needs no retry. */
constexpr float FIT_TOLERANCE = 0.012F;
constexpr float ACCEPTABLE_GAP = 0.9F;

/* Edges must meet at 60 degrees or more. This is 62, since it is measured on coarse polylines. */
constexpr double MAX_JUNCTION_COSINE = 0.469;

/* In gaps; far below the width of a line. A large layout adds the rounding error of a float. */
constexpr double PATTERN_TOLERANCE = 0.001;
constexpr double RELATIVE_PATTERN_TOLERANCE = 4 * FLT_EPSILON;

constexpr int MAX_RETRY_COUNT = 12;
/* The limit on the retry count times the particle count. */
constexpr int RETRY_BUDGET = 400000;
constexpr float RETRY_ANGLE_LIMIT = 1.5F;
/* Every other retry enlarges the pattern: by more while no attempt has met it. */
constexpr float RETRY_PATTERN_FACTOR = 1.05F;
constexpr float UNMET_PATTERN_FACTOR = 1.2F;
constexpr float RETRY_LOAD_FACTOR = 0.75F;

typedef struct {
    Drawing *drawing;
    double score; /* about 1 at best */
} ScoredDrawing;

static ScoredDrawing create_scored_drawing(const EnergyModel *model)
{
    double diagonal = point_get_length(box_get_size(particles_get_bounds(model->particles)));
    if (pattern_constraint_measure_error(model).maximum >
        PATTERN_TOLERANCE + RELATIVE_PATTERN_TOLERANCE * diagonal) {
        return (ScoredDrawing){nullptr, -1};
    }
    const ParticleSystem *particles = model->particles;
    double gap = model->weights.gap;
    g_autoptr(PolylineDrawing) polylines = particles_to_polylines(particles);
    Drawing *drawing = smooth_polylines(particles->graph, polylines, FIT_TOLERANCE * gap);
    g_autoptr(PolylineDrawing) flat =
        polyline_drawing_from_drawing(particles->graph, drawing, 0.01, 1);
    drawing->gap = polyline_drawing_measure_gap(particles->graph, flat, 1.05);
    bool is_smooth =
        polyline_drawing_is_smooth(particles->graph, flat, gap / 8, MAX_JUNCTION_COSINE);
    return (ScoredDrawing){drawing, drawing->gap / gap * (is_smooth ? 1 : 0.5)};
}

Drawing *postprocess_drawing(EnergyModel *model, Phase refine, Phase converge)
{
    ScoredDrawing best = create_scored_drawing(model);
    /* The threshold falls with each retry, since the gains diminish. */
    for (int retry = 0; retry < MIN(MAX_RETRY_COUNT, RETRY_BUDGET / model->particles->count) &&
                        best.score < ACCEPTABLE_GAP - 0.02 * retry;
         retry++) {
        weights_scale_load(&refine.weights, RETRY_LOAD_FACTOR);
        weights_scale_load(&converge.weights, RETRY_LOAD_FACTOR);
        converge.weights.extra_angle_limit =
            MAX(converge.weights.extra_angle_limit, RETRY_ANGLE_LIMIT);
        refine.weights.extra_angle_limit = converge.weights.extra_angle_limit;
        refine.resolution.max_length = MAX(0.7F * refine.resolution.max_length, 1);
        if (model->pattern && retry % 2 == 0) {
            refine.weights.extra_pattern_scale = converge.weights.extra_pattern_scale =
                pattern_constraint_enlarge(model, best.drawing ? RETRY_PATTERN_FACTOR
                                                               : UNMET_PATTERN_FACTOR);
        }
        relax_particles(model, &refine);
        relax_particles(model, &converge);
        ScoredDrawing next = create_scored_drawing(model);
        drawing_free(next.score > best.score ? best.drawing : next.drawing);
        best = next.score > best.score ? next : best;
    }
    return best.drawing;
}
