#include "game/moves.h"

#include "game/facts.h"

bool position_can_join(const Position *position, Dart start, Dart end)
{
    const DartLinks *from = &position->darts[start];
    const DartLinks *to = &position->darts[end];
    if (from->region == NONE || from->region != to->region) {
        return false;
    }
    if (from->tail == to->tail) {
        return position_get_lives(position, from->tail) >= 2;
    }
    return position_get_lives(position, from->tail) > 0 &&
           position_get_lives(position, to->tail) > 0;
}

/* Advances to the next subset of `all`. Returns false on wrapping to the empty set. */
static bool advance_subset(BoundarySet *subset, const BoundarySet *all)
{
    for (size_t i = 0; i < G_N_ELEMENTS(all->bits); i++) {
        subset->bits[i] = (subset->bits[i] - all->bits[i]) & all->bits[i];
        if (subset->bits[i]) {
            return true;
        }
    }
    return false;
}

/* The boundaries of these darts, except the one that the move starts on. */
static BoundarySet collect_other_boundaries(const Position *position, const GArray *darts,
                                            const Move *move)
{
    BoundarySet others = {0};
    for (guint i = 0; i < darts->len; i++) {
        int boundary = position->darts[g_array_index(darts, Dart, i)].boundary;
        if (boundary != position->darts[move->start].boundary) {
            boundary_set_add(&others, boundary);
        }
    }
    return others;
}

static bool visit_region_moves(const Position *position, Region region, MoveVisitor visit,
                               void *data)
{
    g_autoptr(GArray) corners = region_list_live_corners(position, region);
    for (guint i = 0; i < corners->len; i++) {
        for (guint j = i; j < corners->len; j++) {
            Move move = {.start = g_array_index(corners, Dart, i),
                         .end = g_array_index(corners, Dart, j),
                         .clockwise = true};
            if (!position_can_join(position, move.start, move.end)) {
                continue;
            }
            BoundarySet others = move_encloses(position, &move)
                                     ? collect_other_boundaries(position, corners, &move)
                                     : (BoundarySet){0};
            do {
                if (!visit(&move, data)) {
                    return false;
                }
            } while (advance_subset(&move.inside, &others));
        }
    }
    return true;
}

bool position_visit_moves(const Position *position, MoveVisitor visit, void *data)
{
    g_autofree int *lives = position_count_region_lives(position);
    for (Region region = 0; region < position->region_count; region++) {
        if (lives[region] >= 2 && !visit_region_moves(position, region, visit, data)) {
            return false;
        }
    }
    return true;
}

Move move_reverse_direction(const Move *move)
{
    return (Move){move->end, move->start, !move->clockwise, move->tail_inside, move->inside};
}

Move move_invert_enclosure(const Position *position, const Move *move)
{
    g_autoptr(GArray) boundaries =
        region_list_boundaries(position, position->darts[move->start].region);
    Move inverted = {move->start, move->end, !move->clockwise,
                     move->start == move->end && !move->tail_inside,
                     collect_other_boundaries(position, boundaries, move)};
    for (size_t i = 0; i < G_N_ELEMENTS(inverted.inside.bits); i++) {
        inverted.inside.bits[i] &= ~move->inside.bits[i];
    }
    return inverted;
}

int position_get_arc_length(const Position *position, Dart from, Dart to)
{
    int length = 0;
    for (Dart dart = from; dart != to; dart = position->darts[dart].next) {
        length++;
    }
    return length;
}

Move move_normalize_notation(const Position *position, const Move *move)
{
    if (!move_encloses(position, move)) {
        return (Move){.start = move->start, .end = move->end, .clockwise = true};
    }
    Move normalized = *move;
    Vertex start = position->darts[move->start].tail;
    if (move->start == move->end) {
        normalized.clockwise = true;
        normalized.tail_inside = move->tail_inside && position->degree[start] > 0;
        return normalized;
    }
    normalized.tail_inside = false;
    /* If the map is a single loop, the notation cannot distinguish its two regions. */
    if (!position->brussels && position->start_spots == 1 && position->move_count == 1) {
        normalized.start = position_find_corner(position, start, OUTSIDE + 1);
        normalized.end =
            position_find_corner(position, position->darts[move->end].tail, OUTSIDE + 1);
    }
    /* With no enclosed spots to list, only the direction distinguishes two sides of equal length.
     */
    if (!normalized.clockwise && boundary_set_is_empty(&normalized.inside) &&
        position_get_arc_length(position, normalized.start, normalized.end) ==
            position_get_arc_length(position, normalized.end, normalized.start)) {
        return move_reverse_direction(&normalized);
    }
    return normalized;
}
