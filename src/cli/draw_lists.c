#include "cli/draw_lists.h"

/* Parses "4", "4-9", "4-" or "-9". */
static bool parse_range(const char *text, FrameRange *range)
{
    g_autoptr(GString) ascii = g_string_new(text);
    g_string_replace(ascii, "–", "-", 0);
    g_auto(GStrv) ends = g_strsplit(ascii->str, "-", 3);
    guint count = g_strv_length(ends);
    *range = (FrameRange){0, NONE};
    for (guint i = 0; i < count; i++) {
        guint64 number = 0;
        if (*g_strstrip(ends[i]) == '\0') {
            continue;
        }
        if (!g_ascii_string_to_unsigned(ends[i], 10, 0, MAX_SPOTS, &number, nullptr)) {
            return false;
        }
        range->first = i == 0 ? (int)number : range->first;
        range->last = i == count - 1 ? (int)number : range->last;
    }
    return (count == 1 || count == 2) && (range->last == NONE || range->first <= range->last);
}

/* If `has_keyword` is not nullptr, `keyword` may be an item. */
static GArray *parse_ranges(const char *text, const char *keyword, bool *has_keyword)
{
    g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(FrameRange));
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++) {
        FrameRange range = {};
        if (has_keyword && g_str_equal(g_strstrip(*item), keyword)) {
            *has_keyword = true;
        } else if (parse_range(*item, &range)) {
            g_array_append_val(ranges, range);
        } else {
            return nullptr;
        }
    }
    return *items ? g_steal_pointer(&ranges) : nullptr;
}

GArray *range_list_parse(const char *text)
{
    return parse_ranges(text, nullptr, nullptr);
}

GArray *number_list_parse(const char *text, const char *keyword, bool *has_keyword)
{
    g_autoptr(GArray) ranges = parse_ranges(text, keyword, has_keyword);
    bool is_listed[MAX_SPOTS + 1] = {};
    for (guint i = 0; ranges && i < ranges->len; i++) {
        FrameRange range = g_array_index(ranges, FrameRange, i);
        if (range.first == 0 || range.last == NONE) {
            return nullptr;
        }
        memset(&is_listed[range.first], true, range.last - range.first + 1);
    }
    GArray *numbers = ranges ? g_array_new(false, false, sizeof(int)) : nullptr;
    for (int number = 1; number <= MAX_SPOTS; number++) {
        if (is_listed[number]) {
            g_array_append_val(numbers, number);
        }
    }
    return numbers;
}
