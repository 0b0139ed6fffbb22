#include "output/viewer_article.h"

#include "output/markup.h"
#include "output/svg.h"
#include "record/serialize.h"
#include "style/bidi.h"
#include "style/text_layout.h"

/* Ends the open element with `text`, which it frees. */
static void write_content(Markup *markup, char *text)
{
    g_autofree char *printable = text_make_printable(text);
    g_autofree char *isolated = text_isolate_notation(printable);
    markup_write_attribute(markup, "dir", "auto");
    markup_write_text(markup, isolated);
    markup_close_with_end_tag(markup);
    markup_write_raw(markup, " ");
    g_free(text);
}

/* Frees `text`, and writes no element if it is empty. */
static void write_text(Markup *markup, const char *element, const char *class_name, char *text)
{
    if (!*text) {
        g_free(text);
        return;
    }
    markup_open_element(markup, element);
    markup_write_attribute(markup, "class", class_name);
    write_content(markup, text);
}

static void write_move(Markup *markup, const FigureSubject *subject, int step)
{
    const CaptionSource *source = &subject->source;
    markup_write_raw(markup, "\n");
    markup_open_element(markup, "li");
    markup_write_number(markup, "data-step", step, 0);
    markup_write_attribute(markup, "class",
                           caption_source_is_mistake(source, step) ? "mistake" : nullptr);
    markup_open_element(markup, "button");
    if (source->verdicts) {
        markup_write_attribute(markup, "data-outcome",
                               outcome_get_name(source->verdicts[step].outcome));
    }
    write_content(markup, caption_format_move(source, step));
    write_text(markup, "span", "notes", caption_format_notes(source, step, true));
    write_text(markup, "span",
               caption_source_has_new_verdict(source, step) ? "verdict news" : "verdict",
               caption_format_verdict(source, step));
    write_text(markup, "span", "advice", caption_format_better_move(source, step));
    if (step == source->record->game->move_count && (!subject->parent || source->is_over)) {
        write_text(markup, "span", "result", caption_format_result(source));
    }
    markup_close_with_end_tag(markup);
}

/* Writes the picture and the move list of the main line or of a variation. */
static void write_line(Markup *markup, const FigureSubject *subject, const Scene *scene)
{
    g_autoptr(GString) svg = g_string_new(nullptr);
    svg_append(svg, scene, SVG_STEPPED);
    markup_open_element(markup, "figure");
    markup_write_raw(markup, svg->str);
    markup_close_with_end_tag(markup);
    markup_open_element(markup, "ol");
    markup_write_attribute(markup, "class", "moves");
    for (int step = scene->first_step; step <= scene->last_step; step++) {
        write_move(markup, subject, step);
    }
    markup_close_with_end_tag(markup);
}

/* A template's content is not part of the document, so a page may ignore variations. */
static void write_variation(Markup *markup, const Figure *figure, int page, bool outlines)
{
    const FigureSubject *subject = figure_get_subject(figure, page);
    const Record *main_line = figure_get_subject(figure, 0)->record;
    const Variation *variation = &main_line->variations[subject->variation_index];
    g_autoptr(Scene) scene = figure_render_page(figure, page);
    if (outlines) {
        scene_outline_text(scene);
    }
    markup_open_element(markup, "template");
    markup_write_attribute(markup, "class", "variation");
    markup_write_number(markup, "data-variation", subject->variation_index + 1, 0);
    markup_write_number(markup, "data-parent", subject->parent->variation_index + 1, 0);
    markup_write_number(markup, "data-branch", subject->branch_step, 0);
    markup_write_number(
        markup, "data-note",
        variation->parent == NONE ? variation->comment_step : subject->branch_step + 1, 0);
    write_line(markup, subject, scene);
    markup_close_with_end_tag(markup);
}

void viewer_article_append(GString *out, const Figure *figure, const Scene *scene, bool outlines)
{
    const CaptionSource *source = &figure_get_subject(figure, 0)->source;
    g_autofree char *header = game_serialize_header(source->record->game);
    Markup markup = markup_start(out);
    markup_open_element(&markup, "article");
    markup_write_attribute(&markup, "class", "game");
    int number = figure->options.has_several_inputs ? figure->options.input_index + 1
                                                    : source->record->number;
    markup_write_number(&markup, "data-number", number, 0);
    markup_write_attribute(&markup, "data-header", source->position_string ? nullptr : header);
    markup_open_element(&markup, "header");
    write_text(&markup, "h2", nullptr,
               source->title ? g_strdup(source->title) : caption_format_rules(source));
    write_text(&markup, "p", "names", caption_format_names(source));
    write_text(&markup, "p", "rules", source->title ? caption_format_rules(source) : g_strdup(""));
    markup_close_with_end_tag(&markup);
    write_line(&markup, figure_get_subject(figure, 0), scene);
    for (int page = 1; page < (int)figure->subjects->len; page++) {
        write_variation(&markup, figure, page, outlines);
    }
    markup_close_with_end_tag(&markup);
    markup_write_raw(&markup, "\n");
    markup_finish(&markup);
}
