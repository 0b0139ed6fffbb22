#include "figure/legend.h"

#include "diagram/symbols.h"
#include "style/text_layout.h"

/* Samples up to SAMPLE_HIGHLIGHT are lines. */
typedef enum : uint8_t {
    SAMPLE_LINE,
    SAMPLE_FIRST_LINE,
    SAMPLE_SECOND_LINE,
    SAMPLE_POSSIBLE_MOVE,
    SAMPLE_BETTER_MOVE,
    SAMPLE_ILLEGAL_MOVE,
    SAMPLE_HIGHLIGHT,
    SAMPLE_CROSS,
    SAMPLE_SPOT,
    SAMPLE_DEAD_SPOT,
    SAMPLE_MARKED_SPOT,
    SAMPLE_SURVIVOR,
    SAMPLE_LIVES,
    SAMPLE_MOVE_NUMBER,
    SAMPLE_LETTER,
    SAMPLE_REGION_NUMBER,
    SAMPLE_REGION,
    SAMPLE_COUNT
} LegendSample;

typedef struct {
    const char *key; /* of the wording; nullptr if the figure does not use the sample */
    const FigureSubject *subject; /* the first that uses it */
} LegendEntry;

/* The annotations that are visible in some frame of `subject`. */
static Annotation get_visible_annotation(const FigureSubject *subject)
{
    Annotation visible = subject->annotation;
    int first = subject->frames[0].step, last = subject_get_last_step(subject);
    if (visible.highlighted &&
        (visible.highlighted->len == 0 || g_array_index(visible.highlighted, int, 0) > last)) {
        visible.highlighted = nullptr;
    }
    visible.highlight_last &= last > 0;
    visible.move_numbers &= last > 0;
    visible.players &= !subject->map;
    visible.survivors &= caption_source_is_over(&subject->source, last);
    if (visible.regions == REGIONS_LIVE && caption_source_is_over(&subject->source, first)) {
        visible.regions = REGIONS_NONE;
    }
    return visible;
}

static void list_mark_keys(const FigureSubject *subject, const char *keys[SAMPLE_COUNT])
{
    for (guint i = 0; i < subject->marks->len; i++) {
        MarkKind kind = ((const Mark *)subject->marks->pdata[i])->kind;
        if (kind == MARK_TRY) {
            keys[SAMPLE_POSSIBLE_MOVE] = "legend.possible_move";
        } else if (kind == MARK_ILLEGAL) {
            keys[SAMPLE_ILLEGAL_MOVE] = "legend.illegal_move";
        } else if (kind == MARK_CIRCLE) {
            keys[SAMPLE_MARKED_SPOT] = "legend.marked_spot";
        }
    }
    keys[SAMPLE_BETTER_MOVE] = subject->dashed_moves->len > 0 ? "legend.better_move" : nullptr;
}

static void list_annotation_keys(const FigureSubject *subject, const char *keys[SAMPLE_COUNT])
{
    Annotation shown = get_visible_annotation(subject);
    bool brussels = subject->game->brussels;
    if (shown.players) {
        keys[SAMPLE_FIRST_LINE] = "figure.first_player";
        keys[SAMPLE_SECOND_LINE] = "figure.second_player";
    } else {
        keys[SAMPLE_LINE] = "legend.line";
    }
    if (shown.highlighted || shown.highlight_last) {
        keys[SAMPLE_HIGHLIGHT] = shown.highlighted ? "legend.marked_move" : "legend.last_move";
    }
    if (shown.dead_spots) {
        keys[SAMPLE_SPOT] = brussels ? "legend.live_cross" : "legend.live_spot";
        keys[SAMPLE_DEAD_SPOT] = brussels ? "legend.dead_cross" : "legend.dead_spot";
    } else {
        keys[brussels ? SAMPLE_CROSS : SAMPLE_SPOT] = brussels ? "legend.cross" : "legend.spot";
    }
    keys[SAMPLE_SURVIVOR] = shown.survivors ? "legend.survivor" : nullptr;
    keys[SAMPLE_LIVES] = !shown.lives ? nullptr : brussels ? "legend.free_arm" : "legend.lives";
    keys[SAMPLE_MOVE_NUMBER] = shown.move_numbers ? "legend.move_number" : nullptr;
    keys[SAMPLE_LETTER] = shown.arm_letters && brussels ? "legend.arm_letter" : nullptr;
    keys[SAMPLE_REGION_NUMBER] = shown.region_numbers ? "legend.region_number" : nullptr;
    keys[SAMPLE_REGION] = shown.regions == REGIONS_LIVE ? "legend.live_region" : nullptr;
}

