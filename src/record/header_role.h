/* The state of split_text, and its decision whether a header's shape starts a game. */
#ifndef SPROUTS_RECORD_HEADER_ROLE_H
#define SPROUTS_RECORD_HEADER_ROLE_H

#include "record/lexer.h"

typedef enum : uint8_t { ROLE_PROSE, ROLE_HEADER, ROLE_UNCLEAR } HeaderRole;

/* The next move, unless a probable header comes first. */
typedef struct {
    const char *end; /* the result holds for every token before this address */
    int new_spot;    /* or NONE */
    bool has_header;
    Header header;
    HeaderPlacement header_placement;
} NextMove;

/* The prose that may be the title of the next game. */
typedef struct {
    const char *start; /* or nullptr */
    bool follows_result;
} TitleCandidate;

typedef struct {
    const char *start, *end; /* of a token */
    const char *line_start;
    bool is_words;
} TokenExtent;

typedef struct {
    Lexer lexer;
    bool is_open; /* a header or a move has started the game */
    Header game;  /* `start` is nullptr if the game has no header */
    const char *unclear;
    const char *prose_start; /* after the last move or header */
    const char *quoted_move; /* with no header: the first move, if all are within one sentence */
    bool has_error;
    NextMove next;
    TitleCandidate title;
    TokenExtent last;
    struct {
        TitleCandidate title; /* these two are as they were at the start of the current line */
        TokenExtent last;
        int line_breaks;
        const char *move_end; /* of the line's last move or header, or nullptr */
    } line;
} TextSplitter;

/* `header` is the token that the splitter's lexer has just read. */
HeaderRole splitter_classify_header(TextSplitter *splitter, const Header *header);

/* The address of a header in `comment` that the moves after it may belong to, or nullptr. */
const char *splitter_find_header_in_comment(TextSplitter *splitter, const Token *comment);

/* The last folded character other than spaces and emphasis. */
int token_extent_find_last_char(const TokenExtent *token);

#endif
