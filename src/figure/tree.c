#include "figure/tree.h"

#include "figure/header.h"
#include "figure/limits.h"
#include "figure/sizing.h"
#include "figure/subject_builder.h"
#include "figure/tree_view.h"
#include "geometry/units.h"
#include "layout/incremental/add_move.h"

/* The natural gap of the root and the least gap of any node, in units of the theme's. Nodes have
 * the root's scale unless they need more for that. */
static constexpr double ROOT_GAP = 0.55;
static constexpr double MIN_GAP = 0.4;
static constexpr double BRUSSELS_GAP_SCALE =
    1.6; /* the arms of a cross are a fraction of the gap */
static constexpr double LABELLED_GAP_SCALE = 1.5;
static constexpr double MIN_DASHED_LENGTH = 0.75; /* for a dash on each side of its spot */
static constexpr double MAX_DASHED_ENLARGEMENT = 1.3;
static constexpr double SPOT_SCALE = 0.9;
static constexpr double STROKE_SCALE = 0.75; /* so that spots stand out from a highlighted move */
static constexpr double MIN_LEGIBLE_RADIUS = 0.9; /* points */
static constexpr double MIN_FIT_FACTOR = 0.02;

/* In a strategy, a winning move is drawn dashed if no child's picture shows it. */
static void add_dashed_moves(TreeView *view)
{
    const TreeGraph *graph = view->graph;
    const NodeDrawing *drawings = &g_array_index(view->drawings, NodeDrawing, 0);
    view->dashed_moves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int node = 0; node < graph->node_count; node++) {
        g_ptr_array_add(view->dashed_moves, g_array_new(FALSE, FALSE, sizeof(DashedMove)));
    }
    for (int i = 0; i < graph->edge_count && view->query.is_strategy; i++) {
        TreeEdge edge = graph->edges[i];
        DashedMove dashed = {drawings[edge.from].position->move_count,
                             .class_name = "winning-move"};
        if (graph->nodes[edge.from].outcome == OUTCOME_WIN &&
            drawings[edge.to].parent != edge.from &&
            node_drawing_find_move(&drawings[edge.from], graph->nodes[edge.to].key, &dashed.move)) {
            g_array_append_val(view->dashed_moves->pdata[edge.from], dashed);
        }
    }
}

static double choose_gap(const TreeView *view, int node)
{
    const NodeDrawing *drawings = &g_array_index(view->drawings, NodeDrawing, 0);
    const Drawing *drawing = drawings[node].drawing;
    const Position *position = drawings[node].position;
    double gap = max_double(ROOT_GAP * drawing->gap / drawings[0].drawing->gap, MIN_GAP) *
                 (position->brussels ? BRUSSELS_GAP_SCALE : 1);
    const GArray *dashed_moves = view->dashed_moves->pdata[node];
    if (dashed_moves->len > 0) {
        double length = layout_measure_move(drawing, position,
                                            &g_array_index(dashed_moves, DashedMove, 0).move);
        gap = CLAMP(MIN_DASHED_LENGTH * drawing->gap / length, gap, MAX_DASHED_ENLARGEMENT * gap);
    }
    return gap * view->theme.gap;
}

static bool create_diagrams(Figure *figure, GError **error)
{
    const TreeView *view = figure->view_data;
    const NodeDrawing *drawings = &g_array_index(view->drawings, NodeDrawing, 0);
    Theme theme = view->theme;
    theme.spot_radius *= SPOT_SCALE;
    theme.line_width *= STROKE_SCALE;
    theme.highlight_width *= STROKE_SCALE;
    for (int node = 0; node < view->graph->node_count; node++) {
        Annotation annotation =
            node == 0 ? figure_get_subject(figure, 0)->annotation : figure->options.annotation;
        annotation.highlight_last = drawings[node].parent != NONE;
        annotation.dashed_moves = view->dashed_moves->pdata[node];
        /* The margin of a diagram has room for numbers and notes. */
        bool has_labels = annotation.numbers != NUMBERS_NONE || annotation.lives ||
                          (annotation.marks && annotation.marks->len > 0);
        theme.number_size = has_labels ? view->theme.number_size : theme.spot_radius;
        theme.note_size = has_labels ? view->theme.note_size : theme.spot_radius;
        DiagramFit fit = {.gap = choose_gap(view, node) * (has_labels ? LABELLED_GAP_SCALE : 1)};
        Diagram *diagram = diagram_new_from_map(drawings[node].position, drawings[node].drawing,
                                                &theme, annotation, fit, error);
        if (!diagram) {
            return false;
        }
        g_ptr_array_add(figure->diagrams, diagram);
    }
    return true;
}

static double measure_legend(const Figure *figure, double width)
{
    g_autoptr(Scene) scratch = figure_create_scene(&figure->options);
    return tree_view_add_legend(figure->view_data, &figure->options, scratch, scratch->root, 0,
                                width);
}

static double get_page_width(const FigureOptions *options, const TreeView *view)
{
    double available_width = figure_get_available_size(options).x;
    double width = max_double(view->size.x, figure_get_min_text_width(options));
    if (options->max_width > 0) {
        width = min_double(width, options->max_width - 2 * figure_get_padding(options));
        return available_width > 0 ? min_double(width, available_width) : width;
    }
    return available_width > 0 ? available_width : width;
}

