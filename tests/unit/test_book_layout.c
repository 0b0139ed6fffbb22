#include "layout/book/arc_diagram.h"
#include "layout/book/point_path.h"
#include "layout/book/spine_tour.h"
#include "layout_fixtures.h"
#include "layout_metrics.h"
#include "test.h"

/* In units of the pattern's spacing, and in degrees. */
constexpr double MAX_PATTERN_ERROR = 0.002;
constexpr double MAX_TILT = 0.2;

static BookEmbedding *create_book(const Graph *graph, const int *order)
{
    g_autoptr(SpineMap) map =
        spine_tour_create_map(graph, (SpineOptions){.order = order, .max_crossings = G_MAXINT});
    return book_embedding_new(graph, map);
}

/* The most crossings between two starting spots. */
static int count_max_crossings(const BookEmbedding *book, const Graph *graph)
{
    int max_count = 0;
    for (int i = 0, count = G_MININT; i < book->item_count; i++) {
        count += book->items[i].spot == NONE;
        if (book_item_is_start_spot(&book->items[i], graph)) {
            max_count = MAX(max_count, count);
            count = 0;
        }
    }
    return max_count;
}

TEST(a_spine_crosses_few_edges_between_starting_spots)
{
    for (int seed = 0; seed < 6; seed++) {
        g_autoptr(Position) position = create_finished_position(seed, 100, false);
        g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
        g_autoptr(BookEmbedding) book = create_book(graph, nullptr);
        CU_ASSERT(count_max_crossings(book, graph) <= 4);
    }
}

TEST(a_spine_in_a_prescribed_order_crosses_each_edge_about_once_in_a_section)
{
    constexpr int SPOT_COUNT = 60;
    int order[SPOT_COUNT];
    for (int i = 0; i < SPOT_COUNT; i++) {
        order[i] = i * 7 % SPOT_COUNT;
    }
    g_autoptr(Position) position = create_finished_position(0, SPOT_COUNT, false);
    g_autoptr(Graph) graph = graph_new(position, OUTSIDE);
    g_autoptr(BookEmbedding) book = create_book(graph, order);
    for (int i = 0, index = 0; i < book->item_count; i++) {
        if (book_item_is_start_spot(&book->items[i], graph)) {
            CU_ASSERT_EQUAL(book->items[i].spot, order[index]);
            index++;
        }
    }
    CU_ASSERT(count_max_crossings(book, graph) < graph->edge_count);
}

/* The simulation needs a start without crossings. */
TEST(an_arc_diagram_along_a_path_through_random_points_has_no_crossing)
{
    for (int seed = 0; seed < 120; seed++) {
        int count = 1 + seed % 7;
        Random random = random_create_stream(3, (uint64_t)seed);
        g_autofree Point *points = g_new0(Point, count);
        for (int i = 0; i < count; i++) {
            points[i] = (Point){i * 3 % 7, random_next_below(&random, 4)};
        }
        g_autofree int *order = point_path_find_order(points, count);
        g_autofree Point *path = g_new0(Point, count);
        for (int i = 0; i < count; i++) {
            path[i] = points[order[i]];
        }
        g_autoptr(Position) position = create_seeded_position(seed, count, seed % 3 == 0);
        g_autoptr(Graph) graph = graph_new(position, seed % position->region_count);
        g_autoptr(BookEmbedding) book = create_book(graph, order);
        double scale = 0;
        g_autoptr(PolylineDrawing) polylines =
            arc_diagram_create_polylines(graph, book, path, &scale);
        CU_ASSERT_FATAL(polylines != nullptr);
        CU_ASSERT(polyline_drawing_measure_gap(graph, polylines, 1) > 0.005);
        for (int spot = 0; spot < count; spot++) {
            CU_ASSERT(point_get_distance(polylines->nodes[spot], point_scale(points[spot], scale)) <
                      1e-6);
        }
    }
}

TEST(a_long_row_and_a_large_circle_are_exact_and_compact)
{
    for (int seed = 0; seed < 8; seed++) {
        bool brussels = seed >= 4;
        bool is_row = seed / 2 % 2 == 0;
        int count = brussels ? 17 : 50;
        g_autoptr(Position) position = create_seeded_position(seed, count, brussels);
        LayoutOptions options = {.outside = seed % position->region_count,
                                 .start = {.kind = is_row ? START_ROW : START_CIRCLE}};
        g_autoptr(Drawing) drawing = layout_position(position, options);
        CU_ASSERT_FATAL(drawing != nullptr);
        CU_ASSERT(is_valid_drawing(drawing, position));
        CU_ASSERT((is_row ? measure_grid_error(drawing, count, count)
                          : measure_polygon_error(drawing, count, count)) < MAX_PATTERN_ERROR);
        CU_ASSERT(measure_cross_tilt(drawing) < MAX_TILT);
        CU_ASSERT(box_get_size(drawing->bounds).x < (brussels ? 14 : 6) * count * drawing->gap);
    }
}

TEST(a_long_row_is_in_reading_order_if_that_costs_nothing)
{
    g_autoptr(Position) position = parse_position("30+ 1(31)2 7(32)9 20(33)20[21] 29(34)30");
    g_autoptr(Drawing) drawing =
        layout_position(position, (LayoutOptions){.start = {.kind = START_ROW}});
    for (int spot = 1; spot < 30; spot++) {
        CU_ASSERT(drawing->spots[spot - 1].x < drawing->spots[spot].x);
    }
}

static Drawing *layout_on_lattice(const Position *position, int column_count)
{
    g_autofree Point *points = g_new0(Point, position->start_spots);
    for (int spot = 0; spot < position->start_spots; spot++) {
        int row = spot / column_count;
        points[spot] = (Point){spot % column_count, row};
    }
    LayoutOptions options = {.start = {START_COORDINATES, position->start_spots, points}};
    return layout_position(position, options);
}

TEST(many_coordinates_are_kept)
{
    Random random = random_create_stream(5, 0);
    g_autoptr(Game) game = random_play_game(&random, 64, false, false, 12);
    g_autoptr(Position) position = game_build_position(game, game->move_count);
    g_autoptr(Drawing) drawing = layout_on_lattice(position, 8);
    CU_ASSERT_FATAL(drawing != nullptr);
    CU_ASSERT(is_valid_drawing(drawing, position));
    CU_ASSERT(measure_grid_error(drawing, 64, 8) < MAX_PATTERN_ERROR);
}

TEST(coordinates_that_exceed_the_total_edge_length_are_refused)
{
    g_autoptr(Position) position = create_finished_position(0, 100, false);
    g_autoptr(Drawing) drawing = layout_on_lattice(position, 10);
    CU_ASSERT_PTR_NULL(drawing);
}
