/* A position of Sprouts or Brussels Sprouts as a planar map: all vertices and edges, dead or alive,
 * and the region on each side of each edge. It is a starting board plus the moves played on it. The
 * board is isolated spots or crosses, or any map (see planar_map.h). */
#ifndef SPROUTS_GAME_POSITION_H
#define SPROUTS_GAME_POSITION_H

#include <glib.h>
#include <stdint.h>
#include <string.h>

constexpr int MAX_START_SPOTS = 512;
constexpr int NONE = -1;
constexpr int OUTSIDE = 0; /* the region that is unbounded by default */

/* The longest game is Brussels Sprouts, with fewer than five moves for each cross. */
constexpr int MAX_SPOTS = 6 * MAX_START_SPOTS;

/* A spot, the centre of a cross, or the tip of one of its arms. On a cross that a move made, arms
 * a and c are part of the move's line and have no vertex. */
typedef int32_t Vertex;
typedef enum { ARM_NONE, ARM_A, ARM_B, ARM_C, ARM_D, VERTICES_PER_SPOT } Arm;

/* One side of an edge, walked with its region on the left. A dart also names the corner at its
 * tail. Darts 2k and 2k + 1 are twins, and a dart keeps its number for the rest of the game. */
typedef int32_t Dart;

/* Regions count from OUTSIDE in the order in which lines enclosed them. */
typedef int32_t Region;

typedef struct {
    Vertex tail;
    Dart next, previous; /* along the boundary; an untouched spot is one dart that follows itself */
    Region region;       /* NONE if the dart is not part of the map */
    int32_t boundary;    /* below start_spots and MAX_START_SPOTS, and unique within the region */
} DartLinks;

typedef struct {
    bool brussels;
    int start_spots;      /* including junctions */
    int junction_count;   /* the last starting spots, which have no lives and no symbol */
    int start_edge_count; /* edges that no move made, not counting arms */
    int start_lives;
    int move_count;
    int region_count;
    int dart_count;
    DartLinks *darts;
    Dart *leaving;   /* by vertex: one dart with that tail, or NONE */
    uint8_t *degree; /* by vertex: how many edges end there */
} Position;

/* A set of DartLinks.boundary values of one region. */
typedef struct {
    uint64_t bits[MAX_START_SPOTS / 64];
} BoundarySet;

/* One way to draw a line. The last three fields matter only if both ends are on one boundary. */
typedef struct {
    Dart start, end;
    bool clockwise;     /* the enclosed side is on the right, walking from start to end */
    bool tail_inside;   /* a loop that encloses the rest of its own boundary */
    BoundarySet inside; /* the other boundaries that the line encloses */
} Move;

/* Spots are numbered from 1, as in records. */
static inline Vertex vertex_from_spot(int spot, Arm arm)
{
    return spot * VERTICES_PER_SPOT + (int)arm;
}

static inline int vertex_get_spot(Vertex vertex)
{
    return vertex / VERTICES_PER_SPOT;
}

static inline Arm vertex_get_arm(Vertex vertex)
{
    return (Arm)(vertex % VERTICES_PER_SPOT);
}

static inline Dart dart_get_twin(Dart dart)
{
    return dart ^ 1;
}

static inline int position_get_spot_count(const Position *position)
{
    return position->start_spots + position->move_count;
}

/* Every vertex is below this number. Not every such number is a vertex: see `leaving`. */
static inline Vertex position_get_vertex_bound(const Position *position)
{
    return vertex_from_spot(position_get_spot_count(position) + 1, ARM_NONE);
}

/* The vertex at which the dart ends; for an untouched spot, that spot. */
static inline Vertex position_get_head(const Position *position, Dart dart)
{
    return position->darts[position->darts[dart].next].tail;
}

/* The next corner clockwise round the dart's tail. */
static inline Dart position_get_clockwise_dart(const Position *position, Dart dart)
{
    return position->darts[dart].next == dart ? dart : position->darts[dart_get_twin(dart)].next;
}

