/* A graph drawn with polylines: the representation that the stages of the layout exchange. */
#ifndef SPROUTS_DRAWING_POLYLINE_DRAWING_H
#define SPROUTS_DRAWING_POLYLINE_DRAWING_H

#include "drawing/drawing.h"
#include "drawing/graph.h"

/* The length of a cross's arm, in gaps. */
constexpr float ARM_LENGTH = 0.33F;

/* Edge e runs from points[first[e]] to points[first[e + 1] - 1], which repeat its nodes. In
 * Brussels Sprouts the segment next to a cross is its arm. */
typedef struct {
    Point *nodes;
    Point *points;
    int *first;
    int edge_count;
    int point_count;
    int capacity;
} PolylineDrawing;

/* A drawing with the nodes of `graph` at the origin, and no edge. The caller frees it. */
PolylineDrawing *polyline_drawing_new(const Graph *graph);
void polyline_drawing_free(PolylineDrawing *polylines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PolylineDrawing, polyline_drawing_free)

/* Appends a point to the current edge. Edges are added in index order. */
void polyline_drawing_add_point(PolylineDrawing *polylines, Point point);
void polyline_drawing_end_edge(PolylineDrawing *polylines);

/* The point after `steps` segments of the half-edge `half`. */
static inline Point polyline_drawing_get_point(const PolylineDrawing *polylines, int half,
                                               int steps)
{
    int edge = half / 2;
    return polylines->points[half % 2 ? polylines->first[edge + 1] - 1 - steps
                                      : polylines->first[edge] + steps];
}

/* The total length of the edges. */
double polyline_drawing_measure_length(const PolylineDrawing *polylines);

/* `drawing`, flattened by curve_flatten. The caller frees the result. */
PolylineDrawing *polyline_drawing_from_drawing(const Graph *graph, const Drawing *drawing,
                                               double tolerance, double max_length);

#endif
