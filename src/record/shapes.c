#include "record/shapes.h"

#include "base/scanner.h"
#include "record/header.h"
#include "record/move_scanner.h"

#define MAX_COMMENT_DEPTH 32

static constexpr int MAX_NAME_LENGTH = 3;
static constexpr int MAX_SEPARATOR_LENGTH = 4;
static constexpr int MIN_SUBSCRIBER_DIGITS = 6;
static constexpr int MAX_SUBSCRIBER_DIGITS = 10;

/* Consumes a spot number with no leading zero, which a date has, and any arm letter. */
static bool read_spot(const char **cursor, int *spot)
{
    Vertex vertex = NONE;
    int c = scan_peek_char(*cursor);
    bool found = scan_is_digit(c) && c != '0' && scan_read_vertex(cursor, &vertex);
    *spot = vertex_get_spot(vertex);
    return found;
}

static bool skip_separator(const char **cursor)
{
    int length = 0;
    for (const char *after = *cursor; length <= MAX_SEPARATOR_LENGTH; length++, *cursor = after) {
        int c = scan_read_char(&after);
        if (c == '\0' || c == '\n' || scan_is_word(c)) {
            break;
        }
    }
    return length > 0 && length <= MAX_SEPARATOR_LENGTH;
}

/* Two existing spots round the next one, with any separators: 1-3-2, 1{6}2, 1 4 2. */
static const char *match_triple(const char *cursor, int next_spot)
{
    int f = 0, g = 0, h = 0;
    bool matches = read_spot(&cursor, &f) && f < next_spot && skip_separator(&cursor) &&
                   read_spot(&cursor, &g) && g == next_spot && skip_separator(&cursor) &&
                   !scan_starts_move(cursor) && read_spot(&cursor, &h) && h < next_spot &&
                   !scan_is_word(scan_peek_char(cursor));
    return matches ? cursor : nullptr;
}

const char *shape_match_pairs(const char *text, int next_spot)
{
    const char *end = text;
    int count = 0;
    for (int f = 0, h = 0; read_spot(&text, &f) && scan_accept_char(&text, '-') &&
                           read_spot(&text, &h) && MAX(f, h) < next_spot + count;
         count++) {
        end = text;
        text = scan_skip_chars(text, " \n,;");
    }
    return count > 1 ? end : nullptr;
}

const char *shape_match_phone_number(const char *text, int next_spot)
{
    const char *cursor = text;
    int country = 0, area = 0, exchange = 0;
    scan_read_number(&cursor, &country);
    cursor = scan_skip_spaces(cursor);
    if (!scan_accept_char(&cursor, '(') || !scan_read_number(&cursor, &area) ||
        (area == next_spot && area > 0) || !scan_accept_char(&cursor, ')')) {
        return nullptr;
    }
    cursor = scan_skip_spaces(cursor);
    const char *subscriber = cursor;
    if (!scan_read_number(&cursor, &exchange)) {
        return nullptr;
    }
    ptrdiff_t digit_count = cursor - subscriber;
    bool has_dash = false;
    while ((*cursor == ' ' || *cursor == '-') && g_ascii_isdigit(cursor[1]) &&
           !scan_starts_move(cursor + 1) && digit_count < MAX_SUBSCRIBER_DIGITS) {
        has_dash |= *cursor == '-';
        size_t length = strspn(cursor + 1, "0123456789");
        digit_count += (ptrdiff_t)length;
        cursor += 1 + length;
    }
    /* Before the game starts, any smaller number than the new spot may be a spot. */
    bool may_be_spot = exchange < (next_spot > 0 ? MIN(next_spot, area) : area);
    return digit_count >= MIN_SUBSCRIBER_DIGITS && (has_dash || !may_be_spot) ? cursor : nullptr;
}

/* A volume and its issue or year, or an item of a list: 12(3), 12(1980), 4(b). No new spot has such
 * a name. `cursor` is after the "(". */
