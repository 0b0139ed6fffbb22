#include "drawing/metrics.h"
#include "layout/layout.h"
#include "layout/simulation/schedule.h"
#include "layout_fixtures.h"
#include "layout_metrics.h"
#include "test.h"

TEST(random_games_are_drawn_correctly_with_any_outside_and_frame)
{
    for (int seed = 0; seed < 240; seed++) {
        bool brussels = seed % 3 == 0;
        g_autoptr(Position) position =
            create_seeded_position(seed, 1 + seed / 3 % (brussels ? 5 : 14), brussels);
        LayoutOptions options = {.outside = seed % position->region_count,
                                 .aspect = seed % 5 * 0.5,
                                 .seed = (uint64_t)seed};
        g_autoptr(Drawing) drawing = layout_position(position, options);
        CU_ASSERT_EQUAL(drawing->outside, options.outside);
        CU_ASSERT(is_valid_drawing(drawing, position));
        CU_ASSERT(drawing->gap > 0.8);
    }
}

TEST(finished_games_have_clearance_and_need_few_cubics)
{
    const int spots[] = {3, 10};
    const double min_clearances[] = {0.58, 0.45};
    const int games = 40;
    for (int size = 0; size < 2; size++) {
        double clearance_sum = 0;
        int cubics = 0;
        int moves = 0;
        for (int seed = 0; seed < games; seed++) {
            g_autoptr(Position) position = create_finished_position(seed, spots[size], false);
            g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
            clearance_sum += measure_clearance(drawing);
            moves += position->move_count;
            for (int move = 0; move < position->move_count; move++) {
                cubics += drawing_get_move_curve(drawing, move).cubic_count;
            }
        }
        CU_ASSERT(clearance_sum / games > min_clearances[size]);
        CU_ASSERT(cubics < 4 * moves);
    }
}

TEST(nested_loops_keep_their_gaps)
{
    const int rings = 60;
    g_autoptr(GString) record = g_string_new(nullptr);
    g_string_printf(record, "%d+", rings + 2);
    for (int ring = 1; ring <= rings; ring++) {
        g_string_append_printf(record, " %d(%d)%d[%d-%d]", ring, rings + 2 + ring, ring, ring + 1,
                               rings + 2);
    }
    g_autoptr(Position) position = parse_position(record->str);
    g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
    CU_ASSERT(is_valid_drawing(drawing, position));
    CU_ASSERT(drawing->gap > 0.85);
}

static void halve_gap(Phase *phases)
{
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        phases[phase].weights.gap /= 2;
    }
}

TEST(a_collapsed_layout_is_replaced_by_the_fallback)
{
    g_autoptr(Position) position = create_finished_position(0, 5, false);
    g_autoptr(Drawing) drawing =
        layout_position(position, (LayoutOptions){.adjust_phases = halve_gap});
    CU_ASSERT(is_valid_drawing(drawing, position));
    CU_ASSERT(drawing->gap > 0.9);
}

TEST(an_isolated_path_is_straight_and_horizontal)
{
    g_autoptr(Drawing) drawing = draw_record("2+ 1(3)2");
    CU_ASSERT(box_get_size(drawing->bounds).y < 0.01);
    CU_ASSERT(point_get_distance(drawing->spots[2], box_get_centre(drawing->bounds)) < 0.02);
}

TEST(an_isolated_cycle_is_round_with_its_spots_evenly_spread)
{
    g_autoptr(Drawing) drawing = draw_record("3+ 1(4)2 2(5)3 3(6)1");
    Point centre = box_get_centre(drawing->bounds);
    double radius = box_get_size(drawing->bounds).x / 2;
    for (int move = 0; move < 3; move++) {
        Curve curve = drawing_get_move_curve(drawing, move);
        for (int cubic = 0; cubic < curve.cubic_count; cubic++) {
            CU_ASSERT_DOUBLE_EQUAL(
                point_get_distance(cubic_evaluate(&curve.points[3 * cubic], 0.5), centre), radius,
                0.02);
        }
        CU_ASSERT_DOUBLE_EQUAL(point_get_distance(drawing->spots[move], drawing->spots[move + 3]),
                               radius, 0.05);
    }
}

TEST(a_symmetric_position_is_drawn_symmetrically)
{
    g_autoptr(Drawing) drawing = draw_record("2+ 1(3)2 1(4)1 2(5)2");
    Point centre = box_get_centre(drawing->bounds);
    const int twins[][2] = {{0, 1}, {3, 4}};
    for (int i = 0; i < 2; i++) {
        Point one = drawing->spots[twins[i][0]];
        Point other = drawing->spots[twins[i][1]];
        CU_ASSERT_DOUBLE_EQUAL(one.x + other.x, 2 * centre.x, 0.1);
        CU_ASSERT_DOUBLE_EQUAL(one.y, other.y, 0.1);
    }
}

