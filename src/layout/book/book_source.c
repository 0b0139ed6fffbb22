#include "layout/book/book_source.h"

#include "layout/book/arc_diagram.h"
#include "layout/book/point_path.h"
#include "layout/book/spine_tour.h"
#include "layout/pattern_assignment.h"

/* With more edges than this between two neighbouring points, MAX_TOTAL_EDGE_LENGTH is out of reach,
 * and the search ends early. */
constexpr int MAX_SECTION_CROSSINGS = 500;

/* Reading order is used if it lengthens the book by at most this factor, and its spacing not at
 * all. Any other order counts as random. */
constexpr double MAX_READING_ORDER_GROWTH = 1.08;
constexpr double RANDOM_DISORDER = 0.5;

/* The spacing of two neighbours exceeds the number of edges between them by a margin, which grows
 * with the root of the spot count, as does the load on the tightest section. */
constexpr double BASE_MARGIN = 1.2;
constexpr double MARGIN_GROWTH = 0.1;

/* At a sharp bend of the path, compression would crumple a thicker bundle of arcs. */
constexpr int MAX_COMPRESSED_BEND_LEVEL = 30;

typedef struct {
    const Graph *graph;
    Point *path;         /* the pattern's points, in the order of the spine */
    BookEmbedding *book; /* nullptr if MAX_SECTION_CROSSINGS is exceeded */
    double disorder;
} OrderedBook;

static void ordered_book_clear(OrderedBook *source)
{
    g_free(source->path);
    book_embedding_free(source->book);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrderedBook, ordered_book_clear)

static BookEmbedding *create_book(const Graph *graph, SpineOptions options)
{
    g_autoptr(SpineMap) map = spine_tour_create_map(graph, options);
    return map ? book_embedding_new(graph, map) : nullptr;
}

/* The most crossings, plus `margin`, per unit of length between two starting spots. */
static double compute_max_density(const OrderedBook *source, const BookEmbedding *book,
                                  double margin)
{
    double max_density = 0;
    for (int i = 0, index = 0, crossings = 0; i < book->item_count; i++) {
        crossings += book->items[i].spot == NONE;
        if (book_item_is_start_spot(&book->items[i], source->graph)) {
            if (index > 0) {
                double length = point_get_distance(source->path[index - 1], source->path[index]);
                max_density = max_double(max_density, (crossings + margin) / length);
            }
            index++;
            crossings = 0;
        }
    }
    return max_density;
}

static OrderedBook create_ordered_book(const Graph *graph, const StartPattern *pattern,
                                       double aspect, uint64_t seed)
{
    int count = graph_get_start_spot_count(graph);
    g_autofree Point *points = pattern_create_points(pattern, count, aspect);
    g_autofree int *order = point_path_find_order(points, count);
    OrderedBook source = {.graph = graph, .path = g_new0(Point, count)};
    for (int i = 0; i < count; i++) {
        source.path[i] = points[order[i]];
    }
    SpineOptions options = {.max_crossings = MAX_SECTION_CROSSINGS,
                            .is_cyclic = pattern->kind == START_CIRCLE,
                            .random = random_create_stream(seed, 0)};
    g_autoptr(BookEmbedding) unordered = nullptr;
    if (pattern->kind != START_COORDINATES) {
        unordered = create_book(graph, options);
        options.max_crossings = (int)(compute_max_density(&source, unordered, 0) + 1.5);
    }
    options.order = order;
    g_autoptr(BookEmbedding) ordered = create_book(graph, options);
    bool is_ordered =
        !unordered ||
        (ordered && ordered->item_count <= MAX_READING_ORDER_GROWTH * unordered->item_count &&
         compute_max_density(&source, ordered, 0) < compute_max_density(&source, unordered, 0.5));
    source.book = is_ordered ? g_steal_pointer(&ordered) : g_steal_pointer(&unordered);
    source.disorder = is_ordered ? 0 : RANDOM_DISORDER;
    return source;
}

/* By starting spot: its point. The caller frees the array. */
static Point *assign_points(const OrderedBook *source)
{
    Point *points = g_new0(Point, graph_get_start_spot_count(source->graph));
    for (int i = 0, index = 0; i < source->book->item_count; i++) {
        if (book_item_is_start_spot(&source->book->items[i], source->graph)) {
            points[source->book->items[i].spot] = source->path[index++];
        }
    }
    return points;
}

static int find_max_level(const BookEmbedding *book)
{
    int max_level = 1;
    for (int port = 0; port < book->port_count; port++) {
        max_level = MAX(max_level, book->ports[port].level);
    }
    return max_level;
}

PinnedSource book_source_create(const Graph *graph, const StartPattern *pattern, double aspect,
                                uint64_t seed)
{
    g_auto(OrderedBook) ordered = create_ordered_book(graph, pattern, aspect, seed);
    PinnedSource source = {.graph = graph, .disorder = ordered.disorder};
    if (!ordered.book) {
        return source;
    }
    source.polylines =
        arc_diagram_create_polylines(graph, ordered.book, ordered.path, &source.scale);
    if (source.polylines && pattern->kind == START_COORDINATES &&
        polyline_drawing_measure_length(source.polylines) > MAX_TOTAL_EDGE_LENGTH) {
        g_clear_pointer(&source.polylines, polyline_drawing_free);
    }
    double margin = BASE_MARGIN + (graph->brussels ? 2 * ARM_LENGTH : 0) +
                    MARGIN_GROWTH * sqrt(graph_get_start_spot_count(graph));
    source.points = assign_points(&ordered);
    source.min_scale = max_double(compute_max_density(&ordered, ordered.book, margin), 1);
    source.depth = find_max_level(ordered.book);
    source.is_compressible =
        start_pattern_is_curve(pattern) || source.depth <= MAX_COMPRESSED_BEND_LEVEL;
    return source;
}
