#include "layout/initial/board.h"

#include "drawing/smooth.h"

/* The number of rows with which the board is smallest in its frame. */
static int choose_row_count(int count, double aspect)
{
    int best = 1;
    double min_side = INFINITY;
    for (int row_count = 1; row_count <= count; row_count++) {
        int column_count = (count + row_count - 1) / row_count;
        double side = max_double(column_count / aspect, row_count);
        best = side < min_side ? row_count : best;
        min_side = min_double(min_side, side);
    }
    return best;
}

/* Rows differ by at most one spot. The longer ones spread evenly, about the middle if they can. */
static int count_spots_before_row(int count, int row_count, int row)
{
    return (2 * row * count + row_count - 1) / (2 * row_count);
}

Drawing *board_create_drawing(const Graph *graph, double aspect)
{
    int count = graph->spot_count;
    int row_count = choose_row_count(count, aspect);
    double spacing = graph->brussels ? 1 + 2 * ARM_LENGTH : 1;
    g_autoptr(PolylineDrawing) polylines = polyline_drawing_new(graph);
    double y = 0;
    for (int row = 0, previous_length = 0; row < row_count; row++) {
        int first = count_spots_before_row(count, row_count, row);
        int length = count_spots_before_row(count, row_count, row + 1) - first;
        /* A row that is staggered against the one above makes equal triangles with it. */
        y += length == previous_length || graph->brussels ? spacing : spacing * sqrt(0.75);
        for (int i = 0; i < length; i++) {
            polylines->nodes[first + i] = (Point){spacing * (i - (length - 1) / 2.0), y};
        }
        previous_length = length;
    }
    for (int edge = 0; edge < graph->edge_count; edge++) {
        int spot = graph->half_edges[2 * edge].tail;
        Point arm = {0, -ARM_LENGTH};
        for (int i = 0; graph->arms[4 * spot + i] != 2 * edge; i++) {
            arm = point_rotate_clockwise(arm);
        }
        polyline_drawing_add_point(polylines, polylines->nodes[spot]);
        polyline_drawing_add_point(polylines, point_add(polylines->nodes[spot], arm));
        polyline_drawing_end_edge(polylines);
    }
    Drawing *drawing = smooth_polylines(graph, polylines, 0);
    drawing->gap = 1;
    return drawing;
}

void board_move_spots(Drawing *board, const Point *points, double scale)
{
    for (int spot = 0; spot < board->spot_count; spot++) {
        Point centre = point_scale(points[spot], scale);
        for (int tip = 4 * spot; board->tips && tip < 4 * spot + 4; tip++) {
            board->tips[tip] =
                point_add(centre, point_subtract(board->tips[tip], board->spots[spot]));
        }
        board->spots[spot] = centre;
    }
    drawing_update_derived_fields(board);
}
