/* The words and pictures of keys. */
#include "puzzle/position_features.h"
#include "puzzle/set_file.h"
#include "puzzle_sets.h"
#include "sheet/preparation.h"
#include "test.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PreparedPuzzle, prepared_puzzle_free)

static PreparedPuzzle *prepare_puzzle(const Puzzle *puzzle, const char *language, KeyDetail detail)
{
    static constexpr Point page_size = {500, 700};
    g_autoptr(MessageCatalog) catalog = catalog_load(language, nullptr);
    Theme theme;
    g_assert_true(theme_load(&theme, "print", nullptr));
    SheetStyle style = sheet_style_create(&theme, catalog, page_size, false, MIN_GAP);
    PreparedPuzzle *prepared = prepared_puzzle_new(puzzle, 1);
    prepared_puzzle_fill(prepared, &(PreparationOptions){&style, page_size, .key_detail = detail});
    return prepared;
}

/* All text of the key, with plain spaces. The caller frees it. */
static char *join_key_text(const KeyContent *key)
{
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "%s %s %s %s %s", key->summary->str, key->answer->str, key->marking->str,
                    key->reason->str, key->detail->str);
    for (guint i = 0; i < key->panels->len; i++) {
        const KeyPanel *panel = &g_array_index(key->panels, KeyPanel, i);
        g_string_append_printf(text, " %s %s", panel->heading ? panel->heading : "",
                               panel->caption->str);
    }
    g_string_replace(text, "\u00a0", " ", 0);
    g_string_replace(text, "\u2060", "", 0);
    return g_string_free(text, false);
}

typedef struct {
    const char *language, *kind, *record, *expected;
} KeyCase;

static void check_key_cases(const KeyCase *cases, size_t case_count, KeyDetail detail)
{
    for (size_t i = 0; i < case_count; i++) {
        g_autofree char *json = g_strdup_printf(
            "{\"format\": 1, \"puzzles\": [{\"kind\": \"%s\", \"record\": \"%s\"}]}", cases[i].kind,
            cases[i].record);
        g_autoptr(GError) error = nullptr;
        g_autoptr(PuzzleSet) set = puzzle_set_read(json, 1'000'000, nullptr, &error);
        g_assert_no_error(error);
        g_autoptr(PreparedPuzzle) prepared =
            prepare_puzzle(set->puzzles->pdata[0], cases[i].language, detail);
        g_autofree char *text = join_key_text(&prepared->key);
        CU_assertImplementation(strstr(text, cases[i].expected) != nullptr, __LINE__, text,
                                __FILE__, "", CU_FALSE);
    }
}

TEST(keys_state_the_answer_and_its_reason)
{
    static const KeyCase cases[] = {
        {"en", "win", "2+ 1(3)2", "To win, join 1 and 2."},
        {"en", "win", "2+ 1(3)2 {[%name 1 P] [%name 2 Q]}", "To win, join P and Q."},
        {"en", "win", "2+ 1(3)2", "After their reply, exactly"},
        {"en", "who", "1+", "exactly 2 moves left, so the last move is yours"},
        {"en", "who", "1-", "exactly 1 move left, so your opponent must make the last move"},
        {"en", "who", "2+", "If they draw a loop at 1 After your reply, exactly 2 moves"},
        {"en", "length", "2+", "6 − 2 = 4 and 6 − 1 = 5"},
        {"en", "length", "2+", "A shortest finish: 4 moves 2 lives are left over"},
        {"en", "length", "3+ 1(4)2 4(5)2[3] 2(6@3)5", "(2 or 3 moves). Add them up to get 3 or 4"},
        {"en", "count", "2+ 1(3)2 1(4)2", "4 − 4 + 2 = 2, as in every picture"},
        {"en", "count", "3+ 1(4)1", "4 − 2 + 2 = 4, always one more"},
        {"en", "origin", "3+ 1(4)2 2(5)3",
         "4 ÷ 2 = 2. The other spots were there at the start: 5 − 2 = 3"},
        {"en", "playable", "2+ 1(3)1 1(4)3", "Still in play: spot 2. Tempting, but wrong: spot 4."},
        {"en", "who", "2x 1a(3)2c", "Moves left: 7 + 0 = 7. You go next"},
        {"en", "blank", "3x-", "11 + 2 = 13. So the second player always wins"},
        {"ru", "blank", "1x", "то есть 3 хода от"},
        {"ru", "count", "7+ 1(8)2", "была 21 жизнь"},
    };
    check_key_cases(cases, G_N_ELEMENTS(cases), KEY_DETAIL_FULL);
}

