#include "labels/label_space.h"

/* In line clearances. A box that is clear of the samples of a line then keeps about nine tenths of
 * the clearance from the line itself. */
static constexpr double SAMPLE_SPACING = 0.9;

static constexpr int CELLS_PER_SPOT = 16;

int obstacle_set_add(ObstacleSet *set, Obstacle obstacle)
{
    if (set->count == set->capacity) {
        set->capacity = 4 * set->capacity + 64;
        set->items = g_renew(Obstacle, set->items, set->capacity);
        set->matches = g_renew(Obstacle, set->matches, set->capacity);
    }
    set->max_half_size = (Point){max_double(set->max_half_size.x, obstacle.half_size.x),
                                 max_double(set->max_half_size.y, obstacle.half_size.y)};
    set->items[set->count] = obstacle;
    spatial_grid_insert(&set->grid, set->count, obstacle.centre);
    return set->count++;
}

void obstacle_set_disable(ObstacleSet *set, int index)
{
    spatial_grid_remove(&set->grid, index, set->items[index].centre);
}

void obstacle_set_enable(ObstacleSet *set, int index, Point centre)
{
    set->items[index].centre = centre;
    spatial_grid_insert(&set->grid, index, centre);
}

void obstacle_set_query(ObstacleSet *set, Point centre, Point half_size, StepRange steps)
{
    int count = 0;
    GridCursor cursor =
        spatial_grid_query(&set->grid, centre, point_add(half_size, set->max_half_size));
    while (grid_cursor_advance(&cursor)) {
        const Obstacle *obstacle = &set->items[cursor.item];
        set->matches[count] = *obstacle;
        bool intersects = obstacle_get_squared_distance(obstacle, centre, half_size) == 0;
        bool is_simultaneous = steps_overlap(obstacle->steps, steps);
        count += intersects & is_simultaneous;
    }
    set->match_count = count;
}

static void obstacle_set_clear(ObstacleSet *set)
{
    spatial_grid_clear(&set->grid);
    g_free(set->items);
    g_free(set->matches);
}

void label_space_add_curve(LabelSpace *space, Curve curve, int owner, StepRange steps)
{
    g_autoptr(GArray) samples = g_array_sized_new(false, false, sizeof(Point), 64);
    curve_flatten(curve, INFINITY, SAMPLE_SPACING * space->clearances.line, samples);
    for (guint i = 0; i < samples->len; i++) {
        obstacle_set_add(
            &space->lines,
            (Obstacle){.centre = g_array_index(samples, Point, i), .steps = steps, .owner = owner});
    }
}

void label_space_add_segment(LabelSpace *space, Point start, Point end, StepRange steps)
{
    Point cubic[] = {start, point_interpolate(start, end, 1.0 / 3),
                     point_interpolate(start, end, 2.0 / 3), end};
    label_space_add_curve(space, (Curve){cubic, 1}, NONE, steps);
}

static void add_vertex(LabelSpace *space, Vertex vertex, StepRange steps)
{
    space->vertex_clearances[vertex] =
        vertex_get_arm(vertex) == ARM_NONE ? space->clearances.spot : space->clearances.tip;
    obstacle_set_add(&space->vertices,
                     (Obstacle){.centre = drawing_get_vertex(space->drawing, vertex),
                                .steps = steps,
                                .owner = vertex});
}

static void add_spot(LabelSpace *space, const Position *position, int spot)
{
    StepRange steps = steps_from(spot - position->start_spots);
    add_vertex(space, vertex_from_spot(spot, ARM_NONE), steps);
    for (Arm arm = ARM_A; position->brussels && arm <= ARM_D; arm++) {
        Vertex tip = vertex_from_spot(spot, arm);
        if (position->leaving[tip] != NONE) {
            label_space_add_segment(space, drawing_get_vertex(space->drawing, tip),
                                    space->drawing->spots[spot - 1], steps);
            add_vertex(space, tip, steps);
        }
    }
}

LabelSpace *label_space_new(const Drawing *drawing, const Position *position, Box frame,
                            Clearances clearances)
{
    Point size = box_get_size(frame);
    double cell_size = sqrt(size.x * size.y / (CELLS_PER_SPOT * drawing->spot_count));
    LabelSpace *space = g_new(LabelSpace, 1);
    *space = (LabelSpace){.drawing = drawing,
                          .frame = frame,
                          .clearances = clearances,
                          .vertex_clearances = g_new0(double, position_get_vertex_bound(position)),
                          .lines.grid = spatial_grid_create(frame, cell_size),
                          .vertices.grid = spatial_grid_create(frame, 2 * cell_size),
                          .boxes.grid = spatial_grid_create(frame, 2 * cell_size)};
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        int move = position_get_edge_move(position, edge);
        label_space_add_curve(space, drawing->edges[edge], move, steps_from(move + 1));
    }
    for (int spot = 1; spot <= drawing->spot_count; spot++) {
        if (!position_is_junction(position, spot)) {
            add_spot(space, position, spot);
        }
    }
    return space;
}

void label_space_free(LabelSpace *space)
{
    if (space) {
        obstacle_set_clear(&space->lines);
        obstacle_set_clear(&space->vertices);
        obstacle_set_clear(&space->boxes);
        g_free(space->vertex_clearances);
        g_free(space);
    }
}

double label_space_get_overflow_cost(const LabelSpace *space, Point centre, Point half_size)
{
    Box frame = space->frame;
    double x = max_double(frame.low.x - centre.x, centre.x - frame.high.x) + half_size.x;
    double y = max_double(frame.low.y - centre.y, centre.y - frame.high.y) + half_size.y;
    if (x <= 0 && y <= 0) {
        return 0;
    }
    /* Proportional to the relative growth of the frame's area. */
    Point size = box_get_size(frame);
    return space->is_frame_soft ? 3 * (max_double(x, 0) / size.x + max_double(y, 0) / size.y)
                                : INFINITY;
}
