#include "base/text_input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

static constexpr uInt BLOCK_BYTES = 64 * 1024;
static constexpr int GZIP_WINDOW_BITS = MAX_WBITS + 16;
static constexpr Bytef GZIP_MAGIC[] = {0x1f, 0x8b};

G_DEFINE_QUARK(sprouts - record - error, record_error)

/* It uses inflate, since gzread drops what follows a gzip stream and may hide a truncation. */
struct TextStream {
    FILE *file; /* nullptr once all bytes are in `pending` */
    Bytef *block;
    z_stream
        inflater; /* next_in and avail_in are the unread part of `block`, in a plain file too */
    bool is_gzip, is_within_member;
    gint64 inflated_bytes;
    GString *pending;
    bool has_started;
    const char *wide_charset; /* nullptr for UTF-8 */
    bool follows_return;
};

TextStream *text_stream_new(const char *bytes, size_t length)
{
    TextStream *stream = g_new0(TextStream, 1);
    stream->pending = g_string_new_len(bytes, (gssize)length);
    return stream;
}

static bool report_system_error(GError **error)
{
    g_set_error(error, RECORD_ERROR, 0, "cannot be read: %s", g_strerror(errno));
    return false;
}

TextStream *text_stream_open(const char *path, GError **error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    if (!file) {
        report_system_error(error);
        return nullptr;
    }
    TextStream *stream = text_stream_new("", 0);
    stream->file = file;
    stream->block = g_malloc(BLOCK_BYTES);
    return stream;
}

static void close_file(TextStream *stream)
{
    if (stream->file && stream->file != stdin) {
        (void)fclose(stream->file);
    }
    stream->file = nullptr;
}

void text_stream_free(TextStream *stream)
{
    close_file(stream);
    if (stream->is_gzip) {
        inflateEnd(&stream->inflater);
    }
    g_free(stream->block);
    g_string_free(stream->pending, TRUE);
    g_free(stream);
}

static bool report_gzip_error(const char *message, GError **error)
{
    g_set_error_literal(error, RECORD_ERROR, 0, message);
    return false;
}

/* Inflates up to a block of output. A file may hold several gzip members, and zero padding. */
static bool inflate_block(TextStream *stream, GError **error)
{
    z_stream *inflater = &stream->inflater;
    while (!stream->is_within_member && inflater->avail_in > 0 && *inflater->next_in == 0) {
        inflater->next_in++;
        inflater->avail_in--;
    }
    if (!stream->is_within_member && inflater->avail_in == 0) {
        return true;
    }
    if (!stream->is_within_member && *inflater->next_in != GZIP_MAGIC[0]) {
        return report_gzip_error("other data follows the end of the gzip stream", error);
    }
    gsize kept = stream->pending->len;
    g_string_set_size(stream->pending, kept + BLOCK_BYTES);
    inflater->next_out = (Bytef *)stream->pending->str + kept;
    inflater->avail_out = BLOCK_BYTES;
    int status = inflate(inflater, Z_NO_FLUSH);
    g_string_truncate(stream->pending, kept + BLOCK_BYTES - inflater->avail_out);
    stream->inflated_bytes += BLOCK_BYTES - inflater->avail_out;
    stream->is_within_member = status != Z_STREAM_END;
    if (stream->inflated_bytes > MAX_DECOMPRESSED_BYTES) {
        g_set_error(error, RECORD_ERROR, 0, "it unpacks to more than the limit of %d MiB",
                    MAX_DECOMPRESSED_BYTES / MEBIBYTE);
        return false;
    }
    if (status == Z_STREAM_END) {
        status = inflateReset(inflater);
    }
    return status == Z_OK || report_gzip_error(status == Z_BUF_ERROR ? "the gzip data is cut off"
                                                                     : "the gzip data is damaged",
                                               error);
}

