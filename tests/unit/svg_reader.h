/* Reads an SVG file back into plain shapes, with none of the code that drew or verified it. */
#ifndef SPROUTS_TESTS_SVG_READER_H
#define SPROUTS_TESTS_SVG_READER_H

#include "geometry/geometry.h"

#include <glib.h>

/* A path, a circle or a text, in the page's coordinates. */
typedef struct {
    const char *kind; /* the first class of its own or, failing that, of its nearest group */
    int number;       /* data-move or data-spot; or 0 */
    int diagram;      /* from 1, in the order of the file; 0 outside any */
    bool is_path;
    GArray *segments; /* of Point, in pairs: a path as line segments */
    Point origin;     /* a circle's centre or a text's anchor */
    double size;      /* a circle's radius, a text's size, or a stroke width */
    Box box;          /* for text, exact only if it is a centred number or letter */
} Shape;

typedef struct {
    Point size;
    int diagram_count;
    GArray *shapes; /* of Shape; hidden ones are omitted */
} Picture;

/* nullptr if the text is not well-formed. The caller frees it. */
Picture *picture_read(const char *svg);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* The shapes of a diagram (or of none, for 0) whose kinds are in a list such as " move cross ". */
GPtrArray *picture_select(const Picture *picture, int diagram, const char *kinds);

/* The number of crossings between segments of these paths. Touching at an end does not count. */
int count_crossings(const GPtrArray *paths);

/* The winding number of `path` round `point`. */
int shape_get_winding_number(const Shape *path, Point point);

#endif
