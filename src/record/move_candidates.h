/* The moves that match a MoveSyntax, in the notation's order of preference. */
#ifndef SPROUTS_RECORD_MOVE_CANDIDATES_H
#define SPROUTS_RECORD_MOVE_CANDIDATES_H

#include "record/move_syntax.h"

/* The rules of preference in sprouts-notation(5), in order. Under each, less is better. */
typedef enum : uint8_t {
    RANK_LIVE_VERTEX_COUNT,
    RANK_VERTEX_COUNT,
    RANK_UNLISTED_LIVE,
    RANK_WRONG_CORNERS,
    RANK_REGION_AGE,
    RANK_UNLISTED_DEAD,
    RANK_ANTICLOCKWISE,
    RANK_COUNT
} RankCriterion;

typedef struct {
    Move move;
    Region region;
    int rank[RANK_COUNT];
} MoveCandidate;

/* Each end has at most two corners, and a line has two sides. */
constexpr int MAX_MOVE_CANDIDATES = 8;

typedef struct {
    int count;
    MoveCandidate items[MAX_MOVE_CANDIDATES];
} MoveCandidates;

/* Every vertex that the text names must exist. */
void move_candidates_find(const Position *position, const MoveSyntax *syntax,
                          MoveCandidates *candidates);

/* Whether two moves join the same corners, and so differ at most in their sides. */
static inline bool moves_share_corners(const Move *a, const Move *b)
{
    return a->start == b->start && a->end == b->end;
}

/* Sets `enclosed_only` to the vertices of the line's own boundary that end up on its enclosed side
 * only. */
void move_find_enclosed_only(const Position *position, const Move *move, VertexSet *enclosed_only);

/* The vertex to name after "@" to choose `region` over `alternative`: the first live one that only
 * `region` touches, or else the first dead one, or NONE. */
Vertex region_find_distinguishing_vertex(const Position *position, Region region,
                                         Region alternative);

#endif
