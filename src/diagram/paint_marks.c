/* Dashed lines and the rings of `circle` marks. */
#include "diagram/painter.h"

#include "diagram/symbols.h"

static void add_violations(const Painter *painter, SceneNode *group, const DashedLine *line)
{
    double offset = symbol_get_violation_offset(painter->theme, painter->spot_radius);
    g_autoptr(GArray) violations =
        dashed_line_list_violations(line, offset / painter->diagram->scale);
    for (guint i = 0; i < violations->len; i++) {
        LinePoint point = g_array_index(violations, LinePoint, i);
        symbol_add_violation(group, painter->theme, painter_map_point(painter, point.position),
                             point.direction);
    }
}

static void add_dashed_line(const Painter *painter, const DashedLine *line)
{
    SceneNode *group = scene_add_group(painter->group, line->class_name, (Point){});
    painter_show_node(painter, line->mark ? node_tag_as_mark(group, line->mark) : group,
                      (StepRange){line->step, line->step});
    int point_count = 3 * line->curve.cubic_count + 1;
    g_autofree Point *points = g_new(Point, point_count);
    for (int i = 0; i < point_count; i++) {
        points[i] = painter_map_point(painter, line->curve.points[i]);
    }
    Paint paint = symbol_get_dashed_paint(painter->theme);
    paint = line->is_emphasized ? symbol_get_emphasis_paint(paint) : paint;
    scene_add_curve(group, "dashed-line", (Curve){points, line->curve.cubic_count}, paint);
    if (dashed_line_is_illegal(line)) {
        add_violations(painter, group, line);
    } else if (painter->position->brussels) {
        scene_add_line(group, "new-spot", painter_map_point(painter, line->new_arms[0]),
                       painter_map_point(painter, line->new_arms[1]),
                       symbol_get_mark_paint(painter->theme));
    } else {
        symbol_add_dashed_spot(group, painter->theme, points[3 * line->first_edge_cubic_count]);
    }
}

void painter_add_dashed_lines(const Painter *painter)
{
    const GArray *lines = painter->content->overlays.dashed_lines;
    for (guint i = 0; i < lines->len; i++) {
        const DashedLine *line = &g_array_index(lines, DashedLine, i);
        if (steps_overlap((StepRange){line->step, line->step}, painter->steps)) {
            add_dashed_line(painter, line);
        }
    }
}

void painter_add_circles(const Painter *painter)
{
    const GPtrArray *marks = painter->content->overlays.marks;
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = marks->pdata[i];
        StepRange steps = {mark->step, mark->step};
        if (mark->kind != MARK_CIRCLE || !steps_overlap(steps, painter->steps)) {
            continue;
        }
        for (int k = 0; k < mark->vertex_count; k++) {
            SceneNode *ring = symbol_add_circle(
                painter->group, painter->theme,
                drawing_get_vertex(painter->drawing, mark->vertices[k]), painter->spot_radius);
            scene_node_set_data(node_tag_as_mark(ring, mark), "data-spot",
                                vertex_get_spot(mark->vertices[k]));
            painter_show_node(painter, ring, steps);
        }
    }
}
