/* The transposition table of lands, and the budget that all searches of one solver share. */
#ifndef SPROUTS_SOLVE_SEARCH_TRANSPOSITION_TABLE_H
#define SPROUTS_SOLVE_SEARCH_TRANSPOSITION_TABLE_H

#include "solve/encoding/children.h"
#include "solve/limits.h"
#include "solve/outcome.h"
#include "solve/search/intern_table.h"
#include "solve/search/proof_costs.h"

constexpr int NIMBER_END = 32;  /* the search halts at a nimber this large; none is known */
constexpr int COSTED_HEAPS = 4; /* the number of heap sizes for which a node stores costs */
constexpr int MAX_CHILDREN_BYTES = 1 << 20;
constexpr int NO_NIMBER = UINT8_MAX;

/* The record of a land. */
typedef struct {
    RecordRef children; /* 0 until they are listed */
    uint32_t excluded;  /* a bit for each value that is proved not to be the nimber */
    PackedCosts costs[COSTED_HEAPS];
    uint8_t nimber;
    uint8_t effort;       /* log2 of the nodes spent on it; a sweep retains the highest */
    uint8_t fewest, most; /* moves left, or 0 */
} SearchNode;

typedef enum { HALT_NONE, HALT_TABLE_FULL, HALT_LIMIT_REACHED } HaltReason;

typedef struct {
    InternTable records;
    size_t memory; /* of `records` */
    SolverLimits limits;
    uint64_t nodes, next_check;
    gint64 deadline;
    HaltReason halt; /* searches unwind while it is set */
    Canonicalizer *canonicalizer;
    RecordRef last_shared;      /* later nodes have not been exported to the shared cache */
    uint64_t shared_bytes_read; /* read offset in the shared cache */
} TranspositionTable;

void table_init(TranspositionTable *table, const SolverLimits *limits, size_t memory);
void table_clear(TranspositionTable *table);

/* Deletes every node, and releases their memory. */
void table_delete_nodes(TranspositionTable *table);

/* Resets the node count and the deadline. */
void table_reset_budget(TranspositionTable *table);

/* Sets the limit on the node count; 0 for no limit. */
void table_set_budget(TranspositionTable *table, uint64_t nodes);

bool table_has_budget(const TranspositionTable *table);

/* Halts if the deadline or the node budget is exceeded; otherwise reports progress. */
void table_check_budget(TranspositionTable *table);

/* Adds to the node count, and returns whether the search may continue. */
static inline bool table_count_nodes(TranspositionTable *table, uint64_t nodes)
{
    table->nodes += nodes;
    if (table->nodes >= table->next_check) {
        table_check_budget(table);
    }
    return table->halt == HALT_NONE;
}

/* Counts one more child of a position whose children so far occupy `bytes`. Halts if the child
 * lists along one search path could exceed the table. */
static inline bool table_count_child(TranspositionTable *table, size_t bytes)
{
    if (bytes > MIN(table->limits.memory / 16, MAX_CHILDREN_BYTES)) {
        table->halt = HALT_LIMIT_REACHED;
    }
    return table_count_nodes(table, 1);
}

/* Call when a search has unwound. If the table was full, evicts the cheapest nodes and returns
 * true: every RecordRef is invalid, and the search should restart. */
bool table_recover(TranspositionTable *table);

/* Returns `added`, the result of an insertion, and halts with HALT_TABLE_FULL if it is 0. */
RecordRef table_halt_if_null(TranspositionTable *table, RecordRef added);

/* Finds or adds a node. 0, and a halt, if the table is full. */
RecordRef table_intern_node(TranspositionTable *table, InternKey key);

/* Allocates `size` bytes until the next sweep. 0, and a halt, if the table is full. */
RecordRef table_allocate_block(TranspositionTable *table, size_t size);

static inline SearchNode *table_get_node(const TranspositionTable *table, RecordRef node)
{
    return intern_table_get(&table->records, node);
}

/* The least value that the node's nimber may have. */
static inline int node_get_min_open_heap(const SearchNode *node)
{
    return __builtin_ctzll(~(uint64_t)node->excluded);
}

/* Updates `node->effort` after a search that began at `start_node_count`. */
void table_record_effort(const TranspositionTable *table, SearchNode *node,
                         uint64_t start_node_count);

#endif
