#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/solver_options.h"
#include "record/serialize.h"
#include "solve/brussels.h"
#include "solve/search/shared_nimber_cache.h"

static const Usage usage = {
    .operands = "[FILE...]",
    .summary = "Prove who wins, for the player to move in each game.",
    .examples = "sprouts solve --nimber --moves -e '4+ 1(5)2'\n"
                "sprouts solve --timeout 10 games.txt\n"
                "sprouts solve --positions --misere -e '0*2.AB|AB+22'\n",
};

static const char LIMITS_EXCEEDED_NOTE[] =
    "this position is too large for the solver; see LIMITS in 'man sprouts-solve'";

typedef struct {
    bool misere, nimber, moves, length, trees;
    SolverOptions limits;
    Solver **solvers;         /* by worker */
    SharedNimberCache *cache; /* nullptr if the solvers share nothing */
} SolveContext;

/* The fields of one line. A negative number is unknown. */
typedef struct {
    Outcome outcome;
    int nimber;
    MovesLeft left;
    int64_t trees;
} SolvedFields;

/* Cached results speed up later games. Under --nodes they would make a result depend on the other
 * games, so each game then gets a new solver. */
static Solver *prepare_solver(const SolveContext *solve, const Job *job)
{
    Solver **solver = &solve->solvers[job->worker];
    if (!*solver || solve->limits.nodes > 0) {
        solver_free(*solver);
        *solver = solver_create_from_options(&solve->limits);
    }
    solver_reset_budget(*solver);
    if (solve->cache) {
        solver_sync_nimbers(*solver, solve->cache);
    }
    return *solver;
}

static SolvedFields search_values(const SolveContext *solve, Solver *solver,
                                  const EncodedPosition *encoded, bool misere)
{
    SolvedFields values = {.outcome = solver_find_encoded_outcome(solver, encoded, misere),
                           .nimber = UNKNOWN_NIMBER};
    if (solve->nimber && !misere) {
        values.nimber = solver_find_encoded_nimber(solver, encoded);
    }
    if (solve->length && !solver_find_encoded_moves_left(solver, encoded, &values.left)) {
        values.left = (MovesLeft){NONE, NONE};
    }
    if (solve->trees) {
        values.trees = solver_count_game_trees(solver, encoded);
    }
    return values;
}

static SolvedFields compute_brussels_values(Job *job, const Position *position, bool misere)
{
    int left = brussels_count_moves_left(position);
    job_add_game_message(
        job, MESSAGE_NOTE,
        "Brussels Sprouts from n crosses always lasts 5n - 2 moves; here that is %d, "
        "with %d left, and the last to move %s",
        position->move_count + left, left, misere ? "loses" : "wins");
    return (SolvedFields){brussels_get_outcome(position, misere), left % 2, {left, left}, left + 1};
}

static void append_number(GString *out, int64_t number)
{
    if (number < 0) {
        g_string_append(out, "\tunknown");
    } else {
        g_string_append_printf(out, "\t%" G_GINT64_FORMAT, number);
    }
}

/* The winning moves on one line, or "unknown". The caller frees it. */
static char *format_winning_moves(Solver *solver, const Position *position, bool misere)
{
    g_autoptr(GArray) moves = solver_list_winning_moves(solver, position, misere);
    g_autoptr(GString) text = g_string_new(moves ? "" : "unknown");
    for (guint i = 0; moves && i < moves->len; i++) {
        if (!solver_has_budget(solver)) {
            return g_strdup("unknown");
        }
        g_autofree char *move = move_serialize(position, &g_array_index(moves, Move, i));
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", move);
    }
    return g_strdup(text->str);
}

/* Returns whether a field is unknown although budget remains. */
static bool write_line(GString *out, const SolveContext *solve, Solver *solver,
                       const SolvedFields *values, bool misere, const char *moves)
{
    g_string_append(out, outcome_get_name(values->outcome));
    if (solve->nimber && misere) {
        g_string_append(out, "\t-");
    } else if (solve->nimber) {
        append_number(out, values->nimber);
    }
    if (moves) {
        g_string_append_printf(out, "\t%s", moves);
    }
    if (solve->length) {
        append_number(out, values->left.fewest);
        append_number(out, values->left.most);
    }
    if (solve->trees) {
        append_number(out, values->trees);
    }
    g_string_append_c(out, '\n');
    return strstr(out->str, "unknown") && solver_has_budget(solver);
}

static void solve_input(Job *job, void *context)
{
    const SolveContext *solve = context;
    const InputGame *input = job->item;
    const Game *game = input->record != nullptr ? input->record->game : nullptr;
    bool misere = solve->misere || (game != nullptr && game->misere);
    g_autoptr(Position) position =
        game != nullptr ? game_build_position(game, game->move_count) : nullptr;
    Solver *solver = prepare_solver(solve, job);
    SolvedFields values;
    if (game == nullptr) {
        values = search_values(solve, solver, input->position->encoded, misere);
    } else if (game->brussels) {
        values = compute_brussels_values(job, position, misere);
    } else {
        g_autofree EncodedPosition *encoded = position_encode(position, nullptr);
        values = search_values(solve, solver, encoded, misere);
    }
    g_autofree char *moves =
        solve->moves ? format_winning_moves(solver, position, misere) : nullptr;
    if (write_line(job->output, solve, solver, &values, misere, moves)) {
        job_add_game_message(job, MESSAGE_NOTE, "%s", LIMITS_EXCEEDED_NOTE);
    }
}

int command_run_solve(int argc, char **argv)
{
    g_auto(Inputs) inputs = {0};
    SolveContext solve = {0};
    Batch batch = {.work = solve_input, .context = &solve};
    const char *output = nullptr;
    const Option options[] = {
        option_define_record(&inputs),
        option_define_game(&inputs),
        option_define_strict(&inputs),
        option_define_positions(&inputs),
        option_define_flag("misere", &solve.misere, "the last player to move loses"),
        option_define_flag("nimber", &solve.nimber, "add the nimber"),
        option_define_flag("moves", &solve.moves, "add the winning moves"),
        option_define_flag("length", &solve.length, "add the fewest and the most moves left"),
        option_define_flag("trees", &solve.trees,
                           "add the number of distinct game trees that can follow"),
        option_define_timeout(&solve.limits),
        option_define_nodes(&solve.limits),
        option_define_memory(&solve.limits),
        option_define_output(&output, "write to this file"),
        option_define_threads(&batch.threads),
        OPTIONS_END,
    };
    if (!options_parse(&usage, options, argc, argv, &inputs.paths)) {
        return STATUS_USAGE;
    }
    if (inputs.positions && solve.moves) {
        return report_usage_error("--moves needs spot numbers, and cannot go with --positions");
    }
    if (solve.misere) {
        option_warn_unused("nimber", "with --misere; its field is '-'");
    }
    batch.writer = atomic_writer_open(output);
    if (!batch.writer) {
        return STATUS_FAILED;
    }
    int threads = batch_get_thread_count(batch.threads);
    g_autofree Solver **solvers = solve.solvers = g_new0(Solver *, threads);
    bool shares_proofs = threads > 1 && solve.limits.nodes == 0;
    g_autoptr(SharedNimberCache) cache = shares_proofs ? shared_nimber_cache_new() : nullptr;
    solve.cache = cache;
    int status = inputs_run(&inputs, batch);
    for (int i = 0; i < threads; i++) {
        solver_free(solvers[i]);
    }
    return atomic_writer_close(batch.writer, status);
}
