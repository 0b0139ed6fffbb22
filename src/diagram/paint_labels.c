/* A diagram's placed labels, except lives, which change from step to step. */
#include "diagram/painter.h"

#include "diagram/note_text.h"
#include "diagram/symbols.h"

static SceneNode *add_text(const Painter *painter, SceneNode *parent, const char *class_name,
                           const Label *label, TextStyle style)
{
    style.size = painter->theme->number_size;
    style.tex_math = painter->annotation->tex_math;
    return note_add(painter->scene, parent, class_name, label->text, style,
                    painter_map_point(painter, label->centre));
}

/* A text, with its leader if it has one. */
static SceneNode *add_note(const Painter *painter, const char *class_name, const Label *label)
{
    SceneNode *group = add_text(painter, painter->group, class_name, label,
                                (TextStyle){.colour = theme_get_mark_colour(painter->theme)});
    if (label->anchor == ANCHOR_CALLOUT) {
        symbol_add_pointer(group, painter->theme, painter_map_point(painter, label->leader[0]),
                           painter_map_point(painter, label->leader[1]));
    }
    return group;
}

static SceneNode *add_spot_label(const Painter *painter, const Label *label)
{
    int spot = vertex_get_spot(label->vertex);
    Point centre = painter_map_point(painter, label->centre);
    if (label->index == NONE) {
        SceneNode *text =
            label->text ? symbol_add_spot_name(painter->group, painter->theme, centre, label->text)
                        : symbol_add_number(painter->group, painter->theme, centre, spot);
        text->class_name = label->steps.last < painter->steps.last ? "earlier" : text->class_name;
        return scene_node_set_data(text, "data-spot", spot);
    }
    SceneNode *group = add_text(painter, painter->group, nullptr, label,
                                (TextStyle){.colour = painter->theme->number_colour});
    node_tag_as_mark(group, painter->content->overlays.marks->pdata[label->index]);
    return scene_node_set_data(group, "data-spot", spot);
}

static SceneNode *add_region_label(const Painter *painter, const Label *label)
{
    const ChosenRegion *region =
        &g_array_index(painter->content->overlays.chosen_regions, ChosenRegion, label->index);
    if (!label->text) {
        return symbol_add_region_number(painter->group, painter->theme,
                                        painter_map_point(painter, label->centre),
                                        region->region + 1);
    }
    if (region->mark) {
        return node_tag_as_mark(add_note(painter, nullptr, label), region->mark);
    }
    return add_text(painter, painter->group, "region-label", label,
                    (TextStyle){.colour = painter->theme->note_colour, .bold = true});
}

static SceneNode *add_label(const Painter *painter, LabelSetKind kind, const Label *label)
{
    const Theme *theme = painter->theme;
    Point centre = painter_map_point(painter, label->centre);
    double note_size = painter->content->labels->sets[kind].text_scale * theme->note_size;
    switch (kind) {
    case LABELS_ARROWS:
        return scene_node_set_data(
            node_tag_as_mark(add_note(painter, nullptr, label),
                             painter->content->overlays.marks->pdata[label->index]),
            "data-spot", vertex_get_spot(label->vertex));
    case LABELS_DASHED_LINES:
        return add_text(painter, painter->group, "move-letter", label,
                        (TextStyle){.colour = theme_get_mark_colour(theme), .bold = true});
    case LABELS_VERTEX_NOTES:
        return scene_node_set_data(
            symbol_add_letter(painter->group, theme, centre, note_size,
                              painter_map_arm(painter, vertex_get_arm(label->vertex))),
            "data-spot", vertex_get_spot(label->vertex));
    case LABELS_MOVE_NUMBERS:
        return symbol_add_move_number(painter->group, theme, centre, note_size, label->index);
    case LABELS_REGIONS:
        return add_region_label(painter, label);
    default:
        return add_spot_label(painter, label);
    }
}

void painter_add_labels(const Painter *painter)
{
    for (LabelSetKind kind = 0; kind < LABEL_SET_COUNT; kind++) {
        const GArray *labels = painter->content->labels->sets[kind].labels;
        bool is_lives = kind == LABELS_VERTEX_NOTES && !painter->position->brussels;
        for (guint i = 0; i < labels->len && !is_lives; i++) {
            const Label *label = &g_array_index(labels, Label, i);
            if (steps_overlap(label->steps, painter->steps)) {
                painter_show_node(painter, add_label(painter, kind, label), label->steps);
            }
        }
    }
}
