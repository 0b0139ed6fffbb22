#include "style/bidi.h"

#include <pango/pango.h>
#include <string.h>

#define VERTEX_PATTERN "[0-9]+[a-d]?"
/* A move with any spaces, or another word of digits and signs, such as 3+, 4-6 or 0*2.AB|AB. */
#define NOTATION_PATTERN                                                                           \
    "(?<![0-9A-Za-z])(?:" VERTEX_PATTERN "!? ?\\( ?[0-9]+ ?(?:@ ?" VERTEX_PATTERN                  \
    " ?)?\\) ?!?" VERTEX_PATTERN "(?:!? ?\\[[-0-9a-d, ]*\\])?[!?]*"                                \
    "|[0-9][0-9A-Za-z.]*[-+*|](?:[-+*|.0-9A-Za-z]*[-+0-9A-Za-z])?)"

bool text_is_right_to_left(const char *text)
{
    PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
    g_free(pango_log2vis_get_embedding_levels(text, -1, &direction));
    return direction == PANGO_DIRECTION_RTL;
}

char *text_force_direction(const char *text, bool right_to_left)
{
    const char *mark = right_to_left ? "\u200f" : "\u200e";
    return g_strconcat(text_is_right_to_left(text) == right_to_left ? "" : mark, text, nullptr);
}

static bool has_right_to_left_run(const char *text)
{
    if (g_str_is_ascii(text)) {
        return false;
    }
    PangoDirection direction = PANGO_DIRECTION_LTR;
    g_autofree guint8 *levels = pango_log2vis_get_embedding_levels(text, -1, &direction);
    for (long i = g_utf8_strlen(text, -1) - 1; i >= 0; i--) {
        if (levels[i] % 2 == 1) {
            return true;
        }
    }
    return false;
}

char *text_isolate_notation(const char *text)
{
    if (!has_right_to_left_run(text)) {
        return g_strdup(text);
    }
    g_autoptr(GRegex) regex = g_regex_new(NOTATION_PATTERN, G_REGEX_RAW, 0, nullptr);
    char *isolated = g_regex_replace(
        regex, text, -1, 0, LEFT_TO_RIGHT_ISOLATE "\\0" POP_DIRECTIONAL_ISOLATE, 0, nullptr);
    return isolated ? isolated : g_strdup(text);
}

bool text_ends_in_isolate(const char *text)
{
    const char *start = g_strrstr(text, LEFT_TO_RIGHT_ISOLATE);
    return start && !strstr(start, POP_DIRECTIONAL_ISOLATE);
}
