#include "sheet/page_plan.h"

#include "page/pagination.h"
#include "sheet/widgets.h"

/* In ems. */
static constexpr double BLOCK_SPACING = 0.7;
static constexpr double DIVIDER_SPACING = 0.9; /* in addition */
static constexpr double CONTINUATION_HEIGHT = 1.5;
static constexpr double VARIANT_STRIP_HEIGHT = 2.4;

static void clear_page(void *page)
{
    g_array_unref(((PlannedPage *)page)->blocks);
}

PagePlan *page_plan_new(PagePlanOptions options)
{
    PagePlan *plan = g_new(PagePlan, 1);
    *plan = (PagePlan){.options = options,
                       .pages = g_array_new(false, false, sizeof(PlannedPage)),
                       .allocations = g_ptr_array_new_with_free_func(g_free),
                       .scratch_scene = sheet_create_scene(options.style, (Point){0, 0})};
    g_array_set_clear_func(plan->pages, clear_page);
    return plan;
}

void page_plan_free(PagePlan *plan)
{
    if (plan) {
        g_array_unref(plan->pages);
        g_ptr_array_unref(plan->allocations);
        scene_free(plan->scratch_scene);
        g_free(plan);
    }
}

void *page_plan_adopt(PagePlan *plan, void *allocation)
{
    g_ptr_array_add(plan->allocations, allocation);
    return allocation;
}

const char *page_plan_format_message(PagePlan *plan, const char *key)
{
    return page_plan_adopt(plan,
                           catalog_format_message(plan->options.style->catalog, key, nullptr));
}

bool page_plan_flows_rules(const PageTemplate *page_template)
{
    constexpr double ALIGNMENT_TOLERANCE = 2 * POINTS_PER_MM;
    constexpr double MAX_DISTANCE = 10 * POINTS_PER_MM;
    Box rules = page_template->slots[SLOT_RULES], puzzles = page_template->slots[SLOT_PUZZLES];
    return page_template->has_slot[SLOT_RULES] &&
           fabs(rules.low.x - puzzles.low.x) < ALIGNMENT_TOLERANCE &&
           fabs(rules.high.x - puzzles.high.x) < ALIGNMENT_TOLERANCE &&
           rules.low.y < puzzles.low.y && puzzles.low.y - rules.high.y < MAX_DISTANCE;
}

Box page_plan_get_flow_area(const PageTemplate *page_template, const SheetStyle *style, int variant)
{
    Box area = page_template->slots[SLOT_PUZZLES];
    if (page_plan_flows_rules(page_template)) {
        area.low.y = page_template->slots[SLOT_RULES].low.y;
    }
    if (variant > 0 && !page_template->has_slot[SLOT_TITLE]) {
        area.low.y += VARIANT_STRIP_HEIGHT * style->em;
    }
    return area;
}

const PlannedPage *page_plan_get_last_page(const PagePlan *plan)
{
    return &g_array_index(plan->pages, PlannedPage, plan->pages->len - 1);
}

Box page_plan_get_page_area(const PagePlan *plan)
{
    const PlannedPage *page = page_plan_get_last_page(plan);
    return page_plan_get_flow_area(page->page_template, plan->options.style, page->section.variant);
}

static void append_page(PagePlan *plan, Section section, bool starts_section)
{
    bool is_first = plan->pages->len == 0 || (starts_section && section.restarts_numbering);
    PlannedPage page = {.section = section,
                        .number = is_first ? 1 : page_plan_get_last_page(plan)->number + 1,
                        .is_verso = plan->pages->len % 2 == 1,
                        .starts_section = starts_section,
                        .blocks = block_array_new()};
    page.page_template = page.is_verso ? section.leaf.verso : section.leaf.recto;
    g_array_append_val(plan->pages, page);
    plan->free_area = page_plan_get_page_area(plan);
}

void page_plan_break_page(PagePlan *plan)
{
    append_page(plan, page_plan_get_last_page(plan)->section, false);
}

void page_plan_complete_leaf(PagePlan *plan)
{
    if (plan->pages->len % 2 == 1 && !plan->options.is_simplex) {
        Section section = page_plan_get_last_page(plan)->section;
        section.omits_decoration = true;
        append_page(plan, section, false);
    }
}

void page_plan_begin_section(PagePlan *plan, Section section)
{
    if (section.starts_on_recto) {
        page_plan_complete_leaf(plan);
    }
    append_page(plan, section, true);
}

bool page_plan_is_at_top(const PagePlan *plan)
{
    return plan->free_area.low.y == page_plan_get_page_area(plan).low.y;
}

