#include "layout/book/ribbon.h"

/* The inner side of a bend keeps this fraction of the cell's length. */
constexpr double MIN_INNER_FRACTION = 0.4;
constexpr double SCALE_STEP = 1.1;
constexpr double MAX_SCALE = 1e6;
/* A vertex at a joint is omitted this near to the end of a segment. */
constexpr double MIN_PIECE_LENGTH = 0.05;

typedef struct {
    Point corners[4]; /* clockwise */
    Box bounds;
} CellOutline;

static Point get_direction(const Point *path, int count, int cell)
{
    int section = CLAMP(cell - 1, 0, count - 2);
    return count > 1 ? point_normalize(point_subtract(path[section + 1], path[section]))
                     : (Point){1, 0};
}

static void position_joints(Ribbon *ribbon, const Point *path, const CellDemand *demands)
{
    int count = ribbon->cell_count - 1;
    for (int i = 0; i <= count + 1; i++) {
        Point before = get_direction(path, count, i - 1);
        Point after = get_direction(path, count, i);
        double extension = i == 0 ? -demands[0].length : i > count ? demands[count].length : 0;
        RibbonJoint *joint = &ribbon->joints[i];
        joint->point = point_add(point_scale(path[CLAMP(i - 1, 0, count - 1)], ribbon->scale),
                                 point_scale(after, extension));
        joint->mitre = point_scale(point_rotate_clockwise(point_add(before, after)),
                                   1 / max_double(1 + point_dot(before, after), 1e-9));
        joint->x = i > 0 ? joint[-1].x + point_get_distance(joint[-1].point, joint->point) : 0;
    }
}

static CellOutline create_outline(const RibbonJoint *joints, const CellDemand *demand)
{
    CellOutline outline = {.bounds = EMPTY_BOX};
    for (int i = 0; i < 4; i++) {
        const RibbonJoint *joint = &joints[i == 1 || i == 2];
        double y = i < 2 ? -demand->widths[0] : demand->widths[1];
        outline.corners[i] = point_add(joint->point, point_scale(joint->mitre, y));
        outline.bounds = box_include(outline.bounds, outline.corners[i]);
    }
    return outline;
}

static bool is_long_enough(const RibbonJoint *joints, const CellOutline *outline, double demand)
{
    const Point *corners = outline->corners;
    double length = joints[1].x - joints[0].x;
    Point direction = point_normalize(point_subtract(joints[1].point, joints[0].point));
    return min_double(point_dot(point_subtract(corners[1], corners[0]), direction),
                      point_dot(point_subtract(corners[2], corners[3]), direction)) >
           max_double(demand, MIN_INNER_FRACTION * length) - 1e-3;
}

static bool has_separating_side(const CellOutline *own, const CellOutline *other)
{
    for (int side = 0; side < 4; side++) {
        Point along = point_subtract(own->corners[(side + 1) % 4], own->corners[side]);
        bool separates = true;
        for (int i = 0; i < 4 && separates; i++) {
            separates =
                point_cross(along, point_subtract(other->corners[i], own->corners[side])) < 0;
        }
        if (separates) {
            return true;
        }
    }
    return false;
}

static bool meets_demands(const Ribbon *ribbon, const CellDemand *demands)
{
    g_autofree CellOutline *outlines = g_new0(CellOutline, ribbon->cell_count);
    for (int cell = 0; cell < ribbon->cell_count; cell++) {
        const CellOutline *own = &outlines[cell];
        outlines[cell] = create_outline(&ribbon->joints[cell], &demands[cell]);
        if (!is_long_enough(&ribbon->joints[cell], own, demands[cell].length)) {
            return false;
        }
        for (const CellOutline *other = outlines; other + 1 < own; other++) {
            Point overlap = box_get_overlap(own->bounds, other->bounds);
            if (overlap.x >= 0 && overlap.y >= 0 && !has_separating_side(own, other) &&
                !has_separating_side(other, own)) {
                return false;
            }
        }
    }
    return true;
}

Ribbon *ribbon_new(const Point *path, int count, const CellDemand *demands)
{
    g_autoptr(Ribbon) ribbon = g_new(Ribbon, 1);
    *ribbon = (Ribbon){count + 1, g_new0(RibbonJoint, count + 2), 1};
    while (ribbon->scale <= MAX_SCALE) {
        position_joints(ribbon, path, demands);
        if (meets_demands(ribbon, demands)) {
            return g_steal_pointer(&ribbon);
        }
        ribbon->scale *= SCALE_STEP;
    }
    return nullptr;
}

void ribbon_free(Ribbon *ribbon)
{
    if (ribbon) {
        g_free(ribbon->joints);
        g_free(ribbon);
    }
}

static int find_cell(const Ribbon *ribbon, double x)
{
    int low = 0;
    for (int high = ribbon->cell_count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(ribbon->joints[middle].x <= x ? &low : &high) = middle;
    }
    return low;
}

Point ribbon_map_point(const Ribbon *ribbon, Point point)
{
    const RibbonJoint *joints = &ribbon->joints[find_cell(ribbon, point.x)];
    return point_interpolate(point_add(joints[0].point, point_scale(joints[0].mitre, point.y)),
                             point_add(joints[1].point, point_scale(joints[1].mitre, point.y)),
                             (point.x - joints[0].x) / (joints[1].x - joints[0].x));
}

void ribbon_add_segment(const Ribbon *ribbon, PolylineDrawing *polylines, Point from, Point to)
{
    int step = from.x < to.x ? 1 : -1;
    for (int cell = find_cell(ribbon, from.x), last = find_cell(ribbon, to.x); cell != last;
         cell += step) {
        double x = ribbon->joints[cell + (step > 0)].x;
        if (min_double(fabs(x - from.x), fabs(x - to.x)) > MIN_PIECE_LENGTH) {
            Point point = point_interpolate(from, to, (x - from.x) / (to.x - from.x));
            polyline_drawing_add_point(polylines, ribbon_map_point(ribbon, point));
        }
    }
    polyline_drawing_add_point(polylines, ribbon_map_point(ribbon, to));
}
