#include "layout/layout.h"

#include "layout/free_layout.h"
#include "layout/initial/board.h"
#include "layout/pattern_assignment.h"
#include "layout/pattern_layout.h"

/* The largest starts for which START_AUTO uses a pattern. */
constexpr int MAX_AUTO_SPOTS = 6;
constexpr int MAX_AUTO_CROSSES = 3;

/* A more elongated frame gains no clearance. */
constexpr double MAX_ASPECT = 3;

/* A gap below this means that contacts have collapsed, and selects the conservative schedule. */
constexpr double MIN_PRIMARY_GAP = 0.7;

/* Up to this size a collapse is a rare accident, and another seed is the cheapest remedy. */
constexpr int MAX_RESEED_REGION_COUNT = 100;

/* A drawing with more control points takes seconds, and a narrower gap does not spoil it. */
constexpr int MAX_RETRIED_POINT_COUNT = 100000;

/* Whether the starting spots are constrained. A single spot forms every pattern. */
static bool needs_pattern(const Graph *graph, LayoutOptions options)
{
    int count = graph_get_start_spot_count(graph);
    if (options.start.kind == START_FREE || (count == 1 && !graph->brussels)) {
        return false;
    }
    return options.start.kind != START_AUTO ||
           (options.is_series && count <= (graph->brussels ? MAX_AUTO_CROSSES : MAX_AUTO_SPOTS));
}

static Drawing *create_board(const Graph *graph, const StartPattern *pattern, double aspect)
{
    Drawing *drawing = board_create_drawing(graph, aspect);
    if (pattern->kind == START_AUTO || pattern->kind == START_FREE) {
        return drawing;
    }
    g_autofree Point *points = pattern_create_points(pattern, graph->spot_count, aspect);
    board_move_spots(drawing, points, graph->brussels ? 1 + 2 * ARM_LENGTH : 1);
    return drawing;
}

/* Whether a loop, which leaves its spot by `half` and the next half-edge clockwise, takes a corner
 * there. A teardrop needs less area and turning than a circle. A corner at an inner third edge is
 * conspicuous in a small layout, and if that move is the loop's diameter. */
static bool needs_loop_corner(const Graph *graph, int half)
{
    const HalfEdge *own = &graph->half_edges[half];
    bool closes_loop = own->through == own->clockwise && ABS(half - own->through) == 3 &&
                       graph_get_partner_edge(graph, half / 2) == own->through / 2;
    if (!closes_loop || graph->nodes[own->tail].degree != 3) {
        return false;
    }
    int third = graph->half_edges[own->clockwise].clockwise;
    int third_end = graph_get_head(graph, 2 * graph_get_partner_edge(graph, third / 2) + third % 2);
    return graph->half_edges[half ^ 1].outline != NONE ||
           (graph->spot_count > 2 * MAX_SMALL_SPOT_COUNT &&
            third_end != graph_get_head(graph, half));
}

static void add_loop_corners(Graph *graph)
{
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        if (needs_loop_corner(graph, half)) {
            HalfEdge *own = &graph->half_edges[half];
            HalfEdge *next = &graph->half_edges[own->clockwise];
            own->through = next->through = NONE;
            own->angle = next->angle = graph->half_edges[next->clockwise].angle = 120;
        }
    }
}

static Drawing *layout_with_schedule(const Position *position, LayoutOptions options,
                                     bool is_conservative)
{
    g_autoptr(Graph) graph = graph_new(position, options.outside);
    double aspect = options.aspect > 0 ? CLAMP(options.aspect, 1 / MAX_ASPECT, MAX_ASPECT) : 1;
    if (graph->line_edge_count == 0) {
        return create_board(graph, &options.start, aspect);
    }
    Phase phases[PHASE_COUNT];
    ScheduleKind kind =
        (options.is_series && !is_large_graph(graph)) || needs_pattern(graph, options)
            ? SCHEDULE_CONSTRAINED
            : SCHEDULE_SINGLE;
    schedule_create_phases(phases, graph, (float)aspect,
                           is_conservative ? SCHEDULE_CONSERVATIVE : kind);
    if (options.is_series) {
        schedule_add_series_terms(phases, graph);
    } else if (graph->spot_count > MAX_SMALL_SPOT_COUNT) {
        add_loop_corners(graph);
    }
    if (options.adjust_phases && !is_conservative) {
        options.adjust_phases(phases);
    }
    if (!needs_pattern(graph, options)) {
        return free_layout_create_drawing(graph, phases, options.seed);
    }
    return pattern_layout_create_drawing(position, graph, phases, &options.start, options.seed);
}

Drawing *layout_position(const Position *position, LayoutOptions options)
{
    g_autoptr(Drawing) primary = layout_with_schedule(position, options, false);
    if (primary && primary->control_point_count > MAX_RETRIED_POINT_COUNT &&
        primary->gap > MIN_PRIMARY_GAP / 2) {
        return g_steal_pointer(&primary);
    }
    if (primary && primary->gap <= MIN_PRIMARY_GAP &&
        position->region_count <= MAX_RESEED_REGION_COUNT) {
        LayoutOptions reseeded = options;
        reseeded.seed = ~options.seed;
        Drawing *second = layout_with_schedule(position, reseeded, false);
        if (second) {
            drawing_free(primary);
            primary = second;
        }
    }
    if (primary && primary->gap > MIN_PRIMARY_GAP) {
        return g_steal_pointer(&primary);
    }
    g_autoptr(Drawing) fallback = layout_with_schedule(position, options, true);
    if (!primary && !fallback && options.start.kind == START_AUTO) {
        options.start.kind = START_FREE;
        return layout_with_schedule(position, options, true);
    }
    return fallback && (!primary || fallback->gap > primary->gap) ? g_steal_pointer(&fallback)
                                                                  : g_steal_pointer(&primary);
}
