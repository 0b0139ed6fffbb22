#include "record/resolve.h"

#include "base/scanner.h"
#include "base/text_input.h"
#include "record/fingerprint.h"
#include "record/illegal_move.h"
#include "record/look_ahead.h"
#include "record/move_scanner.h"
#include "record/serialize.h"

static char *quote_move(const MoveSyntax *move)
{
    return diagnostic_quote_text(move->text, move->text + move->length);
}

static void report_failure(const LookAhead *search, LookAheadResult result,
                           const DiagnosticCollector *collector)
{
    const MoveSyntax *move = &search->moves[search->furthest_failure];
    g_autofree char *quoted = quote_move(move);
    if (result == LOOK_AHEAD_BUDGET_EXCEEDED) {
        collector_add_error(
            collector, move->text,
            "the record is too ambiguous: the moves before move %d, %s, have too many "
            "readings to try; spell them out with @ and lists",
            search->furthest_failure + 1, quoted);
        return;
    }
    g_autoptr(Position) position =
        game_build_position(search->furthest_game, search->furthest_failure);
    g_autofree char *reason = move_explain_illegality(position, search->furthest_game, move);
    collector_add_error(collector, move->text, "move %d, %s, cannot be played: %s",
                        search->furthest_failure + 1, quoted, reason);
}

/* Whether the writer could have been expected to exclude `alternative`. Two sides that hold the
 * same live spots are mirror images, which no list can tell apart. */
static bool is_avoidable_ambiguity(const Position *position, const MoveCandidate *chosen,
                                   const MoveCandidate *alternative)
{
    if (alternative->region != chosen->region) {
        Vertex distinguishing =
            region_find_distinguishing_vertex(position, chosen->region, alternative->region);
        return distinguishing != NONE && position_get_lives(position, distinguishing) > 0;
    }
    return chosen->rank[RANK_UNLISTED_LIVE] > 0 &&
           memcmp(chosen->rank, alternative->rank, RANK_REGION_AGE * sizeof(int)) == 0;
}

/* Equal for two candidates exactly if the positions after them are equivalent in play. */
static uint64_t compute_fingerprint_after(LookAhead *search, int candidate)
{
    const Position *position = search->position;
    look_ahead_play_candidate(search, candidate);
    VertexSet live;
    vertex_set_init(&live, position_get_vertex_bound(position));
    for (Vertex v = vertex_from_spot(1, ARM_NONE); v < position_get_vertex_bound(position); v++) {
        if (position_get_lives(position, v) > 0) {
            vertex_set_add(&live, v);
        }
    }
    uint64_t fingerprint = position_compute_fingerprint(position, &live, &live);
    look_ahead_rewind(search, position->move_count - 1);
    return fingerprint;
}

/* A candidate that the budget leaves undecided is not ruled out. */
static bool is_ruled_out(LookAhead *search, int candidate)
{
    if (search->budget < 0) {
        return false;
    }
    int index = search->position->move_count;
    look_ahead_play_candidate(search, candidate);
    LookAheadResult result = look_ahead_play_remaining(search);
    look_ahead_rewind(search, index);
    return result == LOOK_AHEAD_ILLEGAL;
}

/* The message if the next move is ambiguous, or nullptr. Candidates before the chosen one have
 * failed already. */
static char *describe_ambiguity(LookAhead *search)
{
    int index = search->position->move_count;
    const MoveCandidate *candidates = search->steps[index].candidates.items;
    int chosen = search->steps[index].chosen;
    for (int alternative = chosen + 1; alternative < search->steps[index].candidates.count;
         alternative++) {
        if (is_avoidable_ambiguity(search->position, &candidates[chosen],
                                   &candidates[alternative]) &&
            compute_fingerprint_after(search, chosen) !=
                compute_fingerprint_after(search, alternative) &&
            !is_ruled_out(search, alternative)) {
            g_autofree char *quoted = quote_move(&search->moves[index]);
            g_autofree char *chosen_text =
                move_serialize(search->position, &candidates[chosen].move);
            g_autofree char *other =
                move_serialize(search->position, &candidates[alternative].move);
            return g_strdup_printf("move %d, %s, is ambiguous: it is read as %s, but could be %s",
                                   index + 1, quoted, chosen_text, other);
        }
    }
    return nullptr;
}

static bool may_have_alternative(const LookAheadStep *step)
{
    const MoveCandidate *chosen = &step->candidates.items[step->chosen];
    for (int i = step->chosen + 1; i < step->candidates.count; i++) {
        if (step->candidates.items[i].region != chosen->region) {
            return true;
        }
    }
    return chosen->rank[RANK_UNLISTED_LIVE] > 0;
}

/* Iterates backwards, since trying an alternative overwrites the later steps. True if there is
 * none. */
static bool report_ambiguities(LookAhead *search, bool strict, const DiagnosticCollector *collector)
{
    int move_count = search->move_count;
    g_autofree char **messages = g_new0(char *, move_count);
    for (int i = move_count - 1; i >= 0; i--) {
        if (may_have_alternative(&search->steps[i])) {
            look_ahead_rewind(search, i);
            messages[i] = describe_ambiguity(search);
        }
    }
    bool is_unambiguous = true;
    for (int i = 0; i < move_count; i++) {
        if (messages[i]) {
            diagnostics_add(collector->diagnostics, strict ? MESSAGE_ERROR : MESSAGE_WARNING,
                            collector->origin, collector->text, search->moves[i].text, messages[i]);
            g_free(messages[i]);
            is_unambiguous = false;
        }
    }
    return is_unambiguous;
}

Game *resolve_moves(const Game *board, const MoveSyntax *moves, int move_count, bool strict,
                    const DiagnosticCollector *collector)
{
    g_autoptr(LookAhead) search = look_ahead_new(board, moves, move_count);
    LookAheadResult result = look_ahead_play_remaining(search);
    if (result != LOOK_AHEAD_FOUND) {
        report_failure(search, result, collector);
        return nullptr;
    }
    g_autoptr(Game) game = look_ahead_copy_game(search);

    if (!board->brussels && !report_ambiguities(search, strict, collector) && strict) {
        return nullptr;
    }
    return g_steal_pointer(&game);
}

bool move_parse(const Position *position, const char *text, Move *move, GError **error)
{
    ScannedMove scanned = scan_move(scan_skip_spaces(text), true);
    g_auto(MoveSyntax) syntax = scanned.syntax;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *words = scan_copy_words(valid, valid + strlen(valid));
    g_autofree char *quoted =
        words ? diagnostic_quote_text(words, words + strlen(words)) : g_strdup("\"\"");
    if (!scanned.found || scanned.problem || *scan_skip_chars(scanned.end, " \n")) {
        g_set_error(error, RECORD_ERROR, 0, "%s is mistyped: %s", quoted,
                    scanned.problem ? scanned.problem : MOVE_FORM_MESSAGE);
        return false;
    }
    MoveCandidates candidates = {0};
    if (move_names_exist(position, &syntax)) {
        move_candidates_find(position, &syntax, &candidates);
    }
    if (candidates.count == 0) {
        g_autofree char *reason = move_explain_illegality(position, nullptr, &syntax);
        g_set_error(error, RECORD_ERROR, 0, "%s cannot be played: %s", quoted, reason);
        return false;
    }
    *move = candidates.items[0].move;
    return true;
}
