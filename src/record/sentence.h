/* What the English or Russian words round a move say about it. They are evidence for reporting a
 * text as unclear, or for taking a game in a sentence as quoted. */
#ifndef SPROUTS_RECORD_SENTENCE_H
#define SPROUTS_RECORD_SENTENCE_H

#include "record/lexer.h"

/* The start of the last sentence, or clause after "but", from `start` to `end`; or else `start`. */
const char *sentence_find_start(const char *start, const char *end);

/* Whether the words from `start` to `end` refer to another game or text: "Compare". */
bool sentence_has_citation(const char *start, const char *end);

/* How many moves up to `move` the text may only suppose: "If 1(4)2, then 3(5)3". `start` is after
 * the previous move, whose result was `previous_count`. A later move outside the sentence confirms
 * them. */
guint sentence_count_hypothetical_moves(const char *start, const Token *move, guint previous_count);

/* Whether the text from `start` to `end` ends in markup that deletes what follows: "<del>". */
bool sentence_ends_in_deletion(const char *start, const char *end);

#endif
