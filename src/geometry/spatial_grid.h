/* A uniform grid of item indices, each stored in the cell of one point. */
#ifndef SPROUTS_GEOMETRY_SPATIAL_GRID_H
#define SPROUTS_GEOMETRY_SPATIAL_GRID_H

#include "geometry/geometry.h"

#include <glib.h>

typedef struct {
    Point origin;
    double inverse_cell_size;
    int column_count, row_count;
    int *heads; /* by cell: the item inserted last, or -1 */
    int *next;  /* by item: the next item of its cell, or -1 */
    int capacity;
} SpatialGrid;

/* Iterates over a rectangle of cells, row by row. */
typedef struct {
    const SpatialGrid *grid;
    int first_column, last_column, last_row;
    int column, row;
    int item;
} GridCursor;

/* Points outside `bounds` belong to the nearest cell. Free the result with spatial_grid_clear. */
SpatialGrid spatial_grid_create(Box bounds, double cell_size);
void spatial_grid_clear(SpatialGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpatialGrid, spatial_grid_clear)

/* `item` is a small non-negative index that is not in the grid. */
void spatial_grid_insert(SpatialGrid *grid, int item, Point point);

/* `point` is the one with which `item` was inserted. */
void spatial_grid_remove(SpatialGrid *grid, int item, Point point);

static inline int spatial_grid_get_column(const SpatialGrid *grid, double x)
{
    int column = (int)((x - grid->origin.x) * grid->inverse_cell_size);
    return CLAMP(column, 0, grid->column_count - 1);
}

static inline int spatial_grid_get_row(const SpatialGrid *grid, double y)
{
    int row = (int)((y - grid->origin.y) * grid->inverse_cell_size);
    return CLAMP(row, 0, grid->row_count - 1);
}

/* A cursor over the items of all cells that overlap the box from `centre - half_size` to
 * `centre + half_size`: a superset of the items in that box. */
static inline GridCursor spatial_grid_query(const SpatialGrid *grid, Point centre, Point half_size)
{
    int first_column = spatial_grid_get_column(grid, centre.x - half_size.x);
    return (GridCursor){.grid = grid,
                        .first_column = first_column,
                        .last_column = spatial_grid_get_column(grid, centre.x + half_size.x),
                        .last_row = spatial_grid_get_row(grid, centre.y + half_size.y),
                        .column = first_column - 1,
                        .row = spatial_grid_get_row(grid, centre.y - half_size.y),
                        .item = -1};
}

/* Advances cursor->item. Returns false after the last item. */
static inline bool grid_cursor_advance(GridCursor *cursor)
{
    const SpatialGrid *grid = cursor->grid;
    int item = cursor->item < 0 ? -1 : grid->next[cursor->item];
    while (item < 0) {
        if (++cursor->column > cursor->last_column) {
            cursor->column = cursor->first_column;
            if (++cursor->row > cursor->last_row) {
                return false;
            }
        }
        item = grid->heads[cursor->row * grid->column_count + cursor->column];
    }
    cursor->item = item;
    return true;
}

#endif
