/* Labels with a straight leader. Private to label placement. */
#ifndef SPROUTS_LABELS_CALLOUT_H
#define SPROUTS_LABELS_CALLOUT_H

#include "labels/label_space.h"

/* Sets the `centre` and `leader` of an ANCHOR_CALLOUT label. The leader is short, passes no other
 * vertex or label, and crosses as few lines as it can. False if there is no such position. */
[[nodiscard]] bool callout_find_position(LabelSpace *space, Label *label);

#endif
