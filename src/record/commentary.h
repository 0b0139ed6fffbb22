/* Joins the prose tokens between two moves into the text of one comment or title. */
#ifndef SPROUTS_RECORD_COMMENTARY_H
#define SPROUTS_RECORD_COMMENTARY_H

#include "record/lexer.h"

typedef struct {
    GString *text;
    const char *pending_start, *pending_end; /* adjacent tokens that are not yet in `text` */
    gsize result_offset, result_length;      /* of a result in `text`; no length if it has none */
} Commentary;

/* Adds a prose token, a comment or a result. */
void commentary_add_token(Commentary *commentary, const Token *token);

/* Drops a move number such as "12." from the end, before the move with this number. */
void commentary_drop_move_number(Commentary *commentary, int move_number);

/* Drops the result, and returns whether there was one. */
bool commentary_drop_result(Commentary *commentary);

/* The text, or nullptr if it is empty, and starts again. The caller frees it. */
[[nodiscard]] char *commentary_take_text(Commentary *commentary);

#endif
