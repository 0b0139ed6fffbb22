/* A game with everything that its record says about it. */
#ifndef SPROUTS_RECORD_RECORD_H
#define SPROUTS_RECORD_RECORD_H

#include "base/diagnostic.h"
#include "game/game.h"
#include "record/marks.h"

typedef struct {
    char *remark;  /* such as "?" or "!!" */
    char *comment; /* the commentary after the move, in braces or not, without its marks */
    char *source;  /* the same with its marks; nullptr in a variation */
} Comment;

typedef struct Record Record;

/* An alternative line of play from a comment. */
typedef struct {
    Record *record;   /* the whole game from move 1, with only this line's notes and marks, and the
                         names that it inherits */
    int parent;       /* the index of the variation that it branches from, or NONE: the main line */
    int branch_step;  /* the number of moves, with equal Move values, shared with the parent */
    int comment_step; /* the step of the main line whose comment holds it */
} Variation;

/* Strings are nullptr where the record has no value. Otherwise they are valid UTF-8 on one line,
 * with single spaces and no control characters. */
struct Record {
    Game *game;
    Comment *notes;        /* by step: notes[n] is on move n, from 1; notes[0] is on the start */
    GPtrArray *marks;      /* of Mark, for all steps */
    Variation *variations; /* nested ones too, each after its parent; none in a variation */
    int variation_count;
    char *title;
    char *players[2]; /* the first mover first; both or neither */
    char *event;
    Player chooser;          /* who chose the header */
    Player result;           /* the winner that the record names; see record_get_winner */
    int number;              /* in its file, from 1 */
    SourceLocation location; /* of the game's header or first move */
};

/* A record with only the moves. It takes ownership of `game`. The caller frees it. */
[[nodiscard]] Record *record_new(Game *game);

/* A deep copy up to `move_count` moves, with the marks and variations of those steps. The result is
 * kept only if no move is dropped. The caller frees it. */
[[nodiscard]] Record *record_copy_prefix(const Record *record, int move_count);

void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

/* Appends the variation, takes ownership of its record, and returns its index. */
int record_add_variation(Record *record, Variation variation);

/* The marks to draw after `step` moves: those of that step, and each spot's latest name. The caller
 * frees the array, which is as from marks_new. */
[[nodiscard]] GPtrArray *record_list_marks(const Record *record, int step);

/* Who won on the board if the game was played out, or else whom the record names, if anyone. */
Player record_get_winner(const Record *record);

/* "I" or "II"; nullptr for PLAYER_NONE. */
const char *player_get_numeral(Player player);

#endif
