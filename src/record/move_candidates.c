#include "record/move_candidates.h"

#include "game/facts.h"
#include "game/moves.h"

/* The vertices of a line's own boundary on either side of it, less the corners that it uses. */
typedef struct {
    VertexSet left, right;
} BoundaryArcs;

/* The listed vertices, split into the move's own boundary and the others. */
typedef struct {
    BoundarySet inside;
    VertexSet own_boundary; /* the listed vertices of that boundary */
    bool lists_own_boundary;
} ListPartition;

static void collect_arc(const Position *position, Dart from, Dart to, VertexSet *arc)
{
    for (Dart dart = position->darts[from].next; dart != to; dart = position->darts[dart].next) {
        vertex_set_add(arc, position->darts[dart].tail);
    }
}

/* For a loop, the rest of the boundary counts as the right arc. */
static void find_arcs(const Position *position, const Move *move, BoundaryArcs *arcs)
{
    vertex_set_init(&arcs->left, position_get_vertex_bound(position));
    vertex_set_init(&arcs->right, position_get_vertex_bound(position));
    collect_arc(position, move->start, move->end, &arcs->right);
    if (move->start != move->end) {
        collect_arc(position, move->end, move->start, &arcs->left);
    }
}

static const VertexSet *get_enclosed_arc(const BoundaryArcs *arcs, const Move *move)
{
    bool right = move->start == move->end ? move->tail_inside : move->clockwise;
    return right ? &arcs->right : &arcs->left;
}

static void find_enclosed_only(const Position *position, const Move *move, const BoundaryArcs *arcs,
                               VertexSet *enclosed_only)
{
    const VertexSet *enclosed = get_enclosed_arc(arcs, move);
    const VertexSet *other = enclosed == &arcs->left ? &arcs->right : &arcs->left;
    enclosed_only->words = enclosed->words;
    for (int i = 0; i < enclosed_only->words; i++) {
        enclosed_only->bits[i] = enclosed->bits[i] & ~other->bits[i];
    }
    vertex_set_remove(enclosed_only, position->darts[move->start].tail);
    vertex_set_remove(enclosed_only, position->darts[move->end].tail);
}

void move_find_enclosed_only(const Position *position, const Move *move, VertexSet *enclosed_only)
{
    BoundaryArcs arcs;
    find_arcs(position, move, &arcs);
    find_enclosed_only(position, move, &arcs, enclosed_only);
}

/* False if the region does not touch every listed vertex. */
static bool partition_list(const Position *position, const MoveSyntax *syntax, Dart start,
                           ListPartition *partition)
{
    const DartLinks *from = &position->darts[start];
    partition->inside = (BoundarySet){0};
    partition->lists_own_boundary = false;
    vertex_set_init(&partition->own_boundary, position_get_vertex_bound(position));
    for (int i = 0; i < syntax->listed_count; i++) {
        Vertex vertex = syntax->listed[i];
        Dart corner = position_find_corner(position, vertex, from->region);
        if (corner == NONE) {
            return false;
        }
        if (position->darts[corner].boundary == from->boundary) {
            partition->lists_own_boundary = true;
            vertex_set_add(&partition->own_boundary, vertex);
        } else {
            boundary_set_add(&partition->inside, position->darts[corner].boundary);
        }
    }
    vertex_set_remove(&partition->own_boundary, syntax->f);
    vertex_set_remove(&partition->own_boundary, syntax->h);
    return true;
}

/* Ranks the candidate by what it encloses. False if that leaves out a listed vertex. */
static bool rank_side(const Position *position, const MoveSyntax *syntax,
                      const ListPartition *partition, const BoundaryArcs *arcs,
                      MoveCandidate *candidate)
{
    FOR_EACH_VERTEX (v, &partition->own_boundary) {
        if (!vertex_set_contains(get_enclosed_arc(arcs, &candidate->move), v)) {
            return false;
        }
    }
    VertexSet enclosed_only;
    find_enclosed_only(position, &candidate->move, arcs, &enclosed_only);
    int live = 0;
    int unlisted = 0;
    FOR_EACH_VERTEX (v, &enclosed_only) {
        if (!vertex_set_contains(&partition->own_boundary, v)) {
            live += position_get_lives(position, v) > 0;
            unlisted++;
        }
    }
    bool is_boolean_rank = syntax->listed_count > 0 && !partition->lists_own_boundary;
    candidate->rank[RANK_UNLISTED_LIVE] = is_boolean_rank ? live > 0 : live;
    candidate->rank[RANK_UNLISTED_DEAD] = live > 0 ? 0 : unlisted;
    candidate->rank[RANK_ANTICLOCKWISE] = !candidate->move.clockwise;
    return true;
}

/* Whether this is the corner that takes a "!". */
static bool is_marked_corner(const Position *position, Dart corner)
{
    Vertex previous_vertex = position->darts[position->darts[corner].previous].tail;
    return vertex_get_spot(position_get_head(position, corner)) > vertex_get_spot(previous_vertex);
}

