#include "base/scanner.h"

#include <string.h>

int scan_fold_char(gunichar c)
{
    if ((c >= ' ' && c < 0x7f) || c == '\n') {
        return (int)c;
    }
    switch (c) {
    case 0x85:   /* next line */
    case 0x2028: /* line separator */
    case 0x2029: /* paragraph separator */
        return '\n';
    case 0x2212: /* minus signs */
    case 0x2d7:
    case 0x207b:
    case 0x2796:
        return '-';
    case 0x207a: /* plus signs */
    case 0x2795:
        return '+';
    case 0x34f: /* grapheme joiner and variation selectors */
    case 0xfe0e:
    case 0xfe0f:
        return SCAN_INVISIBLE;
    case 0xd7:  /* multiplication sign */
    case 0x445: /* the Cyrillic look-alikes of x, a and c */
    case 0x425:
        return 'x';
    case 0x430:
    case 0x410:
        return 'a';
    case 0x441:
    case 0x421:
        return 'c';
    case 0xb1: /* plus-minus signs, which are no punctuation beside a header */
    case 0x2213:
        return SCAN_OTHER;
    case 0x2022: /* bullet */
        return '*';
    default:
        break;
    }
    if (c >= 0xff01 && c <= 0xff5e) { /* full-width ASCII */
        return (int)(c - 0xff01 + '!');
    }
    switch (g_unichar_type(c)) {
    case G_UNICODE_FORMAT:
        return SCAN_INVISIBLE;
    case G_UNICODE_CONTROL:
    case G_UNICODE_SPACE_SEPARATOR:
        return ' ';
    case G_UNICODE_DASH_PUNCTUATION:
        return '-';
    default:
        return g_unichar_isalpha(c) ? SCAN_LETTER
               : g_unichar_ispunct(c) && g_unichar_type(c) != G_UNICODE_OTHER_SYMBOL
                   ? SCAN_PUNCTUATION
                   : SCAN_OTHER;
    }
}

/* Consumes a character reference such as "&nbsp;" or "&#8211;". 0 if there is none. */
static gunichar read_reference(const char **cursor)
{
    static const struct {
        const char *name;
        gunichar value;
    } ENTITIES[] = {
        {"nbsp;", ' '},    {"ensp;", ' '},   {"emsp;", ' '},   {"thinsp;", ' '}, {"hairsp;", ' '},
        {"numsp;", ' '},   {"ndash;", '-'},  {"mdash;", '-'},  {"minus;", '-'},  {"hyphen;", '-'},
        {"dash;", '-'},    {"plus;", '+'},   {"times;", 'x'},  {"gt;", '>'},     {"lt;", '<'},
        {"quot;", '"'},    {"lsqb;", '['},   {"rsqb;", ']'},   {"lbrack;", '['}, {"rbrack;", ']'},
        {"lpar;", '('},    {"rpar;", ')'},   {"lcub;", '{'},   {"rcub;", '}'},   {"lbrace;", '{'},
        {"rbrace;", '}'},  {"comma;", ','},  {"commat;", '@'}, {"excl;", '!'},   {"shy;", 0xad},
        {"zwnj;", 0x200c}, {"zwj;", 0x200d}, {"lrm;", 0x200e}, {"rlm;", 0x200f}};
    /* Text that was escaped twice has "&amp;" for the ampersand. */
    const char *name = *cursor + (g_str_has_prefix(*cursor, "&amp;") ? strlen("&amp;") : 1);
    for (size_t i = 0; i < G_N_ELEMENTS(ENTITIES); i++) {
        if (*name == *ENTITIES[i].name && g_str_has_prefix(name, ENTITIES[i].name)) {
            *cursor = name + strlen(ENTITIES[i].name);
            return ENTITIES[i].value;
        }
    }
    if (*name != '#') {
        return 0;
    }
    bool is_hexadecimal = g_ascii_tolower(name[1]) == 'x';
    const char *digits = name + 1 + is_hexadecimal;
    char *end = nullptr;
    guint64 value =
        g_ascii_isxdigit(*digits) ? g_ascii_strtoull(digits, &end, is_hexadecimal ? 16 : 10) : 0;
    if (value == 0 || value > 0x10ffff || *end != ';') {
        return 0;
    }
    *cursor = end + 1;
    return (gunichar)value;
}

