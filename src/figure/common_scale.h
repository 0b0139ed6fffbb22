/* Sizes several diagrams together, so that they have one scale and one spot size. A scale is in
 * points per unit of the drawings. Arrays are of Diagram, and the caller unrefs them. */
#ifndef SPROUTS_FIGURE_COMMON_SCALE_H
#define SPROUTS_FIGURE_COMMON_SCALE_H

#include "figure/options.h"

typedef struct {
    int count;
    /* Diagram `index` with no frame, and DiagramFit.gap = `scale` times its drawing's gap. */
    Diagram *(*create_diagram)(const void *context, int index, double scale, GError **error);
    /* Whether the arrangement of diagrams with these sizes fits the figure. It is monotonic. */
    bool (*fits)(const void *context, const Point *sizes);
    const void *context;
} DiagramSet;

/* The diagrams at `scale` (0: the theme's), or at the least scale above it at which all their
 * labels fit. nullptr and an error on failure. */
[[nodiscard]] GPtrArray *common_scale_create_diagrams(DiagramSet set, double scale, GError **error);

/* The largest diagrams that fit the size in `options`; `natural` are those of scale 0. Strokes and
 * text shrink only once the gaps cannot. nullptr and an error if no size fits. */
[[nodiscard]] GPtrArray *common_scale_fit_diagrams(DiagramSet set, GPtrArray *natural,
                                                   const FigureOptions *options, GError **error);

/* The size of each diagram times `factor`. The caller frees the result. */
[[nodiscard]] Point *common_scale_list_sizes(const GPtrArray *diagrams, double factor);

/* As sizing_format_warning. */
[[nodiscard]] char *common_scale_format_warning(const FigureOptions *options,
                                                const GPtrArray *diagrams);

#endif
