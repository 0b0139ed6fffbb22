#include "figure/limits.h"

#include "geometry/units.h"

/* About thirty pages. Pango's time is superlinear in the length of a paragraph. */
static constexpr size_t MAX_CAPTION_BYTES = 100000;

/* Over all pages of a storyboard or of panels. */
static constexpr int MAX_TOTAL_SPOTS = 1'000'000;

/* Below this move count a layout is quick, and the exact size is checked after it. */
static constexpr int MIN_ESTIMATED_MOVES = 100;

/* Empirical lower bounds: on the area of a large layout, in square gaps; on its shorter side over
 * its longer one; and on the fraction of the theme's gap at which a storyboard has fewer columns.
 */
static constexpr double MIN_AREA_PER_START_SPOT = 0.85;
static constexpr double MIN_AREA_PER_MOVE = 2;
static constexpr double MIN_AREA_PER_REGION = 4;
static constexpr double MIN_ASPECT = 0.6;
static constexpr double MIN_GAP_FRACTION = 0.5;

static size_t count_bytes(bool is_shown, const char *text)
{
    return is_shown && text ? strlen(text) : 0;
}

static size_t count_caption_bytes(const FigureOptions *options, const FigureSubject *subject)
{
    const Record *record = subject->record;
    Captions captions = options->view == VIEW_STEPPER ? (Captions){} : options->captions;
    bool is_panel = options->view == VIEW_PANELS;
    size_t byte_count =
        count_bytes(captions.title || is_panel, options->title ? options->title : record->title) +
        count_bytes(captions.names, record->event) +
        count_bytes(captions.title || captions.position_string || is_panel,
                    subject->position ? subject->position->text : nullptr);
    for (int player = 0; player < 2; player++) {
        byte_count += count_bytes(figure_get_min_text_width(options) > 0, record->players[player]);
    }
    for (int step = 0; step <= record->game->move_count; step++) {
        byte_count += count_bytes(captions.commentary, record->notes[step].comment);
    }
    return byte_count;
}

static const char *get_size_hint(const FigureOptions *options)
{
    if (options->paper.x > 0) {
        return "use a smaller --paper, or fewer --columns";
    }
    return options->view == VIEW_STORYBOARD ? "use --paper, --moves or --moves-per-frame"
           : options->view == VIEW_PANELS   ? "use --paper, or show fewer panels"
                                            : "use a smaller --width, or --paper";
}

bool limits_check_page(const FigureOptions *options, Point size, double spot_count, GError **error)
{
    const FigureLimits *limits = &options->limits;
    const char *hint = get_size_hint(options);
    if (spot_count > limits->max_page_spots) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "this figure is over the limit of %d spots on a page%s; %s",
                    limits->max_page_spots, limits->spot_limit_reason, hint);
        return false;
    }
    if (limits->max_side > 0 && max_double(size.x, size.y) > limits->max_side) {
        g_set_error(error, FIGURE_ERROR, 0, "this figure is over %s (%.0f mm) on a side; %s",
                    limits->side_limit_text, limits->max_side / POINTS_PER_MM, hint);
        return false;
    }
    return true;
}

/* The side of a square with the minimum area of the subject's diagram at its natural size; 0 if its
 * layout is quick. */
static double estimate_diagram_side(const FigureOptions *options, const FigureSubject *subject)
{
    int step = options->alone ? subject_get_last_step(subject) : subject->record->game->move_count;
    if (step < MIN_ESTIMATED_MOVES || subject->parent) {
        return 0;
    }
    g_autoptr(Position) position = subject_build_position(subject, step);
    return options->theme.gap *
           sqrt(MIN_AREA_PER_START_SPOT * position->start_spots + MIN_AREA_PER_MOVE * step +
                MIN_AREA_PER_REGION * position->region_count);
}

