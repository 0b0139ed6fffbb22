/* Graded puzzles, sampled on demand, from which the best one for each slot of a set is taken.
 *
 * Within a variant, no picture is taken twice; nor is an equivalent position, if the task does not
 * depend on the picture. Other repetitions are taken only when a bounded search finds nothing new.
 */
#ifndef SPROUTS_PUZZLE_CANDIDATE_POOL_H
#define SPROUTS_PUZZLE_CANDIDATE_POOL_H

#include "puzzle/puzzle.h"
#include "puzzle/sampler.h"

typedef struct {
    PuzzleKind kind; /* not KIND_BLANK */
    Level level;
    int answer_class;
    int target_effort;
    int variant;            /* from 1; it must not decrease from one query to the next */
    const Puzzle *neighbor; /* the previous variant's puzzle at this index, or nullptr */
    bool needs_new_picture; /* that no variant has */
} CandidateQuery;

typedef struct CandidatePool CandidatePool;

/* source.games must outlive the result, which the caller frees. */
[[nodiscard]] CandidatePool *candidate_pool_new(SampleSource source);
void candidate_pool_free(CandidatePool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CandidatePool, candidate_pool_free)

/* Treats `position` as already used in every variant. */
void candidate_pool_exclude(CandidatePool *pool, const Position *position);

/* A solved puzzle without an id, for the caller to free, and its `*effort`; nullptr if a bounded
 * search finds none. Its answer differs from the neighbor's if possible. */
[[nodiscard]] Puzzle *candidate_pool_take(CandidatePool *pool, const CandidateQuery *query,
                                          int *effort);

#endif
