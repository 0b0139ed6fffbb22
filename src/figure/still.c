#include "figure/still.h"

#include "figure/caption.h"
#include "figure/header.h"
#include "figure/legend.h"
#include "figure/sizing.h"

/* Captions go beside the picture if that enlarges it by this factor. */
static constexpr double MIN_SIDE_GAIN = 1.3;

/* In caption sizes. */
static constexpr double SIDE_GUTTER = 1.5;
static constexpr double MIN_SIDE_WIDTH = 14;
static constexpr double MAX_STRING_WIDTH = 30;

typedef struct {
    double header, legend;
    double total; /* with the tallest caption, unless the captions are beside the picture */
} TextHeights;

static TextHeights measure_texts(const FigureOptions *options, const GPtrArray *subjects,
                                 double width, bool has_side_captions)
{
    TextHeights heights = {.header = header_measure_height(options, subjects->pdata[0], width),
                           .legend = legend_measure_height(options, subjects, width)};
    heights.total =
        heights.header + heights.legend +
        (has_side_captions ? 0 : caption_measure_max_height(options, subjects->pdata[0], width));
    return heights;
}

static double get_picture_width(const FigureOptions *options, double width, double side_width)
{
    return side_width > 0 ? width - side_width - SIDE_GUTTER * options->theme.caption_size : width;
}

/* The width of captions beside the picture, or 0 to put them under it. In a low, wide figure such
 * as a slide, notes under the picture would leave it no height. */
static double choose_side_width(const FigureOptions *options, const GPtrArray *subjects)
{
    Point available = figure_get_available_size(options);
    if (available.x <= 0 || available.y <= 0 || !figure_has_notes(options)) {
        return 0;
    }
    TextHeights heights = measure_texts(options, subjects, available.x, false);
    double best_width = 0;
    double max_side = MIN_SIDE_GAIN * min_double(available.x, available.y - heights.total);
    double height = available.y - heights.header - heights.legend;
    for (int tenths = 4; tenths <= 7; tenths++) {
        double width = available.x * tenths / 10;
        double side = min_double(get_picture_width(options, available.x, width), height);
        if (side > max_side && width >= MIN_SIDE_WIDTH * options->theme.caption_size &&
            caption_measure_max_height(options, subjects->pdata[0], width) <= height) {
            max_side = side;
            best_width = width;
        }
    }
    return best_width;
}

double still_compute_aspect(const FigureOptions *options, const GPtrArray *subjects)
{
    Point available = figure_get_available_size(options);
    if (available.x <= 0 || available.y <= 0) {
        return 0;
    }
    double side_width = choose_side_width(options, subjects);
    TextHeights heights = measure_texts(options, subjects, available.x, side_width > 0);
    return get_picture_width(options, available.x, side_width) /
           max_double(available.y - heights.total, available.y / 10);
}

/* All pages have one size and one picture box, so that nothing moves between them. */
static Arrangement arrange_pages(const FigureOptions *options, const GPtrArray *subjects,
                                 double width, double side_width, double diagram_height)
{
    const FigureSubject *subject = subjects->pdata[0];
    TextHeights heights = measure_texts(options, subjects, width, side_width > 0);
    bool fills_height = options->size.y > 0 || side_width > 0;
    double picture_height = max_double(
        diagram_height, fills_height ? figure_get_available_size(options).y - heights.total : 0);
    Point picture_size = {get_picture_width(options, width, side_width), picture_height};
    double legend_top = heights.header + picture_height;
    int count = subject->frame_count;
    Arrangement arrangement = {width, g_new(FigureCell, count), count, g_new(FigurePage, count),
                               count};
    for (int i = 0; i < count; i++) {
        FigureCell *cell = &arrangement.cells[i];
        *cell = (FigureCell){.frame = subject->frames[i],
                             .origin = {0, heights.header},
                             .picture_size = picture_size,
                             .caption_origin = {0, legend_top + heights.legend},
                             .caption_width = width};
        if (side_width > 0) {
            double height = caption_measure_height(options, subject, cell->frame, side_width);
            cell->caption_origin =
                (Point){width - side_width, heights.header + (picture_height - height) / 2};
            cell->caption_width = side_width;
        }
        arrangement.pages[i] = (FigurePage){i, 1, picture_height + heights.total, legend_top};
    }
    return arrangement;
}

static void add_page_content(const Figure *figure, int page, Scene *scene, SceneNode *parent)
{
    const FigureCell *cell = &figure->arrangement.cells[page];
    figure_add_header(figure, scene, parent);
    figure_add_diagram(figure, cell, cell->frame.step, scene, parent);
    figure_add_legend(figure, page, scene, parent);
    figure_add_caption(figure, cell, scene, parent);
}

Figure *still_create_figure(const FigureOptions *options, GPtrArray *subjects, GError **error)
{
    Point available = figure_get_available_size(options);
    double side_width = choose_side_width(options, subjects);
    double width = available.x > 0 ? available.x : figure_get_min_text_width(options);
    Point frame = {get_picture_width(options, available.x, side_width), 0};
    if (available.y > 0) {
        frame.y = available.y - measure_texts(options, subjects, width, side_width > 0).total;
        frame.y = frame.y > 0 ? frame.y : -1;
    }
    Diagram *diagram = sizing_fit_diagram(options, subjects->pdata[0], frame, error);
    if (!diagram) {
        return nullptr;
    }
    const FigureSubject *subject = subjects->pdata[0];
    if (available.x == 0 && options->captions.position_string) {
        width = max_double(width,
                           caption_measure_width(options, subject, subject->frames[0],
                                                 MAX_STRING_WIDTH * options->theme.caption_size));
    }
    Figure *figure = figure_allocate(options, subjects, add_page_content);
    g_ptr_array_add(figure->diagrams, diagram);
    Point growth = {side_width > 0 ? available.x / (available.x - side_width) : 1, 1};
    figure->warning = sizing_format_warning(options, diagram, frame, growth);
    figure->arrangement = arrange_pages(options, subjects, max_double(width, diagram->size.x),
                                        side_width, diagram->size.y);
    return figure;
}
