#include "figure/tree_drawings.h"

#include "layout/incremental/add_move.h"
#include "layout/layout.h"
#include "puzzle/shortest_move.h"

constexpr int MAX_COMPARED_PAIRS = 6;

static void clear_node_drawing(void *data)
{
    NodeDrawing *node = data;
    position_free(node->position);
    drawing_free(node->drawing);
}

bool node_drawing_find_move(const NodeDrawing *from, const char *key, Move *move)
{
    g_autoptr(GArray) moves = solver_list_distinct_moves(from->position);
    double min_length = 0;
    int compared_count = 0;
    for (guint i = 0; i < moves->len && compared_count < MAX_COMPARED_PAIRS; i++) {
        Move candidate = g_array_index(moves, Move, i);
        g_autoptr(Position) after = position_copy_with_move(from->position, &candidate);
        g_autofree char *after_key = tree_compute_node_key(after);
        if (g_str_equal(after_key, key)) {
            double length = move_select_shortest(from->drawing, from->position, &candidate);
            if (compared_count++ == 0 || length < min_length) {
                min_length = length;
                *move = candidate;
            }
        }
    }
    return compared_count > 0;
}

static double measure_clearance(const Drawing *drawing)
{
    Point size = box_get_size(drawing->bounds);
    return drawing->gap / max_double(drawing->gap, max_double(size.x, size.y));
}

/* The parent in the previous layer whose picture prints largest. */
static int select_parent(const LayeredGraph *layered, const NodeDrawing *drawings, int node)
{
    const GArray *above = layered->vertices[node].above;
    int best = NONE;
    for (guint i = 0; i < above->len; i++) {
        int parent = g_array_index(above, int, i);
        if (parent < layered->node_count &&
            (best == NONE || measure_clearance(drawings[parent].drawing) >
                                 measure_clearance(drawings[best].drawing))) {
            best = parent;
        }
    }
    return best;
}

static NodeDrawing draw_node(const TreeNode *node, const NodeDrawing *drawings, int parent)
{
    Move move;
    if (!node_drawing_find_move(&drawings[parent], node->key, &move)) {
        return (NodeDrawing){position_copy(node->position),
                             layout_position(node->position, layout_get_default_options()), NONE};
    }
    Position *position = position_copy_with_move(drawings[parent].position, &move);
    return (NodeDrawing){position, layout_add_moves(drawings[parent].drawing, position), parent};
}

GArray *tree_create_drawings(const TreeGraph *graph, const LayeredGraph *layered,
                             const Drawing *drawing)
{
    GArray *result = g_array_new(FALSE, TRUE, sizeof(NodeDrawing));
    g_array_set_clear_func(result, clear_node_drawing);
    NodeDrawing *drawings = (NodeDrawing *)g_array_set_size(result, graph->node_count)->data;
    const Position *root = graph->nodes[0].position;
    drawings[0] = (NodeDrawing){position_copy(root),
                                drawing_copy_prefix(drawing, root, root->move_count), NONE};
    for (guint layer = 1; layer < layered->layers->len; layer++) {
        const GArray *row = layered->layers->pdata[layer];
        for (guint i = 0; i < row->len; i++) {
            int node = g_array_index(row, int, i);
            if (node < graph->node_count) {
                drawings[node] = draw_node(&graph->nodes[node], drawings,
                                           select_parent(layered, drawings, node));
            }
        }
    }
    return result;
}
