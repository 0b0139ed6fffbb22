/* Every fact of an explanation is checked against the position itself. */
#include "game/facts.h"
#include "game/random_play.h"
#include "layout/layout.h"
#include "puzzle/explain.h"
#include "puzzle/fields.h"
#include "puzzle_sets.h"
#include "solve/lands.h"
#include "test.h"

typedef struct {
    Solver *solver;
    const Puzzle *puzzle;
} CheckContext;

static bool is_loss(const CheckContext *context, const Game *game, int move_count)
{
    g_autoptr(Position) position = game_build_position(game, move_count);
    return solver_find_outcome(context->solver, position, game->misere) == OUTCOME_LOSS;
}

static bool is_answer(const Position *after, void *data)
{
    const CheckContext *context = data;
    return context->puzzle->kind == KIND_FINISH
               ? position_is_over(after)
               : solver_find_outcome(context->solver, after, context->puzzle->game->misere) ==
                     OUTCOME_LOSS;
}

static bool matches_any(const GArray *descriptions, const Position *position, const Move *move)
{
    bool is_found = false;
    for (guint i = 0; i < descriptions->len && !is_found; i++) {
        is_found = move_description_matches(&g_array_index(descriptions, MoveDescription, i),
                                            position, move);
    }
    return is_found;
}

static void check_descriptions(const Position *position, const GArray *descriptions,
                               PositionTest test, void *data)
{
    g_autoptr(GArray) moves = position_list_moves(position);
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        g_autoptr(Position) after = position_copy_with_move(position, move);
        CU_ASSERT_EQUAL(matches_any(descriptions, position, move), test(after, data));
    }
}

static void check_continuation(const CheckContext *context, const Continuation *continuation)
{
    const Game *game = continuation->game;
    CU_ASSERT_PTR_NOT_NULL_FATAL(game);
    g_autoptr(Position) base = game_build_position(game, continuation->base_move_count);
    g_autoptr(Position) expected =
        game_build_position(context->puzzle->game, continuation->base_move_count);
    CU_ASSERT(memcmp(base->darts, expected->darts, base->dart_count * sizeof *base->darts) == 0);
    g_autoptr(Position) end = game_build_position(game, game->move_count);
    MovesLeft left = {0};
    CU_ASSERT(solver_find_moves_left(context->solver, end, &left));
    CU_ASSERT(left.fewest == continuation->left.fewest && left.most == continuation->left.most);
    CU_ASSERT(!continuation->has_equivalent_lands || solver_find_nimber(context->solver, end) == 0);
}

/* Move `first_move`, from 0, loses, and each reply keeps the win. */
static void check_refutation(const CheckContext *context, const Continuation *continuation,
                             int first_move)
{
    check_continuation(context, continuation);
    const Game *game = continuation->game;
    CU_ASSERT(continuation->left.fewest == continuation->left.most ||
              (continuation->has_equivalent_lands && !game->misere));
    CU_ASSERT((game->move_count - first_move) % 2 == 0 ||
              (game->misere && continuation->left.most == 0));
    for (int count = first_move + 1; count <= game->move_count; count++) {
        CU_ASSERT_EQUAL(is_loss(context, game, count), (count - first_move) % 2 == 0);
    }
}

static void check_full_game(const CheckContext *context, const Continuation *continuation,
                            int move_count)
{
    check_continuation(context, continuation);
    CU_ASSERT(continuation->left.most == 0 && continuation->game->move_count == move_count);
}

static void check_key_position(const CheckContext *context, const Explanation *explanation)
{
    const Puzzle *puzzle = context->puzzle;
    const Game *game = explanation->solution.game ? explanation->solution.game : puzzle->game;
    CU_ASSERT_FATAL(explanation->is_length_known);
    MovesLeft left = explanation->left;
    MovesLeft sum = {0};
    for (guint i = 0; i < explanation->lands->len; i++) {
        const LandFacts *land = &g_array_index(explanation->lands, LandFacts, i);
        sum = (MovesLeft){sum.fewest + land->left.fewest, sum.most + land->left.most};
    }
    CU_ASSERT(sum.fewest == left.fewest && sum.most == left.most);
    bool is_fixed = left.fewest == left.most;
    if (puzzle->kind == KIND_LENGTH || (is_fixed && left.most > 0)) {
        check_full_game(context, &explanation->shortest, game->move_count + left.fewest);
    }
    if (puzzle->kind == KIND_LENGTH) {
        check_full_game(context, is_fixed ? &explanation->shortest : &explanation->longest,
                        game->move_count + puzzle->answer.left.most);
        return;
    }
    CU_ASSERT(is_loss(context, game, game->move_count));
    CU_ASSERT_EQUAL(explanation->try_count, MIN(explanation->option_count, MAX_TRIES));
    CU_ASSERT_EQUAL(explanation->try_count == 0, is_fixed);
    for (int i = 0; i < explanation->try_count; i++) {
        check_refutation(context, &explanation->tries[i], game->move_count);
    }
}

