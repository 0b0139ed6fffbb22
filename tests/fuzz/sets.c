/* Any text is parsed as a puzzle set without a crash. Whatever is accepted can be explained, and
 * reads back from its own JSON. */
/* Seeds: samples/puzzles.json */
#include "game/facts.h"
#include "puzzle/explain.h"
#include "puzzle/grade.h"
#include "puzzle/set_file.h"

/* Enough for the puzzles that people solve, and little enough to keep the fuzzer quick. */
constexpr int MAX_NODES = 5000;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    g_autoptr(GError) error = nullptr;
    g_autoptr(PuzzleSet) set = puzzle_set_read(text, MAX_NODES, nullptr, &error);
    g_assert_true(!set == !!error);
    if (!set) {
        return 0;
    }
    for (guint i = 0; i < set->puzzles->len; i++) {
        const Puzzle *puzzle = set->puzzles->pdata[i];
        g_autoptr(Position) root = puzzle_build_search_root(puzzle);
        if (position_count_lives(root) <= MAX_MEDIUM_LIVES) {
            g_autoptr(Explanation) explanation = puzzle_explain(puzzle);
            g_assert_true(!puzzle->answer.moves || explanation->solution.game);
        }
    }
    g_autofree char *first = puzzle_set_write(set);
    g_autoptr(PuzzleSet) again = puzzle_set_read(first, ANSWER_NODES, nullptr, &error);
    g_assert_no_error(error);
    g_autofree char *second = puzzle_set_write(again);
    g_assert_cmpstr(first, ==, second);
    return 0;
}
