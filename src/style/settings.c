#include "style/settings.h"

#include "scene/scene.h"

static constexpr int SETTINGS_FORMAT = 1;
static constexpr int MAX_QUOTED_LENGTH = 40;

bool settings_reject_value(const char *key, const cJSON *value, const char *expected,
                           GError **error)
{
    g_autofree char *printed = value ? json_print(value, false) : nullptr;
    g_autofree char *quoted = text_make_printable(printed ? printed : "missing");
    bool is_long = g_utf8_strlen(quoted, -1) > MAX_QUOTED_LENGTH;
    if (is_long) {
        *g_utf8_offset_to_pointer(quoted, MAX_QUOTED_LENGTH) = '\0';
    }
    g_set_error(error, FIGURE_ERROR, 0, "%s must be %s, not %s%s", key, expected, quoted,
                is_long ? "..." : "");
    return false;
}

cJSON *settings_parse(const char *text, GError **error)
{
    g_autoptr(cJSON) root = json_parse(text, error);
    if (!root) {
        return nullptr;
    }
    if (!cJSON_IsObject(root)) {
        settings_reject_value("the file", root, "a JSON object", error);
        return nullptr;
    }
    g_autoptr(cJSON) format = cJSON_DetachItemFromObjectCaseSensitive(root, "format");
    if (format && cJSON_GetNumberValue(format) != SETTINGS_FORMAT) {
        settings_reject_value("format", format, "1 for this release", error);
        return nullptr;
    }
    cJSON_DeleteItemFromObjectCaseSensitive(root, "comment");
    return g_steal_pointer(&root);
}
