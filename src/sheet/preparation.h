/* Lays out a puzzle's pictures and writes its text: the slow part of a sheet. */
#ifndef SPROUTS_SHEET_PREPARATION_H
#define SPROUTS_SHEET_PREPARATION_H

#include "sheet/content.h"

typedef enum : uint8_t { KEY_DETAIL_NONE, KEY_DETAIL_SUMMARY, KEY_DETAIL_FULL } KeyDetail;

typedef struct {
    const SheetStyle *style;
    Point max_card_size;
    KeyDetail key_detail;
    bool states_normal_play; /* questions name the rule even if it is not misère */
} PreparationOptions;

/* Fills the contents of `prepared`. Threads may call this at once for different puzzles. */
void prepared_puzzle_fill(PreparedPuzzle *prepared, const PreparationOptions *options);

#endif
