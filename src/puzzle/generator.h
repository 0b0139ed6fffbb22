/* Generates puzzle sets. The same request always gives the same set. */
#ifndef SPROUTS_PUZZLE_GENERATOR_H
#define SPROUTS_PUZZLE_GENERATOR_H

#include "puzzle/puzzle.h"
#include "puzzle/sampler.h"

constexpr int DEFAULT_PUZZLE_COUNT = 10;

typedef struct {
    SampleSource source;
    unsigned kinds;    /* 1 << kind for each; 0 for a blank board, then all other kinds */
    Level level;       /* or LEVEL_GRADED */
    int count;         /* in each variant */
    int variant_count; /* 0 for a set without variants */
    const GPtrArray *excluded_games; /* of Game, whose last positions are not used; or nullptr */
    bool allows_fewer;               /* than `count` */
    PuzzleProgress progress;         /* may be nullptr */
} PuzzleRequest;

/* Solved puzzles by variant, then level, with the kinds taking turns. Pass each to
 * puzzle_fit_moves. nullptr and an error if the request cannot be met. The caller frees it. */
[[nodiscard]] PuzzleSet *puzzle_set_generate(const PuzzleRequest *request, GError **error);

#endif
