/* The size and style of a figure: the options that `draw` and `tree` share. */
#ifndef SPROUTS_CLI_DRAW_STYLE_H
#define SPROUTS_CLI_DRAW_STYLE_H

#include "cli/output_options.h"
#include "figure/options.h"

typedef struct {
    FigureOptions *figure;
    const char *paper, *theme, *language;
    MessageCatalog *catalog;
    Option table[9];
} DrawStyle;

/* Resets `style`, and returns the entry for --title, --width, --height, --max-width, --paper,
 * --theme, --lang and --tex-math, which fill `figure`. */
Option option_define_draw_style(DrawStyle *style, FigureOptions *figure);

/* After output_target_resolve, loads the theme and the wording, and sets the paper and the limits
 * of the format. Returns the status, having reported any failure. */
[[nodiscard]] int draw_style_resolve(DrawStyle *style, const OutputTarget *target);

void draw_style_clear(DrawStyle *style);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DrawStyle, draw_style_clear)

#endif
