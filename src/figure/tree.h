/* A game tree or a winning strategy, with a diagram at each node. */
#ifndef SPROUTS_FIGURE_TREE_H
#define SPROUTS_FIGURE_TREE_H

#include "figure/figure.h"
#include "figure/tree_graph.h"

/* A figure of one page, from the last position of `input`. A record has its own rule, in place of
 * query.misere. `options` have VIEW_POSITION; captions.legend explains the symbols, and
 * captions.position_string labels each node. nullptr and an error as for figure_new and
 * tree_graph_new. The caller frees the result. */
[[nodiscard]] Figure *tree_figure_new(FigureInput input, const FigureOptions *options,
                                      TreeQuery query, Solver *solver, GError **error);

#endif
