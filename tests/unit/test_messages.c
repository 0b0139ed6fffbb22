#include "test.h"

#include "cli/messages.h"

#include <string.h>

static void assert_message(MessageLocation location, const char *text, const char *expected)
{
    g_autoptr(GString) actual = g_string_new(nullptr);
    message_append(actual, MESSAGE_ERROR, location, text);
    CU_ASSERT_STRING_EQUAL(actual->str, expected);
}

TEST(messages_look_like_a_compilers)
{
    assert_message(NO_LOCATION, "no", "sprouts: error: no\n");
    assert_message((MessageLocation){.file = "a.txt", .line = 3}, "no", "a.txt:3: error: no\n");
    assert_message((MessageLocation){"a.txt", 3, 4, "2+ 1(9)2"}, "no",
                   "a.txt:3:4: error: no\n2+ 1(9)2\n   ^\n");
}

TEST(the_caret_allows_for_wide_and_escaped_characters)
{
    assert_message((MessageLocation){"a", 1, 5, "я\t漢\033x"}, "no",
                   "a:1:5: error: no\nя 漢\\x1bx\n        ^\n");
}

TEST(nothing_can_control_the_terminal)
{
    assert_message((MessageLocation){.file = "a\nb"}, "\033[2J \xc2\x9b \xff\r",
                   "a\\x0ab: error: \\x1b[2J \\u009b \\xff\\x0d\n");
}

TEST(a_long_line_is_shown_round_the_caret)
{
    g_autofree char *source = g_strnfill(5000, '-');
    source[2999] = '*';
    g_autoptr(GString) actual = g_string_new(nullptr);
    message_append(actual, MESSAGE_ERROR, (MessageLocation){"a", 1, 3000, source}, "no");
    g_auto(GStrv) lines = g_strsplit(actual->str, "\n", -1);
    CU_ASSERT(strlen(lines[1]) < 120);
    CU_ASSERT_EQUAL(strcspn(lines[1], "*"), strcspn(lines[2], "^"));
}
