/* Reads pasted text as a sequence of ASCII characters and character classes, whatever a word
 * processor, a mailer or a web page has made of it. Texts end in NUL, and may be invalid UTF-8. */
#ifndef SPROUTS_BASE_SCANNER_H
#define SPROUTS_BASE_SCANNER_H

#include <glib.h>

/* Character classes with no counterpart in ASCII. */
enum {
    SCAN_LETTER = 128,
    SCAN_PUNCTUATION,
    SCAN_OTHER,
    SCAN_INVISIBLE, /* from scan_fold_char only */
};

/* What a whole HTML or BBCode tag reads as, so that sets of characters can name it. */
#define SCAN_TAG "\1"

/* Numbers saturate at this value, which is beyond every limit. */
constexpr int SCAN_MAX_NUMBER = 99'999'999;

/* '-' for any dash, ' ' for any space, '\n' for any line end, ASCII for its look-alikes, or else
 * the character's class. */
int scan_fold_char(gunichar c);

int scan_read_sequence(const char **cursor);

/* Consumes one character, unless it is the end, and returns it folded. It decodes character
 * references, skips invisible characters, and consumes mail quote marks with their line break. */
static inline int scan_read_char(const char **cursor)
{
    unsigned char byte = (unsigned char)**cursor;
    if (byte >= ' ' && byte < 0x7f && byte != '&' && byte != '<' && byte != '=' && byte != '[' &&
        byte != '\\') {
        ++*cursor;
        return byte;
    }
    return scan_read_sequence(cursor);
}

static inline int scan_peek_char(const char *cursor)
{
    return scan_read_char(&cursor);
}

/* Consumes the next character if it is `expected`. */
static inline bool scan_accept_char(const char **cursor, int expected)
{
    const char *after = *cursor;
    bool found = scan_read_char(&after) == expected;
    *cursor = found ? after : *cursor;
    return found;
}

static inline bool scan_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool scan_is_letter(int c)
{
    return c == SCAN_LETTER || (c < SCAN_LETTER && g_ascii_isalpha(c));
}

static inline bool scan_is_word(int c)
{
    return scan_is_digit(c) || scan_is_letter(c);
}

/* The address after any spaces. */
static inline const char *scan_skip_spaces(const char *cursor)
{
    while (scan_accept_char(&cursor, ' ')) {
    }
    return cursor;
}

/* The address after any of these ASCII characters. */
const char *scan_skip_chars(const char *cursor, const char *characters);

/* Whether the folded character `c` is one of `characters`. */
bool scan_is_in_set(int c, const char *characters);

/* The first of these ASCII characters, or the text's end. */
const char *scan_find_chars(const char *cursor, const char *characters);

/* Consumes a number. False if there is none. */
bool scan_read_number(const char **cursor, int *number);

/* Consumes spaces and line breaks. */
static inline const char *scan_skip_whitespace(const char *cursor)
{
    for (const char *after = cursor;; cursor = after) {
        int c = scan_read_char(&after);
        if (c != ' ' && c != '\n') {
            return cursor;
        }
    }
}

/* The address after any letters and digits. */
const char *scan_skip_word(const char *cursor);

/* Whether the text starts with a lower-case letter of any script. */
bool scan_starts_lower_case(const char *text);

/* Whether the text starts with one of the lower-case `prefixes`, in any case. The array ends in
 * nullptr. A space in a prefix matches anything but a letter or a digit. */
bool scan_has_any_prefix(const char *text, const char *const *prefixes);

/* The first word from `cursor` to `end` that has one of the `prefixes`, or nullptr. */
const char *scan_find_word(const char *cursor, const char *end, const char *const *prefixes);

/* Appends words on one line, single-spaced and without control characters, after a space if `out`
 * holds some already. The text must be valid UTF-8. */
void scan_append_words(GString *out, const char *start, const char *end);

/* The same as a new string, or nullptr if there are no words. The caller frees it. */
char *scan_copy_words(const char *start, const char *end);

#endif
