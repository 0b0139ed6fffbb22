#include "sheet/kinds/drawn_move.h"

#include "layout/incremental/add_move.h"
#include "puzzle/shortest_move.h"
#include "record/serialize.h"
#include "sheet/kinds/phrases.h"

/* Beyond this, only the notation is short enough to list the right moves. */
static constexpr guint MAX_DESCRIBED_MOVES = 10;

/* The ratio of a stated move's length to its shortest equivalent's above which both are shown. */
static constexpr double MAX_DETOUR_RATIO = 1.4;

/* The caller owns the result. */
static SheetPicture *create_move_picture(const ContentBuilder *builder, const Move *move,
                                         FirstMoveForm form)
{
    const Game *start = builder->puzzle->game;
    g_autoptr(Game) game = game_copy_prefix(start, start->move_count);
    game_append_move(game, move);
    return builder_create_continuation(
        builder, &(Continuation){game, .base_move_count = start->move_count}, form);
}

GArray *drawn_move_shorten_answer(const ContentBuilder *builder)
{
    const Position *position = builder->puzzle->position;
    GArray *stated = builder->puzzle->answer.moves;
    if (!stated || stated->len == 0) {
        return nullptr;
    }
    g_autoptr(GArray) moves = g_array_copy(stated);
    Move *first = &g_array_index(moves, Move, 0);
    double stated_length = layout_measure_move(builder->drawing, position, first);
    double min_length = move_select_shortest(builder->drawing, position, first);
    return stated_length > MAX_DETOUR_RATIO * min_length ? g_steal_pointer(&moves) : nullptr;
}

void drawn_move_add_stated_move(const ContentBuilder *builder)
{
    SheetPicture *picture = create_move_picture(
        builder, &g_array_index(builder->puzzle->answer.moves, Move, 0), FIRST_MOVE_AS_STATED);
    picture->is_continuation = false;
    builder->key->picture->is_continuation = true;
    GString *caption =
        builder_add_panel(builder, picture, ADDED_BOLD,
                          catalog_format_message(builder->catalog, "key.detour", nullptr));
    APPEND_SENTENCE(caption, builder->catalog, "key.detour_note");
}

static void write_notation(const ContentBuilder *builder)
{
    const GArray *moves = builder->puzzle->answer.moves;
    g_autoptr(GString) list = g_string_new(nullptr);
    for (guint i = 0; i < moves->len; i++) {
        text_append_item(list, ",  ",
                         move_serialize(builder->puzzle->position, &g_array_index(moves, Move, i)));
    }
    APPEND_SENTENCE(builder->key->detail, builder->catalog, "key.notation", "list", list->str);
}

void drawn_move_write_answer(const ContentBuilder *builder, const char *answer_key,
                             const char *unique_key)
{
    const MessageCatalog *catalog = builder->catalog;
    const GArray *accepted = builder->explanation->accepted_moves;
    g_autofree char *first = phrase_format_move(builder, (const MoveDescription *)accepted->data);
    APPEND_SENTENCE(builder->key->answer, catalog, answer_key, "move", first);
    g_autoptr(GString) others = g_string_new(nullptr);
    for (guint i = 1; i < MIN(accepted->len, MAX_DESCRIBED_MOVES); i++) {
        text_append_item(others, "; ",
                         phrase_format_move(builder, &g_array_index(accepted, MoveDescription, i)));
    }
    bool is_truncated = accepted->len > MAX_DESCRIBED_MOVES;
    APPEND_SENTENCE(builder->key->marking, catalog,
                    accepted->len == 1 ? unique_key
                    : is_truncated     ? "key.many_others"
                                       : "key.others",
                    "list", others->str);
    if (is_truncated) {
        write_notation(builder);
    }
    if (builder->explanation->wrong_move.pair.low > 0) {
        g_autofree char *wrong = phrase_format_move(builder, &builder->explanation->wrong_move);
        APPEND_SENTENCE(builder->key->marking, catalog, "key.wrong_move", "move", wrong);
    }
}

/* The sign of the strictest condition on a line between `pair`, which "grid.thumbnails_note"
 * explains; empty if there is none. */
static const char *get_condition_sign(const GArray *descriptions, SpotPair pair)
{
    const char *sign = "";
    for (guint i = 0; i < descriptions->len; i++) {
        const MoveDescription *description = &g_array_index(descriptions, MoveDescription, i);
        if (!spot_pair_equals(description->pair, pair)) {
            continue;
        }
        if (description->left_of[0] || description->left_of[1]) {
            return "**";
        }
        sign = description->has_sides ? "*" : sign;
    }
    return sign;
}

static void add_thumbnail(const ContentBuilder *builder, const Move *move, bool is_first)
{
    SheetPicture *picture =
        create_move_picture(builder, move, is_first ? FIRST_MOVE_AS_STATED : FIRST_MOVE_SHORTEST);
    picture->is_continuation = !is_first;
    builder_add_thumbnail(builder, picture);
}

static void add_matching_thumbnail(const ContentBuilder *builder,
                                   const MoveDescription *description)
{
    const Position *position = builder->puzzle->position;
    g_autoptr(GArray) moves = position_list_moves(position);
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        if (move_description_matches(description, position, move)) {
            add_thumbnail(builder, move, false);
            return;
        }
    }
}

void drawn_move_write_summary(const ContentBuilder *builder)
{
    g_autoptr(GArray) accepted = puzzle_describe_accepted_moves(builder->puzzle);
    const MoveDescription *descriptions = (const MoveDescription *)accepted->data;
    add_thumbnail(builder, &g_array_index(builder->puzzle->answer.moves, Move, 0), true);
    for (guint i = 0; i < accepted->len; i++) {
        SpotPair pair = descriptions[i].pair;
        const char *sign = get_condition_sign(accepted, pair);
        guint first_index = 0;
        while (!spot_pair_equals(descriptions[first_index].pair, pair)) {
            first_index++;
        }
        if (first_index == i) {
            text_append_item(builder->key->summary, ", ",
                             g_strdup_printf("%s\u2060–\u2060%s%s", SPOT_NAME(builder, pair.low),
                                             SPOT_NAME(builder, pair.high), sign));
        }
        if (i > 0 && *sign) {
            add_matching_thumbnail(builder, &descriptions[i]);
        }
    }
}
