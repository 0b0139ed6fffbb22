#include "base/json.h"
#include "record/json_record.h"
#include "record/split.h"

#include <string.h>

static const char *skip_spaces(const char *cursor)
{
    return cursor + strspn(cursor, " \t\n");
}

bool text_starts_like_json(const char *text)
{
    const char *cursor = skip_spaces(text);
    if (*cursor == '[') {
        cursor = skip_spaces(cursor + 1);
    }
    if (*cursor != '{' || *skip_spaces(cursor + 1) != '"') {
        return false;
    }
    cursor = skip_spaces(cursor + 1);
    cursor += 1 + strcspn(cursor + 1, "\"\n");
    return *cursor == '"' && *skip_spaces(cursor + 1) == ':';
}

/* Whether the bracket opens the value of "games", or of "puzzles", whose records are games too. */
static bool opens_game_list(const char *start, const char *bracket)
{
    const char *end = bracket;
    while (end > start && strchr(" \t\n:", end[-1])) {
        end--;
    }
    static const char *const KEYS[] = {"\"games\"", "\"puzzles\""};
    for (size_t i = 0; *bracket == '[' && i < G_N_ELEMENTS(KEYS); i++) {
        size_t length = strlen(KEYS[i]);
        if ((size_t)(end - start) >= length && memcmp(end - length, KEYS[i], length) == 0) {
            return true;
        }
    }
    return false;
}

/* The bracket that closes the object in which `cursor` lies, or the text's end. If `stops_at_list`,
 * a bracket that opens the object's list of games ends the search too. */
static const char *find_closing_bracket(const char *cursor, bool stops_at_list)
{
    const char *start = cursor;
    for (int depth = 1; *(cursor = json_find_bracket(cursor)); cursor++) {
        if (depth == 1 && stops_at_list && opens_game_list(start, cursor)) {
            break;
        }
        depth += json_is_opening_bracket(*cursor) ? 1 : -1;
        if (depth == 0) {
            break;
        }
    }
    return cursor;
}

static RecordSpan create_error_span(const char *cursor, const char *problem)
{
    return (RecordSpan){.kind = SPAN_ERROR, .start = cursor, .problem = problem};
}

/* Checks what stands before the list of games, which opens at `bracket`. */
static const char *validate_envelope(const char *brace, const char *bracket)
{
    g_autofree char *text = g_strdup_printf("%.*s[]}", (int)(bracket - brace), brace);
    const char *cursor = nullptr;
    g_autofree char *message = nullptr;
    g_autoptr(cJSON) envelope = json_parse_strict(text, &cursor, &message);
    if (!envelope) {
        return g_intern_string(message);
    }
    const cJSON *format = json_get_member(envelope, "format");
    return format && cJSON_GetNumberValue(format) != JSON_RECORD_FORMAT
               ? "this release reads only \"format\": " G_STRINGIFY(JSON_RECORD_FORMAT)
               : nullptr;
}

RecordSpan split_json(JsonSplitState *state, const char *text, bool is_complete)
{
    JsonSplitState next = *state;
    const char *cursor = text;
    for (; *(cursor += strspn(cursor, next.in_list ? " \t\n," : " \t\n")); cursor++) {
        if (*cursor == '{') {
            const char *close = find_closing_bracket(cursor + 1, !next.in_list);
            if (*close == '[') {
                const char *problem = validate_envelope(cursor, close);
                if (problem) {
                    return create_error_span(cursor, problem);
                }
                next = (JsonSplitState){.in_list = true, .in_envelope = true};
            } else if (*close) {
                *state = next;
                return (RecordSpan){.kind = SPAN_GAME, .start = cursor, .end = close + 1};
            }
            cursor = close;
        } else if (*cursor == ']' && next.in_list) {
            cursor = next.in_envelope ? find_closing_bracket(cursor + 1, false) : cursor;
            next = (JsonSplitState){0};
        } else if (*cursor == '[' && !next.in_list) {
            next.in_list = true;
        } else {
            return create_error_span(cursor, "a game should start here, with {");
        }
        if (!*cursor) {
            next.in_list = true;
            break;
        }
    }
    if (!is_complete) {
        return (RecordSpan){.kind = SPAN_NEEDS_INPUT};
    }
    return next.in_list ? create_error_span(cursor, "the JSON ends too early")
                        : (RecordSpan){.kind = SPAN_END};
}
