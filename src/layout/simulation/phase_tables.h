/* The parameters of each phase, before schedule.c scales them for a graph. */
#ifndef SPROUTS_LAYOUT_SIMULATION_PHASE_TABLES_H
#define SPROUTS_LAYOUT_SIMULATION_PHASE_TABLES_H

#include "layout/simulation/relax.h"

typedef enum { PHASE_CONTRACT, PHASE_SHAPE, PHASE_REFINE, PHASE_CONVERGE, PHASE_COUNT } PhaseName;

/* Safe for any graph and any constraint. */
extern const Phase DEFAULT_PHASES[PHASE_COUNT];
/* For single unconstrained pictures: of rigid crosses, which converge slowly; and of graphs that
 * are compressed, where work weighs more. */
extern const Phase BRUSSELS_PHASES[PHASE_COUNT];
extern const Phase LARGE_PHASES[PHASE_COUNT];

#endif
