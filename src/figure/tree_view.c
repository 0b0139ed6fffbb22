#include "figure/tree_view.h"

#include "game/facts.h"
#include "solve/lands.h"
#include "style/text_layout.h"

/* In caption sizes. */
static constexpr double LABEL_SIZE = 0.85;
static constexpr double BOX_PADDING = 0.2;
static constexpr double BOX_CORNER = 0.45;
static constexpr double BOX_SPACING = 0.8;
static constexpr double DUMMY_SPACING = 0.6;
static constexpr double MIN_LAYER_SPACING = 2.2;
static constexpr double MAX_LAYER_SPACING = 16;
static constexpr double MAX_PORT_SPACING = 0.8;
static constexpr double LEGEND_SPACING = 1.2;
static constexpr double MAX_LEGEND_WIDTH = 60;

/* The space between layers grows until no edge is flatter than this. */
static constexpr double MIN_EDGE_SLOPE = 0.3;

/* In line widths. */
static constexpr double LIGHT_WIDTH = 0.55;
static constexpr double HEAVY_WIDTH = 2;

static constexpr double LOSS_TINT = 0.07; /* from the paper towards the text colour */

void tree_view_free(void *data)
{
    TreeView *view = data;
    tree_graph_free(view->graph);
    layered_graph_free(view->layered);
    g_clear_pointer(&view->drawings, g_array_unref);
    g_clear_pointer(&view->dashed_moves, g_ptr_array_unref);
    g_free(view->boxes);
    g_free(view);
}

static const NodeDrawing *get_drawing(const TreeView *view, int node)
{
    return &g_array_index(view->drawings, NodeDrawing, node);
}

static TextStyle get_label_style(const TreeView *view, int node)
{
    return (TextStyle){.size = LABEL_SIZE * view->theme.caption_size,
                       .colour = view->theme.text_colour,
                       .bold = view->graph->nodes[node].outcome == OUTCOME_LOSS,
                       .align = ALIGN_MIDDLE};
}

static char *format_label(const TreeView *view, const FigureOptions *options, int index)
{
    static const char *const keys[] = {[OUTCOME_UNKNOWN] = "tree.unknown",
                                       [OUTCOME_WIN] = "tree.win",
                                       [OUTCOME_LOSS] = "tree.loss"};
    const TreeNode *node = &view->graph->nodes[index];
    GString *label = g_string_new(nullptr);
    if (options->captions.position_string) {
        text_append_part(label, "", position_format_string(get_drawing(view, index)->position));
    }
    text_append_part(label, "\n",
                     catalog_format_message(options->catalog, keys[node->outcome], nullptr));
    if (view->query.has_nimbers) {
        text_append_part(label, "  ",
                         node->nimber == UNKNOWN_NIMBER ? g_strdup("*?")
                                                        : g_strdup_printf("*%d", node->nimber));
    }
    if (node->is_cut || position_is_over(get_drawing(view, index)->position)) {
        const char *key = node->is_cut ? "tree.cut" : "tree.over";
        text_append_part(label, "\n", catalog_format_message(options->catalog, key, nullptr));
    }
    return g_string_free(label, FALSE);
}

static Point measure_label(const TreeView *view, const FigureOptions *options, const Scene *scene,
                           int node)
{
    g_autofree char *label = format_label(view, options, node);
    return text_measure(scene, label, get_label_style(view, node), 0);
}

static Point measure_node(const TreeView *view, const FigureOptions *options, const Scene *scene,
                          const Diagram *diagram, int node)
{
    double padding = BOX_PADDING * view->theme.caption_size;
    Point label = measure_label(view, options, scene, node);
    return (Point){max_double(diagram->size.x, label.x + 2 * padding) + 2 * padding,
                   diagram->size.y + label.y + 2 * padding};
}

static double compute_layer_spacing(const TreeView *view, const GArray *row, const double *centres)
{
    double max_run = 0;
    for (guint i = 0; i < row->len; i++) {
        int vertex = g_array_index(row, int, i);
        const GArray *below = view->layered->vertices[vertex].below;
        for (guint k = 0; k < below->len; k++) {
            max_run =
                max_double(max_run, fabs(centres[g_array_index(below, int, k)] - centres[vertex]));
        }
    }
    double em = view->theme.caption_size;
    return CLAMP(MIN_EDGE_SLOPE * max_run, MIN_LAYER_SPACING * em, MAX_LAYER_SPACING * em);
}

