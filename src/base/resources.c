#include "base/resources.h"

#include "base/text_input.h"

#include <string.h>

G_DEFINE_QUARK(sprouts_resource_error, resource_error)

static const unsigned char PAGES_BOOKLET[] = {
#embed "../../templates/pages/booklet.svg" suffix(, 0)
};
static const unsigned char PAGES_KEY[] = {
#embed "../../templates/pages/key.svg" suffix(, 0)
};
static const unsigned char PAGES_WORKSHEET[] = {
#embed "../../templates/pages/worksheet.svg" suffix(, 0)
};
static const unsigned char THEMES_COLOUR[] = {
#embed "../../templates/themes/colour.json" suffix(, 0)
};
static const unsigned char THEMES_LARGE_PRINT[] = {
#embed "../../templates/themes/large-print.json" suffix(, 0)
};
static const unsigned char THEMES_PRINT[] = {
#embed "../../templates/themes/print.json" suffix(, 0)
};
static const unsigned char THEMES_SLIDES[] = {
#embed "../../templates/themes/slides.json" suffix(, 0)
};
static const unsigned char VIEWER_VIEWER[] = {
#embed "../../templates/viewer/viewer.html" suffix(, 0)
};
static const unsigned char WORDING_EN[] = {
#embed "../../templates/wording/en.json" suffix(, 0)
};
static const unsigned char WORDING_RU[] = {
#embed "../../templates/wording/ru.json" suffix(, 0)
};

/* Sorted by path. */
static const struct {
    const char *path;
    const unsigned char *text;
} RESOURCES[] = {
    {"pages/booklet.svg", PAGES_BOOKLET},
    {"pages/key.svg", PAGES_KEY},
    {"pages/worksheet.svg", PAGES_WORKSHEET},
    {"themes/colour.json", THEMES_COLOUR},
    {"themes/large-print.json", THEMES_LARGE_PRINT},
    {"themes/print.json", THEMES_PRINT},
    {"themes/slides.json", THEMES_SLIDES},
    {"viewer/viewer.html", VIEWER_VIEWER},
    {"wording/en.json", WORDING_EN},
    {"wording/ru.json", WORDING_RU},
};

GBytes *resource_read(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RESOURCES); i++) {
        if (g_str_equal(path, RESOURCES[i].path)) {
            return g_bytes_new_static(RESOURCES[i].text, strlen((const char *)RESOURCES[i].text));
        }
    }
    return nullptr;
}

GStrv resource_list_paths(void)
{
    GStrv paths = g_new0(char *, G_N_ELEMENTS(RESOURCES) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(RESOURCES); i++) {
        paths[i] = g_strdup(RESOURCES[i].path);
    }
    return paths;
}

GStrv resource_list_names(const char *directory, const char *extension)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) paths = resource_list_paths();
    for (char **path = paths; *path; path++) {
        if (g_str_has_prefix(*path, directory) && g_str_has_suffix(*path, extension)) {
            (*path)[strlen(*path) - strlen(extension)] = '\0';
            g_strv_builder_add(names, *path + strlen(directory) + 1);
        }
    }
    return g_strv_builder_end(names);
}

GBytes *resource_read_named(const char *directory, const char *name, const char *extension,
                            GError **error)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (strchr(name, '/') || g_str_has_suffix(lower, extension)) {
        char *text = text_read_file(name, MAX_TEMPLATE_BYTES, error);
        g_prefix_error(error, "%s: ", name);
        return text ? g_bytes_new_take(text, strlen(text)) : nullptr;
    }
    g_autofree char *path = g_strconcat(directory, "/", lower, extension, nullptr);
    GBytes *bytes = resource_read(path);
    if (!bytes) {
        g_auto(GStrv) names = resource_list_names(directory, extension);
        g_autofree char *list = g_strjoinv(", ", names);
        g_set_error(error, RESOURCE_ERROR, 0,
                    "'%s' is not among the built-in %s (%s), nor a %s file", name, directory, list,
                    extension);
    }
    return bytes;
}
