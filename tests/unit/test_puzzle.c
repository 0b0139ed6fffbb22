/* Generated sets, checked against a brute-force evaluation of every move. */
#include "game/facts.h"
#include "layout/incremental/add_move.h"
#include "puzzle/fields.h"
#include "puzzle/grade.h"
#include "puzzle/move_description.h"
#include "puzzle/set_file.h"
#include "puzzle_sets.h"
#include "record/reader.h"
#include "solve/lands.h"
#include "test.h"

static GHashTable *create_string_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
}

static const Puzzle *get_puzzle(const PuzzleSet *set, guint index)
{
    return set->puzzles->pdata[index];
}

static PuzzleRequest create_request(int rules, unsigned kinds, Level level, int count)
{
    PuzzleRequest request = create_graded_request(rules, count);
    request.kinds = kinds;
    request.level = level;
    return request;
}

static bool achieves_goal(Solver *solver, const Puzzle *puzzle, const Move *move)
{
    g_autoptr(Position) after = position_copy_with_move(puzzle->position, move);
    return puzzle->kind == KIND_FINISH
               ? position_is_over(after)
               : solver_find_outcome(solver, after, puzzle->game->misere) == OUTCOME_LOSS;
}

static void check_answer_moves(Solver *solver, const Puzzle *puzzle)
{
    const Position *position = puzzle->position;
    g_autoptr(GHashTable) joinable_pairs = create_string_set();
    g_autoptr(GHashTable) answer_pairs = create_string_set();
    g_autoptr(GHashTable) expected = create_string_set();
    g_autoptr(GArray) moves = position_list_moves(position);
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        SpotPair pair = move_get_spot_pair(position, move);
        g_hash_table_add(joinable_pairs, g_strdup_printf("%d %d", pair.low, pair.high));
        if (achieves_goal(solver, puzzle, move)) {
            g_hash_table_add(answer_pairs, g_strdup_printf("%d %d", pair.low, pair.high));
            g_hash_table_add(expected, move_compute_key(position, move));
        }
    }
    CU_ASSERT(3 * g_hash_table_size(answer_pairs) <= g_hash_table_size(joinable_pairs));
    CU_ASSERT(puzzle->answer.moves->len > 0);
    for (guint i = 0; i < puzzle->answer.moves->len; i++) {
        g_autofree char *key =
            move_compute_key(position, &g_array_index(puzzle->answer.moves, Move, i));
        CU_ASSERT(g_hash_table_remove(expected, key));
    }
    CU_ASSERT_EQUAL(g_hash_table_size(expected), 0);
    g_autoptr(GHashTable) results = moves_collect_child_keys(position, puzzle->answer.moves);
    CU_ASSERT(puzzle->level <= LEVEL_EASY || g_hash_table_size(results) == 1);
}

static void check_choices(Solver *solver, const Puzzle *puzzle)
{
    CU_ASSERT_EQUAL_FATAL(puzzle->choices->len, MAX_CHOICES);
    for (int i = 0; i < MAX_CHOICES; i++) {
        CU_ASSERT_EQUAL(achieves_goal(solver, puzzle, &g_array_index(puzzle->choices, Move, i)),
                        i == puzzle->answer.choice);
    }
}

static void check_mistake(Solver *solver, const Puzzle *puzzle)
{
    const Game *game = puzzle->game;
    CU_ASSERT(game->move_count - puzzle->first_move >= 2);
    for (int move = puzzle->first_move; move <= game->move_count; move++) {
        g_autoptr(Position) before = game_build_position(game, move - 1);
        g_autoptr(Position) after = game_build_position(game, move);
        CU_ASSERT_EQUAL(solver_find_outcome(solver, before, game->misere) == OUTCOME_WIN &&
                            solver_find_outcome(solver, after, game->misere) == OUTCOME_WIN,
                        move == puzzle->answer.mistake);
    }
}

