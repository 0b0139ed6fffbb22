#include "puzzle/move_description.h"

#include "game/facts.h"
#include "game/moves.h"

#include <stdlib.h>
#include <string.h>

/* The conditions of a description, as bits: lower values are tried first. */
enum {
    CONDITION_SIDES = 1,
    CONDITION_LOW_CORNER = 2,
    CONDITION_HIGH_CORNER = 4,
    ALL_CONDITIONS = 7
};

static bool append_move(const Move *move, void *moves)
{
    g_array_append_vals(moves, move, 1);
    return true;
}

GArray *position_list_moves(const Position *position)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    position_visit_moves(position, append_move, moves);
    return moves;
}

static SpotList list_other_live_spots(const Position *after, Region region, SpotPair pair)
{
    g_autoptr(GArray) vertices = region_list_live_vertices(after, region);
    SpotList list = {0};
    for (guint i = 0; i < vertices->len; i++) {
        int spot = vertex_get_spot(g_array_index(vertices, Vertex, i));
        if (spot != pair.low && spot != pair.high && spot != position_get_spot_count(after)) {
            list.spots[list.count++] = spot;
        }
    }
    return list;
}

static int compare_numbers(const int *a, const int *b, size_t count)
{
    size_t i = 0;
    while (i + 1 < count && a[i] == b[i]) {
        i++;
    }
    return a[i] - b[i];
}

static MoveDescription describe_move(const Position *position, const Move *move,
                                     const Position *after)
{
    MoveDescription description = {.pair = move_get_spot_pair(position, move)};
    if (after->region_count > position->region_count) {
        SpotList old =
            list_other_live_spots(after, position->darts[move->start].region, description.pair);
        SpotList enclosed = list_other_live_spots(after, position->region_count, description.pair);
        bool old_first = old.count != enclosed.count
                             ? old.count < enclosed.count
                             : compare_numbers(old.spots, enclosed.spots, MAX_SEARCH_LIVES) < 0;
        description.has_sides = true;
        description.sides[0] = old_first ? old : enclosed;
        description.sides[1] = old_first ? enclosed : old;
    }
    const Dart corners[] = {move->start, move->end};
    for (int i = 0; i < 2; i++) {
        Vertex vertex = position->darts[corners[i]].tail;
        if (position->degree[vertex] == 2) {
            description.left_of[vertex_get_spot(vertex) == description.pair.high] =
                vertex_get_spot(position->darts[dart_get_twin(corners[i])].tail);
        }
    }
    return description;
}

static MoveDescription restrict_conditions(const MoveDescription *full, int conditions)
{
    MoveDescription description =
        conditions & CONDITION_SIDES ? *full : (MoveDescription){.pair = full->pair};
    description.left_of[0] = conditions & CONDITION_LOW_CORNER ? full->left_of[0] : 0;
    description.left_of[1] = conditions & CONDITION_HIGH_CORNER ? full->left_of[1] : 0;
    return description;
}

static bool includes_description(const MoveDescription *description, const MoveDescription *full)
{
    return spot_pair_equals(description->pair, full->pair) &&
           (!description->has_sides ||
            memcmp(description->sides, full->sides, sizeof description->sides) == 0) &&
           (!description->left_of[0] || description->left_of[0] == full->left_of[0]) &&
           (!description->left_of[1] || description->left_of[1] == full->left_of[1]);
}

bool move_description_matches(const MoveDescription *description, const Position *position,
                              const Move *move)
{
    g_autoptr(Position) after = position_copy_with_move(position, move);
    MoveDescription full = describe_move(position, move, after);
    return includes_description(description, &full);
}

static bool includes_any_description(const MoveDescription *description,
                                     const GArray *full_descriptions)
{
    for (guint i = 0; i < full_descriptions->len; i++) {
        if (includes_description(description,
                                 &g_array_index(full_descriptions, MoveDescription, i))) {
            return true;
        }
    }
    return false;
}

static void add_covering_description(GArray *descriptions, const MoveDescription *full,
                                     const GArray *failing)
{
    for (guint i = 0; i < descriptions->len; i++) {
        if (includes_description(&g_array_index(descriptions, MoveDescription, i), full)) {
            return;
        }
    }
    MoveDescription description = restrict_conditions(full, 0);
    for (int conditions = 1;
         conditions <= ALL_CONDITIONS && includes_any_description(&description, failing);
         conditions++) {
        description = restrict_conditions(full, conditions);
    }
    g_array_append_val(descriptions, description);
}

static int measure_complexity(const MoveDescription *description)
{
    return 2 * description->has_sides + description->sides[0].count + description->sides[1].count +
           4 * (description->left_of[0] != 0) + 4 * (description->left_of[1] != 0);
}

static int compare_descriptions(const void *first, const void *second)
{
    const MoveDescription *a = first, *b = second;
    const int a_order[] = {measure_complexity(a), a->pair.low, a->pair.high};
    const int b_order[] = {measure_complexity(b), b->pair.low, b->pair.high};
    int order = compare_numbers(a_order, b_order, G_N_ELEMENTS(a_order));
    return order ? order : memcmp(a, b, sizeof *a);
}

GArray *move_descriptions_find(const Position *position, const Move *first, PositionTest test,
                               void *data)
{
    g_autoptr(GArray) moves = position_list_moves(position);
    g_autoptr(GArray) passing = g_array_new(FALSE, FALSE, sizeof(MoveDescription));
    g_autoptr(GArray) failing = g_array_new(FALSE, FALSE, sizeof(MoveDescription));
    for (guint i = 0; i < moves->len; i++) {
        const Move *move = &g_array_index(moves, Move, i);
        g_autoptr(Position) after = position_copy_with_move(position, move);
        MoveDescription description = describe_move(position, move, after);
        g_array_append_val(test(after, data) ? passing : failing, description);
    }
    GArray *descriptions = g_array_new(FALSE, FALSE, sizeof(MoveDescription));
    g_autoptr(Position) after_first = position_copy_with_move(position, first);
    MoveDescription first_description = describe_move(position, first, after_first);
    add_covering_description(descriptions, &first_description, failing);
    for (guint i = 0; i < passing->len; i++) {
        add_covering_description(descriptions, &g_array_index(passing, MoveDescription, i),
                                 failing);
    }
    qsort(&g_array_index(descriptions, MoveDescription, 1), descriptions->len - 1,
          sizeof(MoveDescription), compare_descriptions);
    return descriptions;
}