static void list_entries(const GPtrArray *subjects, LegendEntry entries[SAMPLE_COUNT])
{
    for (guint i = 0; i < subjects->len; i++) {
        const char *keys[SAMPLE_COUNT] = {};
        list_annotation_keys(subjects->pdata[i], keys);
        list_mark_keys(subjects->pdata[i], keys);
        for (LegendSample sample = 0; sample < SAMPLE_COUNT; sample++) {
            if (!entries[sample].key) {
                entries[sample] = (LegendEntry){keys[sample], subjects->pdata[i]};
            }
        }
    }
}

/* Panels of several games have no common pair of players. The caller frees the result. */
static char *format_entry(const FigureOptions *options, LegendSample sample, LegendEntry entry)
{
    bool names_player = (sample == SAMPLE_FIRST_LINE || sample == SAMPLE_SECOND_LINE) &&
                        !(options->view == VIEW_PANELS && options->has_several_inputs);
    const char *name =
        names_player ? entry.subject->record->players[sample - SAMPLE_FIRST_LINE] : nullptr;
    return name ? g_strdup(name) : catalog_format_message(options->catalog, entry.key, nullptr);
}

static double get_sample_width(const Theme *theme, LegendSample sample)
{
    bool is_dashed = sample >= SAMPLE_POSSIBLE_MOVE && sample <= SAMPLE_ILLEGAL_MOVE;
    return (is_dashed ? 2.9 : sample <= SAMPLE_HIGHLIGHT ? 2.1 : 1.1) * theme->caption_size;
}

static void add_line_sample(const Theme *theme, const FigureSubject *subject, LegendSample sample,
                            SceneNode *parent, Point left, Point right)
{
    Paint paint = symbol_get_move_paint(theme, subject->annotation.players && !subject->map,
                                        1 + (sample == SAMPLE_SECOND_LINE));
    if (sample == SAMPLE_HIGHLIGHT) {
        scene_add_line(parent, nullptr, left, right, symbol_get_band_paint(theme));
        paint = symbol_get_emphasis_paint(paint);
    } else if (sample >= SAMPLE_POSSIBLE_MOVE) {
        paint = symbol_get_dashed_paint(theme);
        paint = sample == SAMPLE_BETTER_MOVE ? symbol_get_emphasis_paint(paint) : paint;
    }
    scene_add_line(parent, nullptr, left, right, paint);
    Point centre = point_interpolate(left, right, 0.5);
    if (sample == SAMPLE_ILLEGAL_MOVE) {
        symbol_add_violation(parent, theme, centre, (Point){1, 0});
    } else if (sample == SAMPLE_POSSIBLE_MOVE || sample == SAMPLE_BETTER_MOVE) {
        symbol_add_dashed_spot(parent, theme, centre);
    }
}

