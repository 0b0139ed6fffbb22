#include "page/grid.h"
#include "page/pagination.h"
#include "test.h"

TEST(grid_cells_tile_the_area_with_gutters)
{
    PageGrid grid = grid_from_columns(7, 3, 10);
    Box area = {{5, 20}, {325, 190}};
    CU_ASSERT_EQUAL(grid.row_count, 3);
    Box cell = grid_get_cell(grid, area, 5);
    CU_ASSERT(cell.low.x == 225 && cell.low.y == 80 && cell.high.x == 325 && cell.high.y == 130);
    Point size = grid_get_size(grid, box_get_size(cell));
    CU_ASSERT(size.x == 320 && size.y == 170);
}

TEST(grid_search_accounts_for_content_shape_and_captions)
{
    Point size = {400, 400};
    CU_ASSERT_EQUAL(grid_maximize_content(size, 4, 0, (Point){1, 1}, 0).column_count, 2);
    CU_ASSERT_EQUAL(grid_maximize_content(size, 4, 0, (Point){4, 1}, 0).column_count, 1);
    CU_ASSERT_EQUAL(grid_maximize_content(size, 4, 0, (Point){1, 1}, 150).column_count, 4);
}

TEST(pagination_breaks_before_a_block_that_does_not_fit)
{
    const double heights[] = {30, 30, 40, 45, 200};
    PageFlow flow = {.first_top = 25, .top = 10, .bottom = 100, .spacing = 5};
    g_auto(Pagination) fitting = pagination_stack_blocks(heights, 4, flow);
    CU_ASSERT_EQUAL_FATAL(fitting.page_count, 2);
    CU_ASSERT(fitting.pages[1].first_block == 2 && fitting.pages[1].block_count == 2);
    CU_ASSERT(fitting.block_tops[1] == 60 && fitting.block_tops[2] == 10);
    CU_ASSERT(fitting.pages[1].bottom == 100 && !fitting.has_overflow);
    g_auto(Pagination) overflowing = pagination_stack_blocks(heights, 5, flow);
    CU_ASSERT(overflowing.page_count == 3 && overflowing.has_overflow);
}
