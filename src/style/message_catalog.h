/* The sentences of figures and sheets in one language, read from JSON. A key such as
 * "figure.start" is a section and a name. Once loaded, a catalog may be shared between threads. */
#ifndef SPROUTS_STYLE_MESSAGE_CATALOG_H
#define SPROUTS_STYLE_MESSAGE_CATALOG_H

#include <glib.h>

#define DEFAULT_LANGUAGE "en"

typedef struct MessageCatalog MessageCatalog;

/* Reads built-in wording by its language, or a user's by a path that ends in .json or has a
 * slash. Missing keys come from the built-in wording. The caller frees the result. */
[[nodiscard]] MessageCatalog *catalog_load(const char *language_or_path, GError **error);

/* Reads a wording file's text. `name` is for messages. The caller frees the result. */
[[nodiscard]] MessageCatalog *catalog_parse(const char *text, const char *name, GError **error);

void catalog_free(MessageCatalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MessageCatalog, catalog_free)

const char *catalog_get_language(const MessageCatalog *catalog);

bool catalog_has_key(const MessageCatalog *catalog, const char *key);

/* The sentence with each {name} replaced, from pairs of a name and its text that end in nullptr.
 * The key must be in the English file. The caller frees the result. */
[[nodiscard]] char *catalog_format_message(const MessageCatalog *catalog, const char *key,
                                           ...) G_GNUC_NULL_TERMINATED;

/* The same, with {n} replaced by `n`, and in the plural form for `n` if the entry has forms. */
[[nodiscard]] char *catalog_format_plural(const MessageCatalog *catalog, const char *key, int n,
                                          ...) G_GNUC_NULL_TERMINATED;

#endif
