#include "cli/sheet_options.h"

static const Usage usage = {
    .operands = "[SET.json]",
    .summary = "Print a set of puzzles, or a new one, as worksheets with an answer key.",
    .examples = "sprouts sheet -o worksheet.pdf\n"
                "sprouts sheet --lang ru --level easy --key separate -o lesson.pdf\n"
                "sprouts sheet --variants 4 --count 4 -o class.pdf\n"
                "sprouts sheet --count 20 --template booklet --paper 6x9in -o book.pdf",
};

enum { KEY_END, KEY_SEPARATE, KEY_NONE };
static const char *const key_placement_names[] = {"end", "separate", "none", nullptr};

/* The options that are not stored directly in a SheetCommand. */
typedef struct {
    const char *paper, *template_name, *key_template_name, *theme, *language;
    int key_placement;
    double gap;
    bool large_print;
} SheetArguments;

static bool parse_arguments(SheetCommand *command, SheetArguments *arguments, int argc, char **argv)
{
    SheetOptions *sheet = &command->sheet;
    const Option table[] = {
        option_define_output_target(&command->target, "pdf, svg, svgz, png or eps"),
        option_define_request(&command->request),
        option_define_text("paper", "SIZE", &arguments->paper,
                           "a4 (default), letter, a5, 6x9in and so on"),
        option_define_integer("per-page", &sheet->per_page, 1, MAX_PER_PAGE,
                              "at most N puzzles to a page"),
        option_define_flag("large-print", &arguments->large_print, "large type and heavy lines"),
        option_define_length("gap", &arguments->gap, MIN_GAP, 5 * MIN_GAP,
                             "the minimum distance between lines (default 6mm)"),
        option_define_text("title", "TEXT", &sheet->title, "the title of each page"),
        option_define_text("author", "TEXT", &sheet->author, "for the title page of a book"),
        option_define_flag("duplex", &sheet->is_duplex, "mirror a binding margin on the back"),
        option_define_flag("simplex", &sheet->is_simplex, "for one-sided printing: no blank pages"),
        option_define_flag("no-rules", &sheet->omits_rules, "leave out how to play"),
        option_define_choice("key", &arguments->key_placement, key_placement_names,
                             "where the answers go (default: end)"),
        option_define_input("lang", "NAME", &arguments->language, "en, ru or a file of wording"),
        option_define_input("template", "NAME", &arguments->template_name,
                            "worksheet, booklet or an SVG file"),
        option_define_input("key-template", "NAME", &arguments->key_template_name,
                            "the page for the answers"),
        option_define_input("theme", "NAME", &arguments->theme, "print, colour or a file"),
        OPTIONS_END,
    };
    return options_parse(&usage, table, argc, argv, &command->operands);
}

static int check_usage(const SheetCommand *command, const SheetArguments *arguments)
{
    if (g_strv_length(command->operands) > 1) {
        return report_usage_error("name one puzzle set at a time");
    }
    if (*command->operands && request_is_given(&command->request)) {
        return report_usage_error(
            "a saved set is printed as it is; leave out the options of 'puzzles'");
    }
    if (command->sheet.is_duplex && command->sheet.is_simplex) {
        return report_usage_error("--duplex and --simplex exclude each other");
    }
    if (!format_get_info(command->target.options.format)->supports_templates) {
        return report_usage_error("a sheet is written as pdf, svg, svgz, png or eps");
    }
    if (arguments->key_placement == KEY_SEPARATE && output_path_is_stream(command->target.path)) {
        return report_usage_error("--key separate writes two files; name the first with -o");
    }
    return STATUS_DONE;
}

/* A template without a slot for the pupil's name also suits the key. */
static bool load_page_templates(SheetCommand *command, const SheetArguments *arguments, Point paper,
                                GError **error)
{
    command->page_template = page_template_load(arguments->template_name, paper, error);
    command->sheet.page_template = command->page_template;
    if (!command->page_template || arguments->key_placement == KEY_NONE) {
        return command->page_template != nullptr;
    }
    if (!arguments->key_template_name && !command->page_template->has_slot[SLOT_NAME]) {
        command->sheet.key_template = command->page_template;
        return true;
    }
    const char *name = arguments->key_template_name ? arguments->key_template_name : "key";
    command->key_template = page_template_load(name, command->page_template->size, error);
    command->sheet.key_template = command->key_template;
    return command->key_template != nullptr;
}

static int check_template_options(const SheetOptions *options)
{
    const bool *has_slot = options->page_template->has_slot;
    if (!options->key_template) {
        option_warn_unused("key-template", "with --key none");
    }
    if (has_slot[SLOT_RUNNING_HEAD]) {
        return options->is_simplex
                   ? report_usage_error("a book is printed on both sides; leave out --simplex")
                   : STATUS_DONE;
    }
    option_warn_unused("author", "except in a book (--template booklet)");
    if (!has_slot[SLOT_RULES]) {
        option_warn_unused("no-rules", "with a template that has no slot 'rules'");
    }
    if (!has_slot[SLOT_TITLE]) {
        option_warn_unused("title", "on pages whose template has no slot 'title'");
    }
    return STATUS_DONE;
}

static int load_templates(SheetCommand *command, const SheetArguments *arguments)
{
    g_autoptr(GError) error = nullptr;
    Point paper = {0};
    if (arguments->paper && !paper_parse(arguments->paper, &paper, &error)) {
        return report_usage_error("--paper: %s", error->message);
    }
    const char *default_theme = arguments->large_print ? "large-print" : DEFAULT_THEME;
    Theme theme;
    if (theme_load(&theme, arguments->theme ? arguments->theme : default_theme, &error)) {
        command->catalog = catalog_load(arguments->language, &error);
    }
    if (!command->catalog || !load_page_templates(command, arguments, paper, &error)) {
        return report_load_failure(error);
    }
    g_autofree char *font_warning = theme_check_font(&theme);
    if (font_warning) {
        message_print(MESSAGE_WARNING, NO_LOCATION, "%s", font_warning);
    }
    command->sheet.style =
        sheet_style_create(&theme, command->catalog, command->page_template->size,
                           arguments->large_print, arguments->gap);
    return check_template_options(&command->sheet);
}

int sheet_command_parse(SheetCommand *command, int argc, char **argv)
{
    SheetArguments arguments = {
        .template_name = "worksheet", .language = DEFAULT_LANGUAGE, .gap = MIN_GAP};
    if (!parse_arguments(command, &arguments, argc, argv)) {
        return STATUS_USAGE;
    }
    command->sheet.has_separate_key = arguments.key_placement == KEY_SEPARATE;
    int status = output_target_resolve(&command->target, FORMAT_PDF);
    status = status == STATUS_DONE ? check_usage(command, &arguments) : status;
    return status == STATUS_DONE ? load_templates(command, &arguments) : status;
}

void sheet_command_clear(SheetCommand *command)
{
    g_strfreev(command->operands);
    catalog_free(command->catalog);
    page_template_free(command->page_template);
    page_template_free(command->key_template);
}
