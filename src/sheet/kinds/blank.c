#include "sheet/kinds/game_length.h"
#include "sheet/kinds/presentation.h"

static constexpr double PLAY_AREA_PER_SPOT = 32; /* square gaps */
static constexpr int RESULT_ROW_COUNT = 3;

static void prepare_card(const ContentBuilder *builder)
{
    const Game *game = builder->puzzle->game;
    builder->card->border = 1.2;
    builder->card->play_area = (game->brussels ? 2 : 1) * PLAY_AREA_PER_SPOT * game->start_spots;
    builder->card->row_count = RESULT_ROW_COUNT;
    builder_set_field(
        builder, FIELD_TABLE,
        (const char *const[]){game->brussels ? "sheet.start_crosses" : "sheet.start_spots",
                              "sheet.moves", "sheet.winner", nullptr});
}

static void write_summary(const ContentBuilder *builder)
{
    const Game *game = builder->puzzle->game;
    if (game->brussels) {
        g_string_printf(builder->key->summary, "%d", 5 * game->start_spots - 2);
    } else {
        g_string_printf(builder->key->summary, "%d…%d", 2 * game->start_spots,
                        3 * game->start_spots - 1);
    }
}

static void write_key(const ContentBuilder *builder)
{
    static const char *const winner_keys[2][2] = {{"key.second_can_win", "key.first_can_win"},
                                                  {"key.second_wins", "key.first_wins"}};
    KeyContent *key = builder->key;
    bool is_brussels = builder->puzzle->game->brussels;
    Outcome opening = builder->explanation->opening;
    APPEND_SENTENCE(key->answer, builder->catalog,
                    is_brussels ? "key.blank_brussels" : "key.blank");
    if (is_brussels) {
        game_length_write_brussels(builder);
    } else {
        game_length_write_formula(builder, key->reason);
        game_length_add_extremes(builder);
    }
    if (opening != OUTCOME_UNKNOWN) {
        APPEND_SENTENCE(key->reason, builder->catalog,
                        winner_keys[is_brussels][opening == OUTCOME_WIN]);
    }
}

const Presentation blank_presentation = {.depends_on_misere = true,
                                         .prepare_card = prepare_card,
                                         .write_summary = write_summary,
                                         .write_key = write_key};
