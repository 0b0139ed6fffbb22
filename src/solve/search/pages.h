/* Address space for large tables. */
#ifndef SPROUTS_SOLVE_SEARCH_PAGES_H
#define SPROUTS_SOLVE_SEARCH_PAGES_H

#include <stddef.h>

constexpr size_t HUGE_PAGE_SIZE = 2 << 20;

/* Zeroed pages that are committed on first access, or nullptr. */
[[nodiscard]] void *pages_reserve(size_t size);

/* Huge pages avoid most TLB misses in a large table. */
void pages_prefer_huge(void *pages, size_t size);

void pages_release(void *pages, size_t size);

#endif
