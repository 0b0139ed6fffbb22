/* Equal cells in rows and columns, with a gutter between neighbours. */
#ifndef SPROUTS_PAGE_GRID_H
#define SPROUTS_PAGE_GRID_H

#include "geometry/geometry.h"

typedef struct {
    int column_count, row_count;
    double gutter;
} PageGrid;

/* The grid with the fewest rows that hold `cell_count` cells. */
PageGrid grid_from_columns(int cell_count, int column_count, double gutter);

/* The fewest columns that need no more rows than `max_column_count` do, so that the last row has
 * the fewest empty cells. */
int grid_balance_columns(int cell_count, int max_column_count);

/* The size of a cell when the grid fills `size`. It is negative if the gutters alone exceed it. */
Point grid_get_cell_size(PageGrid grid, Point size);

/* The size of the grid whose cells have `cell_size`. */
Point grid_get_size(PageGrid grid, Point cell_size);

/* Cell `index`, in reading order from 0, when the grid fills `area`. */
Box grid_get_cell(PageGrid grid, Box area, int index);

/* The grid of `cell_count` cells in `size` at which content with the proportions of `content_size`
 * is largest. Each cell reserves `caption_height` besides. A tie goes to the fewest columns. */
PageGrid grid_maximize_content(Point size, int cell_count, double gutter, Point content_size,
                               double caption_height);

#endif
