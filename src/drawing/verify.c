#include "drawing/verify.h"

#include "drawing/metrics.h"

static bool are_points_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool do_edges_join_vertices(const Drawing *drawing, const Position *position)
{
    if (drawing->spot_count != position_get_spot_count(position) ||
        drawing->edge_count != position_get_edge_count(position)) {
        return false;
    }
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        Dart dart = position_get_edge_dart(position, edge);
        if (!are_points_equal(drawing->edges[edge].points[0],
                              drawing_get_vertex(drawing, position->darts[dart].tail)) ||
            !are_points_equal(curve_get_end(drawing->edges[edge]),
                              drawing_get_vertex(drawing, position_get_head(position, dart)))) {
            return false;
        }
    }
    return true;
}

/* The half-edges of a node, in clockwise order, must wind round it exactly once. */
static bool is_rotation_system_correct(const Graph *graph, const PolylineDrawing *polylines,
                                       double handedness)
{
    for (int node = 0; node < graph->node_count; node++) {
        int winding_number = 0;
        for (int i = 0, half = graph->nodes[node].leaving; i < graph->nodes[node].degree; i++) {
            Point from = point_subtract(polyline_drawing_get_point(polylines, half, 1),
                                        polylines->nodes[node]);
            half = graph->half_edges[half].clockwise;
            Point to = point_subtract(polyline_drawing_get_point(polylines, half, 1),
                                      polylines->nodes[node]);
            bool from_below = from.y * handedness > 0 || (from.y == 0 && from.x > 0);
            bool to_below = to.y * handedness > 0 || (to.y == 0 && to.x > 0);
            winding_number +=
                from_below == to_below ? point_cross(from, to) * handedness <= 0 : to_below;
        }
        if (winding_number != (graph->nodes[node].degree > 0)) {
            return false;
        }
    }
    return true;
}

/* The number of times that a ray from `point` in the +x direction crosses `edge`. */
static int count_ray_crossings(const PolylineDrawing *polylines, int edge, Point point)
{
    int count = 0;
    for (int i = polylines->first[edge]; i < polylines->first[edge + 1] - 1; i++) {
        Point a = point_subtract(polylines->points[i], point);
        Point b = point_subtract(polylines->points[i + 1], point);
        if ((a.y > 0) != (b.y > 0)) {
            count += (point_cross(a, b) > 0) == (b.y > 0);
        }
    }
    return count;
}

/* Crossing an edge toggles the parity of its two regions. After a ray from `component` has crossed
 * the edges of the others, only the outside and its surrounding region may be odd. */
static bool is_component_in_region(const Graph *graph, const PolylineDrawing *polylines,
                                   const Box *boxes, int component)
{
    g_autofree bool *parities = g_new0(bool, graph->region_count);
    Point point = polylines->nodes[graph->components[component].node];
    parities[graph->outside] ^= true;
    parities[graph->components[component].surround] ^= true;
    for (int edge = 0; edge < graph->edge_count; edge++) {
        if (boxes[edge].low.y <= point.y && point.y <= boxes[edge].high.y &&
            graph->nodes[graph->half_edges[2 * edge].tail].component != component &&
            count_ray_crossings(polylines, edge, point) % 2) {
            parities[graph->half_edges[2 * edge].left] ^= true;
            parities[graph->half_edges[2 * edge + 1].left] ^= true;
        }
    }
    for (Region region = 0; region < graph->region_count; region++) {
        if (parities[region]) {
            return false;
        }
    }
    return true;
}

/* The signed area of a component's boundary in its surrounding region shows whether that boundary
 * is the outer one. */
static bool are_components_in_regions(const Graph *graph, const PolylineDrawing *polylines,
                                      double handedness)
{
    g_autofree Box *boxes = g_new(Box, graph->edge_count + 1);
    g_autofree double *areas = g_new0(double, graph->component_count);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        const HalfEdge *half_edges = &graph->half_edges[2 * edge];
        int component = graph->nodes[half_edges->tail].component;
        Region surround = graph->components[component].surround;
        int outwards = (half_edges[0].left == surround) - (half_edges[1].left == surround);
        boxes[edge] = box_include(EMPTY_BOX, polyline_drawing_get_point(polylines, 2 * edge, 0));
        for (int i = polylines->first[edge] + 1; i < polylines->first[edge + 1]; i++) {
            boxes[edge] = box_include(boxes[edge], polylines->points[i]);
            areas[component] +=
                outwards * point_cross(polylines->points[i - 1], polylines->points[i]);
        }
    }
    for (int component = 0; component < graph->component_count; component++) {
        if (areas[component] * handedness < 0 ||
            !is_component_in_region(graph, polylines, boxes, component)) {
            return false;
        }
    }
    return true;
}

static const char *find_fault(const Drawing *drawing, const Position *position)
{
    const char *crossing = "two lines cross or nearly touch";
    if (!(drawing->gap > 0)) {
        return crossing;
    }
    if (!do_edges_join_vertices(drawing, position)) {
        return "a line does not join its spots";
    }
    g_autoptr(Graph) graph = graph_new(position, drawing->outside);
    /* Polylines that are much further apart than twice their tolerance prove that the curves are
     * disjoint. */
    double margin = drawing->gap / 4;
    g_autoptr(PolylineDrawing) polylines =
        polyline_drawing_from_drawing(graph, drawing, margin / 8, 4 * margin);
    if (polyline_drawing_measure_gap(graph, polylines, margin) < margin) {
        return crossing;
    }
    double handedness = drawing->mirrored ? -1 : 1;
    if (!is_rotation_system_correct(graph, polylines, handedness)) {
        return "lines leave a spot in the wrong order";
    }
    return are_components_in_regions(graph, polylines, handedness)
               ? nullptr
               : "something lies in the wrong region";
}

bool drawing_verify(const Drawing *drawing, const Position *position, GError **error)
{
    const char *fault = find_fault(drawing, position);
    if (fault) {
        g_set_error(error, LAYOUT_ERROR, 0, "the picture would be wrong, so it is not drawn: %s",
                    fault);
    }
    return !fault;
}

Drawing *drawing_finalize(const Drawing *drawing, const Position *position, Transform transform,
                          GError **error)
{
    /* Fine enough that rounding creates no visible corner between two short handles. */
    const double min_steps_per_gap = 1500;
    int decimals = 1;
    double resolution = 10;
    for (; decimals < 6 && resolution * drawing->gap * transform.scale < min_steps_per_gap;
         decimals++) {
        resolution *= 10;
    }
    g_autoptr(Drawing) result = drawing_transform_rounded(drawing, transform, resolution);
    result->decimals = decimals;
    return drawing_verify(result, position, error) ? g_steal_pointer(&result) : nullptr;
}
