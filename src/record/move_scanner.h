/* The syntax of one move. Its parts may be separated by spaces and line breaks. */
#ifndef SPROUTS_RECORD_MOVE_SCANNER_H
#define SPROUTS_RECORD_MOVE_SCANNER_H

#include "record/move_syntax.h"

#define MOVE_FORM_MESSAGE "a move is written f(g)h, as in 1(4)2"
#define LIST_FORM_MESSAGE                                                                          \
    "a move has one list, in square brackets straight after it, as in 1(6)1[2,3]"

/* From this value, a number in parentheses that no spot follows on its line is a year. */
constexpr int MIN_YEAR = 1900;

typedef struct {
    bool found;          /* the text starts with f(g)h, even if there is a problem after that */
    const char *problem; /* a constant clause on the syntax error after f(g)h, or nullptr */
    MoveSyntax syntax;   /* text and length exclude the remark; the caller clears it */
    const char *end;     /* after the remark, or at the syntax error */
} ScannedMove;

/* Reads a move, its list and its remark. Without `stores_list`, the list is only validated, and
 * nothing is allocated. */
ScannedMove scan_move(const char *text, bool stores_list);

/* The new spot g if the text starts with f(g)h, or else NONE. */
int scan_peek_new_spot(const char *text);

static inline bool scan_starts_move(const char *text)
{
    return scan_peek_new_spot(text) != NONE;
}

/* Consumes whitespace, a spot number and any arm letter. */
bool scan_read_vertex(const char **cursor, Vertex *vertex);

/* Consumes a vertex or a range such as 10-12, adds it to `listed` unless that is nullptr, and
 * subtracts its size from `*capacity`. Returns a constant clause on any error, or nullptr. */
const char *scan_read_vertex_range(const char **cursor, VertexSet *listed, int *capacity);

#endif
