#include "layout/pattern_search.h"

#include "layout/initial/contraction.h"
#include "layout/pattern_assignment.h"
#include "layout/simulation/advection.h"
#include "layout/simulation/pattern_constraint.h"
#include "layout/simulation/postprocess.h"

#include <string.h>

/* The numbers of unconstrained layouts, of assignments that are simulated, and of those that are
 * refined. They decrease for graphs of more than FULL_SEARCH_EDGE_COUNT edges. */
constexpr int SOURCE_COUNT = 5;
constexpr int TRIAL_COUNT = 12;
constexpr int FINALIST_COUNT = 3;
constexpr int FULL_SEARCH_EDGE_COUNT = 25;

/* In the units of pattern_cost.h. */
constexpr double RESIDUAL_COST = 1;

/* The aspect of the unconstrained layout for a row, per starting spot. */
constexpr float ROW_ASPECT = 0.5F;

/* The spots have reached the pattern within this distance, in gaps. */
constexpr double CAPTURE_DISTANCE = 0.3;
/* The spots are jammed if their distances shrink by less than this fraction in a phase. Distances
 * count as at most MAX_TRAVEL gaps, since the speed is limited. */
constexpr double MIN_PROGRESS = 0.2;
constexpr double MAX_TRAVEL = 4;
/* The response to a jam. Edges crumple at a lower tension or damping. */
constexpr float EXPANSION_FACTOR = 1.25F;
constexpr float TENSION_FACTOR = 0.6F;
constexpr float CONFINEMENT_FACTOR = 0.7F;
constexpr int RELEASE_ROUND_COUNT = 4;
constexpr float MIN_TENSION = 0.005F;
constexpr float JAM_DAMPING = 0.06F;
/* In particle rounds. Advection covers the remaining distance. It always reaches a grid, to which
 * spots move without passing one another, but winds edges exponentially on the way to other points.
 */
constexpr double ATTRACTION_BUDGET = 2e6;
constexpr double ADVECTION_BUDGET = 3e6;
constexpr double GRID_ADVECTION_BUDGET = 4e7;

typedef struct {
    const PatternAssignment *assignment;
    ParticleSystem *particles;
    EnergyModel *model;
    double cost;
} PatternTrial;

static void clear_trial(void *element)
{
    PatternTrial *trial = element;
    energy_model_free(trial->model);
    particles_free(trial->particles);
}

static int compare_doubles(double one, double other)
{
    return (one > other) - (one < other);
}

static double estimate_assignment_cost(const PatternAssignment *assignment)
{
    return RESIDUAL_COST * assignment->residual + DISORDER_COST * assignment->disorder;
}

static int compare_assignments(const void *one, const void *other)
{
    return compare_doubles(estimate_assignment_cost(one), estimate_assignment_cost(other));
}

static int compare_trials(const void *one, const void *other)
{
    return compare_doubles(((const PatternTrial *)one)->cost, ((const PatternTrial *)other)->cost);
}

static int scale_count(int count, const Graph *graph)
{
    return CLAMP(count * FULL_SEARCH_EDGE_COUNT / graph->edge_count, 1, count);
}

static PatternTrial run_trial(const Graph *graph, const PatternAssignment *assignment, Phase phase)
{
    ParticleSystem *particles =
        particles_new(graph, assignment->source, phase.resolution.max_length);
    particles_rotate(particles, assignment->rotation);
    PatternTrial trial = {assignment, particles, relax_create_model(particles), 0};
    trial.model->pattern = assignment->points;
    /* The least-squares scale of a poor fit is too small for the spots to pass one another. */
    phase.weights.extra_pattern_scale = (float)max_double(assignment->scale - 1, 0);
    relax_particles(trial.model, &phase);
    trial.cost = pattern_cost_compute(trial.model, assignment->disorder, 1);
    return trial;
}

/* Enlarges the pattern, and reduces the load in all later phases. */
static void relieve_jam(EnergyModel *model, Phase *phases)
{
    float max_tension = MAX(MIN_TENSION, TENSION_FACTOR * phases[PHASE_SHAPE].weights.tension);
    phases[PHASE_SHAPE].damping = JAM_DAMPING;
    /* A spot that has collapsed a contact is backtracked in every step, until it is released. */
    Phase release = phases[PHASE_SHAPE];
    release.round_count = RELEASE_ROUND_COUNT;
    const Point *pattern = g_steal_pointer(&model->pattern);
    relax_particles(model, &release);
    model->pattern = pattern;
    phases[PHASE_SHAPE].weights.extra_pattern_scale =
        pattern_constraint_enlarge(model, EXPANSION_FACTOR);
    for (int phase = PHASE_SHAPE; phase < PHASE_COUNT; phase++) {
        Weights *weights = &phases[phase].weights;
        weights->confinement *= CONFINEMENT_FACTOR;
        weights_scale_load(weights, MIN(1, max_tension / weights->tension));
    }
}

/* Repeats PHASE_SHAPE until the spots have reached the pattern. A large enough pattern has space
 * for any number of edges between its points, so it grows whenever the spots make no progress.
 * Returns false if ATTRACTION_BUDGET is exhausted. */