static void check_playable_spots(const Puzzle *puzzle)
{
    uint64_t expected = 0;
    g_autoptr(GArray) moves = position_list_moves(puzzle->position);
    for (guint i = 0; i < moves->len; i++) {
        SpotPair pair = move_get_spot_pair(puzzle->position, &g_array_index(moves, Move, i));
        expected |= 1ULL << pair.low | 1ULL << pair.high;
    }
    uint64_t actual = 0;
    for (guint i = 0; i < puzzle->answer.playable_spots->len; i++) {
        actual |= 1ULL << g_array_index(puzzle->answer.playable_spots, int, i);
    }
    CU_ASSERT_EQUAL(actual, expected);
    g_autoptr(GArray) live_spots = position_list_live_spots(puzzle->position);
    CU_ASSERT(live_spots->len > puzzle->answer.playable_spots->len);
}

TEST(answers_are_unique_complete_and_not_guessable)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    unsigned kinds = 1U << KIND_WIN | 1U << KIND_FINISH | 1U << KIND_CHOICE | 1U << KIND_MISTAKE |
                     1U << KIND_PLAYABLE;
    for (int i = 0; i < 2 * LEVEL_HARD; i++) {
        g_autoptr(PuzzleSet) set =
            generate_fitted_set(create_request(i % 2, kinds, (Level)(i / 2), 10));
        for (guint index = 0; index < set->puzzles->len; index++) {
            const Puzzle *puzzle = get_puzzle(set, index);
            if (puzzle->kind == KIND_CHOICE) {
                check_choices(solver, puzzle);
            } else if (puzzle->kind == KIND_MISTAKE) {
                check_mistake(solver, puzzle);
            } else if (puzzle->kind == KIND_PLAYABLE) {
                check_playable_spots(puzzle);
            } else {
                check_answer_moves(solver, puzzle);
            }
        }
    }
}

TEST(the_first_answer_has_the_shortest_route)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    g_autoptr(PuzzleSet) set =
        generate_fitted_set(create_request(0, 1U << KIND_WIN, LEVEL_EASY, 30));
    for (guint index = 0; index < set->puzzles->len; index++) {
        const Puzzle *puzzle = get_puzzle(set, index);
        g_autoptr(Drawing) drawing = puzzle_create_drawing(puzzle);
        double length = layout_measure_move(drawing, puzzle->position,
                                            &g_array_index(puzzle->answer.moves, Move, 0));
        g_autoptr(GArray) moves = position_list_moves(puzzle->position);
        for (guint i = 0; i < moves->len; i++) {
            const Move *move = &g_array_index(moves, Move, i);
            CU_ASSERT(!achieves_goal(solver, puzzle, move) ||
                      length <= 1.05 * layout_measure_move(drawing, puzzle->position, move));
        }
    }
}

/* Whether two choices come within a twentieth of a gap, away from their ends. */
static bool have_touching_choices(const Puzzle *puzzle)
{
    g_autoptr(Drawing) drawing = puzzle_create_drawing(puzzle);
    g_autoptr(GPtrArray) overlays = layout_overlay_moves(
        drawing, puzzle->position, &g_array_index(puzzle->choices, Move, 0), MAX_CHOICES);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int choice = 0; choice < MAX_CHOICES; choice++) {
        guint first = points->len;
        curve_flatten(drawing_get_move_curve(overlays->pdata[choice], puzzle->game->move_count),
                      INFINITY, 0.05 * drawing->gap, points);
        const Point *all = &g_array_index(points, Point, 0);
        for (guint i = first + 10; i + 10 < points->len; i++) {
            for (guint k = 0; k < first; k++) {
                if (point_get_distance(all[i], all[k]) < 0.05 * drawing->gap) {
                    return true;
                }
            }
        }
    }
    return false;
}

static int count_puzzles_with_touching_choices(Level level)
{
    g_autoptr(PuzzleSet) set = generate_fitted_set(create_request(0, 1U << KIND_CHOICE, level, 20));
    int count = 0;
    for (guint i = 0; i < set->puzzles->len; i++) {
        count += have_touching_choices(get_puzzle(set, i));
    }
    return count;
}

/* A beginner's position often has only four moves, so none can be replaced. */
TEST(choices_rarely_touch)
{
    CU_ASSERT(count_puzzles_with_touching_choices(LEVEL_MEDIUM) <= 1);
    CU_ASSERT(count_puzzles_with_touching_choices(LEVEL_BEGINNER) <= 3);
}

