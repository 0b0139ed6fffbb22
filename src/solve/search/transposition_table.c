#include "solve/search/transposition_table.h"

constexpr int CHECK_INTERVAL = 1 << 14; /* nodes: a few milliseconds */
constexpr int EFFORT_END = 65;

void table_init(TranspositionTable *table, const SolverLimits *limits, size_t memory)
{
    *table = (TranspositionTable){
        .memory = memory, .limits = *limits, .canonicalizer = g_new(Canonicalizer, 1)};
    intern_table_init(&table->records, memory, sizeof(SearchNode));
    table_reset_budget(table);
}

void table_clear(TranspositionTable *table)
{
    intern_table_clear(&table->records);
    g_free(table->canonicalizer);
}

void table_delete_nodes(TranspositionTable *table)
{
    intern_table_clear(&table->records);
    intern_table_init(&table->records, table->memory, sizeof(SearchNode));
    table->last_shared = 0;
}

static void schedule_budget_check(TranspositionTable *table)
{
    table->next_check = table->nodes + CHECK_INTERVAL;
    if (table->limits.nodes > 0) {
        table->next_check = MIN(table->next_check, table->limits.nodes);
    }
}

void table_reset_budget(TranspositionTable *table)
{
    const double max_seconds = 1e9;
    table->nodes = 0;
    table->halt = HALT_NONE;
    table->deadline =
        g_get_monotonic_time() + (gint64)(MIN(table->limits.seconds, max_seconds) * G_USEC_PER_SEC);
    schedule_budget_check(table);
}

void table_set_budget(TranspositionTable *table, uint64_t nodes)
{
    table->limits.nodes = nodes;
    table->next_check = 0;
}

bool table_has_budget(const TranspositionTable *table)
{
    const SolverLimits *limits = &table->limits;
    return (limits->nodes == 0 || table->nodes < limits->nodes) &&
           (limits->seconds <= 0 || g_get_monotonic_time() < table->deadline);
}

void table_check_budget(TranspositionTable *table)
{
    const SolverLimits *limits = &table->limits;
    if (!table_has_budget(table)) {
        table->halt = HALT_LIMIT_REACHED;
        return;
    }
    schedule_budget_check(table);
    if (limits->progress != nullptr) {
        limits->progress(table->nodes, limits->progress_data);
    }
}

static bool retain_if_expensive(void *record, void *min_effort)
{
    SearchNode *node = record;
    node->children = 0;
    return node->effort >= *(const int *)min_effort;
}

bool table_recover(TranspositionTable *table)
{
    HaltReason halt = table->halt;
    table->halt = HALT_NONE;
    if (halt != HALT_TABLE_FULL) {
        return false;
    }
    InternTable *records = &table->records;
    size_t counts[EFFORT_END] = {0};
    for (RecordRef node = intern_table_get_next(records, 0); node != 0;
         node = intern_table_get_next(records, node)) {
        counts[table_get_node(table, node)->effort]++;
    }
    int min_effort = EFFORT_END;
    size_t kept = 0;
    while (min_effort > 1 && kept + counts[min_effort - 1] <= records->record_count / 2) {
        kept += counts[--min_effort];
    }
    intern_table_sweep(records, retain_if_expensive, &min_effort);
    table->last_shared = records->last_record;
    return true;
}

RecordRef table_halt_if_null(TranspositionTable *table, RecordRef added)
{
    if (added == 0) {
        table->halt = MAX(table->halt, HALT_TABLE_FULL);
    }
    return added;
}

RecordRef table_intern_node(TranspositionTable *table, InternKey key)
{
    RecordRef node = intern_table_find(&table->records, key);
    if (node != 0) {
        return node;
    }
    node = intern_table_add(&table->records, key);
    if (node != 0) {
        table_get_node(table, node)->nimber = NO_NIMBER;
    }
    return table_halt_if_null(table, node);
}

RecordRef table_allocate_block(TranspositionTable *table, size_t size)
{
    return table_halt_if_null(table, intern_table_add_block(&table->records, size));
}

void table_record_effort(const TranspositionTable *table, SearchNode *node,
                         uint64_t start_node_count)
{
    node->effort = (uint8_t)MAX(node->effort, g_bit_storage(table->nodes - start_node_count));
}
