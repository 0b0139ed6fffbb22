/* JSON parsing and accessors, on top of cJSON. */
#ifndef SPROUTS_BASE_JSON_H
#define SPROUTS_BASE_JSON_H

#include <cJSON.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* Parses exactly one value from valid UTF-8 that may have a word processor's quotes. Duplicate keys
 * and \u0000 are errors. nullptr and an error such as "line 3, column 7: this is not valid JSON".
 * The caller frees it. */
[[nodiscard]] cJSON *json_parse(const char *text, GError **error);

/* The same for plain JSON, with the error's location in `text`. The caller frees `*message`. */
[[nodiscard]] cJSON *json_parse_strict(const char *text, const char **location, char **message);

/* The member with exactly this key; nullptr if it is absent or null, or `object` is no object. */
const cJSON *json_get_member(const cJSON *object, const char *key);

/* The member's text; nullptr unless it is a string. */
const char *json_get_string(const cJSON *object, const char *key);

/* False unless `value` is an integer from `min` to `max`. */
[[nodiscard]] bool json_get_integer(const cJSON *value, int min, int max, int *integer);

/* A string's text, or a parsed number's, with all the digits that a double would lose. nullptr for
 * any other value. The caller frees it. */
[[nodiscard]] char *json_copy_scalar_text(const cJSON *value);

/* Adds a member, or an array element if `key` is nullptr. It is much faster to print than cJSON's
 * numbers, but is a raw item, which the accessors cannot read. */
void json_add_integer(cJSON *parent, const char *key, int value);

/* Adds a member, or an array element if `key` is nullptr, unless `text` is nullptr. */
void json_add_string(cJSON *parent, const char *key, const char *text);

/* The caller frees the text with g_free. */
[[nodiscard]] char *json_print(const cJSON *value, bool indented);

/* The first bracket or brace that is not in a string, or the end of `text`. */
const char *json_find_bracket(const char *text);

static inline bool json_is_opening_bracket(char bracket)
{
    return bracket == '{' || bracket == '[';
}

#endif
