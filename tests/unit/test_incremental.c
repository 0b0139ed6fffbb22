#include "drawing/metrics.h"
#include "drawing/verify.h"
#include "game/moves.h"
#include "layout/incremental/add_move.h"
#include "layout/layout.h"
#include "random_positions.h"
#include "test.h"

static double measure_min_spot_distance(const Drawing *drawing)
{
    double distance = INFINITY;
    for (int i = 0; i < drawing->spot_count; i++) {
        for (int k = 0; k < i; k++) {
            distance =
                min_double(distance, point_get_distance(drawing->spots[i], drawing->spots[k]));
        }
    }
    return distance;
}

/* The greatest displacement of an old spot, in minimum spot distances. */
static double measure_shift(const Drawing *before, const Drawing *after)
{
    double shift = 0;
    for (int spot = 0; spot < before->spot_count; spot++) {
        shift = max_double(shift, point_get_distance(before->spots[spot], after->spots[spot]));
    }
    return shift / measure_min_spot_distance(after);
}

static double measure_clearance(const Drawing *drawing)
{
    Point size = box_get_size(drawing->bounds);
    return drawing->gap * sqrt(drawing->spot_count) / max_double(size.x, size.y);
}

static bool has_wide_angles(const Drawing *drawing, const Position *position)
{
    g_autoptr(Graph) graph = graph_new(position, drawing->outside);
    for (int half = 0; half < 2 * graph->edge_count; half++) {
        graph->half_edges[half].through = NONE;
    }
    g_autoptr(PolylineDrawing) polylines =
        polyline_drawing_from_drawing(graph, drawing, drawing->gap / 1000, drawing->gap);
    return polyline_drawing_is_smooth(graph, polylines, drawing->gap / 8, sqrt(0.4));
}

/* A layout with another outside, size, rotation and handedness for each `seed`. */
static Drawing *create_transformed_layout(const Position *position, int seed)
{
    g_autoptr(Drawing) drawing =
        layout_position(position, (LayoutOptions){.outside = seed % position->region_count});
    return drawing_transform(drawing, (Transform){seed % 4 < 2, {0.6, 0.8}, 1 + seed, {seed, 50}});
}

TEST(an_added_move_is_valid_and_shifts_the_old_spots_little)
{
    constexpr int game_count = 90;
    int stable_count = 0;
    for (int seed = 0; seed < game_count; seed++) {
        g_autoptr(Game) game = create_random_game(seed, 1 + seed % 7, seed % 3 == 0, 1 + seed % 11);
        g_autoptr(Position) earlier = game_build_position(game, game->move_count - 1);
        g_autoptr(Position) later = game_build_position(game, game->move_count);
        g_autoptr(Drawing) before = create_transformed_layout(earlier, seed);
        g_autoptr(Drawing) after = layout_add_moves(before, later);
        CU_ASSERT(after->outside == before->outside && after->mirrored == before->mirrored);
        CU_ASSERT(drawing_verify(after, later, nullptr));
        CU_ASSERT(has_wide_angles(after, later));
        CU_ASSERT(after->gap > 0.3 * before->gap);
        stable_count += measure_shift(before, after) < 0.3;
    }
    CU_ASSERT(stable_count > 0.9 * game_count);
}

TEST(a_whole_game_stays_legible_when_added_to_its_starting_board)
{
    for (int seed = 0; seed < 10; seed++) {
        bool brussels = seed % 2;
        g_autoptr(Game) game =
            create_random_game(seed, 1 + (brussels ? seed / 2 : seed), brussels, G_MAXINT);
        g_autoptr(Position) start = game_build_position(game, 0);
        g_autoptr(Position) final = game_build_position(game, game->move_count);
        g_autoptr(Drawing) board = layout_position(start, layout_get_default_options());
        g_autoptr(Drawing) drawing = layout_add_moves(board, final);
        CU_ASSERT(drawing_verify(drawing, final, nullptr));
        CU_ASSERT(measure_clearance(drawing) > (brussels ? 0.08 : 0.12));
    }
}

TEST(a_drawing_that_is_too_sparse_is_laid_out_again)
{
    g_autoptr(Position) start = position_new(3, false);
    g_autoptr(Position) later = parse_final_position("3+ 1(4)2");
    g_autoptr(Drawing) board = layout_position(start, layout_get_default_options());
    board->spots[2] = (Point){200, 200};
    drawing_update_derived_fields(board);
    g_autoptr(Drawing) drawing = layout_add_moves(board, later);
    CU_ASSERT(drawing_verify(drawing, later, nullptr));
    CU_ASSERT(measure_clearance(drawing) > 0.4);
}

TEST(moves_give_the_same_drawing_in_one_call_and_in_two)
{
    g_autoptr(Game) game = create_random_game(1, 4, false, 6);
    g_autoptr(Position) first = game_build_position(game, 2);
    g_autoptr(Position) second = game_build_position(game, 4);
    g_autoptr(Position) third = game_build_position(game, 6);
    g_autoptr(Drawing) before = layout_position(first, layout_get_default_options());
    g_autoptr(Drawing) between = layout_add_moves(before, second);
    g_autoptr(Drawing) stepwise = layout_add_moves(between, third);
    g_autoptr(Drawing) direct = layout_add_moves(before, third);
    CU_ASSERT_EQUAL(measure_shift(stepwise, direct), 0);
}

