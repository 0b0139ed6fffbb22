#include "output/tikz.h"

#include "base/decimal.h"
#include "output/render.h"
#include "output/tex_text.h"
#include "style/text_layout.h"

#include <string.h>

/* Lines were broken for our font, so one that is too long in the document's is condensed. */
static constexpr char FIT_MACRO[] =
    "\\frenchspacing\\def\\sproutsfit#1#2{\\sbox0{#2}\\ifdim\\wd0>#1 "
    "\\resizebox{#1}{\\height}{\\strut#2}\\else#2\\fi}\n";

/* What a picture takes of pdflatex's main memory, in words, as measured with TeX Live 2022. */
constexpr int WORDS_PER_PATH = 110;
constexpr int WORDS_PER_POINT = 22;
constexpr int WORDS_PER_TEXT = 400;
constexpr int POINTS_PER_CIRCLE = 14;

typedef struct {
    GString *out;
    const Scene *scene;
    bool has_cyrillic, has_wrapped_text;
    int diagram_count, diagram_number;
    gint64 memory_words;
} TikzWriter;

static void survey_nodes(TikzWriter *writer, const SceneNode *node)
{
    for (; node; node = node->next) {
        if (!node->visibility.until) {
            writer->has_wrapped_text |= node->max_width > 0;
            writer->has_cyrillic |= node->kind == NODE_TEXT && text_has_cyrillic(node->text);
            writer->diagram_count += node->coordinates != nullptr;
            survey_nodes(writer, node->first);
        }
    }
}

/* A tint of black stays in the grey colour model, and so in one ink. */
static void append_colour(GString *out, const char *key, Colour colour)
{
    g_string_append(out, key);
    if (colour == RGB(0) || colour == RGB(0xffffff)) {
        g_string_append(out, colour == RGB(0) ? "=black" : "=white");
    } else if ((colour & 0xffff) == (colour >> 8 & 0xffff)) {
        append_decimal(g_string_append(out, "=black!"), 100 - (colour & 0xff) / 2.55, 1);
    } else {
        g_string_append_printf(out, "={rgb,255:red,%u;green,%u;blue,%u}", colour >> 16 & 0xff,
                               colour >> 8 & 0xff, colour & 0xff);
    }
}

static void append_length(GString *out, const char *prefix, double points)
{
    append_decimal(g_string_append(out, prefix), points, 3);
    g_string_append(out, "bp");
}

static void append_point(TikzWriter *writer, const char *prefix, Point point)
{
    GString *out = g_string_append(writer->out, prefix);
    append_decimal(g_string_append_c(out, '('), point.x, writer->scene->decimals);
    append_decimal(g_string_append_c(out, ','), point.y, writer->scene->decimals);
    g_string_append_c(out, ')');
    writer->memory_words += WORDS_PER_POINT;
}

static void open_path(TikzWriter *writer, Paint paint)
{
    GString *out = g_string_append(writer->out, "\\path[");
    if (paint.fill) {
        append_colour(out, "fill", paint.fill);
    }
    if (paint.stroke) {
        append_colour(out, paint.fill ? ", draw" : "draw", paint.stroke);
        append_length(out, ", line width=", paint.width);
    }
    if (paint.stroke && paint.dash[1] > 0) {
        append_length(out, ", dash pattern=on ", paint.dash[0]);
        append_length(out, " off ", paint.dash[1]);
    }
    g_string_append_c(out, ']');
    writer->memory_words += WORDS_PER_PATH;
}

static void append_path(TikzWriter *writer, const SceneNode *path)
{
    open_path(writer, path->paint);
    for (guint i = 0; i < path->steps->len; i++) {
        const PathStep *step = &g_array_index(path->steps, PathStep, i);
        if (step->verb == PATH_CUBIC) {
            append_point(writer, "\n  .. controls ", step->points[0]);
            append_point(writer, " and ", step->points[1]);
            append_point(writer, " .. ", step->points[2]);
        } else if (step->verb == PATH_CLOSE) {
            g_string_append(writer->out, " -- cycle");
        } else {
            append_point(writer, step->verb == PATH_LINE ? "\n  -- " : " ", step->points[0]);
        }
    }
    g_string_append(writer->out, ";\n");
}

static void append_text_outline(TikzWriter *writer, const SceneNode *text)
{
    const Scene *scene = writer->scene;
    g_autoptr(Scene) line = scene_new(scene->size, scene->family, scene->language);
    scene_add_text(line->root, nullptr, text->origin, text->text, text->style);
    scene_outline_text(line);
    append_path(writer, line->root->first);
}