/* The factor by which the tree fills the size in the options; not positive if text fills it. */
static double compute_fit_factor(const Figure *figure, double width)
{
    const FigureOptions *options = &figure->options;
    const TreeView *view = figure->view_data;
    Point available = figure_get_available_size(options);
    double factor = available.x > 0 || options->max_width > 0 ? width / view->size.x : INFINITY;
    if (available.y > 0) {
        double text_height = header_measure_height(options, figure_get_subject(figure, 0), width) +
                             measure_legend(figure, width);
        factor = min_double(factor, (available.y - text_height) / view->size.y);
    }
    return isinf(factor) || options->max_width > 0 ? min_double(factor, 1) : factor;
}

static bool arrange_page(Figure *figure, GError **error)
{
    const FigureOptions *options = &figure->options;
    const FigureSubject *subject = figure_get_subject(figure, 0);
    TreeView *view = figure->view_data;
    tree_view_arrange(view, options, figure->diagrams);
    double width = get_page_width(options, view);
    double factor = compute_fit_factor(figure, width);
    if (factor < MIN_FIT_FACTOR) {
        sizing_set_no_space_error(options, error);
        return false;
    }
    for (guint i = 0; i < figure->diagrams->len && factor != 1; i++) {
        if (!diagram_resize(figure->diagrams->pdata[i], factor, error)) {
            return false;
        }
    }
    tree_view_resize(view, factor);
    /* With only a height given, the width follows from it. */
    width = get_page_width(options, view);
    view->origin =
        (Point){(width - view->size.x) / 2, header_measure_height(options, subject, width)};
    double legend_top = view->origin.y + view->size.y;
    double height = max_double(legend_top + measure_legend(figure, width),
                               options->size.y > 0 ? figure_get_available_size(options).y : 0);
    /* The one cell names the root in the metadata. */
    FigureCell cell = {.frame = subject->frames[0]};
    FigurePage page = {0, 1, height, legend_top};
    figure->arrangement =
        (Arrangement){width, g_memdup2(&cell, sizeof cell), 1, g_memdup2(&page, sizeof page), 1};
    return true;
}

static char *format_warning(const Figure *figure)
{
    const TreeView *view = figure->view_data;
    int unknown_count = 0;
    for (int i = 0; i < view->graph->node_count; i++) {
        const TreeNode *node = &view->graph->nodes[i];
        unknown_count += node->outcome == OUTCOME_UNKNOWN ||
                         (view->query.has_nimbers && node->nimber == UNKNOWN_NIMBER);
    }
    g_autoptr(GString) warning = g_string_new(nullptr);
    if (unknown_count > 0) {
        g_string_printf(
            warning, "the values of %d of the %d nodes are not proved; raise --nodes or --timeout",
            unknown_count, view->graph->node_count);
    }
    double radius = SPOT_SCALE * view->theme.spot_radius;
    if (radius < min_double(MIN_LEGIBLE_RADIUS, SPOT_SCALE * figure->options.theme.spot_radius)) {
        Point size = point_scale(view->size, MIN_LEGIBLE_RADIUS / radius / POINTS_PER_MM);
        text_append_part(warning, "; ",
                         g_strdup_printf("the spots are too small to read; this tree needs at "
                                         "least %.0f by %.0f mm, or a lower --depth",
                                         ceil(size.x), ceil(size.y)));
    }
    return warning->len > 0 ? g_strdup(warning->str) : nullptr;
}

static bool check_limits(const Figure *figure, GError **error)
{
    const TreeView *view = figure->view_data;
    int spot_count = 0;
    for (guint i = 0; i < view->drawings->len; i++) {
        spot_count += g_array_index(view->drawings, NodeDrawing, i).drawing->spot_count;
    }
    return limits_check_page(&figure->options, figure_get_page_size(figure, 0), spot_count, error);
}

static Position *build_root(FigureInput input, GError **error)
{
    if (input.record) {
        return game_build_position(input.record->game, input.record->game->move_count);
    }
    g_autoptr(PositionMap) map = position_map_new(input.position, error);
    return map ? position_copy(map->position) : nullptr;
}

Figure *tree_figure_new(FigureInput input, const FigureOptions *options, TreeQuery query,
                        Solver *solver, GError **error)
{
    /* The graph comes before any layout, so that a refusal is quick. */
    query.misere = input.record ? input.record->game->misere : query.misere;
    g_autoptr(Position) root = build_root(input, error);
    g_autoptr(TreeGraph) graph = root ? tree_graph_new(root, &query, solver, error) : nullptr;
    g_autoptr(GPtrArray) subjects =
        graph ? subjects_build(&input, 1, options, nullptr, error) : nullptr;
    if (!subjects) {
        return nullptr;
    }
    g_autoptr(Figure) figure = figure_allocate(options, subjects, tree_view_add_page);
    TreeView *view = g_new(TreeView, 1);
    *view = (TreeView){query, g_steal_pointer(&graph), .theme = options->theme};
    figure->view_data = view;
    figure->free_view_data = tree_view_free;
    view->layered = layered_graph_new(view->graph);
    view->drawings =
        tree_create_drawings(view->graph, view->layered, figure_get_subject(figure, 0)->drawing);
    add_dashed_moves(view);
    if (!create_diagrams(figure, error) || !arrange_page(figure, error) ||
        !check_limits(figure, error)) {
        return nullptr;
    }
    figure->warning = format_warning(figure);
    return g_steal_pointer(&figure);
}