static bool is_reference(const char *cursor, int first, int next_spot)
{
    int second = 0;
    bool is_new_spot =
        scan_read_number(&cursor, &second)
            ? second == next_spot || (second > first && second < MIN_YEAR)
            : !scan_starts_lower_case(cursor) || !scan_is_letter(scan_read_char(&cursor));
    return !is_new_spot && scan_accept_char(&cursor, ')') &&
           !scan_is_word(scan_peek_char(scan_skip_chars(cursor, "!")));
}

/* A number that touches a bracket: 2(53, 3)1, 2[5]3; or the start of the next move: 2 (5 3. */
static bool has_misplaced_bracket(const char *cursor, int next_spot)
{
    int spot = 0;
    scan_read_number(&cursor, &spot);
    cursor = scan_skip_chars(cursor, "abcdABCD!");
    const char *after = cursor;
    int c = scan_read_char(&after);
    if (c == ')') {
        Header header;
        after = scan_skip_chars(after, "!");
        return scan_is_digit(scan_peek_char(after)) && !scan_starts_move(after) &&
               !(header_scan(after, &header) && header.has_sign);
    }
    if (c == '[' || c == '{') {
        return scan_read_number(&after, &spot) && scan_is_in_set(scan_read_char(&after), "]})") &&
               scan_is_digit(scan_peek_char(after));
    }
    if (c == '(') {
        return !is_reference(after, spot, next_spot);
    }
    after = scan_skip_whitespace(cursor);
    if (!scan_accept_char(&after, '(')) {
        return false;
    }
    after = scan_skip_whitespace(after);
    return scan_read_number(&after, &spot) && spot == next_spot &&
           !scan_is_letter(scan_peek_char(scan_skip_chars(after, " -\n")));
}

/* Consumes a short word, and returns its length; 0 if it is absent or long. */
static int read_name(const char **cursor)
{
    int length = 0;
    for (const char *after = *cursor;
         length <= MAX_NAME_LENGTH && scan_is_word(scan_read_char(&after)); *cursor = after) {
        length++;
    }
    return length <= MAX_NAME_LENGTH ? length : 0;
}

/* Letters for spots, or no first spot: A(C)B, A (C) B, l(4)2, (4)2. */
static const char *match_names(const char *text)
{
    const char *cursor = text;
    int length = read_name(&cursor);
    bool is_capital = length == 1 && !scan_starts_lower_case(text);
    bool is_spaced = is_capital && scan_accept_char(&cursor, ' ');
    if (!scan_accept_char(&cursor, '(')) {
        return nullptr;
    }
    bool has_number = scan_is_digit(scan_peek_char(cursor));
    if ((length == 0 && !has_number) || read_name(&cursor) == 0) {
        return nullptr;
    }
    if (scan_accept_char(&cursor, '@')) {
        read_name(&cursor);
    }
    if (!scan_accept_char(&cursor, ')') || (is_spaced && !scan_accept_char(&cursor, ' '))) {
        return nullptr;
    }
    const char *last = cursor = scan_skip_chars(cursor, "!");
    Header header;
    if (scan_starts_move(last) || (header_scan(last, &header) && header.has_sign)) {
        return nullptr;
    }
    length = read_name(&cursor);
    return (is_spaced ? length == 1 && !scan_starts_lower_case(last) : length > 0) ? cursor
                                                                                   : nullptr;
}

const char *shape_match_move(const char *text, int next_spot)
{
    if (!scan_is_digit(scan_peek_char(text))) {
        return match_names(text);
    }
    const char *end = match_triple(text, next_spot);
    if (end || !has_misplaced_bracket(text, next_spot)) {
        return end;
    }
    end = scan_skip_chars(scan_skip_chars(text, "0123456789abcd! "), "( 0123456789@");
    return scan_skip_word(scan_skip_chars(end, "()[]{}!0123456789"));
}

