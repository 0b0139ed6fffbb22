/* Disjoint sets of small integers, kept in a plain array of parents. */
#ifndef SPROUTS_BASE_DISJOINT_SETS_H
#define SPROUTS_BASE_DISJOINT_SETS_H

#include <glib.h>

/* Each number alone. The caller frees the array. */
static inline int *disjoint_sets_new(int count)
{
    int *parents = g_new0(int, count + 1);
    for (int i = 0; i < count; i++) {
        parents[i] = i;
    }
    return parents;
}

/* The least member of the set. */
static inline int disjoint_sets_find(int *parents, int member)
{
    while (parents[member] != member) {
        member = parents[member] = parents[parents[member]];
    }
    return member;
}

static inline void disjoint_sets_union(int *parents, int one, int other)
{
    int a = disjoint_sets_find(parents, one);
    int b = disjoint_sets_find(parents, other);
    parents[MAX(a, b)] = MIN(a, b);
}

#endif
