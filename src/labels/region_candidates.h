/* Positions inside a region. Private to label placement. */
#ifndef SPROUTS_LABELS_REGION_CANDIDATES_H
#define SPROUTS_LABELS_REGION_CANDIDATES_H

#include "labels/candidates.h"

/* Appends the positions in label->outline at which the label is furthest from other obstacles,
 * best first. */
void candidates_list_for_region(LabelSpace *space, const Label *label, GArray *candidates);

#endif
