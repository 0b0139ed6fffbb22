/* Builds the parts of an Explanation that several kinds share. A returned Continuation owns its
 * game, which is nullptr if the solver's budget ran out. */
#ifndef SPROUTS_PUZZLE_CONTINUATION_H
#define SPROUTS_PUZZLE_CONTINUATION_H

#include "puzzle/evaluated_move.h"
#include "puzzle/explain.h"

/* The first `base_move_count` moves of `game`, then `move`. */
[[nodiscard]] Continuation continuation_create(const Game *game, int base_move_count,
                                               const Move *move, Solver *solver);

/* The same with the winning move that is simplest to follow up. The mover must be winning. */
[[nodiscard]] Continuation continuation_create_win(const Game *game, int base_move_count,
                                                   Solver *solver);

/* The same with a losing `move`, the winning reply, and further pairs of moves until a count of
 * moves or a copying strategy completes the proof. */
[[nodiscard]] Continuation continuation_create_refutation(const Game *game, int base_move_count,
                                                          const Move *move, Solver *solver);

/* Appends `move`, and updates the other fields. */
void continuation_append_move(Continuation *continuation, const Move *move, Solver *solver);

/* Sets the length and the lands of the key position. */
void explanation_add_key_position(Explanation *explanation, const Puzzle *puzzle, Solver *solver);

/* The same, then the shortest game, and the longest if it is longer. */
void explanation_add_extreme_games(Explanation *explanation, const Puzzle *puzzle, Solver *solver);

/* The same for a key position that the mover loses, then the tries or one game to the end. */
void explanation_add_strategy(Explanation *explanation, const Puzzle *puzzle, Solver *solver);

#endif
