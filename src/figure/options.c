#include "figure/options.h"

#include "geometry/units.h"

/* In caption sizes: the width of a table of moves and notes, and that of other text. */
static constexpr double TABLE_WIDTH = 30;
static constexpr double LINE_WIDTH = 22;

bool figure_has_notes(const FigureOptions *options)
{
    return options->captions.commentary || options->analysis_nodes > 0;
}

double figure_get_min_text_width(const FigureOptions *options)
{
    Captions captions = options->captions;
    bool has_notes = figure_has_notes(options) && options->view != VIEW_STEPPER;
    bool has_lines = (captions.title || captions.names || captions.result || captions.euler) &&
                     options->view != VIEW_STEPPER;
    double width = has_notes && options->view == VIEW_POSITION ? TABLE_WIDTH
                   : has_notes || has_lines || captions.legend ? LINE_WIDTH
                                                               : 0;
    return width * options->theme.caption_size;
}

/* Without paper, padding separates the content from the edge of a coloured background, and prevents
 * clipped glyphs. */
double figure_get_natural_padding(const FigureOptions *options)
{
    if (options->paper.x > 0) {
        return min_double(15 * POINTS_PER_MM, min_double(options->paper.x, options->paper.y) / 8);
    }
    bool has_text = figure_is_grid(options) || figure_get_min_text_width(options) > 0 ||
                    options->captions.position_string;
    return (options->theme.background ? 1 : has_text ? 0.25 : 0) * options->theme.caption_size;
}

double figure_get_padding(const FigureOptions *options)
{
    double shortest_side = min_double(options->size.x > 0 ? options->size.x : INFINITY,
                                      options->size.y > 0 ? options->size.y : INFINITY);
    return min_double(figure_get_natural_padding(options),
                      options->paper.x > 0 ? INFINITY : shortest_side / 20);
}

static double get_available_length(double size, double paper, double padding)
{
    if (paper > 0) {
        return min_double(size > 0 ? size : INFINITY, paper - 2 * padding);
    }
    return size > 0 ? size - 2 * padding : 0;
}

Point figure_get_available_size(const FigureOptions *options)
{
    double padding = figure_get_padding(options);
    return (Point){get_available_length(options->size.x, options->paper.x, padding),
                   get_available_length(options->size.y, options->paper.y, padding)};
}

Scene *figure_create_scene(const FigureOptions *options)
{
    Scene *scene =
        scene_new((Point){0, 0}, options->theme.font, catalog_get_language(options->catalog));
    scene->background = options->theme.background;
    return scene;
}
