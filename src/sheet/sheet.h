/* A puzzle set as pages: a worksheet, a class set or a book, with its key. */
#ifndef SPROUTS_SHEET_SHEET_H
#define SPROUTS_SHEET_SHEET_H

#include "sheet/preparation.h"
#include "sheet/sheet_model.h"

typedef struct {
    SheetModel model;
    PreparationOptions preparation;
    PagePlan *main_plan;
    PagePlan *key_plan;          /* has pages only if the key is separate */
    SheetPicture *title_picture; /* nullptr unless it is a book */
    GPtrArray *bound_templates;
} Sheet;

/* `set`, and what `options` points to, must outlive the result, which the caller frees. Returns
 * nullptr and sets `error` for a book of several variants. */
[[nodiscard]] Sheet *sheet_new(const PuzzleSet *set, SheetOptions options, GError **error);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* Required once for each `index` below the number of puzzles. Threads may call this at once. */
void sheet_prepare_puzzle(const Sheet *sheet, int index);

/* Fills the plans, for page_plan_render_page. Returns false and sets `error` if something fits no
 * page. */
[[nodiscard]] bool sheet_plan_pages(Sheet *sheet, GError **error);

#endif
