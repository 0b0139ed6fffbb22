#include "sheet/key_entry.h"

#include "sheet/panels.h"
#include "sheet/widgets.h"

/* In ems. */
static constexpr double MIN_TEXT_WIDTH = 15;
static constexpr double NOMINAL_PICTURE_HEIGHT = 9;
static constexpr double MAX_GAP = 2.8;
static constexpr double MIN_INDENTED_WIDTH = 40; /* on narrower pages, panels are not indented */
static constexpr double MIN_LARGE_PAGE_HEIGHT = 58;
static constexpr double PARAGRAPH_SPACING = 0.3;

static constexpr double PICTURE_FRACTION = 0.36;     /* of the width, with the number */
static constexpr double MAX_PICTURE_FRACTION = 0.65; /* of the height */
static constexpr int MAX_PARAGRAPHS = 5;

typedef struct {
    const char *class_name;
    const char *text;
    double font_size; /* ems */
    bool is_bold;
} KeyParagraph;

typedef struct {
    const PreparedPuzzle *prepared;
    double indent; /* the width of the number's column */
    double gap;
    Point picture_size; /* 0 if there is no picture */
    bool is_stacked;    /* the picture is below the answer, not beside the text */
    bool has_references;
    KeyParagraph paragraphs[MAX_PARAGRAPHS];
    int paragraph_count;
} KeyEntry;

static double add_puzzle_reference(SheetContext context, const PreparedPuzzle *prepared, Box box)
{
    g_autofree char *text = catalog_format_plural(context.style->catalog, "sheet.puzzle_page",
                                                  prepared->puzzle_page, nullptr);
    TextStyle text_style = sheet_get_text_style(context.style, 0.85, false);
    text_style.italic = true;
    double height =
        widget_add_text(context, "page-reference", text, text_style, box.low, box_get_size(box).x);
    if (!context.is_measuring) {
        g_autofree char *target = prepared_puzzle_format_target(prepared, "puzzle");
        scene_add_link(context.scene, target, (Box){box.low, {box.high.x, box.low.y + height}});
    }
    return height;
}

/* Adds the group and the number of an entry, and returns the group's context. */
static SheetContext begin_entry(SheetContext context, const PreparedPuzzle *prepared,
                                const char *part, Point origin)
{
    if (!context.is_measuring) {
        g_autofree char *target = prepared_puzzle_format_target(prepared, part);
        scene_add_link_target(context.scene, target, origin);
        context = context_add_group(context, part);
        scene_node_set_data(context.parent, "data-puzzle", prepared->game_number);
        widget_add_badge(context, prepared->number, origin);
    }
    return context;
}

static double get_indent(const SheetStyle *style, const PreparedPuzzle *prepared)
{
    return widget_get_badge_size(style, prepared->number).x + 0.7 * style->em;
}

/* Renders the paragraphs in the range of `block`. */
static double render_paragraphs(SheetContext context, const Block *block)
{
    const KeyEntry *entry = block->data;
    Box box = block->box;
    for (int i = block->first; i < block->first + block->count; i++) {
        const KeyParagraph *paragraph = &entry->paragraphs[i];
        TextStyle text_style =
            sheet_get_text_style(context.style, paragraph->font_size, paragraph->is_bold);
        box.low.y += i > block->first ? PARAGRAPH_SPACING * context.style->em : 0;
        box.low.y += widget_add_text(context, paragraph->class_name, paragraph->text, text_style,
                                     box.low, box_get_size(box).x);
        if (i == 0 && entry->has_references) {
            box.low.y += add_puzzle_reference(context, entry->prepared, box);
        }
    }
    return box.low.y - block->box.low.y;
}

/* Renders the number, the picture, and the paragraphs in the range of `block`. */
static double render_head(SheetContext context, const Block *block)
{
    const KeyEntry *entry = block->data;
    const PreparedPuzzle *prepared = entry->prepared;
    double em = context.style->em, top = block->box.low.y;
    context = begin_entry(context, prepared, "solution", block->box.low);
    Point origin = {block->box.low.x + entry->indent, top};
    Block text = *block;
    text.box.low = (Point){origin.x, top + PARAGRAPH_SPACING * em};
    if (prepared->key.picture && !entry->is_stacked) {
        text.box.low.x += entry->picture_size.x + em;
    }
    double bottom = text.box.low.y + render_paragraphs(context, &text);
    if (prepared->key.picture) {
        origin.y = entry->is_stacked ? bottom : top;
        Box box = box_from_origin(origin, entry->picture_size);
        sheet_picture_add(context, prepared->key.picture, box, entry->gap);
        bottom = max_double(bottom, box.high.y);
    }
    return max_double(bottom - top, widget_get_badge_size(context.style, prepared->number).y);
}

