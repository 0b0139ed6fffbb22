#include "scene/scene.h"

#include <string.h>

G_DEFINE_QUARK(sprouts_figure_error, figure_error)

Colour colour_mix(Colour a, Colour b, double fraction)
{
    Colour bits = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double channel = (1 - fraction) * (a >> shift & 0xff) + fraction * (b >> shift & 0xff);
        bits |= (Colour)lround(channel) << shift;
    }
    return RGB(bits);
}

char *colour_format(Colour colour, char text[COLOUR_TEXT_SIZE])
{
    text[0] = '#';
    for (int digit = 6; digit > 0; digit--, colour >>= 4) {
        text[digit] = "0123456789abcdef"[colour & 0xf];
    }
    text[7] = '\0';
    return text;
}

static void clear_leading_string(void *element)
{
    g_free(*(char **)element);
}

/* The elements of each navigation array start with a string that they own. */
static GArray *create_navigation_array(guint element_size)
{
    GArray *array = g_array_new(false, false, element_size);
    g_array_set_clear_func(array, clear_leading_string);
    return array;
}

Scene *scene_new(Point size, const char *family, const char *language)
{
    Scene *scene = g_new(Scene, 1);
    *scene = (Scene){.size = size,
                     .family = text_make_printable(family),
                     .language = text_make_printable(language),
                     .link_targets = create_navigation_array(sizeof(SceneLinkTarget)),
                     .links = create_navigation_array(sizeof(SceneLink)),
                     .bookmarks = create_navigation_array(sizeof(SceneBookmark)),
                     .decimals = 2,
                     .root = g_new0(SceneNode, 1),
                     .warnings = g_ptr_array_new_with_free_func(g_free)};
    return scene;
}

static void free_nodes(SceneNode *node)
{
    while (node) {
        SceneNode *next = node->next;
        free_nodes(node->first);
        if (node->steps) {
            g_array_unref(node->steps);
        }
        if (node->coordinates) {
            g_array_unref(node->coordinates);
        }
        scene_node_clear_data(node);
        g_free(node->text);
        g_free(node);
        node = next;
    }
}

void scene_free(Scene *scene)
{
    if (!scene) {
        return;
    }
    free_nodes(scene->root);
    g_ptr_array_unref(scene->warnings);
    g_array_unref(scene->link_targets);
    g_array_unref(scene->links);
    g_array_unref(scene->bookmarks);
    g_free(scene->title);
    g_free(scene->description);
    g_free(scene->language);
    g_free(scene->family);
    g_free(scene->background_svg);
    g_free(scene);
}

char *text_make_printable(const char *text)
{
    char *copy = g_utf8_make_valid(text, -1);
    char *output = copy;
    for (const char *input = copy, *next; *input; input = next) {
        gunichar character = g_utf8_get_char(input);
        next = g_utf8_next_char(input);
        if ((g_unichar_iscntrl(character) && character != '\n') || character == 0xfffe ||
            character == 0xffff) {
            character = ' ';
        }
        output += g_unichar_to_utf8(character, output);
    }
    *output = '\0';
    return copy;
}

void scene_set_metadata(Scene *scene, const char *title, const char *description)
{
    g_free(scene->title);
    g_free(scene->description);
    scene->title = text_make_printable(title);
    scene->description = text_make_printable(description);
}

void scene_add_warning(Scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *warning = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_ptr_array_find_with_equal_func(scene->warnings, warning, g_str_equal, nullptr)) {
        g_free(warning);
    } else {
        g_ptr_array_add(scene->warnings, warning);
    }
}

void scene_add_link_target(Scene *scene, const char *name, Point position)
{
    SceneLinkTarget target = {text_make_printable(name), position};
    g_array_append_val(scene->link_targets, target);
}

void scene_add_link(Scene *scene, const char *target_name, Box area)
{
    SceneLink link = {text_make_printable(target_name), area};
    g_array_append_val(scene->links, link);
}

void scene_add_bookmark(Scene *scene, const char *title, int level, Point position)
{
    SceneBookmark bookmark = {text_make_printable(title), level, position};
    g_array_append_val(scene->bookmarks, bookmark);
}

