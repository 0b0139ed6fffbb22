#include "figure/common_scale.h"

#include "figure/sizing.h"

/* The ranges searched, as factors of the natural scale and of the smallest full-size diagrams. */
static constexpr double MIN_GAP_FACTOR = 0.1;
static constexpr double MAX_GAP_FACTOR = 8;
static constexpr double MIN_RESIZE_FACTOR = 0.01;
static constexpr int BISECTION_STEPS = 14;

GPtrArray *common_scale_create_diagrams(DiagramSet set, double scale, GError **error)
{
    g_autoptr(GPtrArray) diagrams = g_ptr_array_new_with_free_func((GDestroyNotify)diagram_free);
    for (int i = 0; i < set.count; i++) {
        Diagram *diagram = set.create_diagram(set.context, i, scale, error);
        if (!diagram) {
            return nullptr;
        }
        g_ptr_array_add(diagrams, diagram);
    }
    return diagrams_unify_scale((Diagram *const *)diagrams->pdata, set.count, error)
               ? g_steal_pointer(&diagrams)
               : nullptr;
}

Point *common_scale_list_sizes(const GPtrArray *diagrams, double factor)
{
    Point *sizes = g_new(Point, diagrams->len);
    for (guint i = 0; i < diagrams->len; i++) {
        sizes[i] = point_scale(((const Diagram *)diagrams->pdata[i])->size, factor);
    }
    return sizes;
}

/* Whether `diagrams` fit when `factor` multiplies their drawings, and if `scales_margins` their
 * margins too. */
static bool fits_at_factor(DiagramSet set, const GPtrArray *diagrams, double factor,
                           bool scales_margins)
{
    g_autofree Point *sizes = common_scale_list_sizes(diagrams, scales_margins ? factor : 1);
    for (guint i = 0; i < diagrams->len && !scales_margins; i++) {
        Point extent = box_get_size(((const Diagram *)diagrams->pdata[i])->drawing->bounds);
        sizes[i] = point_add(sizes[i], point_scale(extent, factor - 1));
    }
    return set.fits(set.context, sizes);
}

/* The largest factor from `low` to `high` that fits; `low` if none does. */
static double find_max_factor(DiagramSet set, const GPtrArray *diagrams, double low, double high,
                              bool scales_margins)
{
    if (fits_at_factor(set, diagrams, high, scales_margins)) {
        return high;
    }
    for (int i = 0; i < BISECTION_STEPS; i++) {
        double middle = sqrt(low * high);
        *(fits_at_factor(set, diagrams, middle, scales_margins) ? &low : &high) = middle;
    }
    return low;
}

GPtrArray *common_scale_fit_diagrams(DiagramSet set, GPtrArray *natural,
                                     const FigureOptions *options, GError **error)
{
    Point available = figure_get_available_size(options);
    bool may_enlarge = (available.x > 0 || available.y > 0) && options->max_width == 0;
    double factor =
        find_max_factor(set, natural, MIN_GAP_FACTOR, may_enlarge ? MAX_GAP_FACTOR : 1, false);
    double natural_scale = ((const Diagram *)natural->pdata[0])->scale;
    g_autoptr(GPtrArray) diagrams =
        factor == 1 ? g_ptr_array_ref(natural)
                    : common_scale_create_diagrams(set, factor * natural_scale, error);
    if (!diagrams) {
        return nullptr;
    }
    factor = find_max_factor(set, diagrams, MIN_RESIZE_FACTOR, 1, true);
    if (factor == MIN_RESIZE_FACTOR) {
        sizing_set_no_space_error(options, error);
        return nullptr;
    }
    for (int i = 0; i < set.count && factor < 1; i++) {
        if (!diagram_resize(diagrams->pdata[i], factor, error)) {
            return nullptr;
        }
    }
    return g_steal_pointer(&diagrams);
}

char *common_scale_format_warning(const FigureOptions *options, const GPtrArray *diagrams)
{
    /* The whole figure has to grow by the factor that one diagram does. */
    const Diagram *diagram = diagrams->pdata[0];
    Point available = figure_get_available_size(options);
    return sizing_format_warning(
        options, diagram, diagram->size,
        (Point){available.x / diagram->size.x, available.y / diagram->size.y});
}
