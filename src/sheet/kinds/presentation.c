#include "sheet/kinds/presentation.h"

static const Presentation *const presentations[] = {
    [KIND_WIN] = &win_presentation,       [KIND_WHO] = &who_presentation,
    [KIND_LENGTH] = &length_presentation, [KIND_COUNT] = &count_presentation,
    [KIND_BLANK] = &blank_presentation,   [KIND_CHOICE] = &choice_presentation,
    [KIND_FINISH] = &finish_presentation, [KIND_PLAYABLE] = &playable_presentation,
    [KIND_ORIGIN] = &origin_presentation, [KIND_MISTAKE] = &mistake_presentation,
};
static_assert(G_N_ELEMENTS(presentations) == KIND_TOTAL);

const Presentation *presentation_get(PuzzleKind kind)
{
    return presentations[kind];
}
