#include "diagram/symbols.h"

/* In font sizes. The digits of common text fonts are a little smaller. */
static constexpr double DIGIT_WIDTH = 0.6;
static constexpr double DIGIT_HEIGHT = 0.72;
static constexpr double TAG_PADDING = 0.17;
static constexpr double DIAMOND_HALF_WIDTH = 0.17;
static constexpr double DIAMOND_HALF_HEIGHT = 0.27;
static constexpr double DIAMOND_PITCH = 0.39;

/* In line widths. */
static constexpr double HEAVY_STROKE = 1.8;
static constexpr double THIN_STROKE = 0.7;

Point symbol_get_number_extent(int number, double size)
{
    int digit_count = 1;
    for (; number >= 10; number /= 10) {
        digit_count++;
    }
    return (Point){DIGIT_WIDTH * size * digit_count, DIGIT_HEIGHT * size};
}

Point symbol_get_move_number_extent(int number, double size)
{
    return point_add(symbol_get_number_extent(number, size),
                     (Point){2 * TAG_PADDING * size, 2 * TAG_PADDING * size});
}

Point symbol_get_region_number_extent(const Theme *theme, int number)
{
    Point extent = symbol_get_move_number_extent(number, theme->note_size);
    return (Point){extent.x + 0.25 * theme->note_size, extent.y + 0.1 * theme->note_size};
}

Point symbol_get_letter_extent(double size)
{
    return symbol_get_number_extent(1, size);
}

Point symbol_get_lives_extent(int lives, double size)
{
    return (Point){((lives - 1) * DIAMOND_PITCH + 2 * DIAMOND_HALF_WIDTH) * size,
                   2 * DIAMOND_HALF_HEIGHT * size};
}

double symbol_get_disc_radius(const Theme *theme, int max_number)
{
    double corner = point_get_length(symbol_get_number_extent(max_number, theme->number_size)) / 2;
    return max_double(corner, 0.53 * theme->number_size) + THIN_STROKE * theme->line_width;
}

static double get_ring_radius(const Theme *theme, double spot_radius)
{
    return max_double(spot_radius, 0.5 * theme->spot_radius) + 1.7 * theme->line_width;
}

Clearances symbol_get_clearances(const Theme *theme, double spot_radius)
{
    double padding = 0.05 * theme->number_size;
    double ring_edge = THIN_STROKE * theme->line_width / 2 + padding;
    double line =
        max_double(theme->highlight_width, HEAVY_STROKE * theme->line_width) / 2 + padding;
    line = max_double(line, 0.2 * theme->number_size);
    double tip = max_double(get_ring_radius(theme, 0), DIAMOND_HALF_HEIGHT * theme->note_size);
    /* A label beside a spot is beside the end of a line too. */
    return (Clearances){
        .line = line,
        .spot = max_double(get_ring_radius(theme, spot_radius) + ring_edge, line + padding),
        .tip = max_double(tip + ring_edge, line + padding),
        .label = 0.2 * theme->number_size};
}

double symbol_get_margin(const Theme *theme, int max_number)
{
    Point number = symbol_get_number_extent(max_number, theme->number_size);
    double note = symbol_get_move_number_extent(1, theme->note_size).y;
    double beside = symbol_get_clearances(theme, theme->spot_radius).spot +
                    max_double(max_double(number.x, number.y), note);
    double inside = symbol_get_clearances(theme, symbol_get_disc_radius(theme, max_number)).spot +
                    symbol_get_lives_extent(1, theme->note_size).y;
    return max_double(beside, inside) + 0.1 * theme->number_size;
}

Paint symbol_get_move_paint(const Theme *theme, bool by_player, int move)
{
    if (!by_player) {
        return (Paint){.stroke = theme->line_colour, .width = theme->line_width};
    }
    const PlayerStrokeStyle *style = &theme->players[(move - 1) % 2];
    return (Paint){.stroke = style->colour,
                   .width = theme->line_width,
                   .dash = {style->dash[0], style->dash[1]}};
}

Paint symbol_get_dead_edge_paint(const Theme *theme)
{
    return (Paint){.stroke = colour_mix(theme->line_colour, theme_get_paper_colour(theme), 0.55),
                   .width = THIN_STROKE * theme->line_width};
}

