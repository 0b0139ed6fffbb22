#include "game/random_play.h"

#include "game/facts.h"
#include "game/moves.h"

constexpr double SAME_BOUNDARY_PROBABILITY = 0.35;
constexpr double LONGER_SIDE_PROBABILITY = 0.15;
constexpr double MAX_ENCLOSED_FRACTION = 0.5; /* of the other boundaries */

/* Reservoir sampling of one dart. */
typedef struct {
    Dart dart;
    int candidate_count;
} Reservoir;

static void add_candidate(Reservoir *reservoir, Dart dart, Random *random)
{
    if (random_next_below(random, ++reservoir->candidate_count) == 0) {
        reservoir->dart = dart;
    }
}

static Dart choose_start(const Position *position, Random *random)
{
    g_autofree int *lives = position_count_region_lives(position);
    Reservoir reservoir = {NONE, 0};
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region != NONE && lives[links->region] >= 2 &&
            position_get_lives(position, links->tail) > 0) {
            add_candidate(&reservoir, dart, random);
        }
    }
    return reservoir.dart;
}

static Dart choose_end(const Position *position, Dart start, Random *random)
{
    const DartLinks *from = &position->darts[start];
    Reservoir any_boundary = {NONE, 0};
    Reservoir same_boundary = {NONE, 0};
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        if (position->darts[dart].region == from->region &&
            position_can_join(position, start, dart)) {
            add_candidate(&any_boundary, dart, random);
            if (position->darts[dart].boundary == from->boundary) {
                add_candidate(&same_boundary, dart, random);
            }
        }
    }
    return same_boundary.candidate_count > 0 &&
                   random_next_fraction(random) < SAME_BOUNDARY_PROBABILITY
               ? same_boundary.dart
               : any_boundary.dart;
}

static void choose_sides(const Position *position, Move *move, Random *random)
{
    const DartLinks *from = &position->darts[move->start];
    g_autoptr(GArray) boundaries = region_list_boundaries(position, from->region);
    double fraction = random_next_fraction(random) * MAX_ENCLOSED_FRACTION;
    for (guint i = 0; i < boundaries->len; i++) {
        int boundary = position->darts[g_array_index(boundaries, Dart, i)].boundary;
        if (boundary != from->boundary && random_next_fraction(random) < fraction) {
            boundary_set_add(&move->inside, boundary);
        }
    }
    bool encloses_longer_side = random_next_fraction(random) < LONGER_SIDE_PROBABILITY;
    bool right_is_longer = position_get_arc_length(position, move->start, move->end) >
                           position_get_arc_length(position, move->end, move->start);
    move->tail_inside = encloses_longer_side;
    move->clockwise = right_is_longer == encloses_longer_side;
}

bool random_choose_move(const Position *position, Random *random, Move *move)
{
    Move chosen = {.start = choose_start(position, random)};
    if (chosen.start == NONE) {
        return false;
    }
    chosen.end = choose_end(position, chosen.start, random);
    if (move_encloses(position, &chosen)) {
        choose_sides(position, &chosen, random);
    }
    *move = move_normalize_notation(position, &chosen);
    return true;
}

Game *random_play_game(Random *random, int start_spots, bool brussels, bool misere, int move_limit)
{
    Game *game = game_new(start_spots, brussels, misere);
    g_autoptr(Position) position = position_new(start_spots, brussels);
    Move move;
    while (game->move_count < move_limit && random_choose_move(position, random, &move)) {
        game_append_move(game, &move);
        position_play_move(position, &move);
    }
    return game;
}
