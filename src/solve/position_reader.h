/* Reads a position string from each line of an input, in the same two steps as record/reader.h:
 * splitting is serial and takes constant memory, and parsing may run on any thread. Blank lines,
 * lines that start with '#' and fields after the string are skipped. */
#ifndef SPROUTS_SOLVE_POSITION_READER_H
#define SPROUTS_SOLVE_POSITION_READER_H

#include "record/reader.h"
#include "solve/encoding/position_string.h"

typedef struct PositionReader PositionReader;

/* "-" is standard input. nullptr and an error that does not name the file. The caller frees it. */
PositionReader *position_reader_open(const char *path, GError **error);

/* Reads a copy of `bytes` as it would a file. The caller frees it. */
PositionReader *position_reader_new(const char *bytes, size_t length);

void position_reader_free(PositionReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionReader, position_reader_free)

/* The next line, or nullptr at the end. There is at least one, and a failure is the last. The
 * caller frees it. */
RecordSource *position_reader_next(PositionReader *reader);

/* The parsed string; or nullptr, with an error added to `diagnostics` (see diagnostics_new), also
 * for a failure. The caller frees it. */
PositionString *position_source_parse(const RecordSource *source, GPtrArray *diagnostics);

#endif
