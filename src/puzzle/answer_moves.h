/* For the kinds whose answer is a move to draw. Each function takes a solved puzzle. */
#ifndef SPROUTS_PUZZLE_ANSWER_MOVES_H
#define SPROUTS_PUZZLE_ANSWER_MOVES_H

#include "puzzle/move_description.h"
#include "puzzle/puzzle.h"

/* The MoveDescriptions of the moves that are answers if `are_answers`, or else of all others. The
 * first matches `first`, which is such a move. The caller unrefs the result. */
[[nodiscard]] GArray *answer_moves_describe(const Puzzle *puzzle, const Move *first,
                                            bool are_answers);

/* Whether an answer joins these spots. */
bool answer_moves_contain_pair(const Puzzle *puzzle, SpotPair pair);

/* Makes the answer with the shortest route on puzzle->drawing the first. */
void answer_moves_fit_to_drawing(Puzzle *puzzle);

#endif
