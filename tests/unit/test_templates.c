/* Themes, wording, and the lengths that they and the options are written in. */
#include "base/json.h"
#include "base/resources.h"
#include "geometry/units.h"
#include "style/message_catalog.h"
#include "style/theme.h"
#include "test.h"

#include <string.h>

typedef struct {
    const char *text, *expected_message;
} InvalidInput;

static void assert_error_message(const GError *error, InvalidInput input)
{
    if (!error || !strstr(error->message, input.expected_message)) {
        g_printerr("%s gave: %s\n", input.text, error ? error->message : "no error");
        CU_FAIL("the error does not name the cause");
    }
}

static double get_luma(Colour colour)
{
    return (0.3 * (colour >> 16 & 0xff) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff)) /
           255;
}

TEST(builtin_themes_are_legible_in_greyscale)
{
    g_auto(GStrv) names = resource_list_names("themes", ".json");
    CU_ASSERT(g_strv_length(names) >= 4);
    for (char **name = names; *name; name++) {
        Theme theme;
        CU_ASSERT_FATAL(theme_load(&theme, *name, nullptr));
        const PlayerStrokeStyle *strokes = theme.players;
        CU_ASSERT(strokes[0].dash[1] != strokes[1].dash[1] ||
                  fabs(get_luma(strokes[0].colour) - get_luma(strokes[1].colour)) > 0.2);
        for (int i = 0; i < theme.tints.count; i++) {
            CU_ASSERT(fabs(get_luma(theme.number_colour) - get_luma(theme.tints.colours[i])) > 0.6);
        }
    }
}

TEST(theme_overrides_only_the_keys_that_it_sets)
{
    Theme base, custom;
    CU_ASSERT(theme_load(&base, "slides", nullptr));
    CU_ASSERT(theme_parse(&custom, "{\"extends\": \"slides\", \"line\": {\"colour\": \"#f80\"}}",
                          "own.json", nullptr));
    CU_ASSERT_EQUAL(custom.line_colour, RGB(0xff8800));
    CU_ASSERT(custom.line_width == base.line_width && custom.background == base.background);
    CU_ASSERT(theme_parse(&custom, "{\"number\": {\"size\": \"0.25in\"}}", "own.json", nullptr));
    CU_ASSERT(custom.number_size == 18 && custom.line_width == 1 && custom.background == NO_COLOUR);
}

TEST(theme_without_a_mark_colour_uses_its_note_colour)
{
    Theme theme;
    CU_ASSERT(theme_parse(&theme, "{\"note\": {\"colour\": \"#fff\"}}", "own.json", nullptr));
    CU_ASSERT_EQUAL(theme_get_mark_colour(&theme), RGB(0xffffff));
}

