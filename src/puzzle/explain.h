/* Why an answer is right, as proved facts that a key can show in pictures. */
#ifndef SPROUTS_PUZZLE_EXPLAIN_H
#define SPROUTS_PUZZLE_EXPLAIN_H

#include "puzzle/move_description.h"
#include "puzzle/puzzle.h"

constexpr int MAX_TRIES = 3;

/* A game that shares its first `base_move_count` moves with the puzzle's, and then adds moves. */
typedef struct {
    Game *game;                /* nullptr if there is no such continuation */
    int base_move_count;       /* all moves of the puzzle's game, except in `mistake` */
    MovesLeft left;            /* after the last move of `game`; -1 and -1 if unknown */
    bool has_equivalent_lands; /* that position has two lands, and they are equivalent */
} Continuation;

/* A field that does not apply to the kind is zero, and so is one that the node budget left
 * unproved. The "key position" is the one after `solution` if there is one, else the puzzle's. */
struct Explanation {
    /* win, finish, choice: the answer's move. who, if the mover wins: a winning move. mistake: a
     * winning move in place of the mistake. */
    Continuation solution;
    /* win, finish: the MoveDescriptions that a marker accepts. A drawn move is right exactly if it
     * matches one; the first matches `solution`. */
    GArray *accepted_moves;

    /* win, choice, who, mistake, length, playable: the key position. */
    bool is_length_known;
    MovesLeft left;
    GArray *lands; /* of LandFacts: its independent parts; nullptr in Brussels Sprouts */
    bool has_equivalent_lands; /* it has two lands, and they are equivalent */

    /* win, choice, who, mistake, unless the length is fixed: the loser's main tries in the key
     * position. Each adds a try and the winning reply (after `solution`, if there is one). Further
     * pairs of moves follow until the length is fixed or, in normal play, twins remain. The last
     * reply is missing if the loser ends a misère game. */
    Continuation tries[MAX_TRIES];
    int try_count;
    int option_count; /* the loser's inequivalent moves; equal to try_count if all are shown */

    /* Games played to the end from the key position. length, blank: both, or only `shortest` if the
     * length is fixed. win, choice, who, mistake: `shortest`, if the length is fixed and not 0. */
    Continuation shortest, longest;

    /* Wrong moves, each continued as a try is (in `finish`, by a move that is still
     * possible). win, finish: [0] is the most tempting one. choice:
     * one for each wrong choice, at its index. mistake: [0] is the mistake. */
    Continuation refutations[MAX_CHOICES];
    /* win, finish: refutations[0] in words; pair.low is 0 if there is none. */
    MoveDescription wrong_move;

    /* The tempting wrong answer of the other kinds.
     * count: the outside is not counted, and each move is counted as one line.
     * length: `most` is the lives less one, as if only one life had to remain.
     * playable: every spot with a life, including the isolated ones.
     * origin: each line from spot to spot is counted as a move (only `moves_played` is set).
     * who: the result of the longest game.
     * mistake: a later or earlier move of the strip, made when the game was already lost. */
    bool has_wrong_answer;
    Answer wrong_answer;

    /* mistake: who wins with best play before the strip, then after each of its moves. */
    Player winners[MAX_STRIP_MOVES + 1];
    /* playable, finish: of int, ascending: spots with a life that no move can use. */
    GArray *isolated_spots;
    Outcome opening; /* blank: for the first player, with best play */
};

/* `puzzle` must be solved. Threads may call this at once. The caller frees the result. */
[[nodiscard]] Explanation *puzzle_explain(const Puzzle *puzzle);
void explanation_free(Explanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explanation, explanation_free)

/* Only `accepted_moves`, which needs no search; nullptr for other kinds. The caller unrefs it. */
[[nodiscard]] GArray *puzzle_describe_accepted_moves(const Puzzle *puzzle);

#endif
