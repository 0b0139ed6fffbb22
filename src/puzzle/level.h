/* Difficulty levels: ranges of one measure of effort, which sprouts-puzzles(1) defines. */
#ifndef SPROUTS_PUZZLE_LEVEL_H
#define SPROUTS_PUZZLE_LEVEL_H

typedef enum {
    LEVEL_BEGINNER,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_COUNT,
    LEVEL_GRADED = LEVEL_COUNT, /* in a request: rising from easy to expert */
} Level;

/* As in sets and options: the levels, "graded", then nullptr. */
extern const char *const level_names[];

/* The effort of one move of look-ahead or one deduction. Inspecting a spot or a line costs 1. */
constexpr int REASONING_EFFORT = 3;

typedef struct {
    int effort;
    Level level;
    bool is_eligible; /* for generated sets: it is not trivial, and guessing does not solve it */
    int penalty;      /* the generator prefers candidates with less */
} Grade;

/* `is_endgame`: few enough moves are left for LEVEL_BEGINNER. */
Level level_from_effort(int effort, bool is_endgame);

/* A typical effort of the level, for `fraction` from 0 (its easiest) to 1 (its hardest). */
int level_get_typical_effort(Level level, double fraction);

/* The number of spots or crosses on a blank board. */
int level_get_board_size(Level level, bool brussels);

#endif
