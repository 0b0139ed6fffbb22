/* The members of a puzzle that its kind's table defines: as JSON, and in comparisons. */
#ifndef SPROUTS_PUZZLE_FIELDS_H
#define SPROUTS_PUZZLE_FIELDS_H

#include "base/json.h"
#include "puzzle/puzzle.h"

/* Adds the question field and "answer" of a solved `puzzle` to `json`, if its kind has them. */
void puzzle_write_fields(const Puzzle *puzzle, cJSON *json);

/* Sets the question field from `json`, if that has it. */
[[nodiscard]] bool puzzle_read_question_field(Puzzle *puzzle, const cJSON *json, GError **error);

/* Checks each member of `claimed` against the solved `puzzle`. Claimed moves replace the answer's,
 * so that the key draws the first of them. */
[[nodiscard]] bool puzzle_verify_answer(Puzzle *puzzle, const cJSON *claimed, GError **error);

/* Whether one puzzle's answer could be copied to the other, which is of the same kind. For moves,
 * it is enough that one joins the same spots. */
bool puzzles_share_answer(const Puzzle *first, const Puzzle *second);

#endif
