/* A puzzle is a game and a question about it. A set is what `sprouts puzzles` writes. */
#ifndef SPROUTS_PUZZLE_PUZZLE_H
#define SPROUTS_PUZZLE_PUZZLE_H

#include "drawing/drawing.h"
#include "game/game.h"
#include "puzzle/kind.h"

constexpr int MAX_PUZZLES = 5000;
constexpr int MAX_PUZZLE_SPOTS = 100; /* in the picture */
constexpr int MAX_CHOICES = 4;
constexpr int MAX_STRIP_MOVES = 8;

/* The approximate width over height of a sheet's picture frame, on any paper. */
constexpr double PUZZLE_ASPECT = 1.4;

/* The index of `name` among the first `count` of `names`, ignoring case; or NONE. */
int find_name_index(const char *const *names, int count, const char *name);

/* Only the fields of the puzzle's kind are set; the others are zero. */
typedef struct {
    GArray *moves;                    /* win, finish: of Move; the key draws the first */
    bool mover_wins;                  /* who */
    MovesLeft left;                   /* length */
    int spots, lines, regions, lives; /* count */
    int choice;                       /* choice: an index into Puzzle.choices */
    GArray *playable_spots;           /* playable: of int, ascending */
    int start_spots, moves_played;    /* origin */
    int mistake;                      /* mistake: a move number, from 1 */
} Answer;

/* Frees the arrays. */
void answer_clear(Answer *answer);

struct Puzzle {
    char *id;
    PuzzleKind kind;
    Level level;
    int variant; /* from 1; 0 if the puzzle belongs to no variant */
    Game *game;
    Position *position; /* after all moves of `game` */
    GArray *choices;    /* choice: 2 to MAX_CHOICES of Move, lettered from A; otherwise nullptr */
    int first_move; /* mistake: the strip shows the moves from this number (from 1) to the last */
    Answer answer;
    /* The author's own; each may be nullptr. */
    char *question, *hint, *solution, *chapter;
    GPtrArray *marks;  /* of Mark, from the record's comments */
    char *record_text; /* the record as the author wrote it */
    Drawing *drawing;  /* a cache for puzzle_create_drawing; may be nullptr */
};

/* Takes ownership of `game`. The id, level and answer are unset. The caller frees the result. */
[[nodiscard]] Puzzle *puzzle_new(PuzzleKind kind, Game *game);
void puzzle_free(Puzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Puzzle, puzzle_free)

/* An id derived from the kind, the record and the variant. The caller frees it. */
[[nodiscard]] char *puzzle_create_default_id(const Puzzle *puzzle);

/* The earliest position that the question is about: the one before `first_move`, if that is set.
 * The caller frees it. */
[[nodiscard]] Position *puzzle_build_search_root(const Puzzle *puzzle);

/* The layout of puzzle->position, which does not depend on the answer. It is a copy if the
 * generator has already computed it. The caller frees it. */
[[nodiscard]] Drawing *puzzle_create_drawing(const Puzzle *puzzle);

typedef struct {
    char *seed;  /* nullptr if the set was not generated */
    char *title; /* nullptr for the sheet's default */
    /* In printing order. Either no puzzle has a variant, or all have one and they are sorted by it.
     */
    GPtrArray *puzzles;
} PuzzleSet;

/* Called after each puzzle of a set that is being generated or read. */
typedef void (*PuzzleProgress)(int done, int count);

/* An empty set, which owns the puzzles added to it. The caller frees it. */
[[nodiscard]] PuzzleSet *puzzle_set_new(void);
void puzzle_set_free(PuzzleSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PuzzleSet, puzzle_set_free)

/* Prefixes `error` with `puzzle 3 ("ID"): `. `index` counts from 0; `id` may be nullptr. */
void puzzle_prefix_error(GError **error, int index, const char *id);

#endif
