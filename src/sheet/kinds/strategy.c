#include "sheet/kinds/strategy.h"

#include "sheet/kinds/phrases.h"
#include "solve/lands.h"

SheetPicture *strategy_create_picture(const ContentBuilder *builder, FirstMoveForm form)
{
    const Continuation *solution = &builder->explanation->solution;
    if (!solution->game) {
        return builder_create_picture(builder);
    }
    SheetPicture *picture = builder_create_continuation(builder, solution, form);
    picture->annotation.highlight_last = true;
    return picture;
}

bool strategy_write_parts(const ContentBuilder *builder, SheetPicture *picture)
{
    const GArray *lands = builder->explanation->lands;
    if (!lands || lands->len < 2) {
        return false;
    }
    g_autoptr(GString) list = g_string_new(nullptr);
    for (guint i = 0; i < lands->len; i++) {
        const LandFacts *land = &g_array_index(lands, LandFacts, i);
        if (land->left.most == 0) {
            return false;
        }
        g_autofree char *spots = phrase_format_spots(builder, land->spots);
        g_autofree char *moves = phrase_format_range(builder->catalog, land->left);
        text_append_item(list, "; ",
                         catalog_format_message(builder->catalog, "key.part", "spots", spots,
                                                "moves", moves, nullptr));
    }
    APPEND_PLURAL_SENTENCE(builder->key->reason, builder->catalog, "key.parts", (int)lands->len,
                           "list", list->str);
    sheet_picture_tint_lands(picture, lands);
    return true;
}

static void write_result(const ContentBuilder *builder, bool does_reader_win, GString *caption)
{
    static const char *const keys[2][2] = {{"key.they_win", "key.you_win"},
                                           {"key.you_lose", "key.they_lose"}};
    const char *key = keys[builder->puzzle->game->misere][does_reader_win];
    text_append_item(caption, "\n", catalog_format_message(builder->catalog, key, nullptr));
}

/* Appends how the game ends after `continuation`, whose added move `losing_move`, from 1, loses. */
static void write_ending(const ContentBuilder *builder, const Continuation *continuation,
                         int losing_move, bool does_reader_win, GString *caption)
{
    const MessageCatalog *catalog = builder->catalog;
    MovesLeft left = continuation->left;
    bool is_misere = builder->puzzle->game->misere;
    int reply_count = continuation->game->move_count - continuation->base_move_count - losing_move;
    g_autofree char *after = catalog_format_message(catalog,
                                                    reply_count == 0  ? "key.after_move"
                                                    : reply_count > 1 ? "key.after_sample"
                                                    : does_reader_win ? "key.after_your_reply"
                                                                      : "key.after_their_reply",
                                                    nullptr);
    if (left.most == 0) {
        APPEND_SENTENCE(caption, catalog, "key.now_over", "after", after);
    } else if (left.most > 0 && left.fewest == left.most) {
        APPEND_PLURAL_SENTENCE(caption, catalog, "key.now_fixed", left.most, "after", after);
    } else if (continuation->has_equivalent_lands && !is_misere) {
        APPEND_SENTENCE(caption, catalog, does_reader_win ? "key.you_copy" : "key.they_copy",
                        "after", after);
    } else {
        APPEND_SENTENCE(caption, catalog, "key.now_open", "after", after);
    }
    write_result(builder, does_reader_win, caption);
}

static GString *add_key_position_panel(const ContentBuilder *builder,
                                       const Continuation *continuation, char *heading)
{
    bool has_solution = builder->explanation->solution.game != nullptr;
    return builder_add_panel(builder, builder_continue_key_picture(builder, continuation),
                             has_solution ? ADDED_READER_FIRST : ADDED_OPPONENT_FIRST, heading);
}

/* The heading of a try names its spots, which the key's main picture numbers. */
static void write_tries(const ContentBuilder *builder)
{
    static const char *const heading_keys[2][2] = {{"key.try_join", "key.try_join_again"},
                                                   {"key.try_loop", "key.try_loop_again"}};
    const Explanation *explanation = builder->explanation;
    const SheetPicture *base = builder->key->picture;
    g_autoptr(Position) position = game_build_position(base->game, base->step);
    SpotPair pairs[MAX_TRIES];
    for (int i = 0; i < explanation->try_count; i++) {
        const Continuation *continuation = &explanation->tries[i];
        SpotPair pair = move_get_spot_pair(position, &continuation->game->moves[base->step]);
        pairs[i] = pair;
        bool is_repeated = false;
        for (int k = 0; k < i; k++) {
            is_repeated |= spot_pair_equals(pairs[k], pair);
        }
        char *heading = catalog_format_message(
            builder->catalog, heading_keys[pair.low == pair.high][is_repeated], "a",
            SPOT_NAME(builder, pair.low), "b", SPOT_NAME(builder, pair.high), nullptr);
        write_ending(builder, continuation, explanation->solution.game ? 2 : 1, true,
                     add_key_position_panel(builder, continuation, heading));
    }
}

static void write_fixed_length(const ContentBuilder *builder, const char *last_move)
{
    const MessageCatalog *catalog = builder->catalog;
    const Explanation *explanation = builder->explanation;
    g_autofree char *starter = catalog_format_message(catalog, "key.opponent_starts", nullptr);
    g_autofree char *moves = phrase_format_range(catalog, explanation->left);
    APPEND_SENTENCE(builder->key->reason, catalog, "key.fixed", "starter", starter, "moves", moves,
                    "last", last_move);
    if (explanation->shortest.game) {
        GString *caption =
            add_key_position_panel(builder, &explanation->shortest,
                                   catalog_format_message(catalog, "key.sample", nullptr));
        APPEND_SENTENCE(caption, catalog, "key.same_length");
        write_result(builder, true, caption);
    }
}

void strategy_write_proof(const ContentBuilder *builder, SheetPicture *picture)
{
    const MessageCatalog *catalog = builder->catalog;
    const Explanation *explanation = builder->explanation;
    GString *reason = builder->key->reason;
    bool is_misere = builder->puzzle->game->misere;
    strategy_write_parts(builder, picture);
    builder_set_key_picture(builder, picture);
    g_autofree char *last_move =
        catalog_format_message(catalog, is_misere ? "key.last_theirs" : "key.last_yours", nullptr);
    if (explanation->is_length_known && explanation->left.most == 0) {
        APPEND_SENTENCE(reason, catalog, "key.over");
    } else if (explanation->is_length_known && explanation->left.fewest == explanation->left.most) {
        write_fixed_length(builder, last_move);
    } else if (explanation->has_equivalent_lands && !is_misere) {
        APPEND_SENTENCE(reason, catalog, "key.copy", "last", last_move);
    } else if (explanation->try_count == 0) {
        APPEND_SENTENCE(reason, catalog, "key.searched");
    } else {
        APPEND_PLURAL_SENTENCE(reason, catalog,
                               explanation->try_count == explanation->option_count
                                   ? "key.all_tries"
                                   : "key.main_tries",
                               explanation->option_count);
    }
    write_tries(builder);
}

void strategy_add_refutation(const ContentBuilder *builder, const Continuation *refutation,
                             FirstMoveForm form, char *heading)
{
    if (!refutation->game) {
        g_free(heading);
        return;
    }
    SheetPicture *picture = builder_create_continuation(builder, refutation, form);
    write_ending(builder, refutation, 1, false,
                 builder_add_panel(builder, picture, ADDED_READER_FIRST, heading));
}
