#include "layout/simulation/confinement.h"

#include "layout/simulation/simd.h"

/* Sums are kept by lane and added up in one order, so that they are the same on every machine. */
VECTORISED void confinement_update(EnergyModel *model)
{
    const ParticleSystem *particles = model->particles;
    const float *x = particles->fields[PARTICLE_X];
    const float *y = particles->fields[PARTICLE_Y];
    const float *share = model->arrays[PARTICLE_WEIGHT];
    float roundness = model->weights.roundness;
    float narrow = 1 / model->weights.aspect;
    int end = particles->count;
    float maximum = 0.1F;
#pragma omp simd reduction(max : maximum)
    for (int i = MESH_CORNERS; i < end; i++) {
        float u = x[i] * x[i] * narrow * narrow;
        float v = y[i] * y[i];
        maximum = float_max(maximum, float_max(u + roundness * v, v + roundness * u));
    }
    float scale_y = model->frame[1] = 1 / sqrtf(maximum);
    float scale_x = model->frame[0] = scale_y * narrow;
    float sums[LANES] = {0};
    for (int block = 0; block < end; block += LANES) {
        EACH_LANE
        for (int lane = 0; lane < LANES; lane++) {
            float u = x[block + lane] * scale_x;
            float v = y[block + lane] * scale_y;
            sums[lane] += share[block + lane] * (confinement_get_slope(u * u, v * v, roundness) +
                                                 confinement_get_slope(v * v, u * u, roundness));
        }
    }
    float sum = 1e-3F;
    for (int lane = 0; lane < LANES; lane++) {
        sum += sums[lane];
    }
    model->confinement_force = model->weights.confinement * model->weights.tension / sum;
}
