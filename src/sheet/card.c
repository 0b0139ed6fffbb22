#include "sheet/card.h"

#include "page/grid.h"
#include "sheet/card_body.h"
#include "sheet/widgets.h"
#include "style/text_layout.h"

/* In ems. */
static constexpr double PADDING = 0.8;
static constexpr double FRAME_INSET = 0.5; /* for the legends that straddle the frame */
static constexpr double MIN_WIDTH = 15;
static constexpr double FIELD_HEIGHT = 1.9;
static constexpr double MAX_FIELD_WIDTH = 32;
static constexpr double TABLE_HEADER_HEIGHT = 1.4;
static constexpr double LEGEND_FONT_SIZE = 0.85;
static constexpr double LEGEND_OFFSET = 1.2; /* from the frame's corner */

static Box get_bottom_strip(Box box, double height)
{
    return (Box){{box.low.x, box.high.y - height}, box.high};
}

static void add_table(SheetContext context, const CardContent *card, Box table)
{
    double em = context.style->em;
    Box header = {table.low, {table.high.x, table.low.y + TABLE_HEADER_HEIGHT * em}};
    Paint hairline = sheet_get_hairline_paint(context.style);
    TextStyle text_style = sheet_get_text_style(context.style, 0.9, false);
    text_style.align = ALIGN_MIDDLE;
    scene_add_rectangle(context.parent, "table", table, 0, hairline);
    for (int row = 0; row < card->row_count; row++) {
        widget_add_rule(context, "table", table, header.high.y + row * FIELD_HEIGHT * em);
    }
    for (int column = 0; column < (int)card->labels->len; column++) {
        Box cell = grid_get_cell((PageGrid){(int)card->labels->len, 1, 0}, header, column);
        widget_add_label(context, "prompt", card->labels->pdata[column], text_style,
                         box_inset(cell, 0.1 * em));
        if (column > 0) {
            scene_add_line(context.parent, "table", cell.low, (Point){cell.low.x, table.high.y},
                           hairline);
        }
    }
}

static double get_field_height(const CardContent *card)
{
    switch (card->field_kind) {
    case FIELD_TABLE:
        return TABLE_HEADER_HEIGHT + card->row_count * FIELD_HEIGHT;
    case FIELD_BLANKS:
    case FIELD_CHECKBOXES:
        return FIELD_HEIGHT;
    default:
        return 0;
    }
}

static void add_answer_field(SheetContext context, const CardContent *card, Box box)
{
    if (card->field_kind == FIELD_TABLE) {
        add_table(context, card, box);
        return;
    }
    double em = context.style->em;
    box.high.x = min_double(box.high.x, box.low.x + MAX_FIELD_WIDTH * em);
    for (int i = 0; i < (int)card->labels->len; i++) {
        Box cell = grid_get_cell((PageGrid){(int)card->labels->len, 1, em}, box, i);
        if (card->field_kind == FIELD_CHECKBOXES) {
            widget_add_checkbox(context, card->labels->pdata[i], cell, ALIGN_START);
        } else if (card->field_kind == FIELD_BLANKS) {
            widget_add_blank(context, card->labels->pdata[i], cell);
        }
    }
}

char *level_format_name(const MessageCatalog *catalog, Level level)
{
    g_autofree char *key = g_strconcat("sheet.", level_names[level], nullptr);
    return catalog_format_message(catalog, key, nullptr);
}

/* Adds `text` in a break of the frame that starts or ends at `anchor`, and has `extra_width` after
 * the text. Returns the break's box. */
static Box add_legend(SheetContext context, const char *class_name, const char *text, Point anchor,
                      Align align, double extra_width)
{
    double em = context.style->em;
    TextStyle text_style = sheet_get_text_style(context.style, LEGEND_FONT_SIZE, false);
    Point size = text_measure(context.scene, text, text_style, 0);
    double width = size.x + extra_width, left = anchor.x - align_get_fraction(align) * width;
    Point origin = {left, anchor.y - 0.52 * size.y};
    Box cover = box_inset((Box){{left, anchor.y}, {left + width, anchor.y}}, -0.4 * em);
    scene_add_rectangle(context.parent, class_name, cover, 0,
                        (Paint){.fill = theme_get_paper_colour(&context.style->theme)});
    text_add_paragraph(context.scene, context.parent, class_name, text, text_style, origin, 0);
    return cover;
}

