/* The options that `puzzles` and `sheet` share, and making the set that they ask for. */
#ifndef SPROUTS_CLI_PUZZLE_REQUEST_H
#define SPROUTS_CLI_PUZZLE_REQUEST_H

#include "cli/options.h"
#include "puzzle/puzzle.h"

constexpr int REQUEST_OPTION_COUNT = 9;

/* Zero is the default of each, except for the level. */
typedef struct {
    unsigned kinds;
    int level;
    int count, variant_count;
    Seed seed;
    bool brussels, misere;
    const char *from;
    GSList *excluded_paths; /* lasts as long as the program */
    Option table[REQUEST_OPTION_COUNT + 1];
} RequestOptions;

/* Resets the request, and returns the entry that stands for all of its options. */
Option option_define_request(RequestOptions *request);

/* Whether any of the options was given. */
bool request_is_given(const RequestOptions *request);

/* Makes the set, solved, for the caller to free. Returns the status, having reported any error. A
 * bad game among good ones fails the status, but still leaves a set. */
int request_make_set(const RequestOptions *options, int threads, PuzzleSet **set);

#endif
