#include "layout/incremental/add_move.h"

#include "drawing/verify.h"
#include "game/facts.h"
#include "game/moves.h"
#include "layout/incremental/anchored_relaxation.h"
#include "layout/incremental/overlay.h"
#include "layout/incremental/route.h"
#include "layout/layout.h"

/* A drawing that has become this sparse is illegible, and is laid out again. */
constexpr double MAX_SPARSENESS = 3.6;

/* A full layout of `position`, with the location, size and best-fitting rotation of `before`. */
static Drawing *replace_layout(const Drawing *before, const Position *position)
{
    g_autoptr(Drawing) drawing =
        layout_position(position, (LayoutOptions){.outside = before->outside});
    Transform transform = {.mirror = before->mirrored, .turn = {1, 0}, .scale = 1};
    Point old_centre = box_get_centre(before->bounds);
    Point centre = box_get_centre(drawing->bounds);
    Point turn = {0, 0};
    for (int spot = 0; spot < before->spot_count; spot++) {
        Point from = transform_apply(transform, point_subtract(drawing->spots[spot], centre));
        Point to = point_subtract(before->spots[spot], old_centre);
        turn = point_add(turn, (Point){point_dot(from, to), point_cross(from, to)});
    }
    transform.turn = point_normalize(turn);
    transform.scale = (point_get_length(box_get_size(before->bounds)) + before->gap) /
                      point_get_length(box_get_size(drawing->bounds));
    transform.shift = point_subtract(old_centre, transform_apply(transform, centre));
    return drawing_transform(drawing, transform);
}

static Drawing *add_move(const Drawing *before, const Position *position, const Position *after)
{
    g_auto(OverlayBase) base = overlay_base_create(before, position);
    g_autoptr(Drawing) overlay = nullptr;
    overlay_draw_moves(&base, &after, 1, &overlay);
    g_autoptr(Graph) graph = graph_new(after, before->outside);
    graph_preserve_shapes(graph, base.graph, before);
    g_autoptr(Drawing) relaxed = nullptr;
    if (overlay->gap > 0 && measure_sparseness(overlay, graph, before->gap) < MAX_SPARSENESS) {
        relaxed = relax_anchored_drawing(overlay, graph, before->gap);
    }
    return relaxed && drawing_verify(relaxed, after, nullptr) ? g_steal_pointer(&relaxed)
                                                              : replace_layout(before, after);
}

Drawing *layout_add_moves(const Drawing *before, const Position *after)
{
    Drawing *drawing = drawing_transform(before, transform_get_identity());
    g_autoptr(Position) position = position_copy_prefix(after, drawing_get_move_count(before));
    while (position->move_count < after->move_count) {
        g_autoptr(Position) previous_position = position;
        g_autoptr(Drawing) previous_drawing = drawing;
        position = position_copy_prefix(after, previous_position->move_count + 1);
        drawing = add_move(previous_drawing, previous_position, position);
    }
    return drawing;
}

static void free_drawing(void *drawing)
{
    drawing_free(drawing);
}

GPtrArray *layout_overlay_moves(const Drawing *before, const Position *position, const Move *moves,
                                int count)
{
    g_auto(OverlayBase) base = overlay_base_create(before, position);
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(positions, position_copy_with_move(position, &moves[i]));
    }
    GPtrArray *drawings = g_ptr_array_new_with_free_func(free_drawing);
    g_ptr_array_set_size(drawings, count);
    overlay_draw_moves(&base, (const Position *const *)positions->pdata, count,
                       (Drawing **)drawings->pdata);
    return drawings;
}

/* In gaps. */
static double measure_route(const OverlayBase *base, const Move *move)
{
    g_autoptr(Position) after = position_copy_with_move(base->position, move);
    g_autoptr(Graph) graph = graph_new(after, base->drawing->outside);
    g_autoptr(GArray) route = route_last_move(graph, base->graph, base->polylines);
    return polyline_get_length((const Point *)route->data, (int)route->len);
}

double layout_measure_move(const Drawing *before, const Position *position, const Move *move)
{
    g_auto(OverlayBase) base = overlay_base_create(before, position);
    return measure_route(&base, move) * before->gap;
}

/* Greedily moves each boundary of `dead` to the other side. Returns the route's length. */
static double reassign_dead_boundaries(const OverlayBase *base, const BoundarySet *dead, Move *move)
{
    double length = measure_route(base, move);
    for (int boundary = 0; boundary < MAX_START_SPOTS; boundary++) {
        if (boundary_set_contains(dead, boundary)) {
            Move trial = *move;
            boundary_set_toggle(&trial.inside, boundary);
            double trial_length = measure_route(base, &trial);
            *move = trial_length < length ? trial : *move;
            length = min_double(length, trial_length);
        }
    }
    return length;
}

Move layout_shorten_move(const Drawing *before, const Position *position, const Move *move)
{
    if (!move_encloses(position, move)) {
        return *move;
    }
    Region region = position->darts[move->start].region;
    BoundarySet dead = region_find_dead_boundaries(position, region);
    g_auto(OverlayBase) base = overlay_base_create(before, position);
    /* Inverting twice drops the boundaries that an earlier shortened move left in other regions. */
    Move inverted = move_invert_enclosure(position, move);
    Move direct = move_invert_enclosure(position, &inverted);
    double length = reassign_dead_boundaries(&base, &dead, &direct);
    bool invert =
        region == before->outside && reassign_dead_boundaries(&base, &dead, &inverted) < length;
    return invert ? inverted : direct;
}
