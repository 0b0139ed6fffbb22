/* Atomic file output: a file appears whole or not at all, even after a full disk or an interrupt,
 * and it never replaces an input. A path that ends in .gz is compressed. */
#ifndef SPROUTS_CLI_ATOMIC_WRITER_H
#define SPROUTS_CLI_ATOMIC_WRITER_H

#include <glib.h>

typedef struct AtomicWriter AtomicWriter;

/* Opens a temporary file beside `path`. A device, a pipe and standard output (nullptr or "-") are
 * written directly. nullptr and an error in G_FILE_ERROR on failure. The caller frees the result.
 */
[[nodiscard]] AtomicWriter *atomic_writer_new(const char *path, GError **error);

/* Removes the temporary file, unless it was committed. */
void atomic_writer_free(AtomicWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtomicWriter, atomic_writer_free)

/* False once a write has failed; atomic_writer_finish gives the error. */
bool atomic_writer_write(AtomicWriter *writer, const void *data, size_t size);

/* Writes out what is buffered, so that it precedes a message. */
void atomic_writer_flush(AtomicWriter *writer);

/* Closes the stream. The old file is still in place afterwards. */
[[nodiscard]] bool atomic_writer_finish(AtomicWriter *writer, GError **error);

/* nullptr if the output is written directly. */
const char *atomic_writer_get_temporary_path(const AtomicWriter *writer);

/* Renames the finished temporary file over the old one. */
[[nodiscard]] bool atomic_writer_commit(AtomicWriter *writer, GError **error);

/* atomic_writer_new for a command's one result: nullptr after it has reported the error. */
[[nodiscard]] AtomicWriter *atomic_writer_open(const char *path);

/* Finishes, commits and frees the writer. If `status` is a failure and nothing was written, the old
 * file stays. Returns `status`, or STATUS_FAILED after it has reported an error. */
[[nodiscard]] int atomic_writer_close(AtomicWriter *writer, int status);

/* Writes and commits a whole file. Any thread may call it. */
[[nodiscard]] bool save_file(const char *path, const void *data, size_t size, GError **error);

/* Refuses every later attempt to replace this file ("-" is standard input). options_parse does it
 * for operands and option_define_input. Call it before any thread starts. */
void protect_input(const char *path);
bool path_is_protected(const char *path);

#endif
