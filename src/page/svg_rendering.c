#include "page/svg_rendering.h"

#include "base/lazy_library.h"
#include "page/svg_sanitizer.h"
#include "scene/scene.h"

#include <string.h>

static const struct {
    const char *element, *remedy;
    bool needs_text; /* editors leave empty ones behind, which show nothing anywhere */
} UNSUPPORTED_ELEMENTS[] = {
    {"textPath", "convert it to a path (in Inkscape: Path, Object to Path)", true},
    {"flowRoot", "convert it to plain text (in Inkscape: Text, Convert to Text)", true},
    {"font", "install the font instead, or convert its text to paths", false},
    {"meshgradient", "use a linear or radial gradient", false},
    {"hatch", "use a pattern", false},
};

SvgRenderer *svg_renderer_new(const char *svg, GError **error)
{
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(svg, (gssize)strlen(svg), nullptr);
    SvgRenderer *renderer =
        RSVG(rsvg_handle_new_from_stream_sync, stream, nullptr,
             RSVG_HANDLE_FLAG_UNLIMITED | RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA, nullptr, error);
    if (renderer) {
        RSVG(rsvg_handle_set_dpi, renderer, SVG_PIXELS_PER_INCH);
    }
    return renderer;
}

static bool reject_feature(const char *feature, const char *remedy, GError **error)
{
    g_set_error(error, FIGURE_ERROR, 0, "the page template has %s, which only SVG output shows; %s",
                feature, remedy);
    return false;
}

/* librsvg decodes images with gdk-pixbuf, whose formats depend on the installed loaders. */
static bool check_image(const char *uri, GError **error)
{
    const char *comma = strchr(uri, ',');
    if (!g_str_has_prefix(uri, "data:") || g_str_has_prefix(uri, "data:image/svg") || !comma) {
        return true;
    }
    size_t size = 0;
    guchar *bytes = g_base64_decode(comma + 1, &size);
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(bytes, (gssize)size, g_free);
    g_autoptr(GdkPixbuf) image = RSVG(gdk_pixbuf_new_from_stream, stream, nullptr, nullptr);
    g_autofree char *feature = g_strdup_printf("an undecodable image of type %.*s",
                                               (int)MIN(strcspn(uri, ";,"), 40) - 5, uri + 5);
    return image || reject_feature(feature, "embed it as PNG or JPEG", error);
}

static bool check_element(xmlNode *element, GError **error)
{
    const char *name = (const char *)element->name;
    for (size_t i = 0; i < G_N_ELEMENTS(UNSUPPORTED_ELEMENTS); i++) {
        if (g_str_equal(name, UNSUPPORTED_ELEMENTS[i].element)) {
            g_autoptr(xmlChar) text = xmlNodeGetContent(element);
            g_autofree char *feature = g_strdup_printf("a <%s> element", name);
            return (UNSUPPORTED_ELEMENTS[i].needs_text && !*g_strstrip((char *)text)) ||
                   reject_feature(feature, UNSUPPORTED_ELEMENTS[i].remedy, error);
        }
    }
    if (g_str_equal(name, "style")) {
        g_autoptr(xmlChar) css = xmlNodeGetContent(element);
        return !xmlStrcasestr(css, BAD_CAST "@font-face") ||
               reject_feature("an embedded font (@font-face)",
                              "install the font instead, or convert its text to paths", error);
    }
    g_autoptr(xmlChar) uri = xmlGetProp(element, BAD_CAST "href");
    bool is_renderable = !uri || check_image(g_strstrip((char *)uri), error);
    for (xmlNode *child = xmlFirstElementChild(element); child && is_renderable;
         child = xmlNextElementSibling(child)) {
        is_renderable = check_element(child, error);
    }
    return is_renderable;
}

bool svg_check_renderable(const char *svg, GError **error)
{
    g_autoptr(xmlDoc) document = svg_parse_sanitized(svg, "the page template", error);
    return document && check_element(xmlDocGetRootElement(document), error);
}
