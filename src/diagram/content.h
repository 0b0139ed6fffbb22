/* The private part of a Diagram, in the units of its source drawing. */
#ifndef SPROUTS_DIAGRAM_CONTENT_H
#define SPROUTS_DIAGRAM_CONTENT_H

#include "diagram/diagram_labels.h"

struct DiagramContent {
    History history;
    Drawing *drawing; /* the source, mirrored and rotated */
    Theme theme;      /* at full size */
    Overlays overlays;
    DiagramLabels *labels;
    double layout_gap; /* the drawing's gap, in points of `theme`, for which `labels` are placed */
    double shrink;     /* the printed size of `theme` relative to its full size */
};

#endif
