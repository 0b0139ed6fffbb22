#include "sheet/sheet_picture.h"

#include "record/marks.h"
#include "record/serialize.h"

static constexpr Colour FADED_COLOUR = RGB(0x999999);
static constexpr double ADDED_STROKE_FACTOR = 1.5;
static constexpr double MOVE_NUMBER_FACTOR = 1.4;
static constexpr double MIN_DISC_DISTANCE = 1.45; /* ems, between centres */
static constexpr double DISC_RADIUS = 0.5;        /* ems */
static constexpr double MAX_DISC_RADIUS = 0.46;   /* gaps */
static constexpr double GAP_REDUCTION_FACTOR = 0.96;
static constexpr double ROUNDING_TOLERANCE = 0.01; /* points */

SheetPicture *sheet_picture_new(const Game *game, Drawing *drawing)
{
    SheetPicture *picture = g_new(SheetPicture, 1);
    *picture = (SheetPicture){.game = game_copy_prefix(game, game->move_count),
                              .drawing = drawing,
                              .step = game->move_count,
                              .tinted_regions = g_array_new(false, false, sizeof(TintedRegion)),
                              .dashed_moves = g_array_new(false, false, sizeof(DashedMove)),
                              .marks = marks_new()};
    picture->annotation = (Annotation){.tinted_regions = picture->tinted_regions,
                                       .dashed_moves = picture->dashed_moves,
                                       .marks = picture->marks};
    return picture;
}

void sheet_picture_free(SheetPicture *picture)
{
    if (picture) {
        game_free(picture->game);
        drawing_free(picture->drawing);
        g_array_unref(picture->tinted_regions);
        g_array_unref(picture->dashed_moves);
        g_ptr_array_unref(picture->marks);
        g_free(picture);
    }
}

void sheet_picture_circle_spots(SheetPicture *picture, const GArray *spots)
{
    g_autofree Vertex *vertices = g_new(Vertex, spots->len);
    for (guint i = 0; i < spots->len; i++) {
        vertices[i] = vertex_from_spot(g_array_index(spots, int, i), ARM_NONE);
    }
    if (spots->len > 0) {
        g_ptr_array_add(picture->marks, mark_copy(&(Mark){.kind = MARK_CIRCLE,
                                                          .step = picture->step,
                                                          .vertex_count = (int)spots->len,
                                                          .vertices = vertices}));
    }
}

/* `index` counts the added moves from 0. */
static bool is_opponent_move(const SheetPicture *picture, int index)
{
    return picture->added_move_style == (index % 2 ? ADDED_READER_FIRST : ADDED_OPPONENT_FIRST);
}

/* A disc would hide the arms of a cross, so Brussels Sprouts has labels instead. */
static bool has_move_discs(const SheetPicture *picture)
{
    return picture->added_move_style >= ADDED_NUMBERED && !picture->game->brussels;
}

static void style_added_moves(SheetPicture *picture)
{
    Theme *theme = &picture->theme;
    theme->line_width *= picture->game->brussels ? 1 : ADDED_STROKE_FACTOR;
    theme->note_size *= MOVE_NUMBER_FACTOR;
    for (int i = 0; i < 2; i++) {
        double dash = is_opponent_move(picture, i) ? theme->line_width : 0;
        theme->players[i] = (PlayerStrokeStyle){theme->line_colour, {dash, 2 * dash}};
    }
    theme->line_colour = FADED_COLOUR;
    picture->annotation.players = true;
    picture->annotation.move_numbers =
        picture->added_move_style >= ADDED_NUMBERED && !has_move_discs(picture);
    picture->annotation.unnumbered_move_count = picture->first_added_move;
}

/* The gap at which part of a line stays visible between any two discs. */
static double get_disc_gap(const SheetPicture *picture, double em)
{
    const Point *centres = picture->drawing->spots + picture->game->start_spots;
    double min_distance = INFINITY;
    for (int i = picture->first_added_move; i < picture->step; i++) {
        for (int k = picture->first_added_move; k < i; k++) {
            min_distance = min_double(min_distance, point_get_distance(centres[i], centres[k]));
        }
    }
    return MIN_DISC_DISTANCE * em * picture->drawing->gap / min_distance;
}

static Diagram *create_diagram(const SheetPicture *picture, DiagramFit fit, GError **error)
{
    fit.degrees = picture->is_rotated ? 90 : 0;
    return diagram_new_from_game(picture->game, picture->drawing, &picture->theme,
                                 picture->annotation, fit, error);
}

void sheet_picture_measure(SheetPicture *picture, const SheetStyle *style, double scale, double gap)
{
    picture->theme = theme_scale(&style->theme, scale);
    if (picture->annotation.numbers == NUMBERS_NONE && picture->marks->len == 0) {
        picture->theme.number_size *= 0.5; /* which determines the margin */
    }
    if (picture->added_move_style != ADDED_PLAIN) {
        style_added_moves(picture);
    }
    picture->margin = 2 * diagram_get_margin(&picture->theme, picture->drawing->spot_count);
    gap = has_move_discs(picture) ? max_double(gap, get_disc_gap(picture, style->em)) : gap;
    picture->min_gap = gap;
    /* On failure, sheet_picture_add reports the error. */
    g_autoptr(Diagram) diagram = create_diagram(picture, (DiagramFit){.gap = gap}, nullptr);
    if (diagram) {
        picture->min_gap = max_double(gap, diagram->drawing->gap);
        picture->extent =
            point_scale(point_subtract(diagram->size, (Point){picture->margin, picture->margin}),
                        1 / picture->min_gap);
        /* A diagram reserves at least one gap of its frame in each dimension. */
        picture->extent =
            (Point){max_double(picture->extent.x, 1), max_double(picture->extent.y, 1)};
    }
}

