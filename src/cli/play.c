#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/solver_options.h"
#include "game/facts.h"
#include "game/random_play.h"
#include "record/serialize.h"

#include <inttypes.h>

static const Usage USAGE = {
    .summary = "Play games at random, or perfectly, and print their records.",
    .examples = "sprouts play --spots 5 --count 10 --seed 1\n"
                "sprouts play --brussels --spots 2 -o brussels.txt\n"
                "sprouts play --misere --spots 4 --perfect\n",
};

typedef struct {
    int spots, move_limit;
    bool brussels, misere, perfect;
    uint64_t seed;
    SolverOptions limits;
} PlayOptions;

/* Each game has a solver of its own, so that its moves depend on the seed alone. */
static Game *play_perfect_game(Job *job, const PlayOptions *play, Random *random)
{
    g_autoptr(Solver) solver = solver_create_from_options(&play->limits);
    g_autoptr(Game) game = game_new(play->spots, play->brussels, play->misere);
    g_autoptr(Position) position = game_build_position(game, 0);
    while (game->move_count < play->move_limit && !position_is_over(position)) {
        Move move;
        if (solver_choose_perfect_move(solver, position, play->misere, random, &move) ==
            OUTCOME_UNKNOWN) {
            job_add_message(job, MESSAGE_ERROR, NO_LOCATION,
                            "game %" G_GINT64_FORMAT
                            ": the solver could not prove move %d within its "
                            "limits; try fewer spots",
                            job->index + 1, game->move_count + 1);
            job->is_last = true;
            return nullptr;
        }
        game_append_move(game, &move);
        position_play_move(position, &move);
    }
    return g_steal_pointer(&game);
}

static void play_game(Job *job, void *context)
{
    PlayOptions *play = context;
    Random random = random_create_stream(play->seed, (uint64_t)job->index);
    g_autoptr(Game) game = play->perfect ? play_perfect_game(job, play, &random)
                                         : random_play_game(&random, play->spots, play->brussels,
                                                            play->misere, play->move_limit);
    if (!game) {
        return;
    }
    g_autofree char *text = game_serialize(game);
    g_string_append(job->output, text);
    g_string_append_c(job->output, '\n');
}

int command_run_play(int argc, char **argv)
{
    PlayOptions play = {.spots = 3, .move_limit = G_MAXINT};
    Batch batch = {.unit = "games", .work = play_game, .context = &play};
    int count = 1;
    Seed seed = {0};
    const char *output = nullptr;
    const Option options[] = {
        option_define_integer("spots", &play.spots, 1, MAX_START_SPOTS,
                              "start with N spots or crosses (default 3)"),
        option_define_integer("count", &count, 1, G_MAXINT, "play N games (default 1)"),
        option_define_integer("moves", &play.move_limit, 0, G_MAXINT,
                              "stop each game after N moves"),
        option_define_seed(&seed, "play the games that this seed gives"),
        option_define_flag("brussels", &play.brussels, "play Brussels Sprouts"),
        option_define_flag("misere", &play.misere, "the last player to move loses"),
        option_define_flag("perfect", &play.perfect, "whoever can win makes only winning moves"),
        option_define_timeout(&play.limits),
        option_define_memory(&play.limits),
        option_define_output(&output, "write to this file"),
        option_define_threads(&batch.threads),
        OPTIONS_END,
    };
    g_auto(GStrv) operands = nullptr;
    if (!options_parse(&USAGE, options, argc, argv, &operands)) {
        return STATUS_USAGE;
    }
    if (!play.perfect) {
        option_warn_unused("timeout", "without --perfect");
        option_warn_unused("memory", "without --perfect");
    }
    batch.writer = atomic_writer_open(output);
    if (!batch.writer) {
        return STATUS_FAILED;
    }
    play.seed = seed_get_or_generate(seed);
    if (!seed.given) {
        message_print(MESSAGE_NOTE, NO_LOCATION, "--seed %" PRIu64 " plays this again", play.seed);
    }
    batch.count = count;
    int status = batch_run(&batch);
    return atomic_writer_close(batch.writer, status);
}
