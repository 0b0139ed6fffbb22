#include "record/reader.h"

#include "record/annotations.h"
#include "record/json_record.h"
#include "record/parse.h"
#include "record/shapes.h"

/* How much input is buffered in search of the end of a record that is over the limit. */
static constexpr gsize MAX_BUFFER_BYTES = 24 * MEBIBYTE;

struct RecordReader {
    TextStream *stream; /* nullptr once it is exhausted */
    GError *error;      /* why it ended early, to be reported after the games before that */
    GString *buffer;
    gsize used;
    SourceLocation location; /* of the first unused byte */
    int count;
    bool is_json;
    JsonSplitState json_state;
    ptrdiff_t header_offset; /* for split_text */
    bool is_finished;
};

/* Doubles the unused text, so that rescanning a long record stays linear. */
static void read_more(RecordReader *reader)
{
    g_string_erase(reader->buffer, 0, (gssize)reader->used);
    reader->used = 0;
    gsize target_length = CLAMP(2 * reader->buffer->len, 8 * MAX_LOOKAHEAD_BYTES, MAX_BUFFER_BYTES);
    while (reader->stream && reader->buffer->len < target_length) {
        if (!text_stream_read(reader->stream, reader->buffer, &reader->error)) {
            g_clear_pointer(&reader->stream, text_stream_free);
        }
    }
}

static RecordReader *create_reader(TextStream *stream)
{
    RecordReader *reader = g_new(RecordReader, 1);
    *reader = (RecordReader){.stream = stream,
                             .buffer = g_string_new(nullptr),
                             .location = {1, 1},
                             .header_offset = NO_OFFSET};
    read_more(reader);
    reader->is_json = text_starts_like_json(reader->buffer->str);
    return reader;
}

RecordReader *record_reader_open(const char *path, GError **error)
{
    TextStream *stream = text_stream_open(path, error);
    return stream ? create_reader(stream) : nullptr;
}

RecordReader *record_reader_new(const char *bytes, size_t length)
{
    return create_reader(text_stream_new(bytes, length));
}

void record_reader_free(RecordReader *reader)
{
    g_clear_pointer(&reader->stream, text_stream_free);
    g_clear_error(&reader->error);
    g_string_free(reader->buffer, TRUE);
    g_free(reader);
}

void record_source_free(RecordSource *source)
{
    g_free(source->text);
    g_free(source->failure);
    g_free(source);
}

/* Takes `message`. */
static RecordSource *report_failure(RecordReader *reader, const char *cursor, char *message)
{
    reader->is_finished = true;
    RecordSource *source = g_new0(RecordSource, 1);
    source->failure = message;
    if (cursor) {
        source->origin =
            source_location_find(reader->location, reader->buffer->str + reader->used, cursor);
    }
    return source;
}

#define RECORD_LIMIT_FORMAT "this record is longer than the limit of %d MiB"

/* JSON says more about a game than the text that it came from. */
static int get_record_limit(const RecordReader *reader)
{
    return reader->is_json ? 2 * MAX_RECORD_BYTES : MAX_RECORD_BYTES;
}

static RecordSource *extract_source(RecordReader *reader, RecordSpan span)
{
    RecordSource *source = g_new0(RecordSource, 1);
    source->number = ++reader->count;
    source->origin =
        source_location_find(reader->location, reader->buffer->str + reader->used, span.start);
    source->is_json = reader->is_json;
    source->offsets = span.offsets;
    if (span.end - span.start > get_record_limit(reader)) {
        source->failure = g_strdup_printf(RECORD_LIMIT_FORMAT, get_record_limit(reader) / MEBIBYTE);
    } else {
        source->text = g_strndup(span.start, (gsize)(span.end - span.start));
    }
    reader->header_offset = span.next_header;
    reader->location = source_location_find(source->origin, span.start, span.end);
    reader->used = (gsize)(span.end - reader->buffer->str);
    return source;
}

/* Reports invalid UTF-8 in place of `message`, since it is then the likely cause. */
static RecordSource *report_failure_or_encoding(RecordReader *reader, const char *cursor,
                                                char *message)
{
    const char *text = reader->buffer->str + reader->used;
    const char *bad = nullptr;
    if (g_utf8_validate(text, -1, &bad) ||
        (reader->stream && g_utf8_get_char_validated(bad, (gssize)strlen(bad)) == (gunichar)-2)) {
        return report_failure(reader, cursor, message);
    }
    g_free(message);
    return report_failure(reader, bad, g_strdup(UNKNOWN_ENCODING_MESSAGE));
}

