/* Files that must agree with each other, such as a sheet and its key, replaced in one transaction.
 *
 * Each file gets an extended attribute with the set's name and its own name, size and modification
 * time. Only a file whose attribute still matches is ever removed. */
#ifndef SPROUTS_CLI_OUTPUT_SET_H
#define SPROUTS_CLI_OUTPUT_SET_H

#include <glib.h>

typedef struct OutputSet OutputSet;

/* The caller frees the result, which discards what was not committed. */
[[nodiscard]] OutputSet *output_set_new(const char *name);
void output_set_free(OutputSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutputSet, output_set_free)

/* Writes a member to a temporary file. */
[[nodiscard]] bool output_set_stage_file(OutputSet *set, const char *path, const GString *bytes,
                                         GError **error);

/* Names a file that would be taken for a member. It is stale if it exists and is not staged. */
void output_set_claim_path(OutputSet *set, const char *path);

/* Puts the staged files in place and removes the stale ones. If a stale file is not the unchanged
 * output of a set with this name, nothing changes, and the error names the file. */
[[nodiscard]] bool output_set_commit(OutputSet *set, GError **error);

#endif
