#include "sheet/kinds/drawn_move.h"
#include "sheet/kinds/presentation.h"
#include "sheet/kinds/strategy.h"

static void write_key(const ContentBuilder *builder)
{
    drawn_move_write_answer(builder, "key.win", "key.only");
    SheetPicture *picture = strategy_create_picture(builder, FIRST_MOVE_AS_STATED);
    picture->is_continuation = false; /* the set itself states this move */
    strategy_write_proof(builder, picture);
    strategy_add_refutation(builder, &builder->explanation->refutations[0], FIRST_MOVE_SHORTEST,
                            catalog_format_message(builder->catalog, "key.tempting", nullptr));
}

const Presentation win_presentation = {.depends_on_misere = true,
                                       .needs_trials = true,
                                       .write_summary = drawn_move_write_summary,
                                       .write_key = write_key};
