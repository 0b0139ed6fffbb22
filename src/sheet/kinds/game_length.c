#include "sheet/kinds/game_length.h"

#include "game/facts.h"
#include "sheet/kinds/phrases.h"
#include "solve/brussels.h"

/* A longer finish of Brussels Sprouts is too dense to follow. */
static constexpr int MAX_SAMPLE_MOVES = 8;

void game_length_write_formula(const ContentBuilder *builder, GString *paragraph)
{
    const Game *game = builder->puzzle->game;
    int start = game->start_spots;
    MovesLeft bounds = game->brussels ? (MovesLeft){5 * start - 2, 5 * start - 2}
                                      : (MovesLeft){2 * start, 3 * start - 1};
    g_autofree char *range = phrase_format_range(builder->catalog, bounds);
    APPEND_SENTENCE(paragraph, builder->catalog,
                    game->brussels ? "key.brussels_length" : "key.bounds", "start", DECIMAL(start),
                    "range", range, "moves", range);
}

static void add_finish(const ContentBuilder *builder, const Continuation *finish,
                       const char *heading_key)
{
    if (!finish->game || finish->game->move_count == finish->base_move_count) {
        return;
    }
    int move_count = finish->game->move_count - finish->base_move_count;
    SheetPicture *picture = builder_create_continuation(builder, finish, FIRST_MOVE_SHORTEST);
    int survivor_count = sheet_picture_circle_survivors(picture);
    g_autofree char *moves =
        phrase_format_range(builder->catalog, (MovesLeft){move_count, move_count});
    GString *caption = builder_add_panel(
        builder, picture, ADDED_NUMBERED,
        catalog_format_message(builder->catalog, heading_key, "moves", moves, nullptr));
    APPEND_PLURAL_SENTENCE(caption, builder->catalog, "key.survivors", survivor_count);
}

void game_length_add_extremes(const ContentBuilder *builder)
{
    const Explanation *explanation = builder->explanation;
    add_finish(builder, &explanation->shortest,
               explanation->longest.game ? "key.shortest" : "key.any_finish");
    add_finish(builder, &explanation->longest, "key.longest");
}

/* A move between the two nearest free arms of one region. The game must not be over. */
static Move find_nearest_arms(const Position *position, const Drawing *drawing)
{
    Move best = {};
    double min_distance = INFINITY;
    for (Region region = 0; region < position->region_count; region++) {
        g_autoptr(GArray) corners = region_list_live_corners(position, region);
        const Dart *darts = (const Dart *)corners->data;
        for (guint i = 0; i < corners->len; i++) {
            for (guint k = 0; k < i; k++) {
                double distance =
                    point_get_distance(drawing_get_vertex(drawing, position->darts[darts[i]].tail),
                                       drawing_get_vertex(drawing, position->darts[darts[k]].tail));
                if (distance < min_distance) {
                    min_distance = distance;
                    best = (Move){.start = darts[k], .end = darts[i]};
                }
            }
        }
    }
    return best;
}

static void add_brussels_finish(const ContentBuilder *builder, int move_count)
{
    SheetPicture *picture = builder_create_picture(builder);
    g_autoptr(Position) position = position_copy(builder->puzzle->position);
    picture->first_added_move = picture->step;
    picture->is_continuation = true;
    for (int i = 0; i < move_count; i++) {
        Move move = find_nearest_arms(position, picture->drawing);
        sheet_picture_play_move(picture, position, &move, true);
    }
    g_autofree char *moves =
        phrase_format_range(builder->catalog, (MovesLeft){move_count, move_count});
    GString *caption = builder_add_panel(
        builder, picture, ADDED_NUMBERED,
        catalog_format_message(builder->catalog, "key.any_finish", "moves", moves, nullptr));
    APPEND_SENTENCE(caption, builder->catalog, "key.brussels_end");
}

void game_length_write_brussels(const ContentBuilder *builder)
{
    const Position *position = builder->puzzle->position;
    int arm_count = position_count_lives(position);
    int component_count = position_count_components(position);
    int move_count = brussels_count_moves_left(position);
    APPEND_SENTENCE(builder->key->reason, builder->catalog, "key.brussels_moves");
    APPEND_SENTENCE(builder->key->reason, builder->catalog, "key.brussels_sum", "arms",
                    DECIMAL(arm_count), "regions", DECIMAL(position->region_count), "cuts",
                    DECIMAL(arm_count - position->region_count), "pieces", DECIMAL(component_count),
                    "joins", DECIMAL(component_count - 1), "left", DECIMAL(move_count));
    game_length_write_formula(builder, builder->key->detail);
    SheetPicture *picture = builder_create_picture(builder);
    picture->annotation.regions = REGIONS_ALL;
    builder_set_key_picture(builder, picture);
    if (move_count > 0 && move_count <= MAX_SAMPLE_MOVES) {
        add_brussels_finish(builder, move_count);
    }
}