static void add_level(SheetContext context, Level level, Box frame)
{
    double em = context.style->em, pitch = 0.7 * em;
    Colour colour = context.style->theme.text_colour;
    Point end = {frame.high.x - LEGEND_OFFSET * em, frame.low.y};
    g_autofree char *name = level_format_name(context.style->catalog, level);
    int pip_count = LEVEL_COUNT;
    add_legend(context, "level", name, end, ALIGN_END, pip_count * pitch + 0.3 * em);
    for (int i = 0; i < pip_count; i++) {
        Point centre = {end.x - (pip_count - i - 0.5) * pitch, end.y};
        scene_add_rectangle(
            context.parent, "level", box_inset((Box){centre, centre}, -0.22 * em), 0,
            (Paint){.fill = i <= (int)level ? colour : NO_COLOUR, colour, .width = em / 16});
    }
}

static void add_page_references(SheetContext context, const PreparedPuzzle *prepared, Box frame)
{
    const struct {
        const char *part, *key;
        int page;
    } references[] = {{"hint", "sheet.hint_page", prepared->hint_page},
                      {"solution", "sheet.solution_page", prepared->solution_page}};
    Point start = {frame.low.x + LEGEND_OFFSET * context.style->em, frame.high.y};
    for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
        if (references[i].page > 0) {
            g_autofree char *text = catalog_format_plural(context.style->catalog, references[i].key,
                                                          references[i].page, nullptr);
            g_autofree char *target = prepared_puzzle_format_target(prepared, references[i].part);
            Box box = add_legend(context, "page-reference", text, start, ALIGN_START, 0);
            scene_add_link(context.scene, target, box);
            start.x = box.high.x + context.style->em;
        }
    }
}

static Box get_frame(Box box, double em)
{
    box.low.y += FRAME_INSET * em;
    box.high.y -= 0.3 * em;
    return box;
}

/* Adds the number and the question, and returns the box for the body. */
static Box add_question(SheetContext context, const PreparedPuzzle *prepared, Box inner)
{
    double em = context.style->em;
    const char *question = prepared->card.question->str;
    Point badge = widget_add_badge(context, prepared->number, inner.low);
    TextStyle text_style = sheet_get_text_style(context.style, 1, false);
    double left = inner.low.x + badge.x + 0.6 * em, width = inner.high.x - left;
    double height = text_measure(context.scene, question, text_style, width).y;
    double top = inner.low.y + max_double((badge.y - height) / 2, -0.2 * em);
    if (!context.is_measuring) {
        widget_add_text(context, "question", question, text_style, (Point){left, top}, width);
    }
    if (prepared->card.picture->annotation.lives) {
        g_autofree char *note =
            catalog_format_message(context.style->catalog, "sheet.lives_marked", nullptr);
        text_style = sheet_get_text_style(context.style, LEGEND_FONT_SIZE, false);
        text_style.italic = true;
        height +=
            widget_add_text(context, "note", note, text_style, (Point){left, top + height}, width);
    }
    return (Box){{inner.low.x, max_double(top + height, inner.low.y + badge.y) + 0.2 * em},
                 {inner.high.x, inner.high.y - (get_field_height(&prepared->card) + 0.2) * em}};
}

double card_measure(SheetContext context, const PreparedPuzzle *prepared, double width,
                    bool includes_workspace)
{
    SheetStyle style = sheet_style_scale(context.style, prepared->card.text_scale);
    context.style = &style;
    if (width < MIN_WIDTH * style.em) {
        return INFINITY;
    }
    /* In a card of height 0, the body's height is the negated height of the other parts. */
    Box inner = box_inset(get_frame((Box){{0, 0}, {width, 0}}, style.em), PADDING * style.em);
    Point body = box_get_size(add_question(context, prepared, inner));
    return card_body_measure(&prepared->card, &style, body.x, includes_workspace) - body.y;
}

void card_add(SheetContext context, const PreparedPuzzle *prepared, Box box)
{
    SheetStyle style = sheet_style_scale(context.style, prepared->card.text_scale);
    context = context_add_group(context, "puzzle");
    context.style = &style;
    scene_node_set_data(context.parent, "data-puzzle", prepared->game_number);
    g_autofree char *target = prepared_puzzle_format_target(prepared, "puzzle");
    scene_add_link_target(context.scene, target, box.low);

    Box frame = get_frame(box, style.em), inner = box_inset(frame, PADDING * style.em);
    scene_add_rectangle(context.parent, "frame", frame, 0.7 * style.em,
                        sheet_get_hairline_paint(&style));
    add_level(context, prepared->puzzle->level, frame);
    add_page_references(context, prepared, frame);
    card_body_add(context, &prepared->card, add_question(context, prepared, inner));
    add_answer_field(context, &prepared->card,
                     get_bottom_strip(inner, get_field_height(&prepared->card) * style.em));
}
