/* Where the stages of reading one text send their diagnostics. */
#ifndef SPROUTS_RECORD_DIAGNOSTIC_COLLECTOR_H
#define SPROUTS_RECORD_DIAGNOSTIC_COLLECTOR_H

#include "base/diagnostic.h"

typedef struct {
    GPtrArray *diagnostics;
    const char *text;
    SourceLocation origin; /* of the text in its file */
} DiagnosticCollector;

/* `cursor` points into the text, or is nullptr for the whole input. Returns false, for the caller
 * to return in turn. */
G_GNUC_PRINTF(3, 4)
bool collector_add_error(const DiagnosticCollector *collector, const char *cursor,
                         const char *format, ...);

G_GNUC_PRINTF(3, 4)
void collector_add_warning(const DiagnosticCollector *collector, const char *cursor,
                           const char *format, ...);

/* The user's text from `start` to `end`, truncated if it is long. The caller frees it. */
char *diagnostic_quote_text(const char *start, const char *end);

#endif
