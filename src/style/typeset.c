#include "style/typeset.h"

#include <string.h>

/* Labels recur in every frame and game, so each thread caches the layouts of short texts. */
static constexpr size_t MAX_CACHED_TEXT_BYTES = 4;
static constexpr guint MAX_CACHED_LAYOUTS = 4000;

/* Text is shaped at a large size, in pixels, and scaled, so that no width is rounded. */
static constexpr size_t MAX_SHAPING_SIZE = 128;

/* An upper bound on the advance per byte of UTF-8, in font sizes. */
static constexpr size_t MAX_ADVANCE_PER_BYTE = 4;

static constexpr int MAX_ITEM_BYTES = 256;

typedef struct {
    PangoContext *context;
    GHashTable *layout_cache; /* from a text and its font to a PangoLayout */
} Typesetter;

static void typesetter_free(void *data)
{
    Typesetter *typesetter = data;
    g_hash_table_unref(typesetter->layout_cache);
    g_object_unref(typesetter->context);
    g_free(typesetter);
}

static Typesetter *get_thread_typesetter(void)
{
    static GPrivate thread_local_key = G_PRIVATE_INIT(typesetter_free);
    if (!g_private_get(&thread_local_key)) {
        Typesetter *typesetter = g_new(Typesetter, 1);
        *typesetter =
            (Typesetter){pango_font_map_create_context(pango_cairo_font_map_get_default()),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
        cairo_font_options_t *options = cairo_font_options_create();
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        pango_cairo_context_set_font_options(typesetter->context, options);
        cairo_font_options_destroy(options);
        pango_context_set_round_glyph_positions(typesetter->context, false);
        g_private_set(&thread_local_key, typesetter);
    }
    return g_private_get(&thread_local_key);
}

static const char *get_font_family(const Scene *scene, TextStyle style)
{
    return style.family ? style.family : scene->family;
}

/* Pango shapes the rest of an item again for each line, which is quadratic in the item's length. An
 * attribute without effect, on alternate ranges of `text`, bounds that length. */
static void limit_item_length(PangoAttrList *attributes, const char *text)
{
    const char *end = strchr(text, '\0');
    for (const char *start = text; end - start > 3 * MAX_ITEM_BYTES;) {
        PangoAttribute *attribute = pango_attr_rise_new(0);
        start = g_utf8_find_next_char(start + MAX_ITEM_BYTES, nullptr);
        attribute->start_index = (guint)(start - text);
        start = g_utf8_find_next_char(start + MAX_ITEM_BYTES, nullptr);
        attribute->end_index = (guint)(start - text);
        pango_attr_list_insert(attributes, attribute);
    }
}

/* TeX sets each line separately, so a formula must stay on one. */
static void forbid_breaks_in_formulas(PangoAttrList *attributes, const char *text)
{
    for (const char *start = strchr(text, '$'); start;) {
        const char *end = strchr(start + 1, '$');
        if (end && end > start + 1) {
            PangoAttribute *attribute = pango_attr_allow_breaks_new(false);
            attribute->start_index = (guint)(start - text);
            attribute->end_index = (guint)(end + 1 - text);
            pango_attr_list_insert(attributes, attribute);
            end = strchr(end + 1, '$');
        }
        start = end;
    }
}

PangoLayout *typeset_create_layout(const Scene *scene, const char *text, TextStyle style,
                                   double width)
{
    PangoContext *context = get_thread_typesetter()->context;
    pango_context_set_language(context, pango_language_from_string(scene->language));
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, get_font_family(scene, style));
    /* Pango's widths are ints, which a long text at the full size would overflow. */
    size_t size = G_MAXINT / PANGO_SCALE / MAX_ADVANCE_PER_BYTE / (strlen(text) + 1);
    pango_font_description_set_absolute_size(font, (double)CLAMP(size, 1, MAX_SHAPING_SIZE) *
                                                       PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);

    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    if (width > 0) {
        double units = ceil(width / typeset_get_scale(layout, style));
        pango_layout_set_width(layout, (int)min_double(units, G_MAXINT));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }
    /* Lines are stored as plain text, which would not have a hyphen that Pango had added. Without
     * ligatures, words in a PDF can be searched for and copied. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(false));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga 0"));
    g_autofree char *printable = text_make_printable(text);
    limit_item_length(attributes, printable);
    if (style.tex_math) {
        forbid_breaks_in_formulas(attributes, printable);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, printable, -1);
    return layout;
}

double typeset_get_scale(PangoLayout *layout, TextStyle style)
{
    return style.size / pango_font_description_get_size(pango_layout_get_font_description(layout));
}

/* A line has its paragraph's direction, whatever its first word. The caller unrefs it. */
static PangoLayout *create_node_layout(const Scene *scene, const SceneNode *text)
{
    TextStyle style = text->style;
    g_autofree char *line = text_force_direction(text->text, style.right_to_left);
    if (strlen(line) > MAX_CACHED_TEXT_BYTES) {
        return typeset_create_layout(scene, line, style, 0);
    }
    GHashTable *layout_cache = get_thread_typesetter()->layout_cache;
    g_autofree char *key = g_strjoin("\t", line, get_font_family(scene, style),
                                     style.bold ? "b" : "", style.italic ? "i" : "", nullptr);
    PangoLayout *layout = g_hash_table_lookup(layout_cache, key);
    if (!layout) {
        if (g_hash_table_size(layout_cache) == MAX_CACHED_LAYOUTS) {
            g_hash_table_remove_all(layout_cache);
        }
        layout = typeset_create_layout(scene, line, style, 0);
        g_hash_table_insert(layout_cache, g_steal_pointer(&key), layout);
    }
    return g_object_ref(layout);
}

void typeset_draw(cairo_t *cairo, const Scene *scene, const SceneNode *text,
                  void (*draw)(cairo_t *, PangoLayoutLine *))
{
    g_autoptr(PangoLayout) layout = create_node_layout(scene, text);
    int units;
    pango_layout_get_size(layout, &units, nullptr);
    cairo_save(cairo);
    cairo_translate(cairo, text->origin.x, text->origin.y);
    double scale = typeset_get_scale(layout, text->style) * PANGO_SCALE;
    cairo_scale(cairo, scale, scale);
    cairo_move_to(cairo, -align_get_fraction(text->style.align) * units / PANGO_SCALE, 0);
    draw(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cairo);
}

/* Whether `name` is `family`, alone or followed by the start of `face`, as in "Inter Medium". */
static bool matches_font(const char *name, const char *family, const char *face)
{
    g_autofree char *full_name = g_strconcat(family, " ", face, " ", nullptr);
    g_autofree char *prefix = g_strconcat(name, " ", nullptr);
    return strlen(name) >= strlen(family) &&
           g_ascii_strncasecmp(full_name, prefix, strlen(prefix)) == 0;
}

char *typeset_find_substitute(const char *families)
{
    static const char *const generic_families[] = {
        "serif", "sans-serif", "sans", "monospace", "cursive", "fantasy", "system-ui", nullptr};
    g_autofree char *name = g_strstrip(g_ascii_strdown(families, (gssize)strcspn(families, ",")));
    if (g_strv_contains(generic_families, name)) {
        return nullptr;
    }
    g_autoptr(PangoFontDescription) requested = pango_font_description_new();
    pango_font_description_set_family(requested, families);
    pango_font_description_set_size(requested, PANGO_SCALE);
    g_autoptr(PangoFont) font =
        pango_context_load_font(get_thread_typesetter()->context, requested);
    if (!font) {
        return g_strdup("no font");
    }
    g_autoptr(PangoFontDescription) loaded = pango_font_describe(font);
    const char *family = pango_font_description_get_family(loaded);
    PangoFontFace *face = pango_font_get_face(font);
    return matches_font(name, family, face ? pango_font_face_get_face_name(face) : "")
               ? nullptr
               : g_strdup(family);
}