/* Whether the pictures of a grid on paper exceed one page even at their minimum common scale. */
static bool exceeds_paper(const FigureOptions *options, const GPtrArray *subjects, int frame_count)
{
    double area = 0, max_side = 0;
    for (guint i = 0; i < subjects->len; i++) {
        const FigureSubject *subject = subjects->pdata[i];
        double side = estimate_diagram_side(options, subject);
        area += subject->frame_count * side * side;
        max_side = max_double(max_side, side);
    }
    Point available = figure_get_available_size(options);
    int column_count = options->column_count > 0 ? options->column_count
                       : options->signs          ? frame_count
                                                 : 1;
    double scale =
        min_double(MIN_GAP_FRACTION, MIN_ASPECT * available.x / column_count / (max_side + 1));
    return frame_count > column_count && scale * scale * area > available.x * available.y;
}

bool limits_check_page_count(const FigureOptions *options, int page_count, GError **error)
{
    if (page_count > 1 && options->limits.is_single_page) {
        g_set_error(error, FIGURE_ERROR, FIGURE_ERROR_PAGE_COUNT,
                    "this figure has several pages, and this format holds one; write to a "
                    "directory (-o DIR/) or a PDF, or %s",
                    figure_is_grid(options) ? "leave out --paper" : "use --storyboard");
        return false;
    }
    return true;
}

/* A lower bound on the size of the page of a storyboard without paper. */
static Point estimate_storyboard_size(const FigureOptions *options, const FigureSubject *subject)
{
    double side = estimate_diagram_side(options, subject);
    if (options->size.y > 0 || side == 0) {
        return options->size;
    }
    double frame_count = subject->frame_count;
    double width = options->max_width > 0 ? options->max_width : options->size.x;
    double column_count = options->column_count;
    if (width == 0 && column_count == 0) {
        return (Point){sqrt(frame_count) * side, 0};
    }
    if (width == 0) {
        column_count = min_double(column_count, frame_count);
        return point_scale((Point){column_count, frame_count / column_count}, MIN_ASPECT * side);
    }
    if (column_count == 0) {
        column_count = max_double(1, floor(width / (MIN_GAP_FRACTION * side)));
    }
    return (Point){0, frame_count / column_count * min_double(side, width / column_count) *
                          MIN_ASPECT};
}

bool limits_check_subjects(const FigureOptions *options, const GPtrArray *subjects, GError **error)
{
    size_t byte_count = 0;
    double spot_count = 0;
    int frame_count = 0;
    for (guint i = 0; i < subjects->len; i++) {
        const FigureSubject *subject = subjects->pdata[i];
        byte_count += count_caption_bytes(options, subject);
        frame_count += subject->frame_count;
        for (int k = 0; k < subject->frame_count; k++) {
            spot_count += limits_count_spots(subject, subject->frames[k].step);
        }
    }
    if (byte_count > MAX_CAPTION_BYTES) {
        g_set_error(error, FIGURE_ERROR, 0, "the captions are over the limit of %zu bytes",
                    MAX_CAPTION_BYTES);
        return false;
    }
    if (options->view == VIEW_PANELS && frame_count > MAX_PANELS) {
        g_set_error(error, FIGURE_ERROR, 0, "this figure is over the limit of %d panels",
                    MAX_PANELS);
        return false;
    }
    if (figure_is_grid(options) && options->paper.x > 0 && spot_count > MAX_TOTAL_SPOTS) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "this figure is over the limit of %d spots on all pages; use --moves or "
                    "--moves-per-frame",
                    MAX_TOTAL_SPOTS);
        return false;
    }
    if (!figure_is_grid(options)) {
        return limits_check_page_count(options, options->view == VIEW_EACH_MOVE ? frame_count : 1,
                                       error);
    }
    if (options->paper.x > 0) {
        return limits_check_page_count(
            options, exceeds_paper(options, subjects, frame_count) ? 2 : 1, error);
    }
    Point size = options->view == VIEW_STORYBOARD
                     ? estimate_storyboard_size(options, subjects->pdata[0])
                     : (Point){};
    return limits_check_page(options, size, spot_count, error);
}
