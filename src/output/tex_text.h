/* Users' text as LaTeX source. */
#ifndef SPROUTS_OUTPUT_TEX_TEXT_H
#define SPROUTS_OUTPUT_TEX_TEXT_H

#include <glib.h>

typedef struct {
    bool has_cyrillic_encoding; /* the document loads T2A, which also has more punctuation */
    bool allows_math;           /* each `$...$` is copied as it is */
} TexContext;

/* Appends source that prints `text` whatever the font encoding, and whichever characters babel made
 * active. Returns false if it has a character that pdflatex cannot set; that one is copied. */
bool tex_append_text(GString *out, const char *text, TexContext context);

bool text_has_cyrillic(const char *text);

#endif
