/* The options of the commands that write pictures: the path, the format and the threads. */
#ifndef SPROUTS_CLI_OUTPUT_OPTIONS_H
#define SPROUTS_CLI_OUTPUT_OPTIONS_H

#include "cli/options.h"
#include "cli/output_path.h"
#include "output/output.h"

typedef struct {
    const char *path; /* -o, or nullptr */
    OutputPathKind kind;
    OutputOptions options;
    int threads;

    const char *format_name;
    Option table[7];
} OutputTarget;

/* Resets `target`, and returns the entry for -o, --format, --dpi, --transparent, --outlines and -j.
 * `formats` lists the command's formats for --help. */
Option option_define_output_target(OutputTarget *target, const char *formats);

/* After parsing, sets `kind` and the format: from --format, from the extension of -o, or else SVG
 * for a directory and `default_format` for a stream. Warns of options that the format ignores.
 * Returns the status, having reported wrong usage. */
[[nodiscard]] int output_target_resolve(OutputTarget *target, Format default_format);

/* Reports why a theme, wording or page could not be loaded, and returns the status: an unknown
 * built-in name is wrong usage. */
int report_load_failure(const GError *error);

#endif