static inline bool position_is_junction(const Position *position, int spot)
{
    return (unsigned)(position->start_spots - spot) < (unsigned)position->junction_count;
}

/* How many more lines may end at the vertex. */
static inline int position_get_lives(const Position *position, Vertex vertex)
{
    if (position->brussels) {
        return vertex_get_arm(vertex) != ARM_NONE && position->degree[vertex] == 1;
    }
    bool is_spot = vertex_get_arm(vertex) == ARM_NONE &&
                   !position_is_junction(position, vertex_get_spot(vertex));
    return is_spot ? 3 - position->degree[vertex] : 0;
}

/* The edge from f to g of the move with this index, from 0; the next edge runs from g to h. The
 * starting board's edges precede those of the moves. Arms are not counted as edges. */
static inline int position_get_move_edge(const Position *position, int move)
{
    return position->start_edge_count + 2 * move;
}

/* The index of the move that made `edge`; NONE for an edge of the starting board. */
static inline int position_get_edge_move(const Position *position, int edge)
{
    return edge < position->start_edge_count ? NONE : (edge - position->start_edge_count) / 2;
}

static inline int position_get_edge_count(const Position *position)
{
    return position_get_move_edge(position, position->move_count);
}

static inline bool boundary_set_contains(const BoundarySet *set, int boundary)
{
    return set->bits[boundary / 64] >> (boundary % 64) & 1;
}

static inline void boundary_set_add(BoundarySet *set, int boundary)
{
    set->bits[boundary / 64] |= (uint64_t)1 << (boundary % 64);
}

static inline void boundary_set_toggle(BoundarySet *set, int boundary)
{
    set->bits[boundary / 64] ^= (uint64_t)1 << (boundary % 64);
}

static inline bool boundary_set_is_empty(const BoundarySet *set)
{
    return memcmp(set, &(BoundarySet){0}, sizeof *set) == 0;
}

/* Whether both ends are on one boundary, so that the line cuts its region in two. */
static inline bool move_encloses(const Position *position, const Move *move)
{
    return position->darts[move->start].boundary == position->darts[move->end].boundary;
}

/* The starting board, for 1 to MAX_START_SPOTS spots or crosses. The caller frees it. */
Position *position_new(int start_spots, bool brussels);
Position *position_copy(const Position *position);

/* The position before the moves from index `move_count` on. Its darts and regions are those of the
 * original position, but its boundary indices may differ. The caller frees it. */
[[nodiscard]] Position *position_copy_prefix(const Position *position, int move_count);

void position_free(Position *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Position, position_free)

/* By region: the region that contained it after `move_count` moves. The caller frees the array. */
[[nodiscard]] int *position_map_prefix_regions(const Position *position, int move_count);

/* Draws a legal move. If it cuts its region in two, the enclosed side is the new region. */
void position_play_move(Position *position, const Move *move);

/* A copy of `position` with a legal `move` played. The caller frees it. */
[[nodiscard]] Position *position_copy_with_move(const Position *position, const Move *move);

/* Takes back the last move. `end_boundary` is the boundary that move->end had before it. */
void position_undo_move(Position *position, const Move *move, int end_boundary);

/* The dart from f to g (half 0) or from g to h (half 1) of the move with this index, from 0. */
Dart position_get_move_dart(const Position *position, int move, int half);

/* The dart that traverses `edge` forwards. It is even. */
Dart position_get_edge_dart(const Position *position, int edge);

/* The edge that `dart` traverses; NONE for an arm or an isolated spot. */
int position_get_dart_edge(const Position *position, Dart dart);

/* The dart from a cross's centre to the tip of an arm that has a vertex. */
Dart position_get_arm_dart(const Position *position, int spot, Arm arm);

/* For constructors: a position with the counts of `counts`, no move, and no dart in the map. */
Position *position_allocate(const Position *counts);

/* For constructors: makes a starting spot of degree 0 a boundary of `region`. */
void position_isolate_vertex(Position *position, Vertex vertex, Region region, int boundary);

#endif
