/* The title and the players' names above a figure. */
#ifndef SPROUTS_FIGURE_HEADER_H
#define SPROUTS_FIGURE_HEADER_H

#include "figure/subject.h"

/* Adds the header at the origin of `parent`. Both return its height, including the space below it;
 * 0 if it is empty. */
double header_add(const FigureOptions *options, const FigureSubject *subject, Scene *scene,
                  SceneNode *parent, double width);
double header_measure_height(const FigureOptions *options, const FigureSubject *subject,
                             double width);

#endif
