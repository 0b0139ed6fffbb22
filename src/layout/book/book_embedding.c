#include "layout/book/book_embedding.h"

/* The arcs of a page are balanced parentheses. */
typedef struct {
    BookEmbedding *book;
    const SpineMap *map;
    int *ports_by_half;        /* of the overlay; NONE until the spine has reached its tail */
    int innermost[PAGE_COUNT]; /* the last port whose arc is still open, or NONE */
} BookBuilder;

static void add_port(BookBuilder *builder, int half, BookPage page)
{
    BookEmbedding *book = builder->book;
    BookItem *item = &book->items[book->item_count];
    g_assert(half >= 0 && half < builder->map->half_count &&
             book->port_count < builder->map->half_count);
    int port = builder->ports_by_half[half] = book->port_count++;
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): half-edges come in pairs */
    int partner = builder->ports_by_half[half ^ 1];
    book->ports[port] = (BookPort){book->item_count, page, item->port_counts[page]++, partner, 0};
    if (item->spot != NONE) {
        book->half_ports[builder->map->halves[half].label] = port;
    }
    /* Until its arc closes, a port's `partner` is the port of the enclosing arc. */
    int *innermost = &builder->innermost[page];
    if (partner == NONE) {
        book->ports[port].partner = *innermost;
        *innermost = port;
        return;
    }
    *innermost = book->ports[partner].partner;
    book->ports[partner].partner = port;
    book->ports[port].level = book->ports[partner].level;
    if (*innermost != NONE) {
        BookPort *outer = &book->ports[*innermost];
        outer->level = MAX(outer->level, book->ports[port].level + 1);
    }
}

/* `back` leaves the item's vertex against the direction of the spine. */
static void add_item(BookBuilder *builder, int back)
{
    BookEmbedding *book = builder->book;
    const OverlayHalf *halves = builder->map->halves;
    BookItem *item = &book->items[book->item_count];
    *item = (BookItem){.spot = halves[back].node, .first_port = book->port_count};
    for (BookPage page = 0; page < PAGE_COUNT; page++) {
        int half = back;
        do {
            half = page == PAGE_UPPER ? halves[half].clockwise : halves[half].anticlockwise;
            if (halves[half].label >= 0) {
                add_port(builder, half, page);
            }
        } while (halves[half].label != LABEL_SPINE);
    }
    book->item_count += item->spot != NONE || book->port_count > item->first_port;
}

BookEmbedding *book_embedding_new(const Graph *graph, const SpineMap *map)
{
    guint count = (guint)map->half_count;
    BookEmbedding *book = g_new(BookEmbedding, 1);
    *book = (BookEmbedding){.items = g_new0(BookItem, count),
                            .ports = g_new0(BookPort, count),
                            .half_ports = g_new0(int, 2 * graph->line_edge_count)};
    g_autofree int *ports_by_half = g_new0(int, count);
    for (guint half = 0; half < count; half++) {
        ports_by_half[half] = NONE;
    }
    BookBuilder builder = {book, map, ports_by_half, {NONE, NONE}};
    for (int half = map->forward[map->infinity]; map->halves[half ^ 1].node != map->infinity;) {
        add_item(&builder, half ^ 1);
        int node = map->halves[half ^ 1].node;
        half = node == NONE ? spine_map_get_continuation(map, half) : map->forward[node];
    }
    return book;
}

void book_embedding_free(BookEmbedding *book)
{
    if (book) {
        g_free(book->items);
        g_free(book->ports);
        g_free(book->half_ports);
        g_free(book);
    }
}
