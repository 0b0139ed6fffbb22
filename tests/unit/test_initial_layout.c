#include "drawing/metrics.h"
#include "drawing/verify.h"
#include "layout/initial/orthogonal.h"
#include "layout/initial/rounding.h"
#include "layout/layout.h"
#include "random_positions.h"
#include "test.h"

TEST(a_compressed_layout_is_valid_and_compact)
{
    g_autoptr(Game) game = create_random_game(1, 50, false, G_MAXINT);
    g_autoptr(Position) position = game_build_position(game, game->move_count);
    g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
    CU_ASSERT(drawing_verify(drawing, position, nullptr));
    Point size = box_get_size(drawing->bounds);
    CU_ASSERT(drawing->gap * sqrt(drawing->spot_count) / max_double(size.x, size.y) > 0.24);
}

TEST(rounding_turns_nested_squares_into_separate_circles)
{
    constexpr int loop_count = 45;
    g_autoptr(GString) record = g_string_new(nullptr);
    g_string_printf(record, "%d+", loop_count + 2);
    for (int spot = 1; spot <= loop_count; spot++) {
        g_string_append_printf(record, " %d(%d)%d[%d-%d]", spot, loop_count + 2 + spot, spot,
                               spot + 1, loop_count + 2);
    }
    g_autoptr(Position) position = parse_final_position(record->str);
    g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
    Random random = random_create_stream(0, 0);
    g_autoptr(PolylineDrawing) squares = orthogonal_create_drawing(graph, 1, &random);
    g_autoptr(PolylineDrawing) circles = round_outer_layers(graph, squares, graph->depth);
    CU_ASSERT(polyline_drawing_measure_gap(graph, circles, 1) > 0.7);
    CU_ASSERT_DOUBLE_EQUAL(polyline_get_length(circles->points, circles->first[2]) /
                               polyline_get_length(squares->points, squares->first[2]),
                           G_PI / 4, 0.02);
}
