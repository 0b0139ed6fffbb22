#include "diagram/note_text.h"

#include "style/text_layout.h"

#include <string.h>

/* In font sizes. */
static constexpr double ASCENT = 0.72;
static constexpr double DESCENT = 0.21;
static constexpr double MAX_LINE_WIDTH = 10;
static constexpr double MAX_WORD_WIDTH = 16;

/* Upper bounds for Arial, Times and their relatives, by class of character. */
static double estimate_advance(gunichar character)
{
    if (g_unichar_iszerowidth(character)) {
        return 0;
    }
    if (character < 0x80) {
        return strchr(" !'(),-./:;I[]fijlrt|", (int)character)              ? 0.34
               : strchr("%@MWm", (int)character)                            ? 0.95
               : strchr("&w", (int)character) || g_ascii_isupper(character) ? 0.76
                                                                            : 0.58;
    }
    if (g_unichar_iswide(character) || !g_unichar_isalnum(character) ||
        g_utf8_strchr("ÆŒæœЖМФШЩЫЮжфшщю", -1, character)) {
        return 1.05;
    }
    return g_unichar_isupper(character) ? 0.8 : 0.64;
}

static double estimate_width(const char *start, const char *end)
{
    double width = 0;
    for (const char *cursor = start; cursor < end; cursor = g_utf8_next_char(cursor)) {
        width += estimate_advance(g_utf8_get_char(cursor));
    }
    return width;
}

/* The end of the unbreakable run that starts at `start`. */
static const char *find_word_end(const char *start, bool tex_math)
{
    const char *end = start;
    for (double width = 0; *end && *end != ' ' && width < MAX_WORD_WIDTH;) {
        /* Neither a formula nor the list of a move is broken. */
        const char *closer = tex_math && *end == '$' ? strchr(end + 1, '$')
                             : *end == '['           ? strchr(end, ']')
                                                     : nullptr;
        const char *next = closer ? closer + 1 : g_utf8_next_char(end);
        width += estimate_width(end, next);
        end = next;
    }
    while (*end && g_unichar_ismark(g_utf8_get_char(end))) {
        end = g_utf8_next_char(end);
    }
    return end;
}

char *note_wrap_text(const char *text, bool tex_math)
{
    g_autofree char *printable = g_strdelimit(text_make_printable(text), "\n", ' ');
    double total_width = estimate_width(printable, strchr(printable, '\0'));
    /* Long texts get wider lines, so that their box is not a narrow column. */
    double max_width = max_double(MAX_LINE_WIDTH, 2 * sqrt(total_width));
    double target_width = total_width / ceil(total_width / max_width);
    GString *wrapped = g_string_new(nullptr);
    double line_width = 0;
    for (const char *start = printable; *start;) {
        const char *word = start + strspn(start, " "), *end = find_word_end(word, tex_math);
        double width = estimate_width(start, end);
        if (line_width > 0 && end > word && line_width + width / 2 > target_width) {
            g_string_append_c(wrapped, '\n');
            line_width = 0;
            start = word;
        }
        g_string_append_len(wrapped, start, end - start);
        line_width += width;
        start = end;
    }
    return g_string_free(wrapped, false);
}

/* Whether the line may reach below its baseline. */
static bool has_descender(const char *line)
{
    return !g_str_is_ascii(line) || strpbrk(line, "$(),;@JQ[]_fgjpqy{|}");
}

Point note_estimate_size(const char *text, double font_size)
{
    Point size = {0, ASCENT};
    for (const char *line = text;;) {
        const char *end = line + strcspn(line, "\n");
        size.x = max_double(size.x, estimate_width(line, end));
        if (!*end) {
            size.y += has_descender(line) ? DESCENT : 0;
            return point_scale(size, font_size);
        }
        size.y += TEXT_LEADING;
        line = end + 1;
    }
}

SceneNode *note_add(Scene *scene, SceneNode *parent, const char *class_name, const char *text,
                    TextStyle style, Point centre)
{
    Point size = note_estimate_size(text, style.size);
    style.align = ALIGN_MIDDLE;
    Point top = {centre.x, centre.y - size.y / 2 + ASCENT * style.size - text_get_baseline(style)};
    text_add_paragraph(scene, parent, class_name, *text ? text : " ", style, top, 0);
    for (SceneNode *line = parent->last->first; line; line = line->next) {
        line->max_width = size.x + 0.3 * style.size;
    }
    return parent->last;
}
