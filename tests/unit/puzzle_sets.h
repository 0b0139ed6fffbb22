/* Seeded puzzle sets for the tests. */
#ifndef SPROUTS_TESTS_PUZZLE_SETS_H
#define SPROUTS_TESTS_PUZZLE_SETS_H

#include "puzzle/answer.h"
#include "puzzle/generator.h"

/* Sprouts, misère Sprouts, Brussels Sprouts and misère Brussels Sprouts, by index. */
constexpr int RULE_SET_COUNT = 4;

static inline PuzzleRequest create_graded_request(int rules, int count)
{
    SampleSource source = {.seed = 40 + rules, .brussels = rules / 2, .misere = rules % 2};
    return (PuzzleRequest){.source = source, .level = LEVEL_GRADED, .count = count};
}

/* The caller frees it. */
static inline PuzzleSet *generate_test_set(PuzzleRequest request)
{
    g_autoptr(GError) error = nullptr;
    PuzzleSet *set = puzzle_set_generate(&request, &error);
    g_assert_no_error(error);
    return set;
}

/* The same, with its moves fitted to the layouts. */
static inline PuzzleSet *generate_fitted_set(PuzzleRequest request)
{
    PuzzleSet *set = generate_test_set(request);
    for (guint i = 0; i < set->puzzles->len; i++) {
        puzzle_fit_moves(set->puzzles->pdata[i]);
    }
    return set;
}

#endif
