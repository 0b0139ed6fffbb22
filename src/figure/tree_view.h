/* The arrangement of a tree's nodes and edges on the page, and its scene. */
#ifndef SPROUTS_FIGURE_TREE_VIEW_H
#define SPROUTS_FIGURE_TREE_VIEW_H

#include "figure/figure.h"
#include "figure/tree_drawings.h"

/* Figure.view_data of a tree. Figure.diagrams has one Diagram for each node. */
typedef struct {
    TreeQuery query;
    TreeGraph *graph;
    LayeredGraph *layered;
    GArray *drawings;        /* of NodeDrawing */
    GPtrArray *dashed_moves; /* of GArray of DashedMove, which annotations point to */
    Box *boxes;              /* by vertex, from the tree's top left; a dummy vertex has no width */
    Point size;              /* of all boxes */
    Theme theme;             /* at the scale of the diagrams */
    Point origin;            /* of the boxes on the page */
} TreeView;

void tree_view_free(void *data);

/* Sets `boxes` and `size` for `diagrams` and `view->theme`. */
void tree_view_arrange(TreeView *view, const FigureOptions *options, const GPtrArray *diagrams);

/* Multiplies all lengths of the arrangement and the theme. */
void tree_view_resize(TreeView *view, double factor);

/* Adds the explanation of the symbols in use, and returns its height with the space above it. */
double tree_view_add_legend(const TreeView *view, const FigureOptions *options, Scene *scene,
                            SceneNode *parent, double top, double width);

/* The AddPageContent of a tree. */
void tree_view_add_page(const Figure *figure, int page, Scene *scene, SceneNode *parent);

#endif
