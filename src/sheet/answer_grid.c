#include "sheet/answer_grid.h"

#include "sheet/headings.h"
#include "sheet/panels.h"
#include "sheet/widgets.h"
#include "style/text_layout.h"

/* In ems. */
static constexpr double FONT_SIZE = 0.8;
static constexpr double MIN_ROW_HEIGHT = 1.6;
static constexpr double CELL_PADDING = 0.3;
static constexpr double MAX_UNWRAPPED_WIDTH = 8;

static constexpr Colour STRIPE_COLOUR = RGB(0xeeeeee);

/* The columns that fit the width of a page. */
typedef struct {
    const Variant *variants;
    int first_column, column_count;
    const char *corner_label;
    double label_width;
    const double *widths; /* minimum, by column */
} GridSlice;

static TextStyle get_cell_style(const SheetStyle *style, bool is_bold)
{
    TextStyle text_style = sheet_get_text_style(style, FONT_SIZE, is_bold);
    text_style.align = ALIGN_MIDDLE;
    return text_style;
}

static const char *get_summary(const Variant *variant, int column)
{
    return column < variant->puzzle_count ? variant->puzzles[column]->key.summary->str : "";
}

/* Renders the header if `variant` is nullptr. Returns the row's height. */
static double add_row(SheetContext context, const GridSlice *slice, const Variant *variant, Box box,
                      bool is_striped)
{
    double em = context.style->em, padding = CELL_PADDING * em;
    double slack = box_get_size(box).x - slice->label_width, height = MIN_ROW_HEIGHT * em;
    for (int i = 0; i < slice->column_count; i++) {
        slack -= slice->widths[slice->first_column + i];
    }
    SheetContext stripe = context_add_group(context, nullptr);
    context = context_add_group(context, variant ? "answer-row" : "answer-header");
    Point origin = {box.low.x, box.low.y + padding};
    for (int i = -1; i < slice->column_count; i++) {
        int column = slice->first_column + i;
        double width =
            i < 0 ? slice->label_width : slice->widths[column] + slack / slice->column_count;
        const char *text = i < 0     ? variant ? DECIMAL(variant->number) : slice->corner_label
                           : variant ? get_summary(variant, column)
                                     : DECIMAL(column + 1);
        double text_height =
            widget_add_text(context, "cell", text, get_cell_style(context.style, i < 0 || !variant),
                            (Point){origin.x + padding, origin.y}, width - 2 * padding);
        height = max_double(height, text_height + 2 * padding);
        origin.x += width;
    }
    box.high.y = box.low.y + height;
    if (variant) {
        scene_node_set_data(context.parent, "data-variant", variant->number);
    } else {
        widget_add_rule(context, "table", box, box.high.y);
    }
    if (is_striped) {
        scene_add_rectangle(stripe.parent, "table", box, 0, (Paint){.fill = STRIPE_COLOUR});
    }
    return height;
}

/* Renders the header, and the variants in the range of `block`. */
static double render_table(SheetContext context, const Block *block)
{
    const GridSlice *slice = block->data;
    context = context_add_group(context, "answer-grid");
    Box box = block->box;
    box.low.y += add_row(context, slice, nullptr, box, false);
    for (int i = 0; i < block->count; i++) {
        box.low.y += add_row(context, slice, &slice->variants[block->first + i], box, i % 2 == 1);
    }
    widget_add_rule(context, "table", box, box.low.y);
    return box.low.y - block->box.low.y;
}

/* Splits the rows into tables that each fit a page. */
static void append_tables(PagePlan *plan, const GridSlice *slice, int variant_count, GArray *blocks)
{
    SheetContext context = page_plan_get_context(plan);
    Box area = page_plan_get_page_area(plan);
    double max_height = box_get_size(area).y - add_row(context, slice, nullptr, area, false);
    double height = 0;
    for (int i = 0; i < variant_count; i++) {
        double row_height = add_row(context, slice, &slice->variants[i], area, false);
        if (i == 0 || height + row_height >= max_height) {
            g_array_append_val(blocks, ((Block){render_table, slice, .first = i}));
            height = 0;
        }
        g_array_index(blocks, Block, blocks->len - 1).count++;
        height += row_height;
    }
}

static double measure_cell(SheetContext context, const char *text, bool is_bold)
{
    double em = context.style->em;
    double width = text_measure(context.scene, text, get_cell_style(context.style, is_bold), 0).x;
    return min_double(width, MAX_UNWRAPPED_WIDTH * em) + 2 * CELL_PADDING * em + 0.1;
}

