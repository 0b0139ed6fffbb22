/* Any text is parsed as a theme and as wording without a crash, and an accepted one draws a game
 * as well-formed markup. */
/* Seeds: templates/themes/?*.json templates/wording/?*.json */
#include "figure/views.h"
#include "output/viewer_article.h"
#include "record/reader.h"

#include <libxml/parser.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void draw_game(const Theme *theme, const MessageCatalog *catalog)
{
    g_autoptr(Record) record =
        record_parse("2- (A - B, C) 1(3)2 1(4)1[2] {D [%circle 1] [%arrow 2 E] [%illegal 1-2]} II",
                     true, nullptr);
    FigureOptions options = figure_get_default_options();
    options.theme = *theme;
    options.catalog = catalog;
    options.view = VIEW_STEPPER;
    options.annotation =
        (Annotation){.move_numbers = true, .players = true, .lives = true, .regions = REGIONS_ALL};
    g_autoptr(GError) error = nullptr;
    g_autoptr(Figure) figure = figure_new(&(FigureInput){.record = record}, 1, &options, &error);
    g_assert_no_error(error);
    g_autoptr(Scene) scene = figure_render_page(figure, 0);
    g_autoptr(GString) markup = g_string_new(nullptr);
    viewer_article_append(markup, figure, scene, false);
    xmlDoc *document = xmlReadDoc(BAD_CAST markup->str, nullptr, nullptr, XML_PARSE_NOWARNING);
    g_assert_nonnull(document);
    xmlFreeDoc(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    Theme theme;
    g_autoptr(GError) theme_error = nullptr;
    g_autoptr(GError) wording_error = nullptr;
    bool is_theme = theme_parse(&theme, text, "custom.json", &theme_error);
    g_autoptr(MessageCatalog) catalog = catalog_parse(text, "custom.json", &wording_error);
    g_assert_true(is_theme == !theme_error && !catalog == !!wording_error);
    if (is_theme || catalog) {
        g_assert_true(is_theme || theme_load(&theme, DEFAULT_THEME, nullptr));
        catalog = catalog ? catalog : catalog_load(DEFAULT_LANGUAGE, nullptr);
        draw_game(&theme, catalog);
    }
    return 0;
}
