/* Candidate positions of one label, with their costs. Private to label placement. */
#ifndef SPROUTS_LABELS_CANDIDATES_H
#define SPROUTS_LABELS_CANDIDATES_H

#include "labels/label_space.h"

typedef struct {
    Point centre;
    double cost;
} LabelCandidate;

/* Each appends the positions at which `label` is clear of lines and vertices, and unambiguously
 * belongs to its anchor. Other labels are not considered. */
void candidates_list_for_vertex(LabelSpace *space, const Label *label, GArray *candidates);
void candidates_list_for_curves(LabelSpace *space, const Label *label, GArray *candidates);

/* How far a box must move along the unit vector `direction` to be `radius` from where its centre
 * was. */
double box_compute_offset(Point half_size, Point direction, double radius);

#endif
