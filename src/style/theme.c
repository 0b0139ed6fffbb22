#include "style/theme.h"

#include "base/resources.h"
#include "geometry/units.h"
#include "style/settings.h"
#include "style/typeset.h"

#include <string.h>

typedef struct ThemeKey ThemeKey;
struct ThemeKey {
    const char *name;
    size_t offset;
    bool (*read)(const ThemeKey *key, const cJSON *value, void *field, GError **error);
    double min, max;
};

static bool read_colour(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    const char *text = cJSON_IsString(value) ? value->valuestring : "";
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[digits + 1]) {
        return settings_reject_value(key->name, value, "a colour such as \"#1a5fb4\"", error);
    }
    Colour bits = 0;
    for (size_t i = 0; i < 6; i++) {
        bits = bits << 4 | (Colour)g_ascii_xdigit_value(text[1 + i * digits / 6]);
    }
    *(Colour *)field = RGB(bits);
    return true;
}

static bool read_background(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    *(Colour *)field = NO_COLOUR;
    return g_strcmp0(cJSON_GetStringValue(value), "none") == 0 ||
           read_colour(key, value, field, error);
}

static bool read_mark_colour(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    *(Colour *)field = NO_COLOUR;
    return g_strcmp0(cJSON_GetStringValue(value), "note") == 0 ||
           read_colour(key, value, field, error);
}

static bool read_length(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    double points = cJSON_GetNumberValue(value);
    if (cJSON_IsString(value) && !length_parse(value->valuestring, &points, nullptr)) {
        points = NAN;
    }
    if (!(points >= key->min && points <= key->max)) {
        g_autofree char *expected = g_strdup_printf(
            "from %g to %g points (a number, or a length such as \"2mm\")", key->min, key->max);
        return settings_reject_value(key->name, value, expected, error);
    }
    *(double *)field = points;
    return true;
}

static bool read_dash(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    double *dash = field;
    dash[0] = dash[1] = 0;
    if (!cJSON_IsArray(value) || (value->child && cJSON_GetArraySize(value) != 2)) {
        return settings_reject_value(key->name, value, "[] or a dash and a space, such as [3, 2]",
                                     error);
    }
    return !value->child || (read_length(key, value->child, &dash[0], error) &&
                             read_length(key, value->child->next, &dash[1], error));
}

static bool read_tints(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    Tints *tints = field;
    if (!cJSON_IsArray(value) || !value->child || cJSON_GetArraySize(value) > MAX_TINTS) {
        return settings_reject_value(key->name, value, "a list of 1 to 8 colours", error);
    }
    tints->count = 0;
    for (const cJSON *item = value->child; item; item = item->next) {
        if (!read_colour(key, item, &tints->colours[tints->count++], error)) {
            return false;
        }
    }
    return true;
}

static bool read_flag(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    *(bool *)field = cJSON_IsTrue(value);
    return cJSON_IsBool(value) || settings_reject_value(key->name, value, "true or false", error);
}

static bool read_font(const ThemeKey *key, const cJSON *value, void *field, GError **error)
{
    const char *names = cJSON_IsString(value) ? value->valuestring : "";
    if (!*names || g_strlcpy(field, names, FONT_NAME_SIZE) >= FONT_NAME_SIZE) {
        return settings_reject_value(key->name, value,
                                     "a short list of fonts, such as \"Georgia, serif\"", error);
    }
    /* Pango would take the quotes of CSS for part of a name. */
    g_strstrip(g_strdelimit(field, "'\"", ' '));
    return true;
}

#define FIELD(name) offsetof(Theme, name)
static const ThemeKey THEME_KEYS[] = {
    {"font", FIELD(font), read_font, 0, 0},
    {"background", FIELD(background), read_background, 0, 0},
    {"gap", FIELD(gap), read_length, 4, 400},
    {"line.colour", FIELD(line_colour), read_colour, 0, 0},
    {"line.width", FIELD(line_width), read_length, 0.1, 20},
    {"spot.colour", FIELD(spot_colour), read_colour, 0, 0},
    {"spot.dead_colour", FIELD(dead_colour), read_colour, 0, 0},
    {"spot.radius", FIELD(spot_radius), read_length, 0.3, 40},
    {"number.colour", FIELD(number_colour), read_colour, 0, 0},
    {"number.size", FIELD(number_size), read_length, 3, 100},
    {"note.colour", FIELD(note_colour), read_colour, 0, 0},
    {"note.size", FIELD(note_size), read_length, 3, 100},
    {"players.always", FIELD(players_always), read_flag, 0, 0},
    {"players.first_colour", FIELD(players[0].colour), read_colour, 0, 0},
    {"players.first_dash", FIELD(players[0].dash), read_dash, 0.1, 100},
    {"players.second_colour", FIELD(players[1].colour), read_colour, 0, 0},
    {"players.second_dash", FIELD(players[1].dash), read_dash, 0.1, 100},
    {"highlight.colour", FIELD(highlight_colour), read_colour, 0, 0},
    {"highlight.width", FIELD(highlight_width), read_length, 0.1, 60},
    {"mark.colour", FIELD(mark_colour), read_mark_colour, 0, 0},
    {"regions.tints", FIELD(tints), read_tints, 0, 0},
    {"regions.live_tint", FIELD(live_tint), read_colour, 0, 0},
    {"text.colour", FIELD(text_colour), read_colour, 0, 0},
    {"text.rule_colour", FIELD(rule_colour), read_colour, 0, 0},
    {"text.title_size", FIELD(title_size), read_length, 3, 100},
    {"text.caption_size", FIELD(caption_size), read_length, 3, 100},
};

