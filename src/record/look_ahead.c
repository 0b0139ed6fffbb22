/* Chronological backtracking over move candidates is exponential. Three techniques prune it.
 *
 * Separation: vertices that share no region never will, so a move whose vertices are separated
 * backjumps to the move that separated them.
 *
 * Conflict-directed backjumping: a failure depends only on the regions that touch its conflict set.
 * A move with no candidate in those regions is undone without trying its other candidates.
 *
 * Nogood recording: a failed state is keyed by the fingerprint of those regions, restricted to the
 * vertices that later moves name. Choices that no later move depends on share one nogood. */
#include "record/look_ahead.h"

#include "game/facts.h"
#include "record/fingerprint.h"
#include "record/illegal_move.h"

static constexpr int STEP_COST = 200;

/* Why the moves from the present position on cannot all be played. */
typedef struct {
    VertexSet conflict_set;
    bool are_separated;
    VertexSet separated_vertices; /* if are_separated: they must share a region, and do not */
} SearchFailure;

static Vertex get_vertex_bound(const LookAhead *search)
{
    return vertex_from_spot(MIN(search->position->start_spots + search->move_count, MAX_SPOTS) + 1,
                            ARM_NONE);
}

static const MoveSyntax *get_move_syntax(const LookAhead *search, int index)
{
    return &search->moves[index - search->prefix->move_count];
}

LookAhead *look_ahead_new(const Game *prefix, const MoveSyntax *moves, int move_count)
{
    LookAhead *search = g_new(LookAhead, 1);
    *search = (LookAhead){.prefix = prefix,
                          .moves = moves,
                          .move_count = prefix->move_count + move_count,
                          .position = game_build_position(prefix, prefix->move_count),
                          .steps = g_new(LookAheadStep, prefix->move_count + move_count),
                          .furthest_failure = NONE,
                          .budget = LOOK_AHEAD_BUDGET};
    for (int i = 0; i < search->move_count; i++) {
        search->steps[i].conflict_set = search->steps[i].nogood_conflict_set = nullptr;
    }
    return search;
}

void look_ahead_free(LookAhead *search)
{
    for (int i = 0; search->nogoods && i < search->move_count; i++) {
        g_free(search->steps[i].conflict_set);
        g_free(search->steps[i].nogood_conflict_set);
    }
    g_clear_pointer(&search->nogoods, g_hash_table_unref);
    g_free(search->steps);
    g_free(search->last_use);
    game_free(search->furthest_game);
    position_free(search->position);
    g_free(search);
}

static LookAheadStep *get_next_step(const LookAhead *search)
{
    return &search->steps[search->position->move_count];
}

static const Move *get_chosen_move(const LookAheadStep *step)
{
    return &step->candidates.items[step->chosen].move;
}

void look_ahead_play_candidate(LookAhead *search, int candidate)
{
    LookAheadStep *step = get_next_step(search);
    step->chosen = candidate;
    step->end_boundary = search->position->darts[get_chosen_move(step)->end].boundary;
    position_play_move(search->position, get_chosen_move(step));
}

void look_ahead_rewind(LookAhead *search, int move_count)
{
    while (search->position->move_count > move_count) {
        const LookAheadStep *step = get_next_step(search) - 1;
        position_undo_move(search->position, get_chosen_move(step), step->end_boundary);
        search->budget -= STEP_COST + search->position->dart_count / 4;
    }
}

Game *look_ahead_copy_game(const LookAhead *search)
{
    Game *game = game_copy_prefix(search->prefix, search->prefix->move_count);
    for (int i = game->move_count; i < search->position->move_count; i++) {
        game_append_move(game, get_chosen_move(&search->steps[i]));
    }
    return game;
}

static VertexSet *init_vertex_set(const LookAhead *search, VertexSet *reused)
{
    VertexSet *set = reused ? reused : g_new(VertexSet, 1);
    vertex_set_init(set, get_vertex_bound(search));
    return set;
}

