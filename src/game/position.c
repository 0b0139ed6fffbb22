#include "game/position.h"

#include "base/disjoint_sets.h"

/* The starting board's darts come first, spot by spot and edge by edge, then those of each move: f
 * to g, g to h, and on a cross its arms b and d, each followed by its twin. */
static int get_darts_per_start_spot(const Position *position)
{
    return position->brussels ? 8 : 2;
}

static int get_darts_per_move(const Position *position)
{
    return position->brussels ? 8 : 4;
}

Dart position_get_edge_dart(const Position *position, int edge)
{
    Dart first = position->start_spots * get_darts_per_start_spot(position);
    return first + 2 * edge + (position->brussels ? edge / 2 * 4 : 0);
}

int position_get_dart_edge(const Position *position, Dart dart)
{
    int offset = dart - position_get_edge_dart(position, 0);
    if (offset < 0 || (position->brussels && offset % 8 >= 4)) {
        return NONE;
    }
    return offset / 2 - (position->brussels ? offset / 8 * 2 : 0);
}

Dart position_get_move_dart(const Position *position, int move, int half)
{
    return position_get_edge_dart(position, position_get_move_edge(position, move) + half);
}

Dart position_get_arm_dart(const Position *position, int spot, Arm arm)
{
    if (spot <= position->start_spots) {
        return (spot - 1) * get_darts_per_start_spot(position) + 2 * ((int)arm - ARM_A);
    }
    Dart first = position_get_move_dart(position, spot - position->start_spots - 1, 0);
    return first + (arm == ARM_B ? 4 : 6);
}

/* One block with capacity for the longest game, so that playing never allocates. */
static Position *allocate_storage(Position counts)
{
    int max_move_count = counts.brussels ? 5 * counts.start_spots : counts.start_lives;
    size_t darts = (size_t)position_get_move_dart(&counts, max_move_count, 0);
    size_t vertices = (size_t)vertex_from_spot(counts.start_spots + max_move_count + 1, ARM_NONE);
    Position *position =
        g_malloc(sizeof counts + darts * sizeof(DartLinks) + vertices * (sizeof(Dart) + 1));
    *position = counts;
    position->darts = (DartLinks *)(position + 1);
    position->leaving = (Dart *)(position->darts + darts);
    position->degree = (uint8_t *)(position->leaving + vertices);
    return position;
}

static void link_darts(Position *position, Dart first, Dart second)
{
    position->darts[first].next = second;
    position->darts[second].previous = first;
}

static void clear_spot(Position *position, int spot)
{
    for (Vertex v = vertex_from_spot(spot, ARM_NONE); v < vertex_from_spot(spot + 1, ARM_NONE);
         v++) {
        position->leaving[v] = NONE;
        position->degree[v] = 0;
    }
}

void position_isolate_vertex(Position *position, Vertex vertex, Region region, int boundary)
{
    Dart dart = (vertex_get_spot(vertex) - 1) * get_darts_per_start_spot(position);
    position->darts[dart] = (DartLinks){vertex, dart, dart, region, boundary};
    position->darts[dart_get_twin(dart)] = (DartLinks){vertex, NONE, NONE, NONE, NONE};
    position->leaving[vertex] = dart;
}

/* Ends the edge of `dart` at a vertex, in the given corner; with NONE, as its only edge. */
static void attach_dart(Position *position, Dart dart, Vertex vertex, Dart corner)
{
    position->darts[dart].tail = vertex;
    if (position->degree[vertex]++ > 0) {
        link_darts(position, position->darts[corner].previous, dart);
        link_darts(position, dart_get_twin(dart), corner);
        return;
    }
    if (corner != NONE) {
        position->darts[corner].region = NONE;
    }
    position->leaving[vertex] = dart;
    link_darts(position, dart_get_twin(dart), dart);
}

static void detach_dart(Position *position, Dart dart)
{
    DartLinks links = position->darts[dart];
    if (--position->degree[links.tail] > 0) {
        link_darts(position, links.previous, position->darts[dart_get_twin(dart)].next);
    } else {
        position_isolate_vertex(position, links.tail, links.region, links.boundary);
    }
}

