#include "figure/storyboard.h"

#include "figure/caption.h"
#include "figure/header.h"
#include "figure/legend.h"
#include "figure/sizing.h"
#include "page/grid.h"

/* In caption sizes. */
static constexpr double GUTTER = 1;
static constexpr double MIN_COLUMN_WIDTH = 9;
static constexpr double MIN_COLUMN_WIDTH_WITH_NOTES = 11.5;
static constexpr double ESTIMATED_CAPTION_HEIGHT = 2;

/* The fraction of its natural size to which the gap may shrink to fit another column, and the
 * fraction to which it may shrink to fit a second column. */
static constexpr double MIN_GAP_FRACTION = 0.65;
static constexpr double MIN_GAP_FRACTION_FOR_TWO_COLUMNS = 0.52;

/* A scale above this does not improve the score of a PagePlan. */
static constexpr double MAX_USEFUL_SCALE = 1.5;

/* With a given column count, a picture may shrink to this fraction of its column to save a page. */
static constexpr double MIN_COLUMN_FILL = 0.85;
static constexpr double SCALE_STEP = 0.98;

/* The inputs of the arrangement. */
typedef struct {
    const FigureOptions *options;
    const GPtrArray *subjects;
    const FigureSubject *subject;
    Point available;
    Point natural_size; /* of the diagram with the theme's gap */
    double min_scale;   /* of `natural_size`, at which the font size is unchanged */
} Storyboard;

typedef struct {
    int column_count, page_count;
    double scale; /* of the natural size; infinite if no row fits a page */
    double score; /* higher for larger pictures and for a fuller first page */
} PagePlan;

static PageGrid get_grid(const Storyboard *storyboard, int column_count)
{
    return grid_from_columns(storyboard->subject->frame_count, column_count,
                             GUTTER * storyboard->options->theme.caption_size);
}

static double get_column_width(const Storyboard *storyboard, double width, int column_count)
{
    return grid_get_cell_size(get_grid(storyboard, column_count), (Point){width, 0}).x;
}

static double get_min_column_width(const Storyboard *storyboard, double picture_width)
{
    const FigureOptions *options = storyboard->options;
    double width = figure_has_notes(options) ? MIN_COLUMN_WIDTH_WITH_NOTES : MIN_COLUMN_WIDTH;
    return max_double(picture_width, width * options->theme.caption_size);
}

static double get_total_width(const Storyboard *storyboard, int column_count, double picture_width)
{
    Point cell_size = {get_min_column_width(storyboard, picture_width), 0};
    return storyboard->available.x > 0
               ? storyboard->available.x
               : max_double(grid_get_size(get_grid(storyboard, column_count), cell_size).x,
                            figure_get_min_text_width(storyboard->options));
}

static int choose_column_count(const Storyboard *storyboard)
{
    const FigureOptions *options = storyboard->options;
    int frame_count = storyboard->subject->frame_count;
    Point available = storyboard->available;
    if (options->column_count > 0) {
        /* Empty columns have an effect only as fractions of a given width. */
        return available.x > 0 ? options->column_count : MIN(options->column_count, frame_count);
    }
    double gutter = GUTTER * options->theme.caption_size;
    double caption_height = ESTIMATED_CAPTION_HEIGHT * options->theme.caption_size;
    if (available.x > 0 && available.y > 0) {
        return grid_maximize_content(available, frame_count, gutter, storyboard->natural_size,
                                     caption_height)
            .column_count;
    }
    Point min_size = point_scale(storyboard->natural_size, storyboard->min_scale);
    int column_count = MAX((int)ceil(sqrt(frame_count)), 4);
    if (available.x > 0) {
        double pitch = get_min_column_width(storyboard, min_size.x) + gutter;
        column_count = (int)((available.x + gutter) / pitch);
    } else if (available.y > 0) {
        int row_count = (int)((available.y + gutter) / (min_size.y + caption_height + gutter));
        column_count = get_grid(storyboard, MAX(row_count, 1)).row_count;
    }
    return grid_balance_columns(frame_count, column_count);
}

/* The height of the tallest caption of each row. The caller frees the array. */
static double *measure_row_captions(const Storyboard *storyboard, PageGrid grid, double width)
{
    const FigureSubject *subject = storyboard->subject;
    double column_width = get_column_width(storyboard, width, grid.column_count);
    double *heights = g_new0(double, grid.row_count);
    for (int i = 0; i < subject->frame_count; i++) {
        double *height = &heights[i / grid.column_count];
        *height = max_double(*height, caption_measure_height(storyboard->options, subject,
                                                             subject->frames[i], column_width));
    }
    return heights;
}

