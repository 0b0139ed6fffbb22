/* Builds a figure in the view that its options name. */
#ifndef SPROUTS_FIGURE_VIEWS_H
#define SPROUTS_FIGURE_VIEWS_H

#include "figure/figure.h"

/* A view: sizes the diagrams of `subjects` and arranges them. Returns nullptr and sets `error` on
 * failure. The caller frees the result. */
typedef Figure *(*CreateFigure)(const FigureOptions *options, GPtrArray *subjects, GError **error);

/* Only VIEW_PANELS takes more than one input. Returns nullptr and sets `error` if `options` do not
 * suit the inputs, or the figure is over a limit. Position strings and what `options` point to must
 * outlive the result, which the caller frees. */
[[nodiscard]] Figure *figure_new(const FigureInput *inputs, int input_count,
                                 const FigureOptions *options, GError **error);

#endif
