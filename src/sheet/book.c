#include "sheet/book.h"

#include "sheet/headings.h"
#include "sheet/key_entry.h"
#include "sheet/widgets.h"

/* A line of the contents, and the part of the book that it refers to. */
typedef struct {
    const char *title;
    const char *detail; /* nullptr, or the numbers of the puzzles */
    int page_number;
} BookPart;

typedef struct {
    const char *title, *subtitle, *author;
    const SheetPicture *title_picture;
} TitlePage;

static void add_centred_text(SheetContext context, const char *class_name, const char *text,
                             double font_size, Box box)
{
    TextStyle text_style = sheet_get_text_style(context.style, font_size, font_size > 2);
    text_style.align = ALIGN_MIDDLE;
    if (widget_try_add_label(context, class_name, text, text_style, box) == 0 && *text &&
        !*context.error) {
        g_set_error(context.error, FIGURE_ERROR, 0, "the %s is too long for the title page",
                    class_name);
    }
}

/* The part of `box` between two fractions of its height. */
static Box get_band(Box box, double top, double bottom)
{
    double height = box_get_size(box).y;
    return (Box){{box.low.x, box.low.y + top * height}, {box.high.x, box.low.y + bottom * height}};
}

static double render_title_page(SheetContext context, const Block *block)
{
    const TitlePage *page = block->data;
    Box box = block->box;
    scene_add_bookmark(context.scene, page->title, 0, (Point){0, 0});
    add_centred_text(context, "title", page->title, 3, get_band(box, 0.08, 0.3));
    add_centred_text(context, "subtitle", page->subtitle, 1.4, get_band(box, 0.3, 0.37));
    sheet_picture_add(context, page->title_picture, get_band(box, 0.45, 0.78),
                      3 * context.style->em);
    add_centred_text(context, "author", page->author, 1.6, get_band(box, 0.84, 0.98));
    return box_get_size(box).y;
}

static void plan_title_leaf(const SheetModel *model, const SheetPicture *title_picture,
                            PagePlan *plan, bool has_solutions)
{
    const MessageCatalog *catalog = model->options.style.catalog;
    char *subtitle =
        catalog_format_plural(catalog, has_solutions ? "book.subtitle" : "book.subtitle_no_key",
                              (int)model->puzzles->len, nullptr);
    TitlePage page = {model->title, page_plan_adopt(plan, subtitle),
                      model->options.author ? model->options.author : "", title_picture};
    page_plan_begin_section(plan, (Section){model->leaf, model->title, .omits_decoration = true});
    page_plan_place_block(plan, (Block){render_title_page,
                                        page_plan_adopt(plan, g_memdup2(&page, sizeof page)),
                                        .box = plan->free_area});
    page_plan_break_page(plan);
    if (model->set->seed) {
        Block seed = note_create_block(
            page_plan_adopt(plan, catalog_format_message(catalog, "sheet.seed", "seed",
                                                         model->set->seed, nullptr)));
        seed.box = plan->free_area;
        seed.box.low.y =
            seed.box.high.y - page_plan_measure_block(plan, seed, box_get_size(plan->free_area).x);
        page_plan_place_block(plan, seed);
    }
}

static double render_contents_line(SheetContext context, const Block *block)
{
    const BookPart *part = block->data;
    double em = context.style->em;
    Box box = block->box;
    double title_width = box_get_size(box).x - 3 * em;
    double height =
        widget_add_text(context, "contents", part->title,
                        sheet_get_text_style(context.style, 1.1, true), box.low, title_width);
    TextStyle text_style = sheet_get_text_style(context.style, 1.1, false);
    text_style.align = ALIGN_END;
    widget_add_text(context, "contents", DECIMAL(part->page_number), text_style, box.low,
                    box_get_size(box).x);
    height += widget_add_text(context, "contents", part->detail ? part->detail : "",
                              sheet_get_text_style(context.style, 0.9, false),
                              (Point){box.low.x, box.low.y + height}, title_width);
    if (!context.is_measuring) {
        g_autofree char *target = heading_format_target(part->page_number);
        scene_add_link(context.scene, target, box);
    }
    return height;
}

/* Starts a section on a recto, with its heading. */
static bool begin_part(PagePlan *plan, LeafTemplate leaf, BookPart *part, GError **error)
{
    page_plan_begin_section(plan, (Section){leaf, part->title, .starts_on_recto = true});
    part->page_number = page_plan_get_last_page(plan)->number;
    g_autoptr(GArray) blocks = block_array_new();
    Block heading = heading_create_block(part->title, HEADING_CHAPTER);
    g_array_append_val(blocks, heading);
    return page_plan_flow_blocks(plan, blocks, error);
}

static bool plan_part(PagePlan *plan, LeafTemplate leaf, BookPart *part, const GArray *blocks,
                      GError **error)
{
    return begin_part(plan, leaf, part, error) && page_plan_flow_blocks(plan, blocks, error);
}

static bool plan_contents(const SheetModel *model, PagePlan *plan, const BookPart *parts,
                          int part_count, GError **error)
{
    g_autoptr(GArray) blocks = block_array_new();
    for (int i = 0; i < part_count; i++) {
        g_array_append_val(blocks,
                           ((Block){render_contents_line, &parts[i], .has_divider = i > 0}));
    }
    BookPart contents = {.title = page_plan_format_message(plan, "book.contents")};
    return plan_part(plan, model->leaf, &contents, blocks, error);
}

