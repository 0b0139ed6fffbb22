/* sprouts tree: a game tree or a winning strategy for each input. */
#include "cli/commands.h"

#include "cli/draw_style.h"
#include "cli/publish.h"
#include "cli/solver_options.h"
#include "figure/tree.h"

/* A strategy that needs more is far over MAX_TREE_NODES, and is refused quickly. */
constexpr int DEFAULT_STRATEGY_NODES = 1'000'000;
constexpr int DEFAULT_TREE_NODES = 20'000'000;

static const Usage usage = {
    .operands = "[FILE...]",
    .summary = "Draw the game tree, or a winning strategy, from a game's last position.",
    .examples = "sprouts tree -e 2+ -o tree.pdf\n"
                "sprouts tree -e 3+ --strategy -o strategy.svg\n"
                "sprouts tree --positions -e 0.1a1a --misere --depth 2 -o options.png",
};

typedef struct {
    Inputs inputs;
    OutputTarget target;
    FigureOptions figure;
    TreeQuery query;
    SolverOptions solver;
} TreeCommand;

static Scene *render_page(const void *figure, int page, GError **)
{
    return figure_render_page(figure, page);
}

static bool build_tree(Job *job, const void *context, Publication *publication)
{
    const TreeCommand *command = context;
    const InputGame *game = job->item;
    if (command->figure.captions.position_string && game->record && game->record->game->brussels) {
        job_add_game_message(job, MESSAGE_ERROR,
                             "--string: Brussels Sprouts has no position strings");
        return false;
    }
    g_autoptr(Solver) solver = solver_create_from_options(&command->solver);
    g_autoptr(GError) error = nullptr;
    Figure *figure = tree_figure_new((FigureInput){game->record, game->position}, &command->figure,
                                     command->query, solver, &error);
    if (!figure) {
        job_add_game_message(job, MESSAGE_ERROR, "%s", error->message);
        return false;
    }
    if (figure->warning) {
        job_add_game_message(job, MESSAGE_WARNING, "%s", figure->warning);
    }
    *publication = (Publication){.pages = {1, render_page, figure},
                                 .free_source = (GDestroyNotify)figure_free,
                                 .title = figure_get_subject(figure, 0)->source.title};
    return true;
}

static int resolve_options(TreeCommand *command, DrawStyle *style)
{
    if (command->query.misere && !command->inputs.positions) {
        return report_usage_error("--misere needs --positions; a record's header gives its rule, "
                                  "as in 3-");
    }
    int status = output_target_resolve(&command->target, FORMAT_SVG);
    if (status != STATUS_DONE) {
        return status;
    }
    if (format_get_info(command->target.options.format)->is_interactive) {
        return report_usage_error("a tree cannot be html, which steps through a game; use svg");
    }
    if (command->solver.nodes == 0 && command->solver.seconds == 0) {
        command->solver.nodes =
            command->query.is_strategy ? DEFAULT_STRATEGY_NODES : DEFAULT_TREE_NODES;
    }
    command->figure.misere = command->query.misere;
    return draw_style_resolve(style, &command->target);
}

int command_run_tree(int argc, char **argv)
{
    TreeCommand command = {.figure = figure_get_default_options(), .query.max_depth = NONE};
    FigureOptions *figure = &command.figure;
    g_auto(DrawStyle) style = {};
    bool has_numbers = false;
    bool omits_legend = false;
    const Option options[] = {
        option_define_record(&command.inputs),
        option_define_game(&command.inputs),
        option_define_strict(&command.inputs),
        option_define_positions(&command.inputs),
        option_define_flag("misere", &command.query.misere,
                           "with --positions: the last player to move loses"),
        option_define_integer("depth", &command.query.max_depth, 0, MAX_TREE_LIVES,
                              "show N moves (default: to the end)"),
        option_define_flag("strategy", &command.query.is_strategy,
                           "show one winning move against every reply"),
        option_define_flag("nimber", &command.query.has_nimbers, "show each node's nimber"),
        option_define_flag("string", &figure->captions.position_string,
                           "show each node's position string"),
        option_define_flag("spot-numbers", &has_numbers, "number the spots"),
        option_define_flag("lives", &figure->annotation.lives, "mark the lives that are left"),
        option_define_flag("no-legend", &omits_legend, "leave out the explanation of the symbols"),
        option_define_draw_style(&style, figure),
        option_define_output_target(&command.target, "svg, svgz, pdf, png, eps or tikz"),
        option_define_nodes(&command.solver),
        option_define_timeout(&command.solver),
        option_define_memory(&command.solver),
        OPTIONS_END,
    };
    int status = options_parse(&usage, options, argc, argv, &command.inputs.paths)
                     ? resolve_options(&command, &style)
                     : STATUS_USAGE;
    if (status == STATUS_DONE) {
        figure->annotation.numbers = has_numbers ? NUMBERS_BESIDE : NUMBERS_NONE;
        figure->annotation.dead_spots = true;
        figure->captions.legend = !omits_legend;
        status =
            publish_inputs(&command.target, &command.inputs, figure->title, build_tree, &command);
    }
    inputs_clear(&command.inputs);
    return status;
}
