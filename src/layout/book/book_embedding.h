/* A topological book embedding with two pages. All spots lie on a line, the spine. An edge is a
 * sequence of arcs on either side of it, and crosses it between two arcs. */
#ifndef SPROUTS_LAYOUT_BOOK_BOOK_EMBEDDING_H
#define SPROUTS_LAYOUT_BOOK_BOOK_EMBEDDING_H

#include "layout/book/spine_map.h"

/* As seen with the spine running to the right. */
typedef enum { PAGE_UPPER, PAGE_LOWER, PAGE_COUNT } BookPage;

/* An end of an arc. */
typedef struct {
    int item;
    BookPage page;
    int rank;    /* among the ports of its item on its page, from the left */
    int partner; /* the port at the other end */
    int level;   /* the greatest number of arcs that are nested inside the arc */
} BookPort;

/* A spot, or a crossing, which has one port on each page. */
typedef struct {
    int spot;       /* NONE for a crossing */
    int first_port; /* those on the upper page precede those on the lower */
    int port_counts[PAGE_COUNT];
} BookItem;

typedef struct {
    BookItem *items; /* from the left */
    BookPort *ports;
    int item_count, port_count;
    int *half_ports; /* by half-edge of the graph, except free arms: the port at its tail */
} BookEmbedding;

static inline bool book_item_is_start_spot(const BookItem *item, const Graph *graph)
{
    return item->spot != NONE && item->spot < graph_get_start_spot_count(graph);
}

/* The embedding along the closed spine of `map`, which visits all spots of `graph`. The outside
 * region is beyond all arcs. The caller frees the result. */
[[nodiscard]] BookEmbedding *book_embedding_new(const Graph *graph, const SpineMap *map);
void book_embedding_free(BookEmbedding *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookEmbedding, book_embedding_free)

#endif
