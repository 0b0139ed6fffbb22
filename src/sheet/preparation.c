#include "sheet/preparation.h"

#include "record/marks.h"
#include "sheet/card.h"
#include "sheet/kinds/drawn_move.h"
#include "sheet/kinds/presentation.h"

/* In gaps. */
static constexpr double TRIAL_BORDER = 1.8;
static constexpr double DEFAULT_BORDER = 0.9;

static constexpr double PLAY_AREA_PER_LIFE = 8; /* square gaps */
static constexpr double SPARE_SCALE = 0.7;
static constexpr double SPARE_GAP = 0.6; /* of the style's */

static void write_question(const ContentBuilder *builder, bool states_normal_play)
{
    const Puzzle *puzzle = builder->puzzle;
    g_autofree char *key = g_strconcat("sheet.ask_", puzzle_kind_get_name(puzzle->kind), nullptr);
    g_autofree char *brussels_key = g_strconcat(key, "_brussels", nullptr);
    bool has_brussels_key =
        puzzle->game->brussels && catalog_has_key(builder->catalog, brussels_key);
    g_autofree char *question =
        puzzle->question ? g_strdup(puzzle->question)
                         : catalog_format_message(builder->catalog,
                                                  has_brussels_key ? brussels_key : key, nullptr);
    if (presentation_get(puzzle->kind)->depends_on_misere &&
        (puzzle->game->misere || states_normal_play)) {
        APPEND_SENTENCE(builder->card->question, builder->catalog,
                        puzzle->game->misere ? "sheet.in_misere" : "sheet.in_normal", "question",
                        question);
    } else {
        g_string_assign(builder->card->question, question);
    }
}

/* Measures the card's picture. One that exceeds the page loses its border, and is then tried in
 * both orientations with ever smaller text. It keeps its gap, unless it is a strip of frames. */
static void fit_card(PreparedPuzzle *prepared, const PreparationOptions *options)
{
    static const double scales[] = {1, 1, 1, 0.85, 0.85, 0.7, 0.7, 0.5, 0.5};
    const SheetStyle *style = options->style;
    CardContent *card = &prepared->card;
    g_autoptr(Scene) scratch = sheet_create_scene(style, options->max_card_size);
    for (size_t attempt = 0; attempt < G_N_ELEMENTS(scales); attempt++) {
        card->border = attempt == 0 ? card->border : 0;
        card->text_scale = max_double(scales[attempt], MIN_FONT_SIZE / style->em);
        card->picture->is_rotated = attempt > 0 && attempt % 2 == 0;
        sheet_picture_measure(card->picture, style, card->text_scale,
                              style->gap *
                                  (card->field_kind == FIELD_FRAMES ? scales[attempt] : 1));
        if (card_measure(context_create_measuring(style, scratch), prepared,
                         options->max_card_size.x, false) <= options->max_card_size.y) {
            return;
        }
    }
}

static void add_spare_copy(const ContentBuilder *builder)
{
    SheetPicture *spare = builder_create_picture(builder);
    spare->annotation.numbers = NUMBERS_NONE;
    sheet_picture_measure(spare, builder->style, SPARE_SCALE, SPARE_GAP * builder->style->gap);
    builder->card->spare_copy = spare;
}

/* A set may state a move with a long route. The key explains a short equivalent, then shows the
 * stated move too, since the SVG interface requires a diagram of it. */
static void write_full_key(ContentBuilder builder, const Presentation *presentation)
{
    const Puzzle *stated = builder.puzzle;
    g_autoptr(GArray) short_moves = drawn_move_shorten_answer(&builder);
    Puzzle shortened = *stated;
    shortened.answer.moves = short_moves;
    builder.puzzle = short_moves ? &shortened : stated;
    g_autoptr(Explanation) explanation = puzzle_explain(builder.puzzle);
    builder.explanation = explanation;
    presentation->write_key(&builder);
    if (short_moves) {
        builder.puzzle = stated;
        drawn_move_add_stated_move(&builder);
    }
}

void prepared_puzzle_fill(PreparedPuzzle *prepared, const PreparationOptions *options)
{
    const Puzzle *puzzle = prepared->puzzle;
    const Presentation *presentation = presentation_get(puzzle->kind);
    g_autoptr(Drawing) drawing = puzzle_create_drawing(puzzle);
    CardContent *card = &prepared->card;
    ContentBuilder builder = {.puzzle = puzzle,
                              .game_number = prepared->game_number,
                              .style = options->style,
                              .catalog = options->style->catalog,
                              .drawing = drawing,
                              .card = card,
                              .key = &prepared->key};
    write_question(&builder, options->states_normal_play);
    card->picture = builder_create_picture(&builder);
    card->picture->annotation.lives = puzzle->level == LEVEL_BEGINNER && !puzzle->game->brussels;
    for (guint i = 0; puzzle->marks && i < puzzle->marks->len; i++) {
        g_ptr_array_add(card->picture->marks, mark_ref(puzzle->marks->pdata[i]));
    }
    card->border = presentation->needs_trials ? TRIAL_BORDER : DEFAULT_BORDER;
    if (presentation->needs_trials && !puzzle->game->brussels) {
        card->play_area = PLAY_AREA_PER_LIFE * position_count_playable_lives(puzzle->position);
    }
    if (presentation->prepare_card) {
        presentation->prepare_card(&builder);
    }
    fit_card(prepared, options);
    if (presentation->needs_trials && puzzle->level >= LEVEL_HARD && !puzzle->game->brussels) {
        add_spare_copy(&builder);
    }
    if (options->key_detail == KEY_DETAIL_SUMMARY) {
        presentation->write_summary(&builder);
    } else if (options->key_detail == KEY_DETAIL_FULL) {
        write_full_key(builder, presentation);
    }
}
