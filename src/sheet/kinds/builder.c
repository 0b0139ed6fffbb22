#include "sheet/kinds/builder.h"

#include "game/facts.h"
#include "layout/incremental/add_move.h"
#include "record/marks.h"
#include "solve/lands.h"

static constexpr double KEY_SCALE = 0.87;
static constexpr double KEY_GAP = 1.35; /* ems */
static constexpr double PANEL_SCALE = 0.8;
static constexpr double PANEL_GAP = 1.05; /* ems */
static constexpr double THUMBNAIL_SCALE = 0.5;
static constexpr double THUMBNAIL_GAP = 0.62; /* ems */

/* The author's name marks apply to the key up to the step at which it leaves the puzzle's game. */
static bool is_name_in_key(const ContentBuilder *builder, const Mark *mark)
{
    const Explanation *explanation = builder->explanation;
    return mark->kind == MARK_NAME && (!explanation || !explanation->solution.game ||
                                       mark->step <= explanation->solution.base_move_count);
}

const char *builder_get_spot_name(const ContentBuilder *builder, int spot,
                                  char digits[DECIMAL_SIZE])
{
    const GPtrArray *marks = builder->card->picture->marks;
    const char *name = format_decimal(digits, spot);
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = marks->pdata[i];
        if (is_name_in_key(builder, mark) && vertex_get_spot(mark->vertices[0]) == spot) {
            name = mark->text;
        }
    }
    return name;
}

void builder_set_field(const ContentBuilder *builder, AnswerFieldKind kind, const char *const *keys)
{
    builder->card->field_kind = kind;
    for (; *keys; keys++) {
        g_ptr_array_add(builder->card->labels,
                        catalog_format_message(builder->catalog, *keys, nullptr));
    }
}

static SheetPicture *create_picture(const ContentBuilder *builder, const Game *game,
                                    Drawing *drawing)
{
    SheetPicture *picture = sheet_picture_new(game, drawing);
    picture->game_number = builder->game_number;
    picture->is_rotated = builder->card->picture && builder->card->picture->is_rotated;
    return picture;
}

SheetPicture *builder_create_picture(const ContentBuilder *builder)
{
    const Puzzle *puzzle = builder->puzzle;
    return create_picture(
        builder, puzzle->game,
        drawing_copy_prefix(builder->drawing, puzzle->position, puzzle->game->move_count));
}

void sheet_picture_play_move(SheetPicture *picture, Position *position, const Move *move,
                             bool may_shorten)
{
    g_autoptr(Drawing) previous = picture->drawing;
    /* The notation cannot spell every form of a move in a one-spot game. */
    may_shorten &= position->brussels || position->start_spots > 1;
    Move played = may_shorten ? layout_shorten_move(previous, position, move) : *move;
    position_play_move(position, &played);
    game_append_move(picture->game, &played);
    picture->drawing = layout_add_moves(previous, position);
    picture->step++;
}

/* Keeps the first `move_count` moves of `start`, which `drawing` shows, and adds the rest. */
static SheetPicture *extend_picture(const ContentBuilder *builder, const Game *start,
                                    const Drawing *drawing, int move_count,
                                    const Continuation *continuation, FirstMoveForm form)
{
    g_autoptr(Game) prefix = game_copy_prefix(start, move_count);
    g_autoptr(Position) drawn = game_build_position(start, start->move_count);
    g_autoptr(Position) position = game_build_position(prefix, move_count);
    SheetPicture *picture =
        create_picture(builder, prefix, drawing_copy_prefix(drawing, drawn, move_count));
    for (int i = move_count; i < continuation->game->move_count; i++) {
        sheet_picture_play_move(picture, position, &continuation->game->moves[i],
                                form == FIRST_MOVE_SHORTEST || i > move_count);
    }
    picture->first_added_move = continuation->base_move_count;
    /* A puzzle that numbers its moves is continued with the same numbers. */
    picture->number_offset =
        builder->card->field_kind == FIELD_FRAMES ? continuation->base_move_count : 0;
    picture->is_continuation = true;
    return picture;
}

SheetPicture *builder_create_continuation(const ContentBuilder *builder,
                                          const Continuation *continuation, FirstMoveForm form)
{
    return extend_picture(builder, builder->puzzle->game, builder->drawing,
                          continuation->base_move_count, continuation, form);
}

SheetPicture *builder_continue_key_picture(const ContentBuilder *builder,
                                           const Continuation *continuation)
{
    const SheetPicture *base = builder->key->picture;
    return extend_picture(builder, base->game, base->drawing, base->step, continuation,
                          FIRST_MOVE_SHORTEST);
}

void builder_set_key_picture(const ContentBuilder *builder, SheetPicture *picture)
{
    const GPtrArray *marks = builder->card->picture->marks;
    for (guint i = 0; i < marks->len && picture->annotation.numbers != NUMBERS_NONE; i++) {
        if (is_name_in_key(builder, marks->pdata[i])) {
            g_ptr_array_add(picture->marks, mark_ref(marks->pdata[i]));
        }
    }
    double scale = min_double(max_double(KEY_SCALE, MIN_FONT_SIZE / builder->style->em),
                              builder->card->text_scale);
    sheet_picture_measure(picture, builder->style, scale, KEY_GAP * builder->style->em);
    builder->key->picture = picture;
}

GString *builder_add_panel(const ContentBuilder *builder, SheetPicture *picture,
                           AddedMoveStyle added_move_style, char *heading)
{
    picture->added_move_style = added_move_style;
    picture->annotation.numbers = NUMBERS_NONE;
    sheet_picture_measure(picture, builder->style, PANEL_SCALE, PANEL_GAP * builder->style->em);
    return key_panel_array_add(builder->key->panels, picture, heading);
}

void builder_add_thumbnail(const ContentBuilder *builder, SheetPicture *picture)
{
    picture->added_move_style = ADDED_BOLD;
    picture->annotation.highlight_last = true;
    picture->annotation.numbers = NUMBERS_NONE;
    sheet_picture_measure(picture, builder->style, THUMBNAIL_SCALE,
                          THUMBNAIL_GAP * builder->style->em);
    key_panel_array_add(builder->key->panels, picture, nullptr);
}

int sheet_picture_circle_survivors(SheetPicture *picture)
{
    g_autoptr(Position) position = game_build_position(picture->game, picture->step);
    g_autoptr(GArray) spots = position_list_live_spots(position);
    sheet_picture_circle_spots(picture, spots);
    return (int)spots->len;
}

void sheet_picture_tint_lands(SheetPicture *picture, const GArray *lands)
{
    for (guint i = 0; i < lands->len; i++) {
        const GArray *regions = g_array_index(lands, LandFacts, i).regions;
        for (guint k = 0; k < regions->len; k++) {
            TintedRegion tinted = {picture->step, g_array_index(regions, Region, k),
                                   .tint = (int)i};
            g_array_append_val(picture->tinted_regions, tinted);
        }
    }
}
