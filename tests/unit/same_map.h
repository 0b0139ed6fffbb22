/* Comparing games by the maps that they make. */
#ifndef SPROUTS_TESTS_SAME_MAP_H
#define SPROUTS_TESTS_SAME_MAP_H

#include "game/game.h"

static inline bool same_position(const Position *a, const Position *b)
{
    bool same = a->dart_count == b->dart_count && a->region_count == b->region_count &&
                memcmp(a->degree, b->degree, (size_t)position_get_vertex_bound(a)) == 0;
    for (Dart dart = 0; same && dart < a->dart_count; dart++) {
        same = a->darts[dart].region == NONE
                   ? b->darts[dart].region == NONE
                   : memcmp(&a->darts[dart], &b->darts[dart], sizeof(DartLinks)) == 0;
    }
    return same;
}

static inline bool same_game(const Game *a, const Game *b)
{
    if (!a || !b || a->misere != b->misere) {
        return false;
    }
    g_autoptr(Position) first = game_build_position(a, a->move_count);
    g_autoptr(Position) second = game_build_position(b, b->move_count);
    return same_position(first, second);
}

#endif
