#include "game/random_play.h"
#include "record/reader.h"
#include "solve/encoding/position_string.h"
#include "solve/lands.h"
#include "solve/solver.h"
#include "test.h"

/* nullptr if it is malformed. The caller frees it. */
static char *normalize_string(const char *text)
{
    size_t offset = 0;
    g_autoptr(PositionString) string = position_string_parse(text, &offset, nullptr);
    return string != nullptr ? position_string_format(string->encoded) : nullptr;
}

static Position *build_final_position(const char *record)
{
    g_autoptr(Game) game = game_parse(record, true, nullptr);
    g_assert(game != nullptr);
    return game_build_position(game, game->move_count);
}

TEST(records_have_the_customary_strings)
{
    const char *const cases[][2] = {
        {"3+", "0*3"},
        {"2+ 1(3)2", "1a1a"},
        {"3+ 1(4)1[2]", "0.AB|0.AB"},
        {"4+ 1(5)1", "0*3.AB|AB"},
        {"2+ 1(3)1[2] 1(4@2)3[2]", "0.2"},
        {"1+ 1(2)1 1(3)2", "!"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) position = build_final_position(cases[i][0]);
        g_autofree char *text = position_format_string(position);
        CU_ASSERT_STRING_EQUAL(text, cases[i][1]);
    }
}

TEST(equivalent_strings_have_one_canonical_form)
{
    const char *const cases[][2] = {
        {"0.0.AB.}AB.}]!", "0*2.AB|AB"},
        {"0.0.AB.}AB.}]", "0*2.AB|AB"},
        {"YX|XY.0.0", "0*2.AB|AB"},
        {"22 + 0*2 . 0", "0*3+22"},
        {"2.}]0.A.}A.}]!", "0.2"},
        {"z'1z'1.b2b1", "1a1a.1a2a"},
        {"AB|AB+AB|AB", "AB|AB+AB|AB"},
        {"1a1b1b1a", "1a1a1b1b"},
        {"!", "!"},
        {"0.0.AB.}AB.}!", "0*2.AB|AB"},
        {"22.}]0.AB.}AB.}", "0.AB|AB+22"},
        {"ZZ(26)Z(27).}Z(27)ZZ(26).}]!", "ABC|ABC"},
        {"1z(26)1z(26)", "1a1a"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = normalize_string(cases[i][0]);
        CU_ASSERT(g_strcmp0(text, cases[i][1]) == 0);
    }
}

TEST(a_malformed_string_is_rejected_at_the_error_offset)
{
    const struct {
        const char *text;
        size_t offset;
        const char *cause;
    } cases[] = {
        {"0.3", 2, "expected a spot"},
        {"13", 1, "a spot is 0, 1, 2"},
        {"0*", 2, "number of spots"},
        {"0*0", 2, "number of spots"},
        {"01", 0, "boundary of its own"},
        {"10", 1, "boundary of its own"},
        {"0*2.A", 4, "only once in its land"},
        {"1A+1A", 1, "only once in its land"},
        {"1a.a", 1, "only once on its boundary"},
        {"A|A|A", 4, "third time"},
        {"A.A", 2, "twice in one region"},
        {"abab", 2, "alternate"},
        {"ABCD|ACBD", 3, "forces lines to cross"},
        {"aAaB|AB", 3, "forces lines to cross"},
        {"A.B|A.B", 2, "separate boundaries"},
        {"A.B|AB", 2, "separate boundaries"},
        {"A.B|B.C|C.A", 6, "separate boundaries"},
        {"Z(25)|Z(25)", 0, "from 26 up"},
        {"Z(26|Z(26)", 0, "from 26 up"},
        {"Z(99999)", 0, "past the limit"},
        {"22+", 3, "ends where"},
        {"22||22", 3, "expected a spot"},
        {"0.0}]!", 3, "expected '.'"},
        {"0.}]!0", 5, "nothing may follow"},
        {"0*513", 0, "at most 1536 lives"},
        {"0*99999999999999999999999", 0, "at most 1536 lives"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        size_t offset = 0;
        g_autoptr(PositionString) string = position_string_parse(cases[i].text, &offset, &error);
        CU_ASSERT_PTR_NULL_FATAL(string);
        CU_ASSERT_EQUAL(offset, cases[i].offset);
        CU_ASSERT_PTR_NOT_NULL(strstr(error->message, cases[i].cause));
    }
}

TEST(a_string_has_the_game_trees_of_its_position)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int seed = 0; seed < 100; seed++) {
        Random random = random_create_stream(8, (uint64_t)seed);
        g_autoptr(Game) game = random_play_game(&random, 5, false, false, 4 + seed % 8);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autofree char *text = position_format_string(position);
        g_autofree EncodedPosition *drawn = position_encode(position, nullptr);
        g_autoptr(PositionString) read = position_string_parse(text, &(size_t){0}, nullptr);
        g_assert(read != nullptr);
        CU_ASSERT_EQUAL(solver_count_game_trees(solver, read->encoded),
                        solver_count_game_trees(solver, drawn));
    }
}

TEST(strings_of_large_games_round_trip)
{
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_create_stream(9, (uint64_t)seed);
        int spots = seed == 0 ? MAX_START_SPOTS : 1 + seed / 2;
        g_autoptr(Game) game = random_play_game(&random, spots, false, false, spots);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autofree char *text = position_format_string(position);
        g_autofree char *again = normalize_string(text);
        CU_ASSERT(g_strcmp0(text, again) == 0);
    }
}

TEST(letters_past_z_take_primes)
{
    const char *boundary = "ABCDEFGHIJKLMNOPQRSTUVWXYZA'B'";
    g_autofree char *text = g_strdup_printf("%s|%s", boundary, boundary);
    g_autofree char *again = normalize_string(text);
    CU_ASSERT(g_strcmp0(text, again) == 0);
}

TEST(brussels_keys_count_free_arms)
{
    g_autoptr(Position) one = build_final_position("2x 1a(3)1b");
    g_autoptr(Position) same = build_final_position("2x 2c(3)2d");
    g_autoptr(Position) other = build_final_position("2x 1a(3)1c");
    g_autofree char *one_key = position_compute_key(one);
    g_autofree char *same_key = position_compute_key(same);
    g_autofree char *other_key = position_compute_key(other);
    CU_ASSERT_STRING_EQUAL(one_key, same_key);
    CU_ASSERT_STRING_NOT_EQUAL(one_key, other_key);
    CU_ASSERT_PTR_NULL(position_format_string(one));
}
