/* Text shaping with Pango. The first call in a thread reads the fonts, which takes some
 * milliseconds. Threads may call these at once. */
#ifndef SPROUTS_STYLE_TYPESET_H
#define SPROUTS_STYLE_TYPESET_H

#include "scene/scene.h"
#include "style/bidi.h"

#include <pango/pangocairo.h>

/* Points per Pango unit of a layout from typeset_create_layout. */
double typeset_get_scale(PangoLayout *layout, TextStyle style);

/* The text wrapped to `width` (0: only at line feeds). The caller unrefs it. */
PangoLayout *typeset_create_layout(const Scene *scene, const char *text, TextStyle style,
                                   double width);

/* Calls `draw`, which shows a line or adds its outline to the path, at the origin of the text node.
 */
void typeset_draw(cairo_t *cairo, const Scene *scene, const SceneNode *text,
                  void (*draw)(cairo_t *, PangoLayoutLine *));

/* If the first of the comma-separated `families` is neither installed nor generic, the name of the
 * family that replaces it; otherwise nullptr. The caller frees it. */
[[nodiscard]] char *typeset_find_substitute(const char *families);

#endif
