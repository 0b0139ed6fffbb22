#include "figure/figure.h"

#include "figure/caption.h"
#include "figure/header.h"
#include "figure/legend.h"
#include "style/text_layout.h"

Arrangement arrangement_from_rows(const FigureOptions *options, const GPtrArray *subjects,
                                  double width, FigureCell *cells, int cell_count, int column_count,
                                  const Pagination *rows)
{
    FigurePage *pages = g_new(FigurePage, rows->page_count);
    double legend_height = legend_measure_height(options, subjects, width);
    double min_height = options->size.y > 0 ? figure_get_available_size(options).y : 0;
    for (int page = 0; page < rows->page_count; page++) {
        PageSpan span = rows->pages[page];
        int first = span.first_block * column_count;
        double height = max_double(span.bottom + legend_height, min_height);
        pages[page] = (FigurePage){first, MIN(span.block_count * column_count, cell_count - first),
                                   height, height - legend_height};
    }
    return (Arrangement){width, cells, cell_count, pages, rows->page_count};
}

Figure *figure_allocate(const FigureOptions *options, GPtrArray *subjects,
                        AddPageContent add_page_content)
{
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){.options = *options,
                       .subjects = g_ptr_array_ref(subjects),
                       .diagrams = g_ptr_array_new_with_free_func((GDestroyNotify)diagram_free),
                       .add_page_content = add_page_content};
    return figure;
}

void figure_free(Figure *figure)
{
    if (figure) {
        if (figure->free_view_data) {
            figure->free_view_data(figure->view_data);
        }
        g_ptr_array_unref(figure->diagrams);
        g_ptr_array_unref(figure->subjects);
        g_free(figure->arrangement.cells);
        g_free(figure->arrangement.pages);
        g_free(figure->warning);
        g_free(figure);
    }
}

static void set_diagram_data(SceneNode *group, const FigureSubject *subject, int step)
{
    if (subject->position) {
        scene_node_set_data_string(group, "data-position", subject->position->standard_text);
    } else if (subject->parent) {
        g_autofree char *record = caption_format_record(&subject->source, step);
        scene_node_set_data_string(group, "data-record", record);
    }
    if (subject->verdicts) {
        scene_node_set_data_string(group, "data-outcome",
                                   outcome_get_name(subject->verdicts[step].outcome));
    }
}

SceneNode *figure_add_diagram(const Figure *figure, const FigureCell *cell, int first_step,
                              Scene *scene, SceneNode *parent)
{
    const FigureSubject *subject = figure_get_subject(figure, cell->diagram_index);
    Diagram diagram = *(const Diagram *)figure->diagrams->pdata[cell->diagram_index];
    Annotation *annotation = &diagram.annotation;

    /* In a grid's frame of several moves, each counts as the last move. */
    g_autoptr(GArray) moves = annotation->highlighted
                                  ? g_array_copy((GArray *)annotation->highlighted)
                                  : g_array_new(false, false, sizeof(int));
    bool highlights_frame = annotation->highlight_last && figure_is_grid(&figure->options) &&
                            figure_is_series(&figure->options);
    for (int move = cell->frame.first_step; highlights_frame && move < cell->frame.step; move++) {
        g_array_append_val(moves, move);
    }
    annotation->highlighted = moves;
    Point slack = point_subtract(cell->picture_size, diagram.size);
    Point top_left =
        point_add(point_add(cell->origin, point_scale(slack, 0.5)), cell->diagram_offset);
    SceneNode *group = diagram_add_steps(scene, parent, &diagram, top_left, first_step,
                                         cell->frame.step, subject->record->number);
    set_diagram_data(group, subject, cell->frame.step);
    return group;
}

void figure_add_caption(const Figure *figure, const FigureCell *cell, Scene *scene,
                        SceneNode *parent)
{
    caption_add(&figure->options, figure_get_subject(figure, cell->diagram_index), cell->frame,
                scene, parent, cell->caption_origin, cell->caption_width);
}

