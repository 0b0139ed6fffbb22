#include "style/message_catalog.h"

#include "base/resources.h"
#include "scene/scene.h"
#include "style/plurals.h"
#include "style/settings.h"

#include <string.h>

static constexpr size_t MAX_MESSAGE_BYTES = 4000;
static constexpr size_t MAX_LANGUAGE_BYTES = 35;
#define PLACEHOLDER_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

/* One file, and the catalog that it falls back to. */
struct MessageCatalog {
    cJSON *sections;
    cJSON *language, *plurals; /* either may be nullptr if there is a base */
    cJSON *retired_keys;       /* of the default language: keys that older files may still have */
    MessageCatalog *base;
};

void catalog_free(MessageCatalog *catalog)
{
    if (catalog) {
        catalog_free(catalog->base);
        cJSON_Delete(catalog->sections);
        cJSON_Delete(catalog->language);
        cJSON_Delete(catalog->plurals);
        cJSON_Delete(catalog->retired_keys);
        g_free(catalog);
    }
}

const char *catalog_get_language(const MessageCatalog *catalog)
{
    return catalog->language ? catalog->language->valuestring : catalog_get_language(catalog->base);
}

static const cJSON *get_plural_rules(const MessageCatalog *catalog)
{
    return catalog->plurals ? catalog->plurals : get_plural_rules(catalog->base);
}

/* Advances `*catalog` to the one that has the entry, since its plural rules apply. */
static const cJSON *find_entry(const MessageCatalog **catalog, const char *key)
{
    size_t dot = strcspn(key, ".");
    g_autofree char *section = g_strndup(key, dot);
    for (; *catalog; *catalog = (*catalog)->base) {
        const cJSON *entry =
            json_get_member(json_get_member((*catalog)->sections, section), key + dot + 1);
        if (entry) {
            return entry;
        }
    }
    return nullptr;
}

bool catalog_has_key(const MessageCatalog *catalog, const char *key)
{
    return find_entry(&catalog, key) != nullptr;
}

/* The length of the placeholder at `text`, with its braces; 0 if there is none. */
static size_t get_placeholder_length(const char *text)
{
    size_t name = *text == '{' ? strspn(text + 1, PLACEHOLDER_CHARACTERS) : 0;
    return name > 0 && text[name + 1] == '}' ? name + 2 : 0;
}

static bool entry_has_placeholder(const cJSON *entry, const char *placeholder)
{
    bool found = cJSON_IsString(entry) && strstr(entry->valuestring, placeholder);
    for (const cJSON *form = entry ? entry->child : nullptr; form; form = form->next) {
        found =
            found || entry_has_placeholder(form, placeholder) || g_str_equal(placeholder, "{n}");
    }
    return found;
}

static bool check_message(const char *key, const cJSON *message, const cJSON *base_entry,
                          GError **error)
{
    if (!cJSON_IsString(message) || strlen(message->valuestring) > MAX_MESSAGE_BYTES) {
        return settings_reject_value(key, message, "text of at most 4000 bytes", error);
    }
    for (const char *cursor = message->valuestring; *cursor; cursor++) {
        g_autofree char *placeholder = g_strndup(cursor, get_placeholder_length(cursor));
        if (*placeholder && !entry_has_placeholder(base_entry, placeholder)) {
            g_set_error(error, FIGURE_ERROR, 0, "%s has no placeholder %s", key, placeholder);
            return false;
        }
    }
    return true;
}

static bool is_retired_key(const MessageCatalog *catalog, const char *key)
{
    const cJSON *item;
    cJSON_ArrayForEach(item, catalog->retired_keys)
    {
        if (g_strcmp0(cJSON_GetStringValue(item), key) == 0) {
            return true;
        }
    }
    return catalog->base && is_retired_key(catalog->base, key);
}

static bool check_entry(const MessageCatalog *catalog, const char *key, const cJSON *entry,
                        GError **error)
{
    const MessageCatalog *base = catalog->base;
    const cJSON *base_entry = find_entry(&base, key);
    if (!base_entry && is_retired_key(catalog->base, key)) {
        return true;
    }
    if (!base_entry) {
        g_set_error(error, FIGURE_ERROR, 0, "unknown key \"%s\"", key);
        return false;
    }
    if (!cJSON_IsObject(entry)) {
        return check_message(key, entry, base_entry, error);
    }
    if (!json_get_member(entry, OTHER_FORM)) {
        return settings_reject_value(key, entry, "text, or plural forms that include \"other\"",
                                     error);
    }
    for (const cJSON *form = entry->child; form; form = form->next) {
        if (!g_str_equal(form->string, OTHER_FORM) &&
            !json_get_member(get_plural_rules(catalog), form->string)) {
            g_set_error(error, FIGURE_ERROR, 0, "%s has the form \"%s\", which is not in plurals",
                        key, form->string);
            return false;
        }
        if (!check_message(key, form, base_entry, error)) {
            return false;
        }
    }
    return true;
}

