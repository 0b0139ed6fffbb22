#include "output/output.h"

#include "output/eps.h"
#include "output/pdf.h"
#include "output/png.h"
#include "output/svg.h"
#include "output/tikz.h"
#include "output/viewer_article.h"
#include "style/text_layout.h"

#include <zlib.h>

struct Document {
    const OutputOptions *options;
    const char *title;
    int page_count;
    Pdf *pdf;
};

/* What the encoders of all formats are given. */
typedef struct {
    const OutputOptions *options;
    const void *source;
    const Scene *scene;
} PageInput;

static bool encode_svg(GString *out, PageInput input, GError **)
{
    const Scene *scene = input.scene;
    svg_append(out, scene, scene->last_step > scene->first_step ? SVG_ANIMATED : SVG_STILL);
    return true;
}

static bool encode_svgz(GString *out, PageInput input, GError **error)
{
    constexpr int WINDOW_BITS_FOR_GZIP = MAX_WBITS + 16;
    constexpr int MEMORY_LEVEL = 8;
    g_autoptr(GString) svg = g_string_new(nullptr);
    encode_svg(svg, input, error);
    z_stream stream = {.next_in = (Bytef *)svg->str, .avail_in = (uInt)svg->len};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, WINDOW_BITS_FOR_GZIP, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        g_error("out of memory");
    }
    stream.avail_out = (uInt)deflateBound(&stream, svg->len);
    stream.next_out = (Bytef *)g_string_set_size(out, stream.avail_out)->str;
    deflate(&stream, Z_FINISH);
    g_string_truncate(out, stream.total_out);
    deflateEnd(&stream);
    return true;
}

static bool encode_png(GString *out, PageInput input, GError **error)
{
    return png_append(out, input.scene, input.options->dpi, input.options->is_transparent, error);
}

static bool encode_eps(GString *out, PageInput input, GError **error)
{
    return eps_append(out, input.scene, error);
}

static bool encode_tikz(GString *out, PageInput input, GError **error)
{
    return tikz_append(out, input.scene, error);
}

static bool encode_html(GString *out, PageInput input, GError **)
{
    viewer_article_append(out, input.source, input.scene, input.options->outlines);
    return true;
}

static bool append_encoded_page(Document *, const EncodedPage *page, GString *out, GError **)
{
    g_string_append_len(out, page->bytes->str, (gssize)page->bytes->len);
    return true;
}

static bool append_html_page(Document *document, const EncodedPage *page, GString *out, GError **)
{
    if (document->page_count == 0) {
        viewer_append_start(out, document->options->viewer, document->title);
    }
    viewer_append_game(out, document->options->viewer, page->bytes, document->page_count);
    return true;
}

static bool finish_html(Document *document, GString *out, GError **)
{
    viewer_append_end(out, document->options->viewer, document->title);
    return true;
}

static bool append_pdf_page(Document *document, const EncodedPage *page, GString *, GError **error)
{
    if (!document->pdf) {
        document->pdf = pdf_new(document->title);
    }
    return pdf_add_page(document->pdf, page->scene, error);
}

static bool finish_pdf(Document *document, GString *out, GError **error)
{
    return pdf_finish(document->pdf, out, error);
}

static const struct {
    FormatInfo info;
    bool (*encode_page)(GString *out, PageInput input,
                        GError **error); /* nullptr: keep the scene */
    bool (*append_page)(Document *document, const EncodedPage *page, GString *out, GError **error);
    bool (*finish)(Document *document, GString *out, GError **error); /* may be nullptr */
} FORMATS[FORMAT_COUNT] = {
    [FORMAT_SVG] = {{"svg", "svg", .supports_animation = true, .supports_templates = true},
                    encode_svg,
                    append_encoded_page,
                    nullptr},
    [FORMAT_SVGZ] = {{"svgz", "svgz", .is_binary = true, .supports_animation = true,
                      .supports_templates = true},
                     encode_svgz,
                     append_encoded_page,
                     nullptr},
    [FORMAT_PDF] = {{"pdf", "pdf", .is_binary = true, .is_multipage = true,
                     .supports_templates = true},
                    nullptr,
                    append_pdf_page,
                    finish_pdf},
    [FORMAT_PNG] = {{"png", "png", .is_binary = true, .is_raster = true,
                     .supports_templates = true},
                    encode_png,
                    append_encoded_page,
                    nullptr},
    [FORMAT_EPS] = {{"eps", "eps", .supports_templates = true},
                    encode_eps,
                    append_encoded_page,
                    nullptr},
    [FORMAT_TIKZ] = {{"tikz", "tex", .alias = "tikz"}, encode_tikz, append_encoded_page, nullptr},
    [FORMAT_HTML] = {{"html", "html", "htm", .is_multipage = true, .is_interactive = true},
                     encode_html,
                     append_html_page,
                     finish_html},
};

const FormatInfo *format_get_info(Format format)
{
    return &FORMATS[format].info;
}

bool format_parse(const char *name, Format *format, GError **error)
{
    for (Format candidate = 0; candidate < FORMAT_COUNT; candidate++) {
        const FormatInfo *info = format_get_info(candidate);
        if (g_ascii_strcasecmp(name, info->extension) == 0 ||
            (info->alias && g_ascii_strcasecmp(name, info->alias) == 0)) {
            *format = candidate;
            return true;
        }
    }
    g_set_error(error, FIGURE_ERROR, 0,
                "'%s' is not a format; choose svg, svgz, pdf, png, eps, tikz or html", name);
    return false;
}

EncodedPage *output_encode_page(const OutputOptions *options, const SceneSequence *sequence,
                                int page, GError **error)
{
    g_autoptr(Scene) scene = sequence->render_page(sequence->source, page, error);
    if (!scene) {
        return nullptr;
    }
    if (options->outlines) {
        scene_outline_text(scene);
    }
    g_autoptr(EncodedPage) encoded = g_new(EncodedPage, 1);
    *encoded = (EncodedPage){.bytes = g_string_sized_new(8000),
                             .warnings = g_ptr_array_ref(scene->warnings)};
    auto encode_page = FORMATS[options->format].encode_page;
    if (!encode_page) {
        encoded->scene = g_steal_pointer(&scene);
    } else if (!encode_page(encoded->bytes, (PageInput){options, sequence->source, scene}, error)) {
        return nullptr;
    }
    return g_steal_pointer(&encoded);
}

void encoded_page_free(EncodedPage *page)
{
    if (page) {
        g_string_free(page->bytes, true);
        scene_free(page->scene);
        g_ptr_array_unref(page->warnings);
        g_free(page);
    }
}

Document *document_new(const OutputOptions *options, const char *title)
{
    Document *document = g_new(Document, 1);
    *document = (Document){.options = options, .title = title};
    return document;
}

void document_free(Document *document)
{
    if (document) {
        pdf_free(document->pdf);
        g_free(document);
    }
}

bool document_append_page(Document *document, const EncodedPage *page, GString *out, GError **error)
{
    bool appended = FORMATS[document->options->format].append_page(document, page, out, error);
    document->page_count++;
    return appended;
}

bool document_finish(Document *document, GString *out, GError **error)
{
    auto finish = FORMATS[document->options->format].finish;
    return !finish || finish(document, out, error);
}
