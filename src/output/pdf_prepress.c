#include "output/pdf_prepress.h"

#include "base/lazy_library.h"

#include <glib.h>
#include <stdlib.h>
#include <zlib.h>

/* The first alternative skips a string, in which the user's text may look like an operator. */
static constexpr char GREY_PATTERN[] = "\\((?:[^\\\\)]++|\\\\.)*+\\)(*SKIP)(*FAIL)|"
                                       "(?<![\\d.])([\\d.]++) \\1 \\1 [rR]([gG])\\b";

typedef struct {
    qpdf_data file;
    GRegex *grey;
    GHashTable *visited_forms; /* of object numbers */
} Converter;

static void convert_stream(const Converter *converter, qpdf_oh stream)
{
    qpdf_data file = converter->file;
    unsigned char *data = nullptr;
    size_t size = 0;
    QPDF(qpdf_oh_get_stream_data, file, stream, qpdf_dl_generalized, nullptr, &data, &size);
    const char *text = data ? (const char *)data : "";
    g_autoptr(GString) converted = g_string_sized_new(size);
    g_autoptr(GMatchInfo) match = nullptr;
    int copied = 0;
    for (g_regex_match_full(converter->grey, text, (gssize)size, 0, 0, &match, nullptr);
         g_match_info_matches(match); g_match_info_next(match, nullptr)) {
        int level_end = 0, operator_start = 0;
        g_match_info_fetch_pos(match, 1, nullptr, &level_end);
        g_match_info_fetch_pos(match, 2, &operator_start, nullptr);
        g_string_append_len(converted, text + copied, level_end + 1 - copied);
        copied = operator_start;
    }
    g_string_append_len(converted, text + copied, (gssize)size - copied);
    free(data);
    /* libqpdf would compress it too, but only after holding every page uncompressed. */
    uLongf compressed_size = compressBound(converted->len);
    g_autofree Bytef *compressed = g_malloc(compressed_size);
    compress2(compressed, &compressed_size, (const Bytef *)converted->str, converted->len,
              Z_BEST_SPEED);
    QPDF(qpdf_oh_replace_stream_data, file, stream, compressed, compressed_size,
         QPDF(qpdf_oh_new_name, file, "/FlateDecode"), QPDF(qpdf_oh_new_null, file));
}

/* The values of one kind of resource, such as "/XObject". The caller unrefs the array. */
static GArray *list_resources(qpdf_data file, qpdf_oh owner, const char *kind)
{
    GArray *values = g_array_new(false, false, sizeof(qpdf_oh));
    qpdf_oh resources = QPDF(qpdf_oh_get_key_if_dict, file, owner, "/Resources");
    qpdf_oh dictionary = QPDF(qpdf_oh_get_key_if_dict, file, resources, kind);
    if (QPDF(qpdf_oh_is_dictionary, file, dictionary)) {
        for (QPDF(qpdf_oh_begin_dict_key_iter, file, dictionary);
             QPDF(qpdf_oh_dict_more_keys, file);) {
            qpdf_oh value =
                QPDF(qpdf_oh_get_key, file, dictionary, QPDF(qpdf_oh_dict_next_key, file));
            g_array_append_val(values, value);
        }
    }
    return values;
}

static bool uses_transparency(qpdf_data file, qpdf_oh owner)
{
    g_autoptr(GArray) states = list_resources(file, owner, "/ExtGState");
    bool found = false;
    for (guint i = 0; i < states->len && !found; i++) {
        qpdf_oh state = g_array_index(states, qpdf_oh, i);
        double alpha = 1;
        QPDF(qpdf_oh_get_value_as_number, file, QPDF(qpdf_oh_get_key, file, state, "/ca"), &alpha);
        found = alpha < 1 || QPDF(qpdf_oh_has_key, file, state, "/BM") ||
                QPDF(qpdf_oh_is_dictionary, file, QPDF(qpdf_oh_get_key, file, state, "/SMask"));
    }
    return found;
}

/* `owner` is the dictionary of a page or form. A group that is painted with transparency has to
 * stay, but then blends in the device's colour space, not in RGB. */
static void convert_content(const Converter *converter, qpdf_oh owner, qpdf_oh stream,
                            bool is_blended)
{
    qpdf_data file = converter->file;
    convert_stream(converter, stream);
    bool has_transparency = uses_transparency(file, owner);
    if (!is_blended && !has_transparency) {
        QPDF(qpdf_oh_remove_key, file, owner, "/Group");
    } else if (QPDF(qpdf_oh_has_key, file, owner, "/Group")) {
        QPDF(qpdf_oh_remove_key, file, QPDF(qpdf_oh_get_key, file, owner, "/Group"), "/CS");
    }
    g_autoptr(GArray) objects = list_resources(file, owner, "/XObject");
    for (guint i = 0; i < objects->len; i++) {
        qpdf_oh object = g_array_index(objects, qpdf_oh, i);
        qpdf_oh dictionary = QPDF(qpdf_oh_get_dict, file, object);
        if (QPDF(qpdf_oh_is_dictionary_of_type, file, dictionary, "/XObject", "/Form") &&
            g_hash_table_add(converter->visited_forms,
                             GINT_TO_POINTER(QPDF(qpdf_oh_get_object_id, file, object)))) {
            convert_content(converter, dictionary, object, has_transparency);
        }
    }
}

void pdf_convert_greys(qpdf_data file)
{
    g_autoptr(GRegex) grey =
        g_regex_new(GREY_PATTERN, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_OPTIMIZE, 0, nullptr);
    g_autoptr(GHashTable) visited_forms = g_hash_table_new(nullptr, nullptr);
    int page_count = QPDF(qpdf_get_num_pages, file);
    for (int i = 0; i < page_count; i++) {
        qpdf_oh page = QPDF(qpdf_get_page_n, file, i);
        convert_content(&(Converter){file, grey, visited_forms}, page,
                        QPDF(qpdf_oh_get_key, file, page, "/Contents"), false);
        QPDF(qpdf_oh_release_all, file);
    }
}
