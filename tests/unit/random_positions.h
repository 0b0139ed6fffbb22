/* Seeded games and history-free maps for the tests of drawing and layout. */
#ifndef SPROUTS_TESTS_RANDOM_POSITIONS_H
#define SPROUTS_TESTS_RANDOM_POSITIONS_H

#include "game/facts.h"
#include "game/planar_map.h"
#include "game/random_play.h"
#include "record/reader.h"

static inline Game *create_random_game(int seed, int spot_count, bool brussels, int move_limit)
{
    Random random = random_create_stream(11, (uint64_t)seed);
    return random_play_game(&random, spot_count, brussels, false, move_limit);
}

static inline Position *parse_final_position(const char *record)
{
    g_autoptr(Game) game = game_parse(record, true, nullptr);
    return game_build_position(game, game->move_count);
}

/* The planar map of a Sprouts position without its moves, and with junctions for its dead spots. */
static inline Position *copy_without_history(const Position *position)
{
    int spot_count = position_get_spot_count(position);
    int edge_count = position_get_edge_count(position);
    g_autofree int *indices = g_new0(int, spot_count + 1);
    g_autofree Region *regions = g_new0(Region, spot_count);
    int live_count = 0;
    for (int spot = 1, next_junction = spot_count; spot <= spot_count; spot++) {
        indices[spot] = position_count_spot_lives(position, spot) ? live_count++ : --next_junction;
        Dart dart = position->leaving[vertex_from_spot(spot, ARM_NONE)];
        regions[indices[spot]] = position->darts[dart].region;
    }
    g_autofree MapHalfEdge *half_edges = g_new0(MapHalfEdge, 2 * edge_count + 1);
    Dart first = position_get_edge_dart(position, 0);
    for (int i = 0; i < 2 * edge_count; i++) {
        DartLinks links = position->darts[first + i];
        half_edges[i] =
            (MapHalfEdge){indices[vertex_get_spot(links.tail)], links.next - first, links.region};
    }
    PlanarMap map = {spot_count, spot_count - live_count,
                     edge_count, position->region_count,
                     half_edges, regions};
    return position_new_from_map(&map, nullptr);
}

#endif
