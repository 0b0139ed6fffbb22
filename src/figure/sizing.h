/* The second stage of a figure: a subject as a diagram of its printed size. */
#ifndef SPROUTS_FIGURE_SIZING_H
#define SPROUTS_FIGURE_SIZING_H

#include "figure/subject.h"

/* The diagram with the theme's stroke widths and font sizes, and this narrowest gap (0: the
 * theme's). These return nullptr and set `error` on failure; the caller frees the result. */
[[nodiscard]] Diagram *sizing_create_diagram(const FigureOptions *options,
                                             const FigureSubject *subject, double gap,
                                             GError **error);

/* The largest diagram within `frame`. A side is 0 if it is unconstrained, and negative if the text
 * has used it up. */
[[nodiscard]] Diagram *sizing_fit_diagram(const FigureOptions *options,
                                          const FigureSubject *subject, Point frame,
                                          GError **error);

/* The same, within `frame` and at no more than `max_scale`. */
[[nodiscard]] Diagram *sizing_fit_diagram_to_scale(const FigureOptions *options,
                                                   const FigureSubject *subject, Point frame,
                                                   double max_scale, GError **error);

/* The offset from the centre of `box_size` that superimposes `diagram` on the centred `main_line`,
 * as far as it stays within the box. */
Point sizing_align_diagram(const Diagram *diagram, const Diagram *main_line, Point box_size);

void sizing_set_no_space_error(const FigureOptions *options, GError **error);

/* nullptr if the spot numbers of `diagram` are legible, or else a warning with the figure size that
 * they need. `growth` is the change of the figure's size per unit change of `frame`. The caller
 * frees the result. */
[[nodiscard]] char *sizing_format_warning(const FigureOptions *options, const Diagram *diagram,
                                          Point frame, Point growth);

#endif
