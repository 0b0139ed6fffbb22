#include "sheet/headings.h"

#include "sheet/widgets.h"

char *heading_format_target(int page_number)
{
    return g_strdup_printf("page-%d", page_number);
}

static double render_heading(SheetContext context, const Block *block)
{
    HeadingLevel level = (HeadingLevel)block->first;
    double em = context.style->em;
    Box box = block->box;
    if (level != HEADING_MINOR && !context.is_measuring) {
        scene_add_bookmark(context.scene, block->data, level, box.low);
    }
    if (level == HEADING_CHAPTER && !context.is_measuring) {
        g_autofree char *target = heading_format_target(context.page_number);
        scene_add_link_target(context.scene, target, box.low);
    }
    TextStyle text_style =
        sheet_get_text_style(context.style, level == HEADING_CHAPTER ? 2 : 1.2, true);
    double height =
        widget_add_text(context, "heading", block->data, text_style, box.low, box_get_size(box).x);
    if (level == HEADING_CHAPTER) {
        widget_add_rule(context, "heading", box, box.low.y + height + 0.2 * em);
        height += 0.6 * em;
    }
    return height;
}

Block heading_create_block(const char *text, HeadingLevel level)
{
    return (Block){render_heading, text, .first = level, .keeps_with_next = true};
}

static double render_note(SheetContext context, const Block *block)
{
    return widget_add_text(context, "note", block->data,
                           sheet_get_text_style(context.style, 1, false), block->box.low,
                           box_get_size(block->box).x);
}

Block note_create_block(const char *text)
{
    return (Block){render_note, .data = text};
}
