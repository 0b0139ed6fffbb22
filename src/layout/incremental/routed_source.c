#include "layout/incremental/routed_source.h"

#include "drawing/verify.h"
#include "layout/incremental/overlay.h"
#include "layout/initial/board.h"
#include "layout/pattern_assignment.h"

/* The least distance between starting spots on the board, in initial gaps. */
constexpr double BOARD_SCALE = 5;
/* A move between two neighbours has space for its new spot at this distance, in gaps. */
constexpr double MIN_SCALE = 2.3;
/* Routing ends at this fraction of the initial gap, or when the sum of the vertex counts over all
 * moves exceeds the budget, which has a share for each move and starting spot. */
constexpr double MIN_GAP = 0.05;
constexpr int BASE_BUDGET = 20000;
constexpr int BUDGET_PER_MOVE_AND_SPOT = 40;

/* Returns nullptr at a limit. */
static Drawing *route_moves(const Position *position, const Point *points, double aspect)
{
    g_autoptr(Position) current = position_copy_prefix(position, 0);
    g_autoptr(Graph) board_graph = graph_new(current, OUTSIDE);
    g_autoptr(Drawing) drawing = board_create_drawing(board_graph, aspect);
    board_move_spots(drawing, points, BOARD_SCALE);
    int64_t budget = BASE_BUDGET;
    while (current->move_count < position->move_count) {
        g_autoptr(Position) previous = current;
        g_autoptr(Drawing) previous_drawing = g_steal_pointer(&drawing);
        current = position_copy_prefix(position, previous->move_count + 1);
        g_auto(OverlayBase) base = overlay_base_create(previous_drawing, previous);
        budget += BUDGET_PER_MOVE_AND_SPOT * position->start_spots - base.polylines->point_count;
        if (budget < 0) {
            return nullptr;
        }
        overlay_draw_moves(&base, (const Position *const[]){current}, 1, &drawing);
        if (drawing->gap < MIN_GAP) {
            return nullptr;
        }
    }
    return drawing_verify(drawing, position, nullptr) ? g_steal_pointer(&drawing) : nullptr;
}

PinnedSource routed_source_create(const Position *position, const Graph *graph,
                                  const StartPattern *pattern, double aspect)
{
    PinnedSource source = {
        .graph = graph, .min_scale = MIN_SCALE, .depth = graph->depth, .is_compressible = true};
    if (graph->start_edge_count > 0 || graph->outside != OUTSIDE) {
        return source;
    }
    source.points = pattern_create_points(pattern, graph_get_start_spot_count(graph), aspect);
    g_autoptr(Drawing) routed = route_moves(position, source.points, aspect);
    if (routed) {
        /* The simulation widens the few narrowest gaps. */
        Transform transform = transform_get_identity();
        transform.scale = max_double(0.4 / routed->gap, 1);
        g_autoptr(Drawing) scaled = drawing_transform(routed, transform);
        source.scale = BOARD_SCALE * transform.scale;
        source.polylines = polyline_drawing_from_drawing(graph, scaled, 0.05, INFINITY);
    }
    return source;
}
