/* The key to the symbols that a figure uses. */
#ifndef SPROUTS_FIGURE_LEGEND_H
#define SPROUTS_FIGURE_LEGEND_H

#include "figure/subject.h"

/* Adds the legend of `subjects` (of FigureSubject) in centred rows. Both return its height,
 * including the space round it; 0 if `options` have no legend. */
double legend_add(const FigureOptions *options, const GPtrArray *subjects, Scene *scene,
                  SceneNode *parent, double legend_top, double width);
double legend_measure_height(const FigureOptions *options, const GPtrArray *subjects, double width);

#endif
