/* Parses and formats position strings, such as "0*2.1aAa|0.A+22". Letters past Z and z take primes:
 * A', B' and later A''. GLOP writes the same names as Z(26), Z(27) and Z(52). */
#ifndef SPROUTS_SOLVE_ENCODING_POSITION_STRING_H
#define SPROUTS_SOLVE_ENCODING_POSITION_STRING_H

#include "solve/encoding/encoded_position.h"

constexpr int ALPHABET_SIZE = 26;

#define POSITION_STRING_ERROR (position_string_error_quark())
GQuark position_string_error_quark(void);

/* A string that some planar map has. It is neither reduced nor reordered. */
typedef struct {
    char *text;          /* as typed */
    char *standard_text; /* the same without spaces, with separators and primes for GLOP's forms */
    EncodedPosition *encoded;
    GStrv letters; /* by Symbol - FIRST_LETTER: as typed */
} PositionString;

/* Parses either notation. If `text` is malformed or has no planar map, returns nullptr and sets
 * `offset` to the offending byte. The caller frees the result. */
PositionString *position_string_parse(const char *text, size_t *offset, GError **error);

void position_string_free(PositionString *string);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionString, position_string_free)

/* The reduced, canonical string, with the largest land first. The caller frees it. */
char *position_string_format(const EncodedPosition *encoded);

/* Appends the name with this index, from 0, in the alphabet that starts at `first_letter`. */
void position_string_append_letter(GString *text, char first_letter, int index);

#endif
