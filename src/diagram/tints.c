/* Greedy graph colouring in smallest-last order. */
#include "diagram/tints.h"

/* Each repetition of the theme's list is mixed with this much more of the line colour. */
static constexpr double SHADE_STEP = 0.25;

typedef struct {
    int count;
    GArray **neighbours; /* by region: of Region, without duplicates */
} RegionGraph;

/* Adds the edges between `region` and its neighbours of lower index. */
static void add_adjacencies(RegionGraph *graph, const Position *position, Region region,
                            Region outside)
{
    g_autofree bool *is_adjacent = g_new0(bool, region + 1);
    for (Dart dart = 0; dart < position->dart_count && region != outside; dart++) {
        Region other = position->darts[dart_get_twin(dart)].region;
        if (position->darts[dart].region == region && other >= OUTSIDE && other < region &&
            other != outside && !is_adjacent[other]) {
            is_adjacent[other] = true;
            g_array_append_val(graph->neighbours[region], other);
            g_array_append_val(graph->neighbours[other], region);
        }
    }
}

/* Regions only shrink, so two that are ever adjacent are so when the newer one is created. */
static RegionGraph build_graph(const History *history, Region outside)
{
    RegionGraph graph = {history->last->region_count, g_new(GArray *, history->last->region_count)};
    g_autoptr(Position) position = position_copy(history->first);
    for (Region region = 0; region < graph.count; region++) {
        while (position->region_count <= region) {
            position_play_move(position, history_get_move(history, position->move_count));
        }
        graph.neighbours[region] = g_array_new(false, false, sizeof(Region));
        add_adjacencies(&graph, position, region, outside);
    }
    return graph;
}

/* Repeatedly removes a region of minimum degree, and returns the reverse order of removal. */
static Region *compute_smallest_last_order(const RegionGraph *graph)
{
    Region *order = g_new0(Region, graph->count);
    g_autofree int *degrees = g_new0(int, graph->count);
    for (Region region = 0; region < graph->count; region++) {
        degrees[region] = (int)graph->neighbours[region]->len;
    }
    for (int index = graph->count - 1; index >= 0; index--) {
        Region removed = 0;
        for (Region region = 1; region < graph->count; region++) {
            removed = degrees[region] <= degrees[removed] ? region : removed;
        }
        order[index] = removed;
        degrees[removed] = G_MAXINT;
        for (guint i = 0; i < graph->neighbours[removed]->len; i++) {
            degrees[g_array_index(graph->neighbours[removed], Region, i)]--;
        }
    }
    return order;
}

static bool is_tint_available(const GArray *neighbours, const int *tints, int tint)
{
    for (guint i = 0; i < neighbours->len; i++) {
        if (tints[g_array_index(neighbours, Region, i)] == tint) {
            return false;
        }
    }
    return true;
}

int *tints_assign(const History *history, Region outside, int tint_count)
{
    RegionGraph graph = build_graph(history, outside);
    g_autofree Region *order = compute_smallest_last_order(&graph);
    int *tints = g_new(int, graph.count);
    memset(tints, NONE, graph.count * sizeof *tints);
    for (int i = 0; i < graph.count; i++) {
        const GArray *neighbours = graph.neighbours[order[i]];
        int tint = 0;
        while (!is_tint_available(neighbours, tints, tint)) {
            tint++;
        }
        tints[order[i]] = tint;
    }
    /* First fit minimizes the count; moving regions to less used tints then balances the picture.
     */
    int use_counts[MAX_TINTS] = {};
    for (Region region = 0; region < graph.count; region++) {
        for (int tint = tint_count - 1; tint >= 0 && region != outside; tint--) {
            bool is_rarer =
                tints[region] >= tint_count || use_counts[tint] <= use_counts[tints[region]];
            if (is_rarer && is_tint_available(graph.neighbours[region], tints, tint)) {
                tints[region] = tint;
            }
        }
        if (region != outside && tints[region] < tint_count) {
            use_counts[tints[region]]++;
        }
        g_array_unref(graph.neighbours[region]);
    }
    g_free((void *)graph.neighbours);
    return tints;
}

Colour tints_get_colour(const Theme *theme, int index)
{
    int repetition = index / theme->tints.count;
    return colour_mix(theme->tints.colours[index % theme->tints.count], theme->line_colour,
                      SHADE_STEP * repetition / (1 + SHADE_STEP * repetition));
}
