#include "game/facts.h"
#include "game/moves.h"
#include "game/random_play.h"
#include "record/reader.h"
#include "record/serialize.h"
#include "solve/analysis.h"
#include "solve/encoding/position_string.h"
#include "solve/lands.h"
#include "solve/search/shared_nimber_cache.h"
#include "solve/solver.h"
#include "test.h"

/* The results of an exhaustive search over the game engine's moves. */
typedef struct {
    int nimber;
    bool wins_misere;
    MovesLeft left;
} ReferenceValues;

typedef struct {
    const Position *position;
    GHashTable *known;
    uint64_t nimbers;
    ReferenceValues expected;
} ReferenceSearch;

/* Identifies a position by its live corners, with none of the solver's reductions. */
static char *compute_reference_key(const Position *position)
{
    GString *name = g_string_new(nullptr);
    g_autofree int *lives = position_count_region_lives(position);
    g_autofree int *numbers = g_new0(int, position_get_vertex_bound(position));
    int count = 0;
    for (Region region = 0; region < position->region_count; region++) {
        if (lives[region] < 2) {
            continue;
        }
        g_autoptr(GArray) corners = region_list_live_corners(position, region);
        int boundary = NONE;
        for (guint i = 0; i < corners->len; i++) {
            const DartLinks *corner = &position->darts[g_array_index(corners, Dart, i)];
            numbers[corner->tail] += numbers[corner->tail] == 0 ? ++count : 0;
            g_string_append(name, i == 0 ? "|" : corner->boundary != boundary ? "." : "");
            g_string_append_c(name, (char)('0' + position_get_lives(position, corner->tail)));
            g_string_append_c(name, (char)('A' + numbers[corner->tail]));
            boundary = corner->boundary;
        }
    }
    return g_string_free(name, FALSE);
}

static Position *copy_and_play(const Position *position, const Move *move)
{
    Position *after = position_copy(position);
    position_play_move(after, move);
    return after;
}

static ReferenceValues search_reference(const Position *position, GHashTable *known);

static bool accumulate_move(const Move *move, void *data)
{
    ReferenceSearch *search = data;
    g_autoptr(Position) after = copy_and_play(search->position, move);
    ReferenceValues child = search_reference(after, search->known);
    search->nimbers |= (uint64_t)1 << child.nimber;
    search->expected.wins_misere |= !child.wins_misere;
    search->expected.left.fewest = MIN(search->expected.left.fewest, child.left.fewest + 1);
    search->expected.left.most = MAX(search->expected.left.most, child.left.most + 1);
    return true;
}

static ReferenceValues search_reference(const Position *position, GHashTable *known)
{
    g_autofree char *name = compute_reference_key(position);
    const ReferenceValues *found = g_hash_table_lookup(known, name);
    if (found != nullptr || *name == '\0') {
        return found != nullptr ? *found : (ReferenceValues){.wins_misere = true};
    }
    ReferenceSearch search = {position, known, 0, {.left.fewest = G_MAXINT}};
    position_visit_moves(position, accumulate_move, &search);
    search.expected.nimber = __builtin_ctzll(~search.nimbers);
    g_hash_table_insert(known, g_steal_pointer(&name),
                        g_memdup2(&search.expected, sizeof(ReferenceValues)));
    return search.expected;
}

static GHashTable *string_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static Outcome get_reference_outcome(const Position *position, bool misere, GHashTable *known)
{
    ReferenceValues expected = search_reference(position, known);
    return (misere ? expected.wins_misere : expected.nimber != 0) ? OUTCOME_WIN : OUTCOME_LOSS;
}

static int count_reference_lives(const Position *position)
{
    g_autofree char *name = compute_reference_key(position);
    int lives[UINT8_MAX] = {0};
    int sum = 0;
    for (const char *next = name; *next != '\0'; next++) {
        if (g_ascii_isdigit(*next)) {
            sum += *next - '0' - lives[(uint8_t)next[1]];
            lives[(uint8_t)next[1]] = *next - '0';
            next++;
        }
    }
    return sum;
}

/* A random game of Sprouts, stopped at the first position with at most `lives` playable lives. */
static Position *generate_position(uint64_t seed, int lives)
{
    Random random = random_create_stream(4, seed);
    Position *position = position_new(2 + random_next_below(&random, 6), false);
    Move move;
    while (count_reference_lives(position) > lives &&
           random_choose_move(position, &random, &move)) {
        position_play_move(position, &move);
    }
    return position;
}

