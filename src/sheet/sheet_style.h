/* The typography and spacing that all parts of a sheet share. */
#ifndef SPROUTS_SHEET_SHEET_STYLE_H
#define SPROUTS_SHEET_SHEET_STYLE_H

#include "geometry/units.h"
#include "sheet/sentences.h"
#include "style/theme.h"

constexpr double MIN_GAP = 6 * POINTS_PER_MM;
constexpr double MIN_FONT_SIZE = 9; /* of a question and its spot numbers */

typedef struct {
    Theme theme;
    const MessageCatalog *catalog;
    double em;  /* the size of body text, and the unit of all spacing */
    double gap; /* the minimum distance between centre lines in a picture that pupils draw on */
} SheetStyle;

/* `gap` is the minimum blank distance between two lines. */
SheetStyle sheet_style_create(const Theme *theme, const MessageCatalog *catalog, Point paper_size,
                              bool is_large_print, double gap);

/* Multiplies the font sizes and stroke widths, but not `gap`. */
SheetStyle sheet_style_scale(const SheetStyle *style, double factor);

/* An empty page. The caller frees it. */
[[nodiscard]] Scene *sheet_create_scene(const SheetStyle *style, Point size);

/* `size` is in ems. */
TextStyle sheet_get_text_style(const SheetStyle *style, double size, bool is_bold);
Paint sheet_get_hairline_paint(const SheetStyle *style);

/* The target of the functions that render parts of a page. The same functions measure the parts, on
 * a scratch scene, so that measurement and rendering cannot disagree. */
typedef struct {
    const SheetStyle *style;
    Scene *scene;
    SceneNode *parent;
    bool is_measuring; /* text and pictures are not added */
    GString *records;  /* nullptr, or collects the page's game records, one per line */
    int page_number;
    GError **error; /* receives the first error */
} SheetContext;

static inline SheetContext context_create_measuring(const SheetStyle *style, Scene *scratch)
{
    return (SheetContext){style, scratch, scratch->root, .is_measuring = true};
}

/* Adds a group to `context.parent`, and returns a context that renders into it. */
SheetContext context_add_group(SheetContext context, const char *class_name);

#endif
