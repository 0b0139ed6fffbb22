#include "sheet/card_layout.h"

#include "page/grid.h"
#include "page/pagination.h"
#include "sheet/card.h"
#include "sheet/headings.h"

/* In ems. */
static constexpr double COLUMN_GUTTER = 1;
static constexpr double ROW_GUTTER = 0.7;
static constexpr Point NOMINAL_CARD_SIZE = {24, 22};
static constexpr double MAX_ROW_HEIGHT = 33; /* to which a row grows, without `per_page` */

static constexpr double MAX_UNEQUAL_HEIGHT_RATIO = 0.93;

typedef struct {
    PreparedPuzzle *const *puzzles;
    int puzzle_count;
    int column_count;
    double divider_offset; /* between two cards, from the centre, as a fraction of the width */
    double heading_height; /* 0 if no chapter starts here */
    double height;         /* of the cards */
} CardRow;

static double render_card(SheetContext context, const Block *block)
{
    card_add(context, block->data, block->box);
    return box_get_size(block->box).y;
}

static Block create_heading(const CardRow *row)
{
    return heading_create_block(row->puzzles[0]->heading, HEADING_MINOR);
}

/* The box of the card `index` when `row` fills `area`. */
static Box get_card_box(const CardRow *row, Box area, int index, double em)
{
    Box box = grid_get_cell((PageGrid){row->column_count, 1, COLUMN_GUTTER * em}, area, index);
    *(index == 0 ? &box.high.x : &box.low.x) += row->divider_offset * box_get_size(area).x;
    return box;
}

static double measure_row(const PagePlan *plan, const CardRow *row, bool includes_workspace)
{
    double height = 0;
    for (int i = 0; i < row->puzzle_count && isfinite(height); i++) {
        Box box = get_card_box(row, plan->free_area, i, plan->options.style->em);
        height = max_double(height, card_measure(page_plan_get_context(plan), row->puzzles[i],
                                                 box_get_size(box).x, includes_workspace));
    }
    return height;
}

/* Gives the two cards of `row` unequal widths if that reduces its height. Sets its height to
 * INFINITY if two rows of one card would be lower still. */
static void optimize_divider(const PagePlan *plan, CardRow *row)
{
    static const double offsets[] = {0.05, -0.05, 0.1, -0.1, 0.14, -0.14, 0.18, -0.18};
    CardRow candidate = *row;
    double max_height = MAX_UNEQUAL_HEIGHT_RATIO * row->height;
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        /* The column labels of a table need the nominal width. */
        if (row->puzzles[offsets[i] > 0]->card.field_kind == FIELD_TABLE) {
            continue;
        }
        candidate.divider_offset = offsets[i];
        candidate.height = measure_row(plan, &candidate, true);
        if (candidate.height < max_height) {
            max_height = candidate.height;
            *row = candidate;
        }
    }
    double stacked_height = 0;
    for (int i = 0; i < 2; i++) {
        stacked_height += measure_row(
            plan, &(CardRow){row->puzzles + i, .puzzle_count = 1, .column_count = 1}, true);
    }
    row->height = stacked_height < row->height ? INFINITY : row->height;
}

/* The row with the most columns that fits a page. Its height is INFINITY if there is none. */
static CardRow create_row(const CardLayout *layout, const PagePlan *plan,
                          PreparedPuzzle *const *puzzles, int max_count, int column_count)
{
    Point page_size = box_get_size(page_plan_get_page_area(plan));
    CardRow row = {puzzles, .puzzle_count = 1};
    if (puzzles[0]->heading) {
        row.heading_height = page_plan_measure_block(plan, create_heading(&row), page_size.x);
    }
    while (row.puzzle_count < MIN(max_count, column_count) && !puzzles[row.puzzle_count]->heading) {
        row.puzzle_count++;
    }
    double max_height = page_size.y - row.heading_height;
    if (row.puzzle_count == 1 && layout->per_page == 0) {
        column_count = 1;
    }
    for (row.column_count = column_count; row.column_count > 0; row.column_count--) {
        row.puzzle_count = MIN(row.puzzle_count, row.column_count);
        row.divider_offset = 0;
        row.height = measure_row(plan, &row, layout->per_page == 0);
        if (layout->per_page == 0 && row.column_count == 2) {
            optimize_divider(plan, &row);
        }
        if (row.height <= max_height) {
            return row;
        }
    }
    row.column_count = 1;
    row.height = measure_row(plan, &row, false) <= max_height ? max_height : INFINITY;
    return row;
}