void tree_view_arrange(TreeView *view, const FigureOptions *options, const GPtrArray *diagrams)
{
    const LayeredGraph *layered = view->layered;
    double em = view->theme.caption_size;
    g_autoptr(Scene) scratch = figure_create_scene(options);
    g_autofree double *heights = g_new0(double, layered->layers->len);
    g_autofree double *widths = g_new(double, layered->vertex_count);
    for (int i = 0; i < layered->vertex_count; i++) {
        bool is_node = i < layered->node_count;
        Point size =
            is_node ? measure_node(view, options, scratch, diagrams->pdata[i], i) : (Point){};
        int layer = layered->vertices[i].layer;
        widths[i] = size.x + (is_node ? BOX_SPACING : DUMMY_SPACING) * em;
        heights[layer] = max_double(heights[layer], size.y);
    }
    g_autofree double *centres = layered_graph_compute_centres(layered, widths);
    view->boxes = g_new0(Box, layered->vertex_count);
    /* The border leaves room for the frames' strokes. */
    double border = DUMMY_SPACING * em / 2;
    view->size = (Point){0, border};
    for (guint layer = 0; layer < layered->layers->len; layer++) {
        const GArray *row = layered->layers->pdata[layer];
        double top = view->size.y;
        for (guint i = 0; i < row->len; i++) {
            int vertex = g_array_index(row, int, i);
            g_assert(vertex >= 0 && vertex < layered->vertex_count);
            double half_width =
                vertex < layered->node_count ? (widths[vertex] - BOX_SPACING * em) / 2 : 0;
            view->boxes[vertex] = (Box){{centres[vertex] - half_width, top},
                                        {centres[vertex] + half_width, top + heights[layer]}};
            view->size.x = max_double(view->size.x, centres[vertex] + widths[vertex] / 2);
        }
        bool is_last = layer + 1 == layered->layers->len;
        view->size.y +=
            heights[layer] + (is_last ? border : compute_layer_spacing(view, row, centres));
    }
}

void tree_view_resize(TreeView *view, double factor)
{
    for (int i = 0; i < view->layered->vertex_count; i++) {
        view->boxes[i] = (Box){point_scale(view->boxes[i].low, factor),
                               point_scale(view->boxes[i].high, factor)};
    }
    view->size = point_scale(view->size, factor);
    view->theme = theme_scale(&view->theme, factor);
}

/* The x at which the edge to `other`, one of `ends`, meets the box of `vertex`. */
static double get_port(const TreeView *view, int vertex, const GArray *ends, int other)
{
    const LayerVertex *vertices = view->layered->vertices;
    int rank = 0;
    for (guint i = 0; i < ends->len; i++) {
        rank += vertices[g_array_index(ends, int, i)].order < vertices[other].order;
    }
    Box box = view->boxes[vertex];
    double spacing = min_double(MAX_PORT_SPACING * view->theme.caption_size,
                                box_get_size(box).x / (ends->len + 1));
    return (box.low.x + box.high.x) / 2 + (rank - (ends->len - 1) / 2.0) * spacing;
}

static bool is_winning_edge(const TreeView *view, TreeEdge edge)
{
    return view->graph->nodes[edge.to].outcome == OUTCOME_LOSS;
}

/* Whether the child's picture extends another parent's. */
static bool is_transposition(const TreeView *view, TreeEdge edge)
{
    return get_drawing(view, edge.to)->parent != edge.from;
}

/* The path runs upwards, so that the dashes of edges that share dummy vertices coincide. */
static void add_edge(const TreeView *view, TreeEdge edge, SceneNode *parent)
{
    const LayerVertex *vertices = view->layered->vertices;
    double line_width = view->theme.line_width;
    Paint paint = {.stroke = view->theme.line_colour,
                   .width = (is_winning_edge(view, edge) ? HEAVY_WIDTH : LIGHT_WIDTH) * line_width};
    if (is_transposition(view, edge)) {
        paint.dash[0] = 2.2 * line_width;
        paint.dash[1] = 1.6 * line_width + paint.width;
    }
    SceneNode *path = scene_add_path(parent, "tree-edge", paint);
    scene_node_set_data(path, "data-from", edge.from + 1);
    scene_node_set_data(path, "data-to", edge.to + 1);
    for (int lower = edge.to; lower != edge.from;) {
        bool is_last = vertices[lower].layer == vertices[edge.from].layer + 1;
        int upper = is_last ? edge.from : vertices[lower].last_dummy;
        Point start = {get_port(view, lower, vertices[lower].above, upper),
                       view->boxes[lower].low.y};
        Point end = {get_port(view, upper, vertices[upper].below, lower),
                     view->boxes[upper].high.y};
        (lower == edge.to ? path_move_to : path_line_to)(path, start);
        /* It is straight at a box, and joins a vertical segment smoothly. */
        Point third = point_scale(point_subtract(end, start), 1.0 / 3);
        Point vertical = {0, 1.5 * third.y};
        path_cubic_to(path, point_add(start, lower == edge.to ? third : vertical),
                      point_subtract(end, is_last ? third : vertical), end);
        lower = upper;
    }
}

