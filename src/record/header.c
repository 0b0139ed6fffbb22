#include "record/header.h"

#include "base/scanner.h"
#include "record/move_scanner.h"

/* Emphasis, quotation marks and cell separators. */
#define DECORATIONS " *_\"'`$,;|" SCAN_TAG

static constexpr int MAX_LABEL_BYTES = 256;
static constexpr int MAX_PLAYERS_BYTES = 512;
static constexpr int MAX_MALFORMED_BYTES = 24;

/* Some are the word in a wrong encoding, and some state the rule. */
static const char *const MISERE_STEMS[] = {"misere",
                                           "misèr",
                                           "misér",
                                           "mise\u0300r",
                                           "minus",
                                           "минус",
                                           "mis&",
                                           "mis=",
                                           "mis?re",
                                           "mis\ufffd",
                                           "misã",
                                           "мизер",
                                           "поддавк",
                                           "reverse play",
                                           "reverse game",
                                           "reverse rule",
                                           "last move los",
                                           "last mover los",
                                           "last player los",
                                           "to move loses",
                                           "последний проигр",
                                           "ход проигрывает",
                                           nullptr};

static bool scan_starts_misere_word(const char *text)
{
    return scan_has_any_prefix(text, MISERE_STEMS);
}

const char *scan_find_misere_word(const char *cursor, const char *end)
{
    return scan_find_word(cursor, end, MISERE_STEMS);
}

static const char *skip_decorations(const char *cursor, const char *characters)
{
    do {
        cursor = scan_skip_chars(cursor, characters);
    } while (scan_accept_char(&cursor, SCAN_PUNCTUATION));
    return cursor;
}

/* "3 (see below) is weak" is prose, and "2 (5)" a malformed move. `cursor` is after the "(". */
static bool resembles_players(const char *cursor)
{
    const char *start = cursor;
    for (int c = ' '; c != ')'; c = scan_read_char(&cursor)) {
        if (c == '\0' || cursor - start > MAX_PLAYERS_BYTES) {
            return false;
        }
        if (c == '-') {
            return true;
        }
    }
    return scan_skip_chars(start, "0123456789 @)") < cursor &&
           !scan_is_letter(scan_peek_char(scan_skip_chars(cursor, " *")));
}

static void scan_follower(Header *header)
{
    bool is_signed = header->form != HEADER_UNSIGNED;
    const char *next = skip_decorations(header->end, is_signed ? DECORATIONS ":-]" : DECORATIONS);
    const char *after = next;
    int c = scan_read_char(&after);
    header->first_new_spot = scan_peek_new_spot(next);
    if (header->first_new_spot == NONE && c == '1' && scan_is_in_set(scan_peek_char(after), ".)")) {
        header->first_new_spot = scan_peek_new_spot(scan_skip_chars(after, ".) "));
    }
    if (header->first_new_spot != NONE) {
        header->follower = FOLLOWER_MOVE;
    } else if (c == '(' && (header->form == HEADER_SIGNED ||
                            (next != header->end && resembles_players(after)))) {
        header->follower = FOLLOWER_PLAYERS;
    } else if (c == '\0' || scan_is_in_set(c, "\n#{}") || (c == '[' && *after == '%')) {
        header->follower = FOLLOWER_LINE_END;
        header->precedes_lower_case = c == '\n' && scan_starts_lower_case(scan_skip_spaces(after));
    } else {
        header->precedes_lower_case = scan_starts_lower_case(next);
        header->follower = header->precedes_lower_case ? FOLLOWER_LOWER_CASE : FOLLOWER_OTHER;
    }
}

/* Whether a sign at the start of a line belongs to the number above it, and is no bullet. */
static bool is_wrapped_sign(const char *sign)
{
    const char *next = scan_skip_chars(sign, "+-");
    /* Several dashes alone on a line are a rule or a signature separator. */
    if (next - sign > 3 ||
        !scan_is_in_set(scan_peek_char(next), sign[0] == '-' && sign[1] == '-' ? " " : " \n")) {
        return false;
    }
    next = scan_skip_whitespace(next);
    const char *line = scan_skip_whitespace(scan_find_chars(next, "\n"));
    return (scan_starts_move(next) || scan_peek_char(next) == '(') && scan_peek_char(line) != '-';
}