static void add_sample(const Theme *theme, const FigureSubject *subject, LegendSample sample,
                       SceneNode *parent, Point centre)
{
    Point across = {get_sample_width(theme, sample) / 2 - theme->line_width, 0};
    Point left = point_subtract(centre, across), right = point_add(centre, across);
    Point down = point_rotate_clockwise(across);
    bool brussels = subject->game->brussels;
    bool is_disc = subject->annotation.numbers == NUMBERS_INSIDE;
    double radius = (is_disc ? 1.5 : 1) * theme->spot_radius;
    if (sample <= SAMPLE_HIGHLIGHT) {
        add_line_sample(theme, subject, sample, parent, left, right);
    } else if (sample == SAMPLE_CROSS) {
        scene_add_line(parent, nullptr, left, right, symbol_get_cross_paint(theme));
        scene_add_line(parent, nullptr, point_subtract(centre, down), point_add(centre, down),
                       symbol_get_cross_paint(theme));
        scene_add_circle(parent, nullptr, centre, CROSS_CENTRE_SCALE * theme->spot_radius,
                         symbol_get_spot_paint(theme, false, false));
    } else if (sample == SAMPLE_SURVIVOR && brussels) {
        scene_add_line(parent, nullptr, left, centre, symbol_get_cross_paint(theme));
        symbol_add_survivor(parent, theme, centre, 0);
    } else if (sample <= SAMPLE_SURVIVOR) {
        scene_add_circle(parent, nullptr, centre, radius,
                         symbol_get_spot_paint(theme, is_disc, sample == SAMPLE_DEAD_SPOT));
        if (sample == SAMPLE_SURVIVOR) {
            symbol_add_survivor(parent, theme, centre, radius);
        } else if (sample == SAMPLE_MARKED_SPOT) {
            symbol_add_circle(parent, theme, centre, radius);
        }
    } else if (sample == SAMPLE_LIVES) {
        symbol_add_lives(parent, theme, centre,
                         (brussels ? TIP_DIAMOND_SCALE : 1) * theme->note_size, brussels ? 1 : 2);
    } else if (sample == SAMPLE_MOVE_NUMBER) {
        symbol_add_move_number(parent, theme, centre, theme->note_size, 1);
    } else if (sample == SAMPLE_LETTER) {
        symbol_add_letter(parent, theme, centre, theme->note_size, ARM_A);
    } else if (sample == SAMPLE_REGION_NUMBER) {
        symbol_add_region_number(parent, theme, centre, 1);
    } else {
        Point half = point_add(across, down);
        scene_add_rectangle(parent, nullptr,
                            (Box){point_subtract(centre, half), point_add(centre, half)}, 0,
                            (Paint){.fill = theme->live_tint});
    }
}

/* A sample is no part of the position, so it must not match its selectors. */
static void remove_classes_and_data(SceneNode *group)
{
    for (SceneNode *node = group->first; node; node = node->next) {
        node->class_name = nullptr;
        scene_node_clear_data(node);
        remove_classes_and_data(node);
    }
}

double legend_add(const FigureOptions *options, const GPtrArray *subjects, Scene *scene,
                  SceneNode *parent, double legend_top, double width)
{
    if (!options->captions.legend) {
        return 0;
    }
    const Theme *theme = &options->theme;
    LegendEntry entries[SAMPLE_COUNT] = {};
    list_entries(subjects, entries);
    TextStyle style = figure_get_text_style(options);
    double margin = 0.6 * style.size, spacing = 1.3 * style.size;
    SceneNode *group = scene_add_group(parent, "legend", (Point){0, legend_top + margin});
    SceneNode *row = nullptr;
    double left = 0, top = 0, bottom = 0;
    for (LegendSample sample = 0; sample < SAMPLE_COUNT; sample++) {
        if (!entries[sample].key) {
            continue;
        }
        g_autofree char *text = format_entry(options, sample, entries[sample]);
        double sample_width = get_sample_width(theme, sample);
        double indent = sample_width + 0.4 * style.size;
        double text_width = max_double(width - indent, style.size);
        Point size = text_measure(scene, text, style, text_width);
        if (!row || left + indent + size.x > width) {
            top = row ? bottom + 0.15 * style.size : 0;
            row = scene_add_group(group, nullptr, (Point){0, top});
            left = 0;
        }
        add_sample(theme, entries[sample].subject, sample, row,
                   (Point){left + sample_width / 2, 0.62 * style.size});
        text_add_lines(scene, row, text, style, (Point){left + indent, 0}, text_width);
        row->origin.x = (width - left - indent - size.x) / 2;
        left += indent + size.x + spacing;
        bottom = max_double(bottom, top + size.y);
    }
    remove_classes_and_data(group);
    return margin + bottom + margin / 2;
}

double legend_measure_height(const FigureOptions *options, const GPtrArray *subjects, double width)
{
    g_autoptr(Scene) scratch = figure_create_scene(options);
    return legend_add(options, subjects, scratch, scratch->root, 0, width);
}
