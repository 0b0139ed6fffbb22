#include "sheet/worksheet.h"

#include "sheet/answer_grid.h"
#include "sheet/headings.h"
#include "sheet/key_entry.h"

static bool place_rules_in_slot(PagePlan *plan, GArray *blocks, Box slot, GError **error)
{
    Box box = slot;
    for (guint i = 0; i < blocks->len; i++) {
        Block block = g_array_index(blocks, Block, i);
        block.box = box;
        page_plan_place_block(plan, block);
        box.low.y += page_plan_measure_block(plan, block, box_get_size(slot).x);
    }
    if (box.low.y > slot.high.y) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "the rules need a slot %.0f mm high; make it or the paper larger, or use "
                    "--no-rules",
                    ceil((box.low.y - slot.low.y) / POINTS_PER_MM));
    }
    return box.low.y <= slot.high.y;
}

static bool plan_rules(const SheetModel *model, PagePlan *plan, GError **error)
{
    const PageTemplate *page_template = page_plan_get_last_page(plan)->page_template;
    if (!page_template->has_slot[SLOT_RULES]) {
        return true;
    }
    bool is_flowed = page_plan_flows_rules(page_template);
    Box slot = is_flowed ? plan->free_area : page_template->slots[SLOT_RULES];
    g_autoptr(GArray) blocks = block_array_new();
    instructions_append_blocks(plan, model->rule_instructions, box_get_size(slot).x, blocks);
    return is_flowed ? page_plan_flow_blocks(plan, blocks, error)
                     : place_rules_in_slot(plan, blocks, slot, error);
}

static bool plan_hints(const Variant *variant, PagePlan *plan, GError **error)
{
    g_autoptr(GArray) blocks = block_array_new();
    hints_append_blocks(variant->puzzles, variant->puzzle_count, blocks);
    if (blocks->len == 0) {
        return true;
    }
    Block heading =
        heading_create_block(page_plan_format_message(plan, "book.hints"), HEADING_SECTION);
    g_array_prepend_val(blocks, heading);
    page_plan_break_page(plan);
    return page_plan_flow_blocks(plan, blocks, error);
}

bool worksheet_plan_puzzles(SheetModel *model, PagePlan *plan, GError **error)
{
    for (guint i = 0; i < model->variants->len; i++) {
        const Variant *variant = &g_array_index(model->variants, Variant, i);
        page_plan_begin_section(plan, (Section){model->leaf, model->title, variant->number,
                                                .has_name_field = true, .starts_on_recto = true,
                                                .restarts_numbering = true});
        if (!plan_rules(model, plan, error) ||
            !card_layout_place_cards(&model->card_layout, plan, variant->puzzles,
                                     variant->puzzle_count, error) ||
            !plan_hints(variant, plan, error)) {
            return false;
        }
    }
    return true;
}

bool worksheet_plan_key(SheetModel *model, PagePlan *plan, GError **error)
{
    bool is_class_set = model->variants->len > 1;
    char *title = catalog_format_message(model->options.style.catalog, "sheet.answers", "title",
                                         model->title, nullptr);
    Section section = {model->key_leaf, page_plan_adopt(plan, title), .starts_on_recto = true,
                       .restarts_numbering = is_class_set};
    section.variant = is_class_set ? 0 : g_array_index(model->variants, Variant, 0).number;
    page_plan_begin_section(plan, section);
    g_autoptr(GArray) blocks = block_array_new();
    if (is_class_set) {
        answer_grid_append_blocks(plan, model->variants, blocks);
        return page_plan_flow_blocks(plan, blocks, error);
    }
    instructions_append_blocks(plan, model->key_instructions, box_get_size(plan->free_area).x,
                               blocks);
    for (guint i = 0; i < model->puzzles->len; i++) {
        key_entry_append_blocks(plan, model->puzzles->pdata[i], false, blocks);
    }
    return page_plan_flow_blocks(plan, blocks, error);
}