static bool attract_spots(EnergyModel *model, Phase *phases)
{
    PatternError previous = pattern_constraint_measure_error(model);
    if (previous.maximum > CAPTURE_DISTANCE) {
        phases[PHASE_SHAPE].weights.extra_pattern_scale = model->weights.extra_pattern_scale;
    }
    for (double budget = ATTRACTION_BUDGET; budget > 0;) {
        budget -= (double)phases[PHASE_SHAPE].round_count * model->particles->count;
        relax_particles(model, &phases[PHASE_SHAPE]);
        PatternError error = pattern_constraint_measure_error(model);
        if (error.maximum < CAPTURE_DISTANCE) {
            return true;
        }
        if (previous.sum - error.sum <
            MIN_PROGRESS * previous.sum * min_double(1, MAX_TRAVEL / previous.maximum)) {
            relieve_jam(model, phases);
        } else {
            pattern_constraint_enlarge(model, 1);
        }
        previous = pattern_constraint_measure_error(model);
    }
    return false;
}

static Drawing *finish_trial(PatternTrial *trial, const Phase *default_phases,
                             double advection_budget)
{
    Phase phases[PHASE_COUNT];
    memcpy(phases, default_phases, sizeof phases);
    if (!attract_spots(trial->model, phases)) {
        if (!advection_reach_pattern(trial->model, CAPTURE_DISTANCE, advection_budget)) {
            return nullptr;
        }
        /* Such a layout is so large that finer segments would be invisible. */
        phases[PHASE_REFINE].resolution.max_length = phases[PHASE_SHAPE].resolution.max_length;
    }
    relax_particles(trial->model, &phases[PHASE_REFINE]);
    relax_particles(trial->model, &phases[PHASE_CONVERGE]);
    return postprocess_drawing(trial->model, phases[PHASE_REFINE], phases[PHASE_CONVERGE]);
}

static PolylineDrawing *create_source(const Graph *graph, const Phase *phase, Random random)
{
    g_autoptr(ParticleSystem) particles = contraction_create_particles(graph, phase, &random);
    g_autoptr(EnergyModel) model = relax_create_model(particles);
    contraction_run(model, phase);
    return particles_to_polylines(particles);
}

RatedDrawing pattern_search_create_drawing(const Graph *graph, const Phase *phases,
                                           const StartPattern *pattern, uint64_t seed)
{
    g_autoptr(GPtrArray) sources =
        g_ptr_array_new_with_free_func((GDestroyNotify)polyline_drawing_free);
    g_autoptr(GArray) assignments = pattern_assignments_new();
    Phase contract = phases[PHASE_CONTRACT];
    /* Compression has a fixed round count, and the more compact source is the better one. */
    contract.round_count *= is_large_graph(graph) ? 2 : 1;
    if (pattern->kind == START_ROW) {
        contract.weights.aspect = MAX(1, ROW_ASPECT * (float)graph_get_start_spot_count(graph));
    }
    /* Coordinates have one assignment for each source. */
    int source_count = pattern->kind == START_COORDINATES ? TRIAL_COUNT : SOURCE_COUNT;
    for (int i = 0; i < scale_count(source_count, graph); i++) {
        PolylineDrawing *source = create_source(graph, &contract, random_create_stream(seed, i));
        g_ptr_array_add(sources, source);
        pattern_assignments_append(assignments, graph, source, pattern,
                                   phases[PHASE_CONTRACT].weights.aspect);
    }
    g_array_sort(assignments, compare_assignments);

    g_autoptr(GArray) trials = g_array_new(false, false, sizeof(PatternTrial));
    g_array_set_clear_func(trials, clear_trial);
    /* Some trials are reserved for reading order: loosely coupled components fit it badly in an
     * unconstrained layout, but reach it at no cost. */
    int trial_count = scale_count(TRIAL_COUNT, graph);
    for (int i = 0; i < (int)assignments->len && (int)trials->len < trial_count; i++) {
        const PatternAssignment *assignment = &g_array_index(assignments, PatternAssignment, i);
        int reserved_count = graph->component_count > 1 ? trial_count / 4 : 0;
        if (i < trial_count - reserved_count || assignment->disorder == 0) {
            PatternTrial trial = run_trial(graph, assignment, phases[PHASE_SHAPE]);
            g_array_append_val(trials, trial);
        }
    }
    g_array_sort(trials, compare_trials);

    double budget =
        graph_get_start_spot_count(graph) <= MAX_ADVECTED_SPOT_COUNT ? ADVECTION_BUDGET : 0;
    budget = pattern->kind == START_GRID ? GRID_ADVECTION_BUDGET : budget;
    RatedDrawing best = {};
    for (int i = 0; i < MIN(scale_count(FINALIST_COUNT, graph), (int)trials->len); i++) {
        PatternTrial *trial = &g_array_index(trials, PatternTrial, i);
        Drawing *drawing = finish_trial(trial, phases, budget);
        if (drawing) {
            double cost =
                pattern_cost_compute(trial->model, trial->assignment->disorder, drawing->gap);
            rated_drawing_keep_best(&best, (RatedDrawing){drawing, cost});
        }
    }
    return best;
}
