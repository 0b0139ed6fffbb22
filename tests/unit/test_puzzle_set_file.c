/* Sets that authors write. */
#include "puzzle/position_features.h"
#include "puzzle/set_file.h"
#include "test.h"

/* `text` has single quotes in place of double ones. */
static PuzzleSet *read_set(const char *text, GError **error)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    return puzzle_set_read(json, ANSWER_NODES, nullptr, error);
}

TEST(an_invalid_puzzle_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"'who', 'record': '2+', 'answer': {'mover_wins': true}", "is false, not true"},
        {"'length', 'record': '2+', 'answer': {'most': 6}", "\"most\" is 5, not 6"},
        {"'length', 'record': '2+', 'answer': {'fewest': '4', 'most': '6'}", "5, not \"6"},
        {"'length', 'record': '7+'", "a region has 21 lives"},
        {"'length', 'record': '7+ 1(8)2'", "a region has 20 lives"},
        {"'length', 'record': '9+ 1(10)1[2]'", "a region has 23 lives"},
        {"'count', 'record': '2+ 1(3)2', 'answer': {'lines': 1}", "is 2, not 1"},
        {"'count', 'record': '2+', 'answer': {'edges': 0}", "has no \"edges\""},
        {"'win', 'record': '2+ 1(3)2', 'answer': {'moves': ['1(4)1']}", "does not win"},
        {"'win', 'record': '2+ 1(3)2', 'answer': {'moves': []}", "leaves out"},
        {"'win', 'record': '2+ 1(3)2', 'answer': {'moves': '1(4)2'}", "must be a list"},
        {"'win', 'record': '2+ 1(3)2', 'answer': {'moves': ['3(4)3']}", "wrong answer"},
        {"'win', 'record': '2+'", "no move wins"},
        {"'win', 'record': '2x'", "Brussels"},
        {"'who', 'record': '1+ 1(2)1 1(3)2'", "the game is over"},
        {"'who', 'record': '11+'", "at most 30"},
        {"'blank', 'record': '101+'", "at most 100"},
        {"'blank', 'record': '2+ 1(3)2'", "no moves"},
        {"'who', 'record': '3+ 1(4)1[2] 1(5)4'", "1(5"},
        {"'who', 'record': '2+', 'level': 'graded'", "hard or expert, not \"graded\""},
        {"'maze', 'record': '2+'", "who or win, not \"maze\""},
        {"'who'", "needs a \"record\""},
        {"'choice', 'record': '2+'", "no move wins"},
        {"'choice', 'record': '2+ 1(3)2', 'choices': ['1(4)1', '1(4)3']", "0 of the"},
        {"'choice', 'record': '2+ 1(3)2', 'choices': ['1(4)2', '2(4)1']", "2 of the"},
        {"'choice', 'record': '2+ 1(3)2', 'choices': ['1(4)2']", "2 to 4 moves, not 1"},
        {"'choice', 'record': '2+ 1(3)2', 'choices': ['1(4)1', '1(4)2'], 'answer': {'choice': 'A'}",
         "is \"B\", not \"A\""},
        {"'finish', 'record': '2+'", "no move ends the game"},
        {"'finish', 'record': '2+ 1(3)2 1(4)1 2(5)2'", "no move ends the game"},
        {"'finish', 'record': '2+ 1(3)2 1(4)2 3(5)4'", "only one pair"},
        {"'finish', 'record': '1x'", "Brussels"},
        {"'playable', 'record': '2+', 'answer': {'spots': [1, 1]}", "is [1,2], not [1,1]"},
        {"'origin', 'record': '2x 1a(3)2c', 'answer': {'start_spots': 3}", "is 2, not 3"},
        {"'mistake', 'record': '2+ 1(3)2 1(4)2'", "no move from move 1 on"},
        {"'mistake', 'record': '2+ 1(3)2 1(4)1', 'first_move': 3", "one of the 2 moves"},
        {"'mistake', 'record': '2+ 1(3)2 1(4)1', 'first_move': 2", "has 1 of the 2 to 8"},
        {"'mistake', 'record': '2+ 1(3)2 1(4)1', 'answer': {'move': 1}", "is 2, not 1"},
        {"'mistake', 'record': '11+ 1(12)2 1(13)2 1(14)2'", "at most 30"},
        {"'who', 'record': '2+', 'variant': 0", "\"variant\" must be"},
        {"'who', 'record': '2+', 'hint': []", "\"hint\" must be text"},
        {"'who', 'record': '2+ {[%circle 7]}'", "circle 7"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "{'puzzles': [{'kind': 'who', 'record': '2+'}, {'id': 'mine', 'kind': %s}]}",
            cases[i][0]);
        g_autoptr(GError) error = nullptr;
        g_autoptr(PuzzleSet) set = read_set(text, &error);
        bool is_expected = !set && g_str_has_prefix(error->message, "puzzle 2 (\"mine\"): ") &&
                           strstr(error->message, cases[i][1]);
        CU_assertImplementation(is_expected, __LINE__, set ? cases[i][0] : error->message, __FILE__,
                                "", CU_FALSE);
    }
}

