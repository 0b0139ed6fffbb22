#include "diagram/overlays.h"

#include "diagram/region_outline.h"
#include "layout/incremental/add_move.h"

static Curve copy_curve(Curve curve)
{
    return (Curve){g_memdup2(curve.points, (3 * curve.cubic_count + 1) * sizeof(Point)),
                   curve.cubic_count};
}

static void clear_dashed_line(void *data)
{
    DashedLine *line = data;
    g_free(line->curve.points);
    g_clear_pointer(&line->crossings, g_array_unref);
}

static void clear_chosen_region(void *data)
{
    g_array_unref(((ChosenRegion *)data)->outline);
}

/* Appends a DashedLine without geometry for each legal move of `step`, and the move to `moves`. */
static void list_legal_moves(Overlays *overlays, const Annotation *annotation, int step,
                             GArray *moves)
{
    for (guint i = 0; annotation->dashed_moves && i < annotation->dashed_moves->len; i++) {
        const DashedMove *move = &g_array_index(annotation->dashed_moves, DashedMove, i);
        if (move->step == step) {
            DashedLine line = {.step = step,
                               .class_name = move->class_name,
                               .is_emphasized = move->is_emphasized,
                               .label = *move->label ? move->label : nullptr};
            g_array_append_val(overlays->dashed_lines, line);
            g_array_append_val(moves, move->move);
        }
    }
    for (guint i = 0; i < overlays->marks->len; i++) {
        const Mark *mark = overlays->marks->pdata[i];
        if (mark->step == step && mark->kind == MARK_TRY) {
            DashedLine line = {.step = step, .mark = mark, .class_name = "mark"};
            g_array_append_val(overlays->dashed_lines, line);
            g_array_append_val(moves, mark->move);
        }
    }
}

static void route_legal_moves(DashedLine *lines, const Drawing *drawing, const Position *position,
                              const GArray *moves)
{
    g_autoptr(GPtrArray) results =
        layout_overlay_moves(drawing, position, (const Move *)moves->data, (int)moves->len);
    for (guint i = 0; i < moves->len; i++) {
        const Drawing *result = results->pdata[i];
        lines[i].curve = copy_curve(drawing_get_move_curve(result, position->move_count));
        lines[i].first_edge_cubic_count = result->edges[result->edge_count - 2].cubic_count;
        for (int k = 0; k < 2 && position->brussels; k++) {
            lines[i].new_arms[k] =
                drawing_get_vertex(result, vertex_from_spot(result->spot_count, k ? ARM_D : ARM_B));
        }
    }
}

/* The dashed lines from index `first` on are those of the mark's step. */
static bool add_illegal_line(GArray *lines, guint first, const Drawing *drawing,
                             const Position *position, const Mark *mark, GError **error)
{
    g_autofree Curve *others = g_new(Curve, lines->len - first);
    for (guint i = first; i < lines->len; i++) {
        others[i - first] = g_array_index(lines, DashedLine, i).curve;
    }
    Vertex start = mark->vertices[0], end = mark->vertices[1];
    IllegalLineRequest request = {start, end, mark->violation == VIOLATION_CROSSING, others,
                                  (int)(lines->len - first)};
    DashedLine line = {.step = mark->step,
                       .mark = mark,
                       .class_name = "mark",
                       .crossings = g_array_new(false, false, sizeof(LinePoint)),
                       .lacks_life = {position_get_lives(position, start) < 1,
                                      position_get_lives(position, end) < 1 + (start == end)}};
    GArray *points = illegal_line_route(drawing, position, request, line.crossings);
    line.curve.cubic_count = (int)points->len / 3;
    line.curve.points = (Point *)g_array_free(points, false);
    g_array_append_val(lines, line);
    if (line.curve.cubic_count == 0) {
        g_autofree char *text = mark_serialize(position, mark);
        g_set_error(error, FIGURE_ERROR, 0, "%s has no line to cross", text);
    }
    return line.curve.cubic_count > 0;
}

static bool add_dashed_lines(Overlays *overlays, const History *history, const Drawing *drawing,
                             const Position *position, const Annotation *annotation, GError **error)
{
    GArray *lines = overlays->dashed_lines;
    guint first = lines->len;
    int step = position->move_count;
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(Move));
    list_legal_moves(overlays, annotation, step, moves);
    g_autoptr(Drawing) prefix = nullptr;
    if (moves->len > 0) {
        prefix = drawing_copy_prefix(drawing, history->last, step);
        route_legal_moves(&g_array_index(lines, DashedLine, first), prefix, position, moves);
    }
    for (guint i = 0; i < overlays->marks->len; i++) {
        const Mark *mark = overlays->marks->pdata[i];
        if (mark->step == step && mark->kind == MARK_ILLEGAL) {
            prefix = prefix ? prefix : drawing_copy_prefix(drawing, history->last, step);
            if (!add_illegal_line(lines, first, prefix, position, mark, error)) {
                return false;
            }
        }
    }
    return true;
}

static void add_region(Overlays *overlays, const Drawing *drawing, const Position *position,
                       ChosenRegion region)
{
    region.outline = region_flatten_outline(drawing, position, region.region);
    region.is_unbounded = outline_is_unbounded(region.outline, drawing);
    overlays->tints_outside |= region.is_unbounded && region.tint != NONE;
    g_array_append_val(overlays->chosen_regions, region);
}

