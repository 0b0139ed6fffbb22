#include "test.h"

#include "base/random.h"
#include "cli/output_path.h"

#include <string.h>

static void assert_stems(const char *paths, const char *expected)
{
    g_auto(GStrv) list = g_strsplit(paths, "|", -1);
    g_auto(GStrv) stems = output_path_list_stems((const char *const *)list);
    g_autofree char *actual = g_strjoinv("|", stems);
    CU_ASSERT_STRING_EQUAL(actual, expected);
}

TEST(stems_are_as_short_as_uniqueness_allows)
{
    assert_stems("a/final.txt.gz|-|v1.2 игра.txt|.hidden", "final|stdin|v1.2 игра|hidden");
    assert_stems("a/games.txt|b/Games.txt|a/other.txt", "a-games|b-Games|other");
    assert_stems("games.txt|games.json", "games.txt|games.json");
    assert_stems("x/a/g.txt|y/a/g.txt", "a-g.txt_1|a-g.txt_2");
}

TEST(stems_never_collide)
{
    static const char *const parts[] = {"a", "A", "/", "-", ".", "_1", "_2", ".gz", "\xff"};
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        g_auto(GStrv) paths = g_new0(char *, 13);
        for (int i = 0; i < 12; i++) {
            GString *path = g_string_new("a");
            for (int k = random_next_below(&random, 4); k > 0; k--) {
                g_string_append(path, parts[random_next_below(&random, G_N_ELEMENTS(parts))]);
            }
            paths[i] = g_string_free(path, false);
        }
        g_auto(GStrv) stems = output_path_list_stems((const char *const *)paths);
        for (int i = 0; stems[i]; i++) {
            CU_ASSERT(g_utf8_validate(stems[i], -1, nullptr) && !strchr(stems[i], '/'));
            for (int k = 0; k < i; k++) {
                CU_ASSERT_NOT_EQUAL(g_ascii_strcasecmp(stems[i], stems[k]), 0);
            }
        }
    }
}

TEST(names_sort_by_game_and_then_by_part)
{
    g_autofree char *previous = g_strdup("");
    for (gint64 game = 9; game < 1000000; game = game * 10 + 9) {
        for (int part = 0; part <= 120; part++) {
            char *path = output_path_build("out/", "games", game, part, 120, "svg");
            CU_ASSERT(strcmp(previous, path) < 0);
            g_free(previous);
            previous = path;
        }
    }
    CU_ASSERT_STRING_EQUAL(previous, "out/games-999999-120.svg");
}
