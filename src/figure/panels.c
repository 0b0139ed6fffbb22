/* The panels form a table: each column is as wide as its content, and each row as tall. */
#include "figure/panels.h"

#include "figure/caption.h"
#include "figure/common_scale.h"
#include "figure/header.h"
#include "figure/legend.h"
#include "figure/sizing.h"
#include "page/grid.h"
#include "page/pagination.h"
#include "style/text_layout.h"

/* In caption sizes. */
static constexpr double COLUMN_GUTTER = 1.5;
static constexpr double ROW_GUTTER = 1.2;
static constexpr double SIGN_SIZE = 1.8;
static constexpr double SIGN_MARGIN = 0.8;
static constexpr double MAX_CAPTION_WIDTH = 17; /* up to which a caption widens its column */
static constexpr double ESTIMATED_CAPTION_HEIGHT = 2;

static constexpr double MIN_CAPTION_WIDTH = 11; /* to which a caption wraps to save a row */

/* The fraction of the natural scale to which pictures may shrink to save a row or a page, and that
 * to which a few may shrink to stay in one row. */
static constexpr double MIN_SCALE_FRACTION = 0.65;
static constexpr double MIN_SCALE_FRACTION_FOR_ONE_ROW = 0.5;

static constexpr int MAX_DEFAULT_ROW_LENGTH = 4;

typedef struct {
    const FigureOptions *options;
    const GPtrArray *subjects;
    Point available;
    int count;
    FigureCell *cells;      /* by panel; only `diagram_index` and `frame` are set */
    double *caption_widths; /* by panel: the width that its caption asks for */
    double *gutters;        /* by panel: the space on its left, which holds its sign */
    int column_count;
    int max_page_count;
} PanelTable;

/* The sign on the left of a panel; empty if there is none. */
static const char *get_sign(const FigureOptions *options, int panel_index)
{
    const char *const *signs = options->signs;
    return !signs || panel_index == 0 ? "" : signs[signs[1] ? panel_index - 1 : 0];
}

static TextStyle get_sign_style(const FigureOptions *options)
{
    TextStyle style = figure_get_text_style(options);
    style.size *= SIGN_SIZE;
    style.align = ALIGN_MIDDLE;
    return style;
}

static int get_row_count(const PanelTable *table)
{
    return grid_from_columns(table->count, table->column_count, 0).row_count;
}

/* The space on the left of `column`. The first has none, unless a row starts with a sign. */
static double get_column_gutter(const PanelTable *table, int column)
{
    double gutter = column > 0 ? COLUMN_GUTTER * table->options->theme.caption_size : 0;
    for (int i = column; i < table->count; i += table->column_count) {
        gutter = max_double(gutter, table->gutters[i]);
    }
    return gutter;
}

static double sum_gutters(const PanelTable *table)
{
    double sum = 0;
    for (int column = 0; column < table->column_count; column++) {
        sum += get_column_gutter(table, column);
    }
    return sum;
}

/* `sizes` has the size of each subject's diagram. */
static double get_column_width(const PanelTable *table, const Point *sizes, int column,
                               double max_caption_width)
{
    double width = 0;
    for (int i = column; i < table->count; i += table->column_count) {
        width = max_double(width, sizes[table->cells[i].diagram_index].x);
        width = max_double(width, min_double(table->caption_widths[i], max_caption_width));
    }
    return width;
}

/* Fills `widths` by column, and returns the width of the table. */
static double compute_column_widths(const PanelTable *table, const Point *sizes, double *widths)
{
    double total = sum_gutters(table);
    double max_caption_width =
        table->available.x > 0 ? (table->available.x - total) / table->column_count : INFINITY;
    for (int column = 0; column < table->column_count; column++) {
        widths[column] = get_column_width(table, sizes, column, max_caption_width);
        total += widths[column];
    }
    double min_width =
        table->available.x > 0 ? table->available.x : figure_get_min_text_width(table->options);
    for (int column = 0; column < table->column_count && total < min_width; column++) {
        widths[column] += (min_width - total) / table->column_count;
    }
    return max_double(total, min_width);
}

