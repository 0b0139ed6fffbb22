#include "record/move_scanner.h"

#include "base/scanner.h"

static constexpr int MAX_ASIDE_PREFIX_BYTES = 256;

/* Consumes whitespace and `expected`, or nothing. */
static bool accept_spaced(const char **cursor, int expected)
{
    const char *after = *cursor;
    int c = ' ';
    while (c == ' ' || c == '\n') {
        c = scan_read_char(&after);
    }
    *cursor = c == expected ? after : *cursor;
    return c == expected;
}

bool scan_read_vertex(const char **cursor, Vertex *vertex)
{
    const char *after = scan_skip_whitespace(*cursor);
    int spot = 0;
    if (!scan_read_number(&after, &spot)) {
        return false;
    }
    *cursor = after;
    int letter = scan_read_char(&after) | ('a' - 'A');
    bool has_arm = letter >= 'a' && letter <= 'd';
    *vertex = vertex_from_spot(spot, has_arm ? (Arm)(ARM_A + letter - 'a') : ARM_NONE);
    *cursor = has_arm ? after : *cursor;
    return true;
}

/* Consumes f(g@near)h. */
static bool read_endpoints(const char **cursor, MoveSyntax *syntax)
{
    syntax->near = NONE;
    if (!scan_is_digit(scan_peek_char(*cursor)) || !scan_read_vertex(cursor, &syntax->f)) {
        return false;
    }
    syntax->flip_f = accept_spaced(cursor, '!');
    if (!accept_spaced(cursor, '(')) {
        return false;
    }
    *cursor = scan_skip_whitespace(*cursor);
    if (!scan_read_number(cursor, &syntax->g) ||
        (accept_spaced(cursor, '@') && !scan_read_vertex(cursor, &syntax->near)) ||
        !accept_spaced(cursor, ')')) {
        return false;
    }
    syntax->flip_h = accept_spaced(cursor, '!');
    bool is_wrapped = scan_peek_char(scan_skip_spaces(*cursor)) == '\n';
    /* The line after a title such as "Round 2 (3)" may start with a header or a move. */
    return scan_read_vertex(cursor, &syntax->h) &&
           !(is_wrapped &&
             (syntax->g >= MIN_YEAR || scan_is_in_set(scan_peek_char(*cursor), "+-x(")));
}

int scan_peek_new_spot(const char *text)
{
    MoveSyntax syntax;
    return read_endpoints(&text, &syntax) ? syntax.g : NONE;
}

const char *scan_read_vertex_range(const char **cursor, VertexSet *listed, int *capacity)
{
    Vertex first = NONE;
    if (!scan_read_vertex(cursor, &first) || scan_is_word(scan_peek_char(*cursor))) {
        return "a list holds only spots and ranges, as in [5,7,10-12]";
    }
    Vertex last = first;
    const char *dash = scan_skip_chars(*cursor, " \n");
    if (scan_accept_char(&dash, '-')) {
        *cursor = scan_skip_chars(dash, " \n-");
        if (!scan_read_vertex(cursor, &last) || last < first || vertex_get_arm(first) != ARM_NONE ||
            vertex_get_arm(last) != ARM_NONE) {
            return "a range runs from a lower number to a higher one, as in [10-12]";
        }
    }
    if (vertex_get_spot(last) > MAX_SPOTS) {
        return "its list names a spot beyond the limit of any game";
    }
    *capacity -= vertex_get_spot(last) - vertex_get_spot(first) + 1;
    if (*capacity < 0) {
        return "its list is longer than the limit of any game";
    }
    for (Vertex v = first; listed && v <= last; v += VERTICES_PER_SPOT) {
        vertex_set_add(listed, v);
    }
    return nullptr;
}

/* Consumes a list from after its "[". `listed` may be nullptr. Returns any problem. */
static const char *read_list(const char **cursor, VertexSet *listed)
{
    if (scan_peek_char(scan_find_chars(*cursor, "[](")) != ']') {
        return "its list has a [ but no ]";
    }
    int capacity = MAX_VERTICES;
    while (true) {
        const char *item = scan_skip_chars(*cursor, " \n,;");
        if (scan_accept_char(&item, ']')) {
            *cursor = item;
            break;
        }
        *cursor = item;
        const char *problem = scan_read_vertex_range(cursor, listed, &capacity);
        if (problem) {
            return problem;
        }
    }
    return nullptr;
}

