/* The printing order of a set's puzzles, and their division into variants and chapters. */
#ifndef SPROUTS_SHEET_CHAPTERS_H
#define SPROUTS_SHEET_CHAPTERS_H

#include "sheet/sheet_model.h"

/* Creates `puzzles`, with empty contents, `chapters` and `variants` from model->set. A puzzle
 * without a chapter is in that of the previous puzzle, and a chapter's puzzles are gathered where
 * it first occurs. A book without chapters gets one for each level, if the levels never fall. */
void sheet_model_divide(SheetModel *model);

#endif
