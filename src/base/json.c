#include "base/json.h"

#include "base/diagnostic.h"
#include "base/scanner.h"
#include "base/text_input.h"

#include <pthread.h>
#include <string.h>

static constexpr int MAX_JSON_DEPTH = 64;

/* A longer literal may not survive the conversion to a double and back. */
static constexpr int MAX_EXACT_NUMBER_LENGTH = 14;

/* Every parse writes cJSON's one global error pointer. */
static pthread_mutex_t parser_lock = PTHREAD_MUTEX_INITIALIZER;

/* The closing quote of the string that opens at `quote`, or the end of the text. */
static const char *find_string_end(const char *quote)
{
    const char *cursor = quote + 1;
    while (*(cursor += strcspn(cursor, "\"\\")) == '\\') {
        cursor += cursor[1] ? 2 : 1;
    }
    return cursor;
}

const char *json_find_bracket(const char *text)
{
    while (*(text += strcspn(text, "\"{}[]")) == '"') {
        text = find_string_end(text);
        text += *text == '"';
    }
    return text;
}

/* Describes a syntax error. For a trailing comma, moves `*location` to the comma. */
static const char *describe_syntax_error(const char *text, const char **location)
{
    /* cJSON stops at the closing bracket, or just after it. */
    for (const char *cursor = *location; cursor > text && strchr("}] \t\n", *cursor);) {
        cursor--;
        if (*cursor == ',' && strspn(cursor + 1 + strspn(cursor + 1, " \t\n"), "}]") > 0) {
            *location = cursor;
            return "JSON takes no comma after the last item";
        }
    }
    return **location ? "this is not valid JSON" : "the JSON ends too early";
}

/* Follows the strings and numbers of a parsed text, in the order of its tree. */
typedef struct {
    const char *start, *end; /* of the current literal */
    char *message;
} LiteralCursor;

static bool advance_literal(LiteralCursor *literal)
{
    const char *start = literal->start = literal->end + strcspn(literal->end, "\"-0123456789");
    literal->end =
        *start == '"' ? find_string_end(start) + 1 : start + strspn(start, "+-.0123456789eE");
    for (const char *escape = start;
         escape < literal->end && (escape = memchr(escape, '\\', (size_t)(literal->end - escape)));
         escape += 2) {
        /* cJSON also decodes an escape with invalid digits as NUL. */
        if (escape[1] == 'u' && (g_str_has_prefix(escape, "\\u0000") ||
                                 strspn(escape + 2, "0123456789abcdefABCDEF") < 4)) {
            literal->start = escape;
            literal->message = g_strdup("a string cannot hold \\u0000 or a malformed \\u escape");
            return false;
        }
    }
    return true;
}

/* Rejects what cJSON would drop silently, and keeps the digits of long numbers in valuestring. */
static bool validate_literals(cJSON *value, LiteralCursor *literal)
{
    if ((cJSON_IsString(value) || cJSON_IsNumber(value)) && !advance_literal(literal)) {
        return false;
    }
    size_t length = (size_t)(literal->end - literal->start);
    if (cJSON_IsNumber(value) && length > MAX_EXACT_NUMBER_LENGTH) {
        value->valuestring = cJSON_malloc(length + 1);
        memcpy(value->valuestring, literal->start, length);
        value->valuestring[length] = '\0';
    }
    g_autoptr(GHashTable) keys =
        cJSON_IsObject(value) ? g_hash_table_new(g_str_hash, g_str_equal) : nullptr;
    for (cJSON *item = value->child; item; item = item->next) {
        if (keys && !advance_literal(literal)) {
            return false;
        }
        if (keys && !g_hash_table_add(keys, item->string)) {
            g_autofree char *key =
                g_utf8_make_valid(item->string, MIN((gssize)strlen(item->string), 80));
            g_autoptr(GString) printable = g_string_new(nullptr);
            append_printable(printable, key);
            literal->message = g_strdup_printf("the key \"%s\" is given twice", printable->str);
            return false;
        }
        if (!validate_literals(item, literal)) {
            return false;
        }
    }
    return true;
}

cJSON *json_parse_strict(const char *text, const char **location, char **message)
{
    int depth = 0;
    for (*location = json_find_bracket(text); **location;
         *location = json_find_bracket(*location + 1)) {
        depth += json_is_opening_bracket(**location) ? 1 : -1;
        if (depth > MAX_JSON_DEPTH) {
            *message =
                g_strdup_printf("the JSON is nested deeper than the limit of %d", MAX_JSON_DEPTH);
            return nullptr;
        }
    }
    pthread_mutex_lock(&parser_lock);
    g_autoptr(cJSON) value = cJSON_ParseWithOpts(text, location, false);
    pthread_mutex_unlock(&parser_lock);
    if (!value) {
        *message = g_strdup(describe_syntax_error(text, location));
        return nullptr;
    }
    *location += strspn(*location, " \t\r\n");
    if (**location) {
        *message = g_strdup("text follows the end of the JSON");
        return nullptr;
    }
    LiteralCursor literal = {.start = text, .end = text};
    if (!validate_literals(value, &literal)) {
        *location = literal.start;
        *message = literal.message;
        return nullptr;
    }
    return g_steal_pointer(&value);
}

