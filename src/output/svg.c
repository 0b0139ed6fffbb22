#include "output/svg.h"

#include "base/decimal.h"
#include "geometry/units.h"
#include "output/animation.h"
#include "output/markup.h"
#include "page/css_scope.h"

#include <string.h>

constexpr int STROKE_DECIMALS = 3;

typedef struct {
    Markup markup;
    const Scene *scene;
    SvgKind kind;
} SvgWriter;

static void write_colour(Markup *markup, const char *name, Colour colour)
{
    char text[COLOUR_TEXT_SIZE];
    markup_write_attribute(markup, name, colour ? colour_format(colour, text) : "none");
}

static void append_point(const SvgWriter *svg, Point point)
{
    append_decimal(svg->markup.value, point.x, svg->scene->decimals);
    g_string_append_c(svg->markup.value, ' ');
    append_decimal(svg->markup.value, point.y, svg->scene->decimals);
}

static void write_paint(Markup *markup, Paint paint)
{
    write_colour(markup, "fill", paint.fill);
    if (!paint.stroke) {
        return;
    }
    write_colour(markup, "stroke", paint.stroke);
    markup_write_number(markup, "stroke-width", paint.width, STROKE_DECIMALS);
    if (paint.dash[1] > 0) {
        append_decimal(markup->value, paint.dash[0], STROKE_DECIMALS);
        g_string_append_c(markup->value, ' ');
        append_decimal(markup->value, paint.dash[1], STROKE_DECIMALS);
        markup_commit_attribute(markup, "stroke-dasharray");
    }
}

static void write_path(SvgWriter *svg, const SceneNode *path)
{
    GString *data = svg->markup.value;
    for (guint i = 0; i < path->steps->len; i++) {
        const PathStep *step = &g_array_index(path->steps, PathStep, i);
        if (i > 0) {
            g_string_append_c(data, ' ');
        }
        g_string_append_c(data, (char)step->verb);
        for (int k = 0; k < path_verb_get_point_count(step->verb); k++) {
            g_string_append_c(data, ' ');
            append_point(svg, step->points[k]);
        }
    }
    markup_commit_attribute(&svg->markup, "d");
    write_paint(&svg->markup, path->paint);
}

static void write_circle(SvgWriter *svg, const SceneNode *circle)
{
    markup_write_number(&svg->markup, "cx", circle->origin.x, svg->scene->decimals);
    markup_write_number(&svg->markup, "cy", circle->origin.y, svg->scene->decimals);
    markup_write_number(&svg->markup, "r", circle->radius, STROKE_DECIMALS);
    write_paint(&svg->markup, circle->paint);
}

/* CSS needs quotes round a name with a digit or a sign in it, and none round a generic family. */
static void write_family(Markup *markup, const char *family)
{
    g_auto(GStrv) names = g_strsplit(family, ",", -1);
    for (char **name = names; *name; name++) {
        g_strstrip(g_strdelimit(*name, "'\"\\", ' '));
        bool plain = (*name)[strspn(*name, G_CSET_A_2_Z G_CSET_a_2_z " -")] == '\0';
        if (**name) {
            g_string_append(markup->value, markup->value->len > 0 ? ", " : "");
            g_string_append(markup->value, plain ? "" : "'");
            g_string_append(markup->value, *name);
            g_string_append(markup->value, plain ? "" : "'");
        }
    }
    markup_commit_attribute(markup, "font-family");
}

static void write_text_style(SvgWriter *svg, const SceneNode *text)
{
    static const char *const anchors[] = {nullptr, "middle", "end"};
    Markup *markup = &svg->markup;
    TextStyle style = text->style;
    markup_write_number(markup, "x", text->origin.x, svg->scene->decimals);
    markup_write_number(markup, "y", text->origin.y, svg->scene->decimals);
    markup_write_number(markup, "font-size", style.size, STROKE_DECIMALS);
    markup_write_attribute(markup, "text-anchor",
                           anchors[style.right_to_left ? ALIGN_END - style.align : style.align]);
    markup_write_attribute(markup, "direction", style.right_to_left ? "rtl" : nullptr);
    if (style.family) {
        write_family(markup, style.family);
    }
    markup_write_attribute(markup, "font-weight", style.bold ? "bold" : nullptr);
    markup_write_attribute(markup, "font-style", style.italic ? "italic" : nullptr);
    write_colour(markup, "fill", style.colour);
    if (*text->text == ' ' || strstr(text->text, "  ")) {
        markup_write_attribute(markup, "xml:space", "preserve");
    }
}

