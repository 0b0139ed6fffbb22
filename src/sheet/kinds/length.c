#include "game/facts.h"
#include "sheet/kinds/game_length.h"
#include "sheet/kinds/phrases.h"
#include "sheet/kinds/presentation.h"
#include "sheet/kinds/strategy.h"

static void prepare_card(const ContentBuilder *builder)
{
    builder_set_field(builder, FIELD_BLANKS,
                      (const char *const[]){"sheet.fewest", "sheet.most", nullptr});
}

static void write_summary(const ContentBuilder *builder)
{
    MovesLeft left = builder->puzzle->answer.left;
    g_string_printf(builder->key->summary, "%d\u00a0/\u00a0%d", left.fewest, left.most);
}

static void write_key(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    KeyContent *key = builder->key;
    MovesLeft left = builder->puzzle->answer.left;
    APPEND_SENTENCE(key->answer, catalog, "key.length", "fewest", DECIMAL(left.fewest), "most",
                    DECIMAL(left.most));
    if (builder->puzzle->game->brussels) {
        game_length_write_brussels(builder);
        return;
    }
    g_autoptr(SheetPicture) picture = builder_create_picture(builder);
    bool has_parts = strategy_write_parts(builder, picture);
    if (has_parts) {
        g_autofree char *moves = phrase_format_range(catalog, left);
        APPEND_SENTENCE(key->reason, catalog, "key.parts_add", "moves", moves);
    }
    int lives = position_count_lives(builder->puzzle->position);
    APPEND_SENTENCE(has_parts ? key->detail : key->reason, catalog,
                    left.fewest < left.most ? "key.spare_varies" : "key.spare_fixed", "lives",
                    DECIMAL(lives), "fewest", DECIMAL(left.fewest), "most", DECIMAL(left.most),
                    "most_spare", DECIMAL(lives - left.fewest), "least_spare",
                    DECIMAL(lives - left.most));
    if (builder->explanation->has_wrong_answer) {
        APPEND_SENTENCE(key->marking, catalog, "key.length_wrong", "most",
                        DECIMAL(builder->explanation->wrong_answer.left.most));
    }
    game_length_add_extremes(builder);
    if (has_parts || key->panels->len == 0) {
        builder_set_key_picture(builder, g_steal_pointer(&picture));
    }
}

const Presentation length_presentation = {.needs_trials = true,
                                          .prepare_card = prepare_card,
                                          .write_summary = write_summary,
                                          .write_key = write_key};
