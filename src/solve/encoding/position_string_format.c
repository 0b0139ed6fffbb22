/* Canonicalizes the lands, then rotates and reflects each region into the conventional order. */
#include "solve/encoding/canonicalizer.h"
#include "solve/encoding/position_string.h"

#include <stdlib.h>

typedef struct {
    int lives;
    char *text;
} LandText;

typedef struct {
    int number; /* from 1; 0 until it has one */
    int span;   /* for a lowercase letter, the distance between its corners; otherwise 0 */
} LetterName;

/* A boundary, traversed from corner `start` in one direction. */
typedef struct {
    const Symbol *symbols;
    int length, start, step;
} BoundaryTraversal;

static Symbol get_symbol(const BoundaryTraversal *boundary, int index)
{
    return boundary->symbols[(boundary->start + index * boundary->step) % boundary->length];
}

/* Sort order: digits, lowercase letters by distance to their other corner, named uppercase letters,
 * unnamed ones. */
static int rank_symbol(const BoundaryTraversal *boundary, int index, const LetterName *names)
{
    Symbol symbol = get_symbol(boundary, index);
    if (symbol < FIRST_LETTER) {
        return symbol;
    }
    const LetterName *name = &names[symbol];
    if (name->span == 0) {
        return FIRST_LETTER + MAX_CORNERS + (name->number > 0 ? name->number : MAX_LETTER);
    }
    bool is_ahead = get_symbol(boundary, index + name->span) == symbol;
    return FIRST_LETTER + (is_ahead ? name->span : boundary->length - name->span);
}

static int compare_traversals(const void *first, const void *second, void *names)
{
    const BoundaryTraversal *one = first;
    const BoundaryTraversal *other = second;
    for (int i = 0; i < MIN(one->length, other->length); i++) {
        int order = rank_symbol(one, i, names) - rank_symbol(other, i, names);
        if (order != 0) {
            return order;
        }
    }
    return one->length - other->length;
}

static void measure_letter_spans(const BoundaryTraversal *boundary, LetterName *names)
{
    for (int i = 0; i < boundary->length; i++) {
        for (int j = 0; j < i; j++) {
            if (boundary->symbols[i] == boundary->symbols[j]) {
                names[boundary->symbols[i]].span = i - j;
            }
        }
    }
}

/* The minimal BoundaryTraversal of each of a region's boundaries, sorted. */
static GArray *list_minimal_traversals(const Symbol *next, bool backwards, LetterName *names)
{
    GArray *boundaries = g_array_new(FALSE, FALSE, sizeof(BoundaryTraversal));
    while (*next != END_REGION) {
        BoundaryTraversal boundary = {.symbols = next};
        while (next[boundary.length] > END_BOUNDARY) {
            boundary.length++;
        }
        boundary.step = backwards ? boundary.length - 1 : 1;
        measure_letter_spans(&boundary, names);
        BoundaryTraversal minimum = boundary;
        for (boundary.start = 1; boundary.start < boundary.length; boundary.start++) {
            minimum = compare_traversals(&boundary, &minimum, names) < 0 ? boundary : minimum;
        }
        g_array_append_val(boundaries, minimum);
        next += boundary.length + (next[boundary.length] == END_BOUNDARY);
    }
    g_array_sort_with_data(boundaries, compare_traversals, names);
    return boundaries;
}

void position_string_append_letter(GString *text, char first_letter, int index)
{
    g_string_append_c(text, (char)(first_letter + index % ALPHABET_SIZE));
    for (int prime_count = index / ALPHABET_SIZE; prime_count > 0; prime_count--) {
        g_string_append_c(text, '\'');
    }
}

static void append_boundary(GString *text, const BoundaryTraversal *boundary, LetterName *names,
                            int *uppercase_count)
{
    int lowercase_count = 0;
    for (int i = 0; i < boundary->length; i++) {
        Symbol symbol = get_symbol(boundary, i);
        LetterName *name = &names[symbol];
        if (symbol < FIRST_LETTER) {
            g_string_append_c(text, symbol == TWO_LIVES ? '1' : '2');
            continue;
        }
        if (name->number == 0) {
            name->number = name->span > 0 ? ++lowercase_count : ++*uppercase_count;
        }
        position_string_append_letter(text, name->span > 0 ? 'a' : 'A', name->number - 1);
    }
}

static void append_region(GString *text, const Symbol *region, LetterName *names,
                          int *uppercase_count)
{
    int untouched = region[0];
    if (untouched > 0) {
        g_string_append_printf(text, untouched > 1 ? "0*%d" : "0", untouched);
    }
    g_autoptr(GArray) forwards = list_minimal_traversals(region + 1, false, names);
    g_autoptr(GArray) backwards = list_minimal_traversals(region + 1, true, names);
    int order = 0;
    for (guint i = 0; order == 0 && i < forwards->len; i++) {
        order = compare_traversals(&g_array_index(forwards, BoundaryTraversal, i),
                                   &g_array_index(backwards, BoundaryTraversal, i), names);
    }
    const GArray *boundaries = order <= 0 ? forwards : backwards;
    for (guint i = 0; i < boundaries->len; i++) {
        g_string_append(text, untouched > 0 || i > 0 ? "." : "");
        append_boundary(text, &g_array_index(boundaries, BoundaryTraversal, i), names,
                        uppercase_count);
    }
}

static char *format_land(const EncodedPosition *land)
{
    GString *text = g_string_new(nullptr);
    g_autofree LetterName *names = g_new0(LetterName, land->letter_end);
    int uppercase_count = 0;
    for (const Symbol *next = land->symbols; next < land->symbols + land->length; next++) {
        g_string_append(text, next > land->symbols ? "|" : "");
        append_region(text, next, names, &uppercase_count);
        do {
            next++;
        } while (*next != END_REGION);
    }
    return g_string_free(text, FALSE);
}

static int compare_lands(const void *first, const void *second)
{
    const LandText *one = first;
    const LandText *other = second;
    return one->lives != other->lives ? other->lives - one->lives : strcmp(one->text, other->text);
}

char *position_string_format(const EncodedPosition *encoded)
{
    g_autofree Canonicalizer *canonicalizer = g_new(Canonicalizer, 1);
    canonicalizer_split_lands(canonicalizer, encoded, NO_SPENT_LETTERS, CANONICALIZE_THOROUGH);
    g_autofree LandText *lands = g_new(LandText, canonicalizer->land_count + 1);
    for (int i = 0; i < canonicalizer->land_count; i++) {
        lands[i] = (LandText){canonicalizer->lands[i].lives,
                              format_land(&canonicalizer->lands[i].encoded)};
    }
    qsort(lands, (size_t)canonicalizer->land_count, sizeof *lands, compare_lands);
    GString *text = g_string_new(canonicalizer->land_count == 0 ? "!" : "");
    for (int i = 0; i < canonicalizer->land_count; i++) {
        g_string_append(text, i > 0 ? "+" : "");
        g_string_append(text, lands[i].text);
        g_free(lands[i].text);
    }
    return g_string_free(text, FALSE);
}
