#include "figure/tree_layers.h"

#include <math.h>

constexpr int SWEEP_COUNT = 8;
constexpr int MAX_RESTARTS = 60;
constexpr int RESTART_EDGE_BUDGET = 4000; /* divided by the number of edges */
constexpr int BALANCING_ROUNDS = 60;
constexpr double DUMMY_EDGE_WEIGHT = 6; /* keeps long edges straight */

static GArray *get_layer(const LayeredGraph *layered, int layer)
{
    return layered->layers->pdata[layer];
}

static int add_vertex(GArray *vertices, int layer)
{
    LayerVertex vertex = {layer, 0, g_array_new(FALSE, FALSE, sizeof(int)),
                          g_array_new(FALSE, FALSE, sizeof(int)), NONE};
    return (int)g_array_append_val(vertices, vertex)->len - 1;
}

static void connect_vertices(GArray *vertices, int upper, int lower)
{
    g_array_append_val(g_array_index(vertices, LayerVertex, upper).below, lower);
    g_array_append_val(g_array_index(vertices, LayerVertex, lower).above, upper);
}

static void assign_layers(const TreeGraph *graph, LayerVertex *vertices)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < graph->edge_count; i++) {
            TreeEdge edge = graph->edges[i];
            if (vertices[edge.to].layer <= vertices[edge.from].layer) {
                vertices[edge.to].layer = vertices[edge.from].layer + 1;
                has_changed = true;
            }
        }
    }
}

static void add_edge(GArray *vertices, TreeEdge edge)
{
    int lower = edge.to;
    int first_layer = g_array_index(vertices, LayerVertex, edge.from).layer + 1;
    for (int layer = g_array_index(vertices, LayerVertex, lower).layer; layer > first_layer;
         layer--) {
        if (g_array_index(vertices, LayerVertex, lower).last_dummy == NONE) {
            int dummy = add_vertex(vertices, layer - 1);
            g_array_index(vertices, LayerVertex, lower).last_dummy = dummy;
            connect_vertices(vertices, dummy, lower);
        }
        lower = g_array_index(vertices, LayerVertex, lower).last_dummy;
    }
    connect_vertices(vertices, edge.from, lower);
}

/* The crossings between the edges to `left_ends` and those to `right_ends`. */
static int count_inversions(const LayeredGraph *layered, const GArray *left_ends,
                            const GArray *right_ends)
{
    int count = 0;
    for (guint i = 0; i < left_ends->len; i++) {
        int order = layered->vertices[g_array_index(left_ends, int, i)].order;
        for (guint k = 0; k < right_ends->len; k++) {
            count += order > layered->vertices[g_array_index(right_ends, int, k)].order;
        }
    }
    return count;
}

int layered_graph_count_crossings(const LayeredGraph *layered)
{
    int count = 0;
    for (guint layer = 0; layer < layered->layers->len; layer++) {
        const GArray *row = get_layer(layered, (int)layer);
        for (guint i = 0; i < row->len; i++) {
            for (guint k = i + 1; k < row->len; k++) {
                count +=
                    count_inversions(layered, layered->vertices[g_array_index(row, int, i)].below,
                                     layered->vertices[g_array_index(row, int, k)].below);
            }
        }
    }
    return count;
}

static int compare_sort_keys(const void *first, const void *second, void *data)
{
    const double *keys = data;
    double difference = keys[*(const int *)first] - keys[*(const int *)second];
    return (difference > 0) - (difference < 0);
}

static void sort_layer(LayeredGraph *layered, int layer, double *keys)
{
    GArray *row = get_layer(layered, layer);
    g_array_sort_with_data(row, compare_sort_keys, keys);
    for (guint i = 0; i < row->len; i++) {
        layered->vertices[g_array_index(row, int, i)].order = (int)i;
    }
}

static void sort_all_layers(LayeredGraph *layered, double *keys)
{
    for (int layer = 0; layer < (int)layered->layers->len; layer++) {
        sort_layer(layered, layer, keys);
    }
}

