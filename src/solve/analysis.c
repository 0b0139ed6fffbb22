#include "solve/analysis.h"

#include "solve/solver.h"

/* Nodes beyond the budget, in which to recover the move that a proof of a win has used. */
constexpr uint64_t WINNING_MOVE_RESERVE = 1'000'000;

typedef struct {
    AnalysisProgress callback;
    uint64_t budget;
    int move_count;
} ProgressAdapter;

static void report_progress(uint64_t nodes, void *data)
{
    const ProgressAdapter *adapter = data;
    adapter->callback(adapter->move_count, MIN((double)nodes / (double)adapter->budget, 1));
}

/* The outcome of `position`, given `next_outcome` after the move that was played. */
static Outcome find_frame_outcome(Solver *solver, const Position *position, bool misere,
                                  Outcome next_outcome, uint64_t budget)
{
    uint64_t spent = solver_get_node_count(solver);
    if (next_outcome == OUTCOME_LOSS) {
        return OUTCOME_WIN;
    }
    return spent < budget ? solver_find_outcome_within(solver, position, misere, budget - spent)
                          : OUTCOME_UNKNOWN;
}

Verdict *game_compute_verdicts(const Game *game, uint64_t nodes, AnalysisProgress progress)
{
    Verdict *verdicts = g_new0(Verdict, game->move_count + 1);
    ProgressAdapter adapter = {.callback = progress, .budget = MAX(nodes, 1)};
    SolverLimits limits = solver_get_default_limits();
    limits.nodes = adapter.budget + WINNING_MOVE_RESERVE;
    limits.progress = progress != nullptr ? report_progress : nullptr;
    limits.progress_data = &adapter;
    g_autoptr(Solver) solver = solver_new(&limits);
    Outcome next_outcome = OUTCOME_UNKNOWN;
    for (int k = game->move_count; k >= 0; k--) {
        adapter.move_count = k;
        g_autoptr(Position) position = game_build_position(game, k);
        Outcome outcome =
            find_frame_outcome(solver, position, game->misere, next_outcome, adapter.budget);
        if (outcome == OUTCOME_UNKNOWN) {
            break;
        }
        bool first_moves = move_get_player(k) == PLAYER_FIRST;
        verdicts[k].outcome = outcome;
        verdicts[k].winner = first_moves == (outcome == OUTCOME_WIN) ? WINNER_FIRST : WINNER_SECOND;
        if (outcome == OUTCOME_WIN && next_outcome == OUTCOME_WIN) {
            Verdict *mistake = &verdicts[k + 1];
            mistake->is_mistake = true;
            mistake->has_winning_move =
                solver_choose_perfect_move(solver, position, game->misere, nullptr,
                                           &mistake->better) == OUTCOME_WIN;
        }
        next_outcome = outcome;
    }
    return verdicts;
}