static void check_graded_set(const PuzzleSet *set)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    g_autoptr(GHashTable) keys = create_string_set();
    Level level = LEVEL_EASY;
    int mover_lead = 0;
    for (guint i = 0; i < set->puzzles->len; i++) {
        const Puzzle *puzzle = get_puzzle(set, i);
        Grade grade = puzzle_grade(puzzle, solver);
        CU_ASSERT(grade.level == puzzle->level && grade.is_eligible);
        CU_ASSERT(puzzle->level == level || puzzle->level == level + 1);
        CU_ASSERT(i == 0 || puzzle->kind != get_puzzle(set, i - 1)->kind);
        level = puzzle->level;
        CU_ASSERT(puzzle->kind == KIND_BLANK ||
                  puzzle_kind_get_info(puzzle->kind)->depends_on_picture ||
                  g_hash_table_add(keys, position_compute_key(puzzle->position)));
        if (puzzle->kind == KIND_WHO) {
            mover_lead += puzzle->answer.mover_wins ? 1 : -1;
        }
    }
    CU_ASSERT_EQUAL(level, LEVEL_EXPERT);
    CU_ASSERT(ABS(mover_lead) <= 1);
}

TEST(a_graded_set_rises_mixes_kinds_and_reads_back)
{
    for (int rules = 0; rules < RULE_SET_COUNT; rules++) {
        g_autoptr(PuzzleSet) set = generate_test_set(create_graded_request(rules, 20));
        CU_ASSERT_EQUAL(set->puzzles->len, 20);
        check_graded_set(set);
        g_autofree char *text = puzzle_set_write(set);
        g_autoptr(PuzzleSet) parsed = puzzle_set_read(text, ANSWER_NODES, nullptr, nullptr);
        g_autofree char *rewritten = parsed ? puzzle_set_write(parsed) : nullptr;
        CU_ASSERT(g_strcmp0(text, rewritten) == 0);
    }
}

TEST(beginner_puzzles_of_every_kind_have_one_or_two_moves_left)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int rules = 0; rules < RULE_SET_COUNT; rules += 2) {
        g_autoptr(PuzzleSet) set = generate_test_set(create_request(rules, 0, LEVEL_BEGINNER, 10));
        unsigned kinds = 0;
        for (guint i = 1; i < set->puzzles->len; i++) {
            MovesLeft left = {0};
            CU_ASSERT(solver_find_moves_left(solver, get_puzzle(set, i)->position, &left));
            CU_ASSERT(left.fewest >= 1 && left.most <= 2);
            kinds |= 1U << get_puzzle(set, i)->kind;
        }
        CU_ASSERT_EQUAL(__builtin_popcount(kinds), rules == 0 ? KIND_TOTAL - 1 : 4);
    }
}

TEST(no_puzzle_shows_the_answer_to_another)
{
    for (int seed = 0; seed < 6; seed++) {
        PuzzleRequest request =
            create_request(seed % 2, 1U << KIND_WIN | 1U << KIND_WHO, LEVEL_EASY, 16);
        request.source.seed = seed;
        g_autoptr(PuzzleSet) set = generate_test_set(request);
        g_autoptr(GHashTable) shown = create_string_set();
        for (guint i = 0; i < set->puzzles->len; i++) {
            g_hash_table_add(shown, position_compute_key(get_puzzle(set, i)->position));
        }
        for (guint i = 0; i < set->puzzles->len; i++) {
            const Puzzle *puzzle = get_puzzle(set, i);
            const GArray *wins = puzzle->answer.moves;
            for (guint j = 0; wins && j < wins->len; j++) {
                g_autoptr(Position) after =
                    position_copy_with_move(puzzle->position, &g_array_index(wins, Move, j));
                g_autofree char *key = position_compute_key(after);
                CU_ASSERT_FALSE(g_hash_table_contains(shown, key));
            }
        }
    }
}

/* Returns the number of different pictures. */
static guint check_variants(const PuzzleSet *set, int count, int max_effort_difference)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    g_autoptr(GHashTable) pictures = create_string_set();
    int first_effort = 0;
    int effort = 0;
    for (int i = 0; i < (int)set->puzzles->len; i++) {
        const Puzzle *puzzle = get_puzzle(set, i);
        CU_ASSERT_EQUAL(puzzle->variant, i / count + 1);
        uint64_t hash = position_compute_picture_hash(puzzle->position);
        g_hash_table_add(pictures, g_strdup_printf("%" G_GUINT64_FORMAT, hash));
        if (i >= count) {
            const Puzzle *neighbor = get_puzzle(set, i - count);
            CU_ASSERT(puzzle->kind == neighbor->kind && puzzle->level == neighbor->level);
            CU_ASSERT_FALSE(puzzles_share_answer(puzzle, neighbor));
        }
        effort = (i % count ? effort : 0) + puzzle_grade(puzzle, solver).effort;
        first_effort = i < count ? effort : first_effort;
        CU_ASSERT(i % count < count - 1 || ABS(effort - first_effort) <= max_effort_difference);
    }
    return g_hash_table_size(pictures);
}

