/* Curvilinear coordinates along a path through the points of a pattern: x along it, and y to its
 * right. Each section of the path has a quadrilateral cell, and cells meet in mitre joints. */
#ifndef SPROUTS_LAYOUT_BOOK_RIBBON_H
#define SPROUTS_LAYOUT_BOOK_RIBBON_H

#include "drawing/polyline_drawing.h"

/* The space that the content of a cell needs, in gaps. */
typedef struct {
    double length;
    double widths[2]; /* on the left and on the right */
} CellDemand;

typedef struct {
    Point point;
    Point mitre; /* the displacement per unit of y */
    double x;
} RibbonJoint;

/* Cell i lies between joints i and i + 1. The first and the last cell extend the path. */
typedef struct {
    int cell_count;
    RibbonJoint *joints;
    double scale; /* of the path */
} Ribbon;

/* The ribbon along `path`, which has `count` points and does not touch itself, at about the least
 * scale that meets the `count` + 1 `demands` without an overlap. Returns nullptr if the path
 * so nearly touches itself that no usable scale suffices. The caller frees the result. */
[[nodiscard]] Ribbon *ribbon_new(const Point *path, int count, const CellDemand *demands);
void ribbon_free(Ribbon *ribbon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ribbon, ribbon_free)

/* The page coordinates of `point`. */
Point ribbon_map_point(const Ribbon *ribbon, Point point);

/* Appends the image of a segment, without its start, with a vertex at each joint that it passes. */
void ribbon_add_segment(const Ribbon *ribbon, PolylineDrawing *polylines, Point from, Point to);

#endif
