/* A figure is a list of diagrams plus an arrangement of them on pages. It is built in stages
 * (subjects, diagrams, arrangement), and no stage changes the result of an earlier one. */
#ifndef SPROUTS_FIGURE_FIGURE_H
#define SPROUTS_FIGURE_FIGURE_H

#include "figure/subject.h"
#include "page/pagination.h"

/* One frame of one diagram on a page. Coordinates are relative to the page's padding. */
typedef struct {
    int diagram_index;
    Frame frame;
    Point origin, picture_size; /* the box in which the diagram is centred */
    Point diagram_offset;       /* from that centred position */
    Point caption_origin;
    double caption_width;
} FigureCell;

typedef struct {
    int first_cell, cell_count;
    double height; /* without the padding */
    double legend_top;
} FigurePage;

typedef struct {
    double width; /* without the padding */
    FigureCell *cells;
    int cell_count;
    FigurePage *pages;
    int page_count;
} Arrangement;

/* The arrangement of `cells` in `rows` of `column_count`. It takes ownership of `cells`. */
[[nodiscard]] Arrangement arrangement_from_rows(const FigureOptions *options,
                                                const GPtrArray *subjects, double width,
                                                FigureCell *cells, int cell_count, int column_count,
                                                const Pagination *rows);

typedef struct Figure Figure;

/* Adds the content of a page to `parent`, whose origin is inside the padding. */
typedef void (*AddPageContent)(const Figure *figure, int page, Scene *scene, SceneNode *parent);

struct Figure {
    FigureOptions options;
    GPtrArray *subjects; /* of FigureSubject */
    GPtrArray *diagrams; /* of Diagram, one for each subject */
    Arrangement arrangement;
    AddPageContent add_page_content;
    void *view_data; /* for `add_page_content` */
    GDestroyNotify free_view_data;
    char *warning; /* nullptr if the spot numbers are legible */
};

/* For views: a figure with a reference to `subjects`, no diagrams and an empty arrangement. The
 * caller frees it. */
[[nodiscard]] Figure *figure_allocate(const FigureOptions *options, GPtrArray *subjects,
                                      AddPageContent add_page_content);
void figure_free(Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figure, figure_free)

static inline const FigureSubject *figure_get_subject(const Figure *figure, int index)
{
    return figure->subjects->pdata[index];
}

/* For views: adds the diagram of `cell`, with the steps from `first_step` to the cell's own. */
SceneNode *figure_add_diagram(const Figure *figure, const FigureCell *cell, int first_step,
                              Scene *scene, SceneNode *parent);

/* For views: adds the caption of `cell`. */
void figure_add_caption(const Figure *figure, const FigureCell *cell, Scene *scene,
                        SceneNode *parent);

/* For views: add the header, and the page's legend. */
void figure_add_header(const Figure *figure, Scene *scene, SceneNode *parent);
void figure_add_legend(const Figure *figure, int page, Scene *scene, SceneNode *parent);

/* For views: adds the header, each cell of `page` through `add_cell`, the legend and the page
 * number. */
void figure_add_grid_page(const Figure *figure, int page,
                          void (*add_cell)(const Figure *figure, int cell_index, Scene *scene,
                                           SceneNode *parent),
                          Scene *scene, SceneNode *parent);

/* With the padding. */
Point figure_get_page_size(const Figure *figure, int page);

/* The step of the last cell of `page`. */
int figure_get_page_step(const Figure *figure, int page);

/* Renders a page, from 0. Threads may call it at once. The caller frees the result. */
[[nodiscard]] Scene *figure_render_page(const Figure *figure, int page);

#endif