static void attach_arm(Position *position, int spot, Arm arm, Dart corner)
{
    Dart outward = position_get_arm_dart(position, spot, arm);
    attach_dart(position, outward, vertex_from_spot(spot, ARM_NONE), corner);
    attach_dart(position, dart_get_twin(outward), vertex_from_spot(spot, arm), NONE);
}

static void label_boundary(Position *position, Dart first, Region region, int boundary)
{
    Dart dart = first;
    do {
        position->darts[dart].region = region;
        position->darts[dart].boundary = boundary;
        dart = position->darts[dart].next;
    } while (dart != first);
}

static void transfer_boundaries(Position *position, const BoundarySet *set, Region from, Region to)
{
    if (boundary_set_is_empty(set)) {
        return;
    }
    DartLinks *end = position->darts + position->dart_count;
    for (DartLinks *links = position->darts; links < end; links++) {
        if (links->region == from && boundary_set_contains(set, links->boundary)) {
            links->region = to;
        }
    }
}

Position *position_allocate(const Position *counts)
{
    Position *position = allocate_storage(*counts);
    position->dart_count = position_get_move_dart(position, 0, 0);
    for (int spot = 0; spot <= position->start_spots; spot++) {
        clear_spot(position, spot);
    }
    for (Dart dart = 0; dart < position_get_edge_dart(position, 0); dart++) {
        Vertex centre = vertex_from_spot(dart / get_darts_per_start_spot(position) + 1, ARM_NONE);
        position->darts[dart] = (DartLinks){centre, NONE, NONE, NONE, NONE};
    }
    return position;
}

Position *position_new(int start_spots, bool brussels)
{
    Position *position =
        position_allocate(&(Position){.brussels = brussels,
                                      .start_spots = start_spots,
                                      .start_lives = (brussels ? 4 : 3) * start_spots,
                                      .region_count = 1});
    for (int spot = 1; spot <= start_spots; spot++) {
        Vertex centre = vertex_from_spot(spot, ARM_NONE);
        if (!brussels) {
            position_isolate_vertex(position, centre, OUTSIDE, spot - 1);
            continue;
        }
        for (Arm arm = ARM_A; arm <= ARM_D; arm++) {
            attach_arm(position, spot, arm, position->leaving[centre]);
        }
        label_boundary(position, position->leaving[centre], OUTSIDE, spot - 1);
    }
    return position;
}

Position *position_copy(const Position *position)
{
    Position *copy = allocate_storage(*position);
    size_t vertices = (size_t)position_get_vertex_bound(position);
    memcpy(copy->darts, position->darts, (size_t)position->dart_count * sizeof(DartLinks));
    memcpy(copy->leaving, position->leaving, vertices * sizeof(Dart));
    memcpy(copy->degree, position->degree, vertices);
    return copy;
}

void position_free(Position *position)
{
    g_free(position);
}

/* Adds the next move's spot and darts, joined to one another but not yet to the map. */
static void add_move_darts(Position *position, Region region, int boundary)
{
    Dart first = position->dart_count;
    Dart second_edge = position_get_move_dart(position, position->move_count++, 1);
    position->dart_count += get_darts_per_move(position);
    for (Dart dart = first; dart < position->dart_count; dart++) {
        position->darts[dart].region = region;
        position->darts[dart].boundary = boundary;
    }
    int spot = position_get_spot_count(position);
    clear_spot(position, spot);
    attach_dart(position, dart_get_twin(first), vertex_from_spot(spot, ARM_NONE), NONE);
    attach_dart(position, second_edge, vertex_from_spot(spot, ARM_NONE), dart_get_twin(first));
    if (position->brussels) {
        attach_arm(position, spot, ARM_B, second_edge);
        attach_arm(position, spot, ARM_D, dart_get_twin(first));
    }
}