static bool check_sections(const MessageCatalog *catalog, GError **error)
{
    for (const cJSON *section = catalog->sections->child; section; section = section->next) {
        if (!cJSON_IsObject(section)) {
            return settings_reject_value(section->string, section, "a section of sentences", error);
        }
        for (const cJSON *entry = section->child; entry; entry = entry->next) {
            g_autofree char *key = g_strconcat(section->string, ".", entry->string, nullptr);
            if (!check_entry(catalog, key, entry, error)) {
                return false;
            }
        }
    }
    return true;
}

/* A user's file falls back to the built-in one of its language, and that to English. */
static MessageCatalog *load_base(const MessageCatalog *catalog, const char *name, GError **error)
{
    const char *language = catalog->language ? cJSON_GetStringValue(catalog->language) : "en";
    size_t length = language ? strspn(language, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-") : 0;
    if (length == 0 || length > MAX_LANGUAGE_BYTES || language[length]) {
        settings_reject_value("language", catalog->language, "a tag such as \"de\" or \"pt-BR\"",
                              error);
        return nullptr;
    }
    g_autofree char *primary = g_strndup(language, strcspn(language, "-"));
    MessageCatalog *base =
        g_ascii_strcasecmp(name, primary) != 0 ? catalog_load(primary, nullptr) : nullptr;
    return base ? base : catalog_load(DEFAULT_LANGUAGE, error);
}

static bool read_catalog(MessageCatalog *catalog, const char *text, const char *name,
                         GError **error)
{
    catalog->sections = settings_parse(text, error);
    if (!catalog->sections) {
        return false;
    }
    catalog->language = cJSON_DetachItemFromObjectCaseSensitive(catalog->sections, "language");
    catalog->plurals = cJSON_DetachItemFromObjectCaseSensitive(catalog->sections, "plurals");
    catalog->retired_keys = cJSON_DetachItemFromObjectCaseSensitive(catalog->sections, "retired");
    if (g_ascii_strcasecmp(name, DEFAULT_LANGUAGE) == 0) {
        return true;
    }
    catalog->base = load_base(catalog, name, error);
    return catalog->base && (!catalog->plurals || plurals_check(catalog->plurals, error)) &&
           check_sections(catalog, error);
}

MessageCatalog *catalog_parse(const char *text, const char *name, GError **error)
{
    g_autoptr(MessageCatalog) catalog = g_new0(MessageCatalog, 1);
    bool read = read_catalog(catalog, text, name, error);
    g_prefix_error(error, "%s: ", name);
    return read ? g_steal_pointer(&catalog) : nullptr;
}

MessageCatalog *catalog_load(const char *language_or_path, GError **error)
{
    g_autoptr(GBytes) bytes = resource_read_named("wording", language_or_path, ".json", error);
    return bytes ? catalog_parse(g_bytes_get_data(bytes, nullptr), language_or_path, error)
                 : nullptr;
}

/* From placeholder names to their texts, both borrowed. */
static GHashTable *collect_arguments(va_list arguments)
{
    GHashTable *texts = g_hash_table_new(g_str_hash, g_str_equal);
    for (char *name; (name = va_arg(arguments, char *));) {
        g_hash_table_insert(texts, name, va_arg(arguments, char *));
    }
    return texts;
}

static char *format_message(const MessageCatalog *catalog, const char *key, int n,
                            va_list arguments)
{
    const cJSON *entry = find_entry(&catalog, key);
    if (!entry) {
        g_error("the built-in wording lacks %s", key);
    }
    if (cJSON_IsObject(entry)) {
        const cJSON *form =
            json_get_member(entry, plurals_select_form(get_plural_rules(catalog), n));
        entry = form ? form : json_get_member(entry, OTHER_FORM);
    }
    g_autoptr(GHashTable) texts = collect_arguments(arguments);
    GString *formatted = g_string_new(nullptr);
    for (const char *cursor = entry->valuestring; *cursor;) {
        size_t length = get_placeholder_length(cursor);
        g_autofree char *name = length > 0 ? g_strndup(cursor + 1, length - 2) : nullptr;
        const char *text = name ? g_hash_table_lookup(texts, name) : nullptr;
        if (text) {
            g_string_append(formatted, text);
        } else if (g_strcmp0(name, "n") == 0) {
            g_string_append_printf(formatted, "%d", n);
        } else {
            g_string_append_c(formatted, *cursor);
            length = 1;
        }
        cursor += length;
    }
    return g_string_free(formatted, false);
}

char *catalog_format_message(const MessageCatalog *catalog, const char *key, ...)
{
    va_list arguments;
    va_start(arguments, key);
    char *formatted = format_message(catalog, key, 0, arguments);
    va_end(arguments);
    return formatted;
}

char *catalog_format_plural(const MessageCatalog *catalog, const char *key, int n, ...)
{
    va_list arguments;
    va_start(arguments, n);
    char *formatted = format_message(catalog, key, n, arguments);
    va_end(arguments);
    return formatted;
}
