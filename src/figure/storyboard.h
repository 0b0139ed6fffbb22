/* The view with the frames of one subject in a captioned grid, on one page or on several. */
#ifndef SPROUTS_FIGURE_STORYBOARD_H
#define SPROUTS_FIGURE_STORYBOARD_H

#include "figure/figure.h"

/* A CreateFigure function; see views.h. */
[[nodiscard]] Figure *storyboard_create_figure(const FigureOptions *options, GPtrArray *subjects,
                                               GError **error);

#endif