static void write_visibility(SvgWriter *svg, const SceneNode *node)
{
    VisibilityRange visibility = node->visibility;
    markup_write_attribute(&svg->markup, "visibility", visibility.until ? "hidden" : nullptr);
    if (svg->kind == SVG_STEPPED && (visibility.from || visibility.until)) {
        markup_write_number(&svg->markup, "data-from", visibility.from, 0);
        if (visibility.until) {
            markup_write_number(&svg->markup, "data-until", visibility.until, 0);
        }
    }
}

static void write_geometry(SvgWriter *svg, const SceneNode *node)
{
    if (node->kind == NODE_PATH) {
        write_path(svg, node);
    } else if (node->kind == NODE_CIRCLE) {
        write_circle(svg, node);
    } else if (node->kind == NODE_TEXT) {
        write_text_style(svg, node);
    } else if (node->origin.x != 0 || node->origin.y != 0) {
        g_string_append(svg->markup.value, "translate(");
        append_point(svg, node->origin);
        g_string_append_c(svg->markup.value, ')');
        markup_commit_attribute(&svg->markup, "transform");
    }
}

static void write_children(SvgWriter *svg, const SceneNode *group)
{
    static const char *const elements[] = {
        [NODE_GROUP] = "g", [NODE_PATH] = "path", [NODE_CIRCLE] = "circle", [NODE_TEXT] = "text"};
    Markup *markup = &svg->markup;
    for (const SceneNode *node = group->first; node; node = node->next) {
        if (node->visibility.until && svg->kind == SVG_STILL) {
            continue;
        }
        markup_write_raw(markup, "\n");
        markup_open_element(markup, elements[node->kind]);
        markup_write_attribute(markup, "class", node->class_name);
        for (const SceneAttribute *data = node->attributes; data; data = data->next) {
            markup_write_attribute(markup, data->name, data->value);
        }
        write_geometry(svg, node);
        if (node->kind != NODE_TEXT && node->text) {
            markup_write_attribute(markup, "role", node->kind == NODE_GROUP ? "img" : nullptr);
            markup_write_attribute(markup, "aria-label", node->text);
        }
        write_visibility(svg, node);
        markup_write_text(markup, node->kind == NODE_TEXT ? node->text : nullptr);
        if (svg->kind == SVG_ANIMATED) {
            animation_write(markup, svg->scene, node);
        }
        write_children(svg, node);
        markup_close_element(markup);
    }
    if (group->first) {
        markup_write_raw(markup, "\n");
    }
}

static void write_millimetres(Markup *markup, const char *name, double points)
{
    append_decimal(markup->value, points / POINTS_PER_MM, 3);
    g_string_append(markup->value, "mm");
    markup_commit_attribute(markup, name);
}

static void write_page(SvgWriter *svg)
{
    Markup *markup = &svg->markup;
    const Scene *scene = svg->scene;
    markup_write_attribute(markup, "xmlns", "http://www.w3.org/2000/svg");
    markup_write_attribute(markup, "version", "1.1");
    write_millimetres(markup, "width", scene->size.x);
    write_millimetres(markup, "height", scene->size.y);
    g_string_append(markup->value, "0 0 ");
    append_point(svg, scene->size);
    markup_commit_attribute(markup, "viewBox");
    markup_write_attribute(markup, "xml:lang", scene->language);
    markup_write_attribute(markup, "role", "img");
    markup_write_raw(markup, "\n");
    markup_write_element(markup, "title", scene->title);
    markup_write_element(markup, "desc", scene->description);
    if (scene->background) {
        markup_open_element(markup, "rect");
        markup_write_attribute(markup, "class", "background");
        markup_write_number(markup, "width", scene->size.x, scene->decimals);
        markup_write_number(markup, "height", scene->size.y, scene->decimals);
        write_colour(markup, "fill", scene->background);
        markup_close_element(markup);
    }
    if (scene->background_svg) {
        markup_open_element(markup, "g");
        markup_write_attribute(markup, "class", TEMPLATE_CLASS);
        markup_write_raw(markup, scene->background_svg);
        markup_close_element(markup);
    }
    markup_write_raw(markup, "\n");
}

void svg_append(GString *out, const Scene *scene, SvgKind kind)
{
    SvgWriter svg = {markup_start(out), scene, kind};
    if (kind != SVG_STEPPED) {
        markup_write_raw(&svg.markup, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    }
    markup_open_element(&svg.markup, "svg");
    write_page(&svg);
    /* These are not on the root, where a page template would inherit them. */
    markup_open_element(&svg.markup, "g");
    write_family(&svg.markup, scene->family);
    markup_write_attribute(&svg.markup, "stroke-linecap", "round");
    markup_write_attribute(&svg.markup, "stroke-linejoin", "round");
    write_children(&svg, scene->root);
    markup_close_element(&svg.markup);
    markup_close_element(&svg.markup);
    markup_write_raw(&svg.markup, "\n");
    markup_finish(&svg.markup);
}
