/* Cards in rows on the pages of a plan. */
#ifndef SPROUTS_SHEET_CARD_LAYOUT_H
#define SPROUTS_SHEET_CARD_LAYOUT_H

#include "sheet/content.h"
#include "sheet/page_plan.h"

constexpr int MAX_PER_PAGE = 48;

typedef struct {
    int per_page; /* the maximum number of cards on a page; 0 derives it from the page size */
    bool has_short_page; /* output: a full page holds fewer than `per_page` */
} CardLayout;

/* Places the cards of `puzzles` from the top of the free area, and enlarges them to fill each page.
 * Returns false and sets `error` if one fits no page. */
[[nodiscard]] bool card_layout_place_cards(CardLayout *layout, PagePlan *plan,
                                           PreparedPuzzle *const *puzzles, int puzzle_count,
                                           GError **error);

#endif
