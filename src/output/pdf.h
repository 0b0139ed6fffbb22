/* A PDF of many pages that share their fonts, with the scenes' links, bookmarks and text
 * alternatives. */
#ifndef SPROUTS_OUTPUT_PDF_H
#define SPROUTS_OUTPUT_PDF_H

#include "scene/scene.h"

typedef struct Pdf Pdf;

/* With a null `title`, the first page's is the document's. One thread at a time may use the result,
 * which the caller frees. */
[[nodiscard]] Pdf *pdf_new(const char *title);
void pdf_free(Pdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, pdf_free)

/* Adds a page of the scene's size, which is at most MAX_PAGE_SIDE. */
[[nodiscard]] bool pdf_add_page(Pdf *pdf, const Scene *scene, GError **error);

/* Appends the whole file, which has at least one page. */
[[nodiscard]] bool pdf_finish(Pdf *pdf, GString *out, GError **error);

#endif
