#include "layout/simulation/schedule.h"

#include "layout/simulation/simd.h"

/* Up to this nesting depth, the forces need no scaling. */
constexpr float MAX_UNSCALED_DEPTH = 20.0F;
/* A deeper nest is mostly concentric cycles, which start near their final shape. */
constexpr int MIN_CONCENTRIC_DEPTH = 80;

/* Residual errors are conspicuous in a simple layout, and its rounds are cheap: it gets more of
 * them, with more damping. */
constexpr float SIMPLE_ROUND_FACTOR = 3;
constexpr float SIMPLE_DAMPING = 0.06F;
/* Tension sets the rate of convergence. Below this node count, the contacts can bear more of it. */
constexpr float SMALL_NODE_COUNT = 18;
constexpr float MAX_TENSION_FACTOR = 2;
/* Rigid crosses converge more slowly, and bend the edges more. */
constexpr float BRUSSELS_ROUND_FACTOR = 1.5F;
constexpr float BRUSSELS_STIFFNESS = 1.35F;

/* Confinement would distort a small layout. It starts from this spot count, and has its full
 * strength after the ramp's further spots. Separate components always need some. */
constexpr float UNCONFINED_SPOT_COUNT = 5.5F;
constexpr float SPROUTS_RAMP = 22;
constexpr float BRUSSELS_RAMP = 12;
constexpr float MIN_CONFINEMENT = 0.014F;

/* The terms of a series. The forces that oppose them grow with the layout, so the midpoint and
 * symmetry weights, given for 10 nodes, do too, up to MAX_SERIES_NODE_COUNT. */
constexpr float SERIES_MIDPOINT = 3.55F;
constexpr float SERIES_MOVE_SYMMETRY = 14;
constexpr int MAX_SERIES_NODE_COUNT = 22;
constexpr float SERIES_EARLY_EMPHASIS = 2.6F;
/* These terms load the junctions and excite oscillations. */
constexpr float SERIES_ANGLE_LIMIT = 2.5F;
constexpr float SERIES_DAMPING = 0.05F;

/* The round count grows with `size`, since particles move further. */
static void scale_round_counts(Phase *phases, const Phase *table, float size)
{
    phases[PHASE_CONTRACT].damping /= size;
    if (table == LARGE_PHASES) {
        phases[PHASE_CONTRACT].round_count += (int)(0.045F * size * size);
        phases[PHASE_SHAPE].round_count += (int)(0.35F * size);
        return;
    }
    float growth = table == BRUSSELS_PHASES ? 2 : 1;
    phases[PHASE_CONTRACT].round_count +=
        (int)(growth * size * (0.59F + float_min(0.0096F * size * size, 4.8F)));
    phases[PHASE_SHAPE].round_count +=
        (int)(growth * float_max(float_min(size * 2.5F, 15), size * 1.6F));
    phases[PHASE_REFINE].round_count += (int)(growth * size * 0.27F);
}

/* The spot count, discounted if most spots are isolated. */
static int get_effective_spot_count(const Graph *graph)
{
    return MIN(graph->spot_count, 3 * graph->line_edge_count / 2);
}

static float compute_confinement_factor(const Graph *graph, float size)
{
    float fraction = ((float)get_effective_spot_count(graph) - UNCONFINED_SPOT_COUNT) /
                     (graph->brussels ? BRUSSELS_RAMP : SPROUTS_RAMP);
    return (1 + 0.17F * size) *
           CLAMP(fraction, graph->component_count > 1 ? MIN_CONFINEMENT : 0, 1);
}

/* Whether a cycle of two edges encloses everything else. */
static bool is_enclosed_by_loop(const Graph *graph)
{
    int outer_edge_count = 0;
    int outer_component_count = 0;
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        outer_edge_count += graph->half_edges[half].left == graph->outside;
    }
    for (int component = 0; component < graph->component_count; component++) {
        outer_component_count += graph->components[component].surround == graph->outside;
    }
    return outer_edge_count == 2 && outer_component_count == 1;
}

/* A frame close to a rectangle gives the most clearance, but would flatten an enclosing loop. */
static float choose_roundness(const Graph *graph)
{
    if (graph->spot_count <= MAX_SMALL_SPOT_COUNT) {
        return 1;
    }
    return is_enclosed_by_loop(graph) ? 0.5F : 0.09F;
}

