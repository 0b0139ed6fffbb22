/* The planned pages of one output file. Planning places blocks on pages in order; each page is then
 * rendered independently, so a block may refer to the number of a later page. */
#ifndef SPROUTS_SHEET_PAGE_PLAN_H
#define SPROUTS_SHEET_PAGE_PLAN_H

#include "page/page_template.h"
#include "sheet/sheet_style.h"

typedef struct Block Block;

/* Renders `block` from the top of `block->box`, across its width, and returns the height used. */
typedef double (*BlockRenderer)(SheetContext context, const Block *block);

struct Block {
    BlockRenderer render;
    const void *data; /* for `render`; it must outlive the plan */
    int first, count; /* for `render`: the range of `data` that the block covers */
    int *page_number; /* nullptr, or receives the number of the block's page */
    bool has_divider; /* a hairline separates it from the previous block of its page */
    bool keeps_with_next;
    int continued_number; /* 0, or the puzzle to name above the block if it starts a page */
    Box box;
};

static inline GArray *block_array_new(void)
{
    return g_array_new(false, false, sizeof(Block));
}

/* A template as fitted to the two sides of a leaf. The slots have the same sizes on both. */
typedef struct {
    const PageTemplate *recto, *verso;
} LeafTemplate;

/* What a run of pages has in common. */
typedef struct {
    LeafTemplate leaf;
    const char *title;     /* of a worksheet's page, or the running head of a book's recto */
    int variant;           /* printed on each page, unless it is 0 */
    bool has_name_field;   /* the template's `name` slot is filled */
    bool omits_decoration; /* no artwork, title or footer */
    bool starts_on_recto;
    bool restarts_numbering;
} Section;

typedef struct {
    Section section;
    const PageTemplate *page_template;
    int number;
    bool is_verso;
    bool starts_section;
    GArray *blocks; /* of Block */
} PlannedPage;

typedef struct {
    const SheetStyle *style;
    const char *title;
    const char *seed; /* nullptr, or printed in the footer */
    bool is_book;
    bool is_simplex; /* no blank page is inserted before a section that starts on a recto */
} PagePlanOptions;

typedef struct {
    PagePlanOptions options;
    GArray *pages; /* of PlannedPage */
    Box free_area; /* of the last page */
    GPtrArray *allocations;
    Scene *scratch_scene;
} PagePlan;

/* The caller frees the result. */
[[nodiscard]] PagePlan *page_plan_new(PagePlanOptions options);
void page_plan_free(PagePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PagePlan, page_plan_free)

/* Returns `allocation`, which the plan will free with g_free. */
void *page_plan_adopt(PagePlan *plan, void *allocation);

/* The message `key`, which has no placeholder, as a string that the plan owns. */
const char *page_plan_format_message(PagePlan *plan, const char *key);

/* The part of `page_template` in which blocks flow on a page of this variant. */
Box page_plan_get_flow_area(const PageTemplate *page_template, const SheetStyle *style,
                            int variant);

/* Whether the `rules` slot is part of the flow area, as it is when directly above `puzzles`. */
bool page_plan_flows_rules(const PageTemplate *page_template);

/* Starts the first page of a section. */
void page_plan_begin_section(PagePlan *plan, Section section);

/* Starts another page of the current section. */
void page_plan_break_page(PagePlan *plan);

/* Appends a blank verso if the last page is a recto. */
void page_plan_complete_leaf(PagePlan *plan);

const PlannedPage *page_plan_get_last_page(const PagePlan *plan);

/* The flow area of an empty page of the current section. */
Box page_plan_get_page_area(const PagePlan *plan);

/* Whether nothing has been stacked on the last page. */
bool page_plan_is_at_top(const PagePlan *plan);

/* A context in which to measure. */
SheetContext page_plan_get_context(const PagePlan *plan);

double page_plan_measure_block(const PagePlan *plan, Block block, double width);

/* Adds `block` to the last page at `block.box`. It does not change the free area. */
void page_plan_place_block(PagePlan *plan, Block block);

/* Stacks `blocks`, an array of Block, from the top of the free area, on as many pages as needed.
 * Returns false and sets `error` if one is higher than a page. */
[[nodiscard]] bool page_plan_flow_blocks(PagePlan *plan, const GArray *blocks, GError **error);

#endif
