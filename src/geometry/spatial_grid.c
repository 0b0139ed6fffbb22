#include "geometry/spatial_grid.h"

#include <string.h>

SpatialGrid spatial_grid_create(Box bounds, double cell_size)
{
    Point size = box_get_size(bounds);
    SpatialGrid grid = {.origin = bounds.low,
                        .inverse_cell_size = 1 / cell_size,
                        .column_count = (int)(size.x / cell_size) + 1,
                        .row_count = (int)(size.y / cell_size) + 1};
    size_t cell_count = (size_t)grid.column_count * grid.row_count;
    grid.heads = memset(g_new(int, cell_count), -1, cell_count * sizeof(int));
    return grid;
}

void spatial_grid_clear(SpatialGrid *grid)
{
    g_free(grid->heads);
    g_free(grid->next);
}

static int *get_cell_head(const SpatialGrid *grid, Point point)
{
    return &grid->heads[spatial_grid_get_row(grid, point.y) * grid->column_count +
                        spatial_grid_get_column(grid, point.x)];
}

void spatial_grid_insert(SpatialGrid *grid, int item, Point point)
{
    if (item >= grid->capacity) {
        grid->capacity = 4 * item + 64;
        grid->next = g_renew(int, grid->next, grid->capacity);
    }
    int *head = get_cell_head(grid, point);
    grid->next[item] = *head;
    *head = item;
}

void spatial_grid_remove(SpatialGrid *grid, int item, Point point)
{
    int *link = get_cell_head(grid, point);
    while (*link != item) {
        link = &grid->next[*link];
    }
    *link = grid->next[item];
}
