/* A planned page as a scene: the template's artwork, the header and footer, and the blocks. */
#ifndef SPROUTS_SHEET_PAGE_RENDERER_H
#define SPROUTS_SHEET_PAGE_RENDERER_H

#include "sheet/page_plan.h"

/* Thread-safe. Returns nullptr and sets `error` on failure. The caller frees the result. */
[[nodiscard]] Scene *page_plan_render_page(const PagePlan *plan, int page_index, GError **error);

#endif
