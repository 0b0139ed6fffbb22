/* Text in the shape of a header. Whether it starts a game depends on its context; see
 * header_role.h. */
#ifndef SPROUTS_RECORD_HEADER_H
#define SPROUTS_RECORD_HEADER_H

#include <glib.h>
#include <stdint.h>

typedef enum : uint8_t {
    HEADER_UNSIGNED,      /* 3 */
    HEADER_SIGNED,        /* 3-, 2x+, and also 2x */
    HEADER_DETACHED_SIGN, /* 3 - */
    HEADER_IN_WORDS,      /* 3 spots, 3 misère; this form and the later ones are errors */
    HEADER_MALFORMED,     /* -3, 3--, 3~ */
    HEADER_UNSUPPORTED,   /* 3<1>+ */
} HeaderForm;

/* What precedes the header on its line. */
typedef enum : uint8_t {
    PLACEMENT_LINE_START, /* at most punctuation */
    PLACEMENT_LABELLED,   /* a label, a list marker, another cell or another game */
    PLACEMENT_SENTENCE,   /* words */
} HeaderPlacement;

/* What follows the header on its line. */
typedef enum : uint8_t {
    FOLLOWER_MOVE,
    FOLLOWER_PLAYERS,
    FOLLOWER_LINE_END,
    FOLLOWER_LOWER_CASE, /* the rest of a sentence */
    FOLLOWER_OTHER,
} HeaderFollower;

typedef struct {
    const char *start, *end;
    int spots;
    bool brussels, misere, has_sign;
    HeaderForm form;
    HeaderFollower follower;
    bool precedes_lower_case; /* on its line, or at the start of the next */
    int first_new_spot;       /* of the move that follows, with FOLLOWER_MOVE */
} Header;

/* Whether a header's shape starts at `text`, which starts a word. */
bool header_scan(const char *text, Header *header);

/* Finds the first header's shape that starts from `start` to before `end`. */
bool header_find(const char *start, const char *end, Header *header);

/* Whether a header may start at a character, after the folded `previous` ones (the nearest first).
 */
bool header_may_follow(const int previous[2], const Header *header);

/* `line_start` is the start of the header's line, or the end of a move on it. */
HeaderPlacement header_get_placement(const Header *header, const char *line_start);

/* Whether a move, the players or the end of the line follows. */
static inline bool header_is_delimited(const Header *header)
{
    return header->follower <= FOLLOWER_LINE_END;
}

/* The first word for misère play from `cursor` to `end`, or nullptr. */
const char *scan_find_misere_word(const char *cursor, const char *end);

#endif
