#include "sheet/kinds/presentation.h"

static void prepare_card(const ContentBuilder *builder)
{
    builder->card->picture->annotation.numbers = NUMBERS_NONE; /* their order shows the answer */
    builder_set_field(builder, FIELD_BLANKS,
                      (const char *const[]){builder->puzzle->game->brussels ? "sheet.start_crosses"
                                                                            : "sheet.start_spots",
                                            "sheet.moves", nullptr});
}

static void write_summary(const ContentBuilder *builder)
{
    const Answer *answer = &builder->puzzle->answer;
    g_string_printf(builder->key->summary, "%d\u00a0/\u00a0%d", answer->start_spots,
                    answer->moves_played);
}

static void write_key(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    const Answer *answer = &builder->puzzle->answer;
    KeyContent *key = builder->key;
    bool is_brussels = builder->puzzle->game->brussels;
    APPEND_SENTENCE(key->answer, catalog, is_brussels ? "key.origin_brussels" : "key.origin",
                    "start", DECIMAL(answer->start_spots), "played", DECIMAL(answer->moves_played));
    if (answer->moves_played > 0) {
        APPEND_SENTENCE(key->marking, catalog, "key.origin_wrong", "lines",
                        DECIMAL(2 * answer->moves_played));
    }
    APPEND_SENTENCE(key->reason, catalog,
                    is_brussels ? "key.origin_reason_brussels" : "key.origin_reason", "lines",
                    DECIMAL(2 * answer->moves_played), "played", DECIMAL(answer->moves_played),
                    "spots", DECIMAL(answer->start_spots + answer->moves_played), "start",
                    DECIMAL(answer->start_spots));
    APPEND_SENTENCE(key->detail, catalog, "key.origin_picture");
    SheetPicture *picture = builder_create_picture(builder);
    picture->annotation.numbers = NUMBERS_NONE;
    picture->added_move_style = ADDED_NUMBERED;
    builder_set_key_picture(builder, picture);
}

const Presentation origin_presentation = {
    .prepare_card = prepare_card, .write_summary = write_summary, .write_key = write_key};
