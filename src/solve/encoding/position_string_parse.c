#include "solve/encoding/embedding.h"
#include "solve/encoding/position_string.h"

#include <stdarg.h>
#include <string.h>

G_DEFINE_QUARK(sprouts - position - string - error, position_string_error)

#define NO_MAP_MESSAGE "no planar map has this string: "

constexpr int NAME_COUNT = (MAX_LIVES / ALPHABET_SIZE + 1) * ALPHABET_SIZE;

typedef struct {
    const char *start;
    int length;
} LetterSpan;

/* A letter of the text, within its boundary or land. */
typedef struct {
    const char *first_occurrence; /* nullptr while it is unused */
    int length;
    int scope;  /* the number of the boundary or land that it was last used in */
    int region; /* of its first occurrence */
    bool paired;
    Symbol symbol;
} LetterBinding;

typedef struct {
    const char *next;
    const char *error_location;
    GError **error;
    bool old_form;
    int lives, boundary, region, land;
    int region_start; /* index of its count of untouched spots */
    int length, letter_end;
    Symbol symbols[MAX_SYMBOLS];
    LetterBinding lower[NAME_COUNT], upper[NAME_COUNT];
    LetterBinding *open_lower[MAX_LIVES + 1], *land_upper[MAX_LIVES + 1];
    int open_lower_count, land_upper_count;
    LetterSpan letters[MAX_LIVES]; /* by Symbol - FIRST_LETTER */
    GString *standard_text;
} PositionParser;

G_GNUC_PRINTF(3, 4)
static bool report_error(PositionParser *parser, const char *location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(parser->error,
                      g_error_new_valist(POSITION_STRING_ERROR, 0, format, arguments));
    va_end(arguments);
    parser->error_location = location;
    return false;
}

/* Consumes `token` if it is next, and any spaces around it. */
static bool accept_token(PositionParser *parser, char token)
{
    parser->next += strspn(parser->next, " ");
    bool found = *parser->next == token;
    if (found) {
        parser->next += 1 + strspn(parser->next + 1, " ");
    }
    return found;
}

static bool report_expected(PositionParser *parser, const char *what)
{
    return report_error(parser, parser->next,
                        *parser->next == '\0' ? "the position string ends where %s should follow"
                                              : "expected %s here",
                        what);
}

static bool add_lives(PositionParser *parser, const char *location, guint64 lives)
{
    if (lives > (guint64)(MAX_LIVES - parser->lives)) {
        return report_error(parser, location, "a position may have at most %d lives", MAX_LIVES);
    }
    parser->lives += (int)lives;
    return true;
}

static bool is_corner(char character)
{
    return (character >= '0' && character <= '2') || g_ascii_isalpha(character);
}

static bool read_untouched(PositionParser *parser)
{
    const char *location = parser->next++;
    guint64 count = 1;
    if (accept_token(parser, '*')) {
        char *end = nullptr;
        count = g_ascii_isdigit(*parser->next) ? g_ascii_strtoull(parser->next, &end, 10) : 0;
        if (count == 0) {
            return report_expected(parser, "a number of spots, from 1 up,");
        }
        parser->next = end;
    }
    if (is_corner(*parser->next)) {
        return report_error(parser, location,
                            "an untouched spot is a boundary of its own: put '.' after it");
    }
    if (!add_lives(parser, location, 3 * MIN(count, MAX_LIVES))) {
        return false;
    }
    parser->symbols[parser->region_start] += (Symbol)count;
    g_string_append_printf(parser->standard_text, count > 1 ? "0*%d" : "0", (int)count);
    return true;
}

static bool read_second_occurrence(PositionParser *parser, LetterBinding *name,
                                   const char *location, bool lower)
{
    if (name->paired) {
        return report_error(parser, location, "%.*s appears a third time", name->length,
                            name->first_occurrence);
    }
    if (lower && parser->open_lower[--parser->open_lower_count] != name) {
        const LetterBinding *other = parser->open_lower[parser->open_lower_count];
        return report_error(
            parser, location, NO_MAP_MESSAGE "%.*s and %.*s alternate on their boundary",
            name->length, name->first_occurrence, other->length, other->first_occurrence);
    }
    if (!lower && name->region == parser->region) {
        return report_error(
            parser, location,
            "%.*s appears twice in one region; a capital is a spot between two regions",
            name->length, name->first_occurrence);
    }
    name->paired = true;
    return true;
}

