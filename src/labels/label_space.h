/* The obstacles among which labels are placed. */
#ifndef SPROUTS_LABELS_LABEL_SPACE_H
#define SPROUTS_LABELS_LABEL_SPACE_H

#include "drawing/drawing.h"
#include "geometry/spatial_grid.h"
#include "labels/label.h"

/* The minimum distances of a label from centre lines and centres, in the drawing's units. */
typedef struct {
    double line, spot, tip;
    double label; /* between boxes */
} Clearances;

/* A box, or a point if `half_size` is zero. */
typedef struct {
    Point centre, half_size;
    StepRange steps;
    int owner; /* a move index or other curve owner, a Vertex, or NONE */
} Obstacle;

typedef struct {
    SpatialGrid grid;
    Obstacle *items;
    int count, capacity;
    Point max_half_size;
    Obstacle *matches; /* the result of the last query */
    int match_count;
} ObstacleSet;

typedef struct {
    const Drawing *drawing;
    Box frame;
    bool is_frame_soft; /* a label may leave `frame`, at a cost */
    Clearances clearances;
    double *vertex_clearances; /* by Vertex; the caller may raise them */
    ObstacleSet lines;         /* sample points of edges and arms */
    ObstacleSet vertices;      /* spots and tips */
    ObstacleSet boxes;         /* placed labels, and symbols */
} LabelSpace;

/* `drawing` is of `position`, and must outlive the result. The owner of a move's edges is the
 * move's index. The caller frees the result. */
[[nodiscard]] LabelSpace *label_space_new(const Drawing *drawing, const Position *position,
                                          Box frame, Clearances clearances);
void label_space_free(LabelSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabelSpace, label_space_free)

void label_space_add_curve(LabelSpace *space, Curve curve, int owner, StepRange steps);
void label_space_add_segment(LabelSpace *space, Point start, Point end, StepRange steps);

/* The cost of a box that leaves the frame: 0 inside it, INFINITY if that is not allowed. */
double label_space_get_overflow_cost(const LabelSpace *space, Point centre, Point half_size);

/* Returns the obstacle's index. */
int obstacle_set_add(ObstacleSet *set, Obstacle obstacle);

/* A disabled obstacle matches no query until it is enabled at a new centre. */
void obstacle_set_disable(ObstacleSet *set, int index);
void obstacle_set_enable(ObstacleSet *set, int index, Point centre);

/* Sets set->matches to the obstacles that intersect the box at one of `steps`. */
void obstacle_set_query(ObstacleSet *set, Point centre, Point half_size, StepRange steps);

/* The squared distance from `obstacle` to a box. */
static inline double obstacle_get_squared_distance(const Obstacle *obstacle, Point centre,
                                                   Point half_size)
{
    double x = fabs(centre.x - obstacle->centre.x) - half_size.x - obstacle->half_size.x;
    double y = fabs(centre.y - obstacle->centre.y) - half_size.y - obstacle->half_size.y;
    /* Twice the positive parts, without a branch. */
    x += fabs(x);
    y += fabs(y);
    return 0.25 * (x * x + y * y);
}

#endif
