/* A puzzle in a frame: its number, level, question, pictures and answer field. */
#ifndef SPROUTS_SHEET_CARD_H
#define SPROUTS_SHEET_CARD_H

#include "sheet/content.h"

/* The minimum height at `width`; INFINITY if that is too narrow. See card_body_measure. */
double card_measure(SheetContext context, const PreparedPuzzle *prepared, double width,
                    bool includes_workspace);

/* `box` has at least the minimum size. */
void card_add(SheetContext context, const PreparedPuzzle *prepared, Box box);

/* The name of `level` in the catalog's language. The caller frees it. */
char *level_format_name(const MessageCatalog *catalog, Level level);

#endif
