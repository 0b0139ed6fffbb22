/* Positions for the layout's tests, and the check that applies to each of their drawings. */
#ifndef SPROUTS_TESTS_LAYOUT_FIXTURES_H
#define SPROUTS_TESTS_LAYOUT_FIXTURES_H

#include "drawing/metrics.h"
#include "drawing/verify.h"
#include "game/random_play.h"
#include "layout/layout.h"
#include "record/reader.h"

static inline Position *parse_position(const char *record)
{
    g_autoptr(Game) game = game_parse(record, true, nullptr);
    return game_build_position(game, game->move_count);
}

static inline Drawing *draw_record(const char *record)
{
    g_autoptr(Position) position = parse_position(record);
    return layout_position(position, layout_get_default_options());
}

/* The game of an even `seed` stops early. */
static inline Position *create_seeded_position(int seed, int spot_count, bool brussels)
{
    Random random = random_create_stream(7, (uint64_t)seed);
    int limit = seed % 2 ? G_MAXINT : 1 + random_next_below(&random, 3 * spot_count);
    g_autoptr(Game) game = random_play_game(&random, spot_count, brussels, false, limit);
    return game_build_position(game, game->move_count);
}

static inline Position *create_finished_position(int seed, int spot_count, bool brussels)
{
    return create_seeded_position(2 * seed + 1, spot_count, brussels);
}

/* Whether `drawing` passes the verifier, has no kink inside a move, and no angle below 60 degrees.
 */
static inline bool is_valid_drawing(const Drawing *drawing, const Position *position)
{
    g_autoptr(Graph) graph = graph_new(position, drawing->outside);
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        int through = graph->half_edges[half].through;
        bool is_inside_move = MIN(half, through) % 4 == 1 && ABS(half - through) == 1;
        graph->half_edges[half].through = is_inside_move ? through : NONE;
    }
    g_autoptr(PolylineDrawing) polylines = polyline_drawing_from_drawing(graph, drawing, 0.001, 1);
    g_autoptr(Drawing) finalized =
        drawing_finalize(drawing, position, transform_get_identity(), nullptr);
    return finalized &&
           polyline_drawing_is_smooth(graph, polylines, drawing->gap / 8, cos(G_PI / 3));
}

#endif
