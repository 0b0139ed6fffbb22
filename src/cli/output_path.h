/* What -o names, and the names of the files in an output directory. */
#ifndef SPROUTS_CLI_OUTPUT_PATH_H
#define SPROUTS_CLI_OUTPUT_PATH_H

#include <glib.h>

constexpr int GAME_DIGITS = 6;
constexpr int MIN_PART_DIGITS = 2;

typedef enum { TO_STANDARD_OUTPUT, TO_FILE, TO_DIRECTORY } OutputPathKind;

/* nullptr and "-" are standard output. A directory ends with a slash, or exists already. */
OutputPathKind output_path_get_kind(const char *path);

/* Whether `path` is standard output, a device or a pipe, beside which no other file belongs. */
bool output_path_is_stream(const char *path);

/* The extension with its dot and any ".gz" after it, within `path`; its end if there is none. */
const char *output_path_find_extension(const char *path);

/* The sorted names in `directory` that end in ".EXTENSION". The caller unrefs the result. */
GPtrArray *output_path_list_names(const char *directory, const char *extension);

/* Creates the directory with its parents, and checks that it can be written to. False after it has
 * reported an error. */
bool output_path_create_directory(const char *directory);

/* DIRECTORY/STEM-000012.EXTENSION for game 12, or DIRECTORY/STEM-000012-07.EXTENSION for its part 7
 * (a move or a page) of those up to `last_part`. A negative game or part is left out. The names
 * sort in order, and do not depend on the other games. The caller frees the result. */
char *output_path_build(const char *directory, const char *stem, gint64 game, int part,
                        int last_part, const char *extension);

/* A stem for each of the input files: its name without directory or extensions, and with as much of
 * them as keeps it apart from the others. The caller frees the result. */
GStrv output_path_list_stems(const char *const *paths);

#endif