static void list_paragraphs(KeyEntry *entry)
{
    const KeyContent *key = &entry->prepared->key;
    const char *solution = entry->prepared->puzzle->solution;
    const KeyParagraph paragraphs[] = {
        {"answer", key->answer->str, 1.05, true},
        {"author-solution", solution ? solution : "", 1, false},
        {"other-answers", key->marking->str, 1, false},
        {"explanation", key->reason->str, 1, false},
        {"detail", key->detail->str, 0.85, false},
    };
    static_assert(G_N_ELEMENTS(paragraphs) == MAX_PARAGRAPHS);
    for (size_t i = 0; i < G_N_ELEMENTS(paragraphs); i++) {
        if (*paragraphs[i].text) {
            entry->paragraphs[entry->paragraph_count++] = paragraphs[i];
        }
    }
}

/* Nobody draws on the picture, so one that exceeds the page is scaled below its minimum gap. */
static void size_picture(KeyEntry *entry, const SheetPicture *picture, Point page_size, double em)
{
    Point nominal = {PICTURE_FRACTION * page_size.x - entry->indent, NOMINAL_PICTURE_HEIGHT * em};
    entry->gap = max_double(min_double(sheet_picture_fit_gap(picture, nominal, 0), MAX_GAP * em),
                            picture->min_gap);
    Point size = sheet_picture_get_size(picture, entry->gap, 0);
    entry->picture_size =
        (Point){min_double(max_double(size.x, nominal.x), page_size.x - entry->indent),
                min_double(size.y, MAX_PICTURE_FRACTION * page_size.y)};
    entry->is_stacked = page_size.x - entry->indent - entry->picture_size.x < MIN_TEXT_WIDTH * em;
}

void key_entry_append_blocks(PagePlan *plan, PreparedPuzzle *prepared, bool has_references,
                             GArray *blocks)
{
    double em = plan->options.style->em;
    Point page_size = box_get_size(page_plan_get_page_area(plan));
    KeyEntry *entry = page_plan_adopt(plan, g_new(KeyEntry, 1));
    *entry = (KeyEntry){prepared, get_indent(plan->options.style, prepared),
                        .has_references = has_references};
    list_paragraphs(entry);
    if (prepared->key.picture) {
        size_picture(entry, prepared->key.picture, page_size, em);
    }
    bool follows_heading =
        blocks->len == 0 || g_array_index(blocks, Block, blocks->len - 1).keeps_with_next;
    Block head = {render_head,
                  entry,
                  0,
                  entry->paragraph_count,
                  has_references ? &prepared->solution_page : nullptr,
                  .has_divider = !follows_heading};
    /* Paragraphs that would extend far below a picture on a narrow page take the whole width. */
    double max_height = (MAX_PICTURE_FRACTION + 0.15) * page_size.y;
    if (entry->is_stacked) {
        head.count = 1;
    } else if (prepared->key.picture && page_size.x < MIN_INDENTED_WIDTH * em) {
        max_height = min_double(max_height, entry->picture_size.y + 4 * em);
    }
    while (head.count > 1 && page_plan_measure_block(plan, head, page_size.x) > max_height) {
        head.count--;
    }
    guint first_block = blocks->len;
    g_array_append_val(blocks, head);
    for (int i = head.count; i < entry->paragraph_count; i++) {
        g_array_append_val(blocks, ((Block){render_paragraphs, entry, i, .count = 1}));
    }
    PanelStyle style = {page_size.x >= MIN_INDENTED_WIDTH * em ? entry->indent : 0,
                        .min_cell_width = 10,
                        .max_gap = 1.9,
                        .picture_height = 8,
                        .min_scale = 0.85,
                        .font_size = 0.85,
                        .caption_align = ALIGN_MIDDLE,
                        .is_balanced = true};
    panels_append_blocks(plan, prepared->key.panels, style, page_size.x, blocks);
    /* On a small page, keeping the first row of panels with the text would waste much space. */
    guint text_end = first_block + 1 + entry->paragraph_count - head.count;
    guint kept_end = text_end + (page_size.y >= MIN_LARGE_PAGE_HEIGHT * em);
    for (guint i = first_block + 1; i < blocks->len; i++) {
        g_array_index(blocks, Block, i - 1).keeps_with_next = i < kept_end;
        g_array_index(blocks, Block, i).continued_number = prepared->number;
    }
}

static double render_hint(SheetContext context, const Block *block)
{
    const PreparedPuzzle *prepared = block->data;
    context = begin_entry(context, prepared, "hint", block->box.low);
    Box box = block->box;
    box.low = point_add(box.low, (Point){get_indent(context.style, prepared), 0});
    box.low.y += widget_add_text(context, "hint-text", prepared->puzzle->hint,
                                 sheet_get_text_style(context.style, 1, false), box.low,
                                 box_get_size(box).x);
    return box.low.y + add_puzzle_reference(context, prepared, box) - block->box.low.y;
}

void hints_append_blocks(PreparedPuzzle *const *puzzles, int puzzle_count, GArray *blocks)
{
    for (int i = 0; i < puzzle_count; i++) {
        if (puzzles[i]->puzzle->hint) {
            Block block = {render_hint, puzzles[i], .page_number = &puzzles[i]->hint_page};
            g_array_append_val(blocks, block);
        }
    }
}