static void check_drawn_answer(CheckContext *context, const Explanation *explanation)
{
    const Position *position = context->puzzle->position;
    const Move *solution = &explanation->solution.game->moves[position->move_count];
    const Move *wrong = &explanation->refutations[0].game->moves[position->move_count];
    check_descriptions(position, explanation->accepted_moves, is_answer, context);
    CU_ASSERT(move_description_matches(
        &g_array_index(explanation->accepted_moves, MoveDescription, 0), position, solution));
    CU_ASSERT(move_description_matches(&explanation->wrong_move, position, wrong));
    CU_ASSERT_FALSE(move_description_matches(&explanation->wrong_move, position, solution));
    CU_ASSERT_FALSE(matches_any(explanation->accepted_moves, position, wrong));
}

static void check_explanation(CheckContext *context)
{
    const Puzzle *puzzle = context->puzzle;
    g_autoptr(Explanation) explanation = puzzle_explain(puzzle);
    if (puzzle_kind_get_info(puzzle->kind)->needs_search) {
        check_key_position(context, explanation);
    }
    if (puzzle->answer.moves) {
        check_drawn_answer(context, explanation);
    }
    int refutation_count = 0;
    for (int i = 0; i < MAX_CHOICES && puzzle->kind != KIND_FINISH; i++) {
        const Continuation *refutation = &explanation->refutations[i];
        if (refutation->game) {
            check_refutation(context, refutation, refutation->base_move_count);
            refutation_count++;
        }
    }
    CU_ASSERT_EQUAL(refutation_count,
                    puzzle->kind == KIND_CHOICE
                        ? MAX_CHOICES - 1
                        : puzzle->kind == KIND_WIN || puzzle->kind == KIND_MISTAKE);
    for (int move = puzzle->first_move - 1; move >= 0 && move <= puzzle->game->move_count; move++) {
        CU_ASSERT_EQUAL(explanation->winners[move - puzzle->first_move + 1],
                        move_get_player(move + is_loss(context, puzzle->game, move)));
    }
    Puzzle wrong = *puzzle;
    wrong.answer = explanation->wrong_answer;
    CU_ASSERT(!explanation->has_wrong_answer || !puzzles_share_answer(puzzle, &wrong));
}

TEST(explanations_are_true_of_their_positions)
{
    g_autoptr(Solver) solver = solver_new(nullptr);
    for (int i = 0; i < 2 * LEVEL_HARD; i++) {
        PuzzleRequest request = create_graded_request(i % 2, 19);
        request.level = (Level)(i / 2);
        g_autoptr(PuzzleSet) set = generate_test_set(request);
        for (guint index = 0; index < set->puzzles->len; index++) {
            check_explanation(&(CheckContext){solver, set->puzzles->pdata[index]});
        }
    }
}

/* The spot at the far end of the edge that is next clockwise, on paper, from the last move's. */
static int find_drawn_left_neighbor(const Position *after, int spot)
{
    g_autoptr(Drawing) drawing = layout_position(after, layout_get_default_options());
    double own_angle = 0;
    double min_turn = INFINITY;
    int neighbor = 0;
    for (int end = 2 * drawing->edge_count - 1; end >= 0; end--) {
        Dart dart = position_get_edge_dart(after, end / 2) ^ (end % 2);
        if (vertex_get_spot(after->darts[dart].tail) != spot) {
            continue;
        }
        const Curve *curve = &drawing->edges[end / 2];
        const Point *point = &curve->points[end % 2 ? 3 * curve->cubic_count : 0];
        Point tangent = point_subtract(point[end % 2 ? -1 : 1], *point);
        double angle = atan2(tangent.y, tangent.x);
        double turn = fmod(angle - own_angle + 2 * G_PI, 2 * G_PI);
        if (end / 4 == after->move_count - 1) {
            own_angle = angle;
        } else if (turn < min_turn) {
            min_turn = turn;
            neighbor = vertex_get_spot(position_get_head(after, dart));
        }
    }
    return neighbor;
}

static bool has_key(const Position *position, void *expected)
{
    g_autofree char *key = position_compute_key(position);
    return g_str_equal(key, expected);
}

TEST(descriptions_distinguish_any_move_as_it_is_drawn)
{
    int corner_count = 0;
    for (int seed = 0; seed < 10000 && corner_count < 5; seed++) {
        Random random = random_create_stream(9, seed);
        g_autoptr(Game) game = random_play_game(&random, 3 + seed % 3, false, false, 3 + seed % 5);
        g_autoptr(Position) position = game_build_position(game, game->move_count - 1);
        g_autoptr(Position) after = game_build_position(game, game->move_count);
        g_autofree char *key = position_compute_key(after);
        g_autoptr(GArray) descriptions =
            move_descriptions_find(position, &game->moves[game->move_count - 1], has_key, key);
        check_descriptions(position, descriptions, has_key, key);
        const MoveDescription *first = &g_array_index(descriptions, MoveDescription, 0);
        for (int end = 0; end < 2; end++) {
            if (first->left_of[end]) {
                int spot = end ? first->pair.high : first->pair.low;
                CU_ASSERT_EQUAL(find_drawn_left_neighbor(after, spot), first->left_of[end]);
                corner_count++;
            }
        }
    }
    CU_ASSERT(corner_count >= 5);
}
