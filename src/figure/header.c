#include "figure/header.h"

#include "style/text_layout.h"

/* In caption sizes. */
static constexpr double SPACE_BELOW = 0.6;

double header_add(const FigureOptions *options, const FigureSubject *subject, Scene *scene,
                  SceneNode *parent, double width)
{
    Captions captions = options->view == VIEW_STEPPER ? (Captions){} : options->captions;
    const CaptionSource *source = &subject->source;
    TextStyle style = figure_get_text_style(options);
    style.align = ALIGN_MIDDLE;
    const char *given_title = source->title;
    if (options->view == VIEW_PANELS && options->has_several_inputs) {
        /* The panels have the records' titles and names. */
        given_title = options->title;
        captions = (Captions){.title = captions.title && given_title};
    }
    double height = 0;
    if (captions.title) {
        g_autofree char *title = given_title ? g_strdup(given_title) : caption_format_rules(source);
        TextStyle title_style = style;
        title_style.size = options->theme.title_size;
        title_style.bold = true;
        height += text_add_heading(scene, parent, "title", title, title_style, (Point){}, width);
    }
    if (captions.names) {
        g_autofree char *names = caption_format_names(source);
        height += text_add_heading(scene, parent, "names", names, style, (Point){0, height}, width);
    }
    return height > 0 ? height + SPACE_BELOW * style.size : 0;
}

double header_measure_height(const FigureOptions *options, const FigureSubject *subject,
                             double width)
{
    g_autoptr(Scene) scratch = figure_create_scene(options);
    return header_add(options, subject, scratch, scratch->root, width);
}
