#include "layout/pattern_cost.h"

#include "layout/simulation/move_shape.h"
#include "layout/simulation/pattern_constraint.h"

constexpr double TURNING_COST = 0.1; /* per radian in an average move of an average frame */
constexpr double SKEW_COST = 4.7;
constexpr double IMBALANCE_COST = 2.4;
/* With fewer moves than starting spots, any layout is legible, and simplicity outweighs size. */
constexpr double OPENING_COST_FACTOR = 12;
constexpr double PATTERN_ERROR_COST = 0.3; /* per gap */

/* Turning counts as the mean over all frames of its mean over the moves in that frame. */
static double compute_series_penalty(const EnergyModel *model)
{
    int move_count = model->particles->graph->move_count;
    double frame_turning = 0;
    double penalty = 0;
    for (int move = 0; move < move_count; move++) {
        frame_turning += move_shape_measure_turning(model, move);
        penalty += TURNING_COST * frame_turning * move_shape_get_prominence(move) +
                   IMBALANCE_COST * move_shape_measure_imbalance(model, move);
    }
    return move_count > 0 ? penalty / move_count + SKEW_COST * move_shape_measure_skew(model, 0)
                          : 0;
}

double pattern_cost_compute(const EnergyModel *model, double disorder, double gap)
{
    Point size = box_get_size(particles_get_bounds(model->particles));
    double penalty = DISORDER_COST * disorder +
                     PATTERN_ERROR_COST * pattern_constraint_measure_error(model).maximum;
    if (model->weights.move_symmetry > 0) {
        penalty += compute_series_penalty(model);
    } else {
        for (int move = 0, count = model->particles->graph->move_count; move < count; move++) {
            penalty += TURNING_COST * move_shape_measure_turning(model, move) / count;
        }
    }
    const Graph *graph = model->particles->graph;
    penalty *= graph->move_count < graph_get_start_spot_count(graph) ? OPENING_COST_FACTOR : 1;
    return max_double(size.x / model->weights.aspect, size.y) / (gap + 1e-9) * (1 + penalty);
}

void rated_drawing_keep_best(RatedDrawing *best, RatedDrawing candidate)
{
    bool is_better = candidate.drawing && (!best->drawing || candidate.cost < best->cost);
    drawing_free(is_better ? best->drawing : candidate.drawing);
    *best = is_better ? candidate : *best;
}
