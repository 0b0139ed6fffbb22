#include "output/markup.h"

#include "base/decimal.h"

static int append_bytes(void *out, const char *bytes, int size)
{
    g_string_append_len(out, bytes, size);
    return size;
}

Markup markup_start(GString *out)
{
    return (Markup){xmlNewTextWriter(xmlOutputBufferCreateIO(append_bytes, nullptr, out, nullptr)),
                    g_string_sized_new(500)};
}

void markup_finish(Markup *markup)
{
    xmlFreeTextWriter(markup->writer);
    g_string_free(markup->value, TRUE);
}

void markup_open_element(Markup *markup, const char *name)
{
    xmlTextWriterStartElement(markup->writer, BAD_CAST name);
}

void markup_close_element(Markup *markup)
{
    xmlTextWriterEndElement(markup->writer);
}

void markup_close_with_end_tag(Markup *markup)
{
    xmlTextWriterFullEndElement(markup->writer);
}

void markup_write_attribute(Markup *markup, const char *name, const char *value)
{
    if (value) {
        xmlTextWriterWriteAttribute(markup->writer, BAD_CAST name, BAD_CAST value);
    }
}

void markup_write_text(Markup *markup, const char *text)
{
    if (text) {
        xmlTextWriterWriteString(markup->writer, BAD_CAST text);
    }
}

void markup_write_element(Markup *markup, const char *name, const char *text)
{
    if (text) {
        markup_open_element(markup, name);
        markup_write_text(markup, text);
        markup_close_with_end_tag(markup);
    }
}

void markup_write_number(Markup *markup, const char *name, double number, int decimals)
{
    append_decimal(markup->value, number, decimals);
    markup_commit_attribute(markup, name);
}

void markup_commit_attribute(Markup *markup, const char *name)
{
    markup_write_attribute(markup, name, markup->value->str);
    g_string_truncate(markup->value, 0);
}

void markup_write_raw(Markup *markup, const char *xml)
{
    xmlTextWriterWriteRaw(markup->writer, BAD_CAST xml);
}
