#include "sheet/kinds/presentation.h"

static void prepare_card(const ContentBuilder *builder)
{
    bool is_brussels = builder->puzzle->game->brussels;
    builder->card->row_count = 1;
    builder_set_field(builder, FIELD_TABLE,
                      (const char *const[]){is_brussels ? "sheet.crosses" : "sheet.spots",
                                            "sheet.lines", "sheet.regions", "sheet.lives",
                                            is_brussels ? "sheet.sum_brussels" : "sheet.sum",
                                            nullptr});
}

static void write_summary(const ContentBuilder *builder)
{
    const Answer *answer = &builder->puzzle->answer;
    g_string_printf(builder->key->summary, "%d\u00a0/\u00a0%d\u00a0/\u00a0%d / %d\u00a0/\u00a0%d",
                    answer->spots, answer->lines, answer->regions, answer->lives,
                    answer->spots - answer->lines + answer->regions);
}

static void write_key(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    const Answer *answer = &builder->puzzle->answer;
    const Game *game = builder->puzzle->game;
    KeyContent *key = builder->key;
    APPEND_SENTENCE(key->answer, catalog, game->brussels ? "key.count_brussels" : "key.count",
                    "spots", DECIMAL(answer->spots), "lines", DECIMAL(answer->lines), "regions",
                    DECIMAL(answer->regions), "lives", DECIMAL(answer->lives));
    const Answer *wrong = &builder->explanation->wrong_answer;
    if (wrong->lines > 0) {
        APPEND_SENTENCE(key->marking, catalog, "key.lines_wrong", "lines", DECIMAL(wrong->lines));
    }
    if (wrong->regions > 0) {
        APPEND_SENTENCE(key->marking, catalog, "key.regions_wrong", "regions",
                        DECIMAL(wrong->regions));
    }
    int component_count = position_count_components(builder->puzzle->position);
    g_autofree char *sum =
        g_strdup_printf("%d\u00a0−\u00a0%d\u00a0+\u00a0%d\u00a0=\u00a0%d", answer->spots,
                        answer->lines, answer->regions, component_count + 1);
    APPEND_SENTENCE(key->reason, catalog, "key.regions_numbered");
    APPEND_SENTENCE(key->reason, catalog, component_count == 1 ? "key.euler" : "key.euler_pieces",
                    "sum", sum, "pieces", DECIMAL(component_count));
    if (game->brussels) {
        APPEND_SENTENCE(key->detail, catalog, "key.brussels_arms", "lives", DECIMAL(answer->lives),
                        "start", DECIMAL(game->start_spots));
    } else {
        APPEND_PLURAL_SENTENCE(key->detail, catalog, "key.lives_spent", 3 * game->start_spots,
                               "played", DECIMAL(game->move_count), "lives",
                               DECIMAL(answer->lives));
    }
    SheetPicture *picture = builder_create_picture(builder);
    picture->annotation.numbers = NUMBERS_NONE;
    picture->annotation.regions = REGIONS_ALL;
    picture->annotation.region_numbers = true;
    builder_set_key_picture(builder, picture);
}

const Presentation count_presentation = {
    .prepare_card = prepare_card, .write_summary = write_summary, .write_key = write_key};