static void add_tinted_regions(Overlays *overlays, const Drawing *drawing, const Position *position,
                               const Annotation *annotation)
{
    int step = position->move_count, next_tint = 0;
    for (guint i = 0; annotation->tinted_regions && i < annotation->tinted_regions->len; i++) {
        const TintedRegion *tinted = &g_array_index(annotation->tinted_regions, TintedRegion, i);
        if (tinted->step == step) {
            add_region(overlays, drawing, position,
                       (ChosenRegion){.steps = steps_from(step),
                                      .region = tinted->region,
                                      .tint = tinted->tint,
                                      .text = *tinted->label ? tinted->label : nullptr});
            next_tint = MAX(next_tint, tinted->tint + 1);
        }
    }
    for (guint i = 0; i < overlays->marks->len; i++) {
        const Mark *mark = overlays->marks->pdata[i];
        if (mark->step == step && mark->kind == MARK_REGION) {
            add_region(overlays, drawing, position,
                       (ChosenRegion){.steps = {step, step},
                                      .region = mark->region,
                                      .tint = next_tint++,
                                      .mark = mark,
                                      .text = mark->text});
        }
    }
}

/* Adds the overlays of each step in turn. */
static bool replay_history(Overlays *overlays, const History *history, const Drawing *drawing,
                           const Annotation *annotation, GError **error)
{
    g_autoptr(Position) position = position_copy(history->first);
    for (Region region = 0;;) {
        int step = position->move_count;
        /* The last position's region is a subset of the region with its index at earlier steps, so
         * one label position serves them all. */
        for (; annotation->region_numbers && region < position->region_count; region++) {
            add_region(overlays, drawing, history->last,
                       (ChosenRegion){.steps = steps_from(step), .region = region, .tint = NONE});
        }
        add_tinted_regions(overlays, drawing, position, annotation);
        if (!add_dashed_lines(overlays, history, drawing, position, annotation, error)) {
            return false;
        }
        if (step == history->last->move_count) {
            return true;
        }
        position_play_move(position, history_get_move(history, step));
    }
}

bool overlays_init(Overlays *overlays, const History *history, const Drawing *drawing,
                   const Annotation *annotation, GError **error)
{
    *overlays = (Overlays){.dashed_lines = g_array_new(false, false, sizeof(DashedLine)),
                           .chosen_regions = g_array_new(false, false, sizeof(ChosenRegion)),
                           .marks = g_ptr_array_new(),
                           .bounds = drawing->bounds,
                           .tints_outside = annotation->regions == REGIONS_LIVE};
    g_array_set_clear_func(overlays->dashed_lines, clear_dashed_line);
    g_array_set_clear_func(overlays->chosen_regions, clear_chosen_region);
    for (guint i = 0; annotation->marks && i < annotation->marks->len; i++) {
        Mark *mark = annotation->marks->pdata[i];
        if (history_has_step(history, mark->step) ||
            (mark->kind == MARK_NAME && mark->step < history->first->move_count)) {
            g_ptr_array_add(overlays->marks, mark);
        }
    }
    bool has_overlays = overlays->marks->len > 0 || annotation->dashed_moves ||
                        annotation->tinted_regions || annotation->region_numbers;
    if (has_overlays && !replay_history(overlays, history, drawing, annotation, error)) {
        return false;
    }
    for (guint i = 0; i < overlays->dashed_lines->len; i++) {
        const DashedLine *line = &g_array_index(overlays->dashed_lines, DashedLine, i);
        overlays->bounds = box_include_curve(overlays->bounds, line->curve);
        for (int k = 0; k < 2 && drawing->tips && !dashed_line_is_illegal(line); k++) {
            overlays->bounds = box_include(overlays->bounds, line->new_arms[k]);
        }
    }
    return true;
}

void overlays_clear(Overlays *overlays)
{
    g_clear_pointer(&overlays->dashed_lines, g_array_unref);
    g_clear_pointer(&overlays->chosen_regions, g_array_unref);
    g_clear_pointer(&overlays->marks, g_ptr_array_unref);
}

GArray *dashed_line_list_violations(const DashedLine *line, double end_distance)
{
    GArray *violations = g_array_copy(line->crossings);
    g_autoptr(GArray) polyline = g_array_new(false, false, sizeof(Point));
    curve_flatten(line->curve, INFINITY, end_distance / 8, polyline);
    for (int end = 0; end < 2; end++) {
        int stride = end ? -1 : 1;
        const Point *first = &g_array_index(polyline, Point, end ? polyline->len - 1 : 0);
        const Point *point = first + stride;
        for (guint i = 1;
             i < polyline->len / 2 && point_get_distance(*first, *point) < end_distance; i++) {
            point += stride;
        }
        LinePoint violation = {*point, point_normalize(point_subtract(*point, point[-stride]))};
        /* On a short line the symbols of the two ends would overlap, so only the first is kept. */
        const LinePoint *other = end && line->lacks_life[0]
                                     ? &g_array_index(violations, LinePoint, violations->len - 1)
                                     : nullptr;
        bool overlaps = other && point_get_distance(other->position, *point) < 0.8 * end_distance;
        g_array_append_vals(violations, &violation, line->lacks_life[end] && !overlaps);
    }
    return violations;
}