/* Consumes a quoted-printable character outside ASCII, such as "=C2=A0". 0 if there is none. */
static gunichar read_quoted_printable(const char **cursor)
{
    char bytes[4];
    const char *next = *cursor;
    for (size_t count = 0; count < sizeof bytes && *next == '=' && g_ascii_isxdigit(next[1]) &&
                           g_ascii_isxdigit(next[2]);) {
        bytes[count++] = (char)(g_ascii_xdigit_value(next[1]) * 16 + g_ascii_xdigit_value(next[2]));
        next += strlen("=XX");
        gunichar c = g_utf8_get_char_validated(bytes, (gssize)count);
        if (count > 1 && g_unichar_validate(c)) {
            *cursor = next;
            return c;
        }
        next += g_str_has_prefix(next, "=\n") ? strlen("=\n") : 0;
    }
    return 0;
}

/* Consumes a formatting tag such as "<br/>", "<td class=a>" or "[/b]". */
static bool accept_tag(const char **cursor)
{
    static const char NAMES[] =
        " a b i u p br em li ol ul td th tr tt h1 h2 h3 h4 div pre sup code "
        "font span quote table tbody strong blockquote "
        "h5 h6 dd dl dt big kbd wbr body mark nobr small thead center ";
    constexpr int MAX_NAME_LENGTH = 10;
    constexpr int MAX_TAG_LENGTH = 200;
    const char *name = *cursor + 1 + ((*cursor)[1] == '/');
    char key[MAX_NAME_LENGTH + 3] = " ";
    int length = 0;
    for (; length < MAX_NAME_LENGTH && g_ascii_isalnum(name[length]); length++) {
        key[length + 1] = g_ascii_tolower(name[length]);
    }
    key[length + 1] = ' ';
    if (!g_ascii_isalpha(*name) || !strstr(NAMES, key)) {
        return false;
    }
    const char *end = name + length;
    if (**cursor == '<' && (*end == ' ' || *end == '/')) {
        while (*end && !strchr("<>()\n", *end) && end - name < MAX_TAG_LENGTH) {
            end++;
        }
    }
    bool is_closed = *end == (**cursor == '<' ? '>' : ']');
    *cursor = is_closed ? end + 1 : *cursor;
    return is_closed;
}

static void skip_quote_marks(const char **cursor)
{
    for (const char *next = *cursor;; *cursor = next) {
        next += strspn(next, " \t");
        if (*next != '>' && strncmp(next, "&gt;", 4) != 0) {
            return;
        }
        next += *next == '>' ? 1 : 4;
    }
}

static int read_folded(const char **cursor)
{
    const char *start = *cursor;
    gunichar c = 0;
    switch (*start) {
    case '\0':
        return '\0';
    case '\n':
        ++*cursor;
        skip_quote_marks(cursor);
        return '\n';
    case '&':
        c = read_reference(cursor);
        break;
    case '<':
    case '[':
        if (g_ascii_isdigit(start[1]) || !accept_tag(cursor)) {
            break;
        }
        return g_str_has_prefix(start, "<wbr") ? SCAN_INVISIBLE : *SCAN_TAG;
    case '\\': /* a Markdown escape */
        ++*cursor;
        return start[1] && strchr("[]()+-!", start[1]) ? SCAN_INVISIBLE : '\\';
    case '=':
        c = read_quoted_printable(cursor);
        if (c != 0) {
            break;
        }
        /* A quoted-printable soft line break, unless it ends a rule of "=". */
        *cursor += start[1] == '\n' || start[1] == '=' ? 2 : 1;
        *cursor += start[1] == '=' && start[2] == '=' && start[3] != '=';
        return start[1] == '\n' ? SCAN_INVISIBLE : '=';
    default:
        break;
    }
    if (c == 0) {
        c = g_utf8_get_char_validated(start, -1);
        *cursor = g_unichar_validate(c) ? g_utf8_next_char(start) : start + 1;
    }
    return g_unichar_validate(c) ? scan_fold_char(c) : SCAN_OTHER;
}

