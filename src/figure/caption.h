/* The text under a picture: its moves, the notes on them, and the outcome. */
#ifndef SPROUTS_FIGURE_CAPTION_H
#define SPROUTS_FIGURE_CAPTION_H

#include "figure/subject.h"

/* Each returns the caption's height, including the space above it; 0 if it is empty. */
double caption_add(const FigureOptions *options, const FigureSubject *subject, Frame frame,
                   Scene *scene, SceneNode *parent, Point top_left, double width);
double caption_measure_height(const FigureOptions *options, const FigureSubject *subject,
                              Frame frame, double width);

/* The width at which the caption does not wrap, or `max_width` if that is less. */
double caption_measure_width(const FigureOptions *options, const FigureSubject *subject,
                             Frame frame, double max_width);

/* The maximum over all frames of `subject`. */
double caption_measure_max_height(const FigureOptions *options, const FigureSubject *subject,
                                  double width);

#endif
