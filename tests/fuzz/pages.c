/* Any text is read as a page template without harm. Whatever is accepted has its slots on the
 * paper, and makes a well-formed page. */
/* Seeds: templates/pages/?*.svg */
#include "output/svg.h"
#include "page/page_template.h"
#include "page/svg_sanitizer.h"

#include <libxml/parser.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    Point paper = size % 2 ? (Point){400, 600} : (Point){0};
    g_autoptr(GError) error = nullptr;
    g_autoptr(PageTemplate) page = page_template_parse(text, "own.svg", paper, &error);
    g_assert_true(!page == !!error);
    if (!page) {
        return 0;
    }
    Box slot = page->slots[SLOT_PUZZLES], sheet = box_inset((Box){{0, 0}, page->size}, -1);
    g_assert_true(point_get_distance(box_get_overlap(slot, sheet), box_get_size(slot)) < 1e-6);
    g_autoptr(Scene) scene = scene_new(page->size, "sans-serif", "en");
    scene->background_svg = g_strdup(page->background_svg);
    g_autoptr(GString) svg = g_string_new(nullptr);
    svg_append(svg, scene, SVG_STILL);
    g_autoptr(xmlDoc) document =
        xmlReadDoc(BAD_CAST svg->str, nullptr, nullptr, XML_PARSE_NOWARNING | XML_PARSE_NOERROR);
    g_assert_nonnull(document);
    return 0;
}