/* Consumes a letter and returns its index in the alphabet, or NONE after an error. */
static int read_letter_index(PositionParser *parser)
{
    const char *location = parser->next++;
    guint64 index = (guint64)(g_ascii_tolower(*location) - 'a');
    if (index == ALPHABET_SIZE - 1 && *parser->next == '(') {
        char *end = nullptr;
        index = g_ascii_isdigit(parser->next[1]) ? g_ascii_strtoull(parser->next + 1, &end, 10) : 0;
        if (index < ALPHABET_SIZE || *end != ')') {
            report_error(parser, location, "expected a number from 26 up, as in %c(26)", *location);
            return NONE;
        }
        parser->next = end + 1;
    } else {
        size_t prime_count = strspn(parser->next, "'");
        parser->next += prime_count;
        index += prime_count * ALPHABET_SIZE;
    }
    if (index >= NAME_COUNT) {
        report_error(parser, location, "this letter is past the limit of %d names", NAME_COUNT);
        return NONE;
    }
    return (int)index;
}

static bool read_letter(PositionParser *parser)
{
    const char *location = parser->next;
    bool lower = g_ascii_islower(*location);
    int index = read_letter_index(parser);
    if (index == NONE) {
        return false;
    }
    LetterBinding *name = lower ? &parser->lower[index] : &parser->upper[index];
    int scope = lower ? parser->boundary : parser->land;
    if (name->first_occurrence != nullptr && name->scope == scope) {
        if (!read_second_occurrence(parser, name, location, lower)) {
            return false;
        }
    } else {
        if (!add_lives(parser, location, 1)) {
            return false;
        }
        *name = (LetterBinding){location, (int)(parser->next - location), scope, parser->region,
                                false,    (Symbol)parser->letter_end++};
        parser->letters[name->symbol - FIRST_LETTER] = (LetterSpan){location, name->length};
        if (lower) {
            parser->open_lower[parser->open_lower_count++] = name;
        } else {
            parser->land_upper[parser->land_upper_count++] = name;
        }
    }
    parser->symbols[parser->length++] = name->symbol;
    position_string_append_letter(parser->standard_text, lower ? 'a' : 'A', index);
    return true;
}

static bool read_corner(PositionParser *parser)
{
    if (*parser->next == '0') {
        return report_error(parser, parser->next,
                            "an untouched spot is a boundary of its own: put '.' before it");
    }
    if (g_ascii_isalpha(*parser->next)) {
        return read_letter(parser);
    }
    const char *location = parser->next++;
    parser->symbols[parser->length++] = *location == '1' ? TWO_LIVES : ONE_LIFE;
    g_string_append_c(parser->standard_text, *location);
    return add_lives(parser, location, *location == '1' ? 2 : 1);
}

static bool read_boundary(PositionParser *parser)
{
    if (*parser->next == '0') {
        return read_untouched(parser);
    }
    if (!is_corner(*parser->next)) {
        return report_expected(parser, "a spot (0, 1, 2 or a letter)");
    }
    parser->boundary++;
    while (is_corner(*parser->next)) {
        if (!read_corner(parser)) {
            return false;
        }
    }
    if (g_ascii_isdigit(*parser->next)) {
        return report_error(parser, parser->next, "a spot is 0, 1, 2 or a letter");
    }
    if (parser->open_lower_count > 0) {
        const LetterBinding *name = parser->open_lower[0];
        return report_error(parser, name->first_occurrence,
                            "%.*s appears only once on its boundary", name->length,
                            name->first_occurrence);
    }
    parser->symbols[parser->length++] = END_BOUNDARY;
    return true;
}

/* GLOP's notation has terminators where the current one has separators. */
typedef struct {
    bool (*read)(PositionParser *parser);
    char separator, terminator, list_terminator;
} ListSyntax;

static bool is_end_of_position(const PositionParser *parser)
{
    return *parser->next == '!' || *parser->next == '\0';
}

