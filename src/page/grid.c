#include "page/grid.h"

#include <glib.h>

PageGrid grid_from_columns(int cell_count, int column_count, double gutter)
{
    return (PageGrid){column_count, (cell_count + column_count - 1) / column_count, gutter};
}

Point grid_get_cell_size(PageGrid grid, Point size)
{
    return (Point){(size.x + grid.gutter) / grid.column_count - grid.gutter,
                   (size.y + grid.gutter) / grid.row_count - grid.gutter};
}

Point grid_get_size(PageGrid grid, Point cell_size)
{
    return (Point){grid.column_count * (cell_size.x + grid.gutter) - grid.gutter,
                   grid.row_count * (cell_size.y + grid.gutter) - grid.gutter};
}

Box grid_get_cell(PageGrid grid, Box area, int index)
{
    Point size = grid_get_cell_size(grid, box_get_size(area));
    int column = index % grid.column_count, row = index / grid.column_count;
    Point offset = {column * (size.x + grid.gutter), row * (size.y + grid.gutter)};
    return box_from_origin(point_add(area.low, offset), size);
}

PageGrid grid_maximize_content(Point size, int cell_count, double gutter, Point content_size,
                               double caption_height)
{
    PageGrid best = grid_from_columns(cell_count, 1, gutter);
    double max_scale = -INFINITY;
    for (int column_count = 1; column_count <= cell_count; column_count++) {
        PageGrid grid = grid_from_columns(cell_count, column_count, gutter);
        Point cell = grid_get_cell_size(grid, size);
        double scale =
            min_double(cell.x / content_size.x, (cell.y - caption_height) / content_size.y);
        if (scale > max_scale) {
            max_scale = scale;
            best = grid;
        }
    }
    return best;
}

int grid_balance_columns(int cell_count, int max_column_count)
{
    int row_count =
        grid_from_columns(cell_count, CLAMP(max_column_count, 1, cell_count), 0).row_count;
    return (cell_count + row_count - 1) / row_count;
}
