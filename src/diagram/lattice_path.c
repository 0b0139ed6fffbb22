/* A* search from `end`, so that the predecessors of `start` are in the order of the path. */
#include "diagram/lattice_path.h"

#include "base/binary_heap.h"

/* In spacings: the range from which a node connects to `start`, which is not on the lattice. */
static constexpr double MAX_LAST_SEGMENT = 1.8;

typedef struct {
    double cost;
    guint predecessor;
    bool is_open, is_closed;
} LatticeNode;

typedef struct {
    const LatticeQuery *query;
    Point origin;
    guint column_count, row_count;
    guint goal; /* the index of `start`, after those of the lattice */
    LatticeNode *nodes;
    GArray *heap;
} LatticeSearch;

static Point get_node_point(const LatticeSearch *search, guint index)
{
    guint column = index % search->column_count, row = index / search->column_count;
    return index == search->goal ? search->query->start
                                 : point_add(search->origin, point_scale((Point){column, row},
                                                                         search->query->spacing));
}

static void relax_edge(LatticeSearch *search, guint from, guint to)
{
    const LatticeQuery *query = search->query;
    LatticeNode *node = &search->nodes[to];
    if (node->is_closed) {
        return;
    }
    Point point = get_node_point(search, to);
    double cost = search->nodes[from].cost +
                  query->evaluate_segment(query->context, get_node_point(search, from), point);
    double estimate = cost + query->min_cost_per_length * point_get_distance(point, query->start);
    if (estimate <= query->max_cost && (!node->is_open || cost < node->cost)) {
        *node = (LatticeNode){.cost = cost, .predecessor = from, .is_open = true};
        heap_push(search->heap, estimate, (int)to);
    }
}

static void expand_node(LatticeSearch *search, guint index)
{
    guint column = index % search->column_count, row = index / search->column_count;
    for (guint y = MAX(row, 1) - 1; y < MIN(row + 2, search->row_count); y++) {
        for (guint x = MAX(column, 1) - 1; x < MIN(column + 2, search->column_count); x++) {
            relax_edge(search, index, y * search->column_count + x);
        }
    }
    if (point_get_distance(get_node_point(search, index), search->query->start) <
        MAX_LAST_SEGMENT * search->query->spacing) {
        relax_edge(search, index, search->goal);
    }
}

GArray *lattice_find_path(const LatticeQuery *query)
{
    Point offset = point_scale(point_subtract(query->end, query->bounds.low), 1 / query->spacing);
    Point size = point_scale(box_get_size(query->bounds), 1 / query->spacing);
    guint column = (guint)offset.x, row = (guint)offset.y;
    guint column_count = (guint)size.x + 1, row_count = (guint)size.y + 1;
    guint goal = column_count * row_count, source = row * column_count + column;
    g_autofree LatticeNode *nodes = g_new0(LatticeNode, goal + 1);
    g_autoptr(GArray) heap = heap_new();
    Point origin = point_subtract(query->end, point_scale((Point){column, row}, query->spacing));
    LatticeSearch search = {query, origin, column_count, row_count, goal, nodes, heap};
    heap_push(heap, 0, (int)source);
    while (heap->len > 0 && !nodes[goal].is_closed) {
        guint index = (guint)heap_pop(heap).value;
        bool was_closed = nodes[index].is_closed;
        nodes[index].is_closed = true;
        if (!was_closed && index != goal) {
            expand_node(&search, index);
        }
    }
    GArray *path = g_array_new(false, false, sizeof(Point));
    if (nodes[goal].is_closed) {
        for (guint index = goal; index != source; index = nodes[index].predecessor) {
            Point point = get_node_point(&search, index);
            g_array_append_val(path, point);
        }
        g_array_append_val(path, query->end);
    }
    return path;
}
