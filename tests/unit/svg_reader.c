#include "svg_reader.h"

#include <libxml/parser.h>
#include <string.h>

static constexpr int SEGMENTS_PER_CUBIC = 12;

static const char *get_attribute(const xmlNode *element, const char *name)
{
    const xmlAttr *found = xmlHasProp(element, BAD_CAST name);
    return found && found->children ? (const char *)found->children->content : "";
}

static double get_number(const xmlNode *element, const char *name)
{
    return g_ascii_strtod(get_attribute(element, name), nullptr);
}

static Point read_point(char **text, Point origin)
{
    double x = g_ascii_strtod(*text, text);
    return point_add(origin, (Point){x, g_ascii_strtod(*text, text)});
}

static void append_segment(Shape *shape, Point *current, Point to)
{
    const Point segment[] = {*current, to};
    g_array_append_vals(shape->segments, segment, 2);
    shape->box = box_include(box_include(shape->box, *current), to);
    *current = to;
}

static void read_path(Shape *shape, char *data, Point origin)
{
    Point current = origin, start = origin;
    while (*data) {
        char verb = *data++;
        if (verb == 'M') {
            current = start = read_point(&data, origin);
        } else if (verb == 'L' || verb == 'Z') {
            append_segment(shape, &current, verb == 'L' ? read_point(&data, origin) : start);
        } else if (verb == 'C') {
            Point cubic[4] = {current};
            for (int i = 1; i < 4; i++) {
                cubic[i] = read_point(&data, origin);
            }
            for (int i = 1; i <= SEGMENTS_PER_CUBIC; i++) {
                append_segment(shape, &current,
                               cubic_evaluate(cubic, (double)i / SEGMENTS_PER_CUBIC));
            }
        } else {
            g_assert_cmpint(verb, ==, ' ');
        }
    }
}

static void read_shape(Picture *picture, const xmlNode *element, Shape shape, Point origin)
{
    shape.segments = g_array_new(false, false, sizeof(Point));
    shape.number = (int)(get_number(element, "data-move") + get_number(element, "data-spot"));
    if (xmlStrEqual(element->name, BAD_CAST "path")) {
        shape.is_path = true;
        shape.size = get_number(element, "stroke-width");
        shape.box = EMPTY_BOX;
        read_path(&shape, (char *)get_attribute(element, "d"), origin);
    } else if (xmlStrEqual(element->name, BAD_CAST "circle")) {
        shape.origin =
            point_add(origin, (Point){get_number(element, "cx"), get_number(element, "cy")});
        shape.size = get_number(element, "r");
        Point half = {shape.size, shape.size};
        shape.box = (Box){point_subtract(shape.origin, half), point_add(shape.origin, half)};
    } else {
        shape.origin =
            point_add(origin, (Point){get_number(element, "x"), get_number(element, "y")});
        shape.size = get_number(element, "font-size");
        double half = 0.28 * shape.size * xmlStrlen(element->children->content);
        shape.box = (Box){{shape.origin.x - half, shape.origin.y - 0.6 * shape.size},
                          {shape.origin.x + half, shape.origin.y}};
    }
    g_array_append_val(picture->shapes, shape);
}

static void read_children(Picture *picture, xmlNode *parent, Shape inherited, Point origin)
{
    const char *const shapes[] = {"path", "circle", "text", nullptr};
    for (xmlNode *child = xmlFirstElementChild(parent); child;
         child = xmlNextElementSibling(child)) {
        if (g_str_equal(get_attribute(child, "visibility"), "hidden")) {
            continue;
        }
        Shape shape = inherited;
        const char *classes = get_attribute(child, "class");
        g_autofree char *kind = g_strndup(classes, strcspn(classes, " "));
        shape.kind = *kind ? g_intern_string(kind) : shape.kind;
        shape.diagram = g_str_equal(kind, "diagram") ? ++picture->diagram_count : shape.diagram;
        if (g_strv_contains(shapes, (const char *)child->name)) {
            read_shape(picture, child, shape, origin);
        }
        char *shift = strchr(get_attribute(child, "transform"), '(');
        shift = shift ? shift + 1 : nullptr;
        read_children(picture, child, shape, shift ? read_point(&shift, origin) : origin);
    }
}

static void clear_shape(void *shape)
{
    g_array_unref(((Shape *)shape)->segments);
}

Picture *picture_read(const char *svg)
{
    xmlDoc *document = xmlReadDoc(BAD_CAST svg, nullptr, nullptr, XML_PARSE_NONET);
    if (!document) {
        return nullptr;
    }
    Picture *picture = g_new0(Picture, 1);
    picture->shapes = g_array_new(false, false, sizeof(Shape));
    g_array_set_clear_func(picture->shapes, clear_shape);
    xmlNode *root = xmlDocGetRootElement(document);
    char *box = (char *)get_attribute(root, "viewBox");
    Point corner = read_point(&box, (Point){0, 0});
    picture->size = read_point(&box, corner);
    read_children(picture, root, (Shape){.kind = "none"}, (Point){0, 0});
    xmlFreeDoc(document);
    return picture;
}

void picture_free(Picture *picture)
{
    if (picture) {
        g_array_unref(picture->shapes);
        g_free(picture);
    }
}

GPtrArray *picture_select(const Picture *picture, int diagram, const char *kinds)
{
    GPtrArray *selected = g_ptr_array_new();
    for (guint i = 0; i < picture->shapes->len; i++) {
        Shape *shape = &g_array_index(picture->shapes, Shape, i);
        g_autofree char *word = g_strconcat(" ", shape->kind, " ", nullptr);
        if (shape->diagram == diagram && strstr(kinds, word)) {
            g_ptr_array_add(selected, shape);
        }
    }
    return selected;
}

static double get_orientation(const Point *segment, Point point)
{
    return point_cross(point_subtract(segment[1], segment[0]), point_subtract(point, segment[0]));
}

static bool separates_ends(const Point *segment, const Point *other)
{
    return get_orientation(segment, other[0]) * get_orientation(segment, other[1]) < -1e-12;
}

int count_crossings(const GPtrArray *paths)
{
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Point));
    for (guint i = 0; i < paths->len; i++) {
        const GArray *segments = ((const Shape *)paths->pdata[i])->segments;
        g_array_append_vals(all, segments->data, segments->len);
    }
    const Point *points = (const Point *)all->data;
    int crossings = 0;
    for (guint i = 0; i < all->len; i += 2) {
        for (guint k = 0; k < i; k += 2) {
            crossings +=
                separates_ends(&points[i], &points[k]) && separates_ends(&points[k], &points[i]);
        }
    }
    return crossings;
}

int shape_get_winding_number(const Shape *path, Point point)
{
    int winding = 0;
    for (guint i = 0; i < path->segments->len; i += 2) {
        const Point *segment = &g_array_index(path->segments, Point, i);
        int direction = (segment[1].y > point.y) - (segment[0].y > point.y);
        winding += direction * get_orientation(segment, point) > 0 ? direction : 0;
    }
    return winding;
}
