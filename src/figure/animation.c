#include "figure/animation.h"

#include "figure/sizing.h"
#include "figure/still.h"

/* The step at which the first of `cells` with at least `step` moves is played, where consecutive
 * cells are one step apart. */
static int compact_step(const FigureCell *cells, int cell_count, int step)
{
    int index = 0;
    while (index < cell_count - 1 && cells[index].frame.step < step) {
        index++;
    }
    return step == 0 ? 0 : cells[0].frame.step + index;
}

/* Removes the steps between frames from the visibility ranges below `group`. A node that only those
 * steps show moves to `discarded`. */
static void compact_visibility(SceneNode *group, const FigureCell *cells, int cell_count,
                               SceneNode *discarded)
{
    group->last = nullptr;
    for (SceneNode **link = &group->first, *node = *link; node; node = *link) {
        VisibilityRange *range = &node->visibility;
        range->from = compact_step(cells, cell_count, range->from);
        range->until = compact_step(cells, cell_count, range->until);
        if (range->until > 0 && range->from >= range->until) {
            *link = node->next;
            node->next = discarded->first;
            discarded->first = node;
        } else {
            compact_visibility(node, cells, cell_count, discarded);
            group->last = node;
            link = &node->next;
        }
    }
}

static void add_page_content(const Figure *figure, int page, Scene *scene, SceneNode *parent)
{
    FigurePage span = figure->arrangement.pages[page];
    const FigureCell *first = &figure->arrangement.cells[span.first_cell];
    const FigureCell *last = first + span.cell_count - 1;
    scene->first_step = first->frame.step;
    scene->last_step = first->frame.step + span.cell_count - 1;
    scene->step_seconds = figure->options.step_seconds;
    figure_add_header(figure, scene, parent);
    figure_add_diagram(figure, last, first->frame.step, scene, parent);
    figure_add_legend(figure, page, scene, parent);
    for (const FigureCell *cell = first; cell <= last; cell++) {
        SceneNode *previous = parent->last;
        figure_add_caption(figure, cell, scene, parent);
        for (SceneNode *node = previous->next; node; node = node->next) {
            node->visibility = (VisibilityRange){.from = cell == first ? 0 : cell->frame.step,
                                                 .until = cell == last ? 0 : cell[1].frame.step};
        }
    }
    if (scene->last_step < last->frame.step) {
        g_autoptr(Scene) scratch = figure_create_scene(&figure->options);
        compact_visibility(parent, first, span.cell_count, scratch->root);
    }
    if (figure->options.view == VIEW_ANIMATION) {
        /* It is shown on screens, whose pages may be dark. */
        scene->background = theme_get_paper_colour(&figure->options.theme);
    }
}

/* A page for each of `subjects`, with the geometry of the first page of `still`. */
static Arrangement superimpose_frames(const Arrangement *still, const GPtrArray *subjects,
                                      const GPtrArray *diagrams)
{
    GArray *cells = g_array_new(false, false, sizeof(FigureCell));
    FigurePage *pages = g_new(FigurePage, subjects->len);
    for (guint i = 0; i < subjects->len; i++) {
        const FigureSubject *subject = subjects->pdata[i];
        pages[i] = still->pages[0];
        pages[i].first_cell = (int)cells->len;
        pages[i].cell_count = subject->frame_count;
        for (int k = 0; k < subject->frame_count; k++) {
            FigureCell cell = still->cells[i == 0 ? k : 0];
            cell.diagram_index = (int)i;
            cell.diagram_offset = i == 0
                                      ? (Point){}
                                      : sizing_align_diagram(diagrams->pdata[i], diagrams->pdata[0],
                                                             cell.picture_size);
            cell.frame = subject->frames[k];
            g_array_append_val(cells, cell);
        }
    }
    int cell_count = (int)cells->len;
    return (Arrangement){still->width, (void *)g_array_free(cells, false), cell_count, pages,
                         (int)subjects->len};
}

Figure *animation_create_figure(const FigureOptions *options, GPtrArray *subjects, GError **error)
{
    g_autoptr(Figure) still = still_create_figure(options, subjects, error);
    if (!still) {
        return nullptr;
    }
    g_autoptr(Figure) figure = figure_allocate(options, subjects, add_page_content);
    Diagram *main_line = g_ptr_array_steal_index(still->diagrams, 0);
    g_ptr_array_add(figure->diagrams, main_line);
    for (guint i = 1; i < subjects->len; i++) {
        Diagram *diagram = sizing_fit_diagram_to_scale(options, subjects->pdata[i],
                                                       still->arrangement.cells[0].picture_size,
                                                       main_line->scale, error);
        if (!diagram) {
            return nullptr;
        }
        g_ptr_array_add(figure->diagrams, diagram);
    }
    figure->arrangement = superimpose_frames(&still->arrangement, subjects, figure->diagrams);
    figure->warning = g_steal_pointer(&still->warning);
    return g_steal_pointer(&figure);
}
