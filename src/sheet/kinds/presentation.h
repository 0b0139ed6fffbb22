/* How each kind of puzzle is printed. A kind has one file in this directory, which defines its
 * Presentation, and one row in presentation.c. */
#ifndef SPROUTS_SHEET_KINDS_PRESENTATION_H
#define SPROUTS_SHEET_KINDS_PRESENTATION_H

#include "sheet/kinds/builder.h"

/* The question is the message "sheet.ask_KIND", or "sheet.ask_KIND_brussels" where that exists.
 * The answer grid explains the summary with "grid.KIND". */
typedef struct {
    bool depends_on_misere;
    bool needs_trials; /* pupils try moves: they draw round the picture, and on spare copies */
    /* Sets the answer field, and adapts card->picture. May be nullptr. */
    void (*prepare_card)(const ContentBuilder *builder);
    void (*write_summary)(const ContentBuilder *builder);
    void (*write_key)(const ContentBuilder *builder);
} Presentation;

extern const Presentation win_presentation, who_presentation, length_presentation,
    count_presentation, blank_presentation, choice_presentation, finish_presentation,
    playable_presentation, origin_presentation, mistake_presentation;

const Presentation *presentation_get(PuzzleKind kind);

#endif
