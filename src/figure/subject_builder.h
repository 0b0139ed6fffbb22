/* The first stage of a figure: inputs to finished subjects. */
#ifndef SPROUTS_FIGURE_SUBJECT_BUILDER_H
#define SPROUTS_FIGURE_SUBJECT_BUILDER_H

#include "figure/subject.h"

/* The width over the height of the area that the texts of `subjects` leave for a picture, or 0.
 * They have no drawing yet. */
typedef double (*ComputeAspect)(const FigureOptions *options, const GPtrArray *subjects);

/* Returns the FigureSubject of each input, each followed by those of its variations that are shown.
 * `compute_aspect` may be nullptr. Returns nullptr and sets `error` if `options` do not suit an
 * input; a figure that is far over a limit is refused before any analysis or layout. Position
 * strings and what `options` point to must outlive the result, which the caller unrefs. */
[[nodiscard]] GPtrArray *subjects_build(const FigureInput *inputs, int input_count,
                                        const FigureOptions *options, ComputeAspect compute_aspect,
                                        GError **error);

#endif
