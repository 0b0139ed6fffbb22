#include "sheet/kinds/presentation.h"
#include "sheet/kinds/strategy.h"

static const char *const letters[MAX_CHOICES] = {"A", "B", "C", "D"};

static void prepare_card(const ContentBuilder *builder)
{
    const GArray *choices = builder->puzzle->choices;
    CardContent *card = builder->card;
    card->field_kind = FIELD_CHECKBOXES;
    card->border = 0;
    for (guint i = 0; i < choices->len; i++) {
        DashedMove move = {card->picture->step, g_array_index(choices, Move, i),
                           .class_name = "choice"};
        g_strlcpy(move.label, letters[i], sizeof move.label);
        g_array_append_val(card->picture->dashed_moves, move);
        g_ptr_array_add(card->labels, g_strdup(letters[i]));
    }
}

static void write_summary(const ContentBuilder *builder)
{
    g_string_assign(builder->key->summary, letters[builder->puzzle->answer.choice]);
}

static void write_key(const ContentBuilder *builder)
{
    const Puzzle *puzzle = builder->puzzle;
    APPEND_SENTENCE(builder->key->answer, builder->catalog, "key.choice", "letter",
                    letters[puzzle->answer.choice]);
    strategy_write_proof(builder, strategy_create_picture(builder, FIRST_MOVE_AS_STATED));
    for (guint i = 0; i < puzzle->choices->len; i++) {
        strategy_add_refutation(builder, &builder->explanation->refutations[i],
                                FIRST_MOVE_AS_STATED,
                                catalog_format_message(builder->catalog, "key.choice_wrong",
                                                       "letter", letters[i], nullptr));
    }
}

const Presentation choice_presentation = {.depends_on_misere = true,
                                          .needs_trials = true,
                                          .prepare_card = prepare_card,
                                          .write_summary = write_summary,
                                          .write_key = write_key};
