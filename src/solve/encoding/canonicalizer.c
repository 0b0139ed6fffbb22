/* A land is written by breadth-first traversal from its largest region. Invariant hashes decide
 * each choice; a tie can give one land two forms, but never two lands one form. */
#include "solve/encoding/canonicalizer.h"

#include <string.h>

enum { FORWARDS, BACKWARDS };
constexpr int REFINEMENT_ROUNDS = 5;

constexpr uint32_t ROLLING_HASH_BASE = 0x9e3779b1U;
constexpr uint32_t SAME_REGION_HASH = 0x632be5abU;

static void hash_unnamed_symbols(uint32_t *invariant_hashes)
{
    invariant_hashes[TWO_LIVES] = 0x85ebca6bU;
    invariant_hashes[ONE_LIFE] = 0xc2b2ae35U;
}

static void compute_initial_hashes(Canonicalizer *canonicalizer)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    memset(canonicalizer->invariant_hashes, 0,
           (size_t)reduced->letter_end * sizeof *canonicalizer->invariant_hashes);
    for (int a = 0; a < reduced->region_count; a++) {
        const ReducedRegion *region = &reduced->regions[a];
        const ReducedBoundary *boundaries = reduced->boundaries + region->first_boundary;
        uint32_t region_hash = (uint32_t)region->untouched;
        for (int r = 0; r < region->boundary_count; r++) {
            uint32_t symbol_counts = 0;
            for (int i = 0; i < boundaries[r].length; i++) {
                Symbol symbol = reduced->corners[boundaries[r].first + i];
                symbol_counts += 1U << 8 * MIN(symbol - TWO_LIVES, 2);
            }
            region_hash += hash_mix(symbol_counts);
        }
        canonicalizer->region_hashes[a] = region_hash;
        for (int r = 0; r < region->boundary_count; r++) {
            uint32_t hash = hash_mix(region_hash + (uint32_t)boundaries[r].length);
            for (int i = 0; i < boundaries[r].length; i++) {
                canonicalizer->invariant_hashes[reduced->corners[boundaries[r].first + i]] += hash;
            }
        }
    }
    hash_unnamed_symbols(canonicalizer->invariant_hashes);
}

/* Distinguishes letters that occur twice on one boundary by the distance between their corners. */
static void hash_letter_spans(Canonicalizer *canonicalizer)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    int last_seen[MAX_LETTER];
    for (int a = 0; a < reduced->region_count; a++) {
        const ReducedRegion *region = &reduced->regions[a];
        for (int r = 0; r < region->boundary_count; r++) {
            const ReducedBoundary *boundary = &reduced->boundaries[region->first_boundary + r];
            const Symbol *corners = reduced->corners + boundary->first;
            for (int i = 0; i < boundary->length; i++) {
                last_seen[corners[i]] = i;
            }
            for (int i = 0; i < boundary->length; i++) {
                int span = corners[i] >= FIRST_LETTER ? last_seen[corners[i]] - i : 0;
                canonicalizer->invariant_hashes[corners[i]] +=
                    ROLLING_HASH_BASE * (uint32_t)MIN(span, boundary->length - span);
            }
        }
    }
}

/* Stores the hash of each corner and its two neighbours in `corner_hashes`, and returns the
 * boundary's hash. */
static uint32_t hash_boundary(const Canonicalizer *canonicalizer, const ReducedBoundary *boundary,
                              uint32_t *corner_hashes)
{
    const Symbol *corners = canonicalizer->reduced.corners + boundary->first;
    uint32_t sum = 0;
    for (int i = 0; i < boundary->length; i++) {
        uint32_t before =
            canonicalizer->invariant_hashes[corners[(i == 0 ? boundary->length : i) - 1]];
        uint32_t after =
            canonicalizer->invariant_hashes[corners[i + 1 == boundary->length ? 0 : i + 1]];
        sum += corner_hashes[boundary->first + i] = hash_mix(
            canonicalizer->invariant_hashes[corners[i]] + hash_mix(before) + hash_mix(after));
    }
    return hash_mix(sum);
}

