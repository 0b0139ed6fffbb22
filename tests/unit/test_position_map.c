#include "game/facts.h"
#include "game/random_play.h"
#include "solve/lands.h"
#include "solve/position_map.h"
#include "test.h"

static PositionString *parse_string(const char *text)
{
    return position_string_parse(text, &(size_t){0}, nullptr);
}

static PositionMap *build_map(const char *text)
{
    g_autoptr(PositionString) string = parse_string(text);
    CU_ASSERT_PTR_NOT_NULL_FATAL(string);
    PositionMap *map = position_map_new(string, nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(map);
    return map;
}

static int count_degree_three_vertices(const Position *position)
{
    int count = 0;
    for (int spot = 1; spot <= position->start_spots; spot++) {
        count += position->degree[vertex_from_spot(spot, ARM_NONE)] == 3;
    }
    return count;
}

TEST(a_map_has_the_fewest_junctions)
{
    const struct {
        const char *text;
        int junction_count, region_count;
    } cases[] = {
        {"0*3", 0, 1},   {"0.1a1a", 0, 1},   {"0.AB|AB", 0, 2}, {"0.2", 0, 2},     {"A|0.A", 0, 2},
        {"1", 1, 2},     {"111", 1, 1},      {"12", 1, 2},      {"22", 2, 3},      {"0+1", 1, 2},
        {"0+22", 2, 3},  {"0.12+0", 1, 2},   {"0+0", 2, 3},     {"0+0+0", 2, 3},   {"!", 2, 3},
        {"1+1+0", 2, 3}, {"AB|AC|BC", 2, 3}, {"1aa", 1, 2},     {"0+0+0+0", 4, 5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PositionMap) map = build_map(cases[i].text);
        CU_ASSERT_EQUAL(count_degree_three_vertices(map->position), cases[i].junction_count);
        CU_ASSERT_EQUAL(map->position->region_count, cases[i].region_count);
    }
}

TEST(a_map_names_the_spot_of_each_letter)
{
    g_autoptr(PositionMap) map = build_map("Z(26).}0.1q2qZ(26).}]!");
    const char *const expected[] = {nullptr, "Z(26)", nullptr, nullptr, "q", nullptr};
    const int expected_lives[] = {0, 1, 3, 2, 1, 1};
    CU_ASSERT_EQUAL(map->letters->len, (guint)map->position->start_spots + 1);
    for (int spot = 1; spot < (int)G_N_ELEMENTS(expected); spot++) {
        CU_ASSERT(g_strcmp0(map->letters->pdata[spot], expected[spot]) == 0);
        CU_ASSERT_EQUAL(position_count_spot_lives(map->position, spot), expected_lives[spot]);
    }
    g_autofree int *lives = position_count_region_lives(map->position);
    CU_ASSERT_EQUAL(lives[OUTSIDE], 8);
}

TEST(the_map_of_a_string_of_a_game_has_that_string)
{
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_create_stream(10, (uint64_t)seed);
        int spots = seed == 0 ? 300 : 2 + seed / 10;
        g_autoptr(Game) game = random_play_game(&random, spots, false, false,
                                                spots / 2 + random_next_below(&random, 2 * spots));
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autofree char *text = position_format_string(position);
        g_autoptr(PositionMap) map = build_map(text);
        g_autofree char *mapped = position_format_string(map->position);
        CU_ASSERT_STRING_EQUAL(mapped, text);
    }
}

/* A bit for the nimber after each distinct move. */
static uint32_t collect_option_nimbers(Solver *solver, const Position *position)
{
    uint32_t nimbers = 0;
    g_autoptr(GArray) moves = solver_list_distinct_moves(position);
    for (guint i = 0; i < moves->len; i++) {
        g_autoptr(Position) after = position_copy(position);
        position_play_move(after, &g_array_index(moves, Move, i));
        nimbers |= 1U << solver_find_nimber(solver, after);
    }
    return nimbers;
}

