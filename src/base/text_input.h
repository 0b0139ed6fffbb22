/* Bytes to text, for every file that users give us. A file may be gzipped, and is UTF-8 or, with a
 * byte order mark, UTF-16. Text comes out as UTF-8 with "\n" line ends and no mark. */
#ifndef SPROUTS_BASE_TEXT_INPUT_H
#define SPROUTS_BASE_TEXT_INPUT_H

#include <glib.h>

constexpr int MEBIBYTE = 1 << 20;
constexpr int MAX_DECOMPRESSED_BYTES = 1024 * MEBIBYTE;

/* The domain of errors in input files. */
#define RECORD_ERROR (record_error_quark())
GQuark record_error_quark(void);

/* What to tell the user about text that g_utf8_validate refuses. */
#define UNKNOWN_ENCODING_MESSAGE "this text is in an unknown encoding; save the file as UTF-8"

/* A whole file ("-" is standard input) of at most `limit` bytes, as valid UTF-8. nullptr and an
 * error that does not name the file. The caller frees it. */
char *text_read_file(const char *path, size_t limit, GError **error);

typedef struct TextStream TextStream;

/* "-" is standard input. nullptr and an error that does not name the file. The caller frees it. */
TextStream *text_stream_open(const char *path, GError **error);

/* Reads a copy of these bytes, which are not gzipped. The caller frees it. */
TextStream *text_stream_new(const char *bytes, size_t length);

void text_stream_free(TextStream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextStream, text_stream_free)

/* Appends some more text. False at the end, and with an error. The text holds no NUL, but is not
 * validated, so that the caller can confine a bad byte to the part that holds it. */
bool text_stream_read(TextStream *stream, GString *text, GError **error);

#endif