/* One round of colour refinement: each hash absorbs those of its neighbours. */
static void refine_hashes(Canonicalizer *canonicalizer)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    uint32_t corner_hashes[MAX_CORNERS];
    uint32_t refined[MAX_LETTER];
    size_t size = (size_t)reduced->letter_end * sizeof *refined;
    memset(refined, 0, size);
    for (int a = 0; a < reduced->region_count; a++) {
        const ReducedRegion *region = &reduced->regions[a];
        const ReducedBoundary *boundaries = reduced->boundaries + region->first_boundary;
        uint32_t boundary_hashes[MAX_LIVES];
        for (int r = 0; r < region->boundary_count; r++) {
            canonicalizer->region_hashes[a] += boundary_hashes[r] =
                hash_boundary(canonicalizer, &boundaries[r], corner_hashes);
        }
        for (int r = 0; r < region->boundary_count; r++) {
            uint32_t context_hash = hash_mix(canonicalizer->region_hashes[a]) + boundary_hashes[r];
            for (int i = boundaries[r].first; i < boundaries[r].first + boundaries[r].length; i++) {
                refined[reduced->corners[i]] += hash_mix(context_hash + corner_hashes[i]);
            }
        }
    }
    memcpy(canonicalizer->invariant_hashes, refined, size);
    hash_unnamed_symbols(canonicalizer->invariant_hashes);
}

/* Finds the rotation with the minimum rolling hash in each direction. */
static void find_minimal_rotations(const Canonicalizer *canonicalizer, int boundary_index,
                                   BoundaryRotation *forwards, BoundaryRotation *backwards)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    const Symbol *corners = reduced->corners + reduced->boundaries[boundary_index].first;
    int length = reduced->boundaries[boundary_index].length;
    if (length == 1) {
        *forwards = *backwards = (BoundaryRotation){canonicalizer->invariant_hashes[corners[0]],
                                                    (uint16_t)boundary_index, 0};
        return;
    }
    uint32_t forward_terms[MAX_CORNERS];
    uint32_t backward_terms[MAX_CORNERS];
    uint32_t hash = 0;
    uint32_t back_hash = 0;
    uint32_t power = 1;
    Symbol previous = corners[length - 1];
    for (int i = 0; i < length; i++) {
        Symbol symbol = corners[i];
        uint32_t link = reduced->sides[symbol] == reduced->sides[previous] ? SAME_REGION_HASH : 0;
        forward_terms[i] = canonicalizer->invariant_hashes[previous] + link;
        backward_terms[i] = canonicalizer->invariant_hashes[symbol] + link;
        hash = hash * ROLLING_HASH_BASE + forward_terms[i];
        back_hash += backward_terms[i] * power;
        power *= ROLLING_HASH_BASE;
        previous = symbol;
    }
    uint64_t minimum = UINT64_MAX;
    uint64_t back_minimum = UINT64_MAX;
    for (int i = 0, j = length - 1; i < length; i++, j--) {
        uint64_t candidate = (uint64_t)hash << 32 | (uint32_t)i;
        uint64_t back_candidate = (uint64_t)back_hash << 32 | (uint32_t)j;
        minimum = MIN(minimum, candidate);
        back_minimum = MIN(back_minimum, back_candidate);
        hash = hash * ROLLING_HASH_BASE - forward_terms[i] * (power - 1);
        back_hash = back_hash * ROLLING_HASH_BASE - backward_terms[j] * (power - 1);
    }
    int start = ((uint16_t)minimum == 0 ? length : (uint16_t)minimum) - 1;
    *forwards =
        (BoundaryRotation){(uint32_t)(minimum >> 32), (uint16_t)boundary_index, (uint16_t)start};
    *backwards = (BoundaryRotation){(uint32_t)(back_minimum >> 32), (uint16_t)boundary_index,
                                    (uint16_t)back_minimum};
}

/* Sorts the region's boundaries into `rotations[direction]`, and returns that direction. */
static int sort_boundaries(Canonicalizer *canonicalizer, const ReducedRegion *region)
{
    uint32_t sums[2] = {0, 0};
    for (int r = 0; r < region->boundary_count; r++) {
        find_minimal_rotations(canonicalizer, region->first_boundary + r,
                               &canonicalizer->rotations[FORWARDS][r],
                               &canonicalizer->rotations[BACKWARDS][r]);
        sums[FORWARDS] += hash_mix(canonicalizer->rotations[FORWARDS][r].hash);
        sums[BACKWARDS] += hash_mix(canonicalizer->rotations[BACKWARDS][r].hash);
    }
    int direction = sums[BACKWARDS] < sums[FORWARDS] ? BACKWARDS : FORWARDS;
    BoundaryRotation *rotations = canonicalizer->rotations[direction];
    for (int r = 1; r < region->boundary_count; r++) { /* insertion sort: the arrays are short */
        BoundaryRotation rotation = rotations[r];
        int index = r;
        for (; index > 0 && rotations[index - 1].hash > rotation.hash; index--) {
            rotations[index] = rotations[index - 1];
        }
        rotations[index] = rotation;
    }
    return direction;
}