static PageFlow get_page_flow(const Storyboard *storyboard, Point page_size)
{
    const FigureOptions *options = storyboard->options;
    return (PageFlow){.first_top = header_measure_height(options, storyboard->subject, page_size.x),
                      .bottom = page_size.y -
                                legend_measure_height(options, storyboard->subjects, page_size.x),
                      .spacing = GUTTER * options->theme.caption_size};
}

static Pagination stack_rows(const double *caption_heights, int row_count, double picture_height,
                             PageFlow flow)
{
    g_autofree double *heights = g_new(double, row_count);
    for (int row = 0; row < row_count; row++) {
        heights[row] = picture_height + caption_heights[row];
    }
    return pagination_stack_blocks(heights, row_count, flow);
}

static bool is_better_plan(PagePlan plan, PagePlan other)
{
    if (plan.page_count != other.page_count) {
        return plan.page_count < other.page_count;
    }
    return plan.score != other.score ? plan.score > other.score
                                     : plan.column_count > other.column_count;
}

/* The best of `best` and the plans with `column_count` columns at decreasing scales. */
static PagePlan improve_plan(const Storyboard *storyboard, int column_count, Point page_size,
                             PagePlan best)
{
    PageGrid grid = get_grid(storyboard, column_count);
    PageFlow flow = get_page_flow(storyboard, page_size);
    g_autofree double *caption_heights = measure_row_captions(storyboard, grid, page_size.x);
    double scale = grid_get_cell_size(grid, page_size).x / storyboard->natural_size.x;
    double min_scale = max_double(
        storyboard->options->column_count > 0 ? MIN_COLUMN_FILL * scale : 0, storyboard->min_scale);
    do {
        g_auto(Pagination) rows =
            stack_rows(caption_heights, grid.row_count, scale * storyboard->natural_size.y, flow);
        double fill =
            rows.page_count > 1 ? 1 - (flow.bottom - rows.pages[0].bottom) / page_size.y : 1;
        PagePlan plan = {column_count, rows.page_count, scale,
                         min_double(scale, MAX_USEFUL_SCALE) * fill};
        if (scale > 0 && !rows.has_overflow && is_better_plan(plan, best)) {
            best = plan;
        }
        scale *= SCALE_STEP;
    } while (scale >= min_scale);
    return best;
}

/* The plan with the fewest pages on which the font size is unchanged. */
static PagePlan plan_pages(const Storyboard *storyboard, Point page_size)
{
    int given_count = storyboard->options->column_count;
    PagePlan best = {MAX(given_count, 1), G_MAXINT, INFINITY, 0};
    best = improve_plan(storyboard, best.column_count, page_size, best);
    double min_width =
        get_min_column_width(storyboard, storyboard->min_scale * storyboard->natural_size.x);
    for (int count = 2; given_count == 0 && count <= storyboard->subject->frame_count &&
                        get_column_width(storyboard, page_size.x, count) >= min_width;
         count++) {
        best = improve_plan(storyboard, count, page_size, best);
    }
    return best;
}

/* The height of a picture if `grid` fills `size`; 0 if that is unconstrained, and -1 if the text
 * uses it up. */
static double get_picture_height(const Storyboard *storyboard, PageGrid grid, Point size)
{
    if (size.y == 0) {
        return 0;
    }
    PageFlow flow = get_page_flow(storyboard, size);
    Point cell_size = grid_get_cell_size(grid, (Point){size.x, flow.bottom - flow.first_top});
    double height = cell_size.y - caption_measure_max_height(storyboard->options,
                                                             storyboard->subject, cell_size.x);
    return height > 0 ? height : -1;
}

/* The scale of `natural` when its gap shrinks as far towards `gap_fraction` as its labels allow. */
static double measure_min_scale(const Storyboard *storyboard, const Diagram *natural,
                                double gap_fraction)
{
    g_autoptr(Diagram) compact = sizing_create_diagram(
        storyboard->options, storyboard->subject, gap_fraction * natural->drawing->gap, nullptr);
    return compact
               ? max_double(compact->size.x / natural->size.x, compact->size.y / natural->size.y)
               : 1;
}

static double choose_min_scale(const Storyboard *storyboard, const Diagram *natural)
{
    double scale = measure_min_scale(storyboard, natural, MIN_GAP_FRACTION);
    double half_width = get_column_width(storyboard, storyboard->available.x, 2);
    if (storyboard->available.x <= 0 || storyboard->options->column_count > 0 ||
        half_width >= scale * natural->size.x) {
        return scale;
    }
    double lower_scale = measure_min_scale(storyboard, natural, MIN_GAP_FRACTION_FOR_TWO_COLUMNS);
    return half_width >= lower_scale * natural->size.x ? lower_scale : scale;
}

