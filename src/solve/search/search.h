/* Depth-first proof-number search over couples of a node and a Nim heap. The mover loses a couple
 * exactly if the heap is the node's nimber. */
#ifndef SPROUTS_SOLVE_SEARCH_SEARCH_H
#define SPROUTS_SOLVE_SEARCH_SEARCH_H

#include "solve/search/transposition_table.h"

/* A child position: the sum of up to two nodes, the larger first, and a Nim heap. */
typedef struct {
    RecordRef node, rest;
    uint32_t heap;
} SearchChild;

typedef struct Search Search;

/* Calls search_add_child for each child of `node`. False if that returned false, or after a halt.
 */
typedef bool (*ListChildren)(Search *search, RecordRef node);

constexpr int RECENT_CHILDREN = 1024;

struct Search {
    TranspositionTable *table;
    ListChildren list_children;

    /* The couple whose children are being listed. */
    SearchNode *parent;
    int heap;
    GArray *children;                 /* of SearchChild */
    uint32_t recent[RECENT_CHILDREN]; /* by hash: the index of a possible duplicate */
};

void search_init(Search *search, TranspositionTable *table, ListChildren list_children);
void search_clear(Search *search);

/* Whether the node has no estimate yet. */
static inline bool node_is_new(const SearchNode *node)
{
    return node->costs[0].win == 0;
}

/* Initializes a new node's costs from `work`, the estimated cost of proving a win. */
void node_set_estimate(SearchNode *node, float work);

/* False if the listing should stop: this child wins for the parent, or there is a halt. */
bool search_add_child(Search *search, SearchChild child);

/* OUTCOME_UNKNOWN after a halt. */
Outcome search_solve_couple(Search *search, RecordRef ref, int heap);

/* UNKNOWN_NIMBER after a halt. */
int search_find_nimber(Search *search, RecordRef ref);

#endif
