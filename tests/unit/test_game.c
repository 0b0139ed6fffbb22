#include "game/facts.h"
#include "game/moves.h"
#include "game/random_play.h"
#include "same_map.h"
#include "test.h"

static Game *create_seeded_game(int seed, int spots, bool brussels)
{
    Random random = random_create_stream(1, (uint64_t)seed);
    return random_play_game(&random, spots, brussels, false, G_MAXINT);
}

TEST(sprouts_lasts_from_2n_to_3n_minus_1_moves)
{
    for (int spots = 1; spots <= 30; spots++) {
        int min_move_count = G_MAXINT;
        int max_move_count = 0;
        for (int seed = 0; seed < (spots <= 3 ? 300 : 20); seed++) {
            g_autoptr(Game) game = create_seeded_game(seed, spots, false);
            g_autoptr(Position) end = game_build_position(game, game->move_count);
            g_autoptr(GArray) survivors = position_list_live_spots(end);
            CU_ASSERT_EQUAL((int)survivors->len, 3 * spots - game->move_count);
            min_move_count = MIN(min_move_count, game->move_count);
            max_move_count = MAX(max_move_count, game->move_count);
        }
        CU_ASSERT(spots <= 3 ? min_move_count == 2 * spots : min_move_count >= 2 * spots);
        CU_ASSERT(spots <= 3 ? max_move_count == 3 * spots - 1 : max_move_count <= 3 * spots - 1);
    }
}

TEST(brussels_sprouts_lasts_5n_minus_2_moves)
{
    for (int seed = 0; seed < 200; seed++) {
        int crosses = 1 + seed % 10;
        g_autoptr(Game) game = create_seeded_game(seed, crosses, true);
        g_autoptr(Position) end = game_build_position(game, game->move_count);
        CU_ASSERT_EQUAL(game->move_count, 5 * crosses - 2);
        CU_ASSERT_EQUAL(end->region_count, 4 * crosses);
        CU_ASSERT_EQUAL(position_get_winner(end, false),
                        crosses % 2 ? PLAYER_FIRST : PLAYER_SECOND);
        CU_ASSERT_EQUAL(position_get_winner(end, true), crosses % 2 ? PLAYER_SECOND : PLAYER_FIRST);
    }
}

static int count_components(const Position *position)
{
    g_autofree bool *seen = g_new0(bool, position->dart_count);
    g_autofree Dart *stack = g_new(Dart, 2 * position->dart_count + 1);
    int components = 0;
    for (Dart first = 0; first < position->dart_count; first++) {
        components += !seen[first] && position->darts[first].region != NONE;
        int stack_size = 0;
        for (stack[stack_size++] = first; stack_size > 0;) {
            Dart dart = stack[--stack_size];
            if (!seen[dart] && position->darts[dart].region != NONE) {
                seen[dart] = true;
                stack[stack_size++] = position->darts[dart].next;
                stack[stack_size++] = dart_get_twin(dart);
            }
        }
    }
    return components;
}

/* Every dart lies on just one of the boundaries that the regions list. */
static int count_boundaries(const Position *position, int *traversed_dart_count)
{
    int count = 0;
    for (Region region = 0; region < position->region_count; region++) {
        g_autoptr(GArray) boundaries = region_list_boundaries(position, region);
        for (guint i = 0; i < boundaries->len; i++, count++) {
            Dart first = g_array_index(boundaries, Dart, i);
            Dart dart = first;
            do {
                const DartLinks *links = &position->darts[dart];
                CU_ASSERT(links->region == region && position->darts[links->next].previous == dart);
                *traversed_dart_count += links->next != dart;
                dart = links->next;
            } while (dart != first);
        }
    }
    return count;
}

static void check_euler(const Position *position)
{
    int vertices = 0;
    int ends = 0;
    int lives = 0;
    for (Vertex v = vertex_from_spot(1, ARM_NONE); v < position_get_vertex_bound(position); v++) {
        vertices += position->leaving[v] != NONE;
        ends += position->degree[v];
        lives += position_get_lives(position, v);
    }
    int components = count_components(position);
    int traversed_dart_count = 0;
    CU_ASSERT_EQUAL(vertices - ends / 2 + position->region_count, 1 + components);
    CU_ASSERT_EQUAL(count_boundaries(position, &traversed_dart_count),
                    position->region_count + components - 1);
    CU_ASSERT_EQUAL(traversed_dart_count, ends);
    CU_ASSERT_EQUAL(lives, position_count_lives(position));
}

TEST(eulers_formula_holds_after_each_move)
{
    for (int seed = 0; seed < 200; seed++) {
        g_autoptr(Game) game = create_seeded_game(seed, 1 + seed % 11, seed % 3 == 0);
        g_autoptr(Position) position = game_build_position(game, 0);
        check_euler(position);
        for (int i = 0; i < game->move_count; i++) {
            CU_ASSERT_EQUAL(position_get_winner(position, false), PLAYER_NONE);
            position_play_move(position, &game->moves[i]);
            check_euler(position);
        }
        CU_ASSERT(position_is_over(position));
    }
}

static bool play_and_undo(const Move *move, void *data)
{
    Position *position = data;
    g_autoptr(Position) before = position_copy(position);
    CU_ASSERT(position_can_join(position, move->start, move->end));
    position_play_move(position, move);
    check_euler(position);
    position_undo_move(position, move, before->darts[move->end].boundary);
    CU_ASSERT(same_position(position, before));
    return true;
}

TEST(every_move_can_be_played_and_undone)
{
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Game) game = create_seeded_game(seed, 1 + seed % 5, seed % 4 == 0);
        for (int i = 0; i < game->move_count; i++) {
            g_autoptr(Position) position = game_build_position(game, i);
            play_and_undo(&game->moves[i], position);
            CU_ASSERT(position_visit_moves(position, play_and_undo, position));
        }
    }
}

static bool count_move([[maybe_unused]] const Move *move, void *count)
{
    return ++*(int *)count < 1000;
}

TEST(a_starting_board_has_its_lines_and_its_loops)
{
    for (int n = 1; n <= 7; n++) {
        g_autoptr(Position) position = position_new(n, false);
        int count = 0;
        CU_ASSERT(position_visit_moves(position, count_move, &count));
        CU_ASSERT_EQUAL(count, n * (n - 1) / 2 + n * (1 << (n - 1)));
    }
    g_autoptr(Position) largest = position_new(MAX_START_SPOTS, false);
    int count = 0;
    CU_ASSERT_FALSE(position_visit_moves(largest, count_move, &count));
    CU_ASSERT_EQUAL(count, 1000);
}

TEST(a_loop_runs_clockwise_round_what_it_encloses)
{
    g_autoptr(Position) position = position_new(3, false);
    Dart corner = position->leaving[vertex_from_spot(1, ARM_NONE)];
    Move loop = {.start = corner, .end = corner, .clockwise = true};
    boundary_set_add(&loop.inside,
                     position->darts[position->leaving[vertex_from_spot(2, ARM_NONE)]].boundary);
    position_play_move(position, &loop);
    CU_ASSERT_EQUAL(position->darts[position_get_move_dart(position, 0, 0)].region, OUTSIDE);
    CU_ASSERT_NOT_EQUAL(position_find_corner(position, vertex_from_spot(2, ARM_NONE), 1), NONE);
    CU_ASSERT_EQUAL(position_find_corner(position, vertex_from_spot(3, ARM_NONE), 1), NONE);
    g_autofree int *lives = position_count_region_lives(position);
    CU_ASSERT(lives[OUTSIDE] == 5 && lives[1] == 5);
}
