/* The geometry of a book embedding whose spine follows a path. */
#ifndef SPROUTS_LAYOUT_BOOK_ARC_DIAGRAM_H
#define SPROUTS_LAYOUT_BOOK_ARC_DIAGRAM_H

#include "drawing/polyline_drawing.h"
#include "layout/book/book_embedding.h"

/* Draws `book` without crossings, and with upright crosses. The starting spots lie at the points of
 * `path`, in the order of the spine, multiplied by the factor that `scale` receives.
 * Returns nullptr if ribbon_new does. The caller frees the result. */
[[nodiscard]] PolylineDrawing *arc_diagram_create_polylines(const Graph *graph,
                                                            const BookEmbedding *book,
                                                            const Point *path, double *scale);

#endif
