#include "cli/draw_options.h"

#include "cli/draw_lists.h"
#include "cli/draw_unused.h"
#include "cli/solver_options.h"

static constexpr int MAX_COLUMNS = 100;

static const Usage USAGE = {
    "[FILE…]",
    "Draws games or position strings: by default the final position, with spot numbers, as SVG.",
    "sprouts draw -e '2+ 1(3)2 1(4)2 3(5)4' -o game.svg\n"
    "sprouts draw games.txt --max-width 84mm --format pdf -o figures/\n"
    "sprouts draw game.txt --storyboard --captions --paper a4 -o story.pdf\n"
    "sprouts draw --positions --panels --signs = -e 'AB|AB' -e '22' -o equal.svg\n"
    "sprouts draw games.txt --theme colour -o games.html",
};

static const char *const NUMBER_PLACEMENTS[] = {"beside", "inside", "none", nullptr};
static const char *const REGION_TINTS[] = {"none", "all", "live", nullptr};

/* The values that need further parsing or checking. */
typedef struct {
    const char *viewer, *moves, *highlight, *outside, *start, *signs;
    int numbers, regions, analysis_nodes;
    bool each_move, storyboard, animate, captions, analysis;
    Seed seed;
} DrawArguments;

typedef struct {
    Option table[16]; /* the unused entries end it */
} OptionGroup;

static OptionGroup define_view_options(DrawOptions *options, DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    return (OptionGroup){{
        option_define_integer("move", &figure->last_step, 0, MAX_SPOTS,
                              "show the position after N moves"),
        option_define_flag("each-move", &given->each_move,
                           "a picture for the start and for each move"),
        option_define_flag("storyboard", &given->storyboard, "those pictures in a captioned grid"),
        option_define_flag("animate", &given->animate, "one SVG that plays the game"),
        option_define_flag("panels", &options->joins_inputs,
                           "all inputs in one figure, lettered, at one scale"),
        option_define_flag("variations", &figure->variations,
                           "the game and its variations, as panels"),
        option_define_text("moves", "LIST", &given->moves,
                           "only these frames of a series, as in 0,2,4-6"),
        option_define_integer("moves-per-frame", &figure->stride, 1, MAX_SPOTS,
                              "N moves to a picture"),
        option_define_integer("columns", &figure->column_count, 1, MAX_COLUMNS,
                              "columns of a storyboard or of panels"),
        option_define_texts("caption", "TEXT", &options->panel_titles,
                            "the next panel's caption; may be repeated"),
        option_define_text("signs", "LIST", &given->signs, "between panels, as in =,+ or '->'"),
        option_define_flag("unlettered", &figure->unlettered, "no (a), (b) under panels"),
        option_define_real("move-time", "SECONDS", &figure->step_seconds, 0.05, 60,
                           "how long a move plays (default 1.2)"),
        option_define_input("viewer", "FILE", &given->viewer, "your own page for HTML"),
    }};
}

static OptionGroup define_annotation_options(DrawOptions *options, DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    Annotation *annotation = &figure->annotation;
    return (OptionGroup){{
        option_define_choice("numbers", &given->numbers, NUMBER_PLACEMENTS,
                             "where spot numbers go"),
        option_define_flag("spot-letters", &figure->spot_letters,
                           "letter the spots as the position string does"),
        option_define_flag("move-numbers", &annotation->move_numbers, "number the lines"),
        option_define_flag("players", &annotation->players, "tell the two players' lines apart"),
        option_define_text("highlight", "MOVES", &given->highlight,
                           "last, none, or moves as in 2,5-7"),
        option_define_flag("dead-spots", &annotation->dead_spots, "tell dead spots from live ones"),
        option_define_flag("lives", &annotation->lives, "mark the lives that are left"),
        option_define_flag("arm-letters", &annotation->arm_letters, "letter the arms of crosses"),
        option_define_choice("regions", &given->regions, REGION_TINTS, "which regions to tint"),
        option_define_flag("region-numbers", &annotation->region_numbers, "number the regions"),
        option_define_flag("survivors", &annotation->survivors,
                           "ring the survivors of a finished game"),
        option_define_texts("mark", "MARK", &options->marks,
                            "add a mark such as 'circle 3,5'; may be repeated"),
    }};
}

static OptionGroup define_text_options(DrawOptions *options, DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    Captions *captions = &figure->captions;
    return (OptionGroup){{
        option_define_flag("heading", &captions->title, "show the record's title"),
        option_define_flag("names", &captions->names, "show the players and the event"),
        option_define_flag("result", &captions->result, "say who won"),
        option_define_flag("commentary", &captions->commentary, "show the record's commentary"),
        option_define_flag("captions", &given->captions,
                           "all of heading, names, result and commentary"),
        option_define_flag("string", &captions->position_string,
                           "the position string as a caption"),
        option_define_flag("euler", &captions->euler, "count the spots, lines and regions"),
        option_define_flag("legend", &captions->legend, "explain the symbols"),
        option_define_flag("analysis", &given->analysis,
                           "say who is winning, and correct the mistakes"),
        option_define_integer("analysis-nodes", &given->analysis_nodes, 1, G_MAXINT,
                              "analyse, with a budget of N positions for each game"),
        option_define_flag("misere", &figure->misere, "analyse position strings as misère"),
    }};
}

