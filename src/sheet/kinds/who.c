#include "sheet/kinds/game_length.h"
#include "sheet/kinds/phrases.h"
#include "sheet/kinds/presentation.h"
#include "sheet/kinds/strategy.h"
#include "solve/brussels.h"

static void prepare_card(const ContentBuilder *builder)
{
    builder_set_field(builder, FIELD_CHECKBOXES,
                      (const char *const[]){"sheet.mover", "sheet.other", nullptr});
}

static void write_summary(const ContentBuilder *builder)
{
    APPEND_SENTENCE(builder->key->summary, builder->catalog,
                    builder->puzzle->answer.mover_wins ? "grid.mover" : "grid.other");
}

static void write_brussels_reason(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    const Puzzle *puzzle = builder->puzzle;
    int move_count = brussels_count_moves_left(puzzle->position);
    game_length_write_brussels(builder);
    g_autofree char *moves = phrase_format_range(catalog, (MovesLeft){move_count, move_count});
    g_autofree char *starter = catalog_format_message(
        catalog, puzzle->answer.mover_wins ? "key.you_start" : "key.opponent_starts", nullptr);
    g_autofree char *last = catalog_format_message(
        catalog, puzzle->game->misere ? "key.last_theirs" : "key.last_yours", nullptr);
    APPEND_SENTENCE(builder->key->reason, catalog, "key.fixed", "starter", starter, "moves", moves,
                    "last", last);
}

static void write_key(const ContentBuilder *builder)
{
    const Explanation *explanation = builder->explanation;
    KeyContent *key = builder->key;
    bool mover_wins = builder->puzzle->answer.mover_wins;
    APPEND_SENTENCE(key->answer, builder->catalog, mover_wins ? "key.mover" : "key.other");
    if (builder->puzzle->game->brussels) {
        write_brussels_reason(builder);
        return;
    }
    if (explanation->has_wrong_answer) {
        APPEND_SENTENCE(key->detail, builder->catalog, "key.who_wrong");
    }
    if (explanation->solution.game) {
        APPEND_SENTENCE(key->reason, builder->catalog, "key.begin_marked");
    }
    if (mover_wins && !explanation->solution.game) {
        APPEND_SENTENCE(key->reason, builder->catalog, "key.searched");
        builder_set_key_picture(builder, builder_create_picture(builder));
    } else {
        strategy_write_proof(builder, strategy_create_picture(builder, FIRST_MOVE_SHORTEST));
    }
}

const Presentation who_presentation = {.depends_on_misere = true,
                                       .needs_trials = true,
                                       .prepare_card = prepare_card,
                                       .write_summary = write_summary,
                                       .write_key = write_key};
