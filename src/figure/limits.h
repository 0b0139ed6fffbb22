/* Refuses figures that are too large, as early as their size is known. */
#ifndef SPROUTS_FIGURE_LIMITS_H
#define SPROUTS_FIGURE_LIMITS_H

#include "figure/subject.h"

/* Each returns false and sets `error` if a limit is exceeded. */

/* Uses only the records and frames of `subjects`, and lower bounds of their printed size. */
[[nodiscard]] bool limits_check_subjects(const FigureOptions *options, const GPtrArray *subjects,
                                         GError **error);

/* Checks a page of `size` that has `spot_count` spots in all its diagrams. */
[[nodiscard]] bool limits_check_page(const FigureOptions *options, Point size, double spot_count,
                                     GError **error);

/* The number of spots in the picture of `subject` at `step`. */
static inline int limits_count_spots(const FigureSubject *subject, int step)
{
    return subject->record->game->start_spots + step;
}

/* The code of a FIGURE_ERROR for several pages where FigureLimits.is_single_page is set. */
constexpr int FIGURE_ERROR_PAGE_COUNT = 1;

[[nodiscard]] bool limits_check_page_count(const FigureOptions *options, int page_count,
                                           GError **error);

#endif