static bool parse_arguments(DrawOptions *options, DrawArguments *given, int argc, char **argv)
{
    FigureOptions *figure = &options->figure;
    OptionGroup view_group = define_view_options(options, given);
    OptionGroup annotation_group = define_annotation_options(options, given);
    OptionGroup text_group = define_text_options(options, given);
    const Option table[] = {
        option_define_record(&options->inputs),
        option_define_positions(&options->inputs),
        option_define_game(&options->inputs),
        option_define_strict(&options->inputs),
        option_define_output_target(&options->target, "svg, svgz, pdf, png, eps, tikz or html"),
        option_include_table(view_group.table),
        option_include_table(annotation_group.table),
        option_include_table(text_group.table),
        option_define_text("start", "NAME", &given->start,
                           "auto, row, circle, grid, free, or as in '0,0;1,0'"),
        option_define_integer("layout-from", &figure->layout_step, 0, MAX_SPOTS,
                              "keep the layout of the position after N moves"),
        option_define_flag("alone", &figure->alone, "lay out a middle position on its own"),
        option_define_text("outside", "SPOTS", &given->outside,
                           "turn the region that touches these, or the 'best', outside"),
        option_define_real("rotate", "DEGREES", &figure->degrees, -360, 360, "turn clockwise"),
        option_define_flag("mirror", &figure->mirror, "exchange left and right"),
        option_define_seed(&given->seed, "try another arrangement"),
        option_define_draw_style(&options->style, figure),
        OPTIONS_END,
    };
    return options_parse(&USAGE, table, argc, argv, &options->inputs.paths);
}

/* The first of the space-separated options in `names` that is given, or nullptr. The caller frees
 * it. */
static char *find_given_option(const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++) {
        if (option_is_given(*name)) {
            return g_strdup(*name);
        }
    }
    return nullptr;
}

