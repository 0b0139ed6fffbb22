/* librsvg, set up alike for measuring a template and for printing it. */
#ifndef SPROUTS_PAGE_SVG_RENDERING_H
#define SPROUTS_PAGE_SVG_RENDERING_H

#include <librsvg/rsvg.h>

/* As in CSS. */
constexpr double SVG_PIXELS_PER_INCH = 96;

typedef RsvgHandle SvgRenderer;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SvgRenderer, g_object_unref)

/* `svg` has been through svg_parse_sanitized. The caller unrefs the result. */
[[nodiscard]] SvgRenderer *svg_renderer_new(const char *svg, GError **error);

/* False and an error that names the element, image type or font that librsvg would skip without a
 * word. */
[[nodiscard]] bool svg_check_renderable(const char *svg, GError **error);

#endif
