/* A command's options as a table, from which come parsing, range checks, --help and completion.
 *
 *     const Option options[] = {
 *         option_define_integer("spots", &spots, 1, MAX_START_SPOTS, "start with N spots (default
 * 3)"), option_define_flag("misere", &misere, "the last player to move loses"),
 *         option_define_threads(&threads),
 *         OPTIONS_END,
 *     };
 *
 * An option that is not given leaves its variable alone, and one that is given twice with
 * different values is wrong usage. Strings last as long as the program. */
#ifndef SPROUTS_CLI_OPTIONS_H
#define SPROUTS_CLI_OPTIONS_H

#include "cli/messages.h"

#include <stdint.h>

constexpr int MAX_THREADS = 256;

typedef struct Option Option;
typedef bool (*StoreOption)(const Option *option, const char *text, GError **error);
struct Option {
    const char *name;
    const char *argument; /* its name in --help; nullptr for a flag */
    const char *help;     /* one short line */
    StoreOption store;
    void *value;
    double min, max;
    const char *const *choices;
    const Option *included; /* a table that stands in for this entry */
    char letter;
    bool is_repeatable;
};

#define OPTIONS_END ((Option){0})

typedef struct {
    uint64_t value;
    bool given;
} Seed;

typedef struct {
    const char *operands; /* such as "[FILE...]"; nullptr if the command takes none */
    const char *summary;
    const char *examples; /* command lines, one to a line; the tests run them */
} Usage;

Option option_define_flag(const char *name, bool *value, const char *help);
Option option_define_integer(const char *name, int *value, int min, int max, const char *help);
Option option_define_real(const char *name, const char *argument, double *value, double min,
                          double max, const char *help);

/* A length with its unit, such as 84mm; `points`, `least` and `most` are in points. */
Option option_define_length(const char *name, double *points, double min, double max,
                            const char *help);

/* Stores the index of one of `choices`, which ends with nullptr. --help lists them. */
Option option_define_choice(const char *name, int *index, const char *const *choices,
                            const char *help);

/* Valid UTF-8. */
Option option_define_text(const char *name, const char *argument, const char **text,
                          const char *help);

/* A file to read (or a name that stands for one). No output of this run will replace it. */
Option option_define_input(const char *name, const char *argument, const char **path,
                           const char *help);

/* An option that may be repeated: adds each text to *texts, which it creates. */
Option option_define_texts(const char *name, const char *argument, GPtrArray **texts,
                           const char *help);

Option option_define_seed(Seed *seed, const char *help);          /* --seed */
Option option_define_threads(int *threads);                       /* -j; leave it 0 for all cores */
Option option_define_output(const char **path, const char *help); /* -o */
Option option_include_table(const Option *table);
Option option_set_letter(char letter, Option option); /* gives it a short form */

/* Stores the options, and the other arguments in *operands (never nullptr; the caller frees it).
 * Answers --help itself and exits. False after it has reported wrong usage. */
bool options_parse(const Usage *usage, const Option *options, int argc, char **argv,
                   GStrv *operands);

/* Whether options_parse found the option with this long name. */
bool option_is_given(const char *name);

/* If the option was given, warns "--NAME has no effect CONTEXT", as in "without --storyboard". */
void option_warn_unused(const char *name, const char *context);

/* The seed that was given, or a new one that is short enough to type. */
uint64_t seed_get_or_generate(Seed seed);

#endif