void position_play_move(Position *position, const Move *move)
{
    DartLinks start = position->darts[move->start];
    Vertex end = position->darts[move->end].tail;
    bool encloses = move_encloses(position, move);
    if (encloses) {
        transfer_boundaries(position, &move->inside, start.region, position->region_count);
    } else {
        label_boundary(position, move->end, start.region, start.boundary);
    }

    Dart forward = position_get_move_dart(position, position->move_count, 0);
    Dart backward = dart_get_twin(position_get_move_dart(position, position->move_count, 1));
    add_move_darts(position, start.region, start.boundary);
    attach_dart(position, forward, start.tail, move->start);
    /* The first end of a loop has split its corner in two, with the old edge between them. */
    bool tail_on_right = start.next == move->start || move->tail_inside == move->clockwise;
    attach_dart(position, backward, end,
                move->start == move->end && tail_on_right ? forward : move->end);

    if (encloses) {
        label_boundary(position, move->clockwise ? backward : forward, position->region_count++,
                       start.boundary);
    }
}

Position *position_copy_with_move(const Position *position, const Move *move)
{
    Position *copy = position_copy(position);
    position_play_move(copy, move);
    return copy;
}

void position_undo_move(Position *position, const Move *move, int end_boundary)
{
    int last = --position->move_count;
    Dart forward = position_get_move_dart(position, last, 0);
    Dart backward = dart_get_twin(position_get_move_dart(position, last, 1));
    Region region = MIN(position->darts[forward].region, position->darts[backward].region);
    bool enclosed = position->darts[forward].region != position->darts[backward].region;
    if (enclosed) {
        label_boundary(position, move->clockwise ? backward : forward, region, end_boundary);
        transfer_boundaries(position, &move->inside, --position->region_count, region);
    }
    detach_dart(position, backward);
    detach_dart(position, forward);
    position->dart_count = forward;
    if (!enclosed) {
        label_boundary(position, move->end, region, end_boundary);
    }
}

/* Gives each boundary the index of its connected component. */
static void renumber_boundaries(Position *position)
{
    int spot_count = position_get_spot_count(position);
    g_autofree int *sets = disjoint_sets_new(spot_count + 1);
    for (int edge = 0; edge < position_get_edge_count(position); edge++) {
        Dart dart = position_get_edge_dart(position, edge);
        disjoint_sets_union(sets, vertex_get_spot(position->darts[dart].tail),
                            vertex_get_spot(position_get_head(position, dart)));
    }
    g_autofree int *components = g_new0(int, spot_count + 1);
    for (int spot = 1, component_count = 0; spot <= spot_count; spot++) {
        int root = disjoint_sets_find(sets, spot);
        components[spot] = root == spot ? component_count++ : components[root];
    }
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        DartLinks *links = &position->darts[dart];
        links->boundary = links->region == NONE ? NONE : components[vertex_get_spot(links->tail)];
    }
}

int *position_map_prefix_regions(const Position *position, int move_count)
{
    /* Removing an edge merges its two regions, and the older region keeps its index. */
    int *regions = disjoint_sets_new(position->region_count);
    for (int move = move_count; move < position->move_count; move++) {
        Dart dart = position_get_move_dart(position, move, 0);
        disjoint_sets_union(regions, position->darts[dart].region,
                            position->darts[dart_get_twin(dart)].region);
    }
    for (Region region = 0; region < position->region_count; region++) {
        regions[region] = disjoint_sets_find(regions, region);
    }
    return regions;
}

Position *position_copy_prefix(const Position *position, int move_count)
{
    Position *prefix = position_copy(position);
    g_autofree int *regions = position_map_prefix_regions(position, move_count);
    prefix->region_count = 1;
    for (DartLinks *links = prefix->darts; links < prefix->darts + prefix->dart_count; links++) {
        links->region = links->region == NONE ? NONE : regions[links->region];
        prefix->region_count = MAX(prefix->region_count, links->region + 1);
    }
    while (prefix->move_count > move_count) {
        int move = --prefix->move_count;
        prefix->dart_count = position_get_move_dart(prefix, move, 0);
        detach_dart(prefix, dart_get_twin(position_get_move_dart(prefix, move, 1)));
        detach_dart(prefix, prefix->dart_count);
    }
    renumber_boundaries(prefix);
    return prefix;
}
