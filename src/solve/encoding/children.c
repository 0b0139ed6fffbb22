#include "solve/encoding/children.h"

#include <string.h>

/* Interchangeable boundaries of one region: equal up to renaming, and sharing no letter with
 * another boundary. The untouched spots form a class with no symbols. */
typedef struct {
    const Symbol *symbols; /* each copy is followed by one terminator */
    int length;
    int count;
} BoundaryClass;

typedef struct {
    const Symbol *symbols;
    int length; /* 0 for an untouched spot */
    int index;
} EncodedCorner;

typedef struct {
    Canonicalizer *canonicalizer;
    ChildVisitor visit;
    void *data;
    Symbol new_spot;         /* the next two letters name the move's endpoints */
    Symbol *modified_region; /* in `child`, after the regions that the move does not change */
    int class_count;
    BoundaryClass classes[MAX_SOLVER_LIVES + 1];
    int available[MAX_SOLVER_LIVES + 1]; /* by class: the copies that the move does not touch */
    Symbol child[MAX_SEARCH_SYMBOLS + 32];
} ChildGenerator;

enum { UNTOUCHED_CLASS };

static Symbol *write_symbols(Symbol *out, const Symbol *symbols, int count)
{
    memcpy(out, symbols, (size_t)count * sizeof *out);
    return out + count;
}

/* Letters are numbered in order of appearance, so those of a copy differ by a constant offset. */
static bool is_next_copy(const BoundaryClass *boundary_class, const Symbol *symbols, int length)
{
    if (boundary_class->length != length) {
        return false;
    }
    int shift = 0;
    int letters = 0;
    int unpaired = 0;
    for (int i = 0; i < length; i++) {
        if (boundary_class->symbols[i] < FIRST_LETTER || symbols[i] < FIRST_LETTER) {
            if (boundary_class->symbols[i] != symbols[i]) {
                return false;
            }
            continue;
        }
        shift = letters++ == 0 ? symbols[i] - boundary_class->symbols[i] : shift;
        if (symbols[i] - boundary_class->symbols[i] != shift) {
            return false;
        }
        int appearances = 0;
        for (int j = 0; j < length; j++) {
            appearances += symbols[j] == symbols[i];
        }
        unpaired += appearances == 1;
    }
    return unpaired == 0;
}

/* Returns the start of the next region. */
static const Symbol *read_boundary_classes(ChildGenerator *generator, const Symbol *next)
{
    BoundaryClass *last = generator->classes;
    *last = (BoundaryClass){next, 0, *next};
    do {
        const Symbol *boundary = ++next;
        while (*next > END_BOUNDARY) {
            next++;
        }
        int length = (int)(next - boundary);
        if (length > 0 && is_next_copy(last, boundary, length)) {
            last->count++;
        } else if (length > 0) {
            *++last = (BoundaryClass){boundary, length, 1};
        }
    } while (*next != END_REGION);
    generator->class_count = (int)(last - generator->classes) + 1;
    for (int k = 0; k < generator->class_count; k++) {
        generator->available[k] = generator->classes[k].count;
    }
    return next + 1;
}

static Symbol *write_copies(Symbol *out, const BoundaryClass *boundary_class, int first, int count)
{
    for (int copy = first; copy < first + count; copy++) {
        out = write_symbols(out, boundary_class->symbols + copy * (boundary_class->length + 1),
                            boundary_class->length);
        *out++ = END_BOUNDARY;
    }
    return out;
}

/* Reserves the last available copy of class `k` for an endpoint. */
static EncodedCorner take_boundary(ChildGenerator *generator, int k)
{
    const BoundaryClass *boundary_class = &generator->classes[k];
    int copy = --generator->available[k];
    return (EncodedCorner){boundary_class->symbols +
                               (k == UNTOUCHED_CLASS ? 0 : copy * (boundary_class->length + 1)),
                           boundary_class->length, 0};
}

static int get_corner_lives(const EncodedCorner *corner)
{
    return corner->length == 0 ? 3 : corner->symbols[corner->index] == TWO_LIVES ? 2 : 1;
}

static Symbol get_spent_letter(const EncodedCorner *corner)
{
    return corner->length > 0 && corner->symbols[corner->index] >= FIRST_LETTER
               ? corner->symbols[corner->index]
               : 0;
}

/* Writes the boundary's other corners, starting after `corner`. */
static Symbol *write_other_corners(Symbol *out, const EncodedCorner *corner)
{
    if (corner->length <= 1) {
        return out;
    }
    out =
        write_symbols(out, corner->symbols + corner->index + 1, corner->length - corner->index - 1);
    return write_symbols(out, corner->symbols, corner->index);
}

/* Writes the endpoint's corner on one side of the move, unless the move uses its last life. */
static Symbol *write_endpoint(Symbol *out, const EncodedCorner *corner, int letter)
{
    *out = (Symbol)letter;
    return out + (get_corner_lives(corner) == 2);
}

static Symbol *write_opened_boundary(Symbol *out, const EncodedCorner *corner, int letter)
{
    if (corner->length == 0) {
        *out = TWO_LIVES;
        return out + 1;
    }
    return write_endpoint(write_other_corners(write_endpoint(out, corner, letter), corner), corner,
                          letter);
}

static bool emit_child(ChildGenerator *generator, const Symbol *end, const EncodedCorner *from,
                       const EncodedCorner *to)
{
    EncodedPosition child = {generator->child, (int)(end - generator->child),
                             generator->new_spot + 3};
    canonicalizer_split_lands(generator->canonicalizer, &child,
                              (SpentLetters){get_spent_letter(from), get_spent_letter(to)},
                              CANONICALIZE_FAST);
    return generator->visit(generator->canonicalizer, generator->data);
}

