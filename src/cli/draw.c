/* sprouts draw: a figure for each input, or with --panels one for all. */
#include "cli/commands.h"

#include "cli/draw_options.h"
#include "cli/draw_unused.h"
#include "cli/publish.h"
#include "figure/limits.h"
#include "figure/views.h"

typedef struct {
    const DrawOptions *options;
    unsigned *effects; /* see draw_list_effects; updated atomically */
    int *is_misused;   /* a figure has too many pages for the output; set atomically */
} DrawRun;

/* The inputs of --panels, in order. */
typedef struct {
    GArray *inputs; /* of FigureInput, owned */
    char *stem;     /* of the first */
} PanelInputs;

static Scene *render_page(const void *figure, int page, GError **)
{
    return figure_render_page(figure, page);
}

static int get_page_step(const void *figure, int page)
{
    return figure_get_page_step(figure, page);
}

static Publication describe_publication(const DrawOptions *options, const Figure *figure)
{
    const FigureSubject *subject = figure_get_subject(figure, 0);
    View view = options->figure.view;
    bool has_steps = view == VIEW_EACH_MOVE || (view == VIEW_POSITION && option_is_given("move"));
    bool is_grid = figure_is_grid(&options->figure);
    bool has_page_files = is_grid && options->figure.paper.x > 0 &&
                          !format_get_info(options->target.options.format)->is_multipage;
    /* The viewer renders the pages of the variations itself. */
    int page_count = view == VIEW_STEPPER ? 1 : figure->arrangement.page_count;
    return (Publication){
        .pages = {page_count, render_page, figure},
        .free_source = (GDestroyNotify)figure_free,
        .title = figure->options.has_several_inputs ? options->figure.title : subject->source.title,
        .naming = has_steps        ? NAMING_STEPS
                  : has_page_files ? NAMING_PAGES
                                   : NAMING_WHOLE,
        .get_step = get_page_step,
        .last_step = subject->record->game->move_count,
        .is_selection = has_steps && (option_is_given("move") || option_is_given("moves")),
    };
}

static bool build_figure(Job *job, const void *context, Publication *publication)
{
    const DrawRun *run = context;
    const InputGame *game = job->item;
    FigureOptions options = run->options->figure;
    options.input_index = (int)job->index;
    options.has_several_inputs =
        options.view == VIEW_STEPPER && !job->is_only && run->options->target.kind != TO_DIRECTORY;
    g_autoptr(GError) error = nullptr;
    Figure *figure = figure_new(&(FigureInput){game->record, game->position}, 1, &options, &error);
    if (!figure) {
        job_add_game_message(job, MESSAGE_ERROR, "%s", error->message);
        if (g_error_matches(error, FIGURE_ERROR, FIGURE_ERROR_PAGE_COUNT)) {
            g_atomic_int_set(run->is_misused, true);
            job->is_last = true;
        }
        return false;
    }
    if (figure->warning) {
        job_add_game_message(job, MESSAGE_WARNING, "%s", figure->warning);
    }
    g_atomic_int_or(run->effects, draw_list_effects(figure));
    *publication = describe_publication(run->options, figure);
    return true;
}

static void clear_figure_input(void *data)
{
    FigureInput *input = data;
    if (input->record) {
        record_free((Record *)input->record);
    } else {
        position_string_free((PositionString *)input->position);
    }
}

static void skip_work(Job *, void *)
{
}

static void collect_panel_input(Job *job, void *context)
{
    PanelInputs *panels = context;
    InputGame *game = job->item;
    if (game->record || game->position) {
        FigureInput input = {g_steal_pointer(&game->record), g_steal_pointer(&game->position)};
        g_array_append_val(panels->inputs, input);
        panels->stem = panels->stem ? panels->stem : g_strdup(game->stem);
    }
    /* figure_new reports the excess. */
    job->is_last = panels->inputs->len > MAX_PANELS;
}

/* A missing panel would change the letters, captions and signs of the later ones, so any bad input
 * prevents the whole figure. */
static int publish_panels(const DrawRun *run)
{
    const DrawOptions *options = run->options;
    g_autoptr(GArray) inputs = g_array_new(false, false, sizeof(FigureInput));
    g_array_set_clear_func(inputs, clear_figure_input);
    PanelInputs panels = {.inputs = inputs};
    int status = inputs_run(&options->inputs, (Batch){.threads = 1,
                                                      .work = skip_work,
                                                      .finish = collect_panel_input,
                                                      .context = &panels});
    g_autofree char *stem = panels.stem;
    if (status != STATUS_DONE || inputs->len == 0) {
        return status != STATUS_DONE ? status : report_failure("there is no input for --panels");
    }
    FigureOptions figure_options = options->figure;
    figure_options.has_several_inputs = inputs->len > 1;
    g_autoptr(GError) error = nullptr;
    g_autoptr(Figure) figure = figure_new(&g_array_index(inputs, FigureInput, 0), (int)inputs->len,
                                          &figure_options, &error);
    if (!figure) {
        *run->is_misused = g_error_matches(error, FIGURE_ERROR, FIGURE_ERROR_PAGE_COUNT);
        return report_failure("%s", error->message);
    }
    if (figure->warning) {
        message_print(MESSAGE_WARNING, NO_LOCATION, "%s", figure->warning);
    }
    *run->effects = draw_list_effects(figure);
    Publication publication = describe_publication(options, figure);
    return publish_set(&options->target, stem, &publication, 1);
}

int command_run_draw(int argc, char **argv)
{
    g_auto(DrawOptions) options = {};
    int status = draw_options_parse(&options, argc, argv);
    if (status != STATUS_DONE) {
        return status;
    }
    unsigned effects = 0;
    int is_misused = false;
    DrawRun run = {&options, &effects, &is_misused};
    status = options.joins_inputs ? publish_panels(&run)
                                  : publish_inputs(&options.target, &options.inputs,
                                                   options.figure.title, build_figure, &run);
    draw_warn_unused_on_inputs(&options.figure, options.inputs.positions, effects);
    return is_misused ? STATUS_USAGE : status;
}
