/* Elements and attributes written through libxml2, which escapes them. */
#ifndef SPROUTS_OUTPUT_MARKUP_H
#define SPROUTS_OUTPUT_MARKUP_H

#include <glib.h>
#include <libxml/xmlwriter.h>

typedef struct {
    xmlTextWriter *writer;
    GString *value; /* an attribute that is being put together, for markup_commit_attribute */
} Markup;

/* Appends to `out`, which is complete after markup_finish. */
Markup markup_start(GString *out);
void markup_finish(Markup *markup);

void markup_open_element(Markup *markup, const char *name);
void markup_close_element(Markup *markup);

/* Closes with an end tag even if the element is empty, as HTML needs. */
void markup_close_with_end_tag(Markup *markup);

/* These write nothing for nullptr. Text must be as text_make_printable leaves it. */
void markup_write_attribute(Markup *markup, const char *name, const char *value);
void markup_write_text(Markup *markup, const char *text);
void markup_write_element(Markup *markup, const char *name, const char *text);

void markup_write_number(Markup *markup, const char *name, double number, int decimals);

/* Writes markup->value as an attribute, and empties it. */
void markup_commit_attribute(Markup *markup, const char *name);

/* Writes what is markup already. */
void markup_write_raw(Markup *markup, const char *xml);

#endif
