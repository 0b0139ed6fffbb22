#include "figure/sizing.h"

#include "geometry/units.h"

static constexpr double MIN_LEGIBLE_SIZE = 7;
static constexpr double MIN_FRAME_SIDE = 4;

/* An unconstrained side is at most this multiple of the constrained one. */
static constexpr double MAX_ASPECT = 4;

static Diagram *create_diagram(const FigureOptions *options, const FigureSubject *subject,
                               DiagramFit fit, GError **error)
{
    fit.mirror = options->mirror;
    fit.degrees = options->degrees;
    return subject->map ? diagram_new_from_map(subject->map->position, subject->drawing,
                                               &options->theme, subject->annotation, fit, error)
                        : diagram_new_from_game(subject->game, subject->drawing, &options->theme,
                                                subject->annotation, fit, error);
}

void sizing_set_no_space_error(const FigureOptions *options, GError **error)
{
    g_set_error(error, FIGURE_ERROR, 0, "this size leaves no room for the picture%s",
                figure_get_min_text_width(options) > 0 ? "; make it larger, or show fewer words"
                                                       : "");
}

Diagram *sizing_fit_diagram_to_scale(const FigureOptions *options, const FigureSubject *subject,
                                     Point frame, double max_scale, GError **error)
{
    DiagramFit fit = {.frame = frame, .gap = max_scale * subject->drawing->gap};
    return create_diagram(options, subject, fit, error);
}

Diagram *sizing_create_diagram(const FigureOptions *options, const FigureSubject *subject,
                               double gap, GError **error)
{
    return create_diagram(options, subject, (DiagramFit){.gap = gap}, error);
}

Diagram *sizing_fit_diagram(const FigureOptions *options, const FigureSubject *subject, Point frame,
                            GError **error)
{
    bool has_width = figure_get_available_size(options).x > 0;
    if ((has_width && frame.x < MIN_FRAME_SIDE) || (frame.y != 0 && frame.y < MIN_FRAME_SIDE)) {
        sizing_set_no_space_error(options, error);
        return nullptr;
    }
    if (frame.x > 0 && frame.y == 0) {
        frame.y = min_double(MAX_ASPECT * frame.x, MAX_PAGE_SIDE);
    } else if (frame.y > 0 && frame.x == 0) {
        frame.x = min_double(MAX_ASPECT * frame.y, MAX_PAGE_SIDE);
    }
    return create_diagram(options, subject,
                          (DiagramFit){.frame = frame, .never_enlarge = options->max_width > 0},
                          error);
}

static void append_required_length(GString *text, const char *side_name, double available,
                                   double padding, double deficit)
{
    if (available > 0 && deficit > 0) {
        double points = 1.002 * (available + 2 * padding + deficit);
        text_append_part(
            text, " and ",
            g_strdup_printf("a %s of %.0fmm", side_name, ceil(points / POINTS_PER_MM)));
    }
}

char *sizing_format_warning(const FigureOptions *options, const Diagram *diagram, Point frame,
                            Point growth)
{
    double size = diagram->theme.number_size;
    double required_size = min_double(MIN_LEGIBLE_SIZE, options->theme.number_size);
    if (size >= required_size ||
        (options->annotation.numbers == NUMBERS_NONE && !options->spot_letters)) {
        return nullptr;
    }
    Point deficit = point_subtract(point_scale(diagram->size, required_size / size), frame);
    Point available = figure_get_available_size(options);
    double padding = figure_get_natural_padding(options);
    g_autoptr(GString) lengths = g_string_new(nullptr);
    append_required_length(lengths, "width", available.x, padding, deficit.x * growth.x);
    append_required_length(lengths, "height", available.y, padding, deficit.y * growth.y);
    return g_strdup_printf("the numbers are only %.1f pt; %g pt needs %s", floor(10 * size) / 10,
                           required_size, lengths->len > 0 ? lengths->str : "a larger size");
}

Point sizing_align_diagram(const Diagram *diagram, const Diagram *main_line, Point box_size)
{
    Point offset = point_add(point_subtract(main_line->origin, diagram->origin),
                             point_scale(point_subtract(diagram->size, main_line->size), 0.5));
    Point limit = point_scale(point_subtract(box_size, diagram->size), 0.5);
    return (Point){CLAMP(offset.x, -limit.x, limit.x), CLAMP(offset.y, -limit.y, limit.y)};
}
