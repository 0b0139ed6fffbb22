/* Paragraphs, measured and wrapped. The first call in a thread reads the fonts, which
 * takes some milliseconds. Threads may call these at once, each on a scene of its own. */
#ifndef SPROUTS_STYLE_TEXT_LAYOUT_H
#define SPROUTS_STYLE_TEXT_LAYOUT_H

#include "scene/scene.h"

/* From one baseline to the next, in font sizes. */
#define TEXT_LEADING 1.25

/* The widest line and the height of the text, wrapped to `width` (0: only at line feeds), in the
 * scene's font and language. Empty text has no height. */
Point text_measure(const Scene *scene, const char *text, TextStyle style, double width);

/* Adds the text as a group of lines, aligned within `width` to the right of `top_left`, and
 * returns its height. With a width of 0 it is aligned on top_left.x. The scene is warned of
 * characters that no font has. */
double text_add_paragraph(Scene *scene, SceneNode *parent, const char *class_name, const char *text,
                          TextStyle style, Point top_left, double width);

/* The same for a heading: up to four lines are balanced to similar widths. */
double text_add_heading(Scene *scene, SceneNode *parent, const char *class_name, const char *text,
                        TextStyle style, Point top_left, double width);

/* Wraps the text to `width` too, but adds its lines to `parent` itself, aligned within their own
 * widest, and returns their size. */
Point text_add_lines(Scene *scene, SceneNode *parent, const char *text, TextStyle style,
                     Point top_left, double width);

/* How far below the top of a paragraph its first baseline lies. */
static inline double text_get_baseline(TextStyle style)
{
    return 0.95 * style.size;
}

/* Turns every text of the scene into a path, so that it needs no font. */
void scene_outline_text(Scene *scene);

#endif
