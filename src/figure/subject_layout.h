/* The geometry of a subject. */
#ifndef SPROUTS_FIGURE_SUBJECT_LAYOUT_H
#define SPROUTS_FIGURE_SUBJECT_LAYOUT_H

#include "figure/subject.h"

/* A drawing of `subject->game`. A variation extends the drawing of its parent. `aspect` is the
 * width over the height of the area to fill, or 0. Returns nullptr and sets `error` if the layout
 * options do not suit the subject. The caller frees the result. */
[[nodiscard]] Drawing *subject_compute_layout(const FigureSubject *subject,
                                              const FigureOptions *options, double aspect,
                                              GError **error);

/* The first `step` moves of `subject->drawing`. The caller frees the result. */
[[nodiscard]] Drawing *subject_copy_drawing_prefix(const FigureSubject *subject, int step);

#endif
