#include "figure/panel_labels.h"

char *panel_format_letter(const MessageCatalog *catalog, int panel_index)
{
    g_autofree char *alphabet = catalog_format_message(catalog, "figure.panel_letters", nullptr);
    int base = (int)g_utf8_strlen(alphabet, -1);
    if (base < 2) {
        return g_strdup_printf("%d", panel_index + 1);
    }
    GString *letters = g_string_new(nullptr);
    for (int rest = panel_index; rest >= 0; rest = rest / base - 1) {
        g_string_prepend_unichar(letters,
                                 g_utf8_get_char(g_utf8_offset_to_pointer(alphabet, rest % base)));
    }
    return g_string_free(letters, false);
}

/* "Instead of 2. 3(5)3: 2. 3(5)4, 3. 1(6)2" */
static char *format_variation_title(const FigureSubject *subject, Frame frame)
{
    const CaptionSource *parent = &subject->parent->source;
    bool replaces_move = subject->branch_step < parent->record->game->move_count;
    int step = subject->branch_step + replaces_move;
    g_autofree char *move = caption_format_moves(parent, step, step);
    g_autofree char *introduction = catalog_format_message(
        parent->catalog, replaces_move ? "figure.variation" : "figure.continuation", "move", move,
        nullptr);
    g_autofree char *moves = caption_format_moves(&subject->source, frame.first_step, frame.step);
    return g_strconcat(introduction, "\n", moves, nullptr);
}

static char *format_default_title(const FigureOptions *options, const FigureSubject *subject,
                                  Frame frame)
{
    const CaptionSource *source = &subject->source;
    if (subject->parent) {
        return format_variation_title(subject, frame);
    }
    if (figure_is_series(options)) {
        return caption_format_moves(source, frame.first_step, frame.step);
    }
    /* With one input, its title and rules are in the header. */
    bool is_heading = options->has_several_inputs && options->captions.panel_headings;
    if (subject->position && !is_heading) {
        return g_strdup(subject->position->text);
    }
    bool has_other_title = options->captions.title || options->variations;
    if (source->title && (options->has_several_inputs || !has_other_title)) {
        return g_strdup(source->title);
    }
    if (is_heading) {
        return caption_format_rules(source);
    }
    return options->variations
               ? catalog_format_message(source->catalog, "figure.main_line", nullptr)
               : nullptr;
}

char *panel_format_label(const FigureOptions *options, const FigureSubject *subject, Frame frame,
                         int panel_index)
{
    GString *label = g_string_new(nullptr);
    if (!options->unlettered) {
        g_autofree char *letter = panel_format_letter(options->catalog, panel_index);
        text_append_part(
            label, "",
            catalog_format_message(options->catalog, "figure.panel", "letter", letter, nullptr));
    }
    const GPtrArray *titles = options->panel_titles;
    text_append_part(label, " ",
                     titles && panel_index < (int)titles->len
                         ? g_strdup(titles->pdata[panel_index])
                         : format_default_title(options, subject, frame));
    if (options->has_several_inputs && options->captions.names && !subject->parent &&
        frame.step == subject->frames[0].step) {
        text_append_part(label, "\n", caption_format_names(&subject->source));
    }
    return g_string_free(label, false);
}
