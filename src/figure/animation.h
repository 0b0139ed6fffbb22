/* The view that shows all frames of a subject on one page, each during its own steps. Page i is of
 * subject i, so in VIEW_STEPPER the pages after the first are variations. All have one size. */
#ifndef SPROUTS_FIGURE_ANIMATION_H
#define SPROUTS_FIGURE_ANIMATION_H

#include "figure/figure.h"

/* A CreateFigure function; see views.h. */
[[nodiscard]] Figure *animation_create_figure(const FigureOptions *options, GPtrArray *subjects,
                                              GError **error);

#endif
