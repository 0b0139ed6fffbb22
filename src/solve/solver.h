/* Exact values of positions. Every result is proved; a search that reaches a limit returns unknown.
 */
#ifndef SPROUTS_SOLVE_SOLVER_H
#define SPROUTS_SOLVE_SOLVER_H

#include "base/random.h"
#include "solve/encoding/encoded_position.h"
#include "solve/limits.h"
#include "solve/outcome.h"

constexpr int MAX_LISTED_MOVES = 200'000;

/* The default memory cap and no other limit. */
SolverLimits solver_get_default_limits(void);

/* Caches results across queries. It is cheap to create, and is used by one thread at a time. Under
 * a node budget, whether a result is found depends only on the earlier queries. */
typedef struct Solver Solver;

/* nullptr `limits` means the defaults. The caller frees it. */
Solver *solver_new(const SolverLimits *limits);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

/* All queries share one budget of nodes and seconds. This resets it. */
void solver_reset_budget(Solver *solver);

/* The nodes counted since the last reset. */
uint64_t solver_get_node_count(const Solver *solver);

/* Charges the caller's own work to the budget, and returns solver_has_budget. */
bool solver_count_nodes(Solver *solver, uint64_t nodes);

/* Whether nodes and seconds are left. */
bool solver_has_budget(const Solver *solver);

/* Exchanges normal-play results with other solvers. Call it between queries, always with the same
 * `cache`. Results stay exact, but node counts then depend on timing. */
struct SharedNimberCache;
void solver_sync_nimbers(Solver *solver, struct SharedNimberCache *cache);

Outcome solver_find_encoded_outcome(Solver *solver, const EncodedPosition *encoded, bool misere);

/* The same, but it uses at most `nodes` of the budget. */
Outcome solver_find_encoded_outcome_within(Solver *solver, const EncodedPosition *encoded,
                                           bool misere, uint64_t nodes);

int solver_find_encoded_nimber(Solver *solver, const EncodedPosition *encoded);
[[nodiscard]] bool solver_find_encoded_moves_left(Solver *solver, const EncodedPosition *encoded,
                                                  MovesLeft *left);

/* The number of distinct reachable game trees, the finished game included; NONE if unknown. It
 * allocates a separate table, up to the solver's memory limit. */
int64_t solver_count_game_trees(Solver *solver, const EncodedPosition *encoded);

/* The queries on a Position also accept Brussels Sprouts, which has a closed form. */

Outcome solver_find_outcome(Solver *solver, const Position *position, bool misere);

/* The same, but it uses at most `nodes` of the budget. */
Outcome solver_find_outcome_within(Solver *solver, const Position *position, bool misere,
                                   uint64_t nodes);

/* The value in normal play, or UNKNOWN_NIMBER. */
int solver_find_nimber(Solver *solver, const Position *position);

/* The minimum and maximum number of remaining moves. False if unknown. */
bool solver_find_moves_left(Solver *solver, const Position *position, MovesLeft *left);

/* Every Move, in order of the spots joined; those that join the same spots and leave equivalent
 * positions count once. Each has an exact spelling. nullptr if there are more than MAX_LISTED_MOVES
 * candidates; otherwise the caller unrefs it. */
GArray *solver_list_distinct_moves(const Position *position);

/* The same, counting a node for each candidate. Also nullptr if the budget runs out. */
GArray *solver_list_moves_within_budget(Solver *solver, const Position *position);

/* The distinct moves that win. nullptr if unknown; otherwise the caller unrefs it. */
GArray *solver_list_winning_moves(Solver *solver, const Position *position, bool misere);

/* Picks a winning move and returns OUTCOME_WIN, or any move and OUTCOME_LOSS if all lose. With
 * OUTCOME_UNKNOWN there is no move. The game must not be over. Among winning moves it prefers those
 * that are quick to prove, so the choice depends on the earlier queries too. `random` may be
 * nullptr. */
Outcome solver_choose_perfect_move(Solver *solver, const Position *position, bool misere,
                                   Random *random, Move *move);

#endif