static SceneNode *add_node(SceneNode *parent, SceneNode prototype)
{
    SceneNode *node = g_memdup2(&prototype, sizeof prototype);
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

SceneNode *scene_add_group(SceneNode *parent, const char *class_name, Point origin)
{
    return add_node(parent,
                    (SceneNode){.kind = NODE_GROUP, .class_name = class_name, .origin = origin});
}

SceneNode *scene_add_circle(SceneNode *parent, const char *class_name, Point centre, double radius,
                            Paint paint)
{
    return add_node(parent, (SceneNode){.kind = NODE_CIRCLE,
                                        .class_name = class_name,
                                        .origin = centre,
                                        .radius = radius,
                                        .paint = paint});
}

SceneNode *scene_add_path(SceneNode *parent, const char *class_name, Paint paint)
{
    return add_node(parent,
                    (SceneNode){.kind = NODE_PATH,
                                .class_name = class_name,
                                .paint = paint,
                                .steps = g_array_sized_new(false, false, sizeof(PathStep), 8)});
}

SceneNode *scene_add_curve(SceneNode *parent, const char *class_name, Curve curve, Paint paint)
{
    SceneNode *path = scene_add_path(parent, class_name, paint);
    path_move_to(path, curve.points[0]);
    for (const Point *c = curve.points; c < curve.points + 3 * curve.cubic_count; c += 3) {
        path_cubic_to(path, c[1], c[2], c[3]);
    }
    return path;
}

SceneNode *scene_add_line(SceneNode *parent, const char *class_name, Point from, Point to,
                          Paint paint)
{
    SceneNode *path = scene_add_path(parent, class_name, paint);
    path_move_to(path, from);
    path_line_to(path, to);
    return path;
}

SceneNode *scene_add_rectangle(SceneNode *parent, const char *class_name, Box box,
                               double corner_radius, Paint paint)
{
    const double handle = 0.4477; /* a quarter circle's control points, from the corner */
    const Point corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    SceneNode *path = scene_add_path(parent, class_name, paint);
    Point incoming = {0, corner_radius};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        Point outgoing = point_scale(point_rotate_clockwise(incoming), -1);
        (i == 0 ? path_move_to : path_line_to)(path, point_add(corners[i], incoming));
        if (corner_radius > 0) {
            path_cubic_to(path, point_add(corners[i], point_scale(incoming, handle)),
                          point_add(corners[i], point_scale(outgoing, handle)),
                          point_add(corners[i], outgoing));
        }
        incoming = point_rotate_clockwise(incoming);
    }
    path_close(path);
    return path;
}

SceneNode *scene_add_text(SceneNode *parent, const char *class_name, Point origin, const char *text,
                          TextStyle style)
{
    style.family = style.family ? g_intern_string(style.family) : nullptr;
    return add_node(parent, (SceneNode){.kind = NODE_TEXT,
                                        .class_name = class_name,
                                        .origin = origin,
                                        .text = text_make_printable(text),
                                        .style = style});
}

static SceneNode *set_attribute(SceneNode *node, const char *name, const char *value)
{
    SceneAttribute **link = &node->attributes;
    while (*link && !g_str_equal((*link)->name, name)) {
        link = &(*link)->next;
    }
    SceneAttribute *next = *link ? (*link)->next : nullptr;
    size_t value_size = strlen(value) + 1;
    *link = g_realloc(*link, sizeof **link + value_size);
    (*link)->next = next;
    (*link)->name = name;
    memcpy((*link)->value, value, value_size);
    return node;
}

SceneNode *scene_node_set_data(SceneNode *node, const char *name, int value)
{
    char digits[16];
    g_snprintf(digits, sizeof digits, "%d", value);
    return set_attribute(node, name, digits);
}

SceneNode *scene_node_set_data_string(SceneNode *node, const char *name, const char *value)
{
    g_autofree char *printable = text_make_printable(value);
    return set_attribute(node, name, printable);
}

const char *scene_node_get_data(const SceneNode *node, const char *name)
{
    for (const SceneAttribute *attribute = node->attributes; attribute;
         attribute = attribute->next) {
        if (g_str_equal(attribute->name, name)) {
            return attribute->value;
        }
    }
    return nullptr;
}

void scene_node_clear_data(SceneNode *node)
{
    while (node->attributes) {
        SceneAttribute *next = node->attributes->next;
        g_free(node->attributes);
        node->attributes = next;
    }
}

SceneNode *scene_node_set_text_alternative(SceneNode *node, const char *text)
{
    g_free(node->text);
    node->text = text_make_printable(text);
    return node;
}

void scene_node_add_coordinate(SceneNode *group, const char *name, Point position)
{
    if (!group->coordinates) {
        group->coordinates = g_array_new(false, false, sizeof(NamedCoordinate));
    }
    NamedCoordinate coordinate = {.position = position};
    g_strlcpy(coordinate.name, name, sizeof coordinate.name);
    g_array_append_val(group->coordinates, coordinate);
}

static void add_step(SceneNode *path, PathStep step)
{
    g_array_append_val(path->steps, step);
}

void path_move_to(SceneNode *path, Point to)
{
    add_step(path, (PathStep){PATH_MOVE, {to}});
}

void path_line_to(SceneNode *path, Point to)
{
    add_step(path, (PathStep){PATH_LINE, {to}});
}

void path_cubic_to(SceneNode *path, Point first_control, Point second_control, Point to)
{
    add_step(path, (PathStep){PATH_CUBIC, {first_control, second_control, to}});
}

void path_close(SceneNode *path)
{
    add_step(path, (PathStep){.verb = PATH_CLOSE});
}
