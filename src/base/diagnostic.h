/* Errors and warnings about a location in a text. */
#ifndef SPROUTS_BASE_DIAGNOSTIC_H
#define SPROUTS_BASE_DIAGNOSTIC_H

#include <glib.h>

/* Both count from 1, the column in characters. */
typedef struct {
    gint64 line;
    int column;
} SourceLocation;

typedef enum { MESSAGE_ERROR, MESSAGE_WARNING, MESSAGE_NOTE } MessageKind;

typedef struct {
    MessageKind kind;
    SourceLocation location; /* line 0 if it concerns the whole input, column 0 if the whole line */
    char *message;
    char *excerpt; /* from diagnostic_format_excerpt, or nullptr */
} Diagnostic;

/* Appends users' text so that it is harmless on a terminal and stays on one line. */
void append_printable(GString *out, const char *text);

/* The line of `text` that holds `at`, shortened if it is long, and a line with a caret under that
 * location. It is safe to print. The caller frees it. */
char *diagnostic_format_excerpt(const char *text, const char *at);

/* The location of `at` in a text that starts at `origin`. */
SourceLocation source_location_find(SourceLocation origin, const char *text, const char *at);

/* An empty array of Diagnostic pointers, which owns them. */
GPtrArray *diagnostics_new(void);

/* Adds one about `at` in a text that starts at `origin`; with nullptr `at`, about the whole input.
 */
void diagnostics_add(GPtrArray *diagnostics, MessageKind kind, SourceLocation origin,
                     const char *text, const char *at, const char *message);

/* Appends "FILE:LINE:COLUMN: error: message" and any excerpt, safe to print. */
void diagnostic_format(const Diagnostic *diagnostic, const char *file, GString *out);

#endif
