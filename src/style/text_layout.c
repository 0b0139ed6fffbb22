#include "style/text_layout.h"

#include "style/typeset.h"

#include <string.h>

/* After this many warnings, more missing glyphs tell the user nothing new. */
static constexpr guint MAX_GLYPH_WARNINGS = 8;

static constexpr int MAX_BALANCED_LINES = 4;

/* In font sizes: how far a line may pass its width if another font sets it. */
static constexpr double WIDTH_TOLERANCE = 0.2;

/* cairo keeps paths in 256ths of a unit, which would be coarse in points. */
static constexpr double OUTLINE_SCALE = 16.0;

static PangoLayout *create_paragraph_layout(const Scene *scene, const char *text, TextStyle style,
                                            double width)
{
    g_autofree char *printable = text_make_printable(text);
    g_autofree char *isolated = text_isolate_notation(printable);
    return typeset_create_layout(scene, isolated, style, width);
}

static Point get_layout_size(PangoLayout *layout, TextStyle style)
{
    int units;
    pango_layout_get_size(layout, &units, nullptr);
    return (Point){units * typeset_get_scale(layout, style),
                   pango_layout_get_line_count(layout) * TEXT_LEADING * style.size};
}

Point text_measure(const Scene *scene, const char *text, TextStyle style, double width)
{
    if (!*text) {
        return (Point){0, 0};
    }
    g_autoptr(PangoLayout) layout = create_paragraph_layout(scene, text, style, width);
    return get_layout_size(layout, style);
}

static void warn_about_missing_glyphs(Scene *scene, const PangoLayoutLine *line)
{
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs && scene->warnings->len < MAX_GLYPH_WARNINGS; i++) {
            PangoGlyph glyph = glyphs->glyphs[i].glyph;
            if (glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
                gunichar missing = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
                char shown[8] = {0};
                g_unichar_to_utf8(missing, shown);
                scene_add_warning(scene, "no installed font has a glyph for U+%04X (%s)", missing,
                                  shown);
            }
        }
    }
}

static void add_lines(Scene *scene, SceneNode *group, PangoLayout *layout, TextStyle style,
                      Point top_left, double width)
{
    bool continues_isolate = false;
    for (const GSList *item = pango_layout_get_lines_readonly(layout); item; item = item->next) {
        const PangoLayoutLine *line = item->data;
        /* Each line becomes a text of its own, so an isolate that wraps is opened again. */
        g_autofree char *line_text =
            g_strdup_printf("%s%.*s", continues_isolate ? LEFT_TO_RIGHT_ISOLATE : "", line->length,
                            pango_layout_get_text(layout) + line->start_index);
        continues_isolate = text_ends_in_isolate(line_text);
        TextStyle line_style = style;
        line_style.right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL;
        if (line_style.right_to_left && width > 0) {
            line_style.align = (Align)(ALIGN_END - style.align);
        }
        Point anchor = {width * align_get_fraction(line_style.align), text_get_baseline(style)};
        if (*g_strchomp(line_text)) {
            SceneNode *text =
                scene_add_text(group, nullptr, point_add(top_left, anchor), line_text, line_style);
            text->max_width = width > 0 ? width + WIDTH_TOLERANCE * style.size : 0;
        }
        warn_about_missing_glyphs(scene, line);
        top_left.y += TEXT_LEADING * style.size;
    }
}

static double add_wrapped_text(Scene *scene, SceneNode *parent, const char *class_name,
                               const char *text, TextStyle style, Point top_left, double width,
                               double wrap_width)
{
    if (!*text) {
        return 0;
    }
    g_autoptr(PangoLayout) layout = create_paragraph_layout(scene, text, style, wrap_width);
    add_lines(scene, scene_add_group(parent, class_name, (Point){0, 0}), layout, style, top_left,
              width);
    return get_layout_size(layout, style).y;
}

double text_add_paragraph(Scene *scene, SceneNode *parent, const char *class_name, const char *text,
                          TextStyle style, Point top_left, double width)
{
    return add_wrapped_text(scene, parent, class_name, text, style, top_left, width, width);
}

/* Bisects for the minimum width that needs no more lines and breaks no word. */
static double find_balanced_width(const Scene *scene, const char *text, TextStyle style,
                                  double width)
{
    double height = text_measure(scene, text, style, width).y;
    long lines = lround(height / (TEXT_LEADING * style.size));
    if (lines < 2 || lines > MAX_BALANCED_LINES) {
        return width;
    }
    g_autofree char *word_lines = g_strdelimit(g_strdup(text), " ", '\n');
    for (double min_width = text_measure(scene, word_lines, style, 0).x;
         width - min_width > style.size / 2;) {
        double middle = (min_width + width) / 2;
        *(text_measure(scene, text, style, middle).y > height ? &min_width : &width) = middle;
    }
    return width;
}

double text_add_heading(Scene *scene, SceneNode *parent, const char *class_name, const char *text,
                        TextStyle style, Point top_left, double width)
{
    return add_wrapped_text(scene, parent, class_name, text, style, top_left, width,
                            find_balanced_width(scene, text, style, width));
}

Point text_add_lines(Scene *scene, SceneNode *parent, const char *text, TextStyle style,
                     Point top_left, double width)
{
    if (!*text) {
        return (Point){0, 0};
    }
    g_autoptr(PangoLayout) layout = create_paragraph_layout(scene, text, style, width);
    Point size = get_layout_size(layout, style);
    add_lines(scene, parent, layout, style, top_left, size.x);
    return size;
}

static GArray *get_glyph_outlines(cairo_t *cairo, const Scene *scene, const SceneNode *text)
{
    GArray *steps = g_array_new(false, false, sizeof(PathStep));
    cairo_new_path(cairo);
    typeset_draw(cairo, scene, text, pango_cairo_layout_line_path);
    cairo_path_t *outline = cairo_copy_path(cairo);
    static const PathVerb verbs[] = {[CAIRO_PATH_MOVE_TO] = PATH_MOVE,
                                     [CAIRO_PATH_LINE_TO] = PATH_LINE,
                                     [CAIRO_PATH_CURVE_TO] = PATH_CUBIC,
                                     [CAIRO_PATH_CLOSE_PATH] = PATH_CLOSE};
    for (int i = 0; i < outline->num_data; i += outline->data[i].header.length) {
        const cairo_path_data_t *data = &outline->data[i];
        PathStep step = {.verb = verbs[data->header.type]};
        for (int k = 0; k < path_verb_get_point_count(step.verb); k++) {
            step.points[k] = (Point){data[k + 1].point.x, data[k + 1].point.y};
        }
        g_array_append_val(steps, step);
    }
    cairo_path_destroy(outline);
    return steps;
}

static void outline_children(cairo_t *cairo, const Scene *scene, SceneNode *group)
{
    for (SceneNode *node = group->first; node; node = node->next) {
        if (node->kind == NODE_TEXT) {
            node->steps = get_glyph_outlines(cairo, scene, node);
            node->paint = (Paint){.fill = node->style.colour};
            node->kind = NODE_PATH;
            /* Users' tools expect the classes of text on text elements. */
            node->class_name = "outline";
        }
        outline_children(cairo, scene, node);
    }
}

void scene_outline_text(Scene *scene)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, OUTLINE_SCALE, OUTLINE_SCALE);
    outline_children(cairo, scene, scene->root);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