static double get_picture_height(const PanelTable *table, const Point *sizes, int row)
{
    double height = 0;
    int end = MIN((row + 1) * table->column_count, table->count);
    for (int i = row * table->column_count; i < end; i++) {
        height = max_double(height, sizes[table->cells[i].diagram_index].y);
    }
    return height;
}

/* The rows on pages of the available height. */
static Pagination stack_rows(const PanelTable *table, const Point *sizes, const double *widths,
                             double width)
{
    const FigureOptions *options = table->options;
    int row_count = get_row_count(table);
    g_autofree double *heights = g_new0(double, row_count);
    for (int i = 0; i < table->count; i++) {
        const FigureCell *cell = &table->cells[i];
        int row = i / table->column_count;
        double caption_height =
            caption_measure_height(options, table->subjects->pdata[cell->diagram_index],
                                   cell->frame, widths[i % table->column_count]);
        heights[row] =
            max_double(heights[row], get_picture_height(table, sizes, row) + caption_height);
    }
    double page_height = table->available.y > 0 ? table->available.y : INFINITY;
    PageFlow flow = {.first_top = header_measure_height(options, table->subjects->pdata[0], width),
                     .bottom = page_height - legend_measure_height(options, table->subjects, width),
                     .spacing = ROW_GUTTER * options->theme.caption_size};
    return pagination_stack_blocks(heights, row_count, flow);
}

static bool fits_available_size(const void *context, const Point *sizes)
{
    const PanelTable *table = context;
    g_autofree double *widths = g_new0(double, table->column_count);
    double width = compute_column_widths(table, sizes, widths);
    if (table->available.x > 0 && width > table->available.x * (1 + 1e-9)) {
        return false;
    }
    if (table->available.y == 0) {
        return true;
    }
    g_auto(Pagination) rows = stack_rows(table, sizes, widths, width);
    return !rows.has_overflow && rows.page_count <= table->max_page_count;
}

/* The most columns whose captions and pictures of `sizes` fit the available width. */
static int count_fitting_columns(PanelTable table, const Point *sizes)
{
    for (table.column_count = 2; table.column_count <= table.count; table.column_count++) {
        double width = sum_gutters(&table);
        for (int column = 0; column < table.column_count; column++) {
            width += get_column_width(&table, sizes, column,
                                      MIN_CAPTION_WIDTH * table.options->theme.caption_size);
        }
        if (width > table.available.x) {
            break;
        }
    }
    return table.column_count - 1;
}

/* `min_sizes` are the smallest sizes to which the diagrams may shrink to save a row. */
static int choose_column_count(const PanelTable *table, const Point *min_sizes)
{
    const FigureOptions *options = table->options;
    if (options->column_count > 0) {
        return MIN(options->column_count, table->count);
    }
    int column_count = MAX((int)ceil(sqrt(table->count)), MAX_DEFAULT_ROW_LENGTH);
    if (options->signs) {
        column_count = table->count;
    } else if (options->size.y > 0 && options->paper.x == 0) {
        Point max_size = {};
        for (guint i = 0; i < table->subjects->len; i++) {
            max_size = (Point){max_double(max_size.x, min_sizes[i].x),
                               max_double(max_size.y, min_sizes[i].y)};
        }
        double unit = options->theme.caption_size;
        return table->available.x == 0
                   ? table->count
                   : grid_maximize_content(table->available, table->count, COLUMN_GUTTER * unit,
                                           max_size, ESTIMATED_CAPTION_HEIGHT * unit)
                         .column_count;
    }
    if (table->available.x > 0 && (!options->signs || table->count > MAX_DEFAULT_ROW_LENGTH)) {
        column_count = count_fitting_columns(*table, min_sizes);
    }
    return grid_balance_columns(table->count, column_count);
}

static int count_pages(const PanelTable *table, const Point *sizes)
{
    g_autofree double *widths = g_new0(double, table->column_count);
    double width = compute_column_widths(table, sizes, widths);
    g_auto(Pagination) rows = stack_rows(table, sizes, widths, width);
    return rows.page_count;
}

