#include "output/viewer.h"

#include "base/resources.h"
#include "output/viewer_article.h"

#include <string.h>
#include <zlib.h>

/* The first games of a page stay plain, so that they show at once and without a script. */
static constexpr int PLAIN_GAME_COUNT = 8;

struct Viewer {
    const FigureOptions *options;
    GStrv parts; /* of the template, before and after the games */
    GRegex *placeholder;
    bool packs_games;
};

typedef struct {
    const Viewer *viewer;
    const char *title;
} PlaceholderContext;

/* nullptr for an unknown name. The caller frees the result. */
static char *format_placeholder_value(const PlaceholderContext *context, const char *name)
{
    const FigureOptions *options = context->viewer->options;
    const struct {
        const char *name;
        Colour colour;
    } colours[] = {{"paper", theme_get_paper_colour(&options->theme)},
                   {"ink", options->theme.text_colour},
                   {"rule", options->theme.rule_colour},
                   {"highlight", options->theme.highlight_colour}};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        if (g_str_equal(name, colours[i].name)) {
            char text[COLOUR_TEXT_SIZE];
            return g_strdup(colour_format(colours[i].colour, text));
        }
    }
    if (g_str_equal(name, "language")) {
        return g_strdup(catalog_get_language(options->catalog));
    }
    if (g_str_equal(name, "step_seconds")) {
        return g_strdup_printf("%g", options->step_seconds);
    }
    if (g_str_equal(name, "title") && context->title) {
        return g_strdup(context->title);
    }
    g_autofree char *key = g_strconcat("viewer.", name, nullptr);
    return catalog_has_key(options->catalog, key)
               ? catalog_format_message(options->catalog, key, nullptr)
               : nullptr;
}

static gboolean expand_placeholder(const GMatchInfo *match, GString *out, void *context)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *value = format_placeholder_value(context, name);
    g_autofree char *printable = text_make_printable(value);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append(out, escaped);
    return false;
}

static bool validate_template(const Viewer *viewer, GError **error)
{
    if (g_strv_length(viewer->parts) != 2) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "the page must have {{games}} or {{packed_games}} in it once");
        return false;
    }
    for (char **part = viewer->parts; *part; part++) {
        g_autoptr(GMatchInfo) match = nullptr;
        for (g_regex_match(viewer->placeholder, *part, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, nullptr)) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            g_autofree char *value =
                format_placeholder_value(&(PlaceholderContext){viewer, nullptr}, name);
            if (!value) {
                g_set_error(error, FIGURE_ERROR, 0, "unknown placeholder {{%s}}", name);
                return false;
            }
        }
    }
    return true;
}

Viewer *viewer_new(const char *path, const FigureOptions *options, GError **error)
{
    const char *name = path ? path : "viewer";
    g_autoptr(GBytes) page = resource_read_named("viewer", name, ".html", error);
    if (!page) {
        return nullptr;
    }
    const char *text = g_bytes_get_data(page, nullptr);
    bool packs_games = strstr(text, "{{packed_games}}") != nullptr;
    g_autoptr(Viewer) viewer = g_new(Viewer, 1);
    /* Matched as bytes, or else each match would validate the whole page's UTF-8 again. */
    *viewer = (Viewer){options, g_strsplit(text, packs_games ? "{{packed_games}}" : "{{games}}", 3),
                       g_regex_new("\\{\\{([a-z_]+)\\}\\}", G_REGEX_RAW, 0, nullptr), packs_games};
    bool is_valid = validate_template(viewer, error);
    g_prefix_error(error, "%s: ", name);
    return is_valid ? g_steal_pointer(&viewer) : nullptr;
}

void viewer_free(Viewer *viewer)
{
    if (viewer) {
        g_strfreev(viewer->parts);
        g_regex_unref(viewer->placeholder);
        g_free(viewer);
    }
}

static void append_part(GString *out, const Viewer *viewer, int part, const char *title)
{
    g_autofree char *expanded =
        g_regex_replace_eval(viewer->placeholder, viewer->parts[part], -1, 0, 0, expand_placeholder,
                             &(PlaceholderContext){viewer, title}, nullptr);
    g_string_append(out, expanded);
}

void viewer_append_start(GString *out, const Viewer *viewer, const char *title)
{
    append_part(out, viewer, 0, title);
}

void viewer_append_end(GString *out, const Viewer *viewer, const char *title)
{
    append_part(out, viewer, 1, title);
}

void viewer_append_game(GString *out, const Viewer *viewer, const GString *article, int index)
{
    if (!viewer->packs_games || index < PLAIN_GAME_COUNT) {
        g_string_append_len(out, article->str, (gssize)article->len);
        return;
    }
    const char *body = strstr(article->str, ARTICLE_HEADER_END) + strlen(ARTICLE_HEADER_END);
    uLong body_length = (uLong)(g_strrstr(body, "</article>") - body);
    uLongf packed_length = compressBound(body_length);
    g_autofree Bytef *packed = g_malloc(packed_length);
    if (compress(packed, &packed_length, (const Bytef *)body, body_length) != Z_OK) {
        g_error("out of memory");
    }
    g_autofree char *encoded = g_base64_encode(packed, packed_length);
    g_string_append_len(out, article->str, body - article->str);
    g_string_append_printf(out, "<template class=\"packed\">%s</template></article>\n", encoded);
}
