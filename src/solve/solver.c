/* Owns the tables, and restarts a search after each sweep. */
#include "solve/solver.h"

#include "solve/search/game_tree_store.h"
#include "solve/search/lengths.h"
#include "solve/search/misere.h"
#include "solve/search/normal.h"
#include "solve/search/shared_nimber_cache.h"

/* The tables that a query does not use may keep limits.memory divided by this, and those that it
 * uses may take the rest. */
constexpr int IDLE_MEMORY_DIVISOR = 8;

struct Solver {
    TranspositionTable table;
    Search normal;
    MisereSearch *misere; /* nullptr until a misère query */
};

SolverLimits solver_get_default_limits(void)
{
    return (SolverLimits){.memory = (size_t)DEFAULT_SOLVER_MEGABYTES << 20};
}

Solver *solver_new(const SolverLimits *limits)
{
    SolverLimits effective_limits = limits != nullptr ? *limits : solver_get_default_limits();
    effective_limits.memory = MAX(effective_limits.memory, (size_t)MIN_SOLVER_MEGABYTES << 20);
    Solver *solver = g_new0(Solver, 1);
    table_init(&solver->table, &effective_limits,
               effective_limits.memory - effective_limits.memory / IDLE_MEMORY_DIVISOR);
    normal_search_init(&solver->normal, &solver->table);
    return solver;
}

void solver_free(Solver *solver)
{
    if (solver == nullptr) {
        return;
    }
    g_clear_pointer(&solver->misere, misere_search_free);
    search_clear(&solver->normal);
    table_clear(&solver->table);
    g_free(solver);
}

void solver_reset_budget(Solver *solver)
{
    table_reset_budget(&solver->table);
}

void solver_sync_nimbers(Solver *solver, SharedNimberCache *cache)
{
    shared_nimber_cache_sync(&solver->table, cache);
}

uint64_t solver_get_node_count(const Solver *solver)
{
    return solver->table.nodes;
}

bool solver_count_nodes(Solver *solver, uint64_t nodes)
{
    solver->table.nodes += nodes;
    return solver_has_budget(solver);
}

bool solver_has_budget(const Solver *solver)
{
    return table_has_budget(&solver->table);
}

/* Frees the other rule's tables if they are large. Returns the result of pack_position. */
static uint8_t *prepare_query(Solver *solver, const EncodedPosition *encoded, bool misere)
{
    TranspositionTable *table = &solver->table;
    size_t max_idle_memory = table->limits.memory / IDLE_MEMORY_DIVISOR;
    if (misere && intern_table_get_memory_usage(&table->records) > max_idle_memory) {
        table_delete_nodes(table);
    }
    if (misere && solver->misere == nullptr) {
        solver->misere = misere_search_new(table, table->memory);
    }
    if (!misere && solver->misere != nullptr &&
        misere_search_get_memory_usage(solver->misere) > max_idle_memory) {
        g_clear_pointer(&solver->misere, misere_search_free);
    }
    return pack_position(table, encoded);
}

Outcome solver_find_encoded_outcome(Solver *solver, const EncodedPosition *encoded, bool misere)
{
    g_autofree uint8_t *position = prepare_query(solver, encoded, misere);
    Outcome outcome = OUTCOME_UNKNOWN;
    for (bool should_continue = position != nullptr; should_continue;
         should_continue = table_recover(&solver->table)) {
        outcome = misere ? misere_find_outcome(solver->misere, position)
                         : normal_find_outcome(&solver->normal, position);
    }
    return outcome;
}

Outcome solver_find_encoded_outcome_within(Solver *solver, const EncodedPosition *encoded,
                                           bool misere, uint64_t nodes)
{
    TranspositionTable *table = &solver->table;
    uint64_t budget = table->limits.nodes;
    table_set_budget(table, MIN(table->nodes + MIN(nodes, UINT64_MAX - table->nodes),
                                budget > 0 ? budget : UINT64_MAX));
    Outcome outcome = solver_find_encoded_outcome(solver, encoded, misere);
    table_set_budget(table, budget);
    return outcome;
}

int solver_find_encoded_nimber(Solver *solver, const EncodedPosition *encoded)
{
    g_autofree uint8_t *position = prepare_query(solver, encoded, false);
    int nimber = UNKNOWN_NIMBER;
    for (bool should_continue = position != nullptr; should_continue;
         should_continue = table_recover(&solver->table)) {
        nimber = normal_find_nimber(&solver->normal, position);
    }
    return nimber;
}

bool solver_find_encoded_moves_left(Solver *solver, const EncodedPosition *encoded, MovesLeft *left)
{
    g_autofree uint8_t *position = prepare_query(solver, encoded, false);
    bool known = false;
    for (bool should_continue = position != nullptr; should_continue;
         should_continue = table_recover(&solver->table)) {
        known = position_measure_length(&solver->table, &(const uint8_t *){position}, left);
    }
    return known;
}

int64_t solver_count_game_trees(Solver *solver, const EncodedPosition *encoded)
{
    g_autofree uint8_t *position = prepare_query(solver, encoded, false);
    if (position == nullptr) {
        return NONE;
    }
    GameTreeStore trees;
    game_trees_init(&trees, solver->table.limits.memory, false);
    GameTree tree = game_trees_build_position(&trees, &solver->table, &(const uint8_t *){position});
    int64_t count = tree != 0 ? tree_count_followers(&trees, tree) : NONE;
    table_recover(&solver->table);
    game_trees_clear(&trees);
    return count;
}