static Arrangement arrange_frames(const Storyboard *storyboard, int column_count,
                                  Point diagram_size, double page_height)
{
    const FigureOptions *options = storyboard->options;
    const FigureSubject *subject = storyboard->subject;
    PageGrid grid = get_grid(storyboard, column_count);
    double width = get_total_width(storyboard, column_count, diagram_size.x);
    Point picture_size = {get_column_width(storyboard, width, column_count), diagram_size.y};
    g_autofree double *caption_heights = measure_row_captions(storyboard, grid, width);
    g_auto(Pagination) rows = stack_rows(caption_heights, grid.row_count, diagram_size.y,
                                         get_page_flow(storyboard, (Point){width, page_height}));
    FigureCell *cells = g_new(FigureCell, subject->frame_count);
    for (int i = 0; i < subject->frame_count; i++) {
        Point origin = {i % column_count * (picture_size.x + grid.gutter),
                        rows.block_tops[i / column_count]};
        cells[i] = (FigureCell){.frame = subject->frames[i],
                                .origin = origin,
                                .picture_size = picture_size,
                                .caption_origin = {origin.x, origin.y + picture_size.y},
                                .caption_width = picture_size.x};
    }
    return arrangement_from_rows(options, storyboard->subjects, width, cells, subject->frame_count,
                                 column_count, &rows);
}

static void add_frame(const Figure *figure, int cell_index, Scene *scene, SceneNode *parent)
{
    FigureCell cell = figure->arrangement.cells[cell_index];
    const Theme *theme = &figure->options.theme;
    SceneNode *group = scene_add_group(parent, "frame", cell.origin);
    cell.caption_origin = point_subtract(cell.caption_origin, cell.origin);
    cell.origin = (Point){};
    figure_add_diagram(figure, &cell, cell.frame.step, scene, group);
    Paint paint = {.stroke = theme->rule_colour, .width = theme->line_width / 2};
    scene_add_rectangle(group, "border",
                        box_inset((Box){cell.origin, cell.picture_size}, paint.width / 2),
                        min_double(theme->caption_size / 3, cell.picture_size.y / 4), paint);
    figure_add_caption(figure, &cell, scene, group);
}

static void add_page_content(const Figure *figure, int page, Scene *scene, SceneNode *parent)
{
    figure_add_grid_page(figure, page, add_frame, scene, parent);
}

Figure *storyboard_create_figure(const FigureOptions *options, GPtrArray *subjects, GError **error)
{
    const FigureSubject *subject = subjects->pdata[0];
    g_autoptr(Diagram) diagram = sizing_create_diagram(options, subject, 0, error);
    if (!diagram) {
        return nullptr;
    }
    Point available = figure_get_available_size(options);
    bool is_constrained = available.x > 0 || available.y > 0;
    Storyboard storyboard = {options, subjects, subject, available, diagram->size, 1};
    storyboard.min_scale = is_constrained ? choose_min_scale(&storyboard, diagram) : 1;
    bool is_paginated = options->paper.x > 0;
    PagePlan plan = is_paginated ? plan_pages(&storyboard, available)
                                 : (PagePlan){choose_column_count(&storyboard), 0, INFINITY, 0};
    g_autoptr(Figure) figure = figure_allocate(options, subjects, add_page_content);
    if (is_constrained) {
        PageGrid grid = get_grid(&storyboard, plan.column_count);
        grid.row_count = is_paginated ? 1 : grid.row_count;
        Point size = {get_total_width(&storyboard, plan.column_count, 0), available.y};
        Point frame = {available.x > 0 ? grid_get_cell_size(grid, size).x : 0,
                       isfinite(plan.scale) ? plan.scale * storyboard.natural_size.y
                                            : get_picture_height(&storyboard, grid, size)};
        diagram_free(diagram);
        diagram = sizing_fit_diagram(options, subject, frame, error);
        if (!diagram) {
            return nullptr;
        }
        figure->warning = sizing_format_warning(options, diagram, frame,
                                                (Point){grid.column_count, grid.row_count});
    }
    figure->arrangement = arrange_frames(&storyboard, plan.column_count, diagram->size,
                                         is_paginated ? available.y : INFINITY);
    g_ptr_array_add(figure->diagrams, g_steal_pointer(&diagram));
    return g_steal_pointer(&figure);
}
