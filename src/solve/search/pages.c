#define _DEFAULT_SOURCE /* for anonymous mappings and madvise */
#include "solve/search/pages.h"

#include <sys/mman.h>

void *pages_reserve(size_t size)
{
    void *pages = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages;
}

void pages_prefer_huge(void *pages, size_t size)
{
#ifdef MADV_HUGEPAGE
    if (size >= HUGE_PAGE_SIZE) {
        madvise(pages, size, MADV_HUGEPAGE);
    }
#endif
}

void pages_release(void *pages, size_t size)
{
    munmap(pages, size);
}
