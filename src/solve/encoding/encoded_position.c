#include "solve/encoding/encoded_position.h"

#include <string.h>

EncodedPosition *encoded_position_copy(const EncodedPosition *encoded)
{
    size_t size = (size_t)encoded->length * sizeof(Symbol);
    EncodedPosition *copy = g_malloc(sizeof *copy + size);
    *copy = (EncodedPosition){memcpy(copy + 1, encoded->symbols, size), encoded->length,
                              encoded->letter_end};
    return copy;
}

typedef struct {
    const Position *position;
    Symbol *letters; /* by spot, or 0 */
    Symbol *out;
    int letter_end;
} PositionEncoder;

static void write_boundary(PositionEncoder *encoder, Dart first)
{
    const Position *position = encoder->position;
    Dart dart = first;
    do {
        Vertex tail = position->darts[dart].tail;
        Symbol *letter = &encoder->letters[vertex_get_spot(tail)];
        if (position_get_lives(position, tail) == 2) {
            *encoder->out++ = TWO_LIVES;
        } else if (position_get_lives(position, tail) == 1) {
            *letter = *letter != 0 ? *letter : (Symbol)encoder->letter_end++;
            *encoder->out++ = *letter;
        }
        dart = position->darts[dart].next;
    } while (dart != first);
    *encoder->out++ = END_BOUNDARY;
}

/* Builds a linked list for each region, with one dart of each live boundary: the heads are in
 * `firsts`, the links in `nexts`. */
static void link_live_boundaries(const Position *position, Dart *firsts, Dart *nexts)
{
    enum { UNSEEN = NONE - 1 };
    for (Region region = 0; region < position->region_count; region++) {
        firsts[region] = NONE;
    }
    for (Dart dart = 0; dart < position->dart_count; dart++) {
        nexts[dart] = UNSEEN;
    }
    for (Dart first = 0; first < position->dart_count; first++) {
        const DartLinks *links = &position->darts[first];
        if (links->region == NONE || nexts[first] != UNSEEN ||
            position_get_lives(position, links->tail) == 0) {
            continue;
        }
        for (Dart dart = first; nexts[dart] == UNSEEN; dart = position->darts[dart].next) {
            nexts[dart] = firsts[links->region];
        }
        firsts[links->region] = first;
    }
}

EncodedPosition *position_encode(const Position *position, const bool *excluded_regions)
{
    Symbol symbols[MAX_SYMBOLS];
    g_autofree Symbol *letters = g_new0(Symbol, position_get_spot_count(position) + 1);
    g_autofree Dart *firsts = g_new0(Dart, position->region_count + 1);
    g_autofree Dart *nexts = g_new(Dart, position->dart_count);
    link_live_boundaries(position, firsts, nexts);
    PositionEncoder encoder = {position, letters, symbols, FIRST_LETTER};
    for (Region region = 0; region < position->region_count; region++) {
        if (firsts[region] == NONE || (excluded_regions != nullptr && excluded_regions[region])) {
            continue;
        }
        Symbol *untouched = encoder.out++;
        *untouched = 0;
        for (Dart dart = firsts[region]; dart != NONE; dart = nexts[dart]) {
            if (position->darts[dart].next == dart) {
                ++*untouched;
            } else {
                write_boundary(&encoder, dart);
            }
        }
        *encoder.out++ = END_REGION;
    }
    return encoded_position_copy(
        &(EncodedPosition){symbols, (int)(encoder.out - symbols), encoder.letter_end});
}