static bool read_list(PositionParser *parser, ListSyntax syntax)
{
    while (syntax.read(parser)) {
        if (parser->old_form && !accept_token(parser, syntax.terminator) &&
            !(syntax.terminator == ']' && is_end_of_position(parser))) {
            return report_expected(parser, (char[]){'\'', syntax.terminator, '\'', '\0'});
        }
        if (parser->old_form ? *parser->next == syntax.list_terminator || is_end_of_position(parser)
                             : !accept_token(parser, syntax.separator)) {
            return true;
        }
        g_string_append_c(parser->standard_text, syntax.separator);
    }
    return false;
}

static bool read_region(PositionParser *parser)
{
    parser->region++;
    parser->region_start = parser->length;
    parser->symbols[parser->length++] = 0;
    bool read = read_list(parser, (ListSyntax){read_boundary, '.', '.', '}'});
    parser->symbols[parser->length++] = END_REGION;
    return read;
}

static bool read_land(PositionParser *parser)
{
    parser->land++;
    parser->land_upper_count = 0;
    if (!read_list(parser, (ListSyntax){read_region, '|', '}', ']'})) {
        return false;
    }
    if (!parser->old_form && *parser->next != '+' && *parser->next != '\0') {
        return report_expected(parser, "a spot, '.', '|' or '+'");
    }
    for (int i = 0; i < parser->land_upper_count; i++) {
        const LetterBinding *name = parser->land_upper[i];
        if (!name->paired) {
            return report_error(parser, name->first_occurrence,
                                "%.*s appears only once in its land", name->length,
                                name->first_occurrence);
        }
    }
    return true;
}

static bool read_position(PositionParser *parser)
{
    if (is_end_of_position(parser)) {
        g_string_append_c(parser->standard_text, '!');
    } else if (!read_list(parser, (ListSyntax){read_land, '+', ']', '!'})) {
        return false;
    }
    accept_token(parser, '!');
    return *parser->next == '\0' ||
           report_error(parser, parser->next, "nothing may follow the '!'");
}

static bool check_planarity(PositionParser *parser, const EncodedPosition *encoded)
{
    EmbeddingConflict conflict;
    g_autoptr(Embedding) embedding = embedding_new(encoded, &conflict);
    if (embedding != nullptr) {
        return true;
    }
    LetterSpan one = parser->letters[MIN(conflict.letters[0], conflict.letters[1]) - FIRST_LETTER];
    LetterSpan other =
        parser->letters[MAX(conflict.letters[0], conflict.letters[1]) - FIRST_LETTER];
    return report_error(parser, other.start,
                        conflict.kind == CONFLICT_CROSSING ? NO_MAP_MESSAGE
                            "the order of the letters forces lines to cross at %.*s or %.*s, "
                            "however the regions are reflected"
                                                           : NO_MAP_MESSAGE
                            "%.*s and %.*s are on separate boundaries of one region, "
                            "but their other sides are connected",
                        one.length, one.start, other.length, other.start);
}

PositionString *position_string_parse(const char *text, size_t *offset, GError **error)
{
    g_autofree PositionParser *parser = g_new0(PositionParser, 1);
    g_autoptr(GString) standard_text = parser->standard_text = g_string_new(nullptr);
    parser->next = text;
    parser->error = error;
    parser->old_form = strpbrk(text, "}]") != nullptr;
    parser->letter_end = FIRST_LETTER;
    bool is_well_formed = read_position(parser);
    EncodedPosition encoded = {parser->symbols, parser->length, parser->letter_end};
    if (!is_well_formed || !check_planarity(parser, &encoded)) {
        *offset = (size_t)(parser->error_location - text);
        return nullptr;
    }
    int letter_count = parser->letter_end - FIRST_LETTER;
    PositionString *string = g_new(PositionString, 1);
    *string = (PositionString){g_strdup(text), g_strdup(standard_text->str),
                               encoded_position_copy(&encoded), g_new0(char *, letter_count + 1)};
    for (int i = 0; i < letter_count; i++) {
        string->letters[i] = g_strndup(parser->letters[i].start, (gsize)parser->letters[i].length);
    }
    return string;
}

void position_string_free(PositionString *string)
{
    g_free(string->text);
    g_free(string->standard_text);
    g_free(string->encoded);
    g_strfreev(string->letters);
    g_free(string);
}