/* The symbols of the key start a page of their own. */
static bool plan_instructions(const SheetModel *model, PagePlan *plan, BookPart *part,
                              bool has_solutions, GError **error)
{
    const char *const note_keys[] = {
        model->rules.has_sprouts ? "book.terms" : "book.terms_brussels", "book.key_note"};
    const GPtrArray *lists[] = {model->rule_instructions, model->key_instructions};
    bool succeeded = begin_part(plan, model->leaf, part, error);
    for (int i = 0; succeeded && i < (has_solutions ? 2 : 1); i++) {
        if (i > 0 && lists[0]->len > 0 && lists[1]->len > 0) {
            page_plan_break_page(plan);
        }
        g_autoptr(GArray) blocks = block_array_new();
        instructions_append_blocks(plan, lists[i], box_get_size(plan->free_area).x, blocks);
        if (blocks->len > 0) {
            Block note = note_create_block(page_plan_format_message(plan, note_keys[i]));
            note.has_divider = true;
            g_array_append_val(blocks, note);
        }
        succeeded = page_plan_flow_blocks(plan, blocks, error);
    }
    return succeeded;
}

static bool plan_solutions(const SheetModel *model, PagePlan *plan, BookPart *part, GError **error)
{
    if (!begin_part(plan, model->key_leaf, part, error)) {
        return false;
    }
    bool is_separate = model->options.has_separate_key;
    g_autoptr(GArray) blocks = block_array_new();
    if (is_separate) {
        instructions_append_blocks(plan, model->key_instructions, box_get_size(plan->free_area).x,
                                   blocks);
    }
    for (guint i = 0; i < model->chapters->len; i++) {
        const Chapter *chapter = &g_array_index(model->chapters, Chapter, i);
        if (chapter->title && model->chapters->len > 1) {
            Block heading = heading_create_block(chapter->title, HEADING_SECTION);
            heading.has_divider = blocks->len > 0;
            g_array_append_val(blocks, heading);
        }
        for (int k = 0; k < chapter->puzzle_count; k++) {
            key_entry_append_blocks(plan, chapter->puzzles[k], !is_separate, blocks);
        }
    }
    return page_plan_flow_blocks(plan, blocks, error);
}

static BookPart create_chapter_part(PagePlan *plan, const Chapter *chapter)
{
    char *detail = catalog_format_message(
        plan->options.style->catalog, chapter->puzzle_count > 1 ? "book.range" : "book.single",
        "first", DECIMAL(chapter->puzzles[0]->number), "last",
        DECIMAL(chapter->puzzles[chapter->puzzle_count - 1]->number), nullptr);
    return (BookPart){chapter->title ? chapter->title
                                     : page_plan_format_message(plan, "book.puzzles"),
                      .detail = page_plan_adopt(plan, detail)};
}

bool book_plan_pages(SheetModel *model, const SheetPicture *title_picture, PagePlan *plan,
                     GError **error)
{
    const Chapter *chapters = (const Chapter *)model->chapters->data;
    bool has_solutions = model->options.key_template && !model->options.has_separate_key;
    bool has_instructions =
        model->rule_instructions->len > 0 || (has_solutions && model->key_instructions->len > 0);
    g_autoptr(GArray) hints = block_array_new();
    hints_append_blocks((PreparedPuzzle **)model->puzzles->pdata, (int)model->puzzles->len, hints);

    BookPart *parts = page_plan_adopt(plan, g_new(BookPart, model->chapters->len + 3));
    BookPart *part = parts;
    if (has_instructions) {
        *part++ = (BookPart){.title = page_plan_format_message(plan, "book.instructions")};
    }
    for (guint i = 0; i < model->chapters->len; i++) {
        *part++ = create_chapter_part(plan, &chapters[i]);
    }
    if (hints->len > 0) {
        *part++ = (BookPart){.title = page_plan_format_message(plan, "book.hints")};
    }
    if (has_solutions) {
        *part++ = (BookPart){.title = page_plan_format_message(plan, "book.solutions")};
    }

    plan_title_leaf(model, title_picture, plan, has_solutions);
    bool succeeded = plan_contents(model, plan, parts, (int)(part - parts), error);
    part = parts;
    if (succeeded && has_instructions) {
        succeeded = plan_instructions(model, plan, part++, has_solutions, error);
    }
    for (guint i = 0; succeeded && i < model->chapters->len; i++) {
        succeeded = begin_part(plan, model->leaf, &part[i], error) &&
                    card_layout_place_cards(&model->card_layout, plan, chapters[i].puzzles,
                                            chapters[i].puzzle_count, error);
    }
    part += model->chapters->len;
    if (succeeded && hints->len > 0) {
        succeeded = plan_part(plan, model->leaf, part++, hints, error);
    }
    if (succeeded && has_solutions) {
        succeeded = plan_solutions(model, plan, part, error);
    }
    page_plan_complete_leaf(plan);
    return succeeded;
}

bool book_plan_separate_key(SheetModel *model, PagePlan *plan, GError **error)
{
    BookPart part = {.title = page_plan_format_message(plan, "book.solutions")};
    bool succeeded = plan_solutions(model, plan, &part, error);
    page_plan_complete_leaf(plan);
    return succeeded;
}
