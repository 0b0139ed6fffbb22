#include "record/json_record.h"
#include "record/reader.h"
#include "record/serialize.h"
#include "record/transform.h"
#include "test.h"

/* Each variation as "PARENT@BRANCH_STEP own moves", with "; " between them. */
static char *describe_variations(const Record *record)
{
    GString *out = g_string_new(nullptr);
    for (int i = 0; i < record->variation_count; i++) {
        const Variation *variation = &record->variations[i];
        g_auto(GStrv) moves = game_serialize_moves(variation->record->game);
        g_autofree char *own_moves = g_strjoinv(" ", moves + variation->branch_step);
        g_string_append_printf(out, "%s%d@%d %s", i ? "; " : "", variation->parent + 1,
                               variation->branch_step, own_moves);
    }
    return g_string_free(out, FALSE);
}

static char *describe_marks(const Record *record, int step)
{
    g_autoptr(GPtrArray) marks = record_list_marks(record, step);
    g_autoptr(Position) position = game_build_position(record->game, step);
    GString *out = g_string_new(nullptr);
    for (guint i = 0; i < marks->len; i++) {
        g_autofree char *text = mark_serialize(position, marks->pdata[i]);
        g_string_append(out, text);
    }
    return g_string_free(out, FALSE);
}

/* Frees `actual`. */
static void assert_text(char *actual, const char *expected, const char *input)
{
    if (g_strcmp0(actual, expected) != 0) {
        g_printerr("\n%s\nactual:   %s\nexpected: %s\n", input, actual, expected);
        CU_FAIL("unexpected text");
    }
    g_free(actual);
}

