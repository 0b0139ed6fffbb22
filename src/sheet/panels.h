/* Small pictures with captions, in rows of equal cells. */
#ifndef SPROUTS_SHEET_PANELS_H
#define SPROUTS_SHEET_PANELS_H

#include "sheet/content.h"
#include "sheet/page_plan.h"

typedef struct {
    double indent;         /* points */
    double min_cell_width; /* ems */
    double max_gap;        /* ems */
    double picture_height; /* ems; a picture is higher only to keep `min_scale` */
    double min_scale;      /* the fraction of its minimum gap to which a picture may shrink */
    double font_size;      /* ems */
    Align caption_align;   /* of captions below their pictures */
    bool is_balanced;      /* rows have similar counts and fill the width; else needs min_scale 0 */
} PanelStyle;

/* Appends to `blocks` a block for each row of `panels`, for a column of `width` in the current
 * section. The fields of each KeyPanel must outlive `plan`. */
void panels_append_blocks(PagePlan *plan, const GArray *panels, PanelStyle style, double width,
                          GArray *blocks);

#endif
