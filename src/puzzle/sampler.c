#include "puzzle/sampler.h"

#include "game/random_play.h"
#include "puzzle/position_features.h"

constexpr int MAX_UNTOUCHED_SPOTS = 2; /* in random play: they offer nothing to reason about */
constexpr int MAX_STRIP_SPOTS = 12;    /* in random play: a strip prints several pictures */
constexpr int MAX_SAMPLED_LIVES = 14;  /* in play: a person cannot search more */
constexpr int MAX_SAMPLED_SPOTS = 60;  /* more print too small */

constexpr int MIN_LIVES = 2; /* for a move */

/* The largest start of a level costs the most to search and leaves the most dead spots, so it is
 * used only after this many samples of a kind, when smaller ones begin to repeat. */
constexpr int SMALL_START_SAMPLES = 600;

typedef struct {
    int min, max;
} IntegerRange;

/* The sizes at which random play most often reaches each level. */
static const struct {
    IntegerRange start_spots[SAMPLING_MODE_COUNT], start_crosses, lives;
} sizes[LEVEL_COUNT] = {
    {{{2, 4}, {2, 3}, {2, 3}}, {1, 2}, {2, 5}},   {{{2, 6}, {2, 4}, {3, 4}}, {1, 3}, {5, 8}},
    {{{3, 5}, {3, 6}, {5, 6}}, {2, 4}, {7, 10}},  {{{4, 6}, {4, 7}, {6, 8}}, {3, 5}, {9, 11}},
    {{{5, 6}, {6, 9}, {8, 9}}, {4, 6}, {11, 12}},
};

typedef struct {
    int game_index, move_count;
} GamePrefix;

struct Sampler {
    SampleSource source;
    Random random;
    GArray *prefixes; /* of source.games, shuffled */
    guint next_prefix[KIND_TOTAL];
    int sample_counts[KIND_TOTAL][LEVEL_COUNT];
};

static void list_prefixes(Sampler *sampler)
{
    const GPtrArray *games = sampler->source.games;
    for (guint i = 0; i < games->len; i++) {
        const Game *game = games->pdata[i];
        int last = MIN(game->move_count, MAX_SAMPLED_SPOTS - game->start_spots);
        for (int moves = 1; moves <= last && (game->brussels || !sampler->source.brussels);
             moves++) {
            GamePrefix prefix = {(int)i, moves};
            int count = (int)g_array_append_val(sampler->prefixes, prefix)->len;
            GamePrefix *prefixes = &g_array_index(sampler->prefixes, GamePrefix, 0);
            int other = random_next_below(&sampler->random, count);
            prefixes[count - 1] = prefixes[other];
            prefixes[other] = prefix;
        }
    }
}

Sampler *sampler_new(SampleSource source)
{
    Sampler *sampler = g_new(Sampler, 1);
    *sampler = (Sampler){source, random_create_stream(source.seed, 0),
                         .prefixes = g_array_new(FALSE, FALSE, sizeof(GamePrefix))};
    if (source.games) {
        list_prefixes(sampler);
    }
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    g_array_unref(sampler->prefixes);
    g_free(sampler);
}

static int choose_in_range(Random *random, IntegerRange range)
{
    return range.min + random_next_below(random, range.max - range.min + 1);
}

static Game *play_to_lives(Sampler *sampler, int start_spots, int max_lives, int extra_move_count)
{
    Game *game = game_new(start_spots, false, sampler->source.misere);
    g_autoptr(Position) position = game_build_position(game, 0);
    for (Move move; random_choose_move(position, &sampler->random, &move);) {
        bool is_reached = (game->move_count > 0 || extra_move_count > 0) &&
                          position_count_playable_lives(position) <= max_lives;
        if (is_reached && extra_move_count-- == 0) {
            break;
        }
        game_append_move(game, &move);
        position_play_move(position, &move);
    }
    return game;
}

static Game *play_random_game(Sampler *sampler, PuzzleKind kind, Level level)
{
    const PuzzleKindInfo *info = puzzle_kind_get_info(kind);
    Random *random = &sampler->random;
    bool brussels = sampler->source.brussels;
    IntegerRange starts =
        brussels ? sizes[level].start_crosses : sizes[level].start_spots[info->sampling];
    starts.max -= info->needs_search && !brussels &&
                  sampler->sample_counts[kind][level]++ < SMALL_START_SAMPLES;
    int start = choose_in_range(random, starts);
    if (info->sampling == SAMPLE_BY_LIVES && !brussels) {
        /* Each extra move takes at least one life, so the smallest positions need more. */
        IntegerRange lives = sizes[level].lives;
        lives.min = MAX(lives.min, MIN_LIVES + info->extra_move_count);
        lives.max = MAX(lives.max, lives.min + MIN_LIVES);
        return play_to_lives(sampler, start, choose_in_range(random, lives),
                             info->extra_move_count);
    }
    g_autoptr(Game) game =
        random_play_game(random, start, brussels, sampler->source.misere, G_MAXINT);
    int max_dropped = info->sampling == SAMPLE_ENDGAME ? 2 + (int)level : game->move_count * 2 / 3;
    int dropped = choose_in_range(random, (IntegerRange){1, max_dropped});
    return game_copy_prefix(game, MAX(game->move_count - dropped, 1));
}

static Game *take_random_game(Sampler *sampler, PuzzleKind kind, Level level)
{
    for (;;) {
        g_autoptr(Game) game = play_random_game(sampler, kind, level);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        bool is_strip = puzzle_kind_get_info(kind)->extra_move_count > 0;
        if (position_count_untouched_spots(position) <= MAX_UNTOUCHED_SPOTS &&
            (!is_strip || position_get_spot_count(position) <= MAX_STRIP_SPOTS)) {
            return g_steal_pointer(&game);
        }
    }
}

static bool is_tractable(const Game *game, const PuzzleKindInfo *info)
{
    if (game->brussels) {
        return !info->brussels_refusal;
    }
    g_autoptr(Position) root =
        game_build_position(game, MAX(game->move_count - info->extra_move_count, 0));
    return !info->needs_search || position_count_playable_lives(root) <= MAX_SAMPLED_LIVES;
}

Game *sampler_take_game(Sampler *sampler, PuzzleKind kind, Level level, int *game_index)
{
    *game_index = NONE;
    if (!sampler->source.games) {
        return take_random_game(sampler, kind, level);
    }
    while (sampler->next_prefix[kind] < sampler->prefixes->len) {
        GamePrefix prefix =
            g_array_index(sampler->prefixes, GamePrefix, sampler->next_prefix[kind]++);
        g_autoptr(Game) game =
            game_copy_prefix(sampler->source.games->pdata[prefix.game_index], prefix.move_count);
        game->misere |= sampler->source.misere;
        if (is_tractable(game, puzzle_kind_get_info(kind))) {
            *game_index = prefix.game_index;
            return g_steal_pointer(&game);
        }
    }
    return nullptr;
}
