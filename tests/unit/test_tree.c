#include "figure/tree_drawings.h"
#include "game/facts.h"
#include "game/random_play.h"
#include "layout/layout.h"
#include "test.h"

static TreeGraph *create_start_graph(int spot_count, TreeQuery query, GError **error)
{
    g_autoptr(Position) root = position_new(spot_count, false);
    g_autoptr(Solver) solver = solver_new(nullptr);
    return tree_graph_new(root, &query, solver, error);
}

static GHashTable *collect_child_keys(const Position *position)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GArray) moves = solver_list_distinct_moves(position);
    for (guint i = 0; i < moves->len; i++) {
        g_autoptr(Position) after =
            position_copy_with_move(position, &g_array_index(moves, Move, i));
        g_hash_table_add(keys, tree_compute_node_key(after));
    }
    return keys;
}

/* Checks the edges against the moves of the drawn position, not of the one that was expanded. */
static void check_node(const TreeGraph *graph, const TreeQuery *query, int index,
                       const Position *position, Solver *solver)
{
    const TreeNode *node = &graph->nodes[index];
    g_autofree char *key = tree_compute_node_key(position);
    CU_ASSERT_STRING_EQUAL(key, node->key);
    CU_ASSERT_EQUAL(node->outcome, solver_find_outcome(solver, position, query->misere));
    g_autoptr(GHashTable) expected = collect_child_keys(position);
    bool has_one_child = query->is_strategy && node->outcome == OUTCOME_WIN;
    guint expected_count =
        has_one_child ? !position_is_over(position) : g_hash_table_size(expected);
    guint count = 0;
    for (const TreeEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        if (edge->from == index) {
            count++;
            CU_ASSERT(g_hash_table_remove(expected, graph->nodes[edge->to].key));
            CU_ASSERT(!has_one_child || graph->nodes[edge->to].outcome == OUTCOME_LOSS);
        }
    }
    CU_ASSERT_EQUAL(count, expected_count);
}

static void check_tree(const Position *root, TreeQuery query)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    g_autoptr(TreeGraph) graph = tree_graph_new(root, &query, solver, nullptr);
    g_assert(graph);
    g_autoptr(LayeredGraph) layered = layered_graph_new(graph);
    g_autoptr(Drawing) drawing = layout_position(root, layout_get_default_options());
    g_autoptr(GArray) drawings = tree_create_drawings(graph, layered, drawing);
    for (int i = 0; i < graph->node_count; i++) {
        const NodeDrawing *node = &g_array_index(drawings, NodeDrawing, i);
        check_node(graph, &query, i, node->position, solver);
        CU_ASSERT_EQUAL(node->parent == NONE, i == 0);
        CU_ASSERT_EQUAL(node->position->move_count, root->move_count + layered->vertices[i].layer);
    }
    for (const TreeEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        CU_ASSERT(layered->vertices[edge->from].layer < layered->vertices[edge->to].layer);
    }
}

TEST(every_edge_is_a_move_of_the_drawn_position)
{
    for (int seed = 0; seed < 12; seed++) {
        Random random = random_create_stream(5, seed);
        bool brussels = seed % 6 == 5;
        g_autoptr(Game) game = random_play_game(&random, 3 - brussels, brussels, false, 2);
        g_autoptr(Position) root = game_build_position(game, game->move_count);
        check_tree(root, (TreeQuery){NONE, .misere = seed % 2, .is_strategy = seed % 4 < 2});
    }
}

TEST(the_two_spot_tree_has_few_crossings_and_no_overlap)
{
    g_autoptr(TreeGraph) graph = create_start_graph(2, (TreeQuery){.max_depth = NONE}, nullptr);
    CU_ASSERT_EQUAL(graph->node_count, 17);
    g_autoptr(LayeredGraph) layered = layered_graph_new(graph);
    CU_ASSERT(layered_graph_count_crossings(layered) <= 14);
    g_autofree double *widths = g_new(double, layered->vertex_count);
    for (int i = 0; i < layered->vertex_count; i++) {
        widths[i] = 1 + i % 3;
    }
    g_autofree double *centres = layered_graph_compute_centres(layered, widths);
    for (guint layer = 0; layer < layered->layers->len; layer++) {
        const GArray *row = layered->layers->pdata[layer];
        double right = 0;
        for (guint i = 0; i < row->len; i++) {
            int vertex = g_array_index(row, int, i);
            CU_ASSERT(centres[vertex] - widths[vertex] / 2 >= right - 1e-9);
            right = centres[vertex] + widths[vertex] / 2;
        }
    }
}

TEST(a_strategy_is_kept_small)
{
    TreeQuery query = {.max_depth = NONE, .is_strategy = true};
    g_autoptr(TreeGraph) three_spots = create_start_graph(3, query, nullptr);
    g_autoptr(TreeGraph) four_spots = create_start_graph(4, query, nullptr);
    CU_ASSERT(three_spots->node_count <= 15);
    CU_ASSERT(four_spots->node_count <= 78);
}

TEST(exactly_the_unfinished_nodes_at_the_depth_limit_are_cut)
{
    for (int depth = 0; depth <= 2; depth++) {
        g_autoptr(TreeGraph) graph =
            create_start_graph(1, (TreeQuery){.max_depth = depth}, nullptr);
        CU_ASSERT_EQUAL_FATAL(graph->node_count, depth + 1);
        for (int i = 0; i <= depth; i++) {
            CU_ASSERT_EQUAL(graph->nodes[i].is_cut, i == depth && depth < 2);
        }
    }
}