TEST(a_symmetric_game_has_its_mirror_axis_aligned_with_any_seed)
{
    g_autoptr(Position) position = parse_position("2+ 1(3)2 1(4)2 3(5)4[1] 1(6)2");
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(Drawing) drawing = layout_position(position, (LayoutOptions){.seed = seed});
        Point between = point_subtract(drawing->spots[2], drawing->spots[3]);
        Point along = point_subtract(drawing->spots[0], drawing->spots[1]);
        CU_ASSERT(min_double(fabs(along.x), fabs(along.y)) < 0.02);
        CU_ASSERT_DOUBLE_EQUAL(point_dot(between, point_normalize(along)), 0, 0.03);
    }
}

TEST(equal_components_are_drawn_equally_with_any_seed)
{
    g_autoptr(Position) position = parse_position("2+ 1(3)1 1(4)3 2(5)2 2(6)5");
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(Drawing) drawing = layout_position(position, (LayoutOptions){.seed = seed});
        for (int edge = 0; edge < 4; edge++) {
            CU_ASSERT_DOUBLE_EQUAL(measure_curve_length(drawing->edges[edge]),
                                   measure_curve_length(drawing->edges[edge + 4]), 0.06);
        }
        for (int spot = 1; spot < drawing->spot_count; spot++) {
            CU_ASSERT_DOUBLE_EQUAL(drawing->spots[spot].y, drawing->spots[0].y, 0.05);
        }
    }
}

TEST(a_small_tree_among_isolated_spots_is_aligned_with_any_seed)
{
    g_autoptr(Position) position = parse_position("5+ 1(6)5 2(7)6");
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(Drawing) drawing = layout_position(position, (LayoutOptions){.seed = seed});
        Point bar = point_normalize(point_subtract(drawing->spots[4], drawing->spots[0]));
        CU_ASSERT(min_double(fabs(bar.x), fabs(bar.y)) < 0.04);
    }
}

TEST(starting_boards_are_even_and_compact)
{
    for (int count = 2; count <= 40; count++) {
        g_autoptr(Position) position = position_new(count, count % 2);
        g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
        g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
        g_autoptr(PolylineDrawing) polylines =
            polyline_drawing_from_drawing(graph, drawing, 0.01, 1);
        CU_ASSERT(polyline_drawing_measure_gap(graph, polylines, 2) > 0.999 * drawing->gap);
        CU_ASSERT(measure_clearance(drawing) > (position->brussels ? 0.45 : 0.85));
    }
}

TEST(crosses_have_four_equal_arms_at_right_angles)
{
    g_autoptr(Position) position = create_seeded_position(1, 4, true);
    g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
    for (int tip = 0; tip < 4 * drawing->spot_count; tip++) {
        Point arm = point_subtract(drawing->tips[tip], drawing->spots[tip / 4]);
        Point next =
            point_subtract(drawing->tips[tip / 4 * 4 + (tip + 1) % 4], drawing->spots[tip / 4]);
        CU_ASSERT_DOUBLE_EQUAL(point_get_length(arm), ARM_LENGTH, 1e-6);
        CU_ASSERT(point_get_distance(point_rotate_clockwise(arm), next) < 1e-6);
    }
}

TEST(a_seed_gives_one_arrangement_and_another_seed_another)
{
    g_autoptr(Position) position = create_seeded_position(1, 8, false);
    g_autoptr(Drawing) first = layout_position(position, layout_get_default_options());
    g_autoptr(Drawing) again = layout_position(position, layout_get_default_options());
    for (int spot = 0; spot < first->spot_count; spot++) {
        CU_ASSERT_EQUAL(point_get_distance(first->spots[spot], again->spots[spot]), 0);
    }
    double distance_sum = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        g_autoptr(Drawing) other = layout_position(position, (LayoutOptions){.seed = seed});
        for (int spot = 0; spot < first->spot_count; spot++) {
            distance_sum += point_get_distance(first->spots[spot], other->spots[spot]);
        }
    }
    CU_ASSERT(distance_sum > 4 * first->spot_count);
}

TEST(the_best_outside_removes_nesting)
{
    g_autoptr(Position) position = parse_position("4+ 1(5)1[2-4] 2(6)2[3,4] 3(7)3 4(8)4");
    LayoutOptions options = layout_get_default_options();
    g_autoptr(Drawing) recorded = layout_position(position, options);
    g_autoptr(Drawing) best = layout_with_best_outside(position, options);
    CU_ASSERT(is_valid_drawing(best, position));
    CU_ASSERT(measure_clearance(best) > 1.1 * measure_clearance(recorded));
}

TEST(large_games_keep_their_gap_and_clearance)
{
    for (int seed = 0; seed < 3; seed++) {
        g_autoptr(Position) position = create_finished_position(seed, 250, false);
        g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
        CU_ASSERT(is_valid_drawing(drawing, position));
        CU_ASSERT(drawing->gap > 0.85);
        CU_ASSERT(measure_clearance(drawing) > 0.2);
    }
}
