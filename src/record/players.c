#include "record/players.h"

#include "base/scanner.h"

#include <string.h>

/* Finds the separator of the names, preferring a spaced dash to a hyphen within a name. */
static bool find_separator(const char *names, const char **start, const char **end)
{
    static const char *const SEPARATORS[] = {" - ", " -- ", " vs ", " vs. ", " v ", " v. ",
                                             "*-",  " -",   "- ",   "--",    "-"};
    for (size_t i = 0; i < G_N_ELEMENTS(SEPARATORS); i++) {
        for (*start = names; **start; scan_read_char(start)) {
            const char *expected = SEPARATORS[i];
            for (*end = *start; *expected && scan_accept_char(end, *expected);) {
                expected++;
            }
            if (!*expected) {
                scan_accept_char(start, '*');
                return true;
            }
        }
    }
    return false;
}

/* The name without its "*", which is noted in `is_marked`. */
static char *copy_name(const char *start, const char *end, bool *is_marked)
{
    g_autofree char *name = g_strndup(start, (gsize)(end - start));
    *is_marked = strchr(name, '*') != nullptr;
    g_strdelimit(name, "*", ' ');
    return scan_copy_words(name, name + strlen(name));
}

static bool parse_names(const char *names, Record *record)
{
    const char *separator = nullptr;
    const char *rest = nullptr;
    /* A date has dashes too. */
    if (!*scan_skip_chars(names, "0123456789-./ ") || !find_separator(names, &separator, &rest)) {
        return false;
    }
    bool first_chose = false;
    bool second_chose = false;
    g_autofree char *first = copy_name(names, separator, &first_chose);
    g_autofree char *second = copy_name(rest, rest + strlen(rest), &second_chose);
    if (!first || !second) {
        return false;
    }
    record->players[0] = g_steal_pointer(&first);
    record->players[1] = g_steal_pointer(&second);
    if (first_chose != second_chose) {
        record->chooser = first_chose ? PLAYER_FIRST : PLAYER_SECOND;
    }
    return true;
}

/* The first comma that is not in parentheses of its own, or the end. */
static const char *find_comma(const char *cursor)
{
    for (int depth = 0; *(cursor = scan_find_chars(cursor, "(),")) &&
                        (depth > 0 || scan_peek_char(cursor) != ',');) {
        int c = scan_read_char(&cursor);
        depth += (c == '(') - (c == ')');
    }
    return cursor;
}

/* Whether the text up to `end` is a given name after a surname's comma: "A.", "A. B." or, unless
 * `requires_initials`, "Ann". */
static bool is_given_name(const char *cursor, const char *end, bool requires_initials)
{
    int word_count = 0;
    for (; (cursor = scan_skip_chars(cursor, " .*-")) < end; word_count++) {
        const char *word_end = scan_skip_word(cursor);
        if (!scan_is_letter(scan_peek_char(cursor)) || scan_starts_lower_case(cursor) ||
            scan_is_digit(word_end[-1]) ||
            (requires_initials && g_utf8_next_char(cursor) != word_end)) {
            return false;
        }
        cursor = word_end;
    }
    return word_count > 0 && word_count <= 3;
}

/* The comma that follows the second name, or the end. A name may have the form "Doe, A.". */
static const char *find_names_end(const char *text)
{
    const char *comma = find_comma(text);
    if (!*comma) {
        return comma;
    }
    const char *given = scan_skip_chars(comma, ","), *next_comma = find_comma(given);
    g_autofree char *first_part = g_strndup(text, (gsize)(comma - text));
    g_autofree char *second_part = g_strndup(given, (gsize)(next_comma - given));
    const char *separator = nullptr, *rest = nullptr;
    bool requires_initials = find_separator(first_part, &separator, &rest);
    if (find_separator(second_part, &separator, &rest) &&
        is_given_name(second_part, separator, requires_initials) &&
        (!requires_initials || separator[-1] == '.' || separator[-1] == '*')) {
        requires_initials = is_given_name(second_part, separator, true);
        comma = next_comma;
        given = scan_skip_chars(comma, ",");
        next_comma = find_comma(given);
    } else {
        requires_initials = true;
    }
    return is_given_name(given, next_comma, requires_initials) ? next_comma : comma;
}

void players_parse(const char *start, const char *end, Record *record)
{
    g_autofree char *text = scan_copy_words(start, end);
    if (!text) {
        return;
    }
    const char *event = find_names_end(text);
    g_autofree char *names = g_strndup(text, (gsize)(event - text));
    scan_accept_char(&event, ',');
    record->event = scan_copy_words(parse_names(names, record) ? event : text, text + strlen(text));
}
