#include "drawing/verify.h"
#include "layout/simulation/schedule.h"
#include "layout_fixtures.h"
#include "layout_metrics.h"
#include "test.h"

#include <string.h>

/* In units of the pattern's spacing, and in degrees. */
constexpr double MAX_PATTERN_ERROR = 0.002;
constexpr double MAX_TILT = 0.2;
/* In gaps. */
constexpr double MAX_COORDINATE_ERROR = 0.004;

static bool is_rejected(const char *text, const char *expected_message)
{
    StartPattern pattern = {};
    g_autoptr(GError) error = nullptr;
    return !start_pattern_parse(text, &pattern, &error) && strstr(error->message, expected_message);
}

TEST(coordinates_are_parsed_and_validated_against_the_spot_count)
{
    StartPattern pattern;
    CU_ASSERT_FATAL(start_pattern_parse(" 0,0; 1 ,-2.5;1e1,3;", &pattern, nullptr));
    CU_ASSERT_EQUAL(pattern.kind, START_COORDINATES);
    CU_ASSERT_EQUAL(pattern.points[1].y, -2.5);
    CU_ASSERT_EQUAL(pattern.points[2].x, 10);
    CU_ASSERT(start_pattern_validate(&pattern, 3, nullptr));
    CU_ASSERT(!start_pattern_validate(&pattern, 2, nullptr));
    CU_ASSERT(!start_pattern_validate(&pattern, 4, nullptr));
    start_pattern_clear(&pattern);
}

TEST(an_invalid_start_pattern_is_rejected_with_its_cause)
{
    CU_ASSERT(is_rejected("", "expected auto"));
    CU_ASSERT(is_rejected("ring", "expected auto"));
    CU_ASSERT(is_rejected("0,0;1", "point 2"));
    CU_ASSERT(is_rejected("0,0;1,2,3", "point 2"));
    CU_ASSERT(is_rejected("0,0;;1,1", "point 2"));
    CU_ASSERT(is_rejected("nan,0;1,1", "point 1"));
    CU_ASSERT(is_rejected("0,0;1,inf", "point 2"));
    CU_ASSERT(is_rejected("0,0;1,1;0,0", "points 1 and 3 have the same"));
    CU_ASSERT(is_rejected("0,0;1,0;5000,0", "points 1 and 2 is less"));
}

TEST(a_series_starts_from_a_pattern_with_upright_crosses)
{
    for (int seed = 0; seed < 27; seed++) {
        bool brussels = seed % 9 >= 6;
        g_autoptr(Position) position = create_seeded_position(seed, 1 + seed % 9 % 6, brussels);
        g_autoptr(Drawing) drawing = layout_position(position, (LayoutOptions){.is_series = true});
        CU_ASSERT(is_valid_drawing(drawing, position));
        CU_ASSERT(measure_start_error(drawing) < MAX_PATTERN_ERROR);
        CU_ASSERT(measure_cross_tilt(drawing) < MAX_TILT);
    }
}

TEST(a_series_has_a_symmetric_first_move_and_centred_spots)
{
    constexpr int GAME_COUNT = 25;
    double skews[GAME_COUNT];
    double midpoint_errors[GAME_COUNT];
    double clearances[GAME_COUNT];
    for (int seed = 0; seed < GAME_COUNT; seed++) {
        g_autoptr(Position) position = create_finished_position(seed, 3, false);
        g_autoptr(Drawing) drawing = layout_position(position, (LayoutOptions){.is_series = true});
        skews[seed] = measure_first_skew(drawing);
        midpoint_errors[seed] = measure_midpoint_error(drawing);
        clearances[seed] = measure_clearance(drawing);
    }
    CU_ASSERT(find_percentile(skews, GAME_COUNT, 50) < 0.02);
    CU_ASSERT(find_percentile(midpoint_errors, GAME_COUNT, 50) < 0.065);
    CU_ASSERT(find_percentile(clearances, GAME_COUNT, 50) > 0.49);
}

TEST(a_single_picture_has_no_pattern_by_default)
{
    g_autoptr(Position) position = create_finished_position(0, 6, false);
    g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
    CU_ASSERT(measure_start_error(drawing) > 0.05);
}

TEST(starting_spots_are_in_reading_order_if_that_costs_nothing)
{
    g_autoptr(Position) position = parse_position("4+ 1(5)2");
    for (uint64_t seed = 0; seed < 5; seed++) {
        LayoutOptions options = {.seed = seed, .start = {.kind = START_GRID}};
        g_autoptr(Drawing) drawing = layout_position(position, options);
        const Point *spots = drawing->spots;
        CU_ASSERT(spots[0].x < spots[1].x);
        CU_ASSERT(spots[0].y + spots[1].y + 1 < spots[2].y + spots[3].y);
    }
}

TEST(a_named_pattern_is_exact_in_both_games_with_or_without_moves)
{
    for (int seed = 0; seed < 18; seed++) {
        bool brussels = seed % 2;
        int count = brussels ? 4 : 9;
        g_autoptr(Position) position = seed < 6 ? position_new(count, brussels)
                                                : create_seeded_position(seed / 6, count, brussels);
        StartKind kind = START_ROW + seed % 3;
        g_autoptr(Drawing) drawing =
            layout_position(position, (LayoutOptions){.start = {.kind = kind}});
        double error = kind == START_CIRCLE ? measure_polygon_error(drawing, count, count)
                       : kind == START_ROW  ? measure_grid_error(drawing, count, count)
                                            : measure_grid_error(drawing, count, (int)sqrt(count));
        CU_ASSERT(is_valid_drawing(drawing, position));
        CU_ASSERT(drawing->gap > 0.8);
        CU_ASSERT(error < MAX_PATTERN_ERROR);
        CU_ASSERT(measure_cross_tilt(drawing) < MAX_TILT);
    }
}

