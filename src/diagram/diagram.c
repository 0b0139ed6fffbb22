/* Sizes a diagram. Labels are placed for a *layout gap*: the drawing's narrowest gap in points of
 * the theme at full size. A larger layout gap enlarges a diagram without a frame, and shrinks the
 * text of one with a frame. */
#include "diagram/diagram.h"

#include "diagram/content.h"
#include "diagram/symbols.h"
#include "drawing/verify.h"

static constexpr double GAP_GROWTH_FACTOR = 1.04;
static constexpr int MAX_GAP_ATTEMPTS = 100;
static constexpr int MAX_FIT_ATTEMPTS = 3;

/* A cross is wider than a spot, and its arms are shorter than the gap. */
static constexpr double BRUSSELS_GAP_FACTOR = 1.15;

double diagram_get_margin(const Theme *theme, int spot_count)
{
    return symbol_get_margin(theme, spot_count);
}

static LabelRequest get_label_request(const Diagram *diagram, const Theme *theme)
{
    const DiagramContent *content = diagram->content;
    return (LabelRequest){content->history.last, content->drawing, &content->overlays,
                          &diagram->annotation, theme};
}

/* Below this, symbols touch even if the labels fit. */
static double get_min_gap(const Diagram *diagram)
{
    const DiagramContent *content = diagram->content;
    const Theme *theme = &content->theme;
    double radius =
        annotation_get_spot_radius(&diagram->annotation, theme, content->drawing->spot_count);
    double gap = max_double(2 * symbol_get_clearances(theme, radius).spot + theme->line_width,
                            1.5 * theme->number_size);
    for (guint i = 0; i < content->overlays.marks->len; i++) {
        if (((const Mark *)content->overlays.marks->pdata[i])->kind == MARK_CIRCLE) {
            gap = max_double(gap, 2.5 * symbol_get_circle_radius(theme, radius));
        }
    }
    /* A dashed line halves the gaps that it passes through. */
    gap *= content->overlays.dashed_lines->len > 0 ? 1.3 : 1;
    bool has_discs = diagram->annotation.numbers == NUMBERS_INSIDE;
    return gap * (!content->drawing->tips ? 1 : has_discs ? 1.8 : BRUSSELS_GAP_FACTOR);
}

static Point get_size_in_gaps(const DiagramContent *content)
{
    return point_scale(box_get_size(content->overlays.bounds), 1 / content->drawing->gap);
}

/* The size at the theme's full size. */
static Point get_full_size(const DiagramContent *content)
{
    return point_scale(box_get_size(content->labels->extents),
                       content->layout_gap / content->drawing->gap);
}

/* What the margins on both sides add to get_full_size. */
static Point get_border(const DiagramContent *content)
{
    return point_subtract(get_full_size(content),
                          point_scale(get_size_in_gaps(content), content->layout_gap));
}

/* The layout gap at which the diagram, with this `border`, fills its frame at full text size. */
static double get_initial_gap(const DiagramContent *content, DiagramFit fit, Point border)
{
    double natural = content->theme.gap * (content->drawing->tips ? BRUSSELS_GAP_FACTOR : 1);
    Point gaps = get_size_in_gaps(content);
    double gap = fit.gap > 0 ? fit.gap : fit.never_enlarge ? natural : INFINITY;
    if (fit.frame.x > 0) {
        gap = min_double(gap, (fit.frame.x - border.x) / max_double(gaps.x, 1));
    }
    if (fit.frame.y > 0) {
        gap = min_double(gap, (fit.frame.y - border.y) / max_double(gaps.y, 1));
    }
    return isinf(gap) ? natural : gap;
}

static double compute_shrink(Point size, Point frame)
{
    double shrink =
        min_double(frame.x > 0 ? frame.x / size.x : 1, frame.y > 0 ? frame.y / size.y : 1);
    return shrink > 1 - 1e-9 ? 1 : shrink;
}

/* Places the labels at `gap`, or at the first larger gap at which they fit. The larger gaps do not
 * depend on `gap`, so that a frame twice as wide gives text twice as large. */
static bool place_labels(Diagram *diagram, double gap, GError **error)
{
    DiagramContent *content = diagram->content;
    double next_gap = get_min_gap(diagram);
    gap = max_double(gap, next_gap);
    for (int i = 0; i < MAX_GAP_ATTEMPTS; i++) {
        Theme theme = theme_scale(&content->theme, content->drawing->gap / gap);
        LabelRequest request = get_label_request(diagram, &theme);
        DiagramLabels *labels = diagram_labels_new(&request);
        if (labels) {
            diagram_labels_free(content->labels);
            content->labels = labels;
            content->layout_gap = gap;
            return true;
        }
        while (next_gap <= gap) {
            next_gap *= GAP_GROWTH_FACTOR;
        }
        gap = next_gap;
    }
    g_set_error(error, FIGURE_ERROR, 0,
                "the labels do not fit at any size; use fewer marks at one spot, or a theme with "
                "smaller text");
    return false;
}