TEST(summaries_state_the_answer)
{
    static const KeyCase cases[] = {
        {"en", "win", "2+ 1(3)2", "1–2 "},
        {"en", "win", "5+", "1–1*, 2–2*"},
        {"en", "who", "2+", "Other"},
        {"en", "who", "3+", "To move"},
        {"en", "length", "3+", "6 / 8"},
        {"en", "count", "3+ 1(4)1", "4 / 2 / 2 / 8 / 4"},
        {"en", "origin", "3+ 1(4)2 2(5)3", "3 / 2"},
        {"en", "blank", "2x", "8"},
    };
    check_key_cases(cases, G_N_ELEMENTS(cases), KEY_DETAIL_SUMMARY);
}

/* The caption's claim about the last move must agree with the discs and the moves left. */
static void check_panel_result(const KeyPanel *panel, Solver *solver)
{
    const SheetPicture *picture = panel->picture;
    bool claims_reader_wins = strstr(panel->caption->str, "You move last, and win") ||
                              strstr(panel->caption->str, "They move last, and lose");
    if (!strstr(panel->caption->str, "move last")) {
        return;
    }
    g_autoptr(Position) position = game_build_position(picture->game, picture->step);
    bool is_reader_to_move = (picture->added_move_style == ADDED_READER_FIRST) ==
                             ((picture->step - picture->first_added_move) % 2 == 0);
    bool mover_wins = solver_find_outcome(solver, position, picture->game->misere) == OUTCOME_WIN;
    CU_ASSERT_EQUAL(claims_reader_wins, mover_wins == is_reader_to_move);
}

/* A try's heading names the spots of its dashed move, and a strip's move numbers are continued. */
static void check_panel_numbers(const PreparedPuzzle *prepared, const KeyPanel *panel)
{
    const SheetPicture *picture = panel->picture;
    bool is_strip = prepared->puzzle->kind == KIND_MISTAKE;
    CU_ASSERT_EQUAL(picture->number_offset + 1, is_strip ? prepared->puzzle->answer.mistake : 1);
    if (g_str_has_prefix(panel->heading, "If they join")) {
        int move = picture->first_added_move + (picture->added_move_style == ADDED_READER_FIRST);
        g_autoptr(Position) position = game_build_position(picture->game, move);
        SpotPair pair = move_get_spot_pair(position, &picture->game->moves[move]);
        g_autofree char *expected =
            g_strdup_printf("If they join %d\u00a0and\u00a0%d", pair.low, pair.high);
        CU_ASSERT(g_str_has_prefix(panel->heading, expected));
    }
}

TEST(every_key_is_complete_and_its_panels_claim_the_true_winner)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int rules = 0; rules < RULE_SET_COUNT; rules++) {
        PuzzleRequest request = create_graded_request(rules, rules < 2 ? 10 : 5);
        request.level = LEVEL_MEDIUM;
        g_autoptr(PuzzleSet) set = generate_fitted_set(request);
        for (guint i = 0; i < set->puzzles->len; i++) {
            g_autoptr(PreparedPuzzle) prepared =
                prepare_puzzle(set->puzzles->pdata[i], rules < 3 ? "en" : "ru", KEY_DETAIL_FULL);
            const KeyContent *key = &prepared->key;
            g_autofree char *text = join_key_text(key);
            CU_ASSERT(key->answer->len > 0 && key->reason->len > 0);
            CU_ASSERT(key->picture || key->panels->len > 0);
            CU_ASSERT_FALSE(g_regex_match_simple("\\{|\\d\\(\\d", text, 0, 0));
            for (guint k = 0; k < key->panels->len; k++) {
                const KeyPanel *panel = &g_array_index(key->panels, KeyPanel, k);
                CU_ASSERT(panel->picture->is_continuation);
                check_panel_result(panel, solver);
                check_panel_numbers(prepared, panel);
            }
        }
    }
}

TEST(the_key_draws_the_winning_move_on_the_layout_of_the_card)
{
    PuzzleRequest request = create_graded_request(0, 8);
    request.kinds = 1U << KIND_WIN;
    g_autoptr(PuzzleSet) set = generate_fitted_set(request);
    for (guint i = 0; i < set->puzzles->len; i++) {
        g_autoptr(PreparedPuzzle) prepared =
            prepare_puzzle(set->puzzles->pdata[i], "en", KEY_DETAIL_FULL);
        const Drawing *before = prepared->card.picture->drawing;
        const Drawing *after = prepared->key.picture->drawing;
        CU_ASSERT_EQUAL(after->spot_count, before->spot_count + 1);
        for (int spot = 0; spot < before->spot_count; spot++) {
            CU_ASSERT(point_get_distance(before->spots[spot], after->spots[spot]) < before->gap);
        }
    }
}