SheetContext page_plan_get_context(const PagePlan *plan)
{
    return context_create_measuring(plan->options.style, plan->scratch_scene);
}

double page_plan_measure_block(const PagePlan *plan, Block block, double width)
{
    block.box = (Box){{0, 0}, {width, 0}};
    return block.render(page_plan_get_context(plan), &block);
}

void page_plan_place_block(PagePlan *plan, Block block)
{
    const PlannedPage *page = page_plan_get_last_page(plan);
    if (block.page_number) {
        *block.page_number = page->number;
    }
    g_array_append_val(page->blocks, block);
}

static double get_space_before(const Block *block, double em)
{
    return (BLOCK_SPACING + (block->has_divider ? DIVIDER_SPACING : 0)) * em;
}

/* Groups the blocks that keep together, splitting a group that exceeds `max_height`. Each of
 * `group_heights` includes the space before the group. Returns the number of groups. */
static int group_blocks(const Block *blocks, const double *heights, int block_count, double em,
                        double max_height, int *group_indices, double *group_heights)
{
    int group_count = 0;
    for (int i = 0; i < block_count; i++) {
        double height = get_space_before(&blocks[i], em) + heights[i];
        if (i == 0 || !blocks[i - 1].keeps_with_next ||
            group_heights[group_count - 1] + height > max_height) {
            group_heights[group_count++] = 0;
        }
        group_indices[i] = group_count - 1;
        group_heights[group_count - 1] += height;
    }
    return group_count;
}

static double render_continuation(SheetContext context, const Block *block)
{
    g_autofree char *text =
        catalog_format_plural(context.style->catalog, "key.continued", block->first, nullptr);
    TextStyle text_style = sheet_get_text_style(context.style, 0.85, false);
    text_style.italic = true;
    return widget_add_text(context, "continued", text, text_style, block->box.low,
                           box_get_size(block->box).x);
}

static void stack_block(PagePlan *plan, Block block, double height)
{
    Box *area = &plan->free_area;
    bool is_at_top = page_plan_is_at_top(plan);
    if (is_at_top && block.continued_number > 0) {
        page_plan_place_block(
            plan, (Block){render_continuation, .first = block.continued_number, .box = *area});
        area->low.y += CONTINUATION_HEIGHT * plan->options.style->em;
    }
    area->low.y += is_at_top ? 0 : get_space_before(&block, plan->options.style->em);
    block.has_divider &= !is_at_top;
    block.box = (Box){area->low, {area->high.x, area->low.y + height}};
    area->low.y += height;
    page_plan_place_block(plan, block);
}

bool page_plan_flow_blocks(PagePlan *plan, const GArray *blocks, GError **error)
{
    const Block *items = (const Block *)blocks->data;
    int block_count = (int)blocks->len;
    double em = plan->options.style->em;
    Box area = page_plan_get_page_area(plan);
    Point size = box_get_size(area);
    double reserve = 0;
    for (int i = 0; i < block_count; i++) {
        reserve = items[i].continued_number > 0 ? CONTINUATION_HEIGHT * em : reserve;
    }
    size.y -= reserve;
    g_autofree double *heights = g_new(double, block_count);
    for (int i = 0; i < block_count; i++) {
        heights[i] = page_plan_measure_block(plan, items[i], size.x);
        if (heights[i] > size.y) {
            g_set_error(error, FIGURE_ERROR, 0,
                        "a part of \"%s\" is %.0f mm high, and a page holds %.0f mm; use larger "
                        "paper",
                        page_plan_get_last_page(plan)->section.title,
                        ceil(heights[i] / POINTS_PER_MM), floor(size.y / POINTS_PER_MM));
            return false;
        }
    }
    g_autofree int *group_indices = g_new0(int, block_count);
    g_autofree double *group_heights = g_new(double, block_count);
    int group_count =
        group_blocks(items, heights, block_count, em, size.y, group_indices, group_heights);
    if (group_count > 0 && !page_plan_is_at_top(plan) &&
        group_heights[0] > box_get_size(plan->free_area).y) {
        page_plan_break_page(plan);
    }
    /* The first block of a page has no space before it. */
    PageFlow flow = {plan->free_area.low.y, area.low.y + reserve - BLOCK_SPACING * em, area.high.y,
                     0};
    g_auto(Pagination) pagination = pagination_stack_blocks(group_heights, group_count, flow);
    int next_page = 1;
    for (int i = 0; i < block_count; i++) {
        if (next_page < pagination.page_count &&
            group_indices[i] == pagination.pages[next_page].first_block) {
            page_plan_break_page(plan);
            next_page++;
        }
        stack_block(plan, items[i], heights[i]);
    }
    return true;
}
