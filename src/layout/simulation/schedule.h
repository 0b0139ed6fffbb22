/* The phases of the simulation. Most of the displacement happens at a coarse resolution, in a round
 * frame in which components rotate freely; later phases are finer and slower. */
#ifndef SPROUTS_LAYOUT_SIMULATION_SCHEDULE_H
#define SPROUTS_LAYOUT_SIMULATION_SCHEDULE_H

#include "layout/simulation/phase_tables.h"

typedef enum {
    SCHEDULE_SINGLE,       /* no start pattern: one picture, or a large series */
    SCHEDULE_CONSTRAINED,  /* a start pattern, or a smaller series */
    SCHEDULE_CONSERVATIVE, /* shorter segments and weaker forces; takes several times as long */
} ScheduleKind;

/* Up to this many spots, the shape of a layout matters more than its size. */
constexpr int MAX_SMALL_SPOT_COUNT = 8;

/* From about 40 starting spots on, a finished game contracts faster by compression. */
static inline bool is_large_graph(const Graph *graph)
{
    return graph->line_edge_count >= 220;
}

/* Fills PHASE_COUNT phases for the size and depth of `graph`. */
void schedule_create_phases(Phase *phases, const Graph *graph, float aspect, ScheduleKind kind);

/* Adds the terms that shape the early frames of a series. */
void schedule_add_series_terms(Phase *phases, const Graph *graph);

#endif
