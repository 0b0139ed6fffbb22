#include "record/fingerprint.h"

#include "base/random.h"
#include "game/facts.h"

typedef struct {
    bool is_selected;
    int lives;
    uint64_t forwards, backwards; /* sums, so that the order of the boundaries does not matter */
} RegionHash;

static uint64_t combine_hash(uint64_t hash, uint64_t value)
{
    return random_next_bits(&(Random){hash ^ value});
}

/* The least hash over the starts at the least vertex, stepping by 1 or by length - 1. */
static uint64_t hash_cycle(const Vertex *cycle, int length, int step)
{
    Vertex minimum = cycle[0];
    for (int i = 1; i < length; i++) {
        minimum = MIN(minimum, cycle[i]);
    }
    uint64_t best = UINT64_MAX;
    for (int start = 0; start < length; start++) {
        if (cycle[start] != minimum) {
            continue;
        }
        uint64_t hash = 0;
        for (int i = 0, cursor = start; i < length; i++, cursor = (cursor + step) % length) {
            hash = combine_hash(hash, (uint64_t)cycle[cursor]);
        }
        best = MIN(best, hash);
    }
    return best;
}

/* Walks a boundary from an included corner. Two corners of one spot in a row count as one. */
static int collect_cycle(const Position *position, Dart first, const VertexSet *included,
                         bool *visited, Vertex *cycle)
{
    cycle[0] = position->darts[first].tail;
    int length = 1;
    for (Dart dart = first; !visited[dart]; dart = position->darts[dart].next) {
        Vertex tail = position->darts[dart].tail;
        visited[dart] = true;
        if (vertex_set_contains(included, tail) && tail != cycle[length - 1]) {
            cycle[length++] = tail;
        }
    }
    return length > 1 && cycle[length - 1] == cycle[0] ? length - 1 : length;
}

uint64_t position_compute_fingerprint(const Position *position, const VertexSet *included,
                                      const VertexSet *region_selectors)
{
    g_autofree RegionHash *regions = g_new0(RegionHash, position->region_count);
    g_autofree bool *visited = g_new0(bool, position->dart_count);
    g_autofree Vertex *cycle = g_new(Vertex, position->dart_count + 1);
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region != NONE && vertex_set_contains(region_selectors, links->tail)) {
            regions[links->region].is_selected = true;
        }
    }
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        const DartLinks *links = &position->darts[dart];
        if (links->region == NONE || !regions[links->region].is_selected ||
            !vertex_set_contains(included, links->tail)) {
            continue;
        }
        RegionHash *region = &regions[links->region];
        if (position_find_corner(position, links->tail, links->region) == dart) {
            region->lives += position_get_lives(position, links->tail);
        }
        if (!visited[dart]) {
            int length = collect_cycle(position, dart, included, visited, cycle);
            region->forwards += combine_hash(hash_cycle(cycle, length, 1), 0);
            region->backwards += combine_hash(hash_cycle(cycle, length, length - 1), 0);
        }
    }
    uint64_t sum = 0;
    for (Region region = 0; region < position->region_count; region++) {
        if (regions[region].lives >= 2) {
            sum += combine_hash(MIN(regions[region].forwards, regions[region].backwards), 0);
        }
    }
    return sum;
}