static int check_combinations(const DrawOptions *options, const DrawArguments *given)
{
    const FigureOptions *figure = &options->figure;
    bool is_html = figure->view == VIEW_STEPPER;
    bool has_frames = given->each_move || given->storyboard || options->joins_inputs;
    const struct {
        bool is_forbidden;
        const char *names, *reason;
    } rules[] = {
        {is_html, "each-move storyboard animate panels paper",
         "does not suit HTML, which steps through the moves itself"},
        {!format_get_info(options->target.options.format)->supports_animation, "animate",
         "makes SVG or SVGZ only"},
        {options->inputs.positions,
         "move moves moves-per-frame each-move storyboard animate variations layout-from start",
         "needs records, and does not go with --positions"},
        {!figure_is_grid(figure), "columns", "needs --storyboard, --panels or --variations"},
        {figure->view != VIEW_PANELS, "caption signs unlettered", "needs --panels or --variations"},
        {figure->variations && !is_html, "moves moves-per-frame", "does not go with --variations"},
        {!has_frames || (options->joins_inputs && !given->moves), "moves-per-frame",
         "needs --storyboard, --each-move, or --panels with --moves"},
        {figure->view == VIEW_POSITION || figure->last_step != NONE, "moves",
         "needs --each-move, --storyboard, --animate, --panels or HTML, and no --move"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *name = rules[i].is_forbidden ? find_given_option(rules[i].names) : nullptr;
        if (name) {
            return report_usage_error("--%s %s", name, rules[i].reason);
        }
    }
    return STATUS_DONE;
}

static int resolve_view(DrawOptions *options, const DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    int status = output_target_resolve(&options->target, FORMAT_SVG);
    if (status != STATUS_DONE) {
        return status;
    }
    bool has_panels = options->joins_inputs || figure->variations;
    if (given->each_move + given->storyboard + given->animate + has_panels > 1) {
        return report_usage_error(
            "choose one of --each-move, --storyboard, --animate and --panels or --variations");
    }
    figure->view = format_get_info(options->target.options.format)->is_interactive ? VIEW_STEPPER
                   : given->each_move                                              ? VIEW_EACH_MOVE
                   : given->storyboard                                             ? VIEW_STORYBOARD
                   : given->animate                                                ? VIEW_ANIMATION
                   : has_panels                                                    ? VIEW_PANELS
                                                                                   : VIEW_POSITION;
    return check_combinations(options, given);
}

static int resolve_frames(DrawOptions *options, const DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    if (given->moves) {
        figure->step_ranges = options->step_ranges = range_list_parse(given->moves);
        if (!figure->step_ranges) {
            return report_usage_error("--moves: '%s' is not a range such as 4-9, 4- or -9, or a "
                                      "list such as 0,2,4-6",
                                      given->moves);
        }
        if (figure->view == VIEW_STEPPER && figure->step_ranges->len > 1) {
            return report_usage_error("--moves: HTML steps through one range, such as 4-9");
        }
    }
    if (given->signs) {
        g_autoptr(GString) signs = g_string_new(given->signs);
        g_string_replace(signs, "->", "→", 0);
        options->signs = g_strsplit(signs->str, ",", -1);
        for (char **sign = options->signs; *sign; sign++) {
            g_strstrip(*sign);
        }
        figure->signs = options->signs[0] ? (const char *const *)options->signs : nullptr;
    }
    figure->panel_titles = options->panel_titles;
    return STATUS_DONE;
}

static int resolve_annotation(DrawOptions *options, const DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    Annotation *annotation = &figure->annotation;
    bool has_positions = options->inputs.positions;
    annotation->numbers = has_positions && !option_is_given("numbers")
                              ? NUMBERS_NONE
                              : (NumberPlacement)given->numbers;
    annotation->regions = (RegionTint)given->regions;
    if (!given->highlight) {
        annotation->highlight_last =
            figure->view == VIEW_STORYBOARD || figure->view == VIEW_STEPPER;
        figure->highlight_variations = figure->view == VIEW_PANELS;
    } else if (!g_str_equal(given->highlight, "none")) {
        options->highlighted =
            number_list_parse(given->highlight, "last", &annotation->highlight_last);
        if (!options->highlighted) {
            return report_usage_error("--highlight: '%s' is not last, none, or moves such as 2,5-7",
                                      given->highlight);
        }
        annotation->highlighted = options->highlighted->len > 0 ? options->highlighted : nullptr;
    }
    figure->marks = options->marks;
    Captions *captions = &figure->captions;
    if (given->captions && has_positions) {
        captions->position_string = true;
    } else if (given->captions) {
        captions->title = captions->names = captions->result = captions->commentary = true;
    }
    captions->panel_headings = captions->title;
    figure->analysis_nodes = given->analysis_nodes > 0 ? (uint64_t)given->analysis_nodes
                             : given->analysis         ? DEFAULT_ANALYSIS_NODES
                                                       : 0;
    figure->analysis_progress = show_analysis_progress;
    return STATUS_DONE;
}

static int resolve_layout(DrawOptions *options, const DrawArguments *given)
{
    FigureOptions *figure = &options->figure;
    figure->seed = given->seed.value;
    g_autoptr(GError) error = nullptr;
    if (given->start && !start_pattern_parse(given->start, &figure->start, &error)) {
        return report_usage_error("--start: %s", error->message);
    }
    if (given->outside) {
        figure->outside_spots = options->outside_spots =
            number_list_parse(given->outside, "best", &figure->max_clearance_outside);
        if (!figure->outside_spots ||
            (figure->max_clearance_outside && figure->outside_spots->len > 0)) {
            return report_usage_error("--outside: '%s' is not best, or spots such as 2,5",
                                      given->outside);
        }
    }
    return STATUS_DONE;
}

static int load_templates(DrawOptions *options, const DrawArguments *given)
{
    int status = draw_style_resolve(&options->style, &options->target);
    g_autoptr(GError) error = nullptr;
    if (status == STATUS_DONE && options->figure.view == VIEW_STEPPER) {
        options->target.options.viewer = options->viewer =
            viewer_new(given->viewer, &options->figure, &error);
    }
    return error ? report_load_failure(error) : status;
}

int draw_options_parse(DrawOptions *options, int argc, char **argv)
{
    static int (*const STAGES[])(DrawOptions *, const DrawArguments *) = {
        resolve_view, resolve_frames, resolve_annotation, resolve_layout, load_templates};
    DrawArguments given = {};
    options->figure = figure_get_default_options();
    int status = parse_arguments(options, &given, argc, argv) ? STATUS_DONE : STATUS_USAGE;
    for (size_t i = 0; i < G_N_ELEMENTS(STAGES) && status == STATUS_DONE; i++) {
        status = STAGES[i](options, &given);
    }
    if (status == STATUS_DONE) {
        draw_warn_unused_in_view(&options->figure, options->inputs.positions);
    }
    return status;
}

void draw_options_clear(DrawOptions *options)
{
    inputs_clear(&options->inputs);
    viewer_free(options->viewer);
    draw_style_clear(&options->style);
    start_pattern_clear(&options->figure.start);
    g_clear_pointer(&options->step_ranges, g_array_unref);
    g_clear_pointer(&options->highlighted, g_array_unref);
    g_clear_pointer(&options->outside_spots, g_array_unref);
    g_clear_pointer(&options->marks, g_ptr_array_unref);
    g_clear_pointer(&options->panel_titles, g_ptr_array_unref);
    g_strfreev(options->signs);
}
