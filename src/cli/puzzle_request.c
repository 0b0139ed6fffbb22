#include "cli/puzzle_request.h"

#include "base/text_input.h"
#include "cli/inputs.h"
#include "puzzle/generator.h"
#include "puzzle/set_file.h"

#include <inttypes.h>

/* Of a larger archive, a random sample is kept. */
constexpr int MAX_SAMPLED_GAMES = 5000;

static bool store_kinds(const Option *option, const char *text, GError **error)
{
    g_auto(GStrv) names = g_strsplit_set(text, ", ", -1);
    unsigned kinds = 0;
    bool all_known = true;
    for (char **name = names; *name; name++) {
        int kind = find_name_index(kind_names, KIND_TOTAL, *name);
        all_known &= kind != NONE || !**name;
        kinds |= kind == NONE ? 0 : 1U << kind;
    }
    if (!all_known || !kinds) {
        g_autofree char *known = g_strjoinv(", ", (GStrv)kind_names);
        g_set_error(error, PUZZLE_ERROR, 0, "'%s' is not a list of kinds; choose from %s", text,
                    known);
        return false;
    }
    *(unsigned *)option->value |= kinds;
    return true;
}

static bool store_excluded_path(const Option *option, const char *text, GError **)
{
    static GSList *paths;
    protect_input(text);
    paths = g_slist_append(paths, (char *)g_intern_string(text));
    *(GSList **)option->value = paths;
    return true;
}

Option option_define_request(RequestOptions *request)
{
    *request = (RequestOptions){
        .level = NONE,
        .table = {
            {.name = "kind",
             .argument = "KINDS",
             .help = "win,who,choice,mistake,length,finish,playable,origin,count,blank",
             .is_repeatable = true,
             .store = store_kinds,
             .value = &request->kinds},
            option_define_choice("level", &request->level, level_names,
                                 "how hard (default: graded)"),
            option_define_integer("count", &request->count, 1, MAX_PUZZLES,
                                  "make N puzzles (default 10)"),
            option_define_integer("variants", &request->variant_count, 1, MAX_PUZZLES,
                                  "make N sheets of equal difficulty, of --count puzzles each"),
            option_define_seed(&request->seed, "make the same set again"),
            option_define_flag("brussels", &request->brussels, "Brussels Sprouts"),
            option_define_flag("misere", &request->misere, "the last player to move loses"),
            option_define_input("from", "GAMES", &request->from,
                                "take the positions from these games"),
            {.name = "exclude",
             .argument = "SET",
             .help = "leave out the positions of this set; may be repeated",
             .store = store_excluded_path,
             .value = &request->excluded_paths,
             .is_repeatable = true},
        }};
    return option_include_table(request->table);
}

bool request_is_given(const RequestOptions *request)
{
    return request->kinds || request->level != NONE || request->count || request->seed.given ||
           request->brussels || request->misere || request->from || request->variant_count ||
           request->excluded_paths;
}

typedef struct {
    GPtrArray *games;
    Random random;
    int seen_count;
} GameSample;

static void free_game(void *game)
{
    game_free(game);
}

static void copy_game(Job *job, void *)
{
    const Game *game = ((const InputGame *)job->item)->record->game;
    job->result = game_copy_prefix(game, MIN(game->move_count, MAX_PUZZLE_SPOTS));
}

static void sample_game(Job *job, void *context)
{
    GameSample *sample = context;
    if (job->result) {
        g_ptr_array_add(sample->games, job->result);
        int index = random_next_below(&sample->random, ++sample->seen_count);
        if (sample->games->len > MAX_SAMPLED_GAMES) {
            g_ptr_array_remove_index_fast(sample->games, MIN(index, MAX_SAMPLED_GAMES));
        }
    }
}

static void fit_puzzle(Job *job, void *set)
{
    puzzle_fit_moves(((PuzzleSet *)set)->puzzles->pdata[job->index]);
}

static void show_progress(int done, int count)
{
    progress_show("%d of %d puzzles chosen", done, count);
}

static int generate_set(const PuzzleRequest *request, int threads, PuzzleSet **set)
{
    g_autoptr(GError) error = nullptr;
    *set = puzzle_set_generate(request, &error);
    progress_clear();
    if (!*set) {
        return report_failure("%s", error->message);
    }
    int count = (int)(*set)->puzzles->len / MAX(request->variant_count, 1);
    if (count < request->count) {
        message_print(MESSAGE_NOTE, NO_LOCATION, "these games give only %d of the usual %d puzzles",
                      count, request->count);
    }
    return batch_run(&(Batch){.threads = threads,
                              .unit = "puzzles",
                              .count = (*set)->puzzles->len,
                              .work = fit_puzzle,
                              .context = *set});
}

static int validate_options(const RequestOptions *options, int count)
{
    for (PuzzleKind kind = 0; kind < KIND_TOTAL; kind++) {
        g_autoptr(GError) error = nullptr;
        if (options->kinds >> kind & 1 &&
            !puzzle_kind_validate_rules(kind, options->brussels, &error)) {
            return report_usage_error("%s", error->message);
        }
    }
    if (count * options->variant_count > MAX_PUZZLES) {
        return report_usage_error("%d variants of %d puzzles exceed the %d that a set may have",
                                  options->variant_count, count, MAX_PUZZLES);
    }
    return STATUS_DONE;
}

static bool read_excluded_games(const GSList *paths, GPtrArray *games)
{
    for (; paths; paths = paths->next) {
        g_autoptr(GError) error = nullptr;
        g_autofree char *text = text_read_file(paths->data, MAX_SET_BYTES, &error);
        if (!text || !puzzle_set_read_games(text, games, &error)) {
            message_print(MESSAGE_ERROR, (MessageLocation){.file = paths->data}, "%s",
                          error->message);
            return false;
        }
    }
    return true;
}

int request_make_set(const RequestOptions *options, int threads, PuzzleSet **set)
{
    int count = options->count ? options->count : DEFAULT_PUZZLE_COUNT;
    int status = validate_options(options, count);
    if (status != STATUS_DONE) {
        return status;
    }
    g_autoptr(GPtrArray) excluded_games = g_ptr_array_new_with_free_func(free_game);
    if (!read_excluded_games(options->excluded_paths, excluded_games)) {
        return STATUS_FAILED;
    }
    uint64_t seed = seed_get_or_generate(options->seed);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(free_game);
    if (options->from) {
        Inputs inputs = {.paths = (char *[]){(char *)options->from, nullptr}};
        GameSample sample = {games, random_create_stream(seed, 2), 0};
        status = inputs_run(&inputs, (Batch){.threads = threads,
                                             .work = copy_game,
                                             .finish = sample_game,
                                             .context = &sample});
        if (games->len == 0) {
            return STATUS_FAILED;
        }
    }
    PuzzleRequest request = {.source = {.seed = seed,
                                        .brussels = options->brussels,
                                        .misere = options->misere,
                                        .games = options->from ? games : nullptr},
                             .kinds = options->kinds,
                             .level = options->level == NONE ? LEVEL_GRADED : (Level)options->level,
                             .count = count,
                             .variant_count = options->variant_count,
                             .excluded_games = excluded_games,
                             .allows_fewer = options->from && !options->count,
                             .progress = show_progress};
    int generation_status = generate_set(&request, threads, set);
    if (*set && !options->seed.given) {
        message_print(MESSAGE_NOTE, NO_LOCATION, "to make this set again, add --seed %" PRIu64,
                      seed);
    }
    return MAX(status, generation_status);
}
