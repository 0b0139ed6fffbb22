#include "layout/free_layout.h"

#include "layout/initial/contraction.h"
#include "layout/simulation/alignment.h"
#include "layout/simulation/postprocess.h"
#include "layout/simulation/symmetry.h"

Drawing *free_layout_create_drawing(const Graph *graph, const Phase *phases, uint64_t seed)
{
    float aspect = phases[PHASE_CONTRACT].weights.aspect;
    Random random = random_create_stream(seed, 0);
    g_autoptr(ParticleSystem) particles =
        contraction_create_particles(graph, &phases[PHASE_CONTRACT], &random);
    g_autoptr(EnergyModel) model = relax_create_model(particles);
    contraction_run(model, &phases[PHASE_CONTRACT]);
    alignment_align_axis(particles, aspect);
    /* A mirror would hold small components at their current tilt, so they align themselves first.
     */
    bool has_aligned_components = model->alignment_constraint_count > 0;
    bool keeps_axis = (!has_aligned_components && symmetry_find_mirror(model, true)) ||
                      phases[PHASE_SHAPE].weights.roundness == 1;
    if (!keeps_axis) {
        alignment_fit_frame(particles, aspect);
    }
    for (int phase = PHASE_SHAPE; phase < PHASE_COUNT; phase++) {
        relax_particles(model, &phases[phase]);
        if (keeps_axis && !model->images && !has_aligned_components) {
            alignment_align_axis(particles, aspect);
        }
        if (keeps_axis && !model->images && phase == PHASE_SHAPE) {
            symmetry_find_mirror(model, !has_aligned_components);
        }
    }
    return postprocess_drawing(model, phases[PHASE_REFINE], phases[PHASE_CONVERGE]);
}