void figure_add_header(const Figure *figure, Scene *scene, SceneNode *parent)
{
    header_add(&figure->options, figure_get_subject(figure, 0), scene, parent,
               figure->arrangement.width);
}

void figure_add_legend(const Figure *figure, int page, Scene *scene, SceneNode *parent)
{
    legend_add(&figure->options, figure->subjects, scene, parent,
               figure->arrangement.pages[page].legend_top, figure->arrangement.width);
}

int figure_get_page_step(const Figure *figure, int page)
{
    const FigurePage *span = &figure->arrangement.pages[page];
    return figure->arrangement.cells[span->first_cell + span->cell_count - 1].frame.step;
}

void figure_add_grid_page(const Figure *figure, int page,
                          void (*add_cell)(const Figure *figure, int cell_index, Scene *scene,
                                           SceneNode *parent),
                          Scene *scene, SceneNode *parent)
{
    const FigureOptions *options = &figure->options;
    const Arrangement *arrangement = &figure->arrangement;
    if (page == 0) {
        figure_add_header(figure, scene, parent);
    }
    FigurePage span = arrangement->pages[page];
    for (int i = span.first_cell; i < span.first_cell + span.cell_count; i++) {
        add_cell(figure, i, scene, parent);
    }
    figure_add_legend(figure, page, scene, parent);
    if (arrangement->page_count > 1) {
        g_autofree char *page_count = g_strdup_printf("%d", arrangement->page_count);
        g_autofree char *number = catalog_format_plural(options->catalog, "figure.page", page + 1,
                                                        "pages", page_count, nullptr);
        double padding = figure_get_padding(options);
        TextStyle style = {.size = min_double(options->theme.caption_size, padding / 3),
                           .colour = options->theme.text_colour,
                           .align = ALIGN_MIDDLE};
        text_add_paragraph(scene, scene->root, "page-number", number, style,
                           (Point){scene->size.x / 2, scene->size.y - 0.95 * padding}, 0);
    }
}

Point figure_get_page_size(const Figure *figure, int page)
{
    const FigureOptions *options = &figure->options;
    double padding = figure_get_padding(options);
    return (Point){
        max_double(options->paper.x, figure->arrangement.width + 2 * padding),
        max_double(options->paper.y, figure->arrangement.pages[page].height + 2 * padding)};
}

/* The description has a line for each subject on the page, up to its last frame there. */
static void set_metadata(const Figure *figure, int page, Scene *scene)
{
    const FigureOptions *options = &figure->options;
    FigurePage span = figure->arrangement.pages[page];
    const FigureCell *cells = &figure->arrangement.cells[span.first_cell];
    g_autoptr(GString) records = g_string_new(nullptr);
    g_autofree char *title = nullptr;
    if (options->view == VIEW_PANELS && options->has_several_inputs) {
        title = options->title ? g_strdup(options->title)
                               : catalog_format_plural(options->catalog, "figure.panels",
                                                       span.cell_count, nullptr);
    }
    for (int i = 0; i < span.cell_count; i++) {
        if (i + 1 == span.cell_count || cells[i + 1].diagram_index != cells[i].diagram_index) {
            const CaptionSource *source =
                &figure_get_subject(figure, cells[i].diagram_index)->source;
            title = title ? title : caption_format_subject(source, cells[i].frame.step);
            text_append_part(records, "\n", caption_format_record(source, cells[i].frame.step));
        }
    }
    scene_set_metadata(scene, title, records->str);
}

Scene *figure_render_page(const Figure *figure, int page)
{
    const FigureOptions *options = &figure->options;
    const Arrangement *arrangement = &figure->arrangement;
    Scene *scene = figure_create_scene(options);
    set_metadata(figure, page, scene);
    double padding = figure_get_padding(options);
    scene->size = figure_get_page_size(figure, page);
    SceneNode *content = scene->root;
    if (padding > 0) {
        content = scene_add_group(content, nullptr,
                                  (Point){(scene->size.x - arrangement->width) / 2, padding});
    }
    figure->add_page_content(figure, page, scene, content);
    return scene;
}
