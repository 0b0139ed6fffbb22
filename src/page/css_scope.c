#include "page/css_scope.h"

#include <glib.h>
#include <string.h>

/* The first of `delimiters` outside strings, comments and brackets, or the end of the text. */
static const char *find_delimiter(const char *text, const char *delimiters)
{
    for (int depth = 0; *text && (depth > 0 || !strchr(delimiters, *text)); text++) {
        const char *last = text;
        if (*text == '"' || *text == '\'') {
            last = strpbrk(text + 1, *text == '"' ? "\"\n" : "'\n");
        } else if (g_str_has_prefix(text, "/*")) {
            last = strstr(text + 2, "*/");
            last = last ? last + 1 : nullptr;
        }
        if (!last) {
            return text + strlen(text);
        }
        depth += (*text == '(' || *text == '[') - (depth > 0 && (*text == ')' || *text == ']'));
        text = last;
    }
    return text;
}

static const char *skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n\f");
        const char *comment_end = g_str_has_prefix(text, "/*") ? strstr(text + 2, "*/") : nullptr;
        if (!comment_end) {
            return text;
        }
        text = comment_end + 2;
    }
}

static void append_selectors(GString *out, const char *list, const char *end)
{
    while (list < end) {
        const char *selector = skip_blanks(list);
        list = MIN(find_delimiter(selector, ",{") + 1, end);
        g_string_append(out, "." TEMPLATE_CLASS " ");
        if (g_str_has_prefix(selector, ":root")) {
            g_string_append(out, "> svg");
            selector += strlen(":root");
        } else if (*selector == '+' || *selector == '~') {
            g_string_append(out, "> "); /* it was invalid, and stays so */
        }
        g_string_append_len(out, selector, MAX(list - selector, 0));
    }
}

char *css_scope_to_template(const char *css)
{
    g_autoptr(GString) out = g_string_new(nullptr);
    while (*(css = skip_blanks(css))) {
        const char *end = find_delimiter(css, *css == '@' ? "{};" : "{}");
        if (*end == '{' && *css != '@') {
            append_selectors(out, css, end);
            css = end;
        }
        /* The block of a rule or of @font-face holds declarations; that of @media holds rules. */
        if (*end == '{' && (*css != '@' || g_ascii_strncasecmp(css, "@font-face", 10) == 0)) {
            end = find_delimiter(end + 1, "{}");
            if (*end == '{') {
                return nullptr;
            }
        }
        end += *end != '\0';
        g_string_append_c(g_string_append_len(out, css, end - css), '\n');
        css = end;
    }
    return g_string_free(g_steal_pointer(&out), false);
}
