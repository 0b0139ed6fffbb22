/* A page template, fitted to a paper: its artwork, and the slots that a sheet fills. */
#ifndef SPROUTS_PAGE_PAGE_TEMPLATE_H
#define SPROUTS_PAGE_PAGE_TEMPLATE_H

#include "geometry/units.h"

constexpr double MIN_MARGIN = 12.5 * POINTS_PER_MM;

typedef enum {
    SLOT_TITLE,
    SLOT_NAME,
    SLOT_RULES,
    SLOT_PUZZLES,
    SLOT_FOOTER,
    SLOT_RUNNING_HEAD,
    SLOT_COUNT
} Slot;

typedef struct {
    Point size;
    bool has_slot[SLOT_COUNT]; /* true for SLOT_PUZZLES */
    Box slots[SLOT_COUNT];
    char *background_svg; /* for a Scene */
    bool is_stretchable;  /* the artwork has only rectangles and lines */
} PageTemplate;

/* Reads a built-in template by name, or a user's by a path that ends in .svg or has a slash. A
 * paper of no size means the template's own. The caller frees the result. */
PageTemplate *page_template_load(const char *name_or_path, Point paper, GError **error);

/* Reads a template's text. `name` is for messages. The caller frees the result. */
PageTemplate *page_template_parse(const char *text, const char *name, Point paper, GError **error);

/* A copy for one side of a bound leaf, with the wider side margin at the binding. If the side
 * margins are about equal, the content narrows to add a binding margin. The caller frees it. */
[[nodiscard]] PageTemplate *page_template_copy_for_binding(const PageTemplate *page, bool is_verso);

void page_template_free(PageTemplate *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PageTemplate, page_template_free)

#endif
