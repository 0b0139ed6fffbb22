/* mistake: which move of a strip gave the win away? */
#include "game/facts.h"
#include "puzzle/continuation.h"
#include "puzzle/grade.h"

/* A strip is one move longer if it ends with this many lives in play. */
constexpr int SHORT_STRIP_MOVES = 3;
constexpr int LONG_STRIP_LIVES = 6;

typedef enum { AT_FIRST_MOVE, AT_INNER_MOVE, AT_LAST_MOVE, MISTAKE_CLASS_COUNT } MistakeClass;

static bool compose_mistake(Puzzle *puzzle, Solver *, Random *, GError **)
{
    if (puzzle->first_move == 0) {
        int move_count = SHORT_STRIP_MOVES +
                         (position_count_playable_lives(puzzle->position) >= LONG_STRIP_LIVES);
        puzzle->first_move = MAX(puzzle->game->move_count - move_count, 0) + 1;
    }
    return true;
}

static int count_strip_moves(const Puzzle *puzzle)
{
    return puzzle->game->move_count - puzzle->first_move + 1;
}

/* Sets winners[i] to the winner with best play after i moves of the strip. */
static bool find_winners(const Puzzle *puzzle, Solver *solver, Player *winners)
{
    g_autoptr(Position) position = puzzle_build_search_root(puzzle);
    for (int i = 0; i <= count_strip_moves(puzzle); i++) {
        if (i > 0) {
            position_play_move(position, &puzzle->game->moves[position->move_count]);
        }
        Outcome outcome = solver_find_outcome(solver, position, puzzle->game->misere);
        if (outcome == OUTCOME_UNKNOWN) {
            return false;
        }
        winners[i] = move_get_player(position->move_count + (outcome == OUTCOME_LOSS));
    }
    return true;
}

static bool solve_mistake(Puzzle *puzzle, Solver *solver, GError **error)
{
    int move_count = count_strip_moves(puzzle);
    if (move_count < 2 || move_count > MAX_STRIP_MOVES) {
        g_set_error(error, PUZZLE_ERROR, 0,
                    "the strip from \"first_move\" %d on has %d of the 2 to %d moves that it needs",
                    puzzle->first_move, move_count, MAX_STRIP_MOVES);
        return false;
    }
    Player winners[MAX_STRIP_MOVES + 1];
    if (!find_winners(puzzle, solver, winners)) {
        return false;
    }
    for (int i = 0; i < move_count; i++) {
        if (winners[i] == winners[i + 1]) {
            continue;
        }
        if (puzzle->answer.mistake) {
            g_set_error(error, PUZZLE_ERROR, 0,
                        "moves %d and %d both give the win away; only one move from "
                        "\"first_move\" on may",
                        puzzle->answer.mistake, puzzle->first_move + i);
            return false;
        }
        puzzle->answer.mistake = puzzle->first_move + i;
    }
    if (!puzzle->answer.mistake) {
        g_set_error(error, PUZZLE_ERROR, 0, "no move from move %d on gives the win away",
                    puzzle->first_move);
    }
    return puzzle->answer.mistake != 0;
}

/* As there is exactly one mistake, a pupil need not solve the position before the first move. */
static Grade grade_mistake(const Puzzle *puzzle, Solver *solver)
{
    g_autoptr(Position) position = game_build_position(puzzle->game, puzzle->first_move);
    MoveStatistics statistics;
    if (!position_collect_statistics(position, puzzle->game->misere, solver, &statistics)) {
        return UNKNOWN_GRADE;
    }
    return grade_look_ahead(puzzle, solver, statistics.left.most + statistics.tempting_pairs,
                            MAX_BEGINNER_MOVES);
}

static int classify_mistake(const Puzzle *puzzle)
{
    if (count_strip_moves(puzzle) < SHORT_STRIP_MOVES || position_is_over(puzzle->position)) {
        return NONE;
    }
    return puzzle->answer.mistake == puzzle->first_move         ? AT_FIRST_MOVE
           : puzzle->answer.mistake == puzzle->game->move_count ? AT_LAST_MOVE
                                                                : AT_INNER_MOVE;
}

static void explain_mistake(const Puzzle *puzzle, Solver *solver, Explanation *explanation)
{
    const Game *game = puzzle->game;
    int mistake = puzzle->answer.mistake;
    for (int i = 0; i <= count_strip_moves(puzzle); i++) {
        explanation->winners[i] = move_get_player(mistake - (puzzle->first_move + i <= mistake));
    }
    /* The loser's next move, or else the move before the mistake, which was the opponent's. */
    int wrong = mistake + 2 <= game->move_count ? mistake + 2 : mistake - 1;
    explanation->has_wrong_answer = wrong >= puzzle->first_move;
    explanation->wrong_answer.mistake = wrong;
    explanation->refutations[0] =
        continuation_create_refutation(game, mistake - 1, &game->moves[mistake - 1], solver);
    explanation->solution = continuation_create_win(game, mistake - 1, solver);
    if (explanation->solution.game) {
        explanation_add_strategy(explanation, puzzle, solver);
    }
}

const PuzzleKindInfo mistake_kind = {
    .question_field = {"first_move", FIELD_INTEGER, offsetof(Puzzle, first_move)},
    .answer_fields = {{"move", FIELD_INTEGER, offsetof(Puzzle, answer.mistake)}},
    .brussels_refusal = "no move changes who wins",
    .needs_search = true,
    .depends_on_picture = true,
    .answer_class_count = MISTAKE_CLASS_COUNT,
    .extra_move_count = SHORT_STRIP_MOVES,
    .compose = compose_mistake,
    .solve = solve_mistake,
    .classify = classify_mistake,
    .grade = grade_mistake,
    .explain = explain_mistake,
};