static void append_slices(PagePlan *plan, const GArray *variant_array, int column_count,
                          GArray *blocks)
{
    SheetContext context = page_plan_get_context(plan);
    const Variant *variants = (const Variant *)variant_array->data;
    double *widths = page_plan_adopt(plan, g_new(double, column_count));
    for (int column = 0; column < column_count; column++) {
        widths[column] = measure_cell(context, DECIMAL(column + 1), true);
        for (guint i = 0; i < variant_array->len; i++) {
            widths[column] = max_double(
                widths[column], measure_cell(context, get_summary(&variants[i], column), false));
        }
    }
    const char *corner_label = page_plan_format_message(plan, "grid.variant");
    for (int column = 0; column < column_count;) {
        GridSlice *slice = page_plan_adopt(plan, g_new(GridSlice, 1));
        *slice = (GridSlice){
            variants, column, 0, corner_label, measure_cell(context, corner_label, true), widths};
        double free_width = box_get_size(plan->free_area).x - slice->label_width;
        do {
            free_width -= widths[column++];
            slice->column_count++;
        } while (column < column_count && widths[column] <= free_width);
        append_tables(plan, slice, (int)variant_array->len, blocks);
    }
}

static bool column_has_kind(const GArray *variants, int column, PuzzleKind kind)
{
    for (guint i = 0; i < variants->len; i++) {
        const Variant *variant = &g_array_index(variants, Variant, i);
        if (column < variant->puzzle_count && variant->puzzles[column]->puzzle->kind == kind) {
            return true;
        }
    }
    return false;
}

/* A line for each kind, with the columns in which it occurs. */
static void append_legend(PagePlan *plan, const GArray *variants, int column_count, GArray *blocks)
{
    GString *legend = g_string_new(nullptr);
    for (int kind = 0; kind < KIND_TOTAL; kind++) {
        g_autoptr(GString) columns = g_string_new(nullptr);
        for (int column = 0; column < column_count; column++) {
            if (column_has_kind(variants, column, (PuzzleKind)kind)) {
                text_append_item(columns, ", ", g_strdup(DECIMAL(column + 1)));
            }
        }
        g_autofree char *key =
            g_strconcat("grid.", puzzle_kind_get_name((PuzzleKind)kind), nullptr);
        if (columns->len > 0) {
            text_append_item(legend, "\n",
                             catalog_format_message(plan->options.style->catalog, key, "list",
                                                    columns->str, nullptr));
        }
    }
    Block block = note_create_block(page_plan_adopt(plan, g_string_free(legend, false)));
    g_array_append_val(blocks, block);
}

static void append_thumbnails(PagePlan *plan, const GArray *variants, GArray *blocks)
{
    g_autoptr(GArray) panels = g_array_new(false, false, sizeof(KeyPanel));
    for (guint i = 0; i < variants->len; i++) {
        const Variant *variant = &g_array_index(variants, Variant, i);
        for (int column = 0; column < variant->puzzle_count; column++) {
            const GArray *thumbnails = variant->puzzles[column]->key.panels;
            for (guint k = 0; k < thumbnails->len; k++) {
                KeyPanel panel = g_array_index(thumbnails, KeyPanel, k);
                panel.heading = page_plan_adopt(
                    plan, catalog_format_message(plan->options.style->catalog, "grid.thumbnail",
                                                 "variant", DECIMAL(variant->number), "number",
                                                 DECIMAL(column + 1), nullptr));
                g_array_append_val(panels, panel);
            }
        }
    }
    if (panels->len == 0) {
        return;
    }
    Block text[] = {
        heading_create_block(page_plan_format_message(plan, "grid.thumbnails"), HEADING_SECTION),
        note_create_block(page_plan_format_message(plan, "grid.thumbnails_note"))};
    text[1].keeps_with_next = true;
    g_array_append_vals(blocks, text, G_N_ELEMENTS(text));
    PanelStyle style = {.min_cell_width = 5.1,
                        .max_gap = 1.1,
                        .picture_height = 4.5,
                        .font_size = 0.65,
                        .caption_align = ALIGN_MIDDLE};
    panels_append_blocks(plan, panels, style, box_get_size(plan->free_area).x, blocks);
}

void answer_grid_append_blocks(PagePlan *plan, const GArray *variants, GArray *blocks)
{
    int column_count = 0;
    for (guint i = 0; i < variants->len; i++) {
        column_count = MAX(column_count, g_array_index(variants, Variant, i).puzzle_count);
    }
    append_slices(plan, variants, column_count, blocks);
    append_legend(plan, variants, column_count, blocks);
    append_thumbnails(plan, variants, blocks);
}
