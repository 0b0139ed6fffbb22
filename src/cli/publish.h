/* Writes publications to the target of a command: one file, standard output, or a directory. Files
 * of an earlier run that would not match the new ones are removed, or named in an error. */
#ifndef SPROUTS_CLI_PUBLISH_H
#define SPROUTS_CLI_PUBLISH_H

#include "cli/inputs.h"
#include "cli/output_options.h"
#include "cli/publication.h"

/* Called on many threads at once, with an InputGame in job->item. Fills `publication`, which is all
 * zero, or adds an error to the job and returns false. */
typedef bool (*BuildPublication)(Job *job, const void *context, Publication *publication);

/* One publication for each game of the inputs. `title` is that of a document with several games,
 * or nullptr. Returns the status. */
[[nodiscard]] int publish_inputs(const OutputTarget *target, const Inputs *inputs,
                                 const char *title, BuildPublication build, const void *context);

/* Publications that belong together, such as a sheet and its key: all are written or none. Pages
 * are rendered on all threads. One with no pages stands for files that must not remain. `stem`
 * names the files in a directory. Returns the status. */
[[nodiscard]] int publish_set(const OutputTarget *target, const char *stem,
                              const Publication *publications, int publication_count);

#endif
