#include "base/decimal.h"
#include "base/random.h"
#include "output/png.h"
#include "output/svg.h"
#include "output/tex_text.h"
#include "style/text_layout.h"
#include "test.h"

#include <libxml/parser.h>
#include <png.h>
#include <string.h>

#define FONT "Liberation Sans, sans-serif"
static const TextStyle STYLE = {.size = 10, .colour = RGB(0)};

TEST(decimals_read_back_as_rounded)
{
    Random random = {1};
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int i = 0; i < 10000; i++) {
        int decimals = i % 7;
        double number = (random_next_fraction(&random) - 0.5) * pow(10, i % 11 - 5);
        append_decimal(g_string_truncate(text, 0), number, decimals);
        CU_ASSERT_DOUBLE_EQUAL(g_ascii_strtod(text->str, nullptr), number,
                               0.5001 * pow(10, -decimals));
        CU_ASSERT(!strchr(text->str, '.') || !g_str_has_suffix(text->str, "0"));
        CU_ASSERT_STRING_NOT_EQUAL(text->str, "-0");
    }
}

TEST(any_bytes_make_well_formed_svg)
{
    char every_byte[256] = {0};
    for (int i = 1; i < 256; i++) {
        every_byte[i - 1] = (char)i;
    }
    g_autoptr(Scene) scene = scene_new((Point){10, 10}, every_byte, every_byte);
    scene_set_metadata(scene, every_byte, "\xef\xbf\xbe]]>");
    scene_add_text(scene->root, nullptr, (Point){0, 0}, "a &amp; <b>\x01", STYLE);
    g_autoptr(GString) svg = g_string_new(nullptr);
    svg_append(svg, scene, SVG_STILL);
    xmlDoc *document = xmlReadDoc(BAD_CAST svg->str, nullptr, nullptr, 0);
    CU_ASSERT_PTR_NOT_NULL_FATAL(document);
    xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
    CU_ASSERT_PTR_NOT_NULL(strstr((const char *)content, "a &amp; <b> "));
    xmlFree(content);
    xmlFreeDoc(document);
}

TEST(wrapped_text_keeps_its_width_and_its_words)
{
    const char *text = "Точка without-any-space-in-a-very-long-word and a few short ones";
    for (int width = 20; width < 320; width += 7) {
        g_autoptr(Scene) scene = scene_new((Point){0, 0}, FONT, "en");
        Point size = text_add_lines(scene, scene->root, text, STYLE, (Point){0, 0}, width);
        CU_ASSERT(size.x <= width + 0.01);
        const char *rest = text;
        for (const SceneNode *line = scene->root->first; line; line = line->next) {
            CU_ASSERT_FATAL(g_str_has_prefix(rest, line->text));
            CU_ASSERT(line->origin.y < size.y);
            rest += strlen(line->text);
            rest += *rest == ' ';
        }
        CU_ASSERT(*rest == '\0' && scene->warnings->len == 0);
    }
}

/* A picture tall enough to be drawn in several bands, with a line down all of them. */
TEST(a_png_shows_its_scene_in_grey_and_in_colour_with_or_without_background)
{
    const Colour colours[] = {RGB(0x404040), RGB(0x2060c0)};
    for (int variant = 0; variant < 4; variant++) {
        bool has_colour = variant & 1, is_transparent = variant & 2;
        g_autoptr(Scene) scene = scene_new((Point){500, 2500}, FONT, "en");
        scene_add_line(scene->root, nullptr, (Point){0, 0}, scene->size,
                       (Paint){.stroke = colours[has_colour], .width = 4});
        g_autoptr(GString) file = g_string_new(nullptr);
        CU_ASSERT_FATAL(png_append(file, scene, 144, is_transparent, nullptr));
        png_image image = {.version = PNG_IMAGE_VERSION};
        CU_ASSERT_FATAL(png_image_begin_read_from_memory(&image, file->str, file->len));
        CU_ASSERT_FATAL(image.width == 1000 && image.height == 5000);
        CU_ASSERT_EQUAL(image.format, (has_colour ? PNG_FORMAT_FLAG_COLOR : 0) |
                                          (is_transparent ? PNG_FORMAT_FLAG_ALPHA : 0));
        image.format = PNG_FORMAT_RGBA;
        g_autofree png_byte *pixels = g_malloc(PNG_IMAGE_SIZE(image));
        CU_ASSERT_FATAL(png_image_finish_read(&image, nullptr, pixels, 0, nullptr));
        for (size_t y = 0; y < image.height; y += 50) {
            const png_byte *line = &pixels[4 * (y * image.width + y / 5)];
            CU_ASSERT_EQUAL(RGB(line[0] << 16 | line[1] << 8 | line[2]), colours[has_colour]);
            CU_ASSERT_EQUAL(line[3], 0xff);
            /* In the second band, this is where the first band had its line. */
            const png_byte *blank = &pixels[4 * (y * image.width + (y / 5 + 200) % 1000)];
            CU_ASSERT(is_transparent ? blank[3] == 0 : blank[0] == 0xff && blank[3] == 0xff);
        }
    }
}

TEST(dollar_signs_are_mathematics_in_tex_only_on_request)
{
    g_autoptr(GString) source = g_string_new(nullptr);
    CU_ASSERT(tex_append_text(source, "$x_1$ for 5$", (TexContext){}));
    CU_ASSERT_STRING_EQUAL(source->str, "\\$x\\_1\\$ for 5\\$");
    g_string_truncate(source, 0);
    CU_ASSERT(tex_append_text(source, "$x_1$ for 5$", (TexContext){.allows_math = true}));
    CU_ASSERT_STRING_EQUAL(source->str, "$x_1$ for 5\\$");
}
