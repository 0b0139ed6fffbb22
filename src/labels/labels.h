/* Label placement: positions boxes in a drawing, clear of its edges and of each other. Labels are
 * placed set by set, and a later set never moves an earlier one. No font is read. */
#ifndef SPROUTS_LABELS_LABELS_H
#define SPROUTS_LABELS_LABELS_H

#include "labels/label_space.h"

/* Sets the `centre` of each label so that it is nearer to its own anchor than to any other. Returns
 * false, with `space` unchanged, if one of them does not fit. Leaders avoid the labels of earlier
 * sets only, so a label that may have one is placed as a set of its own. */
[[nodiscard]] bool labels_place(LabelSpace *space, Label *labels, int count);

#endif