/* Lists the keys that are valid at this level: those of its section, or the sections. */
static bool reject_unknown_key(const char *section, const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(*section ? "" : ", extends");
    for (size_t i = 0; i < G_N_ELEMENTS(THEME_KEYS); i++) {
        if (g_str_has_prefix(THEME_KEYS[i].name, section)) {
            const char *remainder = THEME_KEYS[i].name + strlen(section);
            g_autofree char *entry =
                g_strdup_printf(", %.*s", (int)strcspn(remainder, "."), remainder);
            g_string_append(known, g_str_has_suffix(known->str, entry) ? "" : entry);
        }
    }
    g_set_error(error, FIGURE_ERROR, 0, "unknown key \"%s\"; the keys there are %s", name,
                known->str + strlen(", "));
    return false;
}

static bool read_section(Theme *theme, const char *section, const cJSON *object, GError **error);

static bool read_item(Theme *theme, const char *section, const cJSON *item, GError **error)
{
    g_autofree char *name = g_strconcat(section, item->string, nullptr);
    g_autofree char *as_section = g_strconcat(name, ".", nullptr);
    for (const ThemeKey *key = THEME_KEYS; key < THEME_KEYS + G_N_ELEMENTS(THEME_KEYS); key++) {
        if (g_str_equal(key->name, name)) {
            return key->read(key, item, (char *)theme + key->offset, error);
        }
        if (g_str_has_prefix(key->name, as_section)) {
            return cJSON_IsObject(item) ? read_section(theme, as_section, item, error)
                                        : settings_reject_value(name, item, "an object", error);
        }
    }
    return reject_unknown_key(section, name, error);
}

static bool read_section(Theme *theme, const char *section, const cJSON *object, GError **error)
{
    for (const cJSON *item = object->child; item; item = item->next) {
        if (!read_item(theme, section, item, error)) {
            return false;
        }
    }
    return true;
}

static bool read_base(Theme *theme, const cJSON *extends, GError **error)
{
    const char *name = extends ? cJSON_GetStringValue(extends) : DEFAULT_THEME;
    if (!name || strpbrk(name, "./")) {
        return settings_reject_value("extends", extends, "the name of a built-in theme", error);
    }
    bool loaded = theme_load(theme, name, error);
    g_prefix_error(error, "extends: ");
    return loaded;
}

bool theme_parse(Theme *theme, const char *text, const char *name, GError **error)
{
    *theme = (Theme){0};
    g_autoptr(cJSON) root = settings_parse(text, error);
    g_autoptr(cJSON) extends = cJSON_DetachItemFromObjectCaseSensitive(root, "extends");
    bool has_no_base = g_ascii_strcasecmp(name, DEFAULT_THEME) == 0;
    bool read = root && (has_no_base || read_base(theme, extends, error));
    Theme base = *theme;
    read = read && read_section(theme, "", root, error);
    theme->has_custom_font = !has_no_base && !g_str_equal(base.font, theme->font);
    g_prefix_error(error, "%s: ", name);
    return read;
}

bool theme_load(Theme *theme, const char *name_or_path, GError **error)
{
    g_autoptr(GBytes) bytes = resource_read_named("themes", name_or_path, ".json", error);
    return bytes && theme_parse(theme, g_bytes_get_data(bytes, nullptr), name_or_path, error);
}

char *theme_check_font(const Theme *theme)
{
    g_autofree char *families = text_make_printable(theme->font);
    g_autofree char *substitute =
        theme->has_custom_font ? typeset_find_substitute(families) : nullptr;
    families[strcspn(families, ",")] = '\0';
    return substitute ? g_strdup_printf("the theme's font \"%s\" is not installed; using %s",
                                        g_strstrip(families), substitute)
                      : nullptr;
}

Theme theme_scale(const Theme *theme, double factor)
{
    Theme scaled = *theme;
    for (const ThemeKey *key = THEME_KEYS; key < THEME_KEYS + G_N_ELEMENTS(THEME_KEYS); key++) {
        int lengths = key->read == read_dash ? 2 : key->read == read_length;
        for (int i = 0; i < lengths; i++) {
            ((double *)((char *)&scaled + key->offset))[i] *= factor;
        }
    }
    return scaled;
}