static void reduce_phase_forces(Phase *phase)
{
    phase->weights.tension /= 2;
    phase->weights.stiffness *= 2;
    phase->weights.multiplier_rate = 0.3F;
    phase->resolution.max_length = float_min(phase->resolution.max_length, 1.2F);
    phase->max_step /= 2;
    phase->round_count *= 3;
}

static const Phase *choose_table(const Graph *graph, ScheduleKind kind)
{
    if (kind != SCHEDULE_SINGLE) {
        return DEFAULT_PHASES;
    }
    if (is_large_graph(graph) && !graph->brussels) {
        return LARGE_PHASES;
    }
    return graph->brussels && get_effective_spot_count(graph) > MAX_SMALL_SPOT_COUNT
               ? BRUSSELS_PHASES
               : DEFAULT_PHASES;
}

void schedule_create_phases(Phase *phases, const Graph *graph, float aspect, ScheduleKind kind)
{
    /* Proportional to the side of the layout. */
    float size = sqrtf((float)graph->node_count);
    float confinement = compute_confinement_factor(graph, size);
    const Phase *table = choose_table(graph, kind);
    bool needs_brussels_factors = graph->brussels && table != BRUSSELS_PHASES;
    /* High stiffness would enlarge a small layout. */
    float stiffness =
        float_min(1, 0.55F + 0.018F * size) * (needs_brussels_factors ? BRUSSELS_STIFFNESS : 1);
    float tension = CLAMP(SMALL_NODE_COUNT / (float)graph->node_count, 1, MAX_TENSION_FACTOR);
    bool is_simple = get_effective_spot_count(graph) <= MAX_SMALL_SPOT_COUNT;
    float round_factor = is_simple                ? SIMPLE_ROUND_FACTOR
                         : needs_brussels_factors ? BRUSSELS_ROUND_FACTOR
                                                  : 1;
    /* Each cycle loads all the cycles inside it, and large cycles need fewer particles. */
    float nesting = float_max(1, (float)graph->depth / MAX_UNSCALED_DEPTH);
    float roundness = choose_roundness(graph);
    memcpy(phases, table, sizeof DEFAULT_PHASES);
    scale_round_counts(phases, table, size);
    if (table == LARGE_PHASES && graph->depth > MIN_CONCENTRIC_DEPTH) {
        phases[PHASE_SHAPE].round_count =
            phases[PHASE_SHAPE].round_count * MIN_CONCENTRIC_DEPTH / graph->depth;
    }
    for (Phase *phase = phases; phase < phases + PHASE_COUNT; phase++) {
        phase->weights.aspect = aspect;
        phase->weights.roundness = phase == phases ? 1 : roundness;
        phase->weights.confinement *= confinement;
        phase->weights.tension *= tension / nesting;
        phase->weights.stiffness *= stiffness * nesting;
        phase->resolution.max_length *= CLAMP(sqrtf(nesting / 2), 1, 3);
        phase->round_count = (int)((float)phase->round_count * round_factor);
        phase->damping = float_max(phase->damping, is_simple ? SIMPLE_DAMPING : 0);
        if (kind == SCHEDULE_CONSERVATIVE) {
            reduce_phase_forces(phase);
        }
    }
}

void schedule_add_series_terms(Phase *phases, const Graph *graph)
{
    float growth = (float)CLAMP(graph->node_count, 10, MAX_SERIES_NODE_COUNT) / 10;
    /* A small layout has no confinement that would keep a stiff loop from expanding. */
    float emphasis = float_min((float)(graph->spot_count * graph->spot_count) / 144, 1);
    for (Phase *phase = phases; phase < phases + PHASE_COUNT; phase++) {
        Weights *weights = &phase->weights;
        weights->midpoint = SERIES_MIDPOINT * growth;
        weights->early_emphasis = SERIES_EARLY_EMPHASIS * emphasis;
        weights->extra_angle_limit = SERIES_ANGLE_LIMIT;
        if (phase != &phases[PHASE_CONTRACT]) {
            weights->move_symmetry = SERIES_MOVE_SYMMETRY * float_max(growth * growth, 2);
            phase->damping = float_max(phase->damping, SERIES_DAMPING);
        }
    }
    phases[PHASE_CONVERGE].round_count *= 2;
    /* New spots travel far to reach the middle of a long move. */
    if (is_large_graph(graph) && !graph->brussels) {
        phases[PHASE_CONTRACT].round_count *= 3;
        phases[PHASE_SHAPE].round_count *= 2;
    }
}
