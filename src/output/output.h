/* A sequence of scenes as the bytes of a document, in any format. Pages are encoded on any thread,
 * and then appended to a document in order. */
#ifndef SPROUTS_OUTPUT_OUTPUT_H
#define SPROUTS_OUTPUT_OUTPUT_H

#include "output/viewer.h"
#include "scene/scene.h"

typedef enum : uint8_t {
    FORMAT_SVG,
    FORMAT_SVGZ,
    FORMAT_PDF,
    FORMAT_PNG,
    FORMAT_EPS,
    FORMAT_TIKZ,
    FORMAT_HTML,
    FORMAT_COUNT
} Format;

typedef struct {
    const char *name;      /* as in --format */
    const char *extension; /* of the files that are written, with no dot */
    const char *alias;     /* another extension, or nullptr */
    bool is_binary;
    bool is_raster;
    bool is_multipage;
    bool is_interactive; /* its source is a Figure whose scene has steps */
    bool supports_animation;
    bool supports_templates; /* it shows Scene.background_svg */
} FormatInfo;

const FormatInfo *format_get_info(Format format);

/* Reads a format's name or extension, in either case and with no dot. The error lists the formats.
 */
[[nodiscard]] bool format_parse(const char *name, Format *format, GError **error);

typedef struct {
    Format format;
    double dpi;           /* PNG */
    bool is_transparent;  /* PNG: no background */
    bool outlines;        /* text becomes paths */
    const Viewer *viewer; /* HTML */
} OutputOptions;

static inline OutputOptions output_get_default_options(Format format)
{
    return (OutputOptions){.format = format, .dpi = 300};
}

typedef struct {
    int page_count;
    /* Called on any thread. nullptr and an error on failure; otherwise the caller frees it. */
    Scene *(*render_page)(const void *source, int page, GError **error);
    const void *source;
} SceneSequence;

/* The part of the work on a page that does not depend on the other pages. */
typedef struct {
    GString *bytes;
    Scene *scene;        /* kept only by a format that shares fonts between pages */
    GPtrArray *warnings; /* of strings for the user */
} EncodedPage;

/* nullptr and an error on failure. The caller frees the result. */
[[nodiscard]] EncodedPage *output_encode_page(const OutputOptions *options,
                                              const SceneSequence *sequence, int page,
                                              GError **error);
void encoded_page_free(EncodedPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EncodedPage, encoded_page_free)

/* One file in progress, used by one thread at a time. */
typedef struct Document Document;

/* `title` is the document's, or nullptr for the format's default. The arguments must outlive the
 * result, which the caller frees. */
[[nodiscard]] Document *document_new(const OutputOptions *options, const char *title);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* These append the next bytes of the file, if any are ready, to `out`. A format that is not
 * multipage takes one page, and every document at least one. */
[[nodiscard]] bool document_append_page(Document *document, const EncodedPage *page, GString *out,
                                        GError **error);
[[nodiscard]] bool document_finish(Document *document, GString *out, GError **error);

#endif