TEST(invalid_theme_error_names_the_key)
{
    const InvalidInput invalid_inputs[] = {
        {"{\"lines\": {}}", "unknown key \"lines\""},
        {"{\"line\": {\"color\": \"#000\"}}", "\"line.color\"; the keys there are colour, width"},
        {"{\"line\": 3}", "line must be an object, not 3"},
        {"{\"line\": {\"width\": -1}}", "line.width must be from 0.1 to 20"},
        {"{\"gap\": 1e999}", "gap must be"},
        {"{\"spot\": {\"colour\": \"#00\\\"/>\"}}", "spot.colour must be a colour"},
        {"{\"players\": {\"first_dash\": [1]}}", "players.first_dash must be"},
        {"{\"regions\": {\"tints\": []}}", "regions.tints must be"},
        {"{\"extends\": \"../x.json\"}", "extends must be"},
        {"{\"extends\": \"neon\"}", "'neon' is not among the built-in themes"},
        {"{\"format\": 2}", "format must be 1"},
        {"{\"gap\": 9, \"gap\": 9}", "\"gap\" is given twice"},
        {"[]", "a JSON object"},
        {"{}\n}", "line 2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(invalid_inputs); i++) {
        Theme theme;
        g_autoptr(GError) error = nullptr;
        CU_ASSERT(!theme_parse(&theme, invalid_inputs[i].text, "own.json", &error));
        assert_error_message(error, invalid_inputs[i]);
    }
}

static cJSON *parse_builtin_catalog(const char *language)
{
    g_autoptr(GBytes) bytes = resource_read_named("wording", language, ".json", nullptr);
    return json_parse(g_bytes_get_data(bytes, nullptr), nullptr);
}

TEST(every_language_has_every_message)
{
    g_autoptr(cJSON) english = parse_builtin_catalog(DEFAULT_LANGUAGE);
    g_auto(GStrv) languages = resource_list_names("wording", ".json");
    for (char **language = languages; *language; language++) {
        g_autoptr(MessageCatalog) checked = catalog_load(*language, nullptr);
        CU_ASSERT_PTR_NOT_NULL(checked);
        g_autoptr(cJSON) other = parse_builtin_catalog(*language);
        for (const cJSON *section = english->child; section; section = section->next) {
            CU_ASSERT(g_str_equal(section->string, "plurals") ||
                      g_str_equal(section->string, "retired") ||
                      cJSON_GetArraySize(section) ==
                          cJSON_GetArraySize(cJSON_GetObjectItem(other, section->string)));
        }
    }
}

TEST(russian_plurals)
{
    const struct {
        int n;
        const char *ending;
    } cases[] = {{1, " 1 точка"},   {2, " 2 точки"},   {5, " 5 точек"},   {11, " 11 точек"},
                 {14, " 14 точек"}, {21, " 21 точка"}, {24, " 24 точки"}, {112, " 112 точек"}};
    g_autoptr(MessageCatalog) catalog = catalog_load("ru", nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            catalog_format_plural(catalog, "figure.sprouts", cases[i].n, nullptr);
        CU_ASSERT(g_str_has_suffix(text, cases[i].ending));
    }
}

TEST(catalog_falls_back_to_its_language_and_substitutes_once)
{
    g_autoptr(MessageCatalog) catalog =
        catalog_parse("{\"language\": \"ru-RU\", \"figure\": {\"names\": \"{second} %s {first}\"}}",
                      "own.json", nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(catalog);
    g_autofree char *names = catalog_format_message(catalog, "figure.names", "first", "{second}",
                                                    "second", "B", nullptr);
    g_autofree char *start = catalog_format_message(catalog, "figure.start", nullptr);
    CU_ASSERT_STRING_EQUAL(names, "B %s {second}");
    CU_ASSERT_STRING_EQUAL(start, "Начало");
}

TEST(catalog_ignores_only_retired_keys)
{
    g_autoptr(cJSON) english = parse_builtin_catalog(DEFAULT_LANGUAGE);
    const cJSON *retired = json_get_member(english, "retired");
    CU_ASSERT_FATAL(cJSON_GetArraySize(retired) > 0);
    for (const cJSON *key = retired->child; key; key = key->next) {
        g_auto(GStrv) parts = g_strsplit(key->valuestring, ".", 2);
        g_autofree char *text = g_strdup_printf("{\"%s\": {\"%s\": \"{x}\"}}", parts[0], parts[1]);
        g_autoptr(MessageCatalog) catalog = catalog_parse(text, "own.json", nullptr);
        CU_ASSERT_PTR_NOT_NULL(catalog);
    }
}

TEST(invalid_catalog_error_names_the_key)
{
    const InvalidInput invalid_inputs[] = {
        {"{\"figure\": {\"begin\": \"x\"}}", "unknown key \"figure.begin\""},
        {"{\"figure\": {\"start\": 1}}", "figure.start must be text"},
        {"{\"figure\": {\"start\": \"{who}\"}}", "figure.start has no placeholder {who}"},
        {"{\"figure\": {\"after\": {\"one\": \"x\"}}}", "include \"other\""},
        {"{\"figure\": {\"after\": {\"few\": \"x\", \"other\": \"y\"}}}", "form \"few\""},
        {"{\"plurals\": {\"one\": [{\"modulo\": 0, \"from\": 1, \"to\": 1}]}}", "plurals.one"},
        {"{\"language\": \"../en\"}", "language must be"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(invalid_inputs); i++) {
        g_autoptr(GError) error = nullptr;
        CU_ASSERT_PTR_NULL(catalog_parse(invalid_inputs[i].text, "own.json", &error));
        assert_error_message(error, invalid_inputs[i]);
    }
}

TEST(lengths_and_paper_sizes_parse_in_common_spellings)
{
    const char *const inches[] = {"1in", "25.4mm", " 2,54 CM ",   "72pt",
                                  "6pc", "96px",   "25.4\u00a0mm"};
    for (size_t i = 0; i < G_N_ELEMENTS(inches); i++) {
        double points = 0;
        CU_ASSERT(length_parse(inches[i], &points, nullptr));
        CU_ASSERT_DOUBLE_EQUAL(points, 72, 1e-9);
    }
    const char *const invalid[] = {"",        "84",    "mm",    "-1mm", "0mm",
                                   "1.2.3mm", "1e3mm", "201in", "3mmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(invalid); i++) {
        double points = 0;
        CU_ASSERT(!length_parse(invalid[i], &points, nullptr));
    }
    Point size = {0, 0};
    CU_ASSERT(paper_parse("Letter-landscape", &size, nullptr) && size.x == 792 && size.y == 612);
    CU_ASSERT(paper_parse("6 × 9 in", &size, nullptr) && size.x == 432 && size.y == 648);
    CU_ASSERT(!paper_parse("6x9", &size, nullptr) && !paper_parse("a44", &size, nullptr));
}