static Arrangement arrange_panels(const PanelTable *table, const Point *sizes)
{
    int column_count = table->column_count;
    g_autofree double *widths = g_new0(double, column_count);
    double width = compute_column_widths(table, sizes, widths);
    g_auto(Pagination) rows = stack_rows(table, sizes, widths, width);
    FigureCell *cells = g_memdup2(table->cells, table->count * sizeof *cells);
    double left = 0;
    for (int column = 0; column < column_count; column++) {
        left += get_column_gutter(table, column);
        for (int i = column, row = 0; i < table->count; i += column_count, row++) {
            cells[i].origin = (Point){left, rows.block_tops[row]};
            cells[i].picture_size = (Point){widths[column], get_picture_height(table, sizes, row)};
            cells[i].caption_origin = (Point){left, cells[i].origin.y + cells[i].picture_size.y};
            cells[i].caption_width = widths[column];
        }
        left += widths[column];
    }
    /* An incomplete last row is centred, unless signs continue a sequence into it. */
    const FigureCell *last = &cells[table->count - 1];
    double shift = table->options->signs ? 0 : (width - last->origin.x - last->picture_size.x) / 2;
    for (int i = table->count - table->count % column_count; i < table->count; i++) {
        cells[i].origin.x += shift;
        cells[i].caption_origin.x += shift;
    }
    return arrangement_from_rows(table->options, table->subjects, width, cells, table->count,
                                 column_count, &rows);
}

/* Puts the moves that variations share with their game at one height, as far as the rows allow. */
static void align_variations(const PanelTable *table, const GPtrArray *diagrams, FigureCell *cells)
{
    const Diagram *main_line = diagrams->pdata[0];
    for (int i = 0; i < table->count; i++) {
        const FigureSubject *subject = table->subjects->pdata[cells[i].diagram_index];
        const Diagram *diagram = diagrams->pdata[cells[i].diagram_index];
        main_line = subject->parent ? main_line : diagram;
        cells[i].diagram_offset.y =
            sizing_align_diagram(diagram, main_line, cells[i].picture_size).y;
    }
}

static double get_diagram_margin(const Figure *figure, const FigureCell *cell)
{
    const Diagram *diagram = figure->diagrams->pdata[cell->diagram_index];
    return (cell->picture_size.x - diagram->size.x) / 2;
}

/* A sign is midway between the pictures on its two sides. */
static void add_sign(const Figure *figure, int panel_index, Scene *scene, SceneNode *parent)
{
    const FigureCell *cell = &figure->arrangement.cells[panel_index], *previous = cell - 1;
    double right = cell->origin.x + get_diagram_margin(figure, cell);
    double left =
        previous->origin.x < cell->origin.x
            ? previous->origin.x + previous->picture_size.x - get_diagram_margin(figure, previous)
            : 0;
    TextStyle style = get_sign_style(&figure->options);
    Point top = {(left + right) / 2,
                 cell->origin.y + (cell->picture_size.y - TEXT_LEADING * style.size) / 2};
    text_add_paragraph(scene, parent, "sign", get_sign(&figure->options, panel_index), style, top,
                       0);
}

static void add_panel(const Figure *figure, int panel_index, Scene *scene, SceneNode *parent)
{
    const FigureCell *cell = &figure->arrangement.cells[panel_index];
    if (*get_sign(&figure->options, panel_index)) {
        add_sign(figure, panel_index, scene, parent);
    }
    SceneNode *group = scene_add_group(parent, "panel", (Point){});
    figure_add_diagram(figure, cell, cell->frame.step, scene, group);
    figure_add_caption(figure, cell, scene, group);
}

static void add_page_content(const Figure *figure, int page, Scene *scene, SceneNode *parent)
{
    figure_add_grid_page(figure, page, add_panel, scene, parent);
}

static bool check_text_counts(const FigureOptions *options, int count, GError **error)
{
    int sign_count = options->signs ? (int)g_strv_length((char **)options->signs) : 0;
    if (sign_count > 0 && sign_count != count - 1 && (sign_count > 1 || count == 1)) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "--signs has %d entries, but the number of gaps between panels is %d",
                    sign_count, count - 1);
        return false;
    }
    if (options->panel_titles && (int)options->panel_titles->len > count) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "--caption is given %u times, but the number of panels is %d",
                    options->panel_titles->len, count);
        return false;
    }
    return true;
}

