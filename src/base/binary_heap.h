/* A priority queue of integers, stored in a GArray of HeapEntry. */
#ifndef SPROUTS_BASE_BINARY_HEAP_H
#define SPROUTS_BASE_BINARY_HEAP_H

#include <glib.h>

typedef struct {
    double key;
    int value;
} HeapEntry;

/* The caller frees the result with g_array_unref. */
[[nodiscard]] static inline GArray *heap_new(void)
{
    return g_array_sized_new(false, false, sizeof(HeapEntry), 64);
}

static inline void heap_push(GArray *heap, double key, int value)
{
    guint index = heap->len;
    HeapEntry *entries = (HeapEntry *)g_array_set_size(heap, index + 1)->data;
    for (; index > 0 && entries[(index - 1) / 2].key > key; index = (index - 1) / 2) {
        entries[index] = entries[(index - 1) / 2];
    }
    entries[index] = (HeapEntry){key, value};
}

/* Removes the entry with the minimum key. `heap` must not be empty. */
static inline HeapEntry heap_pop(GArray *heap)
{
    HeapEntry *entries = (HeapEntry *)heap->data;
    HeapEntry minimum = entries[0];
    guint count = heap->len - 1;
    guint index = 0;
    for (guint child = 1; child < count; index = child, child = 2 * child + 1) {
        child += child + 1 < count && entries[child + 1].key < entries[child].key;
        if (entries[child].key >= entries[count].key) {
            break;
        }
        entries[index] = entries[child];
    }
    entries[index] = entries[count];
    g_array_set_size(heap, count);
    return minimum;
}

#endif
