/* Conditions that identify a drawn move, for readers who do not know the notation. */
#ifndef SPROUTS_PUZZLE_MOVE_DESCRIPTION_H
#define SPROUTS_PUZZLE_MOVE_DESCRIPTION_H

#include "puzzle/position_features.h"

typedef struct {
    int count;
    int spots[MAX_SEARCH_LIVES]; /* ascending */
} SpotList;

/* Every line between the pair that meets the conditions, if there are any. */
typedef struct {
    SpotPair pair;
    int has_sides;     /* an int, so that the struct has no padding and compares as bytes */
    SpotList sides[2]; /* the other live spots of the region, on each side; the shorter first */
    int left_of[2];    /* the neighbour that is on the left as the line reaches pair.low, and
                        * pair.high; 0 if it does not matter */
} MoveDescription;

typedef bool (*PositionTest)(const Position *after, void *data);

/* MoveDescriptions that together match exactly the moves whose result passes `test`, each with
 * the fewest conditions. The first matches `first`, a move that passes. For Sprouts with at most
 * MAX_SEARCH_LIVES in play. The caller unrefs the result. */
[[nodiscard]] GArray *move_descriptions_find(const Position *position, const Move *first,
                                             PositionTest test, void *data);

bool move_description_matches(const MoveDescription *description, const Position *position,
                              const Move *move);

/* Each Move of the position, as position_visit_moves gives them. The caller unrefs the result. */
GArray *position_list_moves(const Position *position);

#endif
