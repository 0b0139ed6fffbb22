/* Users' short texts inside a diagram. Their sizes are estimated from the characters alone, so that
 * a diagram's geometry does not depend on the installed fonts. Private to diagrams. */
#ifndef SPROUTS_DIAGRAM_NOTE_TEXT_H
#define SPROUTS_DIAGRAM_NOTE_TEXT_H

#include "scene/scene.h"

/* A copy of `text` with line feeds, in lines of similar width. With `tex_math`, no `$...$` is
 * broken. The caller frees it. */
[[nodiscard]] char *note_wrap_text(const char *text, bool tex_math);

/* A box that holds the lines of `text` in common text fonts. */
Point note_estimate_size(const char *text, double font_size);

/* Adds the lines of `text` as a group, centred in that box, and returns the group. */
SceneNode *note_add(Scene *scene, SceneNode *parent, const char *class_name, const char *text,
                    TextStyle style, Point centre);

#endif
