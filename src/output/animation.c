#include "output/animation.h"

#include "base/decimal.h"

/* In steps: how long a line takes to draw, and how long the last position stays. */
static constexpr double DRAWING_TIME = 0.6;
static constexpr double FINAL_TIME = 3.0;

static double get_cycle_steps(const Scene *scene)
{
    return scene->last_step - scene->first_step + FINAL_TIME;
}

static void open_animation(Markup *markup, const Scene *scene, const char *attribute,
                           const double *steps, int count)
{
    markup_open_element(markup, "animate");
    markup_write_attribute(markup, "attributeName", attribute);
    append_decimal(markup->value, get_cycle_steps(scene) * scene->step_seconds, 3);
    g_string_append_c(markup->value, 's');
    markup_commit_attribute(markup, "dur");
    markup_write_attribute(markup, "repeatCount", "indefinite");
    g_string_append_c(markup->value, '0');
    for (int i = 0; i < count; i++) {
        g_string_append_c(markup->value, ';');
        append_decimal(markup->value, (steps[i] - scene->first_step) / get_cycle_steps(scene), 6);
    }
    markup_commit_attribute(markup, "keyTimes");
}

static double measure_path_length(const SceneNode *path)
{
    constexpr double TOLERANCE = 0.02;
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Point));
    Point current = {0, 0};
    for (guint i = 0; i < path->steps->len; i++) {
        const PathStep *step = &g_array_index(path->steps, PathStep, i);
        if (step->verb == PATH_CUBIC) {
            Point cubic[] = {current, step->points[0], step->points[1], step->points[2]};
            curve_flatten((Curve){cubic, 1}, TOLERANCE, INFINITY, points);
        }
        current = step->points[step->verb == PATH_CUBIC ? 2 : 0];
    }
    return polyline_get_length((const Point *)points->data, (int)points->len);
}

/* A dash pattern that shows the line, dashed as it is, up to `visible_length`. Patterns for
 * one line have the same number of entries, so that they can be interpolated. */
static void append_dashes(GString *out, Paint paint, double length, double visible_length)
{
    double dash = paint.dash[1] > 0 ? paint.dash[0] : length;
    double period = dash + paint.dash[1];
    for (int i = 0; i * period < length; i++) {
        double remaining = visible_length - i * period;
        append_decimal(out, CLAMP(remaining, 0, dash), 1);
        g_string_append_c(out, ' ');
        append_decimal(out, remaining > period ? paint.dash[1] : 2 * length, 1);
        g_string_append_c(out, ' ');
    }
    g_string_truncate(out, out->len - 1);
}

/* A solid line grows smoothly, and a dashed one dash by dash. */
static void write_dash_animation(Markup *markup, const Scene *scene, const SceneNode *line)
{
    constexpr int DASHED_STAGES = 12;
    bool is_dashed = line->paint.dash[1] > 0;
    int stages = is_dashed ? DASHED_STAGES : 1;
    double length = ceil(measure_path_length(line) * 1.01) + 1;
    double steps[DASHED_STAGES + 2];
    for (int i = 0; i <= stages; i++) {
        steps[i] = line->visibility.from - DRAWING_TIME * (stages - i) / stages;
    }
    steps[stages + 1] = scene->first_step + get_cycle_steps(scene);
    open_animation(markup, scene, "stroke-dasharray", steps, stages + 2);
    markup_write_attribute(markup, "calcMode", is_dashed ? "discrete" : nullptr);
    for (int i = -1; i <= stages + 1; i++) {
        g_string_append(markup->value, i < 0 ? "" : ";");
        append_dashes(markup->value, line->paint, length, length * CLAMP(i, 0, stages) / stages);
    }
    markup_commit_attribute(markup, "values");
    markup_close_element(markup);
}

void animation_write(Markup *markup, const Scene *scene, const SceneNode *node)
{
    VisibilityRange visibility = node->visibility;
    bool appears = visibility.from > scene->first_step;
    if (!appears && !visibility.until) {
        return;
    }
    double steps[2];
    int count = 0;
    if (appears) {
        steps[count++] = visibility.from - (visibility.drawn ? DRAWING_TIME : 0);
    }
    if (visibility.until) {
        steps[count++] = visibility.until;
    }
    open_animation(markup, scene, "visibility", steps, count);
    markup_write_attribute(markup, "calcMode", "discrete");
    g_string_append(markup->value, appears ? "hidden;visible" : "visible");
    g_string_append(markup->value, visibility.until ? ";hidden" : "");
    markup_commit_attribute(markup, "values");
    markup_close_element(markup);
    if (appears && visibility.drawn) {
        write_dash_animation(markup, scene, node);
    }
}