/* The next span; SPAN_NEEDS_INPUT after a read error, or if the buffer is full. */
static RecordSpan find_next_span(RecordReader *reader)
{
    for (;; read_more(reader)) {
        const char *text = reader->buffer->str + reader->used;
        const char *end = reader->buffer->str + reader->buffer->len;
        RecordSpan span =
            reader->is_json
                ? split_json(&reader->json_state, text, !reader->stream && !reader->error)
                : split_text(text, end, reader->header_offset, !reader->stream);
        if (span.kind == SPAN_GAME && reader->error && !reader->is_json && span.end == end) {
            return (RecordSpan){.kind = SPAN_NEEDS_INPUT};
        }
        if (span.kind != SPAN_NEEDS_INPUT || !reader->stream ||
            (gsize)(end - text) >= MAX_BUFFER_BYTES) {
            return span;
        }
    }
}

RecordSource *record_reader_next(RecordReader *reader)
{
    if (reader->is_finished) {
        return nullptr;
    }
    RecordSpan span = find_next_span(reader);
    if (span.kind == SPAN_GAME) {
        return extract_source(reader, span);
    }
    if (span.kind == SPAN_ERROR) {
        return report_failure(reader, span.start, g_strdup(span.problem));
    }
    if (reader->error) {
        return report_failure(reader, nullptr, g_strdup(reader->error->message));
    }
    if (span.kind == SPAN_NEEDS_INPUT) {
        return report_failure_or_encoding(reader, reader->buffer->str + reader->used,
                                          g_strdup_printf(RECORD_LIMIT_FORMAT
                                                          ", and the rest of the file is not read",
                                                          get_record_limit(reader) / MEBIBYTE));
    }
    reader->is_finished = true;
    if (reader->count > 0) {
        return nullptr;
    }
    RecordSource *source = report_failure_or_encoding(reader, nullptr, g_strdup(NO_GAME_MESSAGE));
    source->text = g_strndup(reader->buffer->str, MIN(reader->buffer->len, MAX_LOOKAHEAD_BYTES));
    return source;
}

Record *record_resolve(const RecordSource *source, bool strict, GPtrArray *diagnostics)
{
    DiagnosticCollector collector = {diagnostics, source->text, source->origin};
    if (source->failure) {
        collector_add_error(&collector, nullptr, "%s", source->failure);
        ((Diagnostic *)diagnostics->pdata[diagnostics->len - 1])->location = source->origin;
        return nullptr;
    }
    const char *bad = nullptr;
    if (!g_utf8_validate(source->text, -1, &bad)) {
        collector_add_error(&collector, bad, UNKNOWN_ENCODING_MESSAGE);
        return nullptr;
    }
    g_autoptr(Record) record = source->is_json ? record_from_json(&collector, strict)
                                               : parse_record(&collector, source->offsets, strict);
    if (!record || !record_parse_annotations(record, &collector)) {
        return nullptr;
    }
    record->number = source->number;
    for (int i = 0; i < record->variation_count; i++) {
        record->variations[i].record->number = source->number;
    }
    return g_steal_pointer(&record);
}

Record *record_parse(const char *text, bool strict, GError **error)
{
    g_autoptr(RecordReader) reader = record_reader_new(text, strlen(text));
    g_autoptr(RecordSource) source = record_reader_next(reader);
    g_autoptr(RecordSource) second = record_reader_next(reader);
    if (second) {
        g_set_error_literal(error, RECORD_ERROR, 0,
                            second->failure ? second->failure : "there is more than one game");
        return nullptr;
    }
    g_autoptr(GPtrArray) diagnostics = diagnostics_new();
    Record *record = record_resolve(source, strict, diagnostics);
    if (!record) {
        const Diagnostic *last = diagnostics->pdata[diagnostics->len - 1];
        g_set_error_literal(error, RECORD_ERROR, 0, last->message);
    }
    return record;
}

Game *game_parse(const char *text, bool strict, GError **error)
{
    g_autoptr(Record) record = record_parse(text, strict, error);
    return record ? game_copy_prefix(record->game, record->game->move_count) : nullptr;
}
