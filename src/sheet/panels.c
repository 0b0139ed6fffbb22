#include "sheet/panels.h"

#include "page/grid.h"
#include "sheet/widgets.h"

/* In ems. */
static constexpr double GUTTER = 1;
static constexpr double MIN_SIDE_CAPTION_WIDTH = 11;
static constexpr double SIDE_PICTURE_WIDTH = 12;

/* The fraction of a page's height beyond which a picture is scaled below its minimum gap. */
static constexpr double MAX_HEIGHT_FRACTION = 0.42;

typedef struct {
    const KeyPanel *panels;
    PanelStyle style;
    Point max_picture_size; /* x is the width of a row */
    int column_count;       /* of a row whose pictures all fit such cells */
    double side_width;      /* of every picture that has its caption beside it; 0 if none can */
} PanelList;

static double add_caption(SheetContext context, const KeyPanel *panel, TextStyle text_style,
                          Box box)
{
    const char *const texts[] = {panel->heading, panel->caption->str, panel->conclusion};
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        text_style.bold = texts[i] != panel->caption->str;
        height += widget_add_text(context, "caption", texts[i] ? texts[i] : "", text_style,
                                  (Point){box.low.x, box.low.y + height}, box_get_size(box).x);
    }
    return height;
}

static double get_min_gap(const PanelList *list, int index)
{
    return list->style.min_scale * list->panels[index].picture->min_gap;
}

static double get_min_width(const PanelList *list, int index)
{
    return sheet_picture_get_size(list->panels[index].picture, get_min_gap(list, index), 0).x;
}

static double get_cell_width(const PanelList *list, int column_count, double em)
{
    return grid_get_cell_size((PageGrid){column_count, 1, GUTTER * em}, list->max_picture_size).x;
}

/* The largest column count up to the list's at which the panels from `first`, up to `end`, fit
 * equal cells; at least 1. */
static int count_columns(const PanelList *list, int first, int end, double em)
{
    for (int column_count = list->column_count; column_count > 1; column_count--) {
        double max_width = 0;
        for (int i = first; i < MIN(first + column_count, end); i++) {
            max_width = max_double(max_width, get_min_width(list, i));
        }
        if (max_width <= get_cell_width(list, column_count, em)) {
            return column_count;
        }
    }
    return 1;
}

static double choose_gap(const PanelList *list, int index, double width, double em)
{
    const SheetPicture *picture = list->panels[index].picture;
    double gap = sheet_picture_fit_gap(picture, (Point){width, list->style.picture_height * em}, 0);
    return max_double(min_double(gap, list->style.max_gap * em), get_min_gap(list, index));
}

/* Captions are below the pictures, except in a row of one column with enough width beside it. */
static double render_row(SheetContext context, const Block *block)
{
    const PanelList *list = block->data;
    int end = block->first + block->count;
    double em = context.style->em, height = 0;
    int column_count = list->style.is_balanced ? block->count : list->column_count;
    double cell_width = get_cell_width(list, column_count, em);
    bool has_side_caption =
        column_count == 1 && get_min_width(list, block->first) <= list->side_width;
    Point size = {has_side_caption ? list->side_width : cell_width, 0};
    for (int i = block->first; i < end; i++) {
        double gap = choose_gap(list, i, size.x, em);
        size.y = max_double(size.y, sheet_picture_get_size(list->panels[i].picture, gap, 0).y);
    }
    size.y = min_double(size.y, list->max_picture_size.y);
    TextStyle text_style = sheet_get_text_style(context.style, list->style.font_size, true);
    text_style.align = has_side_caption ? ALIGN_START : list->style.caption_align;
    Point origin = point_add(block->box.low, (Point){list->style.indent, 0});
    for (int i = block->first; i < end; i++) {
        SheetContext group = context_add_group(context, "panel");
        Box box = box_from_origin(origin, size);
        Box caption = box_from_origin(origin, (Point){cell_width, 0});
        caption.low = has_side_caption ? (Point){box.high.x + GUTTER * em, origin.y + 0.4 * em}
                                       : (Point){origin.x, box.high.y};
        sheet_picture_add(group, list->panels[i].picture, box, choose_gap(list, i, size.x, em));
        double bottom = caption.low.y + add_caption(group, &list->panels[i], text_style, caption);
        height = max_double(height, max_double(bottom, box.high.y) - origin.y);
        origin.x += cell_width + GUTTER * em;
    }
    return height;
}

static double choose_side_width(const PanelList *list, int panel_count, double em)
{
    double max_width = list->max_picture_size.x - (MIN_SIDE_CAPTION_WIDTH + GUTTER) * em;
    double side_width = 0;
    for (int i = 0; i < panel_count; i++) {
        double width = max_double(get_min_width(list, i), SIDE_PICTURE_WIDTH * em);
        side_width = width <= max_width ? max_double(side_width, width) : side_width;
    }
    return side_width;
}

void panels_append_blocks(PagePlan *plan, const GArray *panels, PanelStyle style, double width,
                          GArray *blocks)
{
    int panel_count = (int)panels->len;
    if (panel_count == 0) {
        return;
    }
    double em = plan->options.style->em;
    width -= style.indent;
    int column_count = MAX((int)((width / em + GUTTER) / (style.min_cell_width + GUTTER)), 1);
    PanelList *list = page_plan_adopt(plan, g_new(PanelList, 1));
    *list = (PanelList){
        page_plan_adopt(plan, g_memdup2(panels->data, panel_count * sizeof(KeyPanel))),
        style,
        {width, MAX_HEIGHT_FRACTION * box_get_size(page_plan_get_page_area(plan)).y},
        .column_count =
            style.is_balanced ? grid_balance_columns(panel_count, column_count) : column_count};
    list->side_width = choose_side_width(list, panel_count, em);
    for (int first = 0; first < panel_count;) {
        int count = MIN(count_columns(list, first, panel_count, em), panel_count - first);
        /* Two rows of two are more regular than a row of three and a row of one. */
        count -= style.is_balanced && count > 2 && first + count + 1 == panel_count;
        g_array_append_val(blocks, ((Block){render_row, list, first, .count = count}));
        first += count;
    }
}
