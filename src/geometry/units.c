#include "geometry/units.h"

#include <string.h>

static const struct {
    const char *name;
    double points;
} units[] = {
    {"mm", POINTS_PER_MM},
    {"cm", 10 * POINTS_PER_MM},
    {"in", POINTS_PER_INCH},
    {"pt", 1},
    {"pc", 12},
    {"px", POINTS_PER_INCH / 96},
};

static const struct {
    const char *name, *size;
} papers[] = {
    {"a3", "297x420mm"}, {"a4", "210x297mm"},    {"a5", "148x210mm"},   {"a6", "105x148mm"},
    {"b5", "176x250mm"}, {"letter", "8.5x11in"}, {"legal", "8.5x14in"},
};

/* Lower case, with plain spaces, and a point for a decimal comma. */
static char *normalize_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    return g_strdelimit(g_strstrip(g_ascii_strdown(plain, -1)), ",", '.');
}

/* Reads a number and the unit after it, if any, and moves `*text` past them. */
static double read_length(char **text, double *unit)
{
    size_t digits = strspn(*text, " 0123456789.");
    g_autofree char *digits_text = g_strndup(*text, digits);
    char *end;
    double number = g_ascii_strtod(g_strchomp(digits_text), &end);
    *text += digits;
    *unit = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(units) && *unit == 0; i++) {
        if (g_str_has_prefix(*text, units[i].name)) {
            *unit = units[i].points;
            *text += strlen(units[i].name);
        }
    }
    *text += strspn(*text, " ");
    return *end ? 0 : number;
}

static bool check_limit(const char *text, double points, GError **error)
{
    if (points > MAX_PAGE_SIDE) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "'%s' is over the limit of %.0f mm", text, MAX_PAGE_SIDE / POINTS_PER_MM);
    }
    return points <= MAX_PAGE_SIDE;
}

bool length_parse(const char *text, double *points, GError **error)
{
    g_autofree char *normal = normalize_text(text);
    char *rest = normal;
    double unit;
    double number = read_length(&rest, &unit);
    *points = number * unit;
    if (*rest || !(*points > 0)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "'%s' is not a length such as 84mm (the units are mm, cm, in, pt, pc and px)",
                    text);
        return false;
    }
    return check_limit(text, *points, error);
}

bool paper_parse(const char *text, Point *size, GError **error)
{
    g_autofree char *normal = normalize_text(text);
    bool landscape = g_str_has_suffix(normal, "-landscape");
    if (landscape) {
        *strrchr(normal, '-') = '\0';
    }
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        if (g_str_equal(normal, papers[i].name)) {
            g_free(normal);
            normal = g_strdup(papers[i].size);
        }
    }
    char *rest = normal;
    double width_unit, height_unit = 0, height = 0;
    double width = read_length(&rest, &width_unit);
    if (*rest == 'x' || g_str_has_prefix(rest, "×")) {
        rest = g_utf8_next_char(rest);
        height = read_length(&rest, &height_unit);
        height *= height_unit;
    }
    width *= width_unit > 0 ? width_unit : height_unit;
    if (*rest || !(width > 0 && height > 0)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "'%s' is not a paper (a3 to a6, b5, letter or legal, with or without "
                    "-landscape) or a size such as 6x9in",
                    text);
        return false;
    }
    *size = landscape ? (Point){height, width} : (Point){width, height};
    return check_limit(text, max_double(width, height), error);
}
