#include "page/pagination.h"

/* Blocks that were sized to fill a page exactly must fit it despite rounding. */
static constexpr double HEIGHT_TOLERANCE = 1e-6;

Pagination pagination_stack_blocks(const double *heights, int block_count, PageFlow flow)
{
    Pagination result = {.pages = g_new(PageSpan, block_count),
                         .block_tops = g_new(double, block_count)};
    double top = flow.first_top, limit = flow.bottom + HEIGHT_TOLERANCE;
    for (int block = 0; block < block_count; block++) {
        if (block == 0 || top + heights[block] > limit) {
            top = block == 0 ? top : flow.top;
            result.pages[result.page_count++] = (PageSpan){.first_block = block};
        }
        PageSpan *page = &result.pages[result.page_count - 1];
        page->block_count++;
        page->bottom = top + heights[block];
        result.block_tops[block] = top;
        result.has_overflow |= page->bottom > limit;
        top += heights[block] + flow.spacing;
    }
    return result;
}

void pagination_clear(Pagination *pagination)
{
    g_free(pagination->pages);
    g_free(pagination->block_tops);
}