static bool read_block(TextStream *stream, GError **error)
{
    z_stream *inflater = &stream->inflater;
    if (inflater->avail_in == 0) {
        bool is_first_block = !inflater->next_in;
        inflater->next_in = stream->block;
        inflater->avail_in = (uInt)fread(stream->block, 1, BLOCK_BYTES, stream->file);
        if (ferror(stream->file)) {
            return report_system_error(error);
        }
        if (is_first_block && inflater->avail_in >= sizeof GZIP_MAGIC &&
            memcmp(stream->block, GZIP_MAGIC, sizeof GZIP_MAGIC) == 0) {
            stream->is_gzip = inflateInit2(inflater, GZIP_WINDOW_BITS) == Z_OK;
        }
        if (inflater->avail_in == 0 && !stream->is_within_member) {
            close_file(stream);
            return true;
        }
    }
    if (stream->is_gzip) {
        return inflate_block(stream, error);
    }
    g_string_append_len(stream->pending, (const char *)stream->block, inflater->avail_in);
    inflater->avail_in = 0;
    return true;
}

static void consume_byte_order_mark(TextStream *stream)
{
    static const char *const MARKS[][2] = {
        {"\xef\xbb\xbf", nullptr}, {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}};
    for (size_t i = 0; !stream->has_started && i < G_N_ELEMENTS(MARKS); i++) {
        if (g_str_has_prefix(stream->pending->str, MARKS[i][0])) {
            g_string_erase(stream->pending, 0, (gssize)strlen(MARKS[i][0]));
            stream->wide_charset = MARKS[i][1];
            break;
        }
    }
    stream->has_started = true;
}

/* A NUL becomes a byte that is never valid UTF-8, so that it cannot truncate the text silently. */
static void append_lines(TextStream *stream, const char *bytes, gsize length, GString *text)
{
    gsize end = text->len;
    g_string_set_size(text, end + length);
    char *out = text->str;
    bool follows_return = stream->follows_return;
    for (gsize i = 0; i < length; i++) {
        char byte = bytes[i];
        if ((unsigned char)byte > '\r') {
            out[end++] = byte;
        } else if (byte != '\n' || !follows_return) {
            out[end++] = "\xff\1\2\3\4\5\6\a\b\t\n\n\n\n"[(unsigned char)byte];
        }
        follows_return = byte == '\r';
    }
    stream->follows_return = follows_return;
    g_string_truncate(text, end);
}

bool text_stream_read(TextStream *stream, GString *text, GError **error)
{
    if (stream->file && !read_block(stream, error)) {
        return false;
    }
    if (!stream->has_started && stream->file && stream->pending->len < strlen("{\\rtf")) {
        return true; /* too short to tell its format */
    }
    if (!stream->has_started && g_str_has_prefix(stream->pending->str, "{\\rtf")) {
        g_set_error_literal(error, RECORD_ERROR, 0, "this is Rich Text; save it as plain text");
        return false;
    }
    consume_byte_order_mark(stream);
    GString *pending = stream->pending;
    gsize used = pending->len;
    if (used == 0) {
        return stream->file != nullptr;
    }
    if (stream->wide_charset) {
        gsize length = 0;
        g_autofree char *converted = g_convert(pending->str, (gssize)pending->len, "UTF-8",
                                               stream->wide_charset, &used, &length, nullptr);
        if (!converted || (used == 0 && !stream->file)) {
            g_set_error_literal(error, RECORD_ERROR, 0, "its UTF-16 text is damaged or cut off");
            return false;
        }
        append_lines(stream, converted, length, text);
    } else {
        append_lines(stream, pending->str, used, text);
    }
    g_string_erase(pending, 0, (gssize)used);
    return true;
}

char *text_read_file(const char *path, size_t limit, GError **error)
{
    g_autoptr(TextStream) stream = text_stream_open(path, error);
    if (!stream) {
        return nullptr;
    }
    g_autoptr(GString) text = g_string_new(nullptr);
    GError *read_error = nullptr;
    while (text_stream_read(stream, text, &read_error)) {
        if (text->len > limit) {
            g_autofree char *size = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
            g_set_error(error, RECORD_ERROR, 0, "it is larger than the limit of %s", size);
            return nullptr;
        }
    }
    if (read_error) {
        g_propagate_error(error, read_error);
        return nullptr;
    }
    if (!g_utf8_validate_len(text->str, text->len, nullptr)) {
        g_set_error_literal(error, RECORD_ERROR, 0, UNKNOWN_ENCODING_MESSAGE);
        return nullptr;
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}
