/* The options that bound a search, for the commands that run the solver. */
#ifndef SPROUTS_CLI_SOLVER_OPTIONS_H
#define SPROUTS_CLI_SOLVER_OPTIONS_H

#include "cli/options.h"
#include "solve/solver.h"

/* 0 where an option is not given. */
typedef struct {
    int megabytes; /* for each thread, so that no result depends on their number */
    double nodes, seconds;
} SolverOptions;

Option option_define_memory(SolverOptions *options);
Option option_define_nodes(SolverOptions *options);
Option option_define_timeout(SolverOptions *options);

/* A solver that shows its progress. The caller frees it. */
Solver *solver_create_from_options(const SolverOptions *options);

/* An AnalysisProgress for the terminal. */
void show_analysis_progress(int move_count, double budget_fraction);

#endif
