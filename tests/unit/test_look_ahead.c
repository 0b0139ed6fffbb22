#include "game/random_play.h"
#include "record/illegal_move.h"
#include "record/look_ahead.h"
#include "record/move_scanner.h"
#include "record/reader.h"
#include "record/serialize.h"
#include "same_map.h"
#include "test.h"

/* The definition, by plain backtracking: the end of the first legal sequence, or nullptr. */
static Position *find_first_legal_position(const Position *position, const MoveSyntax *moves,
                                           int count, int *furthest_failure)
{
    if (position->move_count >= count) {
        return position_copy(position);
    }
    *furthest_failure = MAX(*furthest_failure, position->move_count);
    const MoveSyntax *move = &moves[(guint)position->move_count];
    MoveCandidates candidates = {0};
    if (move_names_exist(position, move)) {
        move_candidates_find(position, move, &candidates);
    }
    Position *end = nullptr;
    for (int i = 0; !end && i < candidates.count; i++) {
        g_autoptr(Position) next = position_copy(position);
        position_play_move(next, &candidates.items[i].move);
        end = find_first_legal_position(next, moves, count, furthest_failure);
    }
    return end;
}

/* Randomly drops optional syntax, and sometimes names a wrong spot. */
static MoveSyntax loosen_move(const char *text, Random *random)
{
    MoveSyntax move = scan_move(text, true).syntax;
    move.flip_f = random_next_below(random, 4) == 0;
    move.flip_h = random_next_below(random, 4) == 0;
    move.near = NONE;
    if (random_next_below(random, 30) == 0) {
        move.near = vertex_from_spot(1 + random_next_below(random, move.g - 1), ARM_NONE);
    }
    if (move.listed_count > 0 && random_next_below(random, 3) == 0) {
        move.listed_count--;
    }
    move.flip_side = move.listed_count > 0 && random_next_below(random, 4) == 0;
    return move;
}

TEST(look_ahead_agrees_with_plain_backtracking)
{
    int rejected_count = 0;
    int backtracked = 0;
    for (int seed = 0; seed < 3000; seed++) {
        Random random = random_create_stream(3, (uint64_t)seed);
        bool brussels = seed % 8 == 0;
        g_autoptr(Game) game =
            random_play_game(&random, brussels ? 3 : 2 + seed % 6, brussels, false, 16);
        g_auto(GStrv) texts = game_serialize_moves(game);
        MoveSyntax moves[16];
        for (int i = 0; i < game->move_count; i++) {
            moves[i] = loosen_move(texts[i], &random);
        }
        g_autoptr(Position) start = game_build_position(game, 0);
        int furthest_failure = 0;
        g_autoptr(Position) expected =
            find_first_legal_position(start, moves, game->move_count, &furthest_failure);
        g_autoptr(Game) board = game_copy_prefix(game, 0);
        g_autoptr(LookAhead) search = look_ahead_new(board, moves, game->move_count);
        CU_ASSERT_EQUAL(look_ahead_play_remaining(search),
                        expected ? LOOK_AHEAD_FOUND : LOOK_AHEAD_ILLEGAL);
        CU_ASSERT(expected ? same_position(search->position, expected)
                           : search->furthest_failure == furthest_failure);
        rejected_count += !expected;
        backtracked += expected && search->furthest_failure != NONE;
        for (int i = 0; i < game->move_count; i++) {
            move_syntax_clear(&moves[i]);
        }
    }
    CU_ASSERT(rejected_count > 300 && backtracked > 300);
}

enum { CHOICES = 60, SPOTS = 2 * CHOICES + 4 };

/* Each choice is a ring round a spot, and a line that may run inside it or outside. The first
 * encloses spot 2, and `last` comes after them all. */
static char *format_ambiguous_game(bool use_choices, const char *last_format)
{
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "%d+", SPOTS);
    int next = SPOTS + 1;
    for (int f = 1; f < 2 * CHOICES; f += 2, next += 2) {
        g_string_append_printf(text, " %d(%d)%d[%d] %d(%d)%d", f, next, f, f + 1, f, next + 1,
                               next);
    }
    for (int i = 1; use_choices && i < CHOICES; i++) {
        g_string_append_printf(text, " %d(%d)%d", SPOTS + 2 * i + 2, next++, 2 * i + 2);
    }
    g_autofree char *number = g_strdup_printf("%d", next);
    g_string_append(text, last_format);
    g_string_replace(text, "g", number, 0);
    return g_string_free(text, FALSE);
}

TEST(independent_choices_do_not_multiply)
{
    for (int use_choices = 0; use_choices < 2; use_choices++) {
        g_autofree char *separated = format_ambiguous_game(use_choices, " 2(g)124");
        g_autoptr(GError) error = nullptr;
        CU_ASSERT_PTR_NULL_FATAL(game_parse(separated, false, &error));
        CU_ASSERT(
            g_str_has_suffix(error->message, "2 and 124 are in different regions since move 1"));

        g_autofree char *backtracked = format_ambiguous_game(use_choices, " 126(g)124");
        g_autoptr(Game) game = game_parse(backtracked, false, nullptr);
        CU_ASSERT_PTR_NOT_NULL_FATAL(game);
        g_auto(GStrv) moves = game_serialize_moves(game);
        CU_ASSERT_STRING_EQUAL(moves[1], "1(126@3)125");
    }
}

TEST(an_exhausted_budget_is_not_reported_as_illegal)
{
    const char *texts[] = {"1(4)1[2]", "1(5)4", "5(6)3"};
    MoveSyntax moves[G_N_ELEMENTS(texts)];
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        moves[i] = scan_move(texts[i], true).syntax;
    }
    g_autoptr(LookAhead) search =
        look_ahead_new(&(Game){.start_spots = 3}, moves, G_N_ELEMENTS(texts));
    search->budget = 0;
    CU_ASSERT_EQUAL(look_ahead_play_remaining(search), LOOK_AHEAD_BUDGET_EXCEEDED);
    move_syntax_clear(&moves[0]);
}