static PageGrid choose_grid(const CardLayout *layout, const PagePlan *plan)
{
    Point size = box_get_size(plan->free_area);
    if (layout->per_page > 0) {
        return grid_maximize_content(size, layout->per_page, 0, (Point){1.1, 1}, 0);
    }
    size = point_scale(size, 1 / plan->options.style->em);
    return (PageGrid){(int)max_double(floor(size.x / NOMINAL_CARD_SIZE.x + 0.3), 1),
                      (int)max_double(floor(size.y / NOMINAL_CARD_SIZE.y + 0.3), 1), 0};
}

/* The common height to which the lower rows can grow, given `slack` of unused height. */
static double find_common_height(const CardRow *rows, int row_count, double slack)
{
    double low = 0, high = rows[0].height + slack;
    for (int iteration = 0; iteration < 40; iteration++) {
        double middle = (low + high) / 2, growth = 0;
        for (int i = 0; i < row_count; i++) {
            growth += max_double(middle - rows[i].height, 0);
        }
        *(growth > slack ? &high : &low) = middle;
    }
    return low;
}

static void place_row(PagePlan *plan, const CardRow *row, double height)
{
    double em = plan->options.style->em;
    Box box = plan->free_area;
    if (row->heading_height > 0) {
        Block heading = create_heading(row);
        heading.box = box;
        page_plan_place_block(plan, heading);
        box.low.y += row->heading_height;
    }
    box.high.y = box.low.y + height;
    for (int i = 0; i < row->puzzle_count; i++) {
        Box cell = get_card_box(row, box, i, em);
        page_plan_place_block(plan, (Block){render_card, row->puzzles[i], .box = cell,
                                            .page_number = &row->puzzles[i]->puzzle_page});
    }
    plan->free_area.low.y = box.high.y + ROW_GUTTER * em;
}

static void set_too_large_error(const PreparedPuzzle *prepared, const SheetStyle *style,
                                GError **error)
{
    g_set_error(error, FIGURE_ERROR, 0,
                "it does not fit on a page with its lines %.1f mm apart; use larger paper",
                (style->gap - style->theme.line_width) / POINTS_PER_MM);
    puzzle_prefix_error(error, prepared->game_number - 1, prepared->puzzle->id);
}

/* Returns the number of cards placed on the last page, which is 0 only if that has other blocks, or
 * NONE on failure. */
static int fill_page(const CardLayout *layout, PagePlan *plan, PreparedPuzzle *const *puzzles,
                     int puzzle_count, GError **error)
{
    double em = plan->options.style->em;
    PageGrid grid = choose_grid(layout, plan);
    int capacity = layout->per_page ? layout->per_page : grid.column_count * grid.row_count;
    puzzle_count = MIN(puzzle_count, MIN(capacity, MAX_PER_PAGE));
    CardRow rows[MAX_PER_PAGE] = {};
    double heights[MAX_PER_PAGE] = {};
    int row_count = 0;
    for (int i = 0; i < puzzle_count; i += rows[row_count++].puzzle_count) {
        rows[row_count] =
            create_row(layout, plan, puzzles + i, puzzle_count - i, grid.column_count);
        heights[row_count] = rows[row_count].heading_height + rows[row_count].height;
        if (isinf(heights[row_count])) {
            set_too_large_error(puzzles[i], plan->options.style, error);
            return NONE;
        }
    }
    Box area = plan->free_area;
    g_auto(Pagination) pagination = pagination_stack_blocks(
        heights, row_count, (PageFlow){area.low.y, area.low.y, area.high.y, ROW_GUTTER * em});
    double slack = area.high.y - pagination.pages[0].bottom;
    if (slack < 0 && !page_plan_is_at_top(plan)) {
        return 0;
    }
    row_count = MIN(row_count, pagination.pages[0].block_count);
    double page_height = box_get_size(page_plan_get_page_area(plan)).y;
    double max_height = layout->per_page ? page_height / MIN(grid.row_count, 2)
                                         : max_double(MAX_ROW_HEIGHT * em, page_height / 2);
    double height = min_double(find_common_height(rows, row_count, slack), max_height);
    int placed_count = 0;
    for (int i = 0; i < row_count; i++) {
        place_row(plan, &rows[i], max_double(rows[i].height, height));
        placed_count += rows[i].puzzle_count;
    }
    return placed_count;
}

bool card_layout_place_cards(CardLayout *layout, PagePlan *plan, PreparedPuzzle *const *puzzles,
                             int puzzle_count, GError **error)
{
    for (int next = 0; next < puzzle_count;) {
        bool is_whole_page = page_plan_is_at_top(plan);
        plan->free_area.low.y += is_whole_page ? 0 : ROW_GUTTER * plan->options.style->em;
        int placed_count = fill_page(layout, plan, puzzles + next, puzzle_count - next, error);
        if (placed_count == NONE) {
            return false;
        }
        next += placed_count;
        if (next < puzzle_count) {
            layout->has_short_page |= is_whole_page && placed_count < layout->per_page;
            page_plan_break_page(plan);
        }
    }
    return true;
}
