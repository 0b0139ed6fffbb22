/* Sets of vertices, as bits. */
#ifndef SPROUTS_GAME_VERTEX_SET_H
#define SPROUTS_GAME_VERTEX_SET_H

#include "game/position.h"

constexpr int MAX_VERTICES = (MAX_SPOTS + 1) * VERTICES_PER_SPOT;

/* Only the first `words` words are accessed, so the cost is proportional to the game's size. */
typedef struct {
    int words;
    uint64_t bits[MAX_VERTICES / 64 + 1];
} VertexSet;

/* Makes it an empty set of vertices below `bound`. */
static inline void vertex_set_init(VertexSet *set, Vertex bound)
{
    set->words = bound / 64 + 1;
    memset(set->bits, 0, (size_t)set->words * sizeof set->bits[0]);
}

static inline bool vertex_set_contains(const VertexSet *set, Vertex vertex)
{
    return set->bits[vertex / 64] >> (vertex % 64) & 1;
}

static inline void vertex_set_add(VertexSet *set, Vertex vertex)
{
    set->bits[vertex / 64] |= (uint64_t)1 << (vertex % 64);
}

static inline void vertex_set_remove(VertexSet *set, Vertex vertex)
{
    set->bits[vertex / 64] &= ~((uint64_t)1 << (vertex % 64));
}

/* Both must have the same bound. */
static inline void vertex_set_add_all(VertexSet *set, const VertexSet *more)
{
    for (int i = 0; i < set->words; i++) {
        set->bits[i] |= more->bits[i];
    }
}

static inline int vertex_set_get_size(const VertexSet *set)
{
    int size = 0;
    for (int i = 0; i < set->words; i++) {
        size += __builtin_popcountll(set->bits[i]);
    }
    return size;
}

/* The least member above `after`, which may be NONE; NONE if there is no more. */
static inline Vertex vertex_set_find_next(const VertexSet *set, Vertex after)
{
    uint64_t mask = ~(uint64_t)0 << ((after + 1) % 64);
    for (int i = (after + 1) / 64; i < set->words; i++) {
        if (set->bits[i] & mask) {
            return i * 64 + __builtin_ctzll(set->bits[i] & mask);
        }
        mask = ~(uint64_t)0;
    }
    return NONE;
}

#define FOR_EACH_VERTEX(v, set)                                                                    \
    for (Vertex v = vertex_set_find_next((set), NONE); (v) != NONE;                                \
         (v) = vertex_set_find_next((set), (v)))

#endif
