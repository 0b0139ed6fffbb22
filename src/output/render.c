#include "output/render.h"

#include "geometry/units.h"
#include "output/render_template.h"
#include "style/typeset.h"

static bool check_status(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, FIGURE_ERROR, 0, "cannot draw the page: %s",
                    cairo_status_to_string(status));
    }
    return status == CAIRO_STATUS_SUCCESS;
}

bool render_check_surface(cairo_surface_t *surface, GError **error)
{
    return check_status(cairo_surface_status(surface), error);
}

static void set_colour(cairo_t *cairo, Colour colour)
{
    cairo_set_source_rgb(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

static void trace_path(cairo_t *cairo, const SceneNode *path)
{
    for (guint i = 0; i < path->steps->len; i++) {
        const PathStep *step = &g_array_index(path->steps, PathStep, i);
        const Point *to = step->points;
        if (step->verb == PATH_CUBIC) {
            cairo_curve_to(cairo, to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
        } else if (step->verb == PATH_CLOSE) {
            cairo_close_path(cairo);
        } else {
            (step->verb == PATH_MOVE ? cairo_move_to : cairo_line_to)(cairo, to->x, to->y);
        }
    }
}

static void draw_shape(cairo_t *cairo, const SceneNode *shape)
{
    cairo_new_path(cairo);
    if (shape->kind == NODE_CIRCLE) {
        /* In quarters, because cairo would make a small circle of two cubics, and not round. */
        for (int quarter = 0; quarter < 4; quarter++) {
            cairo_arc(cairo, shape->origin.x, shape->origin.y, shape->radius, quarter * G_PI_2,
                      (quarter + 1) * G_PI_2);
        }
        cairo_close_path(cairo);
    } else {
        trace_path(cairo, shape);
    }
    Paint paint = shape->paint;
    if (paint.fill) {
        set_colour(cairo, paint.fill);
        cairo_fill_preserve(cairo);
    }
    if (paint.stroke) {
        set_colour(cairo, paint.stroke);
        cairo_set_line_width(cairo, paint.width);
        cairo_set_dash(cairo, paint.dash, paint.dash[1] > 0 ? 2 : 0, 0);
        cairo_stroke(cairo);
    }
}

static bool has_text_alternative(const SceneNode *node)
{
    while (node &&
           !(node->kind == NODE_GROUP && (node->text || has_text_alternative(node->first)))) {
        node = node->next;
    }
    return node != nullptr;
}

/* The PDF structure element that the node makes, or nullptr. */
static const char *choose_tag(const SceneNode *node)
{
    if (node->kind == NODE_GROUP && node->text) {
        return "Figure";
    }
    bool is_paragraph =
        node->first && node->first->kind == NODE_TEXT && !has_text_alternative(node->first);
    return is_paragraph || node->kind == NODE_TEXT ? "P" : nullptr;
}

/* `text_alternatives` is nullptr where nothing is tagged, as within a tagged node. */
static void draw_children(cairo_t *cairo, const Scene *scene, const SceneNode *group,
                          GPtrArray *text_alternatives)
{
    cairo_save(cairo);
    cairo_translate(cairo, group->origin.x, group->origin.y);
    for (const SceneNode *node = group->first; node; node = node->next) {
        if (node->visibility.until) {
            continue;
        }
        const char *tag = text_alternatives ? choose_tag(node) : nullptr;
        if (tag) {
            cairo_tag_begin(cairo, tag, nullptr);
        }
        if (tag && node->kind == NODE_GROUP && node->text) {
            g_ptr_array_add(text_alternatives, g_strdup(node->text));
        }
        if (node->kind == NODE_GROUP) {
            draw_children(cairo, scene, node, tag ? nullptr : text_alternatives);
        } else if (node->kind == NODE_TEXT) {
            set_colour(cairo, node->style.colour);
            typeset_draw(cairo, scene, node, pango_cairo_show_layout_line);
        } else {
            draw_shape(cairo, node);
        }
        if (tag) {
            cairo_tag_end(cairo, tag);
        }
    }
    cairo_restore(cairo);
}

bool render_scene(cairo_surface_t *surface, const Scene *scene, RenderOptions options,
                  GError **error)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, options.scale, options.scale);
    if (options.background) {
        set_colour(cairo, options.background);
        cairo_paint(cairo);
    }
    bool is_drawn = !scene->background_svg || render_template(cairo, scene, error);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    bool is_tagged = options.text_alternatives && has_text_alternative(scene->root);
    draw_children(cairo, scene, scene->root, is_tagged ? options.text_alternatives : nullptr);
    is_drawn = is_drawn && check_status(cairo_status(cairo), error);
    cairo_destroy(cairo);
    return is_drawn && render_check_surface(surface, error);
}

bool render_check_page_size(const Scene *scene, const char *format_name, GError **error)
{
    if (max_double(scene->size.x, scene->size.y) > MAX_PAGE_SIDE) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "this figure is %.0f by %.0f mm, over the limit of %.0f mm in %s; give it a "
                    "size or --paper",
                    scene->size.x / POINTS_PER_MM, scene->size.y / POINTS_PER_MM,
                    MAX_PAGE_SIDE / POINTS_PER_MM, format_name);
        return false;
    }
    return true;
}

cairo_status_t render_append_bytes(void *string, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(string, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}