/* Visits the moves between two boundaries, which merge them. */
static bool visit_joining_moves(ChildGenerator *generator, EncodedCorner from, EncodedCorner to)
{
    Symbol *joined = generator->modified_region;
    *joined++ = (Symbol)generator->available[UNTOUCHED_CLASS];
    for (int k = 1; k < generator->class_count; k++) {
        joined = write_copies(joined, &generator->classes[k], 0, generator->available[k]);
    }
    for (from.index = 0; from.index < MAX(from.length, 1); from.index++) {
        Symbol *second_half = write_opened_boundary(joined, &from, generator->new_spot + 1);
        *second_half++ = generator->new_spot;
        for (to.index = 0; to.index < MAX(to.length, 1); to.index++) {
            Symbol *out = write_opened_boundary(second_half, &to, generator->new_spot + 2);
            *out++ = generator->new_spot;
            *out++ = END_REGION;
            if (!emit_child(generator, out, &from, &to)) {
                return false;
            }
        }
    }
    return true;
}

/* Writes the boundary on one side of a move that splits its region. from->index <= to->index. */
static Symbol *write_side(Symbol *out, const EncodedCorner *from, const EncodedCorner *to,
                          bool between, Symbol new_spot)
{
    if (from->length == 0) {
        *out++ = new_spot + 1;
    } else if (from->index == to->index) {
        out = between ? out : write_other_corners(out, from);
    } else if (between) {
        out = write_endpoint(out, from, new_spot + 1);
        out = write_symbols(out, from->symbols + from->index + 1, to->index - from->index - 1);
        out = write_endpoint(out, to, new_spot + 2);
    } else {
        out = write_endpoint(out, to, new_spot + 2);
        out = write_symbols(out, to->symbols + to->index + 1, to->length - to->index - 1);
        out = write_symbols(out, to->symbols, from->index);
        out = write_endpoint(out, from, new_spot + 1);
    }
    *out++ = new_spot;
    *out++ = END_REGION;
    return out;
}

/* Whether `inside` exceeds its complement, comparing from the last class. */
static bool is_past_half(const ChildGenerator *generator, const int *inside)
{
    int k = generator->class_count - 1;
    while (k > 0 && 2 * inside[k] == generator->available[k]) {
        k--;
    }
    return 2 * inside[k] > generator->available[k];
}

/* Visits a move within one boundary, with each partition of the other boundaries. */
static bool visit_partitions(ChildGenerator *generator, const EncodedCorner *from,
                             const EncodedCorner *to)
{
    bool is_symmetric = from->length <= 1 + (from->index != to->index);
    int inside[MAX_SOLVER_LIVES + 1];
    memset(inside, 0, (size_t)generator->class_count * sizeof *inside);
    do {
        Symbol *out = generator->modified_region;
        *out++ = (Symbol)inside[UNTOUCHED_CLASS];
        for (int k = 1; k < generator->class_count; k++) {
            out = write_copies(out, &generator->classes[k], 0, inside[k]);
        }
        out = write_side(out, from, to, true, generator->new_spot);
        *out++ = (Symbol)(generator->available[UNTOUCHED_CLASS] - inside[UNTOUCHED_CLASS]);
        for (int k = 1; k < generator->class_count; k++) {
            out = write_copies(out, &generator->classes[k], inside[k],
                               generator->available[k] - inside[k]);
        }
        out = write_side(out, from, to, false, generator->new_spot);
        if (!emit_child(generator, out, from, to)) {
            return false;
        }
    } while (advance_counts(inside, generator->available, generator->class_count) &&
             !(is_symmetric && is_past_half(generator, inside)));
    return true;
}

static bool visit_splitting_moves(ChildGenerator *generator, EncodedCorner from)
{
    for (from.index = 0; from.index < MAX(from.length, 1); from.index++) {
        if (get_corner_lives(&from) >= 2 && !visit_partitions(generator, &from, &from)) {
            return false;
        }
        EncodedCorner to = from;
        for (to.index++; to.index < to.length; to.index++) {
            bool same_spot =
                get_spent_letter(&from) != 0 && get_spent_letter(&from) == get_spent_letter(&to);
            if (!same_spot && !visit_partitions(generator, &from, &to)) {
                return false;
            }
        }
    }
    return true;
}

static bool visit_region_moves(ChildGenerator *generator)
{
    for (int k = 0; k < generator->class_count; k++) {
        if (generator->available[k] == 0) {
            continue;
        }
        EncodedCorner from = take_boundary(generator, k);
        if (!visit_splitting_moves(generator, from)) {
            return false;
        }
        for (int other = k; other < generator->class_count; other++) {
            if (generator->available[other] > 0) {
                if (!visit_joining_moves(generator, from, take_boundary(generator, other))) {
                    return false;
                }
                generator->available[other]++;
            }
        }
        generator->available[k]++;
    }
    return true;
}

bool visit_children(const EncodedPosition *parent, Canonicalizer *canonicalizer, ChildVisitor visit,
                    void *data)
{
    ChildGenerator generator;
    generator.canonicalizer = canonicalizer;
    generator.visit = visit;
    generator.data = data;
    generator.new_spot = (Symbol)parent->letter_end;
    const Symbol *end = parent->symbols + parent->length;
    for (const Symbol *region = parent->symbols; region < end;) {
        const Symbol *next = read_boundary_classes(&generator, region);
        generator.modified_region =
            write_symbols(generator.child, parent->symbols, (int)(region - parent->symbols));
        generator.modified_region =
            write_symbols(generator.modified_region, next, (int)(end - next));
        if (!visit_region_moves(&generator)) {
            return false;
        }
        region = next;
    }
    return true;
}
