/* The colours of regions. */
#ifndef SPROUTS_DIAGRAM_TINTS_H
#define SPROUTS_DIAGRAM_TINTS_H

#include "diagram/history.h"
#include "style/theme.h"

/* By region of history->last: a tint index. Two regions other than `outside` that are adjacent at
 * any step get different indices, which are below `tint_count` where the heuristic achieves that.
 * The caller frees the result. */
[[nodiscard]] int *tints_assign(const History *history, Region outside, int tint_count);

/* One of the theme's tints. Indices past its list give other shades of them. */
Colour tints_get_colour(const Theme *theme, int index);

#endif
