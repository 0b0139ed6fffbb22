#include "figure/subject_layout.h"

#include "layout/incremental/add_move.h"
#include "layout/layout.h"

/* Of the enclosed regions that touch all of `spots`, the one with the fewest darts. */
static Region find_common_region(const Position *position, const GArray *spots)
{
    g_autofree guint *spot_counts = g_new0(guint, position->region_count);
    g_autofree int *dart_counts = g_new0(int, position->region_count);
    for (guint i = 0; i < spots->len; i++) {
        for (Dart dart = 0; dart < position->dart_count; dart++) {
            DartLinks links = position->darts[dart];
            if (links.region != NONE) {
                dart_counts[links.region]++;
                spot_counts[links.region] +=
                    spot_counts[links.region] == i &&
                    vertex_get_spot(links.tail) == g_array_index(spots, int, i);
            }
        }
    }
    Region best = spot_counts[OUTSIDE] == spots->len ? OUTSIDE : NONE;
    for (Region region = OUTSIDE + 1; region < position->region_count; region++) {
        if (spot_counts[region] == spots->len &&
            (best <= OUTSIDE || dart_counts[region] < dart_counts[best])) {
            best = region;
        }
    }
    return best;
}

static Drawing *compute_layout(const Position *position, const FigureOptions *options,
                               double aspect, GError **error)
{
    LayoutOptions layout = layout_get_default_options();
    layout.seed = options->seed;
    layout.is_series = figure_is_series(options);
    layout.start = options->start;
    bool swaps_axes = lround(options->degrees / 90) % 2 != 0;
    layout.aspect = swaps_axes && aspect > 0 ? 1 / aspect : aspect;
    if (options->outside_spots && !options->max_clearance_outside) {
        layout.outside = find_common_region(position, options->outside_spots);
    }
    if (layout.outside == NONE) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "no region touches all the spots of --outside after move %d",
                    position->move_count);
        return nullptr;
    }
    Drawing *drawing = options->max_clearance_outside ? layout_with_best_outside(position, layout)
                                                      : layout_position(position, layout);
    if (!drawing) {
        g_set_error(error, FIGURE_ERROR, 0,
                    "the lines would be over %d times as long as the gap between them to reach the "
                    "points of --start; use row, circle or grid, which choose the spots' order",
                    MAX_TOTAL_EDGE_LENGTH);
    }
    return drawing;
}

Drawing *subject_copy_drawing_prefix(const FigureSubject *subject, int step)
{
    g_autoptr(Position) position = subject_build_position(subject, subject->game->move_count);
    return drawing_copy_prefix(subject->drawing, position, step);
}

Drawing *subject_compute_layout(const FigureSubject *subject, const FigureOptions *options,
                                double aspect, GError **error)
{
    int move_count = subject->game->move_count;
    g_autoptr(Position) position = subject_build_position(subject, move_count);
    g_autoptr(Drawing) base = nullptr;
    if (subject->parent) {
        base = subject_copy_drawing_prefix(subject->parent, subject->branch_step);
    } else if (options->layout_step != NONE && options->layout_step < move_count) {
        g_autoptr(Position) earlier = subject_build_position(subject, options->layout_step);
        base = compute_layout(earlier, options, aspect, error);
    } else {
        return compute_layout(position, options, aspect, error);
    }
    return base ? layout_add_moves(base, position) : nullptr;
}
