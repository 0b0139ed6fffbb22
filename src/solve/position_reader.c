#include "solve/position_reader.h"

#include "base/text_input.h"

constexpr size_t MAX_LINE_BYTES = MEBIBYTE;

struct PositionReader {
    TextStream *stream; /* nullptr once it is exhausted */
    GString *buffer;
    size_t offset; /* of the first unread byte in `buffer` */
    gint64 line_count;
    int position_count;
    bool is_finished;
};

static PositionReader *wrap_stream(TextStream *stream)
{
    PositionReader *reader = g_new(PositionReader, 1);
    *reader = (PositionReader){.stream = stream, .buffer = g_string_new(nullptr)};
    return reader;
}

PositionReader *position_reader_open(const char *path, GError **error)
{
    TextStream *stream = text_stream_open(path, error);
    return stream != nullptr ? wrap_stream(stream) : nullptr;
}

PositionReader *position_reader_new(const char *bytes, size_t length)
{
    return wrap_stream(text_stream_new(bytes, length));
}

void position_reader_free(PositionReader *reader)
{
    g_clear_pointer(&reader->stream, text_stream_free);
    g_string_free(reader->buffer, TRUE);
    g_free(reader);
}

/* The next line without its terminator. nullptr after the last, and with an error. */
static char *read_line(PositionReader *reader, GError **error)
{
    while (*error == nullptr) {
        const char *start = reader->buffer->str + reader->offset;
        size_t length = strcspn(start, "\n");
        if (length > MAX_LINE_BYTES) {
            g_set_error(error, POSITION_STRING_ERROR, 0, "it has a line of more than 1 MiB");
            break;
        }
        if (start[length] == '\n' || (length > 0 && reader->stream == nullptr)) {
            reader->offset += length + (start[length] == '\n');
            reader->line_count++;
            return g_strndup(start, length);
        }
        if (reader->stream == nullptr) {
            break;
        }
        g_string_erase(reader->buffer, 0, (gssize)reader->offset);
        reader->offset = 0;
        if (!text_stream_read(reader->stream, reader->buffer, error)) {
            g_clear_pointer(&reader->stream, text_stream_free);
        }
    }
    return nullptr;
}

RecordSource *position_reader_next(PositionReader *reader)
{
    if (reader->is_finished) {
        return nullptr;
    }
    g_autoptr(GError) error = nullptr;
    for (char *line = nullptr; (line = read_line(reader, &error)) != nullptr; g_free(line)) {
        char first = line[strspn(line, " \t")];
        if (first != '\0' && first != '#') {
            RecordSource source = {.number = ++reader->position_count,
                                   .origin = {reader->line_count, 1},
                                   .text = line};
            return g_memdup2(&source, sizeof source);
        }
    }
    reader->is_finished = true;
    if (error == nullptr && reader->position_count > 0) {
        return nullptr;
    }
    RecordSource source = {
        .failure = g_strdup(error != nullptr ? error->message : "it holds no position string")};
    return g_memdup2(&source, sizeof source);
}

/* A space ends the position string, unless it is adjacent to a separator. */
static size_t measure_first_field(const char *start)
{
    const char *end = start + strcspn(start, " \t");
    for (;;) {
        const char *next = end + strspn(end, " ");
        if (next == end || *next == '\0' || *next == '\t' ||
            !(strchr("+|.}]", end[-1]) || strchr("+|.}]!", *next))) {
            return (size_t)(end - start);
        }
        end = next + strcspn(next, " \t");
    }
}

PositionString *position_source_parse(const RecordSource *source, GPtrArray *diagnostics)
{
    if (source->failure != nullptr) {
        diagnostics_add(diagnostics, MESSAGE_ERROR, source->origin, "", nullptr, source->failure);
        return nullptr;
    }
    const char *start = source->text + strspn(source->text, " \t");
    g_autofree char *field = g_strndup(start, measure_first_field(start));
    g_autoptr(GError) error = nullptr;
    size_t offset = 0;
    PositionString *string = position_string_parse(field, &offset, &error);
    if (string == nullptr) {
        diagnostics_add(diagnostics, MESSAGE_ERROR, source->origin, source->text, start + offset,
                        error->message);
    }
    return string;
}
