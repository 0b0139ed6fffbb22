#include "cli/solver_options.h"

constexpr int MILLION = 1'000'000;

Option option_define_memory(SolverOptions *options)
{
    Option option = option_define_integer("memory", &options->megabytes, MIN_SOLVER_MEGABYTES,
                                          1 << 20, "cap each thread's tables (default 224)");
    option.argument = "MB";
    return option;
}

Option option_define_nodes(SolverOptions *options)
{
    return option_define_real("nodes", "N", &options->nodes, 1, 1e15,
                              "stop the search of a game after N positions");
}

Option option_define_timeout(SolverOptions *options)
{
    return option_define_real("timeout", "SECONDS", &options->seconds, 0.001, 1e9,
                              "stop the search of a game after this long");
}

static void show_progress(uint64_t nodes, [[maybe_unused]] void *data)
{
    if (nodes >= MILLION) {
        progress_show("searching: %" G_GUINT64_FORMAT " million positions", nodes / MILLION);
    }
}

void show_analysis_progress(int move_count, double budget_fraction)
{
    if (budget_fraction >= 0.02) {
        progress_show("analysing the position after move %d: %d%% of the budget used", move_count,
                      (int)(100 * budget_fraction));
    }
}

Solver *solver_create_from_options(const SolverOptions *options)
{
    SolverLimits limits = solver_get_default_limits();
    if (options->megabytes > 0) {
        limits.memory = (size_t)options->megabytes << 20;
    }
    limits.nodes = (uint64_t)options->nodes;
    limits.seconds = options->seconds;
    limits.progress = show_progress;
    return solver_new(&limits);
}
