#include "drawing/drawing.h"

G_DEFINE_QUARK(sprouts_layout_error, layout_error)

void drawing_free(Drawing *drawing)
{
    if (drawing) {
        g_free(drawing->control_points);
        g_free(drawing->edges);
        g_free(drawing->spots);
        g_free(drawing->tips);
        g_free(drawing);
    }
}

Point drawing_get_vertex(const Drawing *drawing, Vertex vertex)
{
    int spot = vertex_get_spot(vertex) - 1;
    Arm arm = vertex_get_arm(vertex);
    return arm == ARM_NONE ? drawing->spots[spot] : drawing->tips[4 * spot + (int)arm - ARM_A];
}

void drawing_update_derived_fields(Drawing *drawing)
{
    Box box = EMPTY_BOX;
    for (int spot = 0; spot < drawing->spot_count; spot++) {
        box = box_include(box, drawing->spots[spot]);
    }
    for (int tip = 0; drawing->tips && tip < 4 * drawing->spot_count; tip++) {
        box = box_include(box, drawing->tips[tip]);
    }
    int count = 0;
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        bool continues_move =
            edge > drawing->start_edge_count && (edge - drawing->start_edge_count) % 2 == 1;
        count -= continues_move;
        drawing->edges[edge].points = drawing->control_points + count;
        count += 3 * drawing->edges[edge].cubic_count + 1;
        box = box_include_curve(box, drawing->edges[edge]);
    }
    drawing->control_point_count = count;
    drawing->bounds = box;
}

/* Rounds to multiples of 1 / `resolution`, unless that is 0. */
static Point *transform_points(const Point *points, int count, Transform transform,
                               double resolution)
{
    Point *result = g_new0(Point, count);
    for (int i = 0; i < count; i++) {
        Point point = transform_apply(transform, points[i]);
        result[i] = resolution > 0 ? (Point){round(point.x * resolution) / resolution,
                                             round(point.y * resolution) / resolution}
                                   : point;
    }
    return result;
}

Drawing *drawing_transform_rounded(const Drawing *drawing, Transform transform, double resolution)
{
    Drawing *copy = g_memdup2(drawing, sizeof *drawing);
    copy->spots = transform_points(drawing->spots, drawing->spot_count, transform, resolution);
    if (drawing->tips) {
        copy->tips =
            transform_points(drawing->tips, 4 * drawing->spot_count, transform, resolution);
    }
    copy->edges = g_memdup2(drawing->edges, sizeof(Curve) * drawing->edge_count);
    copy->control_points = transform_points(drawing->control_points, drawing->control_point_count,
                                            transform, resolution);
    copy->mirrored = drawing->mirrored != transform.mirror;
    copy->gap = drawing->gap * transform.scale;
    drawing_update_derived_fields(copy);
    return copy;
}

Drawing *drawing_transform(const Drawing *drawing, Transform transform)
{
    return drawing_transform_rounded(drawing, transform, 0);
}

Drawing *drawing_normalize(const Drawing *drawing, double unit, Transform *inverse)
{
    Point centre = box_get_centre(drawing->bounds);
    *inverse = (Transform){drawing->mirrored, {1, 0}, unit, centre};
    Transform transform = {.mirror = drawing->mirrored, .turn = {1, 0}, .scale = 1 / unit};
    transform.shift = point_scale(transform_apply(transform, centre), -1);
    return drawing_transform(drawing, transform);
}

Drawing *drawing_copy_prefix(const Drawing *drawing, const Position *position, int move_count)
{
    Drawing prefix = *drawing;
    prefix.spot_count = position->start_spots + move_count;
    prefix.edge_count = position_get_move_edge(position, move_count);
    g_autofree int *regions = position_map_prefix_regions(position, move_count);
    prefix.outside = regions[drawing->outside];
    return drawing_transform(&prefix, transform_get_identity());
}

static Point *concatenate_points(const Point *first, int first_count, const Point *second,
                                 int second_count)
{
    Point *points = g_new(Point, first_count + second_count);
    for (int i = 0; i < first_count + second_count; i++) {
        points[i] = i < first_count ? first[i] : second[i - first_count];
    }
    return points;
}

Drawing *drawing_append_move(const Drawing *drawing, Curve curve, int first_cubic_count,
                             const Point *tips)
{
    Drawing *copy = g_memdup2(drawing, sizeof *drawing);
    copy->spots = concatenate_points(drawing->spots, copy->spot_count++,
                                     &curve.points[3 * first_cubic_count], 1);
    if (drawing->tips) {
        copy->tips = concatenate_points(drawing->tips, 4 * drawing->spot_count, tips, 4);
    }
    copy->control_points = concatenate_points(drawing->control_points, drawing->control_point_count,
                                              curve.points, 3 * curve.cubic_count + 1);
    copy->edges = g_new0(Curve, drawing->edge_count + 2);
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        copy->edges[edge] = drawing->edges[edge];
    }
    copy->edges[copy->edge_count++].cubic_count = first_cubic_count;
    copy->edges[copy->edge_count++].cubic_count = curve.cubic_count - first_cubic_count;
    drawing_update_derived_fields(copy);
    return copy;
}
