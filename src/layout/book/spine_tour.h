/* Finds a closed spine through all spots: a travelling salesman's tour, by cheapest insertion, in
 * which few edges separate one starting spot from the next. */
#ifndef SPROUTS_LAYOUT_BOOK_SPINE_TOUR_H
#define SPROUTS_LAYOUT_BOOK_SPINE_TOUR_H

#include "base/random.h"
#include "layout/book/spine_map.h"

typedef struct {
    const int *order;  /* of the starting spots along the spine; nullptr for any order */
    int max_crossings; /* between two neighbours in `order` */
    bool is_cyclic;    /* whether the last starting spot will be drawn next to the first */
    Random random;
} SpineOptions;

/* Returns nullptr if `options.max_crossings` is exceeded. The caller frees the result. */
[[nodiscard]] SpineMap *spine_tour_create_map(const Graph *graph, SpineOptions options);

#endif
