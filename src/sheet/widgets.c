#include "sheet/widgets.h"

#include "style/text_layout.h"

static constexpr double MIN_LABEL_SIZE = 6;

double widget_add_text(SheetContext context, const char *class_name, const char *text,
                       TextStyle text_style, Point top_left, double width)
{
    width = max_double(width, 1);
    return context.is_measuring ? text_measure(context.scene, text, text_style, width).y
                                : text_add_paragraph(context.scene, context.parent, class_name,
                                                     text, text_style, top_left, width);
}

/* Wrapping breaks a word that exceeds the width, which reads worse than a smaller font. */
static double measure_widest_word(const Scene *scene, const char *text, TextStyle text_style)
{
    g_autofree char *word_per_line = g_strdelimit(g_strdup(text), " ", '\n');
    return text_measure(scene, word_per_line, text_style, 0).x;
}

double widget_try_add_label(SheetContext context, const char *class_name, const char *text,
                            TextStyle text_style, Box box)
{
    Point limit = box_get_size(box);
    for (; text_style.size >= MIN_LABEL_SIZE && limit.x > 1; text_style.size -= 0.5) {
        Point size = text_measure(context.scene, text, text_style, limit.x);
        bool is_one_line = size.y < 1.5 * text_style.size;
        /* The leading of the last line may extend beyond the box. */
        if (size.y - (TEXT_LEADING - 1) * text_style.size <= limit.y &&
            (is_one_line || measure_widest_word(context.scene, text, text_style) <= limit.x)) {
            Point top_left = {box.low.x, box_get_centre(box).y - size.y / 2};
            widget_add_text(context, class_name, text, text_style, top_left, limit.x);
            return size.x;
        }
    }
    return 0;
}

double widget_add_label(SheetContext context, const char *class_name, const char *text,
                        TextStyle text_style, Box box)
{
    if (context.is_measuring) {
        return 0;
    }
    double width = widget_try_add_label(context, class_name, text, text_style, box);
    if (width == 0 && *text) {
        scene_add_warning(context.scene, "\"%s\" exceeds its box, and is omitted", text);
    }
    return width;
}

void widget_add_rule(SheetContext context, const char *class_name, Box box, double y)
{
    scene_add_line(context.parent, class_name, (Point){box.low.x, y}, (Point){box.high.x, y},
                   sheet_get_hairline_paint(context.style));
}

void widget_add_blank(SheetContext context, const char *label, Box box)
{
    double em = context.style->em;
    Box label_box = {box.low, {box.high.x - 2 * em, box.high.y}};
    TextStyle text_style = sheet_get_text_style(context.style, 1, false);
    box.low.x += widget_add_label(context, "prompt", label, text_style, label_box) + 0.4 * em;
    widget_add_rule(context, "blank", box,
                    min_double(box_get_centre(box).y + 0.45 * em, box.high.y));
}

void widget_add_checkbox(SheetContext context, const char *label, Box box, Align align)
{
    double em = context.style->em;
    TextStyle text_style = sheet_get_text_style(context.style, 1, false);
    double slack =
        box_get_size(box).x - text_measure(context.scene, label, text_style, 0).x - 1.7 * em;
    box.low.x += align_get_fraction(align) * max_double(slack, 0);
    Box square = box_from_origin((Point){box.low.x, box_get_centre(box).y - 0.55 * em},
                                 (Point){1.1 * em, 1.1 * em});
    scene_add_rectangle(context.parent, "tick-box", square, 0.1 * em,
                        (Paint){.stroke = text_style.colour, .width = em / 16});
    box.low.x += 1.6 * em;
    widget_add_label(context, "prompt", label, text_style, box);
}

Point widget_get_badge_size(const SheetStyle *style, int number)
{
    double digit_count = (double)strlen(DECIMAL(number));
    return point_scale((Point){max_double(1.9, 0.65 * digit_count + 0.7), 1.9}, style->em);
}

Point widget_add_badge(SheetContext context, int number, Point top_left)
{
    Point size = widget_get_badge_size(context.style, number);
    if (!context.is_measuring) {
        TextStyle text_style = sheet_get_text_style(context.style, 1.1, true);
        Box box = box_from_origin(top_left, size);
        scene_add_rectangle(context.parent, "badge", box, 0.4 * context.style->em,
                            (Paint){.fill = text_style.colour});
        text_style.colour = theme_get_paper_colour(&context.style->theme);
        text_style.align = ALIGN_MIDDLE;
        scene_add_text(context.parent, "puzzle-number",
                       point_add(box_get_centre(box), (Point){0, 0.36 * text_style.size}),
                       DECIMAL(number), text_style);
    }
    return size;
}
