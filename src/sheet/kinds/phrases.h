/* Spots, moves and numbers of moves in words. The caller frees each result. */
#ifndef SPROUTS_SHEET_KINDS_PHRASES_H
#define SPROUTS_SHEET_KINDS_PHRASES_H

#include "sheet/kinds/builder.h"

/* Such as "spots 1, 4 and 7", for an array of int. */
char *phrase_format_spots(const ContentBuilder *builder, const GArray *spots);

/* An imperative, such as "join 1 and 7, in a region with no other live spot". */
char *phrase_format_move(const ContentBuilder *builder, const MoveDescription *description);

/* Such as "3 moves" or "3 to 5 moves". */
char *phrase_format_range(const MessageCatalog *catalog, MovesLeft range);

#endif