/* The greatest distance of a starting spot from its point, after the translation and the positive
 * scale that match the first two. */
static double measure_coordinate_error(const Drawing *drawing, const Point *points, int count)
{
    double scale = point_get_distance(drawing->spots[0], drawing->spots[1]) /
                   point_get_distance(points[0], points[1]);
    double error = 0;
    for (int spot = 1; spot < count; spot++) {
        Point offset = point_scale(point_subtract(points[spot], points[0]), scale);
        error = max_double(
            error, point_get_distance(drawing->spots[spot], point_add(drawing->spots[0], offset)));
    }
    return error;
}

TEST(coordinates_are_kept_up_to_scale_and_translation)
{
    Point points[] = {{0, 0}, {30, 0}, {5, 20}, {-10, 7}, {14, 8}};
    for (int seed = 0; seed < 12; seed++) {
        bool brussels = seed % 3 == 0;
        int count = brussels ? 3 : 5;
        g_autoptr(Position) position = create_seeded_position(seed, count, brussels);
        LayoutOptions options = {.outside = seed % position->region_count,
                                 .start = {START_COORDINATES, count, points}};
        g_autoptr(Drawing) drawing = layout_position(position, options);
        CU_ASSERT(is_valid_drawing(drawing, position));
        CU_ASSERT(measure_coordinate_error(drawing, points, count) < MAX_COORDINATE_ERROR);
    }
}

TEST(spots_reach_coordinates_that_are_unrelated_to_the_game)
{
    constexpr int SPOT_COUNT = 10;
    Point points[SPOT_COUNT];
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        points[spot] = (Point){spot * 3 % 5, spot % 4};
    }
    for (int seed = 0; seed < 4; seed++) {
        g_autoptr(Position) position = create_finished_position(seed, SPOT_COUNT, false);
        LayoutOptions options = {.start = {START_COORDINATES, SPOT_COUNT, points}};
        g_autoptr(Drawing) drawing = layout_position(position, options);
        CU_ASSERT(drawing && drawing_verify(drawing, position, nullptr));
    }
}

/* Many edges pass between the two points of a pair, so the layout must be very large. */
TEST(spots_reach_coordinates_that_form_close_pairs)
{
    constexpr int SPOT_COUNT = 18;
    Point points[SPOT_COUNT];
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        int cell = spot * 4 % 9;
        points[spot] = (Point){33 * (cell % 3) + (spot >= SPOT_COUNT / 2), 11 * (cell - cell % 3)};
    }
    g_autoptr(Position) position = create_finished_position(0, SPOT_COUNT, false);
    LayoutOptions options = {.start = {START_COORDINATES, SPOT_COUNT, points}};
    g_autoptr(Drawing) drawing = layout_position(position, options);
    CU_ASSERT_FATAL(drawing != nullptr);
    CU_ASSERT(drawing_verify(drawing, position, nullptr));
    CU_ASSERT(measure_coordinate_error(drawing, points, SPOT_COUNT) < MAX_COORDINATE_ERROR);
}

/* The spots then stay where the coarse phase leaves them, with a weak and inexact fit. */
static void disable_final_phases(Phase *phases)
{
    phases[PHASE_SHAPE].weights.tension *= 4;
    phases[PHASE_REFINE].round_count = phases[PHASE_CONVERGE].round_count = 0;
}

TEST(an_inexact_pattern_is_replaced_by_the_fallback)
{
    for (int seed = 0; seed < 6; seed++) {
        g_autoptr(Position) position = create_finished_position(seed, 6, false);
        LayoutOptions options = {.start = {.kind = START_ROW},
                                 .adjust_phases = disable_final_phases};
        g_autoptr(Drawing) drawing = layout_position(position, options);
        CU_ASSERT(measure_grid_error(drawing, 6, 6) < MAX_PATTERN_ERROR);
    }
}

TEST(separate_lines_in_a_row_are_straight_and_in_reading_order)
{
    g_autoptr(Position) position = parse_position("5+ 1(6)2 3(7)4");
    g_autoptr(Drawing) drawing =
        layout_position(position, (LayoutOptions){.start = {.kind = START_ROW}});
    for (int spot = 1; spot < 5; spot++) {
        CU_ASSERT(drawing->spots[spot - 1].x < drawing->spots[spot].x);
    }
    CU_ASSERT(measure_turning(drawing) < 10);
}

TEST(moves_between_neighbouring_points_are_nearly_straight)
{
    constexpr int SPOT_COUNT = 49;
    Point points[SPOT_COUNT];
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        int row = spot / 7;
        points[spot] = (Point){spot % 7, row};
    }
    g_autoptr(Position) position =
        parse_position("49+ 1(50)8 2(51)9 3(52)4 12(53)19 19(54)26 30(55)37 40(56)48 22(57)29");
    LayoutOptions options = {.start = {START_COORDINATES, SPOT_COUNT, points}};
    g_autoptr(Drawing) drawing = layout_position(position, options);
    CU_ASSERT(measure_coordinate_error(drawing, points, SPOT_COUNT) < MAX_COORDINATE_ERROR);
    CU_ASSERT(measure_turning(drawing) < 20);
}
