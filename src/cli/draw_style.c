#include "cli/draw_style.h"

#include "geometry/units.h"
#include "output/png.h"

static constexpr double MIN_SIDE = 5 * POINTS_PER_MM;

/* A number as outlines has about ten times the path data of its spot and line. */
static constexpr int MAX_PAGE_SPOTS_WITH_OUTLINES = 40'000;

/* Above this, even bare spots exceed MAX_TEX_MEMORY_WORDS, which the writer checks exactly. */
static constexpr int MAX_TIKZ_PAGE_SPOTS = 4500;

Option option_define_draw_style(DrawStyle *style, FigureOptions *figure)
{
    *style = (DrawStyle){
        .figure = figure,
        .theme = DEFAULT_THEME,
        .language = DEFAULT_LANGUAGE,
        .table = {
            option_define_text("title", "TEXT", &figure->title, "show this title"),
            option_define_length("width", &figure->size.x, MIN_SIDE, MAX_PAGE_SIDE,
                                 "the printed width"),
            option_define_length("height", &figure->size.y, MIN_SIDE, MAX_PAGE_SIDE,
                                 "the printed height"),
            option_define_length("max-width", &figure->max_width, MIN_SIDE, MAX_PAGE_SIDE,
                                 "the natural size, or this width if that is less"),
            option_define_text("paper", "SIZE", &style->paper,
                               "fill pages of a4, letter, 6x9in and so on"),
            option_define_input("theme", "NAME", &style->theme,
                                "print, colour, slides, large-print or a file"),
            option_define_input("lang", "NAME", &style->language, "en, ru or a file of wording"),
            option_define_flag("tex-math", &figure->annotation.tex_math,
                               "in TikZ, set $...$ as mathematics"),
        }};
    return option_include_table(style->table);
}

static FigureLimits get_format_limits(const OutputOptions *output)
{
    FigureLimits limits = figure_get_default_options().limits;
    if (output->outlines) {
        limits = (FigureLimits){.max_page_spots = MAX_PAGE_SPOTS_WITH_OUTLINES,
                                .spot_limit_reason = " with --outlines"};
    }
    if (output->format == FORMAT_TIKZ) {
        limits = (FigureLimits){.max_page_spots = MAX_TIKZ_PAGE_SPOTS,
                                .spot_limit_reason = " for TeX's memory",
                                .max_side = MAX_PAGE_SIDE,
                                .side_limit_text = "TeX's limit of 14400 pt"};
    } else if (output->format == FORMAT_PDF) {
        limits.max_side = MAX_PAGE_SIDE;
        limits.side_limit_text = "PDF's limit of 14400 pt";
    } else if (output->format == FORMAT_PNG) {
        limits.max_side = MAX_PIXELS_ON_A_SIDE * POINTS_PER_INCH / output->dpi;
        limits.side_limit_text = "the limit of a PNG at this --dpi";
    }
    return limits;
}

static void warn_unused_options(const FigureOptions *figure, const OutputOptions *output)
{
    if (output->format != FORMAT_TIKZ) {
        option_warn_unused("tex-math", "on any format but TikZ");
    } else if (output->outlines) {
        option_warn_unused("tex-math", "with --outlines");
    }
    Point available = figure_get_available_size(figure);
    if (figure->paper.x > 0 && figure->size.x > available.x) {
        option_warn_unused("width", "beyond the margins of --paper");
    }
    if (figure->paper.x > 0 && figure->size.y > available.y) {
        option_warn_unused("height", "beyond the margins of --paper");
    }
}

int draw_style_resolve(DrawStyle *style, const OutputTarget *target)
{
    FigureOptions *figure = style->figure;
    g_autoptr(GError) error = nullptr;
    if (figure->size.x > 0 && figure->max_width > 0) {
        return report_usage_error("choose one of --width and --max-width");
    }
    if (style->paper && !paper_parse(style->paper, &figure->paper, &error)) {
        return report_usage_error("--paper: %s", error->message);
    }
    if (theme_load(&figure->theme, style->theme, &error)) {
        figure->catalog = style->catalog = catalog_load(style->language, &error);
    }
    if (error) {
        return report_load_failure(error);
    }
    g_autofree char *warning = theme_check_font(&figure->theme);
    if (warning) {
        message_print(MESSAGE_WARNING, NO_LOCATION, "%s", warning);
    }
    figure->captions.title |= figure->title != nullptr;
    figure->limits = get_format_limits(&target->options);
    figure->limits.is_single_page =
        target->kind != TO_DIRECTORY && !format_get_info(target->options.format)->is_multipage;
    warn_unused_options(figure, &target->options);
    return STATUS_DONE;
}

void draw_style_clear(DrawStyle *style)
{
    g_clear_pointer(&style->catalog, catalog_free);
}