/* A line that would stop pdflatex is drawn as shapes, unless it holds the author's own TeX. */
static void append_text(TikzWriter *writer, const SceneNode *text)
{
    static const char *const anchors[] = {"base west", "base", "base east"};
    bool has_math = text->style.tex_math && strchr(text->text, '$');
    g_autoptr(GString) source = g_string_new(nullptr);
    if (!tex_append_text(source, text->text, (TexContext){writer->has_cyrillic, has_math}) &&
        !has_math) {
        append_text_outline(writer, text);
        return;
    }
    GString *out = writer->out;
    g_string_append_printf(out, "\\node[anchor=%s", anchors[text->style.align]);
    append_colour(out, ", text", text->style.colour);
    append_length(out, ", font=\\fontsize{", text->style.size);
    append_length(out, "}{", text->style.size);
    g_string_append(out, "}\\selectfont");
    g_string_append(out, text->style.bold ? "\\bfseries" : "");
    g_string_append(out, text->style.italic ? "\\itshape" : "");
    append_point(writer, "] at ", text->origin);
    g_string_append(out, " {");
    if (text->max_width > 0) {
        append_length(out, "\\sproutsfit{", text->max_width);
        g_string_append(out, "}{");
    }
    g_string_append(out, source->str);
    g_string_append(out, text->max_width > 0 ? "}};\n" : "};\n");
    writer->memory_words += WORDS_PER_TEXT + (gint64)source->len;
}

/* (spot-3) in a picture of one diagram; (spot-2-3) in the second of several. */
static void append_coordinates(TikzWriter *writer, const GArray *coordinates)
{
    writer->diagram_number++;
    for (guint i = 0; i < coordinates->len; i++) {
        const NamedCoordinate *coordinate = &g_array_index(coordinates, NamedCoordinate, i);
        g_string_append(writer->out, "\\coordinate (spot-");
        if (writer->diagram_count > 1) {
            g_string_append_printf(writer->out, "%d-", writer->diagram_number);
        }
        g_string_append(writer->out, coordinate->name);
        append_point(writer, ") at ", coordinate->position);
        g_string_append(writer->out, ";\n");
        writer->memory_words += WORDS_PER_PATH;
    }
}

static void append_node(TikzWriter *writer, const SceneNode *node)
{
    if (node->visibility.until) {
        return;
    }
    if (node->kind == NODE_PATH) {
        append_path(writer, node);
    } else if (node->kind == NODE_TEXT) {
        append_text(writer, node);
    } else if (node->kind == NODE_CIRCLE) {
        open_path(writer, node->paint);
        append_point(writer, " ", node->origin);
        append_length(writer->out, " circle[radius=", node->radius);
        g_string_append(writer->out, "];\n");
        writer->memory_words += POINTS_PER_CIRCLE * WORDS_PER_POINT;
    } else {
        bool is_shifted = node->origin.x != 0 || node->origin.y != 0;
        if (is_shifted) {
            append_point(writer, "\\begin{scope}[shift={", node->origin);
            g_string_append(writer->out, "}]\n");
        }
        if (node->coordinates) {
            append_coordinates(writer, node->coordinates);
        }
        for (const SceneNode *child = node->first; child; child = child->next) {
            append_node(writer, child);
        }
        g_string_append(writer->out, is_shifted ? "\\end{scope}\n" : "");
    }
}

bool tikz_append(GString *out, const Scene *scene, GError **error)
{
    if (!render_check_page_size(scene, "TeX", error)) {
        return false;
    }
    TikzWriter writer = {.out = out, .scene = scene};
    survey_nodes(&writer, scene->root);
    g_string_append(out, "% Needs \\usepackage{tikz}, and for Cyrillic in pdflatex "
                         "\\usepackage[T2A]{fontenc}.\n");
    if (scene->description) {
        g_autofree char *record = g_strdelimit(g_strdup(scene->description), "\n^", ' ');
        g_string_append_printf(out, "%% %s\n", record);
    }
    /* The author's additions, through the style `sprouts`, are outside the scope, and so have
     * TikZ's usual axes and spacing. */
    g_string_append(out, "\\begin{tikzpicture}[sprouts/.try]\n"
                         "\\begin{scope}[x=1bp, y=-1bp, line cap=round, line join=round, "
                         "inner sep=0, outer sep=0]\n");
    g_string_append(out, writer.has_wrapped_text ? FIT_MACRO : "");
    append_point(&writer, "\\useasboundingbox (0,0) rectangle ", scene->size);
    g_string_append(out, ";\n");
    if (scene->background) {
        open_path(&writer, (Paint){.fill = scene->background});
        append_point(&writer, " (0,0) rectangle ", scene->size);
        g_string_append(out, ";\n");
    }
    append_node(&writer, scene->root);
    g_string_append(out, "\\end{scope}\n\\end{tikzpicture}%\n");
    if (writer.memory_words > MAX_TEX_MEMORY_WORDS) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "this figure is %.1f times as large as TeX's memory holds; write a PDF, or "
                    "split it with --paper or --moves",
                    ceil(10.0 * (double)writer.memory_words / MAX_TEX_MEMORY_WORDS) / 10);
        return false;
    }
    return true;
}
