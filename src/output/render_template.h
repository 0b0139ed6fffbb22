/* A scene's page template, drawn with librsvg. */
#ifndef SPROUTS_OUTPUT_RENDER_TEMPLATE_H
#define SPROUTS_OUTPUT_RENDER_TEMPLATE_H

#include "scene/scene.h"

#include <cairo.h>

/* Draws scene->background_svg. False and an error that names the cause if librsvg would leave a
 * part of it out. */
[[nodiscard]] bool render_template(cairo_t *cairo, const Scene *scene, GError **error);

#endif
