/* Reads records, as text or as JSON, in two steps. Splitting a file into games is serial, cheap and
 * takes flat memory. Resolving a game's moves is the real work, and may run on any thread. */
#ifndef SPROUTS_RECORD_READER_H
#define SPROUTS_RECORD_READER_H

#include "base/text_input.h"
#include "record/record.h"
#include "record/resolve.h"
#include "record/split.h"

constexpr int MAX_RECORD_BYTES = 4 * MEBIBYTE;

/* One game's span of a file, or a failure to read it. */
typedef struct {
    int number;            /* in the file, from 1; 0 for a failure of the whole file */
    SourceLocation origin; /* of the text or the failure; line 0 if that has no location */
    bool is_json;
    char *text;            /* with a failure, nullptr or the start of a file that holds no game */
    RecordOffsets offsets; /* unless it is JSON */
    char *failure;         /* why the game or the rest of the file cannot be read, or nullptr */
} RecordSource;

typedef struct RecordReader RecordReader;

/* "-" is standard input. nullptr and an error that does not name the file. The caller frees it. */
RecordReader *record_reader_open(const char *path, GError **error);

/* Reads a copy of these bytes as it would a file's. The caller frees it. */
RecordReader *record_reader_new(const char *bytes, size_t length);

void record_reader_free(RecordReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordReader, record_reader_free)

/* The next game, or nullptr at the end. There is always at least one source, and one with number 0
 * is the last. The caller frees it. */
RecordSource *record_reader_next(RecordReader *reader);

void record_source_free(RecordSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordSource, record_source_free)

/* The record, with any warnings added to `diagnostics` (see diagnostics_new); or nullptr, with an
 * error added, also for a failure. `strict` makes an ambiguity an error. The caller frees it. */
Record *record_resolve(const RecordSource *source, bool strict, GPtrArray *diagnostics);

/* The one game of a string, with warnings dropped; or nullptr and an error. The caller frees it. */
Record *record_parse(const char *text, bool strict, GError **error);

/* The same, for callers that want only the moves. */
Game *game_parse(const char *text, bool strict, GError **error);

#endif