bool shape_is_list(const char *start, const char *end, int next_spot)
{
    static const char *const CONNECTIVES[] = {"and ", "to ",    "through ", "plus ", "spot",
                                              "encl", "inside", "и ",       "до ",   nullptr};
    int count = 0;
    bool is_bracketed = scan_is_in_set(scan_peek_char(scan_skip_whitespace(start)), "[(");
    for (const char *cursor = start; cursor < end;) {
        int c = scan_peek_char(cursor), spot = 0, last = 0;
        if (scan_is_digit(c)) {
            if (scan_starts_move(cursor) || !read_spot(&cursor, &spot) || spot >= next_spot) {
                return false;
            }
            const char *range = cursor;
            if (scan_accept_char(&range, '-') && read_spot(&range, &last) && last <= spot) {
                return false; /* a score */
            }
            count++;
        } else if (is_bracketed && scan_has_any_prefix(cursor, CONNECTIVES)) {
            cursor = scan_skip_word(cursor);
        } else if (scan_is_letter(c) || scan_is_in_set(c, ":/^")) {
            return false;
        } else {
            scan_read_char(&cursor);
        }
    }
    return count > 0;
}

const char *shape_exclude_move_number(const char *start, const char *end, int move_number)
{
    const char *number = end;
    while (number > start && !g_ascii_isdigit(number[-1])) {
        number--;
    }
    while (number > start && g_ascii_isdigit(number[-1])) {
        number--;
    }
    int value = 0;
    scan_read_number(&(const char *){number}, &value);
    bool is_list_item =
        strchr("({<", number[-1]) ||
        (number - start > 1 && strchr(",-", number[-1]) && g_ascii_isdigit(number[-2]));
    return !is_list_item && (value == move_number || value == (move_number + 1) / 2) ? number : end;
}

const char *shape_find_letter(const char *cursor, const char *end)
{
    while (cursor < end) {
        const char *start = cursor;
        Vertex vertex = NONE;
        if (!scan_read_vertex(&cursor, &vertex) && scan_is_letter(scan_read_char(&cursor))) {
            return start;
        }
    }
    return nullptr;
}

bool shape_contains_move(const char *start, const char *end)
{
    for (int previous = ' '; start < end; previous = scan_read_char(&start)) {
        if (!scan_is_digit(previous) && scan_starts_move(start)) {
            return true;
        }
    }
    return false;
}

const char *shape_find_closing_bracket(const char *start, const char **problem)
{
    const char *cursor = start;
    int opening = scan_read_char(&cursor);
    bool is_brace = opening == '{';
    int closing = is_brace ? '}' : opening == '(' ? ')' : ']';
    *problem = is_brace ? "this comment has a { but no }" : "this aside has a ( but no )";
    /* Only braces with no header's shape in them have no limit on their length. */
    const char *limit_origin = is_brace ? nullptr : start;
    int depth = 1, last_visible = opening;
    while (*cursor && (!limit_origin || cursor - limit_origin < MAX_LOOKAHEAD_BYTES)) {
        const char *bracket = cursor;
        int c = scan_read_char(&cursor);
        depth += (c == opening) - (c == closing);
        if (depth == 0) {
            return bracket;
        }
        if (depth > MAX_COMMENT_DEPTH) {
            *problem =
                "comments are nested deeper than the limit of " G_STRINGIFY(MAX_COMMENT_DEPTH);
            return nullptr;
        }
        Header header;
        const char *line = c == '\n' ? scan_skip_spaces(cursor) : nullptr;
        if (line && header_scan(line, &header) && header.has_sign) {
            limit_origin = limit_origin ? limit_origin : cursor;
            /* A quoted game continues a sentence; the next game of the file follows a move. */
            if (header.first_new_spot == header.spots + 1 &&
                (scan_is_digit(last_visible) || scan_is_in_set(last_visible, "]I"))) {
                return nullptr;
            }
        }
        last_visible = c == ' ' || c == '\n' ? last_visible : c;
    }
    return nullptr;
}
