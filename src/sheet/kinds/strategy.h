/* Why a position is won, for the keys of the kinds that ask about winning. The text addresses the
 * winner as "you". */
#ifndef SPROUTS_SHEET_KINDS_STRATEGY_H
#define SPROUTS_SHEET_KINDS_STRATEGY_H

#include "sheet/kinds/builder.h"

/* The key position, with any winning move highlighted. The caller owns the result. */
[[nodiscard]] SheetPicture *strategy_create_picture(const ContentBuilder *builder,
                                                    FirstMoveForm form);

/* Tints the independent parts in `picture` and lists them in the reason. Returns false, and does
 * neither, if there is only one or the length of one is unknown. */
bool strategy_write_parts(const ContentBuilder *builder, SheetPicture *picture);

/* Sets `picture`, of the key position, as the key's, and writes why the player to move loses there,
 * with a panel for each of their main tries. Takes ownership of `picture`. */
void strategy_write_proof(const ContentBuilder *builder, SheetPicture *picture);

/* Adds a panel of the reader's wrong move and the opponent's reply, if `refutation` has a game.
 * Takes ownership of `heading`. */
void strategy_add_refutation(const ContentBuilder *builder, const Continuation *refutation,
                             FirstMoveForm form, char *heading);

#endif