static void add_candidates(const Position *position, const MoveSyntax *syntax, Dart start, Dart end,
                           MoveCandidates *candidates)
{
    MoveCandidate candidate = {.move = {.start = start, .end = end, .clockwise = true},
                               .region = position->darts[start].region};
    if (syntax->near != NONE &&
        position_find_corner(position, syntax->near, candidate.region) == NONE) {
        return;
    }
    candidate.rank[RANK_WRONG_CORNERS] = 2 * (is_marked_corner(position, start) != syntax->flip_f) +
                                         (is_marked_corner(position, end) != syntax->flip_h);
    candidate.rank[RANK_REGION_AGE] = -candidate.region;
    if (!move_encloses(position, &candidate.move)) {
        if (syntax->listed_count == 0) {
            candidates->items[candidates->count++] = candidate;
        }
        return;
    }

    ListPartition partition;
    if (!partition_list(position, syntax, start, &partition)) {
        return;
    }
    candidate.move.inside = partition.inside;
    BoundaryArcs arcs;
    find_arcs(position, &candidate.move, &arcs);
    int sides = position->degree[syntax->f] == 0 ? 1 : 2;
    for (int side = 0; side < sides; side++) {
        candidate.move.tail_inside = side == 1 && start == end;
        candidate.move.clockwise = side == 0 || start == end;
        if (rank_side(position, syntax, &partition, &arcs, &candidate)) {
            candidates->items[candidates->count++] = candidate;
        }
    }
}

/* Counting a region's vertices costs a pass over the map, so it is done only if regions compete. */
static void rank_regions(const Position *position, MoveCandidates *candidates)
{
    if (candidates->items[0].region == candidates->items[candidates->count - 1].region) {
        return;
    }
    int live = 0;
    int all = 0;
    for (int i = 0; i < candidates->count; i++) {
        MoveCandidate *candidate = &candidates->items[i];
        if (i == 0 || candidate->region != candidate[-1].region) {
            VertexSet vertices;
            region_get_vertices(position, candidate->region, &vertices);
            live = all = 0;
            FOR_EACH_VERTEX (v, &vertices) {
                live += position_get_lives(position, v) > 0;
                all++;
            }
        }
        candidate->rank[RANK_LIVE_VERTEX_COUNT] = live;
        candidate->rank[RANK_VERTEX_COUNT] = all;
    }
}

static bool is_preferred(const MoveCandidate *a, const MoveCandidate *b)
{
    for (RankCriterion rule = 0; rule < RANK_COUNT; rule++) {
        if (a->rank[rule] != b->rank[rule]) {
            return a->rank[rule] < b->rank[rule];
        }
    }
    return false;
}

static void move_candidate_forward(MoveCandidates *candidates, int from, int to)
{
    MoveCandidate moved = candidates->items[from];
    memmove(&candidates->items[to + 1], &candidates->items[to], (size_t)(from - to) * sizeof moved);
    candidates->items[to] = moved;
}

static void sort_candidates(MoveCandidates *candidates, bool flip_side)
{
    for (int i = 1; i < candidates->count; i++) {
        int index = i;
        while (index > 0 && is_preferred(&candidates->items[i], &candidates->items[index - 1])) {
            index--;
        }
        if (index < i) {
            move_candidate_forward(candidates, i, index);
        }
    }
    for (int i = 1; flip_side && i < candidates->count; i++) {
        if (moves_share_corners(&candidates->items[i].move, &candidates->items[0].move)) {
            move_candidate_forward(candidates, i, 0);
        }
    }
}

void move_candidates_find(const Position *position, const MoveSyntax *syntax,
                          MoveCandidates *candidates)
{
    candidates->count = 0;
    Dart start = position->leaving[syntax->f];
    do {
        Dart end = position->leaving[syntax->h];
        do {
            if (position_can_join(position, start, end)) {
                add_candidates(position, syntax, start, end, candidates);
            }
            end = position_get_clockwise_dart(position, end);
        } while (end != position->leaving[syntax->h]);
        start = position_get_clockwise_dart(position, start);
    } while (start != position->leaving[syntax->f]);

    if (candidates->count > 1) {
        rank_regions(position, candidates);
        sort_candidates(candidates, syntax->flip_side);
    }
}

Vertex region_find_distinguishing_vertex(const Position *position, Region region,
                                         Region alternative)
{
    VertexSet vertices;
    region_get_vertices(position, region, &vertices);
    Vertex dead = NONE;
    FOR_EACH_VERTEX (v, &vertices) {
        bool is_live = position_get_lives(position, v) > 0;
        if ((is_live || dead == NONE) && position_find_corner(position, v, alternative) == NONE) {
            if (is_live) {
                return v;
            }
            dead = v;
        }
    }
    return dead;
}
