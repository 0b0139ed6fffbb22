/* Draws a move through a drawing whose geometry stays exactly fixed. */
#ifndef SPROUTS_LAYOUT_INCREMENTAL_OVERLAY_H
#define SPROUTS_LAYOUT_INCREMENTAL_OVERLAY_H

#include "drawing/polyline_drawing.h"

/* A drawing prepared for routing. */
typedef struct {
    const Drawing *drawing;   /* borrowed */
    const Position *position; /* borrowed */
    Graph *graph;
    PolylineDrawing *polylines; /* unmirrored, with a gap of 1 */
    Transform to_drawing;       /* from the coordinates of `polylines` */
} OverlayBase;

/* `drawing` is of `position`. Free the result with overlay_base_clear. */
[[nodiscard]] OverlayBase overlay_base_create(const Drawing *drawing, const Position *position);
void overlay_base_clear(OverlayBase *base);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OverlayBase, overlay_base_clear)

/* Sets `drawings[i]` to the drawing of `positions[i]`, which is the base position plus one move.
 * The caller frees the drawings. */
void overlay_draw_moves(const OverlayBase *base, const Position *const *positions, int count,
                        Drawing **drawings);

#endif
