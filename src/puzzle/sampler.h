/* A seeded stream of unfinished games, from random play or from prefixes of a user's games. */
#ifndef SPROUTS_PUZZLE_SAMPLER_H
#define SPROUTS_PUZZLE_SAMPLER_H

#include "game/game.h"
#include "puzzle/kind.h"

typedef struct {
    uint64_t seed;
    bool brussels, misere;
    /* Of Game, or nullptr for random play. They keep their own rules, but `misere` overrides normal
     * play and `brussels` excludes Sprouts. */
    const GPtrArray *games;
} SampleSource;

typedef struct Sampler Sampler;

/* source.games must outlive the result, which the caller frees. */
[[nodiscard]] Sampler *sampler_new(SampleSource source);
void sampler_free(Sampler *sampler);

/* A game that may make a puzzle of `kind` at about `level`, for the caller to free; nullptr when
 * the user's games have no more. `*game_index` is its index in source.games, or NONE. */
[[nodiscard]] Game *sampler_take_game(Sampler *sampler, PuzzleKind kind, Level level,
                                      int *game_index);

#endif
