/* The view with one picture on a page, and a page for each frame of one subject. */
#ifndef SPROUTS_FIGURE_STILL_H
#define SPROUTS_FIGURE_STILL_H

#include "figure/figure.h"

/* The width over the height of the area that the text leaves for the picture; 0 if a side of the
 * figure is unconstrained. */
double still_compute_aspect(const FigureOptions *options, const GPtrArray *subjects);

/* A CreateFigure function; see views.h. */
[[nodiscard]] Figure *still_create_figure(const FigureOptions *options, GPtrArray *subjects,
                                          GError **error);

#endif
