#include "solve/encoding/reduced_position.h"

#include <string.h>

constexpr int BORDERS_DEAD_REGION =
    0x8000; /* in ReducedPosition.sides, until the letter is replaced */
constexpr int SMALL_REGION_LIVES = 3;

/* A letter with nothing between its two corners is a spot with one corner. */
static bool is_doubled_letter(Symbol one, Symbol other)
{
    return one == other && one >= FIRST_LETTER;
}

static void copy_live_regions(ReducedPosition *reduced, const EncodedPosition *encoded,
                              SpentLetters spent)
{
    Symbol *corners = reduced->corners;
    uint16_t *sides = reduced->sides;
    int corner_count = 0;
    int boundary_count = 0;
    int region_count = 0;
    for (const Symbol *next = encoded->symbols, *end = next + encoded->length; next < end;) {
        ReducedRegion region = {
            .first_boundary = boundary_count, .first_corner = corner_count, .untouched = *next++};
        region.lives = 3 * region.untouched;
        uint16_t side = (uint16_t)(region_count + 1);
        Symbol symbol = END_BOUNDARY;
        while (symbol != END_REGION) {
            int first = corner_count;
            Symbol previous = END_BOUNDARY;
            while ((symbol = *next++) > END_BOUNDARY) {
                if (symbol == spent.first || symbol == spent.second) {
                    continue;
                }
                uint16_t seen = sides[symbol] ^ side;
                if (symbol == previous && symbol >= FIRST_LETTER) {
                    corners[corner_count - 1] = ONE_LIFE;
                    continue;
                }
                sides[symbol] = symbol >= FIRST_LETTER ? seen : 0;
                region.lives += (seen != 0) + (symbol == TWO_LIVES);
                corners[corner_count++] = previous = symbol;
            }
            if (corner_count - first > 1 &&
                is_doubled_letter(corners[first], corners[corner_count - 1])) {
                corners[first] = ONE_LIFE;
                corner_count--;
            }
            reduced->boundaries[boundary_count] = (ReducedBoundary){first, corner_count - first};
            boundary_count += corner_count > first;
        }
        if (region.lives >= 2) {
            region.boundary_count = boundary_count - region.first_boundary;
            region.corner_count = corner_count - region.first_corner;
            reduced->regions[region_count++] = region;
            continue;
        }
        if (region.lives == 1 && corners[region.first_corner] >= FIRST_LETTER) {
            Symbol letter = corners[region.first_corner];
            sides[letter] = (sides[letter] ^ side) | BORDERS_DEAD_REGION;
        }
        corner_count = region.first_corner;
        boundary_count = region.first_boundary;
    }
    reduced->region_count = region_count;
}

/* With at most three lives no move separates two playable spots, so only the set of spots matters.
 */
static void merge_small_region(ReducedPosition *reduced, ReducedRegion *region,
                               bool use_all_identities)
{
    Symbol *corners = reduced->corners + region->first_corner;
    int letters = 0;
    int two_lives = 0;
    for (int i = 0; i < region->corner_count; i++) {
        Symbol symbol = corners[i];
        two_lives += symbol == TWO_LIVES;
        corners[letters] = symbol;
        letters += reduced->sides[symbol] != 0;
    }
    int count = letters;
    int lives = region->lives - letters;
    if (use_all_identities ? lives >= 2 : two_lives > 0) {
        corners[count++] = TWO_LIVES;
        lives -= 2;
    }
    while (lives-- > 0) {
        corners[count++] = ONE_LIFE;
    }
    region->corner_count = count;
    region->boundary_count = 1;
    reduced->boundaries[region->first_boundary].length = count;
}

/* A boundary of two one-life spots has the same moves as one two-life spot. */
static void reduce_one_life_pairs(ReducedPosition *reduced, const ReducedRegion *region)
{
    for (int r = 0; r < region->boundary_count; r++) {
        ReducedBoundary *boundary = &reduced->boundaries[region->first_boundary + r];
        Symbol *corners = reduced->corners + boundary->first;
        if (boundary->length == 2 && corners[0] == ONE_LIFE && corners[1] == ONE_LIFE) {
            corners[0] = TWO_LIVES;
            boundary->length = 1;
        }
    }
}

void position_reduce(ReducedPosition *reduced, const EncodedPosition *encoded, SpentLetters spent,
                     bool use_all_identities)
{
    reduced->letter_end = encoded->letter_end;
    memset(reduced->sides, 0, (size_t)encoded->letter_end * sizeof *reduced->sides);
    copy_live_regions(reduced, encoded, spent);
    for (int a = 0; a < reduced->region_count; a++) {
        ReducedRegion *region = &reduced->regions[a];
        Symbol *corners = reduced->corners + region->first_corner;
        for (int i = 0; i < region->corner_count; i++) {
            corners[i] = reduced->sides[corners[i]] & BORDERS_DEAD_REGION ? ONE_LIFE : corners[i];
        }
        if (region->lives <= SMALL_REGION_LIVES && region->untouched == 0) {
            merge_small_region(reduced, region, use_all_identities);
        } else if (use_all_identities) {
            reduce_one_life_pairs(reduced, region);
        }
    }
}
