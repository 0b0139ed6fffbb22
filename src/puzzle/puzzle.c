#include "puzzle/puzzle.h"

#include "layout/layout.h"
#include "record/serialize.h"

int find_name_index(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(names[i], name) == 0) {
            return i;
        }
    }
    return NONE;
}

void answer_clear(Answer *answer)
{
    g_clear_pointer(&answer->moves, g_array_unref);
    g_clear_pointer(&answer->playable_spots, g_array_unref);
}

Puzzle *puzzle_new(PuzzleKind kind, Game *game)
{
    Puzzle *puzzle = g_new(Puzzle, 1);
    *puzzle = (Puzzle){
        .kind = kind, .game = game, .position = game_build_position(game, game->move_count)};
    return puzzle;
}

void puzzle_free(Puzzle *puzzle)
{
    if (!puzzle) {
        return;
    }
    g_free(puzzle->id);
    game_free(puzzle->game);
    position_free(puzzle->position);
    g_clear_pointer(&puzzle->choices, g_array_unref);
    answer_clear(&puzzle->answer);
    g_free(puzzle->question);
    g_free(puzzle->hint);
    g_free(puzzle->solution);
    g_free(puzzle->chapter);
    g_clear_pointer(&puzzle->marks, g_ptr_array_unref);
    g_free(puzzle->record_text);
    drawing_free(puzzle->drawing);
    g_free(puzzle);
}

char *puzzle_create_default_id(const Puzzle *puzzle)
{
    g_autofree char *record = game_serialize(puzzle->game);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, record, -1);
    const char *name = puzzle_kind_get_name(puzzle->kind);
    return puzzle->variant ? g_strdup_printf("%s-%.10s-v%d", name, digest, puzzle->variant)
                           : g_strdup_printf("%s-%.10s", name, digest);
}

Position *puzzle_build_search_root(const Puzzle *puzzle)
{
    return puzzle->first_move ? game_build_position(puzzle->game, puzzle->first_move - 1)
                              : position_copy(puzzle->position);
}

Drawing *puzzle_create_drawing(const Puzzle *puzzle)
{
    if (puzzle->drawing) {
        return drawing_copy_prefix(puzzle->drawing, puzzle->position, puzzle->game->move_count);
    }
    LayoutOptions options = layout_get_default_options();
    options.aspect = PUZZLE_ASPECT;
    return layout_position(puzzle->position, options);
}

static void free_puzzle(void *puzzle)
{
    puzzle_free(puzzle);
}

PuzzleSet *puzzle_set_new(void)
{
    PuzzleSet *set = g_new0(PuzzleSet, 1);
    set->puzzles = g_ptr_array_new_with_free_func(free_puzzle);
    return set;
}

void puzzle_set_free(PuzzleSet *set)
{
    if (set) {
        g_ptr_array_unref(set->puzzles);
        g_free(set->seed);
        g_free(set->title);
        g_free(set);
    }
}

void puzzle_prefix_error(GError **error, int index, const char *id)
{
    if (id) {
        g_prefix_error(error, "puzzle %d (\"%s\"): ", index + 1, id);
    } else {
        g_prefix_error(error, "puzzle %d: ", index + 1);
    }
}
