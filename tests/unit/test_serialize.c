#include "game/facts.h"
#include "game/moves.h"
#include "game/random_play.h"
#include "record/reader.h"
#include "record/serialize.h"
#include "record/transform.h"
#include "same_map.h"
#include "test.h"

static Game *create_seeded_game(int seed, int max_spots)
{
    Random random = random_create_stream(2, (uint64_t)seed);
    int limit = seed % 5 == 0 ? random_next_below(&random, 3 * max_spots) : G_MAXINT;
    return random_play_game(&random, 1 + seed % max_spots, seed % 4 == 3, seed % 3 == 0, limit);
}

TEST(a_serialized_game_reads_back_as_the_same_map)
{
    for (int seed = 0; seed < 2000; seed++) {
        g_autoptr(Game) game = create_seeded_game(seed, 19);
        g_autofree char *text = game_serialize(game);
        g_autoptr(Game) read = game_parse(text, true, nullptr);
        CU_ASSERT(same_game(game, read));
    }
}

TEST(the_largest_games_read_back)
{
    for (int brussels = 0; brussels < 2; brussels++) {
        Random random = {7};
        g_autoptr(Game) game =
            random_play_game(&random, MAX_START_SPOTS, brussels, false, G_MAXINT);
        g_autofree char *text = game_serialize(game);
        g_autoptr(Game) read = game_parse(text, true, nullptr);
        CU_ASSERT(same_game(game, read));
    }
}

static void check_serialization(const Position *position, const Move *move)
{
    g_autofree char *text = move_serialize(position, move);
    Move read;
    CU_ASSERT_FATAL(move_parse(position, text, &read, nullptr));
    g_autoptr(Position) expected = position_copy(position);
    g_autoptr(Position) actual = position_copy(position);
    position_play_move(expected, move);
    position_play_move(actual, &read);
    CU_ASSERT(same_position(expected, actual));
}

static bool check_all_forms(const Move *move, void *data)
{
    const Position *position = data;
    Move forms[4] = {*move, move_reverse_direction(move)};
    int count = 2;
    if (move_encloses(position, move)) {
        forms[count++] = move_invert_enclosure(position, &forms[0]);
        forms[count++] = move_invert_enclosure(position, &forms[1]);
    }
    for (int i = 0; i < count; i++) {
        Move plain = move_normalize_notation(position, &forms[i]);
        check_serialization(position, &plain);
        if (move->start != move->end && position->start_spots > 1) {
            check_serialization(position, &forms[i]);
        }
    }
    return true;
}

TEST(every_move_is_the_first_candidate_of_its_text)
{
    for (int seed = 0; seed < 100; seed++) {
        g_autoptr(Game) game = create_seeded_game(seed, 5);
        for (int i = 0; i < game->move_count; i++) {
            g_autoptr(Position) position = game_build_position(game, i);
            position_visit_moves(position, check_all_forms, position);
        }
    }
}

/* Of the steps from vertex to vertex round the region, whatever the numbers of their darts. */
static uint64_t hash_region(const Position *position, Region region)
{
    uint64_t sum = 0;
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        if (position->darts[dart].region == region) {
            sum += random_next_bits(&(Random){(uint64_t)position->darts[dart].tail << 32 |
                                              (uint64_t)position_get_head(position, dart)});
        }
    }
    return random_next_bits(&(Random){sum});
}

static uint64_t hash_all_regions(const Position *position)
{
    uint64_t sum = 0;
    for (Region region = 0; region < position->region_count; region++) {
        sum += hash_region(position, region);
    }
    return sum;
}

TEST(any_region_can_be_the_outside)
{
    for (int seed = 0; seed < 150; seed++) {
        g_autoptr(Game) game = create_seeded_game(seed, 7);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        for (Region region = 0; region < position->region_count; region++) {
            g_autoptr(Game) transformed = game_change_outside(game, region);
            if (!transformed) {
                CU_ASSERT(game->start_spots == 1 && !game->brussels && game->move_count == 2);
                continue;
            }
            g_autoptr(Position) seen = game_build_position(transformed, transformed->move_count);
            CU_ASSERT_EQUAL(hash_region(seen, OUTSIDE), hash_region(position, region));
            CU_ASSERT_EQUAL(hash_all_regions(seen), hash_all_regions(position));
        }
    }
}

static Vertex get_mirrored_vertex(Vertex vertex)
{
    Arm arm = vertex_get_arm(vertex);
    return vertex_from_spot(vertex_get_spot(vertex), arm == ARM_B   ? ARM_D
                                                     : arm == ARM_D ? ARM_B
                                                                    : arm);
}

TEST(a_mirror_image_walks_each_region_the_other_way)
{
    for (int seed = 0; seed < 300; seed++) {
        g_autoptr(Game) game = create_seeded_game(seed, 9);
        g_autoptr(Game) mirrored = game_create_mirror(game);
        g_autoptr(Game) twice = game_create_mirror(mirrored);
        CU_ASSERT(same_game(game, twice));

        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autoptr(Position) image = game_build_position(mirrored, game->move_count);
        for (Dart dart = 0; dart < image->dart_count; dart++) {
            DartLinks *links = &image->darts[dart];
            *links = (DartLinks){get_mirrored_vertex(links->tail), links->previous, links->next,
                                 links->region, links->boundary};
        }
        for (Region region = 0; region < position->region_count; region++) {
            CU_ASSERT_EQUAL(hash_region(image, region), hash_region(position, region));
        }
    }
}
