/* The view with each frame of several subjects as a lettered panel, all at one scale. */
#ifndef SPROUTS_FIGURE_PANELS_H
#define SPROUTS_FIGURE_PANELS_H

#include "figure/figure.h"

/* A CreateFigure function; see views.h. */
[[nodiscard]] Figure *panels_create_figure(const FigureOptions *options, GPtrArray *subjects,
                                           GError **error);

#endif
