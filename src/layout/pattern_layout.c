/* Routing the moves in turn reproduces a game that was played on the pattern, but winds the edges
 * of any other exponentially. Deforming an unconstrained layout suits small games and grids, but
 * may fail. A book embedding always succeeds, and suits rows and circles. */
#include "layout/pattern_layout.h"

#include "layout/book/book_source.h"
#include "layout/incremental/routed_source.h"
#include "layout/pattern_search.h"

/* Up to the first count, deformation is as good as a book embedding. Beyond the second, it is too
 * slow for coordinates that routing has met, and too poor for a row or a circle. */
constexpr int MAX_TINY_START_COUNT = 6;
constexpr int MAX_SMALL_START_COUNT = 16;

Drawing *pattern_layout_create_drawing(const Position *position, const Graph *graph,
                                       const Phase *phases, const StartPattern *pattern,
                                       uint64_t seed)
{
    if (pattern->kind == START_AUTO) {
        return pattern_search_create_drawing(graph, phases, pattern, seed).drawing;
    }
    double aspect = phases[PHASE_CONTRACT].weights.aspect;
    int count = graph_get_start_spot_count(graph);
    bool has_coordinates = pattern->kind == START_COORDINATES;
    RatedDrawing best = {};
    /* After more moves, a named pattern gains too much from a free order. */
    if (has_coordinates || graph->move_count <= count) {
        g_auto(PinnedSource) routed = routed_source_create(position, graph, pattern, aspect);
        best = pinned_layout_create_drawing(&routed, phases);
    }
    if (best.drawing && has_coordinates && count > MAX_SMALL_START_COUNT) {
        return best.drawing;
    }
    bool prefers_deformation = pattern->kind == START_GRID || count <= MAX_TINY_START_COUNT;
    if (prefers_deformation) {
        rated_drawing_keep_best(&best, pattern_search_create_drawing(graph, phases, pattern, seed));
        if (best.drawing) {
            return best.drawing;
        }
    }
    g_auto(PinnedSource) book = book_source_create(graph, pattern, aspect, seed);
    rated_drawing_keep_best(&best, pinned_layout_create_drawing(&book, phases));
    bool may_deform = has_coordinates ? book.polylines || count <= MAX_ADVECTED_SPOT_COUNT
                                      : count <= MAX_SMALL_START_COUNT;
    if (may_deform && !prefers_deformation) {
        rated_drawing_keep_best(&best, pattern_search_create_drawing(graph, phases, pattern, seed));
    }
    return best.drawing;
}
