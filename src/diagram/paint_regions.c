/* The tints of a diagram's regions. */
#include "diagram/painter.h"

#include "diagram/region_outline.h"
#include "diagram/tints.h"
#include "game/facts.h"

/* In points. */
static constexpr double HULL_TOLERANCE = 0.1;

/* Appends to `points` the corners of the labels that the tint must cover, clamped to `limits`. */
static void append_label_corners(const Painter *painter, const GArray *labels, Box limits,
                                 GArray *points)
{
    for (guint i = 0; i < labels->len; i++) {
        const Label *label = &g_array_index(labels, Label, i);
        Box box = label_get_box(label);
        for (int k = 0; k < 4 && label_extends_tint(label); k++) {
            Point corner = painter_map_point(
                painter, (Point){k & 1 ? box.high.x : box.low.x, k & 2 ? box.high.y : box.low.y});
            corner = (Point){CLAMP(corner.x, limits.low.x, limits.high.x),
                             CLAMP(corner.y, limits.low.y, limits.high.y)};
            g_array_append_val(points, corner);
        }
    }
}

/* The unbounded region is tinted up to a margin round the convex hull of the whole drawing. */
static void append_outer_boundary(const Painter *painter, SceneNode *path)
{
    const DiagramContent *content = painter->content;
    const Drawing *drawing = content->drawing;
    double tolerance = HULL_TOLERANCE / painter->diagram->scale;
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Point));
    g_array_append_vals(points, drawing->spots, drawing->spot_count);
    g_array_append_vals(points, drawing->tips, drawing->tips ? 4 * drawing->spot_count : 0);
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        curve_flatten(drawing->edges[edge], tolerance, INFINITY, points);
    }
    for (guint i = 0; i < content->overlays.dashed_lines->len; i++) {
        curve_flatten(g_array_index(content->overlays.dashed_lines, DashedLine, i).curve, tolerance,
                      INFINITY, points);
    }
    for (guint i = 0; i < points->len; i++) {
        Point *point = &g_array_index(points, Point, i);
        *point = painter_map_point(painter, *point);
    }
    LabelRequest request = {painter->position, painter->drawing, &content->overlays,
                            painter->annotation, painter->theme};
    double radius = label_request_get_margin(&request) - 0.2 * painter->theme->number_size;
    Box limits =
        box_inset((Box){.high = painter->diagram->size}, label_request_get_margin(&request));
    for (int kind = 0; kind < LABEL_SET_COUNT; kind++) {
        append_label_corners(painter, content->labels->sets[kind].labels, limits, points);
    }
    path_append_rounded_hull(path, points, radius, drawing->mirrored);
}

static SceneNode *add_tint(const Painter *painter, const Position *position, Region region,
                           bool is_unbounded, Colour colour)
{
    SceneNode *path = scene_add_path(painter->group, "region", (Paint){.fill = colour});
    path_append_region(path, painter->drawing, position, region);
    if (is_unbounded) {
        append_outer_boundary(painter, path);
    }
    return path;
}

/* With `tints`, adds each bounded region; without, each region that has a move. */
static void update_tints(const Painter *painter, const Position *position, const int *tints,
                         SymbolTrack *tracks)
{
    int step = position->move_count;
    g_autofree int *lives = position_count_region_lives(position);
    for (Region region = 0; region < position->region_count; region++) {
        if (!track_update_state(&tracks[region], tints || lives[region] >= 2, step)) {
            continue;
        }
        g_autoptr(GArray) outline = region_flatten_outline(painter->drawing, position, region);
        bool is_unbounded = outline_is_unbounded(outline, painter->drawing);
        if (!is_unbounded || !tints) {
            Colour colour =
                tints ? tints_get_colour(painter->theme, tints[region]) : painter->theme->live_tint;
            tracks[region].node = painter_show_node(
                painter, add_tint(painter, position, region, is_unbounded, colour),
                steps_from(step));
        }
    }
}

static void add_automatic_tints(const Painter *painter)
{
    const History *history = &painter->content->history;
    g_autofree int *tints =
        painter->annotation->regions == REGIONS_ALL
            ? tints_assign(history, painter->drawing->outside, painter->theme->tints.count)
            : nullptr;
    g_autofree SymbolTrack *tracks = g_new0(SymbolTrack, history->last->region_count);
    g_autoptr(Position) position = history_build_position(history, painter->steps.first);
    update_tints(painter, position, tints, tracks);
    for (int step = painter->steps.first; step < painter->steps.last; step++) {
        const Move *move = history_get_move(history, step);
        if (move_encloses(position, move)) {
            track_update_state(&tracks[position->darts[move->start].region], 0, step + 1);
        }
        position_play_move(position, move);
        update_tints(painter, position, tints, tracks);
    }
}

void painter_add_regions(const Painter *painter)
{
    bool has_automatic_tints = painter->annotation->regions != REGIONS_NONE;
    if (has_automatic_tints) {
        add_automatic_tints(painter);
    }
    const GArray *regions = painter->content->overlays.chosen_regions;
    for (guint i = 0; i < regions->len; i++) {
        const ChosenRegion *region = &g_array_index(regions, ChosenRegion, i);
        if (region->tint == NONE || !steps_overlap(region->steps, painter->steps)) {
            continue;
        }
        g_autoptr(Position) position =
            history_build_position(&painter->content->history, region->steps.first);
        /* A darker shade contrasts with the automatic tints. */
        int tint = region->tint + (has_automatic_tints ? painter->theme->tints.count : 0);
        SceneNode *path = add_tint(painter, position, region->region, region->is_unbounded,
                                   tints_get_colour(painter->theme, tint));
        painter_show_node(painter, region->mark ? node_tag_as_mark(path, region->mark) : path,
                          region->steps);
    }
}
