#include "output/render_template.h"

#include "base/lazy_library.h"
#include "output/svg.h"
#include "page/svg_rendering.h"

/* librsvg rasterizes filters and masks with one pixel to a surface unit. */
constexpr double MAX_PIXELS_PER_POINT = 5;
constexpr double MAX_RASTER_SIDE = 8000;

static bool draw_svg(cairo_t *cairo, const Scene *scene, const char *svg, GError **error)
{
    g_autoptr(SvgRenderer) renderer =
        svg_check_renderable(scene->background_svg, error) ? svg_renderer_new(svg, error) : nullptr;
    RsvgRectangle page = {.width = scene->size.x, .height = scene->size.y};
    return renderer && RSVG(rsvg_handle_render_document, renderer, cairo, &page, error);
}

/* A document's pages share one recording of each template, so that it holds a logo only once. */
static GHashTable *get_recordings(cairo_surface_t *document)
{
    static const cairo_user_data_key_t key;
    if (!cairo_surface_get_user_data(document, &key)) {
        cairo_surface_set_user_data(document, &key,
                                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                          (GDestroyNotify)cairo_surface_destroy),
                                    (cairo_destroy_func_t)g_hash_table_unref);
    }
    return cairo_surface_get_user_data(document, &key);
}

bool render_template(cairo_t *cairo, const Scene *scene, GError **error)
{
    Scene template = {.size = scene->size,
                      .family = scene->family,
                      .language = scene->language,
                      .decimals = 3,
                      .background_svg = scene->background_svg,
                      .root = &(SceneNode){}};
    g_autoptr(GString) svg = g_string_new(nullptr);
    svg_append(svg, &template, SVG_STILL);
    cairo_surface_t *document = cairo_get_target(cairo);
    if (cairo_surface_get_type(document) == CAIRO_SURFACE_TYPE_IMAGE) {
        return draw_svg(cairo, scene, svg->str, error);
    }
    double scale = min_double(MAX_PIXELS_PER_POINT,
                              MAX_RASTER_SIDE / max_double(scene->size.x, scene->size.y));
    cairo_surface_t *recording = g_hash_table_lookup(get_recordings(document), svg->str);
    bool is_drawn = true;
    if (!recording) {
        cairo_rectangle_t page = {0, 0, ceil(scale * scene->size.x), ceil(scale * scene->size.y)};
        recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &page);
        g_hash_table_insert(get_recordings(document), g_strdup(svg->str), recording);
        cairo_t *recorder = cairo_create(recording);
        cairo_scale(recorder, scale, scale);
        is_drawn = draw_svg(recorder, scene, svg->str, error);
        cairo_destroy(recorder);
    }
    cairo_save(cairo);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    return is_drawn;
}
