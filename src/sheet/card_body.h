/* The pictures of a card: one with any spare copies, or a strip of frames. */
#ifndef SPROUTS_SHEET_CARD_BODY_H
#define SPROUTS_SHEET_CARD_BODY_H

#include "sheet/content.h"

/* The minimum height at `width`; INFINITY if that is too narrow. With `includes_workspace`, it
 * includes spare copies and the play area. */
double card_body_measure(const CardContent *card, const SheetStyle *style, double width,
                         bool includes_workspace);

/* `box` has at least the minimum size. Spare copies are added if they fit. */
void card_body_add(SheetContext context, const CardContent *card, Box box);

#endif