static bool read_sign(Header *header)
{
    const char *sign = scan_skip_chars(header->end, DECORATIONS);
    bool is_superscript = sign == header->end && scan_accept_char(&sign, '^'); /* TeX */
    bool is_braced = is_superscript && scan_accept_char(&sign, '{');
    const char *wrapped = sign;
    if (scan_accept_char(&wrapped, '\n') && is_wrapped_sign(scan_skip_spaces(wrapped))) {
        sign = scan_skip_spaces(wrapped);
    }
    const char *end = scan_skip_chars(sign, "()[]");
    bool is_bracketed = end != sign;
    int c = scan_read_char(&end);
    if ((c != '+' && c != '-') || (scan_is_word(scan_peek_char(end)) && !scan_starts_move(end))) {
        return false;
    }
    if (is_braced && !scan_accept_char(&end, '}')) {
        return false;
    }
    header->has_sign = true;
    header->misere = c == '-';
    header->form =
        sign == header->end || is_superscript || c == '+' ? HEADER_SIGNED : HEADER_DETACHED_SIGN;
    header->end = scan_skip_chars(end, is_bracketed ? ")]" : "+->");
    header->form = header->end == end && !is_bracketed ? header->form : HEADER_MALFORMED;
    return true;
}

/* Consumes words such as "spots, misère play". */
static bool read_words(Header *header)
{
    static const char *const UNITS[] = {"spot", "cross", "dot", "normal", "точ", "крест", nullptr};
    static const char *const FILLERS[] = {"game", "play", nullptr};
    for (int count = 0; count < 4; count++) {
        const char *word = scan_skip_chars(header->end, DECORATIONS "-");
        bool is_misere = scan_starts_misere_word(word);
        if (!is_misere && !scan_has_any_prefix(word, UNITS) &&
            !(count > 0 && scan_has_any_prefix(word, FILLERS))) {
            break;
        }
        header->form = HEADER_IN_WORDS;
        header->misere |= is_misere;
        header->end = scan_skip_word(word);
    }
    return header->form == HEADER_IN_WORDS;
}

/* Consumes unknown characters where the sign belongs, such as a dash in the wrong encoding. */
static void read_malformed_sign(Header *header)
{
    const char *end = header->end;
    int c = scan_read_char(&end);
    if (c == '\0' || c == SCAN_PUNCTUATION || scan_is_in_set(c, DECORATIONS "\n.:/(){}[]#") ||
        (c == '-' && (scan_is_digit(scan_peek_char(end)) || scan_starts_lower_case(end)))) {
        return;
    }
    while (end - header->start < MAX_MALFORMED_BYTES && *end &&
           !scan_is_in_set(scan_peek_char(end), " \n,;(") && !scan_starts_move(end)) {
        scan_read_char(&end);
    }
    header->form = HEADER_MALFORMED;
    header->end = end;
}

/* Consumes a second count, as in 3<1>+, 3[1]+ and 3+1x. */
static bool read_extra_spots(Header *header)
{
    const char *cursor = scan_skip_spaces(header->end);
    int count = 0;
    int opening = scan_read_char(&cursor);
    if (!scan_is_in_set(opening, "<[{+") || !scan_read_number(&cursor, &count)) {
        return false;
    }
    cursor = scan_skip_chars(cursor, "0123456789,");
    int closing = scan_read_char(&cursor);
    int next = scan_peek_char(cursor);
    bool matches = opening == '<'   ? closing == '>' && !scan_is_digit(next)
                   : opening == '+' ? closing == 'x' && !scan_is_word(next)
                                    : scan_is_in_set(closing, "]}") && scan_is_in_set(next, "+-");
    if (!matches) {
        return false;
    }
    header->form = HEADER_UNSUPPORTED;
    header->end = scan_skip_chars(cursor, "+-");
    return true;
}

