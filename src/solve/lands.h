/* The independent lands of a position, and the strings that identify them. */
#ifndef SPROUTS_SOLVE_LANDS_H
#define SPROUTS_SOLVE_LANDS_H

#include "solve/solver.h"

/* The position string of a game of Sprouts, such as "0*2.A|1A+22"; "!" when the game is over.
 * nullptr for Brussels Sprouts. The caller frees it. */
char *position_format_string(const Position *position);

/* Equal keys mean equivalent positions: equal up to dead structure, spot numbers, the outer region
 * and the reflection of each region. Accepts Brussels Sprouts too. The caller frees it. */
char *position_compute_key(const Position *position);

/* Regions that share live spots. A move changes only one land. */
typedef struct {
    GArray *spots;   /* of int, ascending: the spots that can still be joined */
    GArray *regions; /* of Region, ascending: the live regions */
    char *key;       /* as position_compute_key gives for this land alone */
    int lives;       /* of those spots */
    int nimber;      /* in normal play, or UNKNOWN_NIMBER */
    MovesLeft left;  /* both 0 if unknown */
} LandFacts;

/* The LandFacts of a game of Sprouts, in order of their lowest spots; none when it is over.
 * Unreffing the array frees them. */
GArray *solver_list_lands(Solver *solver, const Position *position);

#endif