TEST(legal_runs_in_comments_are_variations)
{
    static const char *const CASES[][2] = {
        {"4+ 1(5)2 3(6)4 {3(6)3 1(7)2 holds}", "0@1 3(6)3 1(7)2"},
        {"4+ 1(5)2 {3(6)3 may follow} 3(6)4", "0@1 3(6)3"},
        {"4+ 1(5)2 3(6)4 {so 3(6)4 it is}", ""},
        {"4+ 1(5)2 3(6)4 {5(6)5 is no move, nor is 1(9)2}", ""},
        {"4+ 1(5)2 3(6)4 {3(6)3 3(7)3}", ""},
        {"4+ 1(5)2 3(6)4 {if 3(6)3 then 1(7)2}", "0@1 3(6)3 1(7)2"},
        {"4+ 1(5)2 3(6)4 {3(6)3 or 4(6)4}", "0@1 3(6)3; 0@1 4(6)4"},
        {"4+ 1(5)2 3(6)4 {3(6)3 1(7)2 {or 4(7)4} 4(8)5}", "0@1 3(6)3 1(7)2 4(8)5; 1@2 4(7)4"},
        {"4+ 1(5)2 3(6)4 {3(6)3 1(7)2 (4(7)4 1(8)2)}", "0@1 3(6)3 1(7)2; 1@2 4(7)4 1(8)2"},
        {"4+ 1(5)2 3(6)4 {1(5)2 3(6)3}", "0@1 3(6)3"},
        {"4+ 1(5)2 3(6)4 {as in 5+ 1(6)2}", ""},
        {"4+ 1(5)2 {1(5)1[2] 1(6)5 6(7)3}", "0@0 1(5)1[2] 1(6@3)5 6(7)3"},
        {"2x 1a(3)2a {1a(3)1b}", "0@0 1a(3)1b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Record) record = record_parse(CASES[i][0], false, nullptr);
        assert_text(record ? describe_variations(record) : nullptr, CASES[i][1], CASES[i][0]);
    }
}

TEST(variations_keep_their_commentary_and_marks)
{
    const char *text = "4+ {[%name 1 A]} 1(5)2 3(6)4 {3(6)3! {safer [%circle 6]} 1(7)2 wins}";
    g_autoptr(Record) record = record_parse(text, false, nullptr);
    CU_ASSERT_FATAL(record && record->variation_count == 1);
    const Record *line = record->variations[0].record;
    CU_ASSERT_STRING_EQUAL(line->notes[2].remark, "!");
    CU_ASSERT_STRING_EQUAL(line->notes[2].comment, "safer");
    CU_ASSERT_STRING_EQUAL(line->notes[3].comment, "wins");
    assert_text(describe_marks(line, 2), "[%name 1 A][%circle 6]", text);
    assert_text(describe_marks(record, 2), "[%name 1 A]", text);
}

TEST(marks_belong_to_their_step_and_leave_the_commentary)
{
    const char *text = "4+ {[%name 3 A]} 1(5)1[2] {See [%circle 5, 1-2] this. [%try 2(6)2]}\n"
                       "3(6)4 {[%illegal 2-3][%arrow 6 new][%region 1,2 in][%name 3 B]}";
    g_autoptr(Record) parsed = record_parse(text, false, nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(parsed);
    g_autoptr(cJSON) object = record_to_json(parsed);
    g_autofree char *json = json_print(object, false);
    g_autoptr(Record) record = record_parse(json, false, nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(record);
    assert_text(describe_marks(record, 0), "[%name 3 A]", text);
    assert_text(describe_marks(record, 1), "[%name 3 A][%circle 1,2,5][%try 2(6)2]", text);
    assert_text(describe_marks(record, 2),
                "[%illegal 2-3][%arrow 6 new][%region 1,2 in][%name 3 B]", text);
    CU_ASSERT_STRING_EQUAL(record->notes[1].comment, "See this.");
    CU_ASSERT(!record->notes[0].comment && !record->notes[2].comment);
    CU_ASSERT_EQUAL(record->variation_count, 0);
}

TEST(invalid_marks_are_errors)
{
    static const char *const CASES[][2] = {
        {"circle 1,6", "there is no spot 6"},
        {"circle", "expected the form [%circle 3,5]"},
        {"name 1", "expected the form"},
        {"try 2(6)3", "different regions"},
        {"try 3(7)4", "must be 6"},
        {"illegal 1", "expected the form"},
        {"region 2,3", "no region touches"},
        {"square 1", "a mark is one of"},
        {"[%circle 1", "no ]"},
    };
    g_autoptr(Game) game = game_parse("4+ 1(5)1[2]", false, nullptr);
    g_autoptr(Position) position = game_build_position(game, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = nullptr;
        CU_ASSERT_PTR_NULL_FATAL(mark_parse(position, CASES[i][0], &error));
        CU_ASSERT_PTR_NOT_NULL(strstr(error->message, CASES[i][1]));
    }
}

TEST(marks_have_limits)
{
    g_autoptr(GString) many = g_string_new("1+ ");
    for (int i = 0; i < 1001; i++) {
        g_string_append(many, "[%circle 1]");
    }
    g_autofree char *long_name = g_strdup_printf("1+ [%%name 1 %0201d]", 0);
    const char *const cases[][2] = {{many->str, "limit of 1000 marks"},
                                    {long_name, "limit of 200 characters"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_autoptr(Record) record = record_parse(cases[i][0], false, &error);
        CU_ASSERT(!record && strstr(error->message, cases[i][1]));
    }
}

TEST(marks_and_variations_follow_a_change_of_outside)
{
    const char *text = "4+ 1(5)1[2] {[%region 2][%try 3(6)3[4]]} 3(6)4 {2(6)5}";
    g_autoptr(Record) record = record_parse(text, false, nullptr);
    g_autoptr(Record) changed = record_change_outside(record, 1);
    assert_text(game_serialize(changed->variations[0].record->game), "4+ 1(5)1[3,4] 2(6)5", text);
    assert_text(describe_marks(changed, 1), "[%region 2][%try 3(6)3[4]]", text);
    CU_ASSERT_EQUAL(((const Mark *)record->marks->pdata[0])->region, 1);
    CU_ASSERT_EQUAL(((const Mark *)changed->marks->pdata[0])->region, OUTSIDE);
}
