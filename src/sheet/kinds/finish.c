#include "sheet/kinds/drawn_move.h"
#include "sheet/kinds/presentation.h"
#include "sheet/kinds/strategy.h"

static void write_key(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    drawn_move_write_answer(builder, "key.finish", "key.finish_only");
    APPEND_SENTENCE(builder->key->reason, catalog, "key.finish_reason");
    SheetPicture *picture = strategy_create_picture(builder, FIRST_MOVE_AS_STATED);
    picture->is_continuation = false; /* the set itself states this move */
    sheet_picture_circle_survivors(picture);
    builder_set_key_picture(builder, picture);

    const Continuation *refutation = &builder->explanation->refutations[0];
    if (refutation->game) {
        GString *caption = builder_add_panel(
            builder, builder_create_continuation(builder, refutation, FIRST_MOVE_SHORTEST),
            ADDED_READER_FIRST, catalog_format_message(catalog, "key.tempting", nullptr));
        APPEND_SENTENCE(caption, catalog, "key.finish_wrong");
    }
}

const Presentation finish_presentation = {
    .needs_trials = true, .write_summary = drawn_move_write_summary, .write_key = write_key};