Paint symbol_get_cross_paint(const Theme *theme)
{
    return (Paint){.stroke = theme->spot_colour, .width = 2.1 * theme->line_width};
}

Paint symbol_get_spot_paint(const Theme *theme, bool is_disc, bool is_dead)
{
    if (!is_disc && !is_dead) {
        return (Paint){.fill = theme->spot_colour};
    }
    return (Paint){.fill = is_disc && is_dead ? theme->dead_colour : theme_get_paper_colour(theme),
                   .stroke = theme->spot_colour,
                   .width = (is_dead ? THIN_STROKE : 1) * theme->line_width};
}

Paint symbol_get_band_paint(const Theme *theme)
{
    return (Paint){.stroke = theme->highlight_colour, .width = theme->highlight_width};
}

Paint symbol_get_emphasis_paint(Paint line)
{
    line.width *= HEAVY_STROKE;
    /* Otherwise the wider round caps would close the spaces. */
    line.dash[0] *= HEAVY_STROKE;
    line.dash[1] *= HEAVY_STROKE;
    return line;
}

Paint symbol_get_mark_paint(const Theme *theme)
{
    return (Paint){.stroke = theme_get_mark_colour(theme), .width = theme->line_width};
}

Paint symbol_get_dashed_paint(const Theme *theme)
{
    /* Short and close dashes differ from those of the second player's moves. */
    Paint paint = symbol_get_mark_paint(theme);
    paint.dash[0] = 1.3 * paint.width;
    paint.dash[1] = 2.3 * paint.width;
    return paint;
}

static SceneNode *add_centred_text(SceneNode *parent, const char *class_name, Point centre,
                                   const char *text, TextStyle style)
{
    style.align = ALIGN_MIDDLE;
    Point baseline = {centre.x, centre.y + DIGIT_HEIGHT * style.size / 2};
    return scene_add_text(parent, class_name, baseline, text, style);
}

SceneNode *symbol_add_number(SceneNode *parent, const Theme *theme, Point centre, int spot)
{
    char digits[12];
    g_snprintf(digits, sizeof digits, "%d", spot);
    return symbol_add_spot_name(parent, theme, centre, digits);
}

SceneNode *symbol_add_spot_name(SceneNode *parent, const Theme *theme, Point centre,
                                const char *name)
{
    TextStyle style = {.size = theme->number_size, .colour = theme->number_colour};
    if (g_ascii_islower(*name)) {
        /* Centres the x-height, or the whole glyph if it has a descender. */
        centre.y -= strchr("gjpqy", *name) ? 0.2 * style.size : 0;
    }
    return add_centred_text(parent, "label", centre, name, style);
}

/* A number in a rounded box. Returns its text node. */
static SceneNode *add_tag(SceneNode *group, const char *class_name, Point centre, Point extent,
                          double corner_radius, Paint paint, int number, TextStyle style)
{
    Box box = box_from_origin(point_subtract(centre, point_scale(extent, 0.5)), extent);
    scene_add_rectangle(group, nullptr, box, corner_radius, paint);
    g_autofree char *digits = g_strdup_printf("%d", number);
    return add_centred_text(group, class_name, centre, digits, style);
}

SceneNode *symbol_add_move_number(SceneNode *parent, const Theme *theme, Point centre, double size,
                                  int move)
{
    SceneNode *group = scene_add_group(parent, "move-tag", (Point){});
    Paint paint = {
        .fill = theme_get_paper_colour(theme), .stroke = theme->note_colour, .width = 0.05 * size};
    SceneNode *text =
        add_tag(group, "move-number", centre, symbol_get_move_number_extent(move, size),
                0.25 * size, paint, move, (TextStyle){.size = size, .colour = theme->note_colour});
    scene_node_set_data(text, "data-move", move);
    return group;
}

SceneNode *symbol_add_region_number(SceneNode *parent, const Theme *theme, Point centre, int number)
{
    SceneNode *group = scene_add_group(parent, "region-tag", (Point){});
    Colour paper = theme_get_paper_colour(theme);
    Paint paint = {.fill = colour_mix(theme->note_colour, paper, 0.35)};
    SceneNode *text =
        add_tag(group, "region-number", centre, symbol_get_region_number_extent(theme, number),
                0.1 * theme->note_size, paint, number,
                (TextStyle){.size = theme->note_size, .colour = paper, .bold = true});
    scene_node_set_data(text, "data-region", number);
    return group;
}

