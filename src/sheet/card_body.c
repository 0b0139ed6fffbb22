#include "sheet/card_body.h"

#include "page/grid.h"
#include "sheet/widgets.h"

static constexpr double MAX_GAP = 6;          /* ems; twice as much on an empty board */
static constexpr double CAPTION_HEIGHT = 1.7; /* ems, under a frame */
static constexpr double SPARE_BORDER = 1.4;   /* gaps */
static constexpr double SIZE_TOLERANCE = 1e-6;

typedef struct {
    bool is_beside; /* to the right of the picture, or else below it */
    PageGrid grid;
} SpareArrangement;

static const SpareArrangement spare_arrangements[] = {
    {true, {1, 2, 0}},  {true, {2, 1, 0}},  {true, {2, 2, 0}},
    {false, {2, 1, 0}}, {false, {3, 1, 0}}, {false, {2, 2, 0}},
};

static Point get_picture_size(const CardContent *card)
{
    return sheet_picture_get_size(card->picture, card->picture->min_gap, card->border);
}

static Point get_spares_size(const CardContent *card, SpareArrangement arrangement)
{
    const SheetPicture *spare = card->spare_copy;
    return grid_get_size(arrangement.grid,
                         sheet_picture_get_size(spare, spare->min_gap, SPARE_BORDER));
}

static Point get_size_with_spares(const CardContent *card, SpareArrangement arrangement)
{
    Point picture = get_picture_size(card), spares = get_spares_size(card, arrangement);
    return arrangement.is_beside ? (Point){picture.x + spares.x, max_double(picture.y, spares.y)}
                                 : (Point){max_double(picture.x, spares.x), picture.y + spares.y};
}

double card_body_measure(const CardContent *card, const SheetStyle *style, double width,
                         bool includes_workspace)
{
    Point size = get_picture_size(card);
    if (size.x > width) {
        return INFINITY;
    }
    if (card->field_kind == FIELD_FRAMES) {
        int frame_count = (int)card->labels->len;
        int column_count = (int)min_double(frame_count, floor(width / size.x));
        return grid_from_columns(frame_count, column_count, 0).row_count *
               (size.y + CAPTION_HEIGHT * style->em);
    }
    if (!includes_workspace) {
        return size.y;
    }
    double height = card->spare_copy ? INFINITY : size.y;
    for (size_t i = 0; card->spare_copy && i < G_N_ELEMENTS(spare_arrangements); i++) {
        Point total = get_size_with_spares(card, spare_arrangements[i]);
        height = total.x <= width ? min_double(height, total.y) : height;
    }
    return max_double(height, card->play_area * style->gap * style->gap / width);
}

static void add_picture(SheetContext context, const CardContent *card, const SheetPicture *picture,
                        Box box)
{
    double max_gap = (picture->game->move_count == 0 ? 2 : 1) * MAX_GAP * context.style->em;
    double gap =
        min_double(sheet_picture_fit_gap(picture, box_get_size(box), card->border), max_gap);
    sheet_picture_add(context, picture, box, max_double(gap, picture->min_gap));
}

static void add_dotted_frame(SheetContext context, Box cell)
{
    double em = context.style->em;
    Paint paint = sheet_get_hairline_paint(context.style);
    paint.dash[0] = paint.width;
    paint.dash[1] = 0.25 * em;
    scene_add_rectangle(context.parent, "inner-frame", box_inset(cell, 0.1 * em), 0.4 * em, paint);
}

static void add_frames(SheetContext context, const CardContent *card, Box box)
{
    int frame_count = (int)card->labels->len;
    double caption_height = CAPTION_HEIGHT * context.style->em;
    PageGrid grid = grid_maximize_content(box_get_size(box), frame_count, 0, get_picture_size(card),
                                          caption_height);
    SheetPicture frame = *card->picture;
    for (int i = 0; i < frame_count; i++) {
        Box cell = grid_get_cell(grid, box, i);
        add_dotted_frame(context, cell);
        Box caption = {{cell.low.x, cell.high.y - caption_height}, cell.high};
        cell.high.y = caption.low.y;
        frame.step = card->picture->step - (frame_count - 1 - i);
        SheetContext frame_context = context;
        frame_context.records = i + 1 == frame_count ? context.records : nullptr;
        add_picture(frame_context, card, &frame, cell);
        widget_add_checkbox(context, card->labels->pdata[i], caption, ALIGN_MIDDLE);
    }
}

/* The arrangement with the best product of scale and copy count; nullptr if none fits `size`. */
static const SpareArrangement *choose_arrangement(const CardContent *card, Point size)
{
    const SpareArrangement *best = nullptr;
    double best_score = 0;
    for (size_t i = 0; card->spare_copy && i < G_N_ELEMENTS(spare_arrangements); i++) {
        PageGrid grid = spare_arrangements[i].grid;
        Point total = get_size_with_spares(card, spare_arrangements[i]);
        double scale = min_double(size.x / total.x, size.y / total.y);
        double score = scale * (10 + grid.column_count * grid.row_count);
        if (scale >= 1 - SIZE_TOLERANCE && score > best_score) {
            best = &spare_arrangements[i];
            best_score = score;
        }
    }
    return best;
}

/* Returns the part of `box` that is left for the picture. */
static Box add_spare_copies(SheetContext context, const CardContent *card,
                            SpareArrangement arrangement, Box box)
{
    Point spares = get_spares_size(card, arrangement);
    Point total = get_size_with_spares(card, arrangement), size = box_get_size(box);
    Box area = box;
    if (arrangement.is_beside) {
        area.low.x = box.high.x -= size.x * spares.x / total.x;
    } else {
        area.low.y = box.high.y -= size.y * spares.y / total.y;
    }
    context = context_add_group(context, "spare-copies");
    context.records = nullptr;
    for (int i = 0; i < arrangement.grid.column_count * arrangement.grid.row_count; i++) {
        Box cell = grid_get_cell(arrangement.grid, area, i);
        add_dotted_frame(context, cell);
        sheet_picture_add(
            context, card->spare_copy, cell,
            sheet_picture_fit_gap(card->spare_copy, box_get_size(cell), SPARE_BORDER));
    }
    return box;
}

void card_body_add(SheetContext context, const CardContent *card, Box box)
{
    if (card->field_kind == FIELD_FRAMES) {
        add_frames(context, card, box);
        return;
    }
    const SpareArrangement *arrangement = choose_arrangement(card, box_get_size(box));
    add_picture(context, card, card->picture,
                arrangement ? add_spare_copies(context, card, *arrangement, box) : box);
}
