/* Each corner of the string is an unconnected half-edge, a port. Following a boundary to its next
 * corner and crossing that spot gives a cycle of ports, which a tree of junctions connects. A cycle
 * of one port ends in a dead loop. Lands are nested by identifying the empty face of a dead loop
 * with a region of another land. */
#include "solve/position_map.h"

#include "base/disjoint_sets.h"
#include "game/planar_map.h"
#include "solve/encoding/embedding.h"

typedef struct {
    int vertex;
    int region;    /* on its left */
    int rotation;  /* the port that continues a boundary which arrives through this one */
    int successor; /* for a corner, the port of the next corner of its boundary */
    int opposite;  /* the port at the other end of its edge; NONE until it is connected */
    int height;    /* of the tree of junctions behind it */
} MapPort;

typedef struct {
    int lives;       /* of the region */
    int land;        /* the least region of its land */
    int main_region; /* the remaining fields are set only in region `land` */
    int loop_count;  /* its dead loops */
    bool is_placed;
} MapRegion;

typedef struct {
    int face;
    int land;
} EmptyFace;

typedef struct {
    const Embedding *embedding;
    MapRegion *regions;
    int outside;
    bool *is_opened; /* by corner: a `2` on a path to a dead loop, instead of beside a dead face */
    MapPort *ports;
    int port_count, vertex_count, face_count;
    Region *isolated_regions; /* by vertex */
    EmptyFace *empty_faces;
    int empty_face_count;
} MapBuilder;

void position_map_free(PositionMap *map)
{
    position_free(map->position);
    g_ptr_array_unref(map->letters);
    g_free(map);
}

static MapRegion *get_land(const MapBuilder *builder, int region)
{
    return &builder->regions[builder->regions[region].land];
}

static void find_lands(MapBuilder *builder)
{
    const Embedding *embedding = builder->embedding;
    const EmbeddedCorner *corners = embedding->corners;
    MapRegion *regions = builder->regions;
    g_autofree int *sets = disjoint_sets_new(embedding->region_count);
    for (int i = 0; i < embedding->corner_count; i++) {
        int twin = corners[i].twin;
        disjoint_sets_union(sets, corners[i].region, corners[twin].region);
        bool is_repeated = twin < i && corners[twin].region == corners[i].region;
        regions[corners[i].region].lives += !is_repeated + (corners[i].symbol == TWO_LIVES);
    }
    for (int region = 0; region < embedding->region_count; region++) {
        regions[region].lives += 3 * embedding->untouched_counts[region];
        regions[region].land = disjoint_sets_find(sets, region);
        MapRegion *land = get_land(builder, region);
        if (land == &regions[region] || regions[region].lives > regions[land->main_region].lives) {
            land->main_region = region;
        }
        if (regions[region].lives > regions[builder->outside].lives) {
            builder->outside = region;
        }
    }
    for (int i = 0; i < embedding->corner_count; i++) {
        get_land(builder, corners[i].region)->loop_count +=
            corners[i].symbol != ONE_LIFE && corners[i].next == corners[i].twin;
    }
    get_land(builder, builder->outside)->is_placed = true;
}

/* Each land but the outermost needs one empty face. Opening a `2` gives one with no more junctions,
 * unless the `2` is a whole boundary. A land's own `2` is preferred, so that it is not nested. */
static void open_corners(MapBuilder *builder)
{
    const Embedding *embedding = builder->embedding;
    int missing_count = -1;
    for (int region = 0; region < embedding->region_count; region++) {
        missing_count +=
            (builder->regions[region].land == region) - builder->regions[region].loop_count;
    }
    enum { IN_MAIN_REGION, IN_OWN_LAND, IN_ANY_LAND };
    for (int pass = IN_MAIN_REGION; pass <= IN_ANY_LAND; pass++) {
        for (int i = 0; i < embedding->corner_count; i++) {
            const EmbeddedCorner *corner = &embedding->corners[i];
            MapRegion *land = get_land(builder, corner->region);
            bool is_needed = pass == IN_ANY_LAND
                                 ? missing_count > 0
                                 : land->loop_count == 0 && !land->is_placed &&
                                       (pass == IN_OWN_LAND || corner->region == land->main_region);
            if (is_needed && corner->symbol == ONE_LIFE && corner->next != i &&
                !builder->is_opened[i]) {
                builder->is_opened[i] = true;
                land->loop_count++;
                missing_count--;
            }
        }
    }
}

