/* A position's moves with the values that grading and explanations select them by. */
#ifndef SPROUTS_PUZZLE_EVALUATED_MOVE_H
#define SPROUTS_PUZZLE_EVALUATED_MOVE_H

#include "puzzle/position_features.h"
#include "solve/solver.h"

constexpr MovesLeft UNKNOWN_MOVES_LEFT = {NONE, NONE};

typedef struct {
    Move move;
    SpotPair pair;
    bool wins;
    MovesLeft left;   /* after it, or UNKNOWN_MOVES_LEFT */
    int route_length; /* as move_estimate_route_length gives */
} EvaluatedMove;

/* UNKNOWN_MOVES_LEFT if the budget runs out, or a region has too many lives to try. */
MovesLeft position_measure_moves_left(const Position *position, Solver *solver);

/* An EvaluatedMove for each of solver_list_distinct_moves, in its order. nullptr if an outcome is
 * unknown; otherwise the caller unrefs it. */
[[nodiscard]] GArray *position_evaluate_moves(const Position *position, bool misere,
                                              Solver *solver);

/* The cost of a move; EXCLUDED_MOVE if it must not be selected. */
typedef int (*MoveCost)(const EvaluatedMove *move, const void *context);
constexpr int EXCLUDED_MOVE = G_MAXINT;

/* The first of `moves` with the least cost; nullptr if `moves` is, or all are excluded. */
const EvaluatedMove *moves_find_min_cost(const GArray *moves, MoveCost get_cost,
                                         const void *context);

static inline int moves_left_get_range(MovesLeft left)
{
    return left.most - left.fewest;
}

static inline bool moves_left_is_fixed(MovesLeft left)
{
    return left.fewest == left.most && left.most != NONE;
}

#endif
