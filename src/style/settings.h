/* What the JSON files of themes and of wording have in common. */
#ifndef SPROUTS_STYLE_SETTINGS_H
#define SPROUTS_STYLE_SETTINGS_H

#include "base/json.h"

/* Parses an object in a supported format; "format" and "comment" are
 * removed from it. nullptr and an error otherwise. The caller frees it. */
[[nodiscard]] cJSON *settings_parse(const char *text, GError **error);

/* Sets the error "KEY must be EXPECTED, not VALUE", and returns false. */
bool settings_reject_value(const char *key, const cJSON *value, const char *expected,
                           GError **error);

#endif
