#include "layout/layout.h"

#include "drawing/graph.h"
#include "game/facts.h"

constexpr int MAX_TRIAL_COUNT = 8;

/* The sum of squared depths: nested cycles need the most area. */
static int64_t compute_nesting_cost(const Position *position, const Graph *graph, Region outside)
{
    g_autofree int *depths = position_compute_region_depths(position, outside);
    int64_t nesting = 0;
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        nesting +=
            (int64_t)depths[graph->half_edges[half].left] * depths[graph->half_edges[half].left];
    }
    for (int component = 0; component < graph->component_count; component++) {
        if (graph->nodes[graph->components[component].node].degree == 0) {
            nesting += (int64_t)2 * depths[graph->components[component].surround] *
                       depths[graph->components[component].surround];
        }
    }
    return nesting;
}

/* The gap of `drawing` when it is scaled to a frame of height 1; -1 for nullptr. */
static double compute_fitted_gap(const Drawing *drawing, double aspect)
{
    if (!drawing) {
        return -1;
    }
    Point size = box_get_size(drawing->bounds);
    return drawing->gap / max_double(1, max_double(size.x / (aspect > 0 ? aspect : 1), size.y));
}

Drawing *layout_with_best_outside(const Position *position, LayoutOptions options)
{
    g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
    g_autofree int64_t *costs = g_new0(int64_t, graph->region_count);
    for (Region region = OUTSIDE + 1; region < graph->region_count; region++) {
        costs[region] = compute_nesting_cost(position, graph, region);
    }
    Drawing *best = nullptr;
    for (int trial = 0; trial < MIN(MAX_TRIAL_COUNT, graph->region_count); trial++) {
        options.outside = OUTSIDE;
        for (Region region = 0; region < graph->region_count; region++) {
            options.outside = costs[region] < costs[options.outside] ? region : options.outside;
        }
        costs[options.outside] = INT64_MAX;
        g_autoptr(Drawing) drawing = layout_position(position, options);
        if (compute_fitted_gap(drawing, options.aspect) >
            compute_fitted_gap(best, options.aspect)) {
            drawing_free(best);
            best = g_steal_pointer(&drawing);
        }
    }
    return best;
}