/* Port i is corner i. Appends each spot's letter, or nullptr, to `letters`. */
static void add_spots(MapBuilder *builder, const PositionString *string, GPtrArray *letters)
{
    const Embedding *embedding = builder->embedding;
    builder->port_count = embedding->corner_count;
    for (int region = 0, i = 0; region < embedding->region_count; region++) {
        for (int k = 0; k < embedding->untouched_counts[region]; k++) {
            builder->isolated_regions[builder->vertex_count++] = region;
            g_ptr_array_add(letters, nullptr);
        }
        for (; i < embedding->corner_count && embedding->corners[i].region == region; i++) {
            const EmbeddedCorner *corner = &embedding->corners[i];
            MapPort *port = &builder->ports[i];
            int vertex =
                corner->twin < i ? builder->ports[corner->twin].vertex : builder->vertex_count++;
            *port = (MapPort){vertex, region, corner->twin, corner->next, NONE, 0};
            if (corner->twin >= i) {
                g_ptr_array_add(letters,
                                corner->symbol >= FIRST_LETTER
                                    ? g_strdup(string->letters[corner->symbol - FIRST_LETTER])
                                    : nullptr);
            }
            if (corner->symbol != ONE_LIFE) {
                continue;
            }
            int twin = port->rotation = builder->port_count++;
            if (builder->is_opened[i]) {
                builder->ports[twin] = (MapPort){vertex, region, i, corner->next, NONE, 0};
                port->successor = twin;
            } else {
                builder->ports[twin] = (MapPort){vertex, builder->face_count++, i, twin, NONE, 0};
            }
        }
    }
}

/* Adds a vertex of degree 3 with these regions in rotation order, and returns its first port. */
static int add_junction(MapBuilder *builder, const int regions[3], int height)
{
    int first = builder->port_count;
    for (int k = 0; k < 3; k++) {
        builder->ports[builder->port_count++] =
            (MapPort){builder->vertex_count, regions[k], first + (k + 1) % 3, NONE, NONE, height};
    }
    builder->vertex_count++;
    return first;
}

static void connect_ports(MapBuilder *builder, int one, int other)
{
    builder->ports[one].opposite = other;
    builder->ports[other].opposite = one;
}

static int add_empty_face(MapBuilder *builder, int land)
{
    builder->empty_faces[builder->empty_face_count++] = (EmptyFace){builder->face_count, land};
    return builder->face_count++;
}

static void add_dead_loop(MapBuilder *builder, int port)
{
    int region = builder->ports[port].region;
    int face = add_empty_face(builder, builder->regions[region].land);
    int junction = add_junction(builder, (int[]){region, region, face}, 0);
    connect_ports(builder, port, junction);
    connect_ports(builder, junction + 1, junction + 2);
}

/* The index of the first of two adjacent ports to connect. The tree stays balanced, and the two
 * ports of one spot are kept apart, since an arc is more compact than a loop on a stalk. */
static int choose_port_pair(const MapPort *ports, const int *cycle, int length)
{
    int best = 0;
    int min_cost = G_MAXINT;
    for (int i = 0; i < length; i++) {
        const MapPort *one = &ports[cycle[i]];
        const MapPort *other = &ports[cycle[(i + 1) % length]];
        int cost = one->vertex == other->vertex
                       ? MAX_CORNERS
                       : 4 * (one->height + other->height) +
                             (one->height == 0 && one->rotation == cycle[i]) +
                             (other->height == 0 && other->rotation == cycle[(i + 1) % length]);
        if (cost < min_cost) {
            best = i;
            min_cost = cost;
        }
    }
    return best;
}

static void connect_cycle(MapBuilder *builder, int *cycle, int length)
{
    const MapPort *ports = builder->ports;
    for (; length > 2; length--) {
        int index = choose_port_pair(ports, cycle, length);
        int next_index = (index + 1) % length;
        int one = cycle[index];
        int other = cycle[next_index];
        int previous = cycle[(index + length - 1) % length];
        int junction = add_junction(
            builder, (int[]){ports[previous].region, ports[one].region, ports[other].region},
            MAX(ports[one].height, ports[other].height) + 1);
        connect_ports(builder, one, junction);
        connect_ports(builder, other, junction + 1);
        cycle[index] = junction + 2;
        memmove(cycle + next_index, cycle + next_index + 1,
                (size_t)(length - next_index - 1) * sizeof *cycle);
    }
    if (length == 2) {
        connect_ports(builder, cycle[0], cycle[1]);
    } else {
        add_dead_loop(builder, cycle[0]);
    }
}

static void connect_spots(MapBuilder *builder)
{
    const MapPort *ports = builder->ports;
    int count = builder->port_count;
    g_autofree int *cycle = g_new0(int, count + 1);
    for (int first = 0; first < count; first++) {
        if (ports[first].opposite != NONE) {
            continue;
        }
        int length = 0;
        int port = first;
        do {
            cycle[length++] = port;
            port = ports[ports[port].successor].rotation;
        } while (port != first);
        connect_cycle(builder, cycle, length);
    }
}

