/* A position as a sheet prints it. A picture is measured once, at its minimum size, and can then be
 * fitted to any box without placing its labels again. */
#ifndef SPROUTS_SHEET_SHEET_PICTURE_H
#define SPROUTS_SHEET_SHEET_PICTURE_H

#include "diagram/diagram.h"
#include "sheet/sheet_style.h"

/* How the moves from SheetPicture.first_added_move on are drawn. */
typedef enum : uint8_t {
    ADDED_PLAIN,          /* like the others */
    ADDED_BOLD,           /* heavier than the others, which are grey */
    ADDED_NUMBERED,       /* the same, and numbered in black discs */
    ADDED_READER_FIRST,   /* the same, with the second, fourth, ... white and dashed */
    ADDED_OPPONENT_FIRST, /* the same, with the first, third, ... white and dashed */
} AddedMoveStyle;

typedef struct {
    Game *game;
    Drawing *drawing;
    int step;             /* the number of moves shown */
    int game_number;      /* data-game; 0 for an illustration */
    bool is_continuation; /* it has data-record */
    bool is_rotated;      /* by 90 degrees */
    AddedMoveStyle added_move_style;
    int first_added_move;
    int number_offset;     /* the number of the first added move, less 1 */
    Annotation annotation; /* its arrays are the next three */
    GArray *tinted_regions, *dashed_moves;
    GPtrArray *marks;

    /* Set by sheet_picture_measure. */
    Theme theme;
    double min_gap;
    double margin; /* the part of the width, and of the height, that does not grow with the gap */
    Point extent;  /* the rest, in gaps */
} SheetPicture;

/* A plain picture of all of `game`, which it copies. Takes ownership of `drawing`. The caller frees
 * the result. */
[[nodiscard]] SheetPicture *sheet_picture_new(const Game *game, Drawing *drawing);
void sheet_picture_free(SheetPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SheetPicture, sheet_picture_free)

/* Rings `spots`, an array of int, at the last step. */
void sheet_picture_circle_spots(SheetPicture *picture, const GArray *spots);

/* Fixes the strokes and text at `scale` times those of `style`, and `min_gap` at `gap`, or at more
 * if the labels need it. Required after the last change of the picture. */
void sheet_picture_measure(SheetPicture *picture, const SheetStyle *style, double scale,
                           double gap);

/* The size at `gap`, with at least `border` gaps of blank paper across each dimension. */
Point sheet_picture_get_size(const SheetPicture *picture, double gap, double border);

/* The inverse: the largest gap at which sheet_picture_get_size is within `size`. */
double sheet_picture_fit_gap(const SheetPicture *picture, Point size, double border);

/* Adds the picture in the centre of `box`, as large as fits with a gap of at most `max_gap`. */
void sheet_picture_add(SheetContext context, const SheetPicture *picture, Box box, double max_gap);

#endif
