/* Parsing never crashes, and an accepted string keeps its values through formatting and parsing,
 * and in its planar map. */
#include "solve/position_map.h"
#include "solve/solver.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each is NONE if a short search does not find it. */
typedef struct {
    int nimber, wins_misere, fewest, most;
} PositionValues;

static PositionValues compute_values(const EncodedPosition *encoded)
{
    g_autoptr(Solver) solver = solver_new(&(SolverLimits){.memory = 1 << 20, .nodes = 150});
    PositionValues values = {solver_find_encoded_nimber(solver, encoded), NONE, NONE, NONE};
    solver_reset_budget(solver);
    Outcome outcome = solver_find_encoded_outcome(solver, encoded, true);
    if (outcome != OUTCOME_UNKNOWN) {
        values.wins_misere = outcome == OUTCOME_WIN;
    }
    solver_reset_budget(solver);
    MovesLeft left;
    if (solver_find_encoded_moves_left(solver, encoded, &left)) {
        values.fewest = left.fewest;
        values.most = left.most;
    }
    return values;
}

static bool are_consistent(int one, int other)
{
    return one == other || one == NONE || other == NONE;
}

static void assert_consistent(PositionValues one, PositionValues other)
{
    g_assert_true(are_consistent(one.nimber, other.nimber) &&
                  are_consistent(one.wins_misere, other.wins_misere) &&
                  are_consistent(one.fewest, other.fewest) && are_consistent(one.most, other.most));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
    g_autoptr(GError) error = nullptr;
    size_t offset = 0;
    g_autoptr(PositionString) string = position_string_parse(text, &offset, &error);
    if (string == nullptr) {
        g_assert_true(offset <= strlen(text) && g_str_is_ascii(error->message));
        return 0;
    }
    g_autofree char *written = position_string_format(string->encoded);
    g_autoptr(PositionString) again = position_string_parse(written, &offset, &error);
    g_assert_no_error(error);
    PositionValues one = compute_values(string->encoded);
    PositionValues other = compute_values(again->encoded);
    g_autoptr(PositionMap) map = position_map_new(string, &error);
    if (map == nullptr) {
        g_assert_nonnull(strstr(error->message, "exceeds the limit"));
        return 0;
    }
    g_autofree EncodedPosition *mapped = position_encode(map->position, nullptr);
    assert_consistent(one, other);
    assert_consistent(one, compute_values(mapped));
    return 0;
}
