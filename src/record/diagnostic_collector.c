#include "record/diagnostic_collector.h"

static void add_diagnostic(const DiagnosticCollector *collector, MessageKind kind,
                           const char *cursor, char *message)
{
    diagnostics_add(collector->diagnostics, kind, collector->origin, collector->text, cursor,
                    message);
    g_free(message);
}

bool collector_add_error(const DiagnosticCollector *collector, const char *cursor,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_diagnostic(collector, MESSAGE_ERROR, cursor, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return false;
}

void collector_add_warning(const DiagnosticCollector *collector, const char *cursor,
                           const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_diagnostic(collector, MESSAGE_WARNING, cursor, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

char *diagnostic_quote_text(const char *start, const char *end)
{
    constexpr int MAX_BYTES = 120;
    if (end - start <= MAX_BYTES) {
        return g_strndup(start, (gsize)(end - start));
    }
    return g_strdup_printf("%.*s...", (int)(g_utf8_prev_char(start + MAX_BYTES) - start), start);
}