/* Whether the text in square brackets has a word, or is a time or a footnote's label. */
static bool is_bracketed_prose(const char *cursor)
{
    const char *start = cursor;
    int letters = 0;
    for (int c = scan_read_char(&cursor);
         c && c != ']' && letters < 2 && cursor - start < MAX_ASIDE_PREFIX_BYTES;
         c = scan_read_char(&cursor)) {
        if (c == '^' || (c == ':' && g_ascii_isdigit(cursor[0]) && g_ascii_isdigit(cursor[1]))) {
            return true;
        }
        letters = scan_is_letter(c) ? letters + 1 : 0;
    }
    return letters == 2;
}

/* Whether a list after a blank line is followed by words, as a footnote's label is. */
static bool is_footnote(const char *move_end, const char *list)
{
    const char *cursor = scan_skip_spaces(move_end);
    if (!scan_accept_char(&cursor, '\n') || scan_peek_char(scan_skip_spaces(cursor)) != '\n') {
        return false;
    }
    return scan_is_letter(scan_peek_char(scan_skip_chars(list, "0123456789,-]: I")));
}

/* Consumes "[" or "![" if a list starts there, and not commentary such as [see page 4]. */
static bool accept_list_opening(const char **cursor, bool *flip_side)
{
    const char *after = *cursor;
    bool has_flip = accept_spaced(&after, '!');
    const char *bracket = scan_skip_chars(after, " \n*_" SCAN_TAG);
    bool is_adjacent = bracket == after;
    if (!scan_accept_char(&bracket, '[')) {
        return false;
    }
    bool starts_with_spot = scan_is_digit(scan_peek_char(scan_skip_whitespace(bracket)));
    if (is_adjacent
            ? !starts_with_spot && is_bracketed_prose(bracket)
            : !starts_with_spot || is_bracketed_prose(bracket) || is_footnote(after, bracket)) {
        return false;
    }
    *cursor = bracket;
    *flip_side = has_flip;
    return true;
}

/* A clause on why the text after a move is a malformed part of it, or nullptr. */
static const char *find_trailing_error(const char *end, const char *after_remark, bool has_list)
{
    const char *second = after_remark;
    int next = scan_read_char(&second);
    const char *at_sign = scan_skip_chars(after_remark, " \n([");
    if (next == '@' ||
        (scan_accept_char(&at_sign, '@') && scan_is_digit(scan_peek_char(at_sign)))) {
        return "@ goes inside the parentheses, as in 1(6@2)5";
    }
    if (next == '(' && scan_is_digit(scan_peek_char(second))) {
        return "moves need a space between them, and a list goes in square brackets";
    }
    if (next == '[' && scan_is_digit(scan_peek_char(second))) {
        return LIST_FORM_MESSAGE;
    }
    if (!has_list && after_remark == end && next != SCAN_LETTER && scan_is_letter(next)) {
        return "a letter touches its last spot";
    }
    const char *after_numbers = scan_skip_chars(after_remark, "0123456789 ,-");
    if (after_numbers != after_remark && scan_peek_char(after_numbers) == ']' &&
        scan_is_digit(scan_peek_char(scan_skip_chars(after_remark, " ,-")))) {
        return "its list has a ] but no [";
    }
    return nullptr;
}

ScannedMove scan_move(const char *text, bool stores_list)
{
    ScannedMove move = {.syntax.text = text, .end = text};
    move.found = read_endpoints(&move.end, &move.syntax);
    if (!move.found) {
        return move;
    }
    if (move.end[0] == ' ' && g_ascii_isdigit(move.end[1]) &&
        move.end[1 + strspn(move.end + 1, "0123456789")] == '(') {
        move.syntax.length = (int)(move.end - text); /* the common case: the next move follows */
        return move;
    }
    bool has_list = accept_list_opening(&move.end, &move.syntax.flip_side);
    if (has_list && stores_list) {
        VertexSet listed;
        vertex_set_init(&listed, MAX_VERTICES);
        move.problem = read_list(&move.end, &listed);
        move_syntax_set_list(&move.syntax, &listed);
    } else if (has_list) {
        move.problem = read_list(&move.end, nullptr);
    }
    if (move.problem) {
        return move;
    }
    move.syntax.flip_side &= move.syntax.listed_count > 0;
    move.syntax.length = (int)(move.end - text);
    const char *remark = scan_skip_whitespace(move.end);
    const char *after_remark = scan_skip_chars(remark, "!?");
    after_remark = after_remark == remark ? move.end : after_remark;
    move.problem = find_trailing_error(move.end, after_remark, has_list);
    move.end = after_remark;
    return move;
}