Point sheet_picture_get_size(const SheetPicture *picture, double gap, double border)
{
    double margin = max_double(picture->margin, border * gap);
    return point_add(point_scale(picture->extent, gap), (Point){margin, margin});
}

static double fit_gap_to_length(double length, double extent, double margin, double border)
{
    return min_double((length - margin) / max_double(extent, 1e-6),
                      length / max_double(extent + border, 1e-6));
}

double sheet_picture_fit_gap(const SheetPicture *picture, Point size, double border)
{
    return min_double(fit_gap_to_length(size.x, picture->extent.x, picture->margin, border),
                      fit_gap_to_length(size.y, picture->extent.y, picture->margin, border));
}

/* Covers the new spot of each added move with its number. */
static void add_move_discs(SheetContext context, const SheetPicture *picture,
                           const Drawing *drawing, Point origin)
{
    double radius = min_double(DISC_RADIUS * context.style->em, MAX_DISC_RADIUS * drawing->gap);
    Colour dark = context.style->theme.text_colour;
    Colour light = theme_get_paper_colour(&context.style->theme);
    for (int move = picture->first_added_move; move < picture->step; move++) {
        int index = move - picture->first_added_move;
        int number = picture->number_offset + index + 1;
        bool is_light = is_opponent_move(picture, index);
        Point centre = point_add(origin, drawing->spots[picture->game->start_spots + move]);
        /* A dark disc has a light outline, which separates it from the ring of a survivor. */
        scene_add_circle(context.parent, "move-disc", centre, radius,
                         (Paint){.fill = is_light ? light : dark,
                                 .stroke = is_light ? dark : light,
                                 .width = radius / 8});
        TextStyle text_style = {.size = (number < 10 ? 1.55 : 1.3) * radius,
                                .colour = is_light ? dark : light,
                                .bold = true,
                                .align = ALIGN_MIDDLE};
        scene_add_text(context.parent, "move-number",
                       point_add(centre, (Point){0, 0.36 * text_style.size}), DECIMAL(number),
                       text_style);
    }
}

/* Lists the lines and the isolated spots. The caller frees the result. */
static char *format_text_alternative(const MessageCatalog *catalog, const Game *game)
{
    g_autoptr(Position) position = game_build_position(game, game->move_count);
    g_autoptr(GString) lines = g_string_new(nullptr);
    g_autofree bool *has_line = g_new0(bool, position_get_spot_count(position) + 1);
    for (int edge = 0; edge < position_get_edge_count(position); edge++) {
        Dart dart = position_get_edge_dart(position, edge);
        int tail = vertex_get_spot(position->darts[dart].tail);
        int head = vertex_get_spot(position_get_head(position, dart));
        has_line[tail] = has_line[head] = true;
        text_append_item(lines, ", ", g_strdup_printf("%d–%d", tail, head));
    }
    g_autoptr(GString) isolated = g_string_new(nullptr);
    for (int spot = 1; spot <= game->start_spots; spot++) {
        if (!has_line[spot]) {
            text_append_item(isolated, ", ", g_strdup(DECIMAL(spot)));
        }
    }
    GString *text = g_string_new(nullptr);
    APPEND_SENTENCE(text, catalog, game->brussels ? "picture.brussels" : "picture.sprouts");
    if (lines->len > 0) {
        APPEND_SENTENCE(text, catalog, "picture.lines", "list", lines->str);
    }
    if (isolated->len > 0) {
        APPEND_SENTENCE(text, catalog, "picture.isolated", "list", isolated->str);
    }
    return g_string_free(text, false);
}

static void describe_diagram(SheetContext context, const SheetPicture *picture, SceneNode *group)
{
    g_autoptr(Game) game = game_copy_prefix(picture->game, picture->step);
    g_autofree char *alternative = format_text_alternative(context.style->catalog, game);
    g_autofree char *record = game_serialize(game);
    scene_node_set_text_alternative(group, alternative);
    if (picture->is_continuation) {
        scene_node_set_data_string(group, "data-record", record);
    } else if (picture->game_number > 0 && context.records) {
        text_append_item(context.records, "\n", g_steal_pointer(&record));
    }
}

void sheet_picture_add(SheetContext context, const SheetPicture *picture, Box box, double max_gap)
{
    if (context.is_measuring || *context.error) {
        return;
    }
    DiagramFit fit = {.frame = box_get_size(box_inset(box, -ROUNDING_TOLERANCE)), .gap = max_gap};
    g_autoptr(Diagram) diagram = create_diagram(picture, fit, context.error);
    /* Rarely, labels that fit at `min_gap` do not fit at a larger gap, and their text would shrink.
     */
    while (diagram && diagram->theme.number_size < picture->theme.number_size &&
           fit.gap > picture->min_gap) {
        fit.gap = max_double(GAP_REDUCTION_FACTOR * min_double(fit.gap, diagram->drawing->gap),
                             picture->min_gap);
        diagram_free(diagram);
        diagram = create_diagram(picture, fit, context.error);
    }
    if (!diagram) {
        if (picture->game_number > 0) {
            g_prefix_error(context.error, "puzzle %d: ", picture->game_number);
        }
        return;
    }
    Point origin = point_subtract(box_get_centre(box), point_scale(diagram->size, 0.5));
    describe_diagram(context, picture,
                     diagram_add(context.scene, context.parent, diagram, origin, picture->step,
                                 picture->game_number));
    if (has_move_discs(picture)) {
        add_move_discs(context, picture, diagram->drawing, origin);
    }
}
