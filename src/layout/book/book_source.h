/* A drawing that meets any start pattern by construction: a book embedding whose spine follows a
 * path through the pattern's points. */
#ifndef SPROUTS_LAYOUT_BOOK_BOOK_SOURCE_H
#define SPROUTS_LAYOUT_BOOK_BOOK_SOURCE_H

#include "layout/pinned_layout.h"
#include "layout/start_pattern.h"

/* `pattern` is neither START_FREE nor START_AUTO. The result has no `polylines` only for
 * coordinates that exceed MAX_TOTAL_EDGE_LENGTH. Free it with pinned_source_clear. */
[[nodiscard]] PinnedSource book_source_create(const Graph *graph, const StartPattern *pattern,
                                              double aspect, uint64_t seed);

#endif