static EncodedPosition *parse_position(const char *text)
{
    size_t offset = 0;
    g_autoptr(PositionString) string = position_string_parse(text, &offset, nullptr);
    g_assert(string != nullptr);
    return encoded_position_copy(string->encoded);
}

TEST(game_trees_number_as_published)
{
    const int64_t counts[] = {10, 55, 713, 10461};
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int spots = 2; spots <= 5; spots++) {
        g_autoptr(Position) start = position_new(spots, false);
        g_autofree EncodedPosition *encoded = position_encode(start, nullptr);
        CU_ASSERT_EQUAL(solver_count_game_trees(solver, encoded), counts[spots - 2]);
    }
}

TEST(starts_have_their_published_values)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int spots = 1; spots <= 11; spots++) {
        g_autoptr(Position) start = position_new(spots, false);
        CU_ASSERT_EQUAL(solver_find_nimber(solver, start), spots % 6 >= 3);
        if (spots <= 7) {
            CU_ASSERT_EQUAL(solver_find_outcome(solver, start, true),
                            "WLLLWWL"[spots - 1] == 'W' ? OUTCOME_WIN : OUTCOME_LOSS);
        }
    }
}

TEST(values_match_the_reference_search)
{
    g_autoptr(GHashTable) known = string_table_new();
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (uint64_t seed = 0; seed < 150; seed++) {
        g_autoptr(Position) position = generate_position(seed, seed % 10 == 0 ? 10 : 8);
        ReferenceValues expected = search_reference(position, known);
        MovesLeft left;
        CU_ASSERT_EQUAL(solver_find_outcome(solver, position, false),
                        get_reference_outcome(position, false, known));
        CU_ASSERT_EQUAL(solver_find_outcome(solver, position, true),
                        get_reference_outcome(position, true, known));
        CU_ASSERT_EQUAL(solver_find_nimber(solver, position), expected.nimber);
        CU_ASSERT(solver_find_moves_left(solver, position, &left));
        CU_ASSERT(left.fewest == expected.left.fewest && left.most == expected.left.most);
    }
}

typedef struct {
    const Position *position;
    bool misere;
    GHashTable *known, *wins;
} WinFinder;

/* The spots that a move joins, and what it leaves. */
static char *compute_move_key(const Position *position, const Move *move)
{
    g_autoptr(Position) after = copy_and_play(position, move);
    g_autofree char *key = position_compute_key(after);
    Vertex start = position->darts[move->start].tail;
    Vertex end = position->darts[move->end].tail;
    return g_strdup_printf("%d %d %s", MIN(start, end), MAX(start, end), key);
}

static bool collect_winning_move(const Move *move, void *data)
{
    WinFinder *finder = data;
    g_autoptr(Position) after = copy_and_play(finder->position, move);
    if (get_reference_outcome(after, finder->misere, finder->known) == OUTCOME_LOSS) {
        g_hash_table_insert(finder->wins, compute_move_key(finder->position, move), nullptr);
    }
    return true;
}

TEST(each_winning_move_is_listed_once_and_reads_back)
{
    g_autoptr(GHashTable) known = string_table_new();
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (uint64_t seed = 0; seed < 200; seed++) {
        g_autoptr(Position) position = generate_position(seed, 8);
        g_autoptr(GHashTable) wins = string_table_new();
        WinFinder finder = {position, seed % 2 == 1, known, wins};
        position_visit_moves(position, collect_winning_move, &finder);
        g_autoptr(GArray) moves = solver_list_winning_moves(solver, position, finder.misere);
        for (guint i = 0; i < moves->len; i++) {
            g_autofree char *text = move_serialize(position, &g_array_index(moves, Move, i));
            Move read;
            CU_ASSERT_FATAL(move_parse(position, text, &read, nullptr));
            g_autofree char *key = compute_move_key(position, &read);
            CU_ASSERT(g_hash_table_remove(wins, key));
        }
        CU_ASSERT_EQUAL(g_hash_table_size(wins), 0);
    }
}

