/* The dual graph has a vertex for each boundary and an edge for each letter. A planar map exists if
 * and only if the dual's components and the regions form a forest, and the dual is planar with each
 * vertex's rotation either as written or reflected. Dead structure can fill any face of the dual.
 *
 * Given a spanning tree, the dual is planar if no two chords cross. A chord's cycle has two sides,
 * and reflecting a vertex of the cycle swaps the sides of everything attached there. So each pair
 * of chords gives one parity constraint between two reflections. */
#include "solve/encoding/embedding.h"

#include "base/disjoint_sets.h"

typedef struct {
    int parent;     /* NONE for a root */
    int depth;      /* from 1; 0 until it is visited */
    int attachment; /* the nearest vertex of the current chord's cycle */
    int region;
} DualVertex;

/* The spanning tree of one component of the dual. */
typedef struct {
    const EmbeddedCorner *corners;
    DualVertex *vertices; /* by boundary */
    int *preorder, vertex_count;
    int *tour_indices; /* by corner: the index of a chord's end in the tree's Euler tour */
    int tour_length;
    int *chords, chord_count; /* the first corner of each in the tour */
    int *reflections; /* disjoint sets of the literals 2 * region + is_reflected, by equivalence */
} DualTree;

void embedding_free(Embedding *embedding)
{
    g_free(embedding->corners);
    g_free(embedding->untouched_counts);
    g_free(embedding);
}

static Embedding *read_corners(const EncodedPosition *encoded)
{
    Embedding *embedding = g_new(Embedding, 1);
    *embedding = (Embedding){.corners = g_new0(EmbeddedCorner, encoded->length + 1),
                             .untouched_counts = g_new0(int, encoded->length + 1)};
    EmbeddedCorner *corners = embedding->corners;
    g_autofree int *letter_corners = g_new0(int, encoded->letter_end); /* from 1 */
    for (const Symbol *next = encoded->symbols; next < encoded->symbols + encoded->length;) {
        int region = embedding->region_count++;
        embedding->untouched_counts[region] = *next++;
        do {
            int first = embedding->corner_count;
            for (; *next > END_BOUNDARY; next++) {
                int index = embedding->corner_count++;
                int twin = *next >= FIRST_LETTER && letter_corners[*next] > 0
                               ? letter_corners[*next] - 1
                               : index;
                corners[index] = (EmbeddedCorner){*next, region, embedding->boundary_count,
                                                  next[1] > END_BOUNDARY ? index + 1 : first, twin};
                corners[twin].twin = index;
                letter_corners[*next] = index + 1;
            }
            embedding->boundary_count += embedding->corner_count > first;
        } while (*next++ != END_REGION);
    }
    return embedding;
}

static bool is_shared_corner(const EmbeddedCorner *corners, int index)
{
    return corners[corners[index].twin].boundary != corners[index].boundary;
}

static bool check_forest(const Embedding *embedding, EmbeddingConflict *conflict)
{
    const EmbeddedCorner *corners = embedding->corners;
    g_autofree int *sets = disjoint_sets_new(embedding->boundary_count);
    for (int i = 0; i < embedding->corner_count; i++) {
        disjoint_sets_union(sets, corners[i].boundary, corners[corners[i].twin].boundary);
    }
    g_autofree const EmbeddedCorner **last_corners = /* by set */
        g_new0(const EmbeddedCorner *, embedding->boundary_count + 1);
    for (int first = 0, end = 0; first < embedding->corner_count; first = end) {
        for (; end < embedding->corner_count && corners[end].region == corners[first].region;
             end++) {
            const EmbeddedCorner *corner = &corners[end];
            const EmbeddedCorner **last = &last_corners[disjoint_sets_find(sets, corner->boundary)];
            if (!is_shared_corner(corners, end)) {
                continue;
            }
            if (*last != nullptr && (*last)->region == corner->region &&
                (*last)->boundary != corner->boundary) {
                *conflict = (EmbeddingConflict){CONFLICT_LINKED_BOUNDARIES,
                                                {(*last)->symbol, corner->symbol}};
                return false;
            }
            *last = corner;
        }
        for (int i = first; i < end; i++) {
            disjoint_sets_union(sets, corners[first].boundary, corners[i].boundary);
        }
    }
    return true;
}

