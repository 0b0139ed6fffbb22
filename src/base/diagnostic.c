#include "base/diagnostic.h"

#include <string.h>

/* How many bytes of a long line are shown on either side of the location. */
constexpr int EXCERPT_RADIUS = 56;

static bool is_continuation_byte(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

SourceLocation source_location_find(SourceLocation origin, const char *text, const char *at)
{
    SourceLocation location = origin;
    for (const char *end = nullptr; (end = memchr(text, '\n', (size_t)(at - text)));
         text = end + 1) {
        location = (SourceLocation){location.line + 1, 1};
    }
    for (; text < at; text++) {
        location.column += !is_continuation_byte(*text);
    }
    return location;
}

static void diagnostic_free(gpointer data)
{
    Diagnostic *diagnostic = data;
    g_free(diagnostic->message);
    g_free(diagnostic->excerpt);
    g_free(diagnostic);
}

GPtrArray *diagnostics_new(void)
{
    return g_ptr_array_new_with_free_func(diagnostic_free);
}

/* Marks that reorder text could make a line read as something else. */
static bool is_printable(gunichar c)
{
    bool reorders = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return !g_unichar_iscntrl(c) && !reorders && c != 0x2028 && c != 0x2029;
}

/* Appends the text with what could steer a terminal escaped, and returns its width in cells. */
static int append_escaped(GString *out, const char *text, const char *end)
{
    int width = 0;
    while (text < end) {
        const char *start = text;
        gunichar c = g_utf8_get_char_validated(start, end - start);
        bool is_valid = g_unichar_validate(c);
        text = is_valid ? g_utf8_next_char(start) : start + 1;
        if (is_valid && is_printable(c)) {
            g_string_append_len(out, start, text - start);
            width += g_unichar_iszerowidth(c) ? 0 : 1 + g_unichar_iswide(c);
            continue;
        }
        gsize before = out->len;
        if (c == '\t') {
            g_string_append_c(out, ' ');
        } else if (is_valid && c >= 0x80) {
            g_string_append_printf(out, "\\u%04x", c);
        } else {
            g_string_append_printf(out, "\\x%02x", (guchar)*start);
        }
        width += (int)(out->len - before);
    }
    return width;
}

void append_printable(GString *out, const char *text)
{
    append_escaped(out, text, text + strlen(text));
}

char *diagnostic_format_excerpt(const char *text, const char *at)
{
    const char *start = at;
    while (start > text && start[-1] != '\n' &&
           (at - start < EXCERPT_RADIUS ||
            (at - start < 2 * EXCERPT_RADIUS && is_continuation_byte(*start)))) {
        start--;
    }
    const char *end = at;
    while (*end && *end != '\n' &&
           (end - at < EXCERPT_RADIUS ||
            (end - at < 2 * EXCERPT_RADIUS && is_continuation_byte(*end)))) {
        end++;
    }
    GString *excerpt = g_string_new(start > text && start[-1] != '\n' ? "..." : "");
    int caret = (int)excerpt->len;
    caret += append_escaped(excerpt, start, at);
    append_escaped(excerpt, at, end);
    g_string_append_printf(excerpt, "%s\n%*s^\n", *end && *end != '\n' ? "..." : "", caret, "");
    return g_string_free(excerpt, FALSE);
}

void diagnostics_add(GPtrArray *diagnostics, MessageKind kind, SourceLocation origin,
                     const char *text, const char *at, const char *message)
{
    Diagnostic *diagnostic = g_new(Diagnostic, 1);
    *diagnostic = (Diagnostic){.kind = kind, .message = g_strdup(message)};
    if (at) {
        diagnostic->location = source_location_find(origin, text, at);
        diagnostic->excerpt = diagnostic_format_excerpt(text, at);
    }
    g_ptr_array_add(diagnostics, diagnostic);
}

void diagnostic_format(const Diagnostic *diagnostic, const char *file, GString *out)
{
    static const char *const KINDS[] = {"error", "warning", "note"};
    append_printable(out, file);
    if (diagnostic->location.line > 0) {
        g_string_append_printf(out, ":%" G_GINT64_FORMAT, diagnostic->location.line);
    }
    if (diagnostic->location.line > 0 && diagnostic->location.column > 0) {
        g_string_append_printf(out, ":%d", diagnostic->location.column);
    }
    g_string_append_printf(out, ": %s: ", KINDS[diagnostic->kind]);
    append_printable(out, diagnostic->message);
    g_string_append_c(out, '\n');
    if (diagnostic->excerpt) {
        g_string_append(out, diagnostic->excerpt);
    }
}