/* Derives the public fields from the content. */
static bool update_printed_geometry(Diagram *diagram, GError **error)
{
    const DiagramContent *content = diagram->content;
    diagram->theme = theme_scale(&content->theme, content->shrink);
    diagram->size = point_scale(get_full_size(content), content->shrink);
    diagram->scale = content->shrink * content->layout_gap / content->drawing->gap;
    diagram->origin = point_scale(content->labels->extents.low, -diagram->scale);
    Transform transform = {.turn = {1, 0}, .scale = diagram->scale, .shift = diagram->origin};
    drawing_free(diagram->drawing);
    diagram->drawing = drawing_finalize(content->drawing, content->history.last, transform, error);
    return diagram->drawing != nullptr;
}

static bool fit_to_frame(Diagram *diagram, DiagramFit fit, GError **error)
{
    DiagramContent *content = diagram->content;
    LabelRequest request = get_label_request(diagram, &content->theme);
    double margins = 2 * label_request_get_margin(&request);
    double gap = get_initial_gap(content, fit, (Point){margins, margins});
    /* Notes may widen the border, which a smaller gap can then make up for. */
    for (int i = 0; i < MAX_FIT_ATTEMPTS; i++) {
        if (!place_labels(diagram, gap, error)) {
            return false;
        }
        content->shrink = compute_shrink(get_full_size(content), fit.frame);
        if (content->shrink == 1 || content->layout_gap > gap) {
            break;
        }
        gap = get_initial_gap(content, fit, get_border(content));
    }
    return update_printed_geometry(diagram, error);
}

/* Rounded, because the last digits of sin and cos differ between machines. */
static Point get_rotation(double degrees)
{
    double radians = degrees * G_PI / 180;
    return point_normalize((Point){round(1e6 * cos(radians)), round(1e6 * sin(radians))});
}

/* Takes ownership of `history`. */
static Diagram *create_diagram(History history, const Drawing *drawing, const Theme *theme,
                               Annotation annotation, DiagramFit fit, GError **error)
{
    g_autoptr(Diagram) diagram = g_new0(Diagram, 1);
    diagram->annotation = annotation;
    DiagramContent *content = diagram->content = g_new0(DiagramContent, 1);
    content->history = history;
    content->theme = *theme;
    content->drawing = drawing_transform(
        drawing, (Transform){.mirror = fit.mirror, .turn = get_rotation(fit.degrees), .scale = 1});
    bool is_valid =
        overlays_init(&content->overlays, &history, content->drawing, &annotation, error) &&
        fit_to_frame(diagram, fit, error);
    return is_valid ? g_steal_pointer(&diagram) : nullptr;
}

Diagram *diagram_new_from_map(const Position *position, const Drawing *drawing, const Theme *theme,
                              Annotation annotation, DiagramFit fit, GError **error)
{
    return create_diagram(history_create(position_copy(position), nullptr, 0), drawing, theme,
                          annotation, fit, error);
}

Diagram *diagram_new_from_game(const Game *game, const Drawing *drawing, const Theme *theme,
                               Annotation annotation, DiagramFit fit, GError **error)
{
    History history = history_create(game_build_position(game, 0), game->moves, game->move_count);
    return create_diagram(history, drawing, theme, annotation, fit, error);
}

void diagram_free(Diagram *diagram)
{
    if (diagram) {
        diagram_labels_free(diagram->content->labels);
        overlays_clear(&diagram->content->overlays);
        drawing_free(diagram->content->drawing);
        history_clear(&diagram->content->history);
        g_free(diagram->content);
        drawing_free(diagram->drawing);
        g_free(diagram);
    }
}

bool diagrams_unify_scale(Diagram *const *diagrams, int count, GError **error)
{
    int max_number = 0;
    double scale = 0;
    for (int i = 0; i < count; i++) {
        max_number = MAX(max_number, diagrams[i]->drawing->spot_count);
        scale = max_double(scale, diagrams[i]->scale);
    }
    /* Rarely, labels that fit at one scale do not fit at a larger one, which then grows again. */
    for (int i = 0, matching_count = 0; matching_count < count; i = (i + 1) % count) {
        Diagram *diagram = diagrams[i];
        bool needs_larger_discs = diagram->annotation.numbers == NUMBERS_INSIDE &&
                                  diagram->annotation.max_spot_number < max_number;
        if (needs_larger_discs) {
            diagram->annotation.max_spot_number = max_number;
        }
        if ((needs_larger_discs || diagram->scale < scale * (1 - 1e-9)) &&
            !fit_to_frame(diagram, (DiagramFit){.gap = scale * diagram->content->drawing->gap},
                          error)) {
            return false;
        }
        matching_count = diagram->scale > scale * (1 + 1e-9) ? 1 : matching_count + 1;
        scale = max_double(scale, diagram->scale);
    }
    return true;
}

bool diagram_resize(Diagram *diagram, double factor, GError **error)
{
    diagram->content->shrink *= factor;
    return update_printed_geometry(diagram, error);
}
