/* The pages of a worksheet or of a class set. Each function returns false and sets `error` if
 * something fits no page. */
#ifndef SPROUTS_SHEET_WORKSHEET_H
#define SPROUTS_SHEET_WORKSHEET_H

#include "sheet/sheet_model.h"

/* The rules, puzzles and hints of each variant, which starts on a new leaf. */
[[nodiscard]] bool worksheet_plan_puzzles(SheetModel *model, PagePlan *plan, GError **error);

/* The key, on a new leaf: an answer grid if there are several variants. */
[[nodiscard]] bool worksheet_plan_key(SheetModel *model, PagePlan *plan, GError **error);

#endif
