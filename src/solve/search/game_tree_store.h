/* Game trees, each stored once: a tree is the set of its options' trees. */
#ifndef SPROUTS_SOLVE_SEARCH_GAME_TREE_STORE_H
#define SPROUTS_SOLVE_SEARCH_GAME_TREE_STORE_H

#include "solve/search/packed.h"

/* A RecordRef of the store; 0 for a tree that could not be built. */
typedef RecordRef GameTree;

typedef struct {
    InternTable records;
    bool
        is_reduced; /* reversible moves are pruned, which preserves the outcome of any misère sum */
    bool is_full;   /* no tree can be added; the existing ones stay valid */
    uint64_t max_node_count; /* no land is expanded once the table has counted this many nodes */
    GameTree end;            /* the terminal game */
    GameTree one;            /* *1: one move left */
} GameTreeStore;

void game_trees_init(GameTreeStore *trees, size_t memory, bool is_reduced);
void game_trees_clear(GameTreeStore *trees);

/* Visits every follower of `land` that has no tree yet. Also 0 after a halt of `table`. */
GameTree game_trees_build_land(GameTreeStore *trees, TranspositionTable *table, PackedLand land);

/* The same for a packed position. Advances `cursor` past it. */
GameTree game_trees_build_position(GameTreeStore *trees, TranspositionTable *table,
                                   const uint8_t **cursor);

/* The disjunctive sum. 0 if `first` or `second` is. */
GameTree game_trees_add(GameTreeStore *trees, TranspositionTable *table, GameTree first,
                        GameTree second);

/* The tree's options, ascending, and through `count` their number. */
const GameTree *tree_get_options(const GameTreeStore *trees, GameTree tree, int *count);

/* The maximum number of remaining moves. */
int tree_get_height(const GameTreeStore *trees, GameTree tree);

/* The number of distinct reachable trees, `tree` and the terminal game included. */
int64_t tree_count_followers(const GameTreeStore *trees, GameTree tree);

#endif
