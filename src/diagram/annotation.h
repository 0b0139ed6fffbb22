/* What a diagram shows besides its spots and edges. A step is a Position.move_count. */
#ifndef SPROUTS_DIAGRAM_ANNOTATION_H
#define SPROUTS_DIAGRAM_ANNOTATION_H

#include "game/position.h"

typedef enum { NUMBERS_BESIDE, NUMBERS_INSIDE, NUMBERS_NONE } NumberPlacement;
typedef enum { REGIONS_NONE, REGIONS_ALL, REGIONS_LIVE } RegionTint;

/* A legal move that was not played. It is routed through the drawing, which does not change. */
typedef struct {
    int step; /* `move` is legal at this step, and is shown only there */
    Move move;
    const char *class_name; /* a literal, such as "better-move" or "choice" */
    bool is_emphasized;     /* heavier than a `try` mark */
    char label[8];          /* empty, or a letter to print beside it */
} DashedMove;

/* The area that `region` has at `step`, tinted at that step and all later ones. */
typedef struct {
    int step;
    Region region;
    int tint;      /* an index for tints_get_colour */
    char label[8]; /* empty, or a letter to print inside it */
} TintedRegion;

/* All zero is a plain figure with spot numbers. Each pointer may be nullptr, and is borrowed for
 * the lifetime of the diagram. */
typedef struct {
    NumberPlacement numbers;
    const char *const *spot_names; /* by spot - 1: nullptr, or text that replaces the number and is
                                    * shown even with NUMBERS_NONE */
    int max_spot_number; /* discs have the size for this number, if it exceeds the spot count */
    bool move_numbers;
    int unnumbered_move_count; /* these moves have no number and no player; the next is move 1 */
    bool players;
    bool highlight_last;       /* the last move of the position shown */
    const GArray *highlighted; /* of int: more moves to highlight, from 1 */
    bool dead_spots;           /* distinguished from live ones */
    bool junctions;            /* those of degree 3, as dead spots */
    bool lives;
    bool arm_letters;
    bool survivors;
    RegionTint regions;
    bool region_numbers;
    const GArray *tinted_regions; /* of TintedRegion */
    const GArray *dashed_moves;   /* of DashedMove */
    const GPtrArray *marks;       /* of Mark; each is shown at its step, and a name from it on */
    bool tex_math;                /* TextStyle.tex_math of names and notes */
} Annotation;

#endif
