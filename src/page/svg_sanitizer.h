/* A user's SVG, read so that it is safe to copy into pages: it runs no script, and refers to
 * nothing outside itself. */
#ifndef SPROUTS_PAGE_SVG_SANITIZER_H
#define SPROUTS_PAGE_SVG_SANITIZER_H

#include <glib.h>
#include <libxml/tree.h>

constexpr int MAX_SVG_DEPTH = 40;
constexpr int MAX_SVG_ELEMENTS = 20000;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xmlFree)

/* Reads UTF-8 text. Scripts, animation, comments and editors' own elements are dropped; a
 * reference to another file is an error. `name` is for messages. The caller frees the result. */
xmlDoc *svg_parse_sanitized(const char *text, const char *name, GError **error);

/* The element with this id or, failing that, this label in Inkscape; nullptr if there is none. */
xmlNode *svg_find_element(xmlDoc *document, const char *name);

/* Whether it holds only rectangles and lines, which may be stretched without looking wrong. */
bool svg_is_rectilinear(xmlDoc *document);

/* The root element as text. The caller frees it. */
char *svg_serialize(xmlDoc *document);

void svg_remove_element(xmlNode *node);

#endif
