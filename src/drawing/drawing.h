/* The geometry of a planar map, indexed by its spots and edges. An earlier position of the same
 * game is a prefix of both. */
#ifndef SPROUTS_DRAWING_DRAWING_H
#define SPROUTS_DRAWING_DRAWING_H

#include "game/position.h"
#include "geometry/curve.h"

typedef struct {
    int spot_count;
    int edge_count;
    int start_edge_count; /* the edges from this index on form moves, two by two */
    Point *spots;         /* spot n is spots[n - 1] */
    Point *tips;          /* arms a to d of cross n from tips[4 * (n - 1)]; nullptr in Sprouts */
    Curve *edges; /* from tail to head; in Brussels Sprouts, between a tip and the new centre */
    Point *control_points; /* the storage of `edges`; the two edges of a move share the point g */
    int control_point_count;
    Region outside; /* the region of the drawn position that surrounds the others */
    bool mirrored;  /* drawn with the record's left and right exchanged */
    Box bounds;     /* of the centre lines and spot centres; it may have no width or height */
    double gap;     /* the minimum distance between two spots, or separate parts of the edges */
    int decimals;   /* after drawing_finalize, coordinates are exact with this many decimals */
} Drawing;

/* Mirror (left to right), then rotate, then scale, then shift. */
typedef struct {
    bool mirror;
    Point turn; /* cosine and sine of the clockwise rotation */
    double scale;
    Point shift;
} Transform;

static inline Transform transform_get_identity(void)
{
    return (Transform){.turn = {1, 0}, .scale = 1};
}

static inline Point transform_apply(Transform transform, Point point)
{
    Point mirrored = {transform.mirror ? -point.x : point.x, point.y};
    return point_add(point_rotate(mirrored, point_scale(transform.turn, transform.scale)),
                     transform.shift);
}

#define LAYOUT_ERROR (layout_error_quark())
GQuark layout_error_quark(void);

void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* For constructors: derives edges[].points, `control_point_count` and `bounds` from the rest. */
void drawing_update_derived_fields(Drawing *drawing);

static inline int drawing_get_move_count(const Drawing *drawing)
{
    return (drawing->edge_count - drawing->start_edge_count) / 2;
}

/* Both edges of the move with this index, from 0, as one curve from f through g to h. */
static inline Curve drawing_get_move_curve(const Drawing *drawing, int move)
{
    const Curve *edges = &drawing->edges[drawing->start_edge_count + 2 * move];
    return (Curve){edges[0].points, edges[0].cubic_count + edges[1].cubic_count};
}

/* `drawing`, which is of `position`, with only its first `move_count` moves. The result keeps the
 * `gap`, a lower bound. The caller frees it. */
Drawing *drawing_copy_prefix(const Drawing *drawing, const Position *position, int move_count);

/* A copy with one more move, whose new spot follows `first_cubic_count` cubics of `curve`. `tips`
 * are those of a new cross. The caller frees the result, and must update its `gap`. */
[[nodiscard]] Drawing *drawing_append_move(const Drawing *drawing, Curve curve,
                                           int first_cubic_count, const Point *tips);

/* The coordinates of `vertex`. */
Point drawing_get_vertex(const Drawing *drawing, Vertex vertex);

/* A transformed copy, for measuring and further transforms. The caller frees it. */
Drawing *drawing_transform(const Drawing *drawing, Transform transform);

/* An unmirrored copy, centred on the origin, in which the length `unit` becomes 1. `inverse`
 * receives the transform back. The caller frees the result. */
[[nodiscard]] Drawing *drawing_normalize(const Drawing *drawing, double unit, Transform *inverse);

/* drawing_transform, with coordinates rounded to multiples of 1 / `resolution` unless that is 0. */
[[nodiscard]] Drawing *drawing_transform_rounded(const Drawing *drawing, Transform transform,
                                                 double resolution);

#endif
