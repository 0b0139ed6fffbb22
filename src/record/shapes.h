/* Recognizes text that a player would take for a move or a list although it has the wrong syntax,
 * and finds the extent of comments. `next_spot` is the number of the game's next new spot, or 0. */
#ifndef SPROUTS_RECORD_SHAPES_H
#define SPROUTS_RECORD_SHAPES_H

#include <glib.h>

/* How many bytes the meaning of a token may depend on after it. It keeps memory bounded. */
constexpr int MAX_LOOKAHEAD_BYTES = 8192;

/* The end of a malformed move such as 2(53, 1-3-2, 1{6}2 or A(C)B that starts at `text`, which
 * starts a word and no valid move; or nullptr. */
const char *shape_match_move(const char *text, int next_spot);

/* The end of two or more lines written without their new spots, as in "1-2 3-5"; or nullptr. */
const char *shape_match_pairs(const char *text, int next_spot);

/* The end of a number such as 1 (555) 010-0199, which has the shape of a move; or nullptr. */
const char *shape_match_phone_number(const char *text, int next_spot);

/* Whether the text from `start` to `end` is only a list of existing spots, such as "(2, 3)" or
 * "[2 and 3]". */
bool shape_is_list(const char *start, const char *end, int next_spot);

/* The end of the text from `start` to `end` without a last number that is `move_number`, or the
 * number of that move's pair. The byte before `start` must be readable. */
const char *shape_exclude_move_number(const char *start, const char *end, int move_number);

/* The first letter from `cursor` to `end` that names no arm, or nullptr. */
const char *shape_find_letter(const char *cursor, const char *end);

/* Whether a valid move starts between `start` and `end`. */
bool shape_contains_move(const char *start, const char *end);

/* The address of the bracket that closes the "{", "(" or "[" at `start`. nullptr and a constant
 * sentence if it is unclosed, or if it would enclose a later game. */
const char *shape_find_closing_bracket(const char *start, const char **problem);

#endif