static void sort_by_barycentre(LayeredGraph *layered, int layer, bool uses_above, double *keys)
{
    const GArray *row = get_layer(layered, layer);
    double other_length = get_layer(layered, uses_above ? layer - 1 : layer + 1)->len;
    for (guint i = 0; i < row->len; i++) {
        int index = g_array_index(row, int, i);
        const GArray *ends =
            uses_above ? layered->vertices[index].above : layered->vertices[index].below;
        double sum = 0;
        for (guint k = 0; k < ends->len; k++) {
            sum += layered->vertices[g_array_index(ends, int, k)].order + 0.5;
        }
        keys[index] = ends->len > 0 ? sum / ends->len / other_length : (i + 0.5) / row->len;
    }
    sort_layer(layered, layer, keys);
}

static int count_pair_crossings(const LayeredGraph *layered, const LayerVertex *left,
                                const LayerVertex *right)
{
    return count_inversions(layered, left->above, right->above) +
           count_inversions(layered, left->below, right->below);
}

/* Swaps adjacent vertices while that removes crossings. */
static void transpose_vertices(LayeredGraph *layered)
{
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (int layer = 0; layer < (int)layered->layers->len; layer++) {
            int *row = &g_array_index(get_layer(layered, layer), int, 0);
            for (int i = 1; i < (int)get_layer(layered, layer)->len; i++) {
                int moved = row[i - 1];
                LayerVertex *left = &layered->vertices[moved];
                LayerVertex *right = &layered->vertices[row[i]];
                if (count_pair_crossings(layered, right, left) <
                    count_pair_crossings(layered, left, right)) {
                    row[i - 1] = row[i];
                    row[i] = moved;
                    left->order++;
                    right->order--;
                    has_improved = true;
                }
            }
        }
    }
}

/* Barycentre sweeps from several seeded random orders. */
static void reduce_crossings(LayeredGraph *layered, int edge_count)
{
    int count = layered->vertex_count;
    g_assert(count > 0);
    g_autofree double *keys = g_new(double, count);
    g_autofree double *best_orders = g_new0(double, count);
    int layer_count = (int)layered->layers->len;
    int sweep_count = SWEEP_COUNT * CLAMP(RESTART_EDGE_BUDGET / (edge_count + 1), 1, MAX_RESTARTS);
    int min_crossings = G_MAXINT;
    Random random = {0};
    for (int sweep = 0; sweep < sweep_count && min_crossings > 0; sweep++) {
        if (sweep % SWEEP_COUNT == 0) {
            for (int i = 0; i < count; i++) {
                keys[i] = sweep == 0 ? i : random_next_fraction(&random);
            }
            sort_all_layers(layered, keys);
        }
        bool is_downward = sweep % 2 == 0;
        for (int i = 1; i < layer_count; i++) {
            sort_by_barycentre(layered, is_downward ? i : layer_count - 1 - i, is_downward, keys);
        }
        transpose_vertices(layered);
        int crossings = layered_graph_count_crossings(layered);
        for (int i = 0; i < count && crossings < min_crossings; i++) {
            best_orders[i] = layered->vertices[i].order;
        }
        min_crossings = MIN(min_crossings, crossings);
    }
    sort_all_layers(layered, best_orders);
}

LayeredGraph *layered_graph_new(const TreeGraph *graph)
{
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(LayerVertex));
    for (int i = 0; i < graph->node_count; i++) {
        add_vertex(vertices, 0);
    }
    assign_layers(graph, &g_array_index(vertices, LayerVertex, 0));
    for (int i = 0; i < graph->edge_count; i++) {
        add_edge(vertices, graph->edges[i]);
    }
    LayeredGraph *layered = g_new(LayeredGraph, 1);
    *layered =
        (LayeredGraph){.vertex_count = (int)vertices->len,
                       .node_count = graph->node_count,
                       .layers = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    layered->vertices = (LayerVertex *)g_array_free(vertices, FALSE);
    for (int i = 0; i < layered->vertex_count; i++) {
        while ((int)layered->layers->len <= layered->vertices[i].layer) {
            g_ptr_array_add(layered->layers, g_array_new(FALSE, FALSE, sizeof(int)));
        }
        g_array_append_val(get_layer(layered, layered->vertices[i].layer), i);
    }
    reduce_crossings(layered, graph->edge_count);
    return layered;
}

