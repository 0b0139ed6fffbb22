#include "record/transform.h"

#include "game/facts.h"
#include "game/moves.h"
#include "record/reader.h"
#include "record/serialize.h"

/* Inverting or mirroring a loop makes it run anticlockwise, which the notation cannot express. */
static Game *reparse_game(const Game *game)
{
    g_autofree char *text = game_serialize(game);
    return game_parse(text, false, nullptr);
}

/* The game with the moves that enclosed `outside`, a region of its final position, inverted. Its
 * darts are unchanged. */
static Game *invert_enclosing_moves(const Game *game, Region outside)
{
    g_autofree int *creating_move = g_new(int, game->move_count + 1);
    g_autofree Region *parent = g_new(Region, game->move_count + 1);
    g_autofree Move *inverted = g_new(Move, game->move_count + 1);
    g_autoptr(Position) position = game_build_position(game, 0);
    for (int i = 0; i < game->move_count; i++) {
        const Move *move = &game->moves[i];
        Region new_region = position->region_count;
        if (new_region <= outside && move_encloses(position, move)) {
            creating_move[new_region] = i;
            parent[new_region] = position->darts[move->start].region;
            inverted[new_region] = move_invert_enclosure(position, move);
        }
        position_play_move(position, move);
    }
    g_assert(outside >= OUTSIDE && outside < position->region_count);
    Game *transformed = game_copy_prefix(game, game->move_count);
    for (Region region = outside; region != OUTSIDE; region = parent[region]) {
        transformed->moves[creating_move[region]] = inverted[region];
    }
    return transformed;
}

static bool has_exact_spelling(const Game *game)
{
    if (game->start_spots > 1 || game->brussels || game->move_count < 2) {
        return true;
    }
    g_autoptr(Position) position = game_build_position(game, 1);
    return position->darts[game->moves[1].start].region != OUTSIDE;
}

Game *game_change_outside(const Game *game, Region outside)
{
    g_autoptr(Game) transformed = invert_enclosing_moves(game, outside);
    return has_exact_spelling(transformed) ? reparse_game(transformed) : nullptr;
}

/* `inverted` is the record's game with some moves inverted and the same darts. */
static void transform_mark(Mark *mark, const Game *original, const Game *inverted)
{
    g_autoptr(Game) prefix = game_copy_prefix(inverted, mark->step);
    if (mark->kind == MARK_TRY) {
        game_append_move(prefix, &mark->move);
        g_autoptr(Game) reparsed = reparse_game(prefix);
        mark->move = reparsed->moves[mark->step];
    } else if (mark->kind == MARK_REGION) {
        g_autoptr(Position) before = game_build_position(original, mark->step);
        g_autoptr(Position) after = game_build_position(prefix, mark->step);
        mark->region =
            after->darts[position_find_corner(before, mark->vertices[0], mark->region)].region;
    }
}

static void transform_line(Record *line, const Game *inverted)
{
    for (guint i = 0; i < line->marks->len; i++) {
        transform_mark(line->marks->pdata[i], line->game, inverted);
    }
    game_free(line->game);
    line->game = reparse_game(inverted);
}

static void free_game(gpointer game)
{
    game_free(game);
}

Record *record_change_outside(const Record *record, Region outside)
{
    /* The main line, then each variation. */
    g_autoptr(GPtrArray) inverted = g_ptr_array_new_with_free_func(free_game);
    g_ptr_array_add(inverted, invert_enclosing_moves(record->game, outside));
    if (!has_exact_spelling(inverted->pdata[0])) {
        return nullptr;
    }
    Record *copy = record_copy_prefix(record, record->game->move_count);
    transform_line(copy, inverted->pdata[0]);
    for (int i = 0; i < copy->variation_count; i++) {
        const Variation *variation = &copy->variations[i];
        const Game *original = variation->record->game;
        Game *game =
            game_copy_prefix(inverted->pdata[variation->parent + 1], variation->branch_step);
        for (int move = variation->branch_step; move < original->move_count; move++) {
            game_append_move(game, &original->moves[move]);
        }
        g_ptr_array_add(inverted, game);
        transform_line(variation->record, game);
    }
    return copy;
}

/* The mirror image walks each boundary backwards, so another dart names the same corner. */
static Dart get_mirrored_corner(const Position *position, Dart corner)
{
    Dart arriving = position->darts[corner].previous;
    if (arriving == corner) {
        return corner;
    }
    Vertex tip = position->darts[corner].tail;
    Arm arm = vertex_get_arm(tip);
    if (arm == ARM_B || arm == ARM_D) {
        arriving =
            position_get_arm_dart(position, vertex_get_spot(tip), arm == ARM_B ? ARM_D : ARM_B);
    }
    return dart_get_twin(arriving);
}

Game *game_create_mirror(const Game *game)
{
    g_autoptr(Game) mirrored = game_copy_prefix(game, game->move_count);
    g_autoptr(Position) position = game_build_position(game, 0);
    for (int i = 0; i < game->move_count; i++) {
        Move *move = &mirrored->moves[i];
        move->start = get_mirrored_corner(position, move->start);
        move->end = get_mirrored_corner(position, move->end);
        move->clockwise = !move->clockwise;
        position_play_move(position, &game->moves[i]);
    }
    return reparse_game(mirrored);
}
