/* Selects the subjects and the frames that a figure shows. This is cheap at any size. */
#ifndef SPROUTS_FIGURE_SUBJECT_SELECTION_H
#define SPROUTS_FIGURE_SUBJECT_SELECTION_H

#include "figure/subject.h"

/* Appends to `subjects` the subject of `input`, and those of its variations if they are shown. They
 * have their records and frames, and nothing else yet. False and an error if `options` do not suit
 * the input. */
[[nodiscard]] bool subjects_append_input(GPtrArray *subjects, FigureInput input,
                                         const FigureOptions *options, GError **error);

/* Adds `options->marks` to the records of the subjects that they name. */
[[nodiscard]] bool subjects_add_marks(GPtrArray *subjects, const FigureOptions *options,
                                      GError **error);

#endif