/* The total effort of a variant is about 470, so the tolerance is 5%. */
TEST(variants_are_equally_hard_and_repeat_nothing)
{
    PuzzleRequest request = create_request(0, (1U << KIND_TOTAL) - 2, LEVEL_MEDIUM, 9);
    request.variant_count = 8;
    g_autoptr(PuzzleSet) set = generate_test_set(request);
    CU_ASSERT_EQUAL(check_variants(set, 9, 23), 9 * 8);
}

TEST(neighbors_have_different_answers_when_the_pool_runs_out)
{
    PuzzleRequest request = create_request(
        2, 1U << KIND_WHO | 1U << KIND_LENGTH | 1U << KIND_ORIGIN, LEVEL_BEGINNER, 3);
    request.variant_count = 40;
    g_autoptr(PuzzleSet) set = generate_test_set(request);
    CU_ASSERT(check_variants(set, 3, 40) < set->puzzles->len);
}

TEST(excluded_positions_are_not_used)
{
    PuzzleRequest request = create_request(0, 1U << KIND_WIN | 1U << KIND_COUNT, LEVEL_EASY, 20);
    g_autoptr(PuzzleSet) first = generate_test_set(request);
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    g_autoptr(GHashTable) keys = create_string_set();
    for (guint i = 0; i < first->puzzles->len; i++) {
        g_ptr_array_add(games, get_puzzle(first, i)->game);
        g_hash_table_add(keys, position_compute_key(get_puzzle(first, i)->position));
    }
    request.excluded_games = games;
    g_autoptr(PuzzleSet) second = generate_test_set(request);
    for (guint i = 0; i < second->puzzles->len; i++) {
        g_autofree char *key = position_compute_key(get_puzzle(second, i)->position);
        CU_ASSERT_FALSE(g_hash_table_contains(keys, key));
    }
}

static int progress_count;

static void count_progress(int done, int count)
{
    CU_ASSERT(done == ++progress_count && count == 6);
}

TEST(generating_and_reading_report_each_puzzle)
{
    PuzzleRequest request = create_graded_request(0, 3);
    request.variant_count = 2;
    request.progress = count_progress;
    g_autoptr(PuzzleSet) set = generate_test_set(request);
    CU_ASSERT_EQUAL(progress_count, 6);
    progress_count = 0;
    g_autofree char *text = puzzle_set_write(set);
    g_autoptr(PuzzleSet) parsed = puzzle_set_read(text, ANSWER_NODES, count_progress, nullptr);
    CU_ASSERT(parsed && progress_count == 6);
}

static Position *parse_position(const char *record)
{
    g_autoptr(Game) game = game_parse(record, true, nullptr);
    return game_build_position(game, game->move_count);
}

TEST(the_picture_hash_ignores_numbering_and_the_outer_region)
{
    g_autoptr(Position) position = parse_position("3+ 1(4)1[2] 2(5)2");
    g_autoptr(Position) renumbered = parse_position("3+ 3(4)3 2(5)2[1]");
    g_autoptr(Position) other = parse_position("3+ 1(4)1 2(5)2");
    uint64_t hash = position_compute_picture_hash(position);
    CU_ASSERT_EQUAL(position_compute_picture_hash(renumbered), hash);
    CU_ASSERT_NOT_EQUAL(position_compute_picture_hash(other), hash);
}

TEST(the_shallowest_outside_avoids_nesting)
{
    g_autoptr(Position) position = parse_position("3+ 1(4)1[2,3] 2(5)2 3(6)3");
    CU_ASSERT_EQUAL(position_find_shallowest_outside(position), 1);
    CU_ASSERT_EQUAL(position_measure_nesting(position), 1);
}
