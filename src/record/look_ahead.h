/* Finds the first sequence of candidates under which every move of a record is legal. */
#ifndef SPROUTS_RECORD_LOOK_AHEAD_H
#define SPROUTS_RECORD_LOOK_AHEAD_H

#include "game/game.h"
#include "record/move_candidates.h"

/* One move of the sequence being tried. */
typedef struct {
    MoveCandidates candidates;
    int chosen;
    int end_boundary;               /* for position_undo_move */
    bool has_failed;                /* since the candidates were generated */
    VertexSet *conflict_set;        /* of the failed candidates; valid if has_failed */
    VertexSet *nogood_conflict_set; /* the union for the nogoods of this step, or nullptr */
} LookAheadStep;

/* The fields are for reading only. */
typedef struct {
    const Game *prefix;
    const MoveSyntax *moves; /* those after the prefix */
    int move_count;          /* including the prefix */
    Position *position;
    LookAheadStep *steps; /* those below position->move_count are played */
    int furthest_failure; /* the furthest move that could not be played, or NONE */
    Game *furthest_game;  /* the first sequence that got that far, in a search from the start */
    int *last_use; /* by vertex: the last move up to furthest_failure that names it, or NONE */
    GHashTable *nogoods;
    gint64 budget; /* darts that may still be visited in backtracking */
} LookAhead;

typedef enum : uint8_t {
    LOOK_AHEAD_FOUND,
    LOOK_AHEAD_ILLEGAL,
    LOOK_AHEAD_BUDGET_EXCEEDED
} LookAheadResult;

/* The initial `budget`, which takes about a second to spend. */
constexpr gint64 LOOK_AHEAD_BUDGET = 400'000'000;

/* A search for `moves` after the fixed moves of `prefix`. Both must outlive it. The caller frees
 * it. */
LookAhead *look_ahead_new(const Game *prefix, const MoveSyntax *moves, int move_count);
void look_ahead_free(LookAhead *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LookAhead, look_ahead_free)

/* Plays all the remaining moves, without changing those played so far. After a failure, it
 * stops anywhere among the remaining ones. */
LookAheadResult look_ahead_play_remaining(LookAhead *search);

/* Plays one of the candidates that were generated when the next move was last reached. */
void look_ahead_play_candidate(LookAhead *search, int candidate);

/* Undoes moves until `move_count` remain. */
void look_ahead_rewind(LookAhead *search, int move_count);

/* The moves played so far. The caller frees it. */
Game *look_ahead_copy_game(const LookAhead *search);

#endif