/* Visits the boundary of `entry`, which is the corner of the edge to `parent` if there is one. */
static void extend_tree(DualTree *tree, int entry, int parent)
{
    const EmbeddedCorner *corners = tree->corners;
    int boundary = corners[entry].boundary;
    tree->vertices[boundary] = (DualVertex){
        parent, parent == NONE ? 1 : tree->vertices[parent].depth + 1, NONE, corners[entry].region};
    tree->preorder[tree->vertex_count++] = boundary;
    int corner = entry;
    do {
        corner = corners[corner].next;
        int twin = corners[corner].twin;
        if (twin == corner || (corner == entry && parent != NONE)) {
            continue;
        }
        if (tree->vertices[corners[twin].boundary].depth == 0) {
            extend_tree(tree, twin, boundary);
            continue;
        }
        tree->tour_indices[corner] = ++tree->tour_length;
        if (tree->tour_indices[twin] == 0) {
            tree->chords[tree->chord_count++] = corner;
        }
    } while (corner != entry);
}

static void compute_attachments(DualTree *tree, int chord)
{
    DualVertex *vertices = tree->vertices;
    for (int i = 0; i < tree->vertex_count; i++) {
        vertices[tree->preorder[i]].attachment = NONE;
    }
    int ends[] = {tree->corners[chord].boundary, tree->corners[tree->corners[chord].twin].boundary};
    while (ends[0] != ends[1]) {
        int *deeper = &ends[vertices[ends[1]].depth > vertices[ends[0]].depth];
        vertices[*deeper].attachment = *deeper;
        *deeper = vertices[*deeper].parent;
    }
    vertices[tree->preorder[0]].attachment = ends[0];
    for (int i = 1; i < tree->vertex_count; i++) {
        DualVertex *vertex = &vertices[tree->preorder[i]];
        if (vertex->attachment == NONE) {
            vertex->attachment = vertices[vertex->parent].attachment;
        }
    }
}

/* The literal that is true if `corner` lies on one fixed side of the cycle of `chord`. */
static int get_side_literal(const DualTree *tree, int chord, int corner)
{
    const int *tour = tree->tour_indices;
    bool is_between = tour[chord] < tour[corner] && tour[corner] < tour[tree->corners[chord].twin];
    int attachment = tree->vertices[tree->corners[corner].boundary].attachment;
    return 2 * tree->vertices[attachment].region + is_between;
}

static bool constrain_reflections(DualTree *tree, EmbeddingConflict *conflict)
{
    for (int i = 1; i < tree->chord_count; i++) {
        int chord = tree->chords[i];
        compute_attachments(tree, chord);
        for (int k = 0; k < i; k++) {
            const EmbeddedCorner *other = &tree->corners[tree->chords[k]];
            int one_end = get_side_literal(tree, chord, tree->chords[k]);
            int other_end = get_side_literal(tree, chord, other->twin);
            if (disjoint_sets_find(tree->reflections, one_end) ==
                disjoint_sets_find(tree->reflections, other_end ^ 1)) {
                *conflict = (EmbeddingConflict){CONFLICT_CROSSING,
                                                {other->symbol, tree->corners[chord].symbol}};
                return false;
            }
            disjoint_sets_union(tree->reflections, one_end, other_end);
            disjoint_sets_union(tree->reflections, one_end ^ 1, other_end ^ 1);
        }
    }
    return true;
}

static bool orient_regions(Embedding *embedding, EmbeddingConflict *conflict)
{
    EmbeddedCorner *corners = embedding->corners;
    int count = embedding->corner_count;
    g_autofree DualVertex *vertices = g_new0(DualVertex, count + 1);
    g_autofree int *preorder = g_new0(int, count + 1);
    g_autofree int *tour_indices = g_new0(int, count + 1);
    g_autofree int *chords = g_new0(int, count + 1);
    g_autofree int *reflections = disjoint_sets_new(2 * embedding->region_count);
    for (int root = 0; root < count; root++) {
        if (vertices[corners[root].boundary].depth > 0) {
            continue;
        }
        DualTree tree = {.corners = corners,
                         .vertices = vertices,
                         .preorder = preorder,
                         .tour_indices = tour_indices,
                         .chords = chords,
                         .reflections = reflections};
        extend_tree(&tree, root, NONE);
        if (!constrain_reflections(&tree, conflict)) {
            return false;
        }
    }
    g_autofree int *previous = g_new0(int, count + 1);
    for (int i = 0; i < count; i++) {
        previous[corners[i].next] = i;
    }
    for (int i = 0; i < count; i++) {
        if (disjoint_sets_find(reflections, 2 * corners[i].region) % 2 == 1) {
            corners[i].next = previous[i];
        }
    }
    return true;
}

Embedding *embedding_new(const EncodedPosition *encoded, EmbeddingConflict *conflict)
{
    g_autoptr(Embedding) embedding = read_corners(encoded);
    return check_forest(embedding, conflict) && orient_regions(embedding, conflict)
               ? g_steal_pointer(&embedding)
               : nullptr;
}