SceneNode *symbol_add_letter(SceneNode *parent, const Theme *theme, Point centre, double size,
                             Arm arm)
{
    const char letter[] = {(char)('a' + arm - ARM_A), '\0'};
    /* a and c have no ascender, so they look centred a little higher. */
    centre.y -= arm == ARM_A || arm == ARM_C ? 0.1 * size : 0;
    TextStyle style = {.size = size, .colour = theme->note_colour, .italic = true};
    return add_centred_text(parent, "arm-letter", centre, letter, style);
}

SceneNode *symbol_add_lives(SceneNode *parent, const Theme *theme, Point centre, double size,
                            int lives)
{
    SceneNode *diamonds = scene_add_path(parent, "lives", (Paint){.fill = theme->note_colour});
    for (int i = 0; i < lives; i++) {
        double x = centre.x + (i - (lives - 1) / 2.0) * DIAMOND_PITCH * size;
        path_move_to(diamonds, (Point){x, centre.y - DIAMOND_HALF_HEIGHT * size});
        path_line_to(diamonds, (Point){x + DIAMOND_HALF_WIDTH * size, centre.y});
        path_line_to(diamonds, (Point){x, centre.y + DIAMOND_HALF_HEIGHT * size});
        path_line_to(diamonds, (Point){x - DIAMOND_HALF_WIDTH * size, centre.y});
        path_close(diamonds);
    }
    return diamonds;
}

SceneNode *symbol_add_survivor(SceneNode *parent, const Theme *theme, Point centre,
                               double spot_radius)
{
    Paint paint = {.stroke = theme->spot_colour, .width = THIN_STROKE * theme->line_width};
    return scene_add_circle(parent, "survivor", centre, get_ring_radius(theme, spot_radius), paint);
}

double symbol_get_circle_radius(const Theme *theme, double spot_radius)
{
    return spot_radius + 3.4 * theme->line_width;
}

SceneNode *symbol_add_circle(SceneNode *parent, const Theme *theme, Point centre,
                             double spot_radius)
{
    return scene_add_circle(parent, nullptr, centre, symbol_get_circle_radius(theme, spot_radius),
                            symbol_get_mark_paint(theme));
}

SceneNode *symbol_add_dashed_spot(SceneNode *parent, const Theme *theme, Point centre)
{
    Paint paint = symbol_get_mark_paint(theme);
    paint.fill = theme_get_paper_colour(theme);
    paint.width *= THIN_STROKE;
    return scene_add_circle(parent, "new-spot", centre, 0.9 * theme->spot_radius, paint);
}

double symbol_get_violation_radius(const Theme *theme)
{
    return theme->spot_radius + 3 * theme->line_width;
}

double symbol_get_violation_offset(const Theme *theme, double spot_radius)
{
    return spot_radius + 1.6 * symbol_get_violation_radius(theme);
}

SceneNode *symbol_add_violation(SceneNode *parent, const Theme *theme, Point centre,
                                Point direction)
{
    Paint paint = symbol_get_mark_paint(theme);
    paint.width *= 1.4;
    SceneNode *path = scene_add_path(parent, "violation", paint);
    Point arm = point_scale(point_rotate(direction, (Point){G_SQRT2 / 2, G_SQRT2 / 2}),
                            symbol_get_violation_radius(theme));
    for (int i = 0; i < 2; i++, arm = point_rotate_clockwise(arm)) {
        path_move_to(path, point_subtract(centre, arm));
        path_line_to(path, point_add(centre, arm));
    }
    return path;
}

void symbol_add_pointer(SceneNode *parent, const Theme *theme, Point tail, Point tip)
{
    Paint paint = symbol_get_mark_paint(theme);
    paint.width *= 0.55;
    Point back = point_scale(point_normalize(point_subtract(tail, tip)), 4.5 * theme->line_width);
    Point base = point_add(tip, back), side = point_scale(point_rotate_clockwise(back), 0.33);
    scene_add_line(parent, "pointer", tail, base, paint);
    SceneNode *head = scene_add_path(parent, "arrowhead", (Paint){.fill = paint.stroke});
    path_move_to(head, tip);
    path_line_to(head, point_add(base, side));
    path_line_to(head, point_subtract(base, side));
    path_close(head);
}