static Symbol *write_land(Canonicalizer *canonicalizer, int root, Symbol *out)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    const Symbol *start = out;
    int lives = 0;
    int queued = 1;
    Symbol next_name = FIRST_LETTER;
    canonicalizer->queue[0] = root;
    canonicalizer->visited[root] = true;
    for (int q = 0; q < queued; q++) {
        int a = canonicalizer->queue[q];
        const ReducedRegion *region = &reduced->regions[a];
        int direction = sort_boundaries(canonicalizer, region);
        lives += region->lives;
        *out++ = (Symbol)region->untouched;
        for (int r = 0; r < region->boundary_count; r++) {
            BoundaryRotation rotation = canonicalizer->rotations[direction][r];
            const Symbol *corners = reduced->corners + reduced->boundaries[rotation.boundary].first;
            int length = reduced->boundaries[rotation.boundary].length;
            int step = direction == FORWARDS ? 1 : length - 1;
            for (int k = 0, i = rotation.start; k < length; k++) {
                Symbol symbol = corners[i];
                i += step;
                i -= i >= length ? length : 0;
                if (canonicalizer->names[symbol] == 0) {
                    canonicalizer->invariant_hashes[symbol] = hash_mix(next_name);
                    canonicalizer->names[symbol] = next_name++;
                    bool shared = reduced->sides[symbol] != 0;
                    int adjacent = shared ? reduced_get_adjacent_region(reduced, a, symbol) : a;
                    lives -= shared;
                    canonicalizer->queue[queued] = adjacent;
                    queued += !canonicalizer->visited[adjacent];
                    canonicalizer->visited[adjacent] = true;
                }
                *out++ = canonicalizer->names[symbol];
            }
            *out++ = END_BOUNDARY;
        }
        out -= region->boundary_count > 0;
        *out++ = END_REGION;
    }
    canonicalizer->lands[canonicalizer->land_count++] =
        (Land){{start, (int)(out - start), next_name}, lives};
    return out;
}

static uint32_t hash_region_corners(const Canonicalizer *canonicalizer, int a)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    const ReducedRegion *region = &reduced->regions[a];
    uint32_t hash = 0;
    for (int r = 0; r < region->boundary_count; r++) {
        const ReducedBoundary *boundary = &reduced->boundaries[region->first_boundary + r];
        for (int i = 0; i < boundary->length; i++) {
            hash +=
                hash_mix(canonicalizer->invariant_hashes[reduced->corners[boundary->first + i]]);
        }
    }
    return hash;
}

/* The unvisited region with the most lives, or NONE. */
static int choose_root(const Canonicalizer *canonicalizer)
{
    int best = NONE;
    uint64_t best_rank = 0;
    for (int a = 0; a < canonicalizer->reduced.region_count; a++) {
        uint64_t rank = (uint64_t)canonicalizer->reduced.regions[a].lives << 32 |
                        canonicalizer->region_hashes[a];
        if (!canonicalizer->visited[a] &&
            (best < 0 || rank > best_rank ||
             (rank == best_rank &&
              hash_region_corners(canonicalizer, a) > hash_region_corners(canonicalizer, best)))) {
            best = a;
            best_rank = rank;
        }
    }
    return best;
}

void canonicalizer_split_lands(Canonicalizer *canonicalizer, const EncodedPosition *encoded,
                               SpentLetters spent, CanonicalizationMode mode)
{
    const ReducedPosition *reduced = &canonicalizer->reduced;
    position_reduce(&canonicalizer->reduced, encoded, spent, mode == CANONICALIZE_FAST);
    compute_initial_hashes(canonicalizer);
    if (mode == CANONICALIZE_THOROUGH) {
        hash_letter_spans(canonicalizer);
        for (int round = 0; round < REFINEMENT_ROUNDS; round++) {
            refine_hashes(canonicalizer);
        }
    }
    memset(canonicalizer->names, 0, (size_t)reduced->letter_end * sizeof *canonicalizer->names);
    canonicalizer->names[TWO_LIVES] = TWO_LIVES;
    canonicalizer->names[ONE_LIFE] = ONE_LIFE;
    memset(canonicalizer->visited, 0,
           (size_t)reduced->region_count * sizeof *canonicalizer->visited);
    canonicalizer->land_count = 0;
    Symbol *out = canonicalizer->symbols;
    for (int root = choose_root(canonicalizer); root != NONE; root = choose_root(canonicalizer)) {
        out = write_land(canonicalizer, root, out);
    }
}
