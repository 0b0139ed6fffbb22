/* Puzzle sets as JSON. */
#ifndef SPROUTS_PUZZLE_SET_FILE_H
#define SPROUTS_PUZZLE_SET_FILE_H

#include "puzzle/answer.h"

constexpr int SET_FORMAT = 1;
constexpr int MAX_SET_BYTES = 8 << 20;
constexpr int MAX_NAME_CHARACTERS = 200;   /* id, title, seed, chapter */
constexpr int MAX_PROSE_CHARACTERS = 2000; /* question, hint, solution */

/* The text of a set whose puzzles are solved. The caller frees it. */
[[nodiscard]] char *puzzle_set_write(const PuzzleSet *set);

/* Reads a set, proves every answer with at most `max_nodes` each, and supplies what is left out.
 * nullptr and an error that names the invalid puzzles, one to a line. `progress` may be nullptr.
 * The caller frees the result. */
[[nodiscard]] PuzzleSet *puzzle_set_read(const char *text, uint64_t max_nodes,
                                         PuzzleProgress progress, GError **error);

/* Appends the Game of each of the set's puzzles to `games`, and proves nothing. */
[[nodiscard]] bool puzzle_set_read_games(const char *text, GPtrArray *games, GError **error);

#endif
