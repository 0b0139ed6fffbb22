/* What a marker needs for the kinds whose answer is a move that the pupil draws. */
#ifndef SPROUTS_SHEET_KINDS_DRAWN_MOVE_H
#define SPROUTS_SHEET_KINDS_DRAWN_MOVE_H

#include "sheet/kinds/builder.h"

/* Writes the right moves and the tempting wrong one. `answer_key` and `unique_key` are the messages
 * for the first move, and for there being no other. */
void drawn_move_write_answer(const ContentBuilder *builder, const char *answer_key,
                             const char *unique_key);

/* Writes the pairs of spots, and adds thumbnails of the first move and of each other one whose side
 * or region matters. */
void drawn_move_write_summary(const ContentBuilder *builder);

/* A copy of the answer's moves with the first replaced by a much shorter equivalent, or nullptr if
 * there is none. The caller unrefs it. */
[[nodiscard]] GArray *drawn_move_shorten_answer(const ContentBuilder *builder);

/* Adds a panel with the answer's first move to a key that was written for a shortened answer. */
void drawn_move_add_stated_move(const ContentBuilder *builder);

#endif
