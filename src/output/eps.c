#include "output/eps.h"

#include "output/render.h"

#include <cairo-ps.h>

/* To whole points. A length that exceeds one only by a rounding error stays at it. */
static double round_up_length(double length)
{
    return ceil(length - 1e-6);
}

/* cairo dates the file, and crops it to the content, which would give each frame of a game its own
 * size. */
static void append_corrected_eps(GString *out, const char *eps, Point size)
{
    g_auto(GStrv) lines = g_strsplit(eps, "\n", -1);
    for (char **line = lines; line[1]; line++) {
        bool is_page_box = g_str_has_prefix(*line, "%%PageBoundingBox:");
        if (is_page_box || g_str_has_prefix(*line, "%%BoundingBox:")) {
            g_string_append_printf(out, "%%%%%sBoundingBox: 0 0 %.0f %.0f\n",
                                   is_page_box ? "Page" : "", round_up_length(size.x),
                                   round_up_length(size.y));
            if (!is_page_box) {
                g_string_append_printf(out, "%%%%HiResBoundingBox: 0 0 %.3f %.3f\n", size.x,
                                       size.y);
            }
        } else if (!g_str_has_prefix(*line, "%%CreationDate:")) {
            g_string_append_c(g_string_append(out, *line), '\n');
        }
    }
}

/* A comment is one short line of ASCII. */
static void add_title(cairo_surface_t *surface, const char *title)
{
    if (title && g_str_is_ascii(title)) {
        g_autofree char *comment = g_strdup_printf("%%%%Title: %.200s", title);
        cairo_ps_surface_dsc_comment(surface, g_strdelimit(comment, "\n", ' '));
    }
}

bool eps_append(GString *out, const Scene *scene, GError **error)
{
    g_autoptr(GString) eps = g_string_new(nullptr);
    cairo_surface_t *surface = cairo_ps_surface_create_for_stream(
        render_append_bytes, eps, round_up_length(scene->size.x), round_up_length(scene->size.y));
    /* The page has a whole size, and the figure lies in its lower left corner. */
    cairo_surface_set_device_offset(surface, 0, round_up_length(scene->size.y) - scene->size.y);
    cairo_ps_surface_set_eps(surface, true);
    add_title(surface, scene->title);
    bool written =
        render_scene(surface, scene, (RenderOptions){1, scene->background, nullptr}, error);
    cairo_surface_finish(surface);
    written = written && render_check_surface(surface, error);
    cairo_surface_destroy(surface);
    if (written) {
        append_corrected_eps(out, eps->str, scene->size);
    }
    return written;
}