/* Adds the smallest dead component, a theta graph, which has two empty faces. */
static void add_theta_graph(MapBuilder *builder)
{
    int faces[] = {builder->outside, add_empty_face(builder, NONE), builder->face_count};
    add_empty_face(builder, NONE);
    int one = add_junction(builder, faces, 0);
    int other = add_junction(builder, (int[]){faces[1], faces[0], faces[2]}, 0);
    for (int k = 0; k < 3; k++) {
        connect_ports(builder, one + k, other + (3 - k) % 3);
    }
}

/* Merges `faces`, which are disjoint sets, so that each land lies in a region of another. */
static void nest_lands(MapBuilder *builder, int *faces)
{
    int unused_count = 0;
    for (int i = 0; i < builder->empty_face_count; i++) {
        EmptyFace empty = builder->empty_faces[i];
        if (builder->regions[empty.land].is_placed) {
            builder->empty_faces[unused_count++] = empty;
        } else {
            builder->regions[empty.land].is_placed = true;
            disjoint_sets_union(faces, empty.face, builder->outside);
        }
    }
    builder->empty_face_count = unused_count;
    for (int region = 0; region < builder->embedding->region_count; region++) {
        MapRegion *land = get_land(builder, region);
        if (land->is_placed) {
            continue;
        }
        if (builder->empty_face_count == 0) {
            add_theta_graph(builder);
        }
        land->is_placed = true;
        disjoint_sets_union(faces, builder->empty_faces[--builder->empty_face_count].face,
                            land->main_region);
    }
}

static Position *build_position(MapBuilder *builder, int *faces, int spot_count, GError **error)
{
    const MapPort *ports = builder->ports;
    PlanarMap map = {.vertex_count = builder->vertex_count,
                     .junction_count = builder->vertex_count - spot_count,
                     .region_count = 1,
                     .isolated_regions = builder->isolated_regions};
    g_autofree Region *regions = g_new0(Region, builder->face_count); /* by face */
    for (int face = 0; face < builder->face_count; face++) {
        int root = disjoint_sets_find(faces, face);
        regions[face] = root == disjoint_sets_find(faces, builder->outside) ? OUTSIDE
                        : root == face                                      ? map.region_count++
                                                                            : regions[root];
    }
    for (int vertex = 0; vertex < spot_count; vertex++) {
        builder->isolated_regions[vertex] = regions[builder->isolated_regions[vertex]];
    }
    g_autofree int *indices = g_new0(int, builder->port_count + 1); /* by port: its half-edge */
    for (int i = 0; i < builder->port_count; i++) {
        indices[i] = i < ports[i].opposite ? 2 * map.edge_count++ : indices[ports[i].opposite] + 1;
    }
    g_autofree MapHalfEdge *half_edges = g_new0(MapHalfEdge, builder->port_count + 1);
    for (int i = 0; i < builder->port_count; i++) {
        half_edges[indices[i]] = (MapHalfEdge){
            ports[i].vertex, indices[ports[ports[i].opposite].rotation], regions[ports[i].region]};
    }
    map.half_edges = half_edges;
    return position_new_from_map(&map, error);
}

PositionMap *position_map_new(const PositionString *string, GError **error)
{
    g_autoptr(Embedding) embedding = embedding_new(string->encoded, &(EmbeddingConflict){});
    /* A corner has at most two ports, each of which adds at most one junction and one face. A
     * region adds at most one theta graph. */
    int capacity = 3 * (embedding->corner_count + embedding->region_count + 1);
    g_autofree MapRegion *regions = g_new0(MapRegion, embedding->region_count + 1);
    g_autofree bool *is_opened = g_new0(bool, embedding->corner_count + 1);
    g_autofree MapPort *ports = g_new0(MapPort, 3 * capacity);
    g_autofree Region *isolated_regions = g_new0(Region, capacity + MAX_START_SPOTS);
    g_autofree EmptyFace *empty_faces = g_new0(EmptyFace, capacity);
    g_autofree int *faces = disjoint_sets_new(capacity);
    MapBuilder builder = {.embedding = embedding,
                          .regions = regions,
                          .is_opened = is_opened,
                          .ports = ports,
                          .face_count = MAX(embedding->region_count, 1),
                          .isolated_regions = isolated_regions,
                          .empty_faces = empty_faces};
    g_autoptr(GPtrArray) letters = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(letters, nullptr); /* spots count from 1 */
    find_lands(&builder);
    open_corners(&builder);
    add_spots(&builder, string, letters);
    int spot_count = builder.vertex_count;
    connect_spots(&builder);
    nest_lands(&builder, faces);
    if (spot_count == 0) {
        add_theta_graph(&builder);
    }
    Position *position = build_position(&builder, faces, spot_count, error);
    if (position == nullptr) {
        return nullptr;
    }
    g_ptr_array_set_size(letters, position->start_spots + 1);
    PositionMap *map = g_new(PositionMap, 1);
    *map = (PositionMap){position, g_steal_pointer(&letters)};
    return map;
}
