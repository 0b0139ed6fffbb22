/* The picture of each node of a tree: that of one of its parents, plus one move. */
#ifndef SPROUTS_FIGURE_TREE_DRAWINGS_H
#define SPROUTS_FIGURE_TREE_DRAWINGS_H

#include "drawing/drawing.h"
#include "figure/tree_layers.h"

typedef struct {
    Position *position;
    Drawing *drawing;
    int parent; /* whose picture it extends, in the previous layer; or NONE */
} NodeDrawing;

/* A NodeDrawing for each node of `graph`. `drawing` is of its root. The caller unrefs the result,
 * which owns its members. */
[[nodiscard]] GArray *tree_create_drawings(const TreeGraph *graph, const LayeredGraph *layered,
                                           const Drawing *drawing);

/* Sets `move` to a short move in the picture `from` that leads to the node with `key`. Keys are not
 * perfectly canonical, so in a highly symmetric position this can fail even for a child. */
[[nodiscard]] bool node_drawing_find_move(const NodeDrawing *from, const char *key, Move *move);

#endif