static void measure_texts(const PanelTable *table)
{
    const FigureOptions *options = table->options;
    double unit = options->theme.caption_size;
    g_autoptr(Scene) scratch = figure_create_scene(options);
    for (int i = 0; i < table->count; i++) {
        const FigureCell *cell = &table->cells[i];
        table->caption_widths[i] =
            caption_measure_width(options, table->subjects->pdata[cell->diagram_index], cell->frame,
                                  MAX_CAPTION_WIDTH * unit);
        const char *sign = get_sign(options, i);
        table->gutters[i] = *sign ? text_measure(scratch, sign, get_sign_style(options), 0).x +
                                        2 * SIGN_MARGIN * unit
                                  : 0;
    }
}

static Diagram *create_diagram(const void *context, int index, double scale, GError **error)
{
    const PanelTable *table = context;
    const FigureSubject *subject = table->subjects->pdata[index];
    /* The narrow gaps of added moves do not set the natural scale, as long as their labels fit. */
    double gap = scale == 0 && subject->parent
                     ? MIN_SCALE_FRACTION_FOR_ONE_ROW * table->options->theme.gap
                     : scale * subject->drawing->gap;
    return sizing_create_diagram(table->options, subject, gap, error);
}

/* Sets the column count and the page count, for the smallest acceptable diagrams. */
static bool plan_table(PanelTable *table, DiagramSet set, GPtrArray *natural, GError **error)
{
    double fraction = table->count <= MAX_DEFAULT_ROW_LENGTH ? MIN_SCALE_FRACTION_FOR_ONE_ROW
                                                             : MIN_SCALE_FRACTION;
    double min_scale = fraction * ((const Diagram *)natural->pdata[0])->scale;
    g_autoptr(GPtrArray) compact = table->available.x > 0
                                       ? common_scale_create_diagrams(set, min_scale, error)
                                       : g_ptr_array_ref(natural);
    if (!compact) {
        return false;
    }
    g_autofree Point *min_sizes = common_scale_list_sizes(compact, 1);
    table->column_count = choose_column_count(table, min_sizes);
    table->max_page_count = table->options->paper.x > 0 ? count_pages(table, min_sizes) : 1;
    return true;
}

Figure *panels_create_figure(const FigureOptions *options, GPtrArray *subjects, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(FigureCell));
    for (guint i = 0; i < subjects->len; i++) {
        const FigureSubject *subject = subjects->pdata[i];
        for (int k = 0; k < subject->frame_count; k++) {
            FigureCell cell = {.diagram_index = (int)i, .frame = subject->frames[k]};
            g_array_append_val(cells, cell);
        }
    }
    g_autofree double *caption_widths = g_new(double, cells->len);
    g_autofree double *gutters = g_new(double, cells->len);
    PanelTable table = {.options = options,
                        .subjects = subjects,
                        .available = figure_get_available_size(options),
                        .count = (int)cells->len,
                        .cells = &g_array_index(cells, FigureCell, 0),
                        .caption_widths = caption_widths,
                        .gutters = gutters};
    DiagramSet set = {(int)subjects->len, create_diagram, fits_available_size, &table};
    if (!check_text_counts(options, table.count, error)) {
        return nullptr;
    }
    g_autoptr(GPtrArray) natural = common_scale_create_diagrams(set, 0, error);
    if (!natural) {
        return nullptr;
    }
    measure_texts(&table);
    if (!plan_table(&table, set, natural, error)) {
        return nullptr;
    }
    g_autoptr(GPtrArray) diagrams = common_scale_fit_diagrams(set, natural, options, error);
    if (!diagrams) {
        return nullptr;
    }
    Figure *figure = figure_allocate(options, subjects, add_page_content);
    g_autofree Point *sizes = common_scale_list_sizes(diagrams, 1);
    figure->arrangement = arrange_panels(&table, sizes);
    align_variations(&table, diagrams, figure->arrangement.cells);
    figure->warning = common_scale_format_warning(options, diagrams);
    g_ptr_array_extend_and_steal(figure->diagrams, g_steal_pointer(&diagrams));
    return figure;
}