TEST(lands_add_up_to_their_position)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    guint most_lands = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        g_autoptr(Position) position = generate_position(seed, 11);
        g_autoptr(GArray) lands = solver_list_lands(solver, position);
        g_autofree char *whole = position_format_string(position);
        LandFacts sum = {0};
        for (guint i = 0; i < lands->len; i++) {
            const LandFacts *land = &g_array_index(lands, LandFacts, i);
            sum.nimber ^= land->nimber;
            sum.lives += land->lives;
            sum.left.fewest += land->left.fewest;
            sum.left.most += land->left.most;
            CU_ASSERT(strchr(land->key, '+') == nullptr && strstr(whole, land->key) != nullptr);
        }
        MovesLeft left;
        CU_ASSERT(solver_find_moves_left(solver, position, &left));
        CU_ASSERT(left.fewest == sum.left.fewest && left.most == sum.left.most);
        CU_ASSERT_EQUAL(sum.nimber, solver_find_nimber(solver, position));
        CU_ASSERT_EQUAL(sum.lives, count_reference_lives(position));
        most_lands = MAX(most_lands, lands->len);
    }
    CU_ASSERT(most_lands >= 3);
}

TEST(brussels_formula_matches_the_reference_search)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    Random random = random_create_stream(5, 0);
    g_autoptr(Game) game = random_play_game(&random, 3, true, false, G_MAXINT);
    for (int played = 7; played <= game->move_count; played++) {
        g_autoptr(Position) position = game_build_position(game, played);
        g_autoptr(GHashTable) known = string_table_new();
        ReferenceValues expected = search_reference(position, known);
        MovesLeft left;
        CU_ASSERT_EQUAL(solver_find_nimber(solver, position), expected.nimber);
        CU_ASSERT_EQUAL(solver_find_outcome(solver, position, true) == OUTCOME_WIN,
                        expected.wins_misere);
        CU_ASSERT(solver_find_moves_left(solver, position, &left));
        CU_ASSERT(left.fewest == expected.left.fewest && left.most == expected.left.most);
        g_autoptr(GArray) moves = solver_list_winning_moves(solver, position, false);
        CU_ASSERT_EQUAL(moves->len > 0, expected.nimber != 0);
    }
}

TEST(a_full_table_never_changes_an_answer)
{
    g_autoptr(Solver) large_solver = solver_new(nullptr);
    g_autoptr(Solver) small_solver = solver_new(&(SolverLimits){.memory = 1});
    for (uint64_t seed = 0; seed < 25; seed++) {
        g_autoptr(Position) position = generate_position(seed, 19);
        CU_ASSERT_EQUAL(solver_find_nimber(small_solver, position),
                        solver_find_nimber(large_solver, position));
        CU_ASSERT_EQUAL(solver_find_outcome(small_solver, position, true),
                        solver_find_outcome(large_solver, position, true));
    }
    CU_ASSERT(solver_get_node_count(small_solver) > solver_get_node_count(large_solver));
}

TEST(shared_proofs_reduce_node_counts_and_preserve_results)
{
    g_autoptr(SharedNimberCache) cache = shared_nimber_cache_new();
    g_autoptr(Solver) first = solver_new(nullptr);
    g_autoptr(Solver) second = solver_new(&(SolverLimits){.memory = 1});
    g_autoptr(Solver) isolated = solver_new(nullptr);
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_autoptr(Position) position = generate_position(seed, 14);
        for (int misere = 0; misere <= 1; misere++) {
            Solver *solver = misere ? second : first;
            solver_find_outcome(solver, position, misere);
            solver_sync_nimbers(solver, cache);
        }
        CU_ASSERT_EQUAL(solver_find_nimber(second, position),
                        solver_find_nimber(isolated, position));
        CU_ASSERT_EQUAL(solver_find_outcome(first, position, true),
                        solver_find_outcome(isolated, position, true));
    }
    g_autofree EncodedPosition *start = parse_position("0*10");
    CU_ASSERT_EQUAL(solver_find_encoded_outcome(first, start, false), OUTCOME_WIN);
    solver_sync_nimbers(first, cache);
    g_autoptr(Solver) fresh = solver_new(nullptr);
    solver_sync_nimbers(fresh, cache);
    CU_ASSERT_EQUAL(solver_find_encoded_outcome(fresh, start, false), OUTCOME_WIN);
    CU_ASSERT_EQUAL(solver_get_node_count(fresh), 0);
}

