/* cairo draws the pages, and libqpdf adds what cairo cannot write. */
#include "output/pdf.h"

#include "base/lazy_library.h"
#include "output/pdf_prepress.h"
#include "output/render.h"

#include <cairo-pdf.h>

constexpr int MAX_BOOKMARK_DEPTH = 8;

typedef struct {
    int page;
    Box box; /* in PDF coordinates, with y upwards */
    char *name;
} PageArea;

struct Pdf {
    char *title, *language;
    cairo_surface_t *surface;
    GString *bytes; /* as cairo writes them */
    int page_count;
    int bookmark_parents[MAX_BOOKMARK_DEPTH + 1]; /* by level */
    GArray *trim_boxes, *links;                   /* of PageArea */
    GHashTable *link_targets;                     /* names to PageArea */
    GPtrArray *text_alternatives;
};

static void clear_area(void *area)
{
    g_free(((PageArea *)area)->name);
}

Pdf *pdf_new(const char *title)
{
    Pdf *pdf = g_new(Pdf, 1);
    *pdf = (Pdf){.title = title ? text_make_printable(title) : nullptr,
                 .bytes = g_string_new(nullptr),
                 .trim_boxes = g_array_new(false, false, sizeof(PageArea)),
                 .links = g_array_new(false, false, sizeof(PageArea)),
                 .link_targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                 .text_alternatives = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(pdf->links, clear_area);
    return pdf;
}

void pdf_free(Pdf *pdf)
{
    if (pdf) {
        cairo_surface_destroy(pdf->surface);
        g_string_free(pdf->bytes, true);
        g_array_unref(pdf->trim_boxes);
        g_array_unref(pdf->links);
        g_hash_table_unref(pdf->link_targets);
        g_ptr_array_unref(pdf->text_alternatives);
        g_free(pdf->title);
        g_free(pdf->language);
        g_free(pdf);
    }
}

static void create_surface(Pdf *pdf, const Scene *scene)
{
    pdf->language = g_strdup(scene->language);
    pdf->surface = cairo_pdf_surface_create_for_stream(render_append_bytes, pdf->bytes,
                                                       scene->size.x, scene->size.y);
    /* With no date, the same input gives the same bytes. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "sprouts");
    const char *title = pdf->title ? pdf->title : scene->title;
    if (title) {
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, title);
    }
}

static PageArea convert_area(const Pdf *pdf, const Scene *scene, Box box)
{
    double height = scene->size.y;
    return (PageArea){pdf->page_count,
                      .box = {{box.low.x, height - box.high.y}, {box.high.x, height - box.low.y}}};
}

static void add_bookmark(Pdf *pdf, const SceneBookmark *bookmark)
{
    int level = MIN(bookmark->level, MAX_BOOKMARK_DEPTH - 1);
    g_autofree char *link = g_strdup_printf("page=%d pos=[%.0f %.0f]", pdf->page_count + 1,
                                            bookmark->position.x, bookmark->position.y);
    int id = cairo_pdf_surface_add_outline(pdf->surface, pdf->bookmark_parents[level],
                                           bookmark->title, link, 0);
    for (int deeper = level + 1; deeper <= MAX_BOOKMARK_DEPTH; deeper++) {
        pdf->bookmark_parents[deeper] = id;
    }
}

static void collect_navigation(Pdf *pdf, const Scene *scene)
{
    if (scene->trim_box.high.x > 0) {
        PageArea area = convert_area(pdf, scene, scene->trim_box);
        g_array_append_val(pdf->trim_boxes, area);
    }
    for (guint i = 0; i < scene->bookmarks->len; i++) {
        add_bookmark(pdf, &g_array_index(scene->bookmarks, SceneBookmark, i));
    }
    for (guint i = 0; i < scene->link_targets->len; i++) {
        const SceneLinkTarget *target = &g_array_index(scene->link_targets, SceneLinkTarget, i);
        PageArea area = convert_area(pdf, scene, (Box){target->position, target->position});
        g_hash_table_insert(pdf->link_targets, g_strdup(target->name),
                            g_memdup2(&area, sizeof area));
    }
    for (guint i = 0; i < scene->links->len; i++) {
        const SceneLink *link = &g_array_index(scene->links, SceneLink, i);
        PageArea area = convert_area(pdf, scene, link->area);
        area.name = g_strdup(link->target_name);
        g_array_append_val(pdf->links, area);
    }
}

bool pdf_add_page(Pdf *pdf, const Scene *scene, GError **error)
{
    if (!render_check_page_size(scene, "PDF", error)) {
        return false;
    }
    if (!pdf->surface) {
        create_surface(pdf, scene);
    }
    cairo_pdf_surface_set_size(pdf->surface, scene->size.x, scene->size.y);
    RenderOptions options = {
        .scale = 1, .background = scene->background, .text_alternatives = pdf->text_alternatives};
    if (!render_scene(pdf->surface, scene, options, error)) {
        return false;
    }
    collect_navigation(pdf, scene);
    cairo_surface_show_page(pdf->surface);
    pdf->page_count++;
    return render_check_surface(pdf->surface, error);
}

static qpdf_oh create_rectangle(qpdf_data file, Box box)
{
    g_autofree char *text =
        g_strdup_printf("[%.3f %.3f %.3f %.3f]", box.low.x, box.low.y, box.high.x, box.high.y);
    return QPDF(qpdf_oh_parse, file, text);
}

/* A link whose target is in another document, such as a separate key, is left out. */
static void write_link(const Pdf *pdf, qpdf_data file, const PageArea *link)
{
    const PageArea *target = g_hash_table_lookup(pdf->link_targets, link->name);
    if (!target) {
        return;
    }
    g_autofree char *view = g_strdup_printf("[/XYZ null %.0f null]", target->box.high.y);
    qpdf_oh destination = QPDF(qpdf_oh_parse, file, view);
    QPDF(qpdf_oh_insert_item, file, destination, 0, QPDF(qpdf_get_page_n, file, target->page));
    qpdf_oh annotation =
        QPDF(qpdf_oh_parse, file, "<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    QPDF(qpdf_oh_replace_key, file, annotation, "/Rect", create_rectangle(file, link->box));
    QPDF(qpdf_oh_replace_key, file, annotation, "/Dest", destination);
    qpdf_oh page = QPDF(qpdf_get_page_n, file, link->page);
    if (!QPDF(qpdf_oh_has_key, file, page, "/Annots")) {
        QPDF(qpdf_oh_replace_key, file, page, "/Annots", QPDF(qpdf_oh_new_array, file));
    }
    QPDF(qpdf_oh_append_item, file, QPDF(qpdf_oh_get_key, file, page, "/Annots"),
         QPDF(qpdf_make_indirect_object, file, annotation));
}

/* The Figure elements are the children of the structure tree's root, in the order of drawing. */
static void write_text_alternatives(const Pdf *pdf, qpdf_data file)
{
    qpdf_oh tree = QPDF(qpdf_oh_get_key, file, QPDF(qpdf_get_root, file), "/StructTreeRoot");
    qpdf_oh elements =
        QPDF(qpdf_oh_wrap_in_array, file, QPDF(qpdf_oh_get_key_if_dict, file, tree, "/K"));
    int element_count = QPDF(qpdf_oh_get_array_n_items, file, elements);
    guint next = 0;
    for (int i = 0; i < element_count && next < pdf->text_alternatives->len; i++) {
        qpdf_oh element = QPDF(qpdf_oh_get_array_item, file, elements, i);
        if (QPDF(qpdf_oh_is_name_and_equals, file,
                 QPDF(qpdf_oh_get_key_if_dict, file, element, "/S"), "/Figure")) {
            QPDF(qpdf_oh_replace_key, file, element, "/Alt",
                 QPDF(qpdf_oh_new_unicode_string, file, pdf->text_alternatives->pdata[next++]));
        }
    }
}

static void edit_document(const Pdf *pdf, qpdf_data file)
{
    pdf_convert_greys(file);
    QPDF(qpdf_oh_replace_key, file, QPDF(qpdf_get_root, file), "/Lang",
         QPDF(qpdf_oh_new_unicode_string, file, pdf->language));
    for (guint i = 0; i < pdf->trim_boxes->len; i++) {
        const PageArea *area = &g_array_index(pdf->trim_boxes, PageArea, i);
        QPDF(qpdf_oh_replace_key, file, QPDF(qpdf_get_page_n, file, area->page), "/TrimBox",
             create_rectangle(file, area->box));
    }
    for (guint i = 0; i < pdf->links->len; i++) {
        write_link(pdf, file, &g_array_index(pdf->links, PageArea, i));
    }
    if (pdf->text_alternatives->len > 0) {
        QPDF(qpdf_oh_replace_key, file, QPDF(qpdf_get_root, file), "/MarkInfo",
             QPDF(qpdf_oh_parse, file, "<< /Marked true >>"));
        write_text_alternatives(pdf, file);
    }
}

bool pdf_finish(Pdf *pdf, GString *out, GError **error)
{
    cairo_surface_finish(pdf->surface);
    if (!render_check_surface(pdf->surface, error)) {
        return false;
    }
    g_clear_pointer(&pdf->surface, cairo_surface_destroy);
    qpdf_data file = QPDF(qpdf_init);
    QPDF(qpdf_silence_errors, file);
    QPDF(qpdf_set_suppress_warnings, file, true);
    QPDF(qpdf_read_memory, file, "the PDF", pdf->bytes->str, pdf->bytes->len, nullptr);
    if (!QPDF(qpdf_has_error, file)) {
        edit_document(pdf, file);
    }
    if (!QPDF(qpdf_has_error, file)) {
        QPDF(qpdf_init_write_memory, file);
        QPDF(qpdf_set_deterministic_ID, file, true);
        QPDF(qpdf_set_decode_level, file, qpdf_dl_none);
        QPDF(qpdf_set_compress_streams, file, false);
        QPDF(qpdf_write, file);
    }
    bool is_written = !QPDF(qpdf_has_error, file);
    if (is_written) {
        g_string_append_len(out, (const char *)QPDF(qpdf_get_buffer, file),
                            (gssize)QPDF(qpdf_get_buffer_length, file));
    } else {
        g_set_error(error, FIGURE_ERROR, 0, "cannot finish %s",
                    QPDF(qpdf_get_error_full_text, file, QPDF(qpdf_get_error, file)));
    }
    QPDF(qpdf_cleanup, &file);
    return is_written;
}
