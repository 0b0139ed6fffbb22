#include "diagram/region_outline.h"

#include "game/facts.h"

/* In gaps. */
static constexpr double FLATTENING_TOLERANCE = 0.02;

/* A hull vertex that turns by less than about 8 degrees needs no arc. */
static constexpr double MIN_SHALLOW_COSINE = 0.99;

void path_append_dart(SceneNode *path, const Drawing *drawing, const Position *position, Dart dart)
{
    int edge = position_get_dart_edge(position, dart);
    if (edge == NONE) {
        path_line_to(path, drawing_get_vertex(drawing, position_get_head(position, dart)));
        return;
    }
    Curve curve = drawing->edges[edge];
    int stride = dart == position_get_edge_dart(position, edge) ? 1 : -1;
    const Point *cubic = &curve.points[stride > 0 ? 0 : 3 * curve.cubic_count];
    for (int i = 0; i < curve.cubic_count; i++, cubic += 3 * stride) {
        path_cubic_to(path, cubic[stride], cubic[2 * stride], cubic[3 * stride]);
    }
}

/* False for a boundary that has the same region on both sides of all its edges. */
static bool encloses_area(const Position *position, Dart first)
{
    Dart dart = first;
    do {
        Region opposite = position->darts[dart_get_twin(dart)].region;
        if (opposite != NONE && opposite != position->darts[dart].region) {
            return true;
        }
        dart = position->darts[dart].next;
    } while (dart != first);
    return false;
}

void path_append_region(SceneNode *path, const Drawing *drawing, const Position *position,
                        Region region)
{
    g_autoptr(GArray) boundaries = region_list_boundaries(position, region);
    for (guint i = 0; i < boundaries->len; i++) {
        Dart first = g_array_index(boundaries, Dart, i), dart = first;
        if (!encloses_area(position, first)) {
            continue;
        }
        path_move_to(path, drawing_get_vertex(drawing, position->darts[first].tail));
        do {
            path_append_dart(path, drawing, position, dart);
            dart = position->darts[dart].next;
        } while (dart != first);
        path_close(path);
    }
}

GArray *region_flatten_outline(const Drawing *drawing, const Position *position, Region region)
{
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(PathStep));
    path_append_region(&(SceneNode){.steps = steps}, drawing, position, region);
    GArray *outline = g_array_new(false, false, sizeof(Point));
    g_autoptr(GArray) polyline = g_array_new(false, false, sizeof(Point));
    Point current = {};
    for (guint i = 0; i < steps->len; i++) {
        const PathStep *step = &g_array_index(steps, PathStep, i);
        if (step->verb == PATH_CUBIC) {
            Point cubic[] = {current, step->points[0], step->points[1], step->points[2]};
            g_array_set_size(polyline, 0);
            curve_flatten((Curve){cubic, 1}, FLATTENING_TOLERANCE * drawing->gap, INFINITY,
                          polyline);
            for (guint k = 0; k + 1 < polyline->len; k++) {
                g_array_append_vals(outline, &g_array_index(polyline, Point, k), 2);
            }
        } else if (step->verb == PATH_LINE) {
            g_array_append_vals(outline, (Point[]){current, step->points[0]}, 2);
        }
        current = step->points[step->verb == PATH_CUBIC ? 2 : 0];
    }
    return outline;
}

bool outline_is_unbounded(const GArray *outline, const Drawing *drawing)
{
    double area = 0;
    for (guint i = 0; i < outline->len; i += 2) {
        area += point_cross(g_array_index(outline, Point, i), g_array_index(outline, Point, i + 1));
    }
    /* A region is on the left of its boundaries, so a bounded one has a net anticlockwise area. */
    return drawing->mirrored ? area <= 0 : area >= 0;
}

static int compare_points(const void *a, const void *b)
{
    const Point *p = a, *q = b;
    return p->x != q->x ? (p->x > q->x) - (p->x < q->x) : (p->y > q->y) - (p->y < q->y);
}

/* Andrew's monotone chain. `orientation` is 1 for clockwise and -1 for anticlockwise. `hull` has
 * capacity for twice the points. Returns its length. */
static int compute_convex_hull(GArray *points, double orientation, Point *hull)
{
    g_array_sort(points, compare_points);
    int count = 0, last = (int)points->len - 1;
    for (int pass = 0; pass < 2; pass++) {
        int chain_start = count;
        for (int i = 0; i <= last; i++) {
            Point point = g_array_index(points, Point, pass == 0 ? i : last - i);
            while (count >= chain_start + 2 &&
                   orientation * point_cross(point_subtract(hull[count - 1], hull[count - 2]),
                                             point_subtract(point, hull[count - 2])) <=
                       0) {
                count--;
            }
            hull[count++] = point;
        }
        count--;
    }
    return count;
}

/* An arc of at most a right angle between the unit vectors `from` and `to`. */
static void append_arc(SceneNode *path, Point centre, double radius, Point from, Point to)
{
    Point bisector = point_normalize(point_add(from, to));
    double cosine = point_dot(from, bisector);
    double handle = 4.0 / 3 / (1 + cosine);
    Point ends[] = {from, to}, controls[2];
    for (int i = 0; i < 2; i++) {
        Point tangent = point_subtract(bisector, point_scale(ends[i], cosine));
        controls[i] = point_add(
            centre, point_scale(point_add(ends[i], point_scale(tangent, handle)), radius));
    }
    path_cubic_to(path, controls[0], controls[1], point_add(centre, point_scale(to, radius)));
}

void path_append_rounded_hull(SceneNode *path, GArray *points, double radius, bool is_clockwise)
{
    double orientation = is_clockwise ? 1 : -1;
    /* A single point has no edge to take normals from. */
    Point neighbour = point_add(g_array_index(points, Point, 0), (Point){1e-3 * radius, 0});
    g_array_append_val(points, neighbour);
    g_autofree Point *hull = g_new(Point, 2 * points->len);
    int count = compute_convex_hull(points, orientation, hull);
    for (int i = 0; i < count; i++) {
        Point incoming = point_normalize(point_subtract(hull[i], hull[(i + count - 1) % count]));
        Point outgoing = point_normalize(point_subtract(hull[(i + 1) % count], hull[i]));
        Point from = point_scale(point_rotate_clockwise(incoming), -orientation);
        Point to = point_scale(point_rotate_clockwise(outgoing), -orientation);
        bool is_shallow = point_dot(from, to) > MIN_SHALLOW_COSINE;
        from = is_shallow ? point_normalize(point_add(from, to)) : from;
        (i == 0 ? path_move_to : path_line_to)(path, point_add(hull[i], point_scale(from, radius)));
        if (is_shallow) {
            continue;
        }
        if (point_dot(from, to) < 0) {
            Point middle = point_normalize(point_subtract(incoming, outgoing));
            append_arc(path, hull[i], radius, from, middle);
            from = middle;
        }
        append_arc(path, hull[i], radius, from, to);
    }
    path_close(path);
}
