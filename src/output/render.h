/* A scene drawn with cairo, for PDF, PNG and EPS. */
#ifndef SPROUTS_OUTPUT_RENDER_H
#define SPROUTS_OUTPUT_RENDER_H

#include "scene/scene.h"

#include <cairo.h>

typedef struct {
    double scale;      /* surface units for each point */
    Colour background; /* in place of the scene's; NO_COLOUR for none */
    /* PDF only, or nullptr. A scene with text alternatives is tagged: each of them is appended here
     * and becomes a Figure element, and all other text becomes P elements. */
    GPtrArray *text_alternatives;
} RenderOptions;

/* Draws the scene from the surface's origin. */
[[nodiscard]] bool render_scene(cairo_surface_t *surface, const Scene *scene, RenderOptions options,
                                GError **error);

/* False and an error if the surface is in an error state. */
[[nodiscard]] bool render_check_surface(cairo_surface_t *surface, GError **error);

/* False and an error that names the format if a side of the scene is over MAX_PAGE_SIDE. */
[[nodiscard]] bool render_check_page_size(const Scene *scene, const char *format_name,
                                          GError **error);

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t render_append_bytes(void *string, const unsigned char *bytes, unsigned size);

#endif
