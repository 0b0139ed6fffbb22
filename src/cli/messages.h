/* All diagnostics on standard error. Control characters and bad UTF-8 in any
 * part of a message are escaped, so users' text can be passed as it is. */
#ifndef SPROUTS_CLI_MESSAGES_H
#define SPROUTS_CLI_MESSAGES_H

#include "base/diagnostic.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

/* What a message is about. Any part may be left out, as nullptr or 0. */
typedef struct {
    const char *file;
    gint64 line;        /* from 1 */
    int column;         /* from 1, in characters */
    const char *source; /* the text of that line, to show above a caret; needs a column */
} MessageLocation;

#define NO_LOCATION ((MessageLocation){0})

/* Appends "FILE:LINE:COLUMN: error: text" and the line with its caret, for printing later. */
void message_append(GString *messages, MessageKind kind, MessageLocation location,
                    const char *text);

/* Prints what message_append made, clear of the progress line. */
void messages_print(const GString *messages);

/* Prints one message now. A batch job uses job_add_message instead, to keep the order. */
void message_print(MessageKind kind, MessageLocation location, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Prints an error and returns STATUS_FAILED. */
int report_failure(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints an error with a pointer to --help, and returns STATUS_USAGE. */
int report_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Shows a transient line if standard error is a terminal. Any thread may call it, as often as it
 * likes: quick runs show nothing, and long ones change the line a few times a second. */
void progress_show(const char *format, ...) G_GNUC_PRINTF(1, 2);
void progress_clear(void);

#endif
