/* cairo's own writer records no resolution, and spends ten times as long on blank paper. */
#include "output/png.h"

#include "geometry/units.h"
#include "output/render.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

/* A large picture is drawn in bands of about this many pixels, so that memory stays flat. */
constexpr int BAND_PIXELS = 4000000;

typedef struct {
    png_structp png;
    png_infop info;
    int width, height;
    bool is_grey, is_transparent;
} PngEncoder;

static bool is_grey(Colour colour)
{
    return (colour & 0xffff) == (colour >> 8 & 0xffff);
}

static bool all_are_grey(const SceneNode *node)
{
    while (node && is_grey(node->paint.fill) && is_grey(node->paint.stroke) &&
           is_grey(node->style.colour) && all_are_grey(node->first)) {
        node = node->next;
    }
    return !node;
}

static void append_bytes(png_structp png, png_bytep bytes, size_t size)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)size);
}

/* Sizes are checked and the output is memory, so only a lack of that is left to fail. */
static void abort_on_error(png_structp, const char *message)
{
    g_error("%s", message);
}

static void write_header(const PngEncoder *encoder, const Scene *scene, double dpi)
{
    png_structp png = encoder->png;
    png_set_IHDR(png, encoder->info, encoder->width, encoder->height, 8,
                 (encoder->is_grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB) |
                     (encoder->is_transparent ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 per_metre = (png_uint_32)lround(dpi / 0.0254);
    png_set_pHYs(png, encoder->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_text text = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = "Title", .text = scene->title};
    png_set_text(png, encoder->info, &text, scene->title != nullptr);
    /* Line art is runs of one value, once colours are taken as differences. */
    png_set_filter(png, 0, encoder->is_grey ? PNG_FILTER_NONE : PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, encoder->info);
}

/* A colour font has colours even in a grey scene. The weights are those of BT.601. */
static png_byte compute_luma(uint32_t pixel)
{
    return (
        png_byte)((77 * (pixel >> 16 & 0xff) + 150 * (pixel >> 8 & 0xff) + 29 * (pixel & 0xff)) >>
                  8);
}

/* cairo premultiplies colours by alpha, and PNG does not. */
static uint32_t remove_premultiplication(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24, straight = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
        straight |= (((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha) << shift;
    }
    return straight;
}

static void write_row(const PngEncoder *encoder, const uint32_t *pixels, png_byte *row)
{
    int width = encoder->width;
    bool is_transparent = encoder->is_transparent;
    if (encoder->is_grey && !is_transparent) {
#pragma omp simd
        for (int x = 0; x < width; x++) {
            row[x] = compute_luma(pixels[x]);
        }
    } else {
        png_byte *sample = row;
        for (int x = 0; x < width; x++) {
            uint32_t pixel = is_transparent ? remove_premultiplication(pixels[x]) : pixels[x];
            if (encoder->is_grey) {
                *sample++ = compute_luma(pixel);
            } else {
                *sample++ = (png_byte)(pixel >> 16);
                *sample++ = (png_byte)(pixel >> 8);
                *sample++ = (png_byte)pixel;
            }
            if (is_transparent) {
                *sample++ = (png_byte)(pixel >> 24);
            }
        }
    }
    png_write_row(encoder->png, row);
}

static bool write_rows(const PngEncoder *encoder, const Scene *scene, double scale, GError **error)
{
    Colour paper = scene->background ? scene->background : RGB(0xffffff);
    RenderOptions options = {scale, encoder->is_transparent ? NO_COLOUR : paper, nullptr};
    int band_rows = MIN(BAND_PIXELS / encoder->width, encoder->height);
    cairo_surface_t *band = cairo_image_surface_create(encoder->is_transparent ? CAIRO_FORMAT_ARGB32
                                                                               : CAIRO_FORMAT_RGB24,
                                                       encoder->width, band_rows);
    unsigned char *pixels = cairo_image_surface_get_data(band);
    int stride = cairo_image_surface_get_stride(band);
    g_autofree png_byte *row = g_malloc_n(encoder->width, 4);
    bool is_drawn = true;
    for (int top = 0; top < encoder->height && is_drawn; top += band_rows) {
        if (top > 0 && encoder->is_transparent) {
            memset(pixels, 0, (size_t)band_rows * stride);
            cairo_surface_mark_dirty(band);
        }
        cairo_surface_set_device_offset(band, 0, -top);
        is_drawn = render_scene(band, scene, options, error);
        cairo_surface_flush(band);
        for (int y = 0; is_drawn && y < MIN(band_rows, encoder->height - top); y++) {
            write_row(encoder, (const void *)&pixels[y * stride], row);
        }
    }
    cairo_surface_destroy(band);
    return is_drawn;
}

bool png_append(GString *out, const Scene *scene, double dpi, bool is_transparent, GError **error)
{
    double scale = dpi / POINTS_PER_INCH;
    Point pixels = {max_double(1, round(scale * scene->size.x)),
                    max_double(1, round(scale * scene->size.y))};
    if (pixels.x * pixels.y > MAX_PIXELS || max_double(pixels.x, pixels.y) > MAX_PIXELS_ON_A_SIDE) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "a picture of %.0f by %.0f pixels is over the limit of %d million, or %d on a "
                    "side; lower --dpi or the size",
                    pixels.x, pixels.y, MAX_PIXELS / 1000000, MAX_PIXELS_ON_A_SIDE);
        return false;
    }
    PngEncoder encoder = {
        .png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, abort_on_error, nullptr),
        .width = (int)pixels.x,
        .height = (int)pixels.y,
        .is_transparent = is_transparent,
        .is_grey =
            !scene->background_svg && is_grey(scene->background) && all_are_grey(scene->root)};
    encoder.info = png_create_info_struct(encoder.png);
    png_set_write_fn(encoder.png, out, append_bytes, nullptr);
    write_header(&encoder, scene, dpi);
    bool written = write_rows(&encoder, scene, scale, error);
    if (written) {
        png_write_end(encoder.png, nullptr);
    }
    png_destroy_write_struct(&encoder.png, &encoder.info);
    return written;
}