static void add_node(const Figure *figure, int index, Scene *scene, SceneNode *parent)
{
    const TreeView *view = figure->view_data;
    const TreeNode *node = &view->graph->nodes[index];
    const Theme *theme = &view->theme;
    const Diagram *diagram = figure->diagrams->pdata[index];
    const Position *position = get_drawing(view, index)->position;
    Box box = view->boxes[index];
    Paint frame = {.stroke = theme->rule_colour, .width = LIGHT_WIDTH * theme->line_width};
    if (node->outcome == OUTCOME_LOSS) {
        frame = (Paint){colour_mix(theme_get_paper_colour(theme), theme->text_colour, LOSS_TINT),
                        theme->text_colour,
                        frame.width,
                        {}};
    }
    scene_add_rectangle(parent, node->is_cut ? "tree-node cut" : "tree-node", box,
                        BOX_CORNER * theme->caption_size, frame);

    double padding = BOX_PADDING * theme->caption_size;
    double label_top = box.high.y - padding - measure_label(view, &figure->options, scene, index).y;
    Point centre = {(box.low.x + box.high.x) / 2, (box.low.y + padding + label_top) / 2};
    SceneNode *group =
        diagram_add(scene, parent, diagram, point_subtract(centre, point_scale(diagram->size, 0.5)),
                    position->move_count, 0);
    g_autofree char *string = position_format_string(position);
    if (string) {
        scene_node_set_data_string(group, "data-position", string);
    }
    scene_node_set_data(group, "data-node", index + 1);
    scene_node_set_data_string(group, "data-outcome", outcome_get_name(node->outcome));
    if (node->nimber != UNKNOWN_NIMBER) {
        scene_node_set_data(group, "data-nimber", node->nimber);
    }
    g_autofree char *label = format_label(view, &figure->options, index);
    text_add_paragraph(scene, parent, "tree-label", label, get_label_style(view, index),
                       (Point){centre.x, label_top}, 0);
}

double tree_view_add_legend(const TreeView *view, const FigureOptions *options, Scene *scene,
                            SceneNode *parent, double top, double width)
{
    if (!options->captions.legend) {
        return 0;
    }
    bool has_winning_edge = false;
    bool has_transposition = false;
    bool has_dashed_move = false;
    for (int i = 0; i < view->graph->edge_count; i++) {
        has_winning_edge |= is_winning_edge(view, view->graph->edges[i]);
        has_transposition |= is_transposition(view, view->graph->edges[i]);
        has_dashed_move |=
            ((const GArray *)view->dashed_moves->pdata[view->graph->edges[i].from])->len > 0;
    }
    const struct {
        bool is_used;
        const char *key;
    } sentences[] = {
        {true, view->query.misere ? "tree.legend_misere" : "tree.legend_normal"},
        {view->query.has_nimbers, "tree.legend_nimber"},
        {view->query.is_strategy, "tree.legend_strategy"},
        {view->graph->edge_count > 0, "tree.legend_dead"},
        {has_winning_edge, "tree.legend_winning"},
        {has_transposition, "tree.legend_equivalent"},
        {has_dashed_move, "tree.legend_reply"},
    };
    g_autoptr(GString) text = g_string_new(nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++) {
        if (sentences[i].is_used) {
            text_append_part(text, " ",
                             catalog_format_message(options->catalog, sentences[i].key, nullptr));
        }
    }
    TextStyle style = figure_get_text_style(options);
    style.size *= LABEL_SIZE;
    style.align = ALIGN_MIDDLE;
    double space = LEGEND_SPACING * style.size;
    double text_width = min_double(width, MAX_LEGEND_WIDTH * style.size);
    return space + text_add_heading(scene, parent, "legend", text->str, style,
                                    (Point){(width - text_width) / 2, top + space}, text_width);
}

void tree_view_add_page(const Figure *figure, int, Scene *scene, SceneNode *parent)
{
    const TreeView *view = figure->view_data;
    figure_add_header(figure, scene, parent);
    SceneNode *tree = scene_add_group(parent, "tree", view->origin);
    for (int i = 0; i < view->graph->edge_count; i++) {
        add_edge(view, view->graph->edges[i], tree);
    }
    for (int i = 0; i < view->graph->node_count; i++) {
        add_node(figure, i, scene, tree);
    }
    tree_view_add_legend(view, &figure->options, scene, parent,
                         figure->arrangement.pages[0].legend_top, figure->arrangement.width);
}
