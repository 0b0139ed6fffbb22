/* The parts of grading that several kinds share. */
#ifndef SPROUTS_PUZZLE_GRADE_H
#define SPROUTS_PUZZLE_GRADE_H

#include "puzzle/puzzle.h"

constexpr int MAX_BEGINNER_MOVES = 2;
constexpr int MAX_MEDIUM_LIVES = 10; /* in play, where the answer needs a search */

/* The grade of a puzzle that the solver's budget cannot grade. */
constexpr Grade UNKNOWN_GRADE = {.level = LEVEL_EXPERT};

/* The grade of a solved puzzle. */
static inline Grade puzzle_grade(const Puzzle *puzzle, Solver *solver)
{
    return puzzle_kind_get_info(puzzle->kind)->grade(puzzle, solver);
}

/* An eligible grade for a puzzle that is solved by inspecting each spot and line of its picture,
 * plus `extra_effort`. */
Grade grade_inspection(const Puzzle *puzzle, Solver *solver, int extra_effort);

/* The same for finding the length of a game of Brussels Sprouts. */
Grade grade_brussels_length(const Puzzle *puzzle, Solver *solver);

/* An eligible grade for a puzzle that is solved by considering `move_count` moves. It can be
 * LEVEL_BEGINNER only if at most `max_beginner_moves` are left. */
Grade grade_look_ahead(const Puzzle *puzzle, Solver *solver, int move_count,
                       int max_beginner_moves);

/* The results of trying every move of a position. */
typedef struct {
    MovesLeft left;
    int joinable_pairs, winning_pairs;
    int tempting_pairs;      /* can be joined so as to lose while the game's length stays open */
    bool has_counting_proof; /* after some winning move, the length is fixed or the lands split */
} MoveStatistics;

/* False if the solver's budget runs out. */
[[nodiscard]] bool position_collect_statistics(const Position *position, bool misere,
                                               Solver *solver, MoveStatistics *statistics);

/* An eligible grade for finding a winning move in the position of `statistics`. */
Grade grade_winning_move(const Puzzle *puzzle, Solver *solver, const MoveStatistics *statistics);

#endif
