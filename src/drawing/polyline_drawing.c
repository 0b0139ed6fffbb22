#include "drawing/polyline_drawing.h"

PolylineDrawing *polyline_drawing_new(const Graph *graph)
{
    PolylineDrawing *polylines = g_new0(PolylineDrawing, 1);
    polylines->nodes = g_new0(Point, graph->node_count);
    polylines->first = g_new0(int, graph->edge_count + 1);
    polylines->capacity = 8 * graph->edge_count + 8;
    polylines->points = g_new(Point, polylines->capacity);
    return polylines;
}

void polyline_drawing_free(PolylineDrawing *polylines)
{
    if (polylines) {
        g_free(polylines->nodes);
        g_free(polylines->points);
        g_free(polylines->first);
        g_free(polylines);
    }
}

void polyline_drawing_add_point(PolylineDrawing *polylines, Point point)
{
    if (polylines->point_count == polylines->capacity) {
        polylines->capacity *= 2;
        polylines->points = g_renew(Point, polylines->points, polylines->capacity);
    }
    polylines->points[polylines->point_count++] = point;
}

void polyline_drawing_end_edge(PolylineDrawing *polylines)
{
    polylines->first[++polylines->edge_count] = polylines->point_count;
}

PolylineDrawing *polyline_drawing_from_drawing(const Graph *graph, const Drawing *drawing,
                                               double tolerance, double max_length)
{
    PolylineDrawing *polylines = polyline_drawing_new(graph);
    for (int spot = 0; spot < graph->spot_count; spot++) {
        polylines->nodes[spot] = drawing->spots[spot];
    }
    for (int arm = 0; graph->brussels && arm < 4 * graph->spot_count; arm++) {
        if (graph_is_free_arm(graph, graph->arms[arm] / 2)) {
            polylines->nodes[graph_get_head(graph, graph->arms[arm])] = drawing->tips[arm];
        }
    }
    g_autoptr(GArray) points = g_array_sized_new(false, false, sizeof(Point), 64);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        bool free_arm = graph_is_free_arm(graph, edge);
        if (free_arm || (graph->brussels && edge % 2 == 0)) {
            polyline_drawing_add_point(polylines,
                                       polylines->nodes[graph->half_edges[2 * edge].tail]);
        }
        g_array_set_size(points, 0);
        if (!free_arm) {
            curve_flatten(drawing->edges[edge], tolerance, max_length, points);
        }
        for (guint i = 0; i < points->len; i++) {
            polyline_drawing_add_point(polylines, g_array_index(points, Point, i));
        }
        if (free_arm || (graph->brussels && edge % 2 == 1)) {
            polyline_drawing_add_point(polylines,
                                       polylines->nodes[graph_get_head(graph, 2 * edge)]);
        }
        polyline_drawing_end_edge(polylines);
    }
    return polylines;
}

double polyline_drawing_measure_length(const PolylineDrawing *polylines)
{
    double length = 0;
    for (int edge = 0; edge < polylines->edge_count; edge++) {
        length += polyline_get_length(&polylines->points[polylines->first[edge]],
                                      polylines->first[edge + 1] - polylines->first[edge]);
    }
    return length;
}
