/* Lists a position's moves without enumerating every subset of boundaries: for interchangeable
 * boundaries, only the number enclosed matters. */
#include "game/facts.h"
#include "game/moves.h"
#include "solve/encoding/children.h"
#include "solve/lands.h"

typedef struct {
    int number;         /* as in DartLinks */
    int representative; /* the index of the first boundary that is interchangeable with it */
    int first, length;  /* in the region's live corners */
} LiveBoundary;

typedef struct {
    const Position *position;
    const Dart *corners;
    int boundary_count;
    LiveBoundary boundaries[MAX_START_SPOTS];
    GArray *moves;
} MoveLister;

/* Equal for corners with the same role on their boundaries. NONE for a spot shared with another
 * live region, which is unique. */
static int classify_corner(const MoveLister *lister, const LiveBoundary *boundary, int index)
{
    const Position *position = lister->position;
    const Dart *corners = lister->corners + boundary->first;
    int lives = position_get_lives(position, position->darts[corners[index]].tail);
    if (lives > 1 || position->brussels) {
        return NONE - lives;
    }
    Dart twin = position_get_clockwise_dart(position, corners[index]);
    for (int step = 1; step < boundary->length; step++) {
        if (corners[(index + step) % boundary->length] == twin) {
            return step;
        }
    }
    return region_is_open(position, position->darts[twin].region) ? NONE : 0;
}

static bool are_interchangeable(const int *roles, const LiveBoundary *one,
                                const LiveBoundary *other)
{
    for (int shift = 0; shift < one->length && one->length == other->length; shift++) {
        int same = 0;
        while (same < one->length && roles[one->first + same] != NONE &&
               roles[one->first + same] == roles[other->first + (same + shift) % one->length]) {
            same++;
        }
        if (same == one->length) {
            return true;
        }
    }
    return false;
}

static void find_boundaries(MoveLister *lister, int corner_count)
{
    g_autofree int *roles = g_new0(int, corner_count);
    lister->boundary_count = 0;
    for (int first = 0, end = 0; first < corner_count; first = end) {
        int number = lister->position->darts[lister->corners[first]].boundary;
        while (end < corner_count &&
               lister->position->darts[lister->corners[end]].boundary == number) {
            end++;
        }
        LiveBoundary boundary = {number, 0, first, end - first};
        for (int i = 0; i < boundary.length; i++) {
            roles[first + i] = classify_corner(lister, &boundary, i);
        }
        while (
            boundary.representative < lister->boundary_count &&
            !are_interchangeable(roles, &boundary, &lister->boundaries[boundary.representative])) {
            boundary.representative++;
        }
        lister->boundaries[lister->boundary_count++] = boundary;
    }
}

/* False if there are too many moves. */
static bool list_enclosures(MoveLister *lister, Move line)
{
    int own = lister->position->darts[line.start].boundary;
    int count = move_encloses(lister->position, &line) ? lister->boundary_count : 0;
    g_autofree int *available = g_new0(int, 3 * count + 1);
    int *selected = available + count;
    int *remaining = selected + count;
    for (int b = 0; b < count; b++) {
        available[lister->boundaries[b].representative] += lister->boundaries[b].number != own;
    }
    do {
        Move move = line;
        memcpy(remaining, selected, (size_t)count * sizeof *remaining);
        for (int b = 0; b < count; b++) {
            const LiveBoundary *boundary = &lister->boundaries[b];
            if (boundary->number != own && remaining[boundary->representative]-- > 0) {
                boundary_set_add(&move.inside, boundary->number);
            }
        }
        g_array_append_val(lister->moves, move);
    } while (lister->moves->len <= MAX_LISTED_MOVES && advance_counts(selected, available, count));
    return lister->moves->len <= MAX_LISTED_MOVES;
}

static bool list_region(MoveLister *lister, Region region)
{
    const Position *position = lister->position;
    g_autoptr(GArray) corners = region_list_live_corners(position, region);
    lister->corners = &g_array_index(corners, Dart, 0);
    find_boundaries(lister, (int)corners->len);
    for (guint i = 0; i < corners->len; i++) {
        for (guint j = i; j < corners->len; j++) {
            Move line = {.start = lister->corners[i], .end = lister->corners[j], .clockwise = true};
            if (position->darts[line.start].tail > position->darts[line.end].tail) {
                line = move_reverse_direction(&line);
            }
            if (position_can_join(position, line.start, line.end) &&
                !list_enclosures(lister, line)) {
                return false;
            }
        }
    }
    return true;
}

static int count_boundaries(const BoundarySet *set)
{
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(set->bits); i++) {
        count += __builtin_popcountll(set->bits[i]);
    }
    return count;
}

/* By convention, the side with fewer boundaries and corners is the enclosed one. */
static Move choose_smaller_enclosure(const Position *position, const Move *move)
{
    if (!move_encloses(position, move)) {
        return *move;
    }
    Move inverted = move_invert_enclosure(position, move);
    int saved = count_boundaries(&move->inside) - count_boundaries(&inverted.inside);
    if (saved == 0 && move->start != move->end) {
        int longer_right = position_get_arc_length(position, move->end, move->start) -
                           position_get_arc_length(position, move->start, move->end);
        saved = move->clockwise ? longer_right : -longer_right;
    }
    return saved > 0 ? inverted : *move;
}

static int compare_ends(const Position *position, const Move *one, const Move *other)
{
    const DartLinks *darts = position->darts;
    int order = darts[one->start].tail - darts[other->start].tail;
    return order != 0 ? order : darts[one->end].tail - darts[other->end].tail;
}

static int compare_moves(const void *first, const void *second, void *position)
{
    const Move *one = first;
    const Move *other = second;
    int order = compare_ends(position, one, other);
    return order != 0 ? order : count_boundaries(&one->inside) - count_boundaries(&other->inside);
}

/* `solver` may be nullptr. Returns nullptr if its budget runs out. */
static GArray *deduplicate_moves(Solver *solver, const Position *position, const GArray *moves)
{
    g_autoptr(GArray) distinct = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < moves->len; i++) {
        if (solver != nullptr && !solver_count_nodes(solver, 1)) {
            return nullptr;
        }
        const Move *move = &g_array_index(moves, Move, i);
        bool is_first = i == 0 || compare_ends(position, move - 1, move) != 0;
        bool is_last = i + 1 == moves->len || compare_ends(position, move, move + 1) != 0;
        if (is_first) {
            g_hash_table_remove_all(keys);
        }
        if (!is_first || !is_last) {
            g_autoptr(Position) after = position_copy(position);
            position_play_move(after, move);
            if (!g_hash_table_add(keys, position_compute_key(after))) {
                continue;
            }
        }
        Move normalized = choose_smaller_enclosure(position, move);
        normalized = move_normalize_notation(position, &normalized);
        g_array_append_val(distinct, normalized);
    }
    return g_steal_pointer(&distinct);
}

GArray *solver_list_moves_within_budget(Solver *solver, const Position *position)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autofree int *lives = position_count_region_lives(position);
    MoveLister lister;
    lister.position = position;
    lister.moves = moves;
    for (Region region = 0; region < position->region_count; region++) {
        if (lives[region] >= 2 && !list_region(&lister, region)) {
            return nullptr;
        }
    }
    g_array_sort_with_data(moves, compare_moves, (void *)position);
    return deduplicate_moves(solver, position, moves);
}

GArray *solver_list_distinct_moves(const Position *position)
{
    return solver_list_moves_within_budget(nullptr, position);
}
