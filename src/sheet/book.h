/* The pages of a book. Each function returns false and sets `error` if something fits no page. */
#ifndef SPROUTS_SHEET_BOOK_H
#define SPROUTS_SHEET_BOOK_H

#include "sheet/sheet_model.h"

/* The title page, contents, instructions, chapters and hints, and the solutions unless they are
 * separate or omitted. The page count is even. `title_picture` is for the title page. */
[[nodiscard]] bool book_plan_pages(SheetModel *model, const SheetPicture *title_picture,
                                   PagePlan *plan, GError **error);

/* The solutions as a volume of their own. */
[[nodiscard]] bool book_plan_separate_key(SheetModel *model, PagePlan *plan, GError **error);

#endif
