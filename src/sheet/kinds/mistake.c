#include "sheet/kinds/presentation.h"
#include "sheet/kinds/strategy.h"

static void prepare_card(const ContentBuilder *builder)
{
    CardContent *card = builder->card;
    card->field_kind = FIELD_FRAMES;
    card->border = 0;
    card->picture->annotation.highlight_last = true;
    for (int move = builder->puzzle->first_move; move <= card->picture->step; move++) {
        g_ptr_array_add(card->labels,
                        catalog_format_plural(builder->catalog, "sheet.move", move, nullptr));
    }
}

static void write_summary(const ContentBuilder *builder)
{
    g_string_printf(builder->key->summary, "%d", builder->puzzle->answer.mistake);
}

static void write_key(const ContentBuilder *builder)
{
    const MessageCatalog *catalog = builder->catalog;
    const Explanation *explanation = builder->explanation;
    KeyContent *key = builder->key;
    int mistake = builder->puzzle->answer.mistake;
    APPEND_PLURAL_SENTENCE(key->answer, catalog, "key.mistake", mistake);
    if (explanation->has_wrong_answer) {
        APPEND_PLURAL_SENTENCE(key->marking, catalog, "key.mistake_wrong",
                               explanation->wrong_answer.mistake);
    }
    if (explanation->solution.game) {
        APPEND_PLURAL_SENTENCE(key->reason, catalog, "key.mistake_better", mistake);
        strategy_write_proof(builder, strategy_create_picture(builder, FIRST_MOVE_SHORTEST));
    } else {
        APPEND_SENTENCE(key->reason, catalog, "key.searched");
    }
    strategy_add_refutation(builder, &explanation->refutations[0], FIRST_MOVE_AS_STATED,
                            catalog_format_plural(catalog, "key.mistake_played", mistake, nullptr));
}

const Presentation mistake_presentation = {.depends_on_misere = true,
                                           .prepare_card = prepare_card,
                                           .write_summary = write_summary,
                                           .write_key = write_key};