/* Nogoods depend on the moves up to furthest_failure, so a later failure invalidates them. */
static void extend_horizon(LookAhead *search, int first_move)
{
    if (!search->nogoods) {
        search->nogoods = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
        search->last_use = g_new(int, get_vertex_bound(search));
    }
    g_hash_table_remove_all(search->nogoods);
    for (Vertex v = 0; search->furthest_failure == NONE && v < get_vertex_bound(search); v++) {
        search->last_use[v] = NONE;
    }
    for (int i = first_move; i <= search->position->move_count; i++) {
        g_clear_pointer(&search->steps[i].nogood_conflict_set, g_free);
        if (i > search->furthest_failure) {
            VertexSet names;
            move_syntax_collect_vertices(get_move_syntax(search, i),
                                         init_vertex_set(search, &names));
            FOR_EACH_VERTEX (v, &names) {
                search->last_use[v] = i;
            }
        }
    }
}

static gint64 compute_nogood_key(LookAhead *search)
{
    const Position *position = search->position;
    VertexSet named;
    init_vertex_set(search, &named);
    for (Vertex v = 0; v < position_get_vertex_bound(position); v++) {
        if (search->last_use[v] >= position->move_count) {
            vertex_set_add(&named, v);
        }
    }
    const VertexSet *conflict_set = get_next_step(search)->nogood_conflict_set;
    search->budget -= STEP_COST + 4 * position->dart_count;
    /* The conflict set only grows, so its size identifies the version that a key was made with. */
    uint64_t context =
        (uint64_t)position->move_count * MAX_VERTICES + vertex_set_get_size(conflict_set);
    return (gint64)(position_compute_fingerprint(position, &named, conflict_set) + context);
}

static bool is_known_nogood(LookAhead *search)
{
    if (search->position->move_count > search->furthest_failure ||
        !get_next_step(search)->nogood_conflict_set) {
        return false;
    }
    gint64 key = compute_nogood_key(search);
    return g_hash_table_contains(search->nogoods, &key);
}

static void record_nogood(LookAhead *search, const VertexSet *conflict_set)
{
    LookAheadStep *step = get_next_step(search);
    if (!step->nogood_conflict_set) {
        step->nogood_conflict_set = init_vertex_set(search, nullptr);
    }
    vertex_set_add_all(step->nogood_conflict_set, conflict_set);
    gint64 key = compute_nogood_key(search);
    g_hash_table_add(search->nogoods, g_memdup2(&key, sizeof key));
}

/* Removes the spot of the move just undone. False if `set` held none of its vertices. */
static bool remove_undone_spot(const Position *position, VertexSet *set)
{
    bool was_member = false;
    for (int arm = 0; arm < VERTICES_PER_SPOT; arm++) {
        was_member |= vertex_set_contains(set, position_get_vertex_bound(position) + arm);
        vertex_set_remove(set, position_get_vertex_bound(position) + arm);
    }
    return was_member;
}

/* Whether the failure's vertices were separated before the move just undone. That move's spot
 * can only lie in a region that touches everything that the move names. */
static bool was_separated_before_move(const LookAhead *search, SearchFailure *failure)
{
    if (failure->are_separated &&
        remove_undone_spot(search->position, &failure->separated_vertices)) {
        move_syntax_collect_vertices(get_move_syntax(search, search->position->move_count),
                                     &failure->separated_vertices);
    }
    failure->are_separated =
        failure->are_separated &&
        !position_has_common_region(search->position, &failure->separated_vertices);
    if (failure->are_separated) {
        vertex_set_add(init_vertex_set(search, &failure->conflict_set),
                       vertex_set_find_next(&failure->separated_vertices, NONE));
    }
    return failure->are_separated;
}

static bool touches_conflict_set(const Position *position, const MoveCandidates *candidates,
                                 const VertexSet *conflict_set)
{
    FOR_EACH_VERTEX (v, conflict_set) {
        for (int i = 0; i < candidates->count; i++) {
            if (position_find_corner(position, v, candidates->items[i].region) != NONE) {
                return true;
            }
        }
    }
    return false;
}

