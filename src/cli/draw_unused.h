/* Warns of the options of `draw` that have no effect. */
#ifndef SPROUTS_CLI_DRAW_UNUSED_H
#define SPROUTS_CLI_DRAW_UNUSED_H

#include "figure/figure.h"

/* For the options that no input could make effective in this view. */
void draw_warn_unused_in_view(const FigureOptions *options, bool has_positions);

/* A bit for each input-dependent option that affects `figure`; never 0. */
unsigned draw_list_effects(const Figure *figure);

/* `effects` is the union of draw_list_effects over all figures of the run. */
void draw_warn_unused_on_inputs(const FigureOptions *options, bool has_positions, unsigned effects);

#endif
