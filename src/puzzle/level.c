#include "puzzle/level.h"

#include <glib.h>

const char *const level_names[] = {"beginner", "easy",   "medium", "hard",
                                   "expert",   "graded", nullptr};

static const struct {
    int effort_bound; /* exclusive */
    int min_typical, max_typical;
} efforts[LEVEL_COUNT] = {
    {38, 14, 30}, {44, 26, 42}, {62, 46, 59}, {80, 64, 77}, {G_MAXINT, 82, 94}};

Level level_from_effort(int effort, bool is_endgame)
{
    Level level = is_endgame ? LEVEL_BEGINNER : LEVEL_EASY;
    while (effort >= efforts[level].effort_bound) {
        level++;
    }
    return level;
}

int level_get_typical_effort(Level level, double fraction)
{
    int range = efforts[level].max_typical - efforts[level].min_typical;
    return efforts[level].min_typical + (int)(fraction * range);
}

int level_get_board_size(Level level, bool brussels)
{
    return MAX((int)level, LEVEL_EASY) + !brussels;
}