bool header_scan(const char *text, Header *header)
{
    *header = (Header){.start = text, .end = text};
    bool has_minus_prefix = scan_accept_char(&header->end, '-');
    if (scan_starts_move(header->end) || !scan_read_number(&header->end, &header->spots)) {
        return false;
    }
    if (has_minus_prefix && strchr(".,", *header->end) && *header->end && header->end[1] == '0') {
        header->end += 1 + strspn(header->end + 1, "0"); /* a spreadsheet's decimal places */
    }
    const char *after = scan_skip_spaces(header->end);
    if ((scan_accept_char(&after, 'x') || scan_accept_char(&after, 'X')) &&
        !scan_is_word(scan_peek_char(after))) {
        header->brussels = true;
        header->form = HEADER_SIGNED;
        header->end = after;
    }
    if (!read_extra_spots(header) && !read_sign(header) && !read_words(header)) {
        read_malformed_sign(header);
    }
    const char *word = scan_skip_chars(header->end, " ,(");
    if (header->has_sign && !header->misere && scan_is_letter(scan_peek_char(word)) &&
        scan_starts_misere_word(word)) {
        header->form = HEADER_IN_WORDS; /* the sign and the word disagree */
        header->end = scan_skip_word(word);
    }
    if (has_minus_prefix) {
        header->form = HEADER_MALFORMED;
    }
    scan_follower(header);
    if (has_minus_prefix && header->has_sign) {
        return false; /* the dash is a bullet */
    }
    return header_is_delimited(header) || header->form == HEADER_UNSUPPORTED ||
           (header->has_sign && header->form != HEADER_MALFORMED) ||
           (header->brussels && header->follower == FOLLOWER_OTHER) ||
           (header->form == HEADER_IN_WORDS && header->follower == FOLLOWER_OTHER &&
            header->misere);
}

bool header_may_follow(const int previous[2], const Header *header)
{
    /* A signed number that touches a letter is a header only before its first move: n3- 1(4)2. */
    if (scan_is_letter(previous[0]) && header->form == HEADER_SIGNED && header->has_sign) {
        return header->follower == FOLLOWER_MOVE && header->first_new_spot == header->spots + 1;
    }
    /* The last part of a date, a range, a score or a time is no header. */
    const char *joiners = header->form == HEADER_UNSIGNED ? "-./:,+" : "-/";
    /* Nor is an index, a vote or an amount: #14, +1, $5. */
    bool has_prefix =
        header->form == HEADER_UNSIGNED &&
        scan_is_in_set(previous[0], header->follower == FOLLOWER_LINE_END ? "#+$@=~" : "#");
    return !scan_is_word(previous[0]) && !has_prefix &&
           !(scan_is_digit(previous[1]) && scan_is_in_set(previous[0], joiners));
}

bool header_find(const char *start, const char *end, Header *header)
{
    int previous[2] = {' ', ' '};
    for (const char *cursor = start; cursor < end;) {
        const char *candidate = cursor;
        int c = scan_read_char(&cursor);
        if ((scan_is_digit(c) || c == '-') && !scan_is_word(previous[0]) &&
            header_scan(candidate, header) && header_may_follow(previous, header)) {
            return true;
        }
        previous[1] = previous[0];
        previous[0] = c;
    }
    return false;
}

HeaderPlacement header_get_placement(const Header *header, const char *line_start)
{
    HeaderPlacement placement = PLACEMENT_LINE_START;
    const char *cursor = line_start;
    if (header->start - cursor > MAX_LABEL_BYTES) {
        cursor = header->start - MAX_LABEL_BYTES;
    }
    bool has_dash = false, is_name = false;
    while (cursor < header->start) {
        const char *start = cursor, *word_end = scan_skip_word(cursor);
        int c = scan_read_char(&cursor);
        has_dash |= c == '-' && is_name;
        if (g_str_has_prefix(start, "\\item")) {
            placement = PLACEMENT_LABELLED; /* TeX's list marker */
            cursor = scan_skip_word(cursor);
        } else if (scan_is_word(c)) {
            is_name = scan_is_letter(c) && !scan_starts_lower_case(start);
            /* A label ends in a number, a capital letter or a Roman numeral. */
            bool is_index = scan_is_digit(c) || scan_is_digit(word_end[-1]) ||
                            (word_end == cursor && !scan_starts_lower_case(start)) ||
                            scan_skip_chars(start, "IVX") == word_end;
            placement = is_index ? PLACEMENT_LABELLED : PLACEMENT_SENTENCE;
            cursor = word_end;
        } else if (placement != PLACEMENT_LINE_START && c == ',') {
            bool follows_players = has_dash && is_name;
            placement = scan_peek_char(cursor) == ' ' && !follows_players ? PLACEMENT_SENTENCE
                                                                          : PLACEMENT_LABELLED;
        } else if (placement != PLACEMENT_LINE_START &&
                   (*start == '\t' || scan_is_in_set(c, ":;|.)]-=" SCAN_TAG))) {
            placement = PLACEMENT_LABELLED;
        }
    }
    return placement;
}
