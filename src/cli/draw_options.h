/* The command line of `sprouts draw`, checked and loaded. */
#ifndef SPROUTS_CLI_DRAW_OPTIONS_H
#define SPROUTS_CLI_DRAW_OPTIONS_H

#include "cli/draw_style.h"
#include "cli/inputs.h"
#include "output/viewer.h"

typedef struct {
    Inputs inputs;
    OutputTarget target;
    FigureOptions figure;
    bool joins_inputs; /* --panels */
    Viewer *viewer;    /* for HTML */

    /* What `figure` points to. */
    DrawStyle style;
    GArray *step_ranges, *highlighted, *outside_spots;
    GPtrArray *marks, *panel_titles;
    GStrv signs;
} DrawOptions;

/* Fills zeroed `options`. Returns STATUS_DONE, or another status after it has reported. */
[[nodiscard]] int draw_options_parse(DrawOptions *options, int argc, char **argv);

void draw_options_clear(DrawOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DrawOptions, draw_options_clear)

#endif
