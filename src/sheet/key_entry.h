/* A puzzle's entries in the key and among the hints. */
#ifndef SPROUTS_SHEET_KEY_ENTRY_H
#define SPROUTS_SHEET_KEY_ENTRY_H

#include "sheet/content.h"
#include "sheet/page_plan.h"

/* Appends the entry's blocks for the current section of `plan`. In a book whose puzzles are in the
 * same plan (`has_references`), the entry and the card refer to each other's pages. */
void key_entry_append_blocks(PagePlan *plan, PreparedPuzzle *prepared, bool has_references,
                             GArray *blocks);

/* Appends a block for each of `puzzles` that has a hint. */
void hints_append_blocks(PreparedPuzzle *const *puzzles, int puzzle_count, GArray *blocks);

#endif
