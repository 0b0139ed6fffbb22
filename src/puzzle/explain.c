#include "puzzle/explain.h"

#include "puzzle/answer.h"
#include "puzzle/answer_moves.h"

Explanation *puzzle_explain(const Puzzle *puzzle)
{
    Explanation *explanation = g_new0(Explanation, 1);
    g_autoptr(Solver) solver = puzzle_solver_new(EXPLANATION_NODES);
    explanation->accepted_moves = puzzle_describe_accepted_moves(puzzle);
    puzzle_kind_get_info(puzzle->kind)->explain(puzzle, solver, explanation);
    return explanation;
}

GArray *puzzle_describe_accepted_moves(const Puzzle *puzzle)
{
    const GArray *moves = puzzle->answer.moves;
    return moves ? answer_moves_describe(puzzle, &g_array_index(moves, Move, 0), true) : nullptr;
}

void explanation_free(Explanation *explanation)
{
    if (!explanation) {
        return;
    }
    game_free(explanation->solution.game);
    game_free(explanation->shortest.game);
    game_free(explanation->longest.game);
    for (int i = 0; i < MAX_TRIES; i++) {
        game_free(explanation->tries[i].game);
    }
    for (int i = 0; i < MAX_CHOICES; i++) {
        game_free(explanation->refutations[i].game);
    }
    g_clear_pointer(&explanation->accepted_moves, g_array_unref);
    g_clear_pointer(&explanation->lands, g_array_unref);
    g_clear_pointer(&explanation->isolated_spots, g_array_unref);
    answer_clear(&explanation->wrong_answer);
    g_free(explanation);
}