int scan_read_sequence(const char **cursor)
{
    int c = SCAN_INVISIBLE;
    while (c == SCAN_INVISIBLE) {
        c = read_folded(cursor);
    }
    return c;
}

bool scan_is_in_set(int c, const char *characters)
{
    while (*characters && *characters != c) {
        characters++;
    }
    return *characters;
}

const char *scan_skip_chars(const char *cursor, const char *characters)
{
    for (const char *after = cursor; scan_is_in_set(scan_read_char(&after), characters);) {
        cursor = after;
    }
    return cursor;
}

const char *scan_find_chars(const char *cursor, const char *characters)
{
    for (const char *after = cursor;
         *cursor && !scan_is_in_set(scan_read_char(&after), characters);) {
        cursor = after;
    }
    return cursor;
}

bool scan_read_number(const char **cursor, int *number)
{
    const char *start = *cursor;
    const char *after = start;
    *number = 0;
    for (int c = scan_read_char(&after); scan_is_digit(c); c = scan_read_char(&after)) {
        *number = MIN(*number * 10 + c - '0', SCAN_MAX_NUMBER);
        *cursor = after;
    }
    return *cursor != start;
}

const char *scan_skip_word(const char *cursor)
{
    for (const char *after = cursor; scan_is_word(scan_read_char(&after));) {
        cursor = after;
    }
    return cursor;
}

bool scan_starts_lower_case(const char *text)
{
    gunichar c = g_utf8_get_char_validated(text, -1);
    return g_unichar_validate(c) && g_unichar_islower(c);
}

bool scan_has_any_prefix(const char *text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++) {
        const char *expected = *prefixes, *actual = text;
        for (; *expected; expected = g_utf8_next_char(expected)) {
            gunichar c = g_utf8_get_char_validated(actual, -1);
            if (*expected == ' ' ? scan_is_word(scan_read_char(&actual))
                                 : g_unichar_tolower(c) != g_utf8_get_char(expected)) {
                break;
            }
            actual = *expected == ' ' ? actual : g_utf8_next_char(actual);
        }
        if (!*expected) {
            return true;
        }
    }
    return false;
}

const char *scan_find_word(const char *cursor, const char *end, const char *const *prefixes)
{
    for (int previous = ' '; cursor < end; previous = scan_read_char(&cursor)) {
        if (!scan_is_letter(previous) && scan_is_letter(scan_peek_char(cursor)) &&
            scan_has_any_prefix(cursor, prefixes)) {
            return cursor;
        }
    }
    return nullptr;
}

void scan_append_words(GString *out, const char *start, const char *end)
{
    bool needs_space = true;
    for (const char *cursor = start; cursor < end;) {
        gunichar c = g_utf8_get_char(cursor);
        const char *after = cursor;
        bool is_space = (c == '\n' || c == '&') && scan_is_in_set(read_folded(&after), " \n");
        cursor = is_space ? after : g_utf8_next_char(cursor);
        /* Joiners and direction marks are part of how some scripts are written, so they stay. */
        if (is_space || g_unichar_isspace(c) || g_unichar_iscntrl(c) || c == 0xfeff ||
            c == 0x200b || c == 0xfffe || c == 0xffff) {
            needs_space = true;
            continue;
        }
        if (needs_space && out->len > 0) {
            g_string_append_c(out, ' ');
        }
        needs_space = false;
        g_string_append_unichar(out, c);
    }
}

char *scan_copy_words(const char *start, const char *end)
{
    GString *words = g_string_new(nullptr);
    scan_append_words(words, start, end);
    return g_string_free(words, words->len == 0);
}
