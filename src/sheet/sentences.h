/* Paragraphs and lists, built from the messages of a catalog. */
#ifndef SPROUTS_SHEET_SENTENCES_H
#define SPROUTS_SHEET_SENTENCES_H

#include "style/message_catalog.h"

constexpr int DECIMAL_SIZE = 12;

static inline const char *format_decimal(char digits[DECIMAL_SIZE], int number)
{
    g_snprintf(digits, DECIMAL_SIZE, "%d", number);
    return digits;
}

/* `number` as a string that is valid until the end of the enclosing block. */
#define DECIMAL(number) format_decimal((char[DECIMAL_SIZE]){}, number)

/* Appends `item`, after `separator` unless `text` is empty, and frees `item`. */
static inline void text_append_item(GString *text, const char *separator, char *item)
{
    g_string_append_printf(text, "%s%s", text->len ? separator : "", item);
    g_free(item);
}

/* The arguments after `text` are those of catalog_format_message, without the final nullptr. */
#define APPEND_SENTENCE(text, ...)                                                                 \
    text_append_item(text, " ", catalog_format_message(__VA_ARGS__, nullptr))

/* The same with catalog_format_plural. */
#define APPEND_PLURAL_SENTENCE(text, ...)                                                          \
    text_append_item(text, " ", catalog_format_plural(__VA_ARGS__, nullptr))

#endif
