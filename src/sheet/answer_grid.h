/* The key of a class set: a table with a row for each variant and a column for each puzzle, then
 * thumbnails of the answers that are drawn. */
#ifndef SPROUTS_SHEET_ANSWER_GRID_H
#define SPROUTS_SHEET_ANSWER_GRID_H

#include "sheet/sheet_model.h"

/* `variants` is an array of Variant whose puzzles have summaries. */
void answer_grid_append_blocks(PagePlan *plan, const GArray *variants, GArray *blocks);

#endif