TEST(moves_are_added_to_maps_without_history)
{
    for (int seed = 0; seed < 20; seed++) {
        g_autoptr(Game) game = create_random_game(seed, 2 + seed % 4, false, 1 + seed % 4);
        g_autoptr(Position) played = game_build_position(game, game->move_count);
        g_autoptr(Position) map = copy_without_history(played);
        g_autoptr(Drawing) before = layout_position(map, layout_get_default_options());
        Random random = random_create_stream(0, (uint64_t)seed);
        for (Move move; map->move_count < 2 && random_choose_move(map, &random, &move);) {
            position_play_move(map, &move);
        }
        g_autoptr(Drawing) after = layout_add_moves(before, map);
        CU_ASSERT(drawing_verify(after, map, nullptr));
        CU_ASSERT(measure_shift(before, after) < 0.8);
    }
}

TEST(a_straight_move_stays_straight_when_another_joins_its_ends)
{
    g_autoptr(Position) earlier = parse_final_position("2+ 1(3)2");
    g_autoptr(Position) later = parse_final_position("2+ 1(3)2 1(4)2");
    g_autoptr(Drawing) before = layout_position(earlier, layout_get_default_options());
    g_autoptr(Drawing) after = layout_add_moves(before, later);
    Point middle = point_interpolate(after->spots[0], after->spots[1], 0.5);
    CU_ASSERT(point_get_distance(middle, after->spots[2]) < 0.25 * after->gap);
}

TEST(overlaid_moves_are_valid_and_leave_the_old_geometry_unchanged)
{
    for (int seed = 0; seed < 60; seed++) {
        g_autoptr(Game) game = create_random_game(seed, 4 + seed % 5, seed % 3 == 0, seed % 8);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autoptr(Drawing) before = create_transformed_layout(position, seed);
        Random random = random_create_stream(0, (uint64_t)seed);
        Move moves[2];
        CU_ASSERT_FATAL(random_choose_move(position, &random, &moves[0]) &&
                        random_choose_move(position, &random, &moves[1]));
        g_autoptr(GPtrArray) drawings = layout_overlay_moves(before, position, moves, 2);
        for (int i = 0; i < 2; i++) {
            const Drawing *after = drawings->pdata[i];
            g_autoptr(Position) later = position_copy_with_move(position, &moves[i]);
            CU_ASSERT(drawing_verify(after, later, nullptr));
            CU_ASSERT_EQUAL(measure_shift(before, after), 0);
            for (int k = 0; k < before->control_point_count; k++) {
                CU_ASSERT_EQUAL(
                    point_get_distance(before->control_points[k], after->control_points[k]), 0);
            }
        }
    }
}

TEST(overlaid_moves_with_the_same_route_are_drawn_apart)
{
    g_autoptr(Game) game = game_parse("2+ 1(3)2 1(4)2", true, nullptr);
    g_autoptr(Position) position = game_build_position(game, 1);
    g_autoptr(Drawing) before = layout_position(position, layout_get_default_options());
    const Move moves[] = {game->moves[1], game->moves[1]};
    g_autoptr(GPtrArray) drawings = layout_overlay_moves(before, position, moves, 2);
    const Drawing *first = drawings->pdata[0];
    const Drawing *second = drawings->pdata[1];
    CU_ASSERT(point_get_distance(first->spots[3], second->spots[3]) > 0.4 * before->gap);
}

TEST(an_unobstructed_move_is_measured_as_a_straight_line)
{
    g_autoptr(Game) game = game_parse("2+ 1(3)2", true, nullptr);
    g_autoptr(Position) start = game_build_position(game, 0);
    g_autoptr(Drawing) board = create_transformed_layout(start, 5);
    CU_ASSERT_DOUBLE_EQUAL(layout_measure_move(board, start, &game->moves[0]),
                           point_get_distance(board->spots[0], board->spots[1]), 1e-3);
}

TEST(a_shortened_move_encloses_neither_the_whole_drawing_nor_a_dead_component)
{
    const char *records[] = {"4+ 1(5)1[2-4]", "3+ 1(4)1 1(5)4 2(6)2 2(7)6 3(8)3[1,2]"};
    for (size_t i = 0; i < G_N_ELEMENTS(records); i++) {
        g_autoptr(Game) game = game_parse(records[i], true, nullptr);
        CU_ASSERT_PTR_NOT_NULL_FATAL(game);
        const Move *move = &game->moves[game->move_count - 1];
        g_autoptr(Position) position = game_build_position(game, game->move_count - 1);
        g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
        Move shortened = layout_shorten_move(drawing, position, move);
        CU_ASSERT(boundary_set_is_empty(&shortened.inside));
        CU_ASSERT(shortened.start == move->start && shortened.end == move->end);
    }
}

TEST(shortening_every_move_preserves_the_play_of_a_game)
{
    for (int seed = 0; seed < 8; seed++) {
        g_autoptr(Game) game = create_random_game(seed, 4, false, G_MAXINT);
        g_autoptr(Position) position = game_build_position(game, 0);
        for (int i = 0; i < game->move_count; i++) {
            g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
            CU_ASSERT_FATAL(position_can_join(position, game->moves[i].start, game->moves[i].end));
            Move move = layout_shorten_move(drawing, position, &game->moves[i]);
            position_play_move(position, &move);
        }
        CU_ASSERT(position_is_over(position));
    }
}
