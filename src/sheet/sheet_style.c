#include "sheet/sheet_style.h"

static constexpr double SMALL_PAPER_WIDTH = 180 * POINTS_PER_MM;
static constexpr double SMALL_PAPER_FONT_SIZE = 9.5;
static constexpr double DEFAULT_FONT_SIZE = 10.5;
static constexpr double LARGE_PRINT_FONT_SIZE = 16;

SheetStyle sheet_style_create(const Theme *theme, const MessageCatalog *catalog, Point paper_size,
                              bool is_large_print, double gap)
{
    double font_size = paper_size.x < SMALL_PAPER_WIDTH ? SMALL_PAPER_FONT_SIZE : DEFAULT_FONT_SIZE;
    SheetStyle style = {.catalog = catalog,
                        .em = is_large_print ? LARGE_PRINT_FONT_SIZE : font_size};
    style.theme = theme_scale(theme, max_double(style.em / theme->number_size, 1));
    style.theme.players_always = false; /* a puzzle does not depend on who drew which line */
    style.gap = gap + style.theme.line_width;
    return style;
}

SheetStyle sheet_style_scale(const SheetStyle *style, double factor)
{
    SheetStyle scaled = *style;
    scaled.theme = theme_scale(&style->theme, factor);
    scaled.em *= factor;
    return scaled;
}

Scene *sheet_create_scene(const SheetStyle *style, Point size)
{
    Scene *scene = scene_new(size, style->theme.font, catalog_get_language(style->catalog));
    scene->background = style->theme.background;
    return scene;
}

TextStyle sheet_get_text_style(const SheetStyle *style, double size, bool is_bold)
{
    return (TextStyle){
        .size = size * style->em, .colour = style->theme.text_colour, .bold = is_bold};
}

Paint sheet_get_hairline_paint(const SheetStyle *style)
{
    return (Paint){.stroke = style->theme.rule_colour, .width = style->em / 16};
}

SheetContext context_add_group(SheetContext context, const char *class_name)
{
    context.parent = scene_add_group(context.parent, class_name, (Point){0, 0});
    return context;
}
