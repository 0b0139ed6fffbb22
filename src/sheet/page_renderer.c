#include "sheet/page_renderer.h"

#include "page/grid.h"
#include "sheet/widgets.h"
#include "style/text_layout.h"

/* In ems. */
static constexpr double TITLE_FONT_SIZE = 2.1;
static constexpr double MARGIN_FONT_SIZE = 0.85;
static constexpr double VARIANT_HEIGHT = 1.9;
static constexpr double DIVIDER_OFFSET = 0.8;

/* Adds the boxed variant at the right of `slot`, and returns its width. */
static double add_variant(SheetContext context, int variant, Box slot)
{
    double em = context.style->em;
    g_autofree char *text =
        catalog_format_plural(context.style->catalog, "sheet.variant", variant, nullptr);
    TextStyle text_style = sheet_get_text_style(context.style, 1.05, true);
    text_style.align = ALIGN_MIDDLE;
    Point size = {text_measure(context.scene, text, text_style, 0).x + 1.2 * em,
                  min_double(VARIANT_HEIGHT * em, box_get_size(slot).y)};
    size.x = min_double(size.x, box_get_size(slot).x / 2);
    Box box =
        box_from_origin((Point){slot.high.x - size.x, box_get_centre(slot).y - size.y / 2}, size);
    scene_add_rectangle(context.parent, "variant-frame", box, 0.4 * em,
                        (Paint){.stroke = text_style.colour, .width = em / 10});
    widget_add_label(context, "variant", text, text_style, box);
    return size.x;
}

static void add_title(SheetContext context, const char *title, Box slot)
{
    TextStyle text_style = sheet_get_text_style(context.style, TITLE_FONT_SIZE, true);
    g_autofree char *text = g_strstrip(text_make_printable(title));
    if (*text && widget_try_add_label(context, "title", text, text_style, slot) == 0) {
        g_set_error(context.error, FIGURE_ERROR, 0, "the title is too long for its slot");
    }
}

static void add_running_head(SheetContext context, const char *text, Align align, Box slot)
{
    TextStyle text_style = sheet_get_text_style(context.style, MARGIN_FONT_SIZE, false);
    text_style.italic = true;
    text_style.align = align;
    g_autofree char *line = g_strdelimit(text_make_printable(text), "\n", ' ');
    widget_add_label(context, "running-head", line, text_style, slot);
}

/* Stacks the two blanks, unless `slot` is a long strip. */
static void add_name_and_date(SheetContext context, Box slot)
{
    bool is_strip = box_get_size(slot).x > 8 * box_get_size(slot).y;
    Box name_box = grid_get_cell((PageGrid){1, is_strip ? 1 : 2, 0}, slot, 0);
    Box date_box = grid_get_cell((PageGrid){1, 2, 0}, slot, 1);
    if (is_strip) {
        date_box = grid_get_cell((PageGrid){3, 1, 0}, slot, 2);
        name_box.high.x = date_box.low.x - context.style->em;
    }
    g_autofree char *name = catalog_format_message(context.style->catalog, "sheet.name", nullptr);
    g_autofree char *date = catalog_format_message(context.style->catalog, "sheet.date", nullptr);
    widget_add_blank(context, name, name_box);
    widget_add_blank(context, date, date_box);
}

static void add_header(SheetContext context, const PagePlan *plan, const PlannedPage *page)
{
    const bool *has_slot = page->page_template->has_slot;
    const Box *slots = page->page_template->slots;
    const Section *section = &page->section;
    Box title_box = slots[SLOT_TITLE];
    if (section->variant > 0 && has_slot[SLOT_TITLE]) {
        title_box.high.x -= add_variant(context, section->variant, title_box) + context.style->em;
    } else if (section->variant > 0) {
        Box strip = page_plan_get_flow_area(page->page_template, context.style, 0);
        strip.high.y = strip.low.y + VARIANT_HEIGHT * context.style->em;
        add_variant(context, section->variant, strip);
    }
    if (has_slot[SLOT_TITLE]) {
        add_title(context, section->title, title_box);
    }
    if (has_slot[SLOT_RUNNING_HEAD] && !(plan->options.is_book && page->starts_section)) {
        add_running_head(context, page->is_verso ? plan->options.title : section->title,
                         page->is_verso ? ALIGN_START : ALIGN_END, slots[SLOT_RUNNING_HEAD]);
    }
    if (has_slot[SLOT_NAME] && section->has_name_field) {
        add_name_and_date(context, slots[SLOT_NAME]);
    }
}

static void add_footer(SheetContext context, const PagePlan *plan, const PlannedPage *page)
{
    const MessageCatalog *catalog = context.style->catalog;
    Box slot = page->page_template->slots[SLOT_FOOTER];
    TextStyle text_style = sheet_get_text_style(context.style, MARGIN_FONT_SIZE, false);
    bool is_book = plan->options.is_book;
    if (plan->options.seed && !is_book) {
        g_autofree char *seed = catalog_format_message(
            catalog, page->section.variant > 0 ? "sheet.class_seed" : "sheet.seed", "seed",
            plan->options.seed, nullptr);
        widget_add_label(context, "seed", seed, text_style,
                         grid_get_cell((PageGrid){2, 1, 0}, slot, 0));
    }
    g_autofree char *number =
        catalog_format_plural(catalog, is_book ? "book.page" : "sheet.page", page->number, nullptr);
    bool is_at_left = is_book && page->is_verso;
    text_style.align = is_at_left ? ALIGN_START : ALIGN_END;
    widget_add_label(context, "page-number", number, text_style,
                     grid_get_cell((PageGrid){2, 1, 0}, slot, is_at_left ? 0 : 1));
}

/* A book's headings add their own bookmarks. */
static void add_section_bookmark(Scene *scene, const MessageCatalog *catalog,
                                 const Section *section)
{
    g_autofree char *variant =
        catalog_format_plural(catalog, "sheet.variant", section->variant, nullptr);
    bool is_variant = section->variant > 0 && section->restarts_numbering;
    scene_add_bookmark(scene, is_variant ? variant : section->title,
                       section->variant > 0 && !is_variant, (Point){0, 0});
}

Scene *page_plan_render_page(const PagePlan *plan, int page_index, GError **error)
{
    const PlannedPage *page = &g_array_index(plan->pages, PlannedPage, page_index);
    const SheetStyle *style = plan->options.style;
    g_autoptr(Scene) scene = sheet_create_scene(style, page->page_template->size);
    g_autoptr(GString) records = g_string_new(nullptr);
    g_autoptr(GError) failure = nullptr;
    SheetContext context = {
        style, scene, scene->root, .records = records, page->number, .error = &failure};
    if (plan->options.is_book) {
        scene->trim_box = (Box){{0, 0}, scene->size};
    } else if (page->starts_section) {
        add_section_bookmark(scene, style->catalog, &page->section);
    }
    if (!page->section.omits_decoration) {
        scene->background_svg = g_strdup(page->page_template->background_svg);
        add_header(context, plan, page);
    }
    for (guint i = 0; i < page->blocks->len && !failure; i++) {
        const Block *block = &g_array_index(page->blocks, Block, i);
        if (block->has_divider) {
            widget_add_rule(context, "divider", block->box,
                            block->box.low.y - DIVIDER_OFFSET * style->em);
        }
        block->render(context, block);
    }
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return nullptr;
    }
    if (!page->section.omits_decoration && page->page_template->has_slot[SLOT_FOOTER]) {
        add_footer(context, plan, page);
    }
    scene_set_metadata(scene, plan->options.is_book ? plan->options.title : page->section.title,
                       records->str);
    return g_steal_pointer(&scene);
}