/* The regions at either endpoint determine the candidates; the lower degree adds fewer regions. */
static void add_endpoint_to_conflict_set(const Position *position, const MoveSyntax *move,
                                         VertexSet *conflict_set)
{
    if (!vertex_set_contains(conflict_set, move->f) &&
        !vertex_set_contains(conflict_set, move->h)) {
        bool f_has_fewer_corners = position->degree[move->f] <= position->degree[move->h];
        vertex_set_add(conflict_set, f_has_fewer_corners ? move->f : move->h);
    }
}

/* Undoes moves to the last one with an untried candidate that affects `failure`, and plays that. */
static bool backjump(LookAhead *search, int first_move, SearchFailure *failure)
{
    Position *position = search->position;
    while (position->move_count > first_move) {
        look_ahead_rewind(search, position->move_count - 1);
        LookAheadStep *step = get_next_step(search);
        if (was_separated_before_move(search, failure) ||
            !(remove_undone_spot(position, &failure->conflict_set) ||
              touches_conflict_set(position, &step->candidates, &failure->conflict_set))) {
            continue;
        }
        if (step->has_failed) {
            vertex_set_add_all(&failure->conflict_set, step->conflict_set);
        }
        if (step->chosen + 1 < step->candidates.count) {
            step->has_failed = true;
            step->conflict_set = init_vertex_set(search, step->conflict_set);
            vertex_set_add_all(step->conflict_set, &failure->conflict_set);
            look_ahead_play_candidate(search, step->chosen + 1);
            return true;
        }
        add_endpoint_to_conflict_set(position, get_move_syntax(search, position->move_count),
                                     &failure->conflict_set);
        if (step->candidates.count > 1) {
            record_nogood(search, &failure->conflict_set);
        }
    }
    return false;
}

/* Records that the next move has no candidate. False if no choice for earlier moves gives one. */
static bool record_failure(LookAhead *search, int first_move, SearchFailure *failure)
{
    int index = search->position->move_count;
    const MoveSyntax *move = get_move_syntax(search, index);
    bool is_always_illegal = move_is_always_illegal(search->position, move);
    if (index > search->furthest_failure) {
        if (!is_always_illegal) {
            extend_horizon(search, first_move);
        }
        search->furthest_failure = index;
        if (first_move == 0) {
            game_free(search->furthest_game);
            search->furthest_game = look_ahead_copy_game(search);
        }
    }
    if (is_always_illegal) {
        return false;
    }
    add_endpoint_to_conflict_set(search->position, move,
                                 init_vertex_set(search, &failure->conflict_set));
    move_syntax_collect_vertices(move, init_vertex_set(search, &failure->separated_vertices));
    failure->are_separated =
        !position_has_common_region(search->position, &failure->separated_vertices);
    return true;
}

LookAheadResult look_ahead_play_remaining(LookAhead *search)
{
    int first_move = search->position->move_count;
    search->furthest_failure = NONE;
    while (search->position->move_count < search->move_count) {
        const MoveSyntax *move = get_move_syntax(search, search->position->move_count);
        LookAheadStep *step = get_next_step(search);
        SearchFailure failure;
        if (is_known_nogood(search)) {
            failure.are_separated = false;
            vertex_set_add_all(init_vertex_set(search, &failure.conflict_set),
                               step->nogood_conflict_set);
        } else {
            step->has_failed = false;
            step->candidates.count = 0;
            if (move_names_exist(search->position, move)) {
                move_candidates_find(search->position, move, &step->candidates);
            }
            if (step->candidates.count > 0) {
                look_ahead_play_candidate(search, 0);
                continue;
            }
            if (!record_failure(search, first_move, &failure)) {
                return LOOK_AHEAD_ILLEGAL;
            }
        }
        if (!backjump(search, first_move, &failure)) {
            return LOOK_AHEAD_ILLEGAL;
        }
        if (search->budget < 0) {
            return LOOK_AHEAD_BUDGET_EXCEEDED;
        }
    }
    return LOOK_AHEAD_FOUND;
}