TEST(a_map_has_the_winning_moves_of_its_game)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int seed = 0; seed < 60; seed++) {
        Random random = random_create_stream(11, (uint64_t)seed);
        bool misere = seed % 2 == 1;
        g_autoptr(Game) game = random_play_game(&random, 5, false, misere, 2 + seed % 8);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autofree char *text = position_format_string(position);
        g_autoptr(PositionMap) map = build_map(text);
        CU_ASSERT_EQUAL(collect_option_nimbers(solver, map->position),
                        collect_option_nimbers(solver, position));
        g_autoptr(GArray) moves = solver_list_winning_moves(solver, map->position, misere);
        CU_ASSERT_EQUAL(moves->len > 0,
                        solver_find_outcome(solver, position, misere) == OUTCOME_WIN);
        for (guint i = 0; i < moves->len; i++) {
            g_autoptr(Position) after = position_copy(map->position);
            position_play_move(after, &g_array_index(moves, Move, i));
            CU_ASSERT_EQUAL(solver_find_outcome(solver, after, misere), OUTCOME_LOSS);
        }
    }
}

enum { MAX_TEST_CORNERS = 16 };

/* Regions of one boundary each, in which corners 2k and 2k + 1 are one letter. */
typedef struct {
    int corner_count, region_count;
    int regions[MAX_TEST_CORNERS];
    int order[MAX_TEST_CORNERS];
} RotationSystem;

static int count_faces(const RotationSystem *system, int reflections)
{
    int next[MAX_TEST_CORNERS] = {0};
    int count = system->corner_count;
    for (int i = 0; i < count; i++) {
        int region = system->regions[system->order[i]];
        int k = i;
        do {
            k = (k + ((reflections >> region & 1) != 0 ? count - 1 : 1)) % count;
        } while (system->regions[system->order[k]] != region);
        next[system->order[i]] = system->order[k];
    }
    int face_count = 0;
    bool visited[MAX_TEST_CORNERS] = {false};
    for (int i = 0; i < count; i++) {
        face_count += !visited[i];
        for (int k = i; !visited[k]; k = next[k] ^ 1) {
            visited[k] = true;
        }
    }
    return face_count;
}

static RotationSystem generate_connected_system(Random *random)
{
    RotationSystem system = {.region_count = 2 + random_next_below(random, 4)};
    system.corner_count = 2 * (system.region_count + 1 + random_next_below(random, 3));
    for (int i = 0; i < system.corner_count; i++) {
        bool is_tree_edge = i / 2 + 1 < system.region_count;
        system.regions[i] = !is_tree_edge ? random_next_below(random, system.region_count)
                            : i % 2 == 0  ? i / 2 + 1
                                          : random_next_below(random, i / 2 + 1);
        int other = random_next_below(random, i + 1);
        system.order[i] = system.order[other];
        system.order[other] = i;
    }
    return system;
}

TEST(a_string_is_accepted_if_some_reflection_satisfies_eulers_formula)
{
    int planar_count = 0;
    const int sample_count = 1000;
    for (int seed = 0; seed < sample_count; seed++) {
        Random random = random_create_stream(12, (uint64_t)seed);
        RotationSystem system = generate_connected_system(&random);
        g_autoptr(GString) text = g_string_new(nullptr);
        for (int region = 0; region < system.region_count; region++) {
            g_string_append(text, region > 0 ? "|" : "");
            for (int i = 0; i < system.corner_count; i++) {
                int corner = system.order[i];
                if (system.regions[corner] == region) {
                    position_string_append_letter(
                        text, system.regions[corner ^ 1] == region ? 'a' : 'A', corner / 2);
                }
            }
        }
        bool is_planar = false;
        for (int reflections = 0; reflections < 1 << system.region_count; reflections++) {
            is_planar |= system.region_count + count_faces(&system, reflections) ==
                         system.corner_count / 2 + 2;
        }
        g_autoptr(PositionString) string = parse_string(text->str);
        CU_ASSERT_EQUAL(string != nullptr, is_planar);
        if (is_planar) {
            position_map_free(build_map(text->str));
            planar_count++;
        }
    }
    CU_ASSERT(planar_count > sample_count / 10 && planar_count < sample_count * 9 / 10);
}

TEST(a_map_past_the_size_limit_is_refused)
{
    g_autoptr(GString) text = g_string_new("2");
    for (int i = 0; i < MAX_START_SPOTS; i++) {
        g_string_append(text, ".2");
    }
    g_autoptr(PositionString) string = parse_string(text->str);
    g_autoptr(GError) error = nullptr;
    CU_ASSERT_PTR_NULL_FATAL(position_map_new(string, &error));
    CU_ASSERT_PTR_NOT_NULL(strstr(error->message, "limit"));
}
