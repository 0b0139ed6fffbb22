#include "layout/simulation/relax.h"

#include "layout/simulation/alignment.h"
#include "layout/simulation/confinement.h"
#include "layout/simulation/contacts.h"
#include "layout/simulation/crosses.h"
#include "layout/simulation/elastic.h"
#include "layout/simulation/forces.h"
#include "layout/simulation/pattern_constraint.h"
#include "layout/simulation/resample.h"
#include "layout/simulation/step_validation.h"
#include "layout/simulation/symmetry.h"

/* The particles and their elastic coefficients are updated once in this many rounds. */
constexpr int RESAMPLE_INTERVAL = 4;

EnergyModel *relax_create_model(ParticleSystem *particles)
{
    EnergyModel *model = energy_model_new(particles);
    alignment_create_constraints(model);
    elastic_create_constraints(model);
    contacts_create_pairs(model);
    return model;
}

static void prepare_round(EnergyModel *model, const Phase *phase, bool resample)
{
    if (resample && phase->resolution.max_length > 0 &&
        resample_particles(model, phase->resolution)) {
        energy_model_resize(model);
        forces_measure_segments(model);
    }
    mesh_restore_delaunay(&model->particles->mesh);
    if (resample) {
        elastic_update(model);
    }
    contacts_update(model);
    confinement_update(model);
    step_validation_fetch_apexes(model);
}

void relax_run_rounds(EnergyModel *model, const Phase *phase, int first, int end)
{
    model->weights = phase->weights;
    forces_measure_segments(model);
    for (int round = first; round < end; round++) {
        prepare_round(model, phase, round % RESAMPLE_INTERVAL == 0);
        for (int step = 0; step < phase->steps; step++) {
            forces_accumulate(model);
            alignment_add_forces(model);
            symmetry_add_forces(model);
            forces_integrate(model, 1 - phase->damping, phase->max_step);
            crosses_project(model->particles);
            pattern_constraint_project(model);
            step_validation_repair(model);
            forces_measure_segments(model);
        }
        contacts_update_multipliers(model);
    }
}

void relax_particles(EnergyModel *model, const Phase *phase)
{
    relax_run_rounds(model, phase, 0, phase->round_count);
}
