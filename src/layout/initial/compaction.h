/* Coordinates for an orthogonal shape. Each maximal straight chain has one variable, its x or y. A
 * decomposition of the regions into rectangles gives the constraints between them. */
#ifndef SPROUTS_LAYOUT_INITIAL_COMPACTION_H
#define SPROUTS_LAYOUT_INITIAL_COMPACTION_H

#include "game/position.h"

/* In the order of left turns. Variables increase eastwards and northwards. */
typedef enum { EAST, NORTH, WEST, SOUTH } Heading;

static inline Heading heading_turn(Heading heading, int left_turns)
{
    return (Heading)(((int)heading + left_turns) & 3);
}

/* A maximal straight part of a boundary, directed with its region on the left. */
typedef struct {
    int variable; /* the coordinate that is constant along it */
    Heading heading;
    bool is_degenerate; /* of length 0, at a node of degree 1 */
    int next, previous;
} BoundarySide;

/* An empty rectangle: the variable of its side in each heading. */
typedef struct {
    int sides[4];
    Region region;
} Rectangle;

/* Variable `high` exceeds variable `low` by at least `min_distance`. */
typedef struct {
    int low, high;
    int min_distance;
} SeparationConstraint;

typedef struct {
    GArray *constraints; /* of SeparationConstraint */
    GArray *rectangles;  /* of Rectangle */
} Compaction;

/* Requires variable `to` to lie at least `min_distance` from `from` in `heading`. */
void compaction_add_constraint(Compaction *compaction, Heading heading, int from, int to,
                               int min_distance);

/* Decomposes the region beside a boundary, and overwrites its array `sides` of BoundarySide. An
 * outer boundary needs a `frame`, whose variables then surround it; pass nullptr for the others. */
void compaction_add_boundary(Compaction *compaction, GArray *sides, Region region,
                             const Rectangle *frame);

/* Raises `values` to the least solution of the constraints (longest paths). If `backwards`, they
 * are measured from the opposite side. */
void compaction_solve(const Compaction *compaction, int *values, bool backwards);

#endif
