/* A record's text as a sequence of tokens. No text is skipped as commentary before it has been
 * tested for the shape of a move, a list and a header: each shape is a token of its own. */
#ifndef SPROUTS_RECORD_LEXER_H
#define SPROUTS_RECORD_LEXER_H

#include "record/header.h"
#include "record/move_syntax.h"

typedef enum : uint8_t {
    TOKEN_END,
    TOKEN_MOVE,
    TOKEN_MALFORMED,    /* the shape of a move or a list, with the wrong syntax */
    TOKEN_UNBALANCED,   /* a bracket */
    TOKEN_COMMENT,      /* with its braces, and any punctuation after them */
    TOKEN_LINE_COMMENT, /* from # */
    TOKEN_RESULT,       /* names the winner, unless a TOKEN_MOVE follows */
    /* The rest may be parts of one sentence. */
    TOKEN_HEADER,      /* the shape of one */
    TOKEN_QUOTED_MOVE, /* in a sentence after the result */
    TOKEN_ASIDE,       /* with its parentheses */
    TOKEN_LIST,        /* the shape of one after words, where it may be a citation */
    TOKEN_MARK,
    TOKEN_WORDS, /* within one line */
    TOKEN_PUNCTUATION,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start, *end;
    int line_breaks;     /* since the last token; more than one if there is a blank line */
    const char *problem; /* constant, if malformed or unbalanced */
    const char *closing; /* the bracket that closes a comment or an aside */
    Header header;
    MoveSyntax syntax; /* a move's remark follows its text; the caller clears it */
} Token;

/* A copy continues independently, for lookahead. */
typedef struct {
    const char *cursor;
    bool stores_lists;      /* see scan_move */
    const char *line_start; /* of the last token's line */
    int previous_chars[2];  /* before the cursor, the nearest first */
    TokenKind previous;     /* the last token that is no punctuation and no comment */
    int next_spot;          /* 0 before the game starts */
    bool has_moves;
    bool is_closed; /* a result has ended the game */
    /* Brackets are not paired again after an unbalanced one, which keeps the time linear. */
    const char *unbalanced_brace;
    const char *unbalanced_paragraph_end;
} Lexer;

Lexer lexer_create(const char *text, bool stores_lists);

/* Continues after `header`, as the start of a game. */
void lexer_start_game(Lexer *lexer, const Header *header);

Token lexer_read_token(Lexer *lexer);

static inline bool token_is_prose(const Token *token)
{
    return token->kind >= TOKEN_HEADER;
}

/* Whether a sentence continues after the run of moves at `text`, or ends there with punctuation. */
bool scan_sentence_encloses_moves(const char *text, bool accepts_punctuation);

/* The address after any punctuation and spaces, but not beyond `end`. */
const char *scan_skip_punctuation(const char *cursor, const char *end);

#endif