void layered_graph_free(LayeredGraph *layered)
{
    if (layered) {
        for (int i = 0; i < layered->vertex_count; i++) {
            g_array_unref(layered->vertices[i].above);
            g_array_unref(layered->vertices[i].below);
        }
        g_free(layered->vertices);
        g_ptr_array_unref(layered->layers);
        g_free(layered);
    }
}

/* Adjacent vertices that touch, and so move together. */
typedef struct {
    double weight, weighted_sum; /* of the target positions of the layer's left end */
    guint end;
} VertexBlock;

static void add_attraction(const LayeredGraph *layered, int vertex, const GArray *ends,
                           const double *centres, double offset, VertexBlock *block)
{
    for (guint i = 0; i < ends->len; i++) {
        int end = g_array_index(ends, int, i);
        double weight = MIN(vertex, end) >= layered->node_count ? DUMMY_EDGE_WEIGHT : 1;
        block->weight += weight;
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): it is a vertex index */
        block->weighted_sum += weight * (centres[end] - offset);
    }
}

/* Minimizes the squared horizontal lengths of the layer's edges by pooling adjacent violators,
 * within `max_width`. */
static void balance_layer(const LayeredGraph *layered, const GArray *row, const double *widths,
                          double max_width, double *centres)
{
    guint length = row->len;
    g_autofree VertexBlock *blocks = g_new0(VertexBlock, length + 1);
    g_autofree double *offsets = g_new(double, length);
    int count = 0;
    double width = 0;
    for (guint i = 0; i < length; i++) {
        int vertex = g_array_index(row, int, i);
        offsets[i] = width + widths[vertex] / 2;
        width += widths[vertex];
        VertexBlock block = {.end = i + 1};
        add_attraction(layered, vertex, layered->vertices[vertex].above, centres, offsets[i],
                       &block);
        add_attraction(layered, vertex, layered->vertices[vertex].below, centres, offsets[i],
                       &block);
        for (; count > 0 && blocks[count - 1].weighted_sum * block.weight >
                                block.weighted_sum * blocks[count - 1].weight;
             count--) {
            block.weight += blocks[count - 1].weight;
            block.weighted_sum += blocks[count - 1].weighted_sum;
        }
        blocks[count++] = block;
    }
    const VertexBlock *block = blocks;
    for (guint i = 0; i < length; i++) {
        block += i == block->end;
        double shift = block->weight > 0 ? block->weighted_sum / block->weight : 0;
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): it is a vertex index */
        centres[g_array_index(row, int, i)] = offsets[i] + CLAMP(shift, 0, max_width - width);
    }
}

double *layered_graph_compute_centres(const LayeredGraph *layered, const double *widths)
{
    int layer_count = (int)layered->layers->len;
    g_autofree double *layer_widths = g_new0(double, layer_count);
    double max_width = 0;
    for (int i = 0; i < layered->vertex_count; i++) {
        layer_widths[layered->vertices[i].layer] += widths[i];
        max_width = fmax(max_width, layer_widths[layered->vertices[i].layer]);
    }
    double *centres = g_new(double, layered->vertex_count);
    for (int i = 0; i < layered->vertex_count; i++) {
        centres[i] = max_width / 2;
    }
    for (int step = 0; step < BALANCING_ROUNDS * layer_count; step++) {
        balance_layer(layered, get_layer(layered, step % layer_count), widths, max_width, centres);
    }
    return centres;
}
