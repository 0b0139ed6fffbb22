/* Why games last as long as they do, for the keys of several kinds. */
#ifndef SPROUTS_SHEET_KINDS_GAME_LENGTH_H
#define SPROUTS_SHEET_KINDS_GAME_LENGTH_H

#include "sheet/kinds/builder.h"

/* Appends the formula for the length of the puzzle's whole game to `paragraph`. */
void game_length_write_formula(const ContentBuilder *builder, GString *paragraph);

/* Adds panels of the explanation's shortest and longest finishes, in Sprouts. */
void game_length_add_extremes(const ContentBuilder *builder);

/* Derives the number of moves left in Brussels Sprouts from the regions and components, with
 * pictures of the regions and of one finish. */
void game_length_write_brussels(const ContentBuilder *builder);

#endif
