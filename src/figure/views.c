#include "figure/views.h"

#include "figure/animation.h"
#include "figure/limits.h"
#include "figure/panels.h"
#include "figure/still.h"
#include "figure/storyboard.h"
#include "figure/subject_builder.h"

static const struct {
    CreateFigure create_figure;
    ComputeAspect compute_aspect;
} VIEWS[] = {
    [VIEW_POSITION] = {still_create_figure, still_compute_aspect},
    [VIEW_EACH_MOVE] = {still_create_figure, still_compute_aspect},
    [VIEW_STORYBOARD] = {storyboard_create_figure, nullptr},
    [VIEW_ANIMATION] = {animation_create_figure, still_compute_aspect},
    [VIEW_STEPPER] = {animation_create_figure, still_compute_aspect},
    [VIEW_PANELS] = {panels_create_figure, nullptr},
};

/* The figure at its natural width, or at `max_width` if that is less. */
static Figure *create_within_max_width(const FigureOptions *options, GPtrArray *subjects,
                                       GError **error)
{
    CreateFigure create_figure = VIEWS[options->view].create_figure;
    if (options->paper.x == 0) {
        g_autoptr(Figure) natural = create_figure(options, subjects, error);
        if (!natural || figure_get_page_size(natural, 0).x <= options->max_width) {
            return g_steal_pointer(&natural);
        }
    }
    FigureOptions constrained = *options;
    constrained.size.x = options->max_width;
    return create_figure(&constrained, subjects, error);
}

static bool check_pages(const Figure *figure, GError **error)
{
    const Arrangement *arrangement = &figure->arrangement;
    for (int page = 0; page < arrangement->page_count; page++) {
        const FigureCell *cells = &arrangement->cells[arrangement->pages[page].first_cell];
        double spot_count = 0;
        for (int i = 0; i < arrangement->pages[page].cell_count && figure_is_grid(&figure->options);
             i++) {
            spot_count += limits_count_spots(figure_get_subject(figure, cells[i].diagram_index),
                                             cells[i].frame.step);
        }
        if (!limits_check_page(&figure->options, figure_get_page_size(figure, page), spot_count,
                               error)) {
            return false;
        }
    }
    return !figure_is_grid(&figure->options) ||
           limits_check_page_count(&figure->options, arrangement->page_count, error);
}

Figure *figure_new(const FigureInput *inputs, int input_count, const FigureOptions *options,
                   GError **error)
{
    auto view = &VIEWS[options->view];
    g_autoptr(GPtrArray) subjects =
        subjects_build(inputs, input_count, options, view->compute_aspect, error);
    if (!subjects) {
        return nullptr;
    }
    g_autoptr(Figure) figure = options->max_width > 0
                                   ? create_within_max_width(options, subjects, error)
                                   : view->create_figure(options, subjects, error);
    return figure && check_pages(figure, error) ? g_steal_pointer(&figure) : nullptr;
}
