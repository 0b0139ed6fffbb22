/* Blocks of known height, stacked in order on as many pages as they need. */
#ifndef SPROUTS_PAGE_PAGINATION_H
#define SPROUTS_PAGE_PAGINATION_H

#include <glib.h>

/* Vertical coordinates on a page. */
typedef struct {
    double first_top; /* where blocks start on the first page */
    double top;       /* where they start on the others */
    double bottom;    /* INFINITY puts all blocks on one page */
    double spacing;   /* between two blocks */
} PageFlow;

typedef struct {
    int first_block, block_count;
    double bottom; /* of the page's last block */
} PageSpan;

typedef struct {
    int page_count;
    PageSpan *pages;
    double *block_tops;
    bool has_overflow; /* a block is alone on its page and still passes PageFlow.bottom */
} Pagination;

/* Starts a new page before each block that would pass `flow.bottom`. No page is empty. */
[[nodiscard]] Pagination pagination_stack_blocks(const double *heights, int block_count,
                                                 PageFlow flow);
void pagination_clear(Pagination *pagination);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pagination, pagination_clear)

#endif