TEST(an_interrupted_search_returns_unknown_and_resumes)
{
    g_autofree EncodedPosition *encoded = parse_position("0*7");
    for (int misere = 0; misere <= 1; misere++) {
        g_autoptr(Solver) solver = solver_new(&(SolverLimits){.memory = 1 << 24, .nodes = 3000});
        int rounds = 0;
        Outcome outcome = OUTCOME_UNKNOWN;
        while ((outcome = solver_find_encoded_outcome(solver, encoded, misere)) ==
               OUTCOME_UNKNOWN) {
            solver_reset_budget(solver);
            CU_ASSERT_FATAL(++rounds < 10000);
        }
        CU_ASSERT(rounds > 0 && outcome == OUTCOME_LOSS);
    }
}

static void check_verdict(const Game *game, int k, const Verdict *verdicts, GHashTable *known)
{
    g_autoptr(Position) position = game_build_position(game, k);
    bool first_wins =
        (get_reference_outcome(position, game->misere, known) == OUTCOME_WIN) == (k % 2 == 0);
    CU_ASSERT_EQUAL(verdicts[k].winner, first_wins ? WINNER_FIRST : WINNER_SECOND);
    CU_ASSERT_EQUAL(verdicts[k].outcome, get_reference_outcome(position, game->misere, known));
    CU_ASSERT_EQUAL(verdicts[k].is_mistake, k > 0 && verdicts[k].winner != verdicts[k - 1].winner);
    CU_ASSERT_EQUAL(verdicts[k].has_winning_move, verdicts[k].is_mistake);
    if (verdicts[k].has_winning_move) {
        g_autoptr(Position) alternative = game_build_position(game, k - 1);
        position_play_move(alternative, &verdicts[k].better);
        CU_ASSERT_EQUAL(get_reference_outcome(alternative, game->misere, known), OUTCOME_LOSS);
    }
}

TEST(analysis_finds_each_mistake_and_a_winning_move)
{
    g_autoptr(GHashTable) known = string_table_new();
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = random_create_stream(6, seed);
        g_autoptr(Game) game = random_play_game(&random, 3, false, seed % 2 == 1, G_MAXINT);
        g_autofree Verdict *verdicts = game_compute_verdicts(game, DEFAULT_ANALYSIS_NODES, nullptr);
        for (int k = 0; k <= game->move_count; k++) {
            check_verdict(game, k, verdicts, known);
        }
    }
}

TEST(analysis_leaves_frames_unproved_beyond_its_budget)
{
    Random random = random_create_stream(7, 0);
    g_autoptr(Game) game = random_play_game(&random, 20, false, false, G_MAXINT);
    g_autofree Verdict *small_budget = game_compute_verdicts(game, 1000, nullptr);
    g_autofree Verdict *large_budget = game_compute_verdicts(game, 100000, nullptr);
    CU_ASSERT_EQUAL(large_budget[0].winner, WINNER_UNPROVED);
    CU_ASSERT_NOT_EQUAL(small_budget[game->move_count].winner, WINNER_UNPROVED);
    for (int k = 0; k <= game->move_count; k++) {
        CU_ASSERT(small_budget[k].winner == WINNER_UNPROVED
                      ? !small_budget[k].is_mistake
                      : small_budget[k].winner == large_budget[k].winner);
    }
}

TEST(a_mistake_has_its_winning_move_at_any_budget)
{
    int mistake_count = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = random_create_stream(13, seed);
        g_autoptr(Game) game = random_play_game(&random, 8, false, seed % 2 == 1, G_MAXINT);
        g_autofree Verdict *verdicts = game_compute_verdicts(game, 20 + 50 * seed, nullptr);
        for (int k = 0; k <= game->move_count; k++) {
            CU_ASSERT_EQUAL(verdicts[k].has_winning_move, verdicts[k].is_mistake);
            mistake_count += verdicts[k].is_mistake;
        }
    }
    CU_ASSERT(mistake_count > 40);
}

static struct {
    int move_count;
    double budget_fraction;
} last_progress;

static void record_progress(int move_count, double budget_fraction)
{
    CU_ASSERT(move_count <= last_progress.move_count);
    CU_ASSERT(budget_fraction >= last_progress.budget_fraction && budget_fraction <= 1);
    last_progress.move_count = move_count;
    last_progress.budget_fraction = budget_fraction;
}

TEST(analysis_reports_its_progress)
{
    g_autoptr(Game) game = game_parse("20- 1(21)2", true, nullptr);
    last_progress.move_count = game->move_count;
    g_free(game_compute_verdicts(game, 50000, record_progress));
    CU_ASSERT(last_progress.budget_fraction > 0.5);
}