static bool is_quote(gunichar c)
{
    return c == '"' || c == 0xab || c == 0xbb || (c >= 0x201c && c <= 0x201f);
}

static int read_folded_char(const char **cursor)
{
    int c = scan_fold_char(g_utf8_get_char(*cursor));
    *cursor = g_utf8_next_char(*cursor);
    return c == SCAN_INVISIBLE ? ' ' : c;
}

/* Copies a string from after its opening quote, and returns its end. Typographic quotes may nest,
 * so only one that JSON punctuation follows closes the string. */
static const char *normalize_string(const char *cursor, bool is_typographic, GString *out)
{
    g_string_append_c(out, '"');
    for (bool is_escaped = false; *cursor;) {
        const char *start = cursor;
        read_folded_char(&cursor);
        if (!is_escaped &&
            (*start == '"' || (is_typographic && is_quote(g_utf8_get_char(start)) &&
                               strchr(":,}]\n", scan_peek_char(scan_skip_spaces(cursor)))))) {
            g_string_append_c(out, '"');
            break;
        }
        g_string_append_len(out, start, cursor - start);
        is_escaped = !is_escaped && *start == '\\';
    }
    return cursor;
}

/* Undoes a word processor's quotes, spaces and dashes, and blanks out Markdown fences and a title
 * above the opening brace. Lines and columns stay as they were. */
static char *normalize_text(const char *text)
{
    GString *out = g_string_new(nullptr);
    const char *first = scan_skip_chars(text, " \n");
    const char *brace =
        json_is_opening_bracket(*first) || *first == '"' ? first : strchr(first, '{');
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        int c = read_folded_char(&cursor);
        if ((brace && start < brace) || c == '`') {
            g_string_append_c(out, *start == '\n' ? '\n' : ' ');
        } else if (is_quote(g_utf8_get_char(start))) {
            cursor = normalize_string(cursor, *start != '"', out);
        } else if (c < SCAN_LETTER) {
            g_string_append_c(out, (char)c);
        } else {
            g_string_append_len(out, start, cursor - start);
        }
    }
    return g_string_free(out, FALSE);
}

cJSON *json_parse(const char *text, GError **error)
{
    g_autofree char *normalized = normalize_text(text);
    const char *cursor = nullptr;
    g_autofree char *message = nullptr;
    cJSON *value = json_parse_strict(normalized, &cursor, &message);
    if (!value) {
        SourceLocation location = source_location_find((SourceLocation){1, 1}, normalized, cursor);
        g_set_error(error, RECORD_ERROR, 0, "line %" G_GINT64_FORMAT ", column %d: %s",
                    location.line, location.column, message);
    }
    return value;
}

const cJSON *json_get_member(const cJSON *object, const char *key)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(value) ? nullptr : value;
}

const char *json_get_string(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(json_get_member(object, key));
}

bool json_get_integer(const cJSON *value, int min, int max, int *integer)
{
    double number = cJSON_GetNumberValue(value);
    if (!(number >= min && number <= max) || number != (int)number) {
        return false;
    }
    *integer = (int)number;
    return true;
}

char *json_copy_scalar_text(const cJSON *value)
{
    if (!cJSON_IsString(value) && !cJSON_IsNumber(value)) {
        return nullptr;
    }
    return value->valuestring ? g_strdup(value->valuestring) : json_print(value, false);
}

static void add_item(cJSON *parent, const char *key, cJSON *item)
{
    if (key) {
        cJSON_AddItemToObject(parent, key, item);
    } else {
        cJSON_AddItemToArray(parent, item);
    }
}

void json_add_integer(cJSON *parent, const char *key, int value)
{
    char digits[16];
    g_snprintf(digits, sizeof digits, "%d", value);
    add_item(parent, key, cJSON_CreateRaw(digits));
}

void json_add_string(cJSON *parent, const char *key, const char *text)
{
    if (text) {
        add_item(parent, key, cJSON_CreateString(text));
    }
}

/* cJSON and GLib both allocate with malloc. */
char *json_print(const cJSON *value, bool indented)
{
    return indented ? cJSON_Print(value) : cJSON_PrintUnformatted(value);
}