TEST(author_fields_marks_and_a_64_bit_seed_survive_a_round_trip)
{
    g_autoptr(PuzzleSet) first = read_set(
        "{'seed': 18446744073709551615, 'puzzles': ["
        "{'kind': 'playable', 'record': '2+', 'variant': 2, 'answer': {'spots': ['2', 1]}},"
        "{'kind': 'choice', 'record': '2+ 1(3)2 {[%circle 1,2]}', 'variant': 1,"
        " 'question': 'One\\nTwo', 'hint': 'H', 'solution': 'S', 'chapter': 'C'}]}",
        nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(first);
    g_autofree char *text = puzzle_set_write(first);
    g_autoptr(PuzzleSet) set = read_set(text, nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(set);
    CU_ASSERT_STRING_EQUAL(set->seed, "18446744073709551615");
    const Puzzle *puzzle = set->puzzles->pdata[0];
    CU_ASSERT_FATAL(puzzle->kind == KIND_CHOICE && puzzle->variant == 1);
    CU_ASSERT(puzzle->choices->len == MAX_CHOICES && puzzle->marks->len == 1);
    g_autofree char *texts =
        g_strjoin("|", puzzle->question, puzzle->hint, puzzle->solution, puzzle->chapter, nullptr);
    CU_ASSERT_STRING_EQUAL(texts, "One\nTwo|H|S|C");
}

TEST(a_set_has_variants_throughout_or_not_at_all)
{
    g_autoptr(GError) error = nullptr;
    CU_ASSERT_PTR_NULL_FATAL(read_set("{'puzzles': [{'kind': 'who', 'record': '2+', 'variant': 1},"
                                      "{'kind': 'who', 'record': '3+'}]}",
                                      &error));
    CU_ASSERT(g_str_has_prefix(error->message, "puzzle 2") && strstr(error->message, "variant"));
}

TEST(a_length_puzzle_may_have_many_lives_on_separate_boundaries)
{
    constexpr int START_SPOTS = 24;
    g_autoptr(GString) text = g_string_new("{'puzzles': [{'kind': 'length', 'record': '24+");
    for (int spot = 1; spot <= START_SPOTS; spot++) {
        int added = START_SPOTS + 2 * spot - 1;
        g_string_append_printf(text, " %d(%d)%d %d(%d)%d", spot, added, spot, spot, added + 1,
                               added);
        char separator = '[';
        for (int other = 1; other <= START_SPOTS; other++) {
            if (other != spot) {
                g_string_append_printf(text, "%c%d", separator,
                                       other < spot ? START_SPOTS + 2 * other : other);
                separator = ',';
            }
        }
        g_string_append_c(text, ']');
    }
    g_autoptr(PuzzleSet) set = read_set(g_string_append(text, "'}]}")->str, nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(set);
    const Puzzle *puzzle = set->puzzles->pdata[0];
    CU_ASSERT_EQUAL(position_get_max_region_lives(puzzle->position), START_SPOTS);
    CU_ASSERT_EQUAL(puzzle->answer.left.most, START_SPOTS - 1);
}

/* Its search has over a million nodes. */
TEST(a_puzzle_from_many_starting_spots_has_the_full_node_budget)
{
    g_autoptr(PuzzleSet) set = read_set("{'puzzles': [{'kind': 'length', 'level': 'expert', "
                                        "'record': '7+ 7(8)7 7(9)8 1(10)1[2] 2(11)2'}]}",
                                        nullptr);
    CU_ASSERT_PTR_NOT_NULL(set);
}
