/* Distances and angles within a drawing. */
#ifndef SPROUTS_DRAWING_METRICS_H
#define SPROUTS_DRAWING_METRICS_H

#include "drawing/polyline_drawing.h"

/* The minimum distance between two spots, or between points whose connecting path is over three
 * times as long, up to `limit`. It is 0 if edges cross or touch. */
double polyline_drawing_measure_gap(const Graph *graph, const PolylineDrawing *polylines,
                                    double limit);

/* Whether no polyline turns by over 45 degrees at a vertex, and no angle at a node has a cosine
 * above `max_cosine`, measured at `path_length` from the node. */
bool polyline_drawing_is_smooth(const Graph *graph, const PolylineDrawing *polylines,
                                double path_length, double max_cosine);

/* polyline_drawing_measure_gap for the flattened `drawing`, whose gap should be near `limit`. */
double drawing_measure_gap(const Drawing *drawing, const Graph *graph, double limit);

#endif
