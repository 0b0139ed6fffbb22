#include "drawing/verify.h"
#include "layout/layout.h"
#include "random_positions.h"
#include "test.h"

static bool is_rejected(const PlanarMap *map, const char *reason)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Position) position = position_new_from_map(map, &error);
    return !position && strstr(error->message, reason);
}

TEST(maps_without_history_are_laid_out_and_verified_with_any_outside)
{
    for (int seed = 0; seed < 60; seed++) {
        g_autoptr(Game) game = create_random_game(seed, 1 + seed % 7, false, 1 + seed % 13);
        g_autoptr(Position) played = game_build_position(game, game->move_count);
        g_autoptr(Position) map = copy_without_history(played);
        CU_ASSERT_EQUAL(map->move_count, 0);
        CU_ASSERT_EQUAL(position_count_lives(map), position_count_lives(played));
        CU_ASSERT_EQUAL(position_is_over(map), position_is_over(played));
        g_autoptr(Drawing) drawing =
            layout_position(map, (LayoutOptions){.outside = seed % map->region_count});
        CU_ASSERT(drawing_verify(drawing, map, nullptr));
        CU_ASSERT(drawing->gap > 0.8);
    }
}

TEST(a_self_loop_is_subdivided_and_drawn)
{
    const MapHalfEdge half_edges[] = {{0, 0, 0}, {0, 1, 1}};
    const Region regions[] = {NONE, 1};
    g_autoptr(Position) map =
        position_new_from_map(&(PlanarMap){2, 0, 1, 2, half_edges, regions}, nullptr);
    CU_ASSERT_EQUAL(map->start_spots, 3);
    CU_ASSERT(position_is_junction(map, 3) && !position_is_junction(map, 2));
    CU_ASSERT_EQUAL(position_count_lives(map), 4);
    g_autoptr(Drawing) drawing = layout_position(map, layout_get_default_options());
    CU_ASSERT(drawing_verify(drawing, map, nullptr));
}

TEST(inconsistent_and_non_planar_maps_are_rejected)
{
    const MapHalfEdge broken_link[] = {{0, 0, 0}, {1, 1, 0}};
    CU_ASSERT(is_rejected(&(PlanarMap){2, 0, 1, 1, broken_link, nullptr}, "degree 0 to 3"));
    /* Three parallel edges with a single boundary lie on a torus. */
    const MapHalfEdge torus[] = {{0, 3, 0}, {1, 2, 0}, {0, 5, 0}, {1, 4, 0}, {0, 1, 0}, {1, 0, 0}};
    CU_ASSERT(is_rejected(&(PlanarMap){2, 0, 3, 1, torus, nullptr}, "no embedding"));
    const MapHalfEdge twin_loops[] = {{0, 0, 0}, {0, 1, 1}, {1, 2, 0}, {1, 3, 1}};
    CU_ASSERT(is_rejected(&(PlanarMap){2, 0, 2, 2, twin_loops, nullptr}, "no embedding"));
}

TEST(a_prefix_has_the_darts_and_regions_of_the_earlier_position)
{
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Game) game = create_random_game(seed, 1 + seed % 5, seed % 2, G_MAXINT);
        g_autoptr(Position) final = game_build_position(game, game->move_count);
        g_autoptr(Position) expected = game_build_position(game, seed % game->move_count);
        g_autoptr(Position) prefix = position_copy_prefix(final, expected->move_count);
        CU_ASSERT_EQUAL(prefix->region_count, expected->region_count);
        CU_ASSERT_EQUAL_FATAL(prefix->dart_count, expected->dart_count);
        for (Dart dart = 0; dart < prefix->dart_count; dart++) {
            DartLinks links = prefix->darts[dart];
            CU_ASSERT_EQUAL(links.region, expected->darts[dart].region);
            CU_ASSERT(links.region == NONE || links.next == expected->darts[dart].next);
        }
    }
}

TEST(region_depths_count_the_edges_crossed_from_the_outside)
{
    g_autoptr(Position) position = parse_final_position("3+ 1(4)1[2,3] 2(5)2[3] 3(6)3");
    g_autofree int *depths = position_compute_region_depths(position, 1);
    const int expected[] = {1, 0, 1, 2};
    CU_ASSERT(memcmp(depths, expected, sizeof expected) == 0);
}
