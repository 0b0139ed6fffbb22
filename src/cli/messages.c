#include "cli/messages.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

constexpr int PROGRESS_DELAY = 500000;    /* microseconds */
constexpr int PROGRESS_INTERVAL = 100000; /* microseconds */

static pthread_mutex_t terminal_lock = PTHREAD_MUTEX_INITIALIZER;
static bool progress_is_visible;
static gint64 progress_due;

void message_append(GString *messages, MessageKind kind, MessageLocation location, const char *text)
{
    g_autofree char *excerpt =
        location.source
            ? diagnostic_format_excerpt(
                  location.source, g_utf8_offset_to_pointer(location.source, location.column - 1))
            : nullptr;
    Diagnostic diagnostic = {kind, {location.line, location.column}, (char *)text, excerpt};
    diagnostic_format(&diagnostic, location.file ? location.file : "sprouts", messages);
}

/* Prints in place of the progress line. */
static void print_over_progress(const char *text, bool is_progress)
{
    pthread_mutex_lock(&terminal_lock);
    fprintf(stderr, "%s%s", progress_is_visible ? "\r\033[K" : "", text);
    progress_is_visible = is_progress;
    pthread_mutex_unlock(&terminal_lock);
}

void messages_print(const GString *messages)
{
    print_over_progress(messages->str, false);
}

G_GNUC_PRINTF(3, 0)
static void print_message(MessageKind kind, MessageLocation location, const char *format,
                          va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autoptr(GString) messages = g_string_new(nullptr);
    message_append(messages, kind, location, text);
    messages_print(messages);
}

void message_print(MessageKind kind, MessageLocation location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(kind, location, format, arguments);
    va_end(arguments);
}

int report_failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(MESSAGE_ERROR, NO_LOCATION, format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

int report_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(MESSAGE_ERROR, NO_LOCATION, format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", g_get_prgname());
    return STATUS_USAGE;
}

static bool progress_is_due(void)
{
    gint64 now = g_get_monotonic_time();
    pthread_mutex_lock(&terminal_lock);
    if (progress_due == 0) {
        progress_due = isatty(STDERR_FILENO) ? now + PROGRESS_DELAY : G_MAXINT64;
    }
    bool is_due = now >= progress_due;
    if (is_due) {
        progress_due = now + PROGRESS_INTERVAL;
    }
    pthread_mutex_unlock(&terminal_lock);
    return is_due;
}

void progress_show(const char *format, ...)
{
    if (!progress_is_due()) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) line = g_string_new(nullptr);
    append_printable(line, text);
    print_over_progress(line->str, true);
}

void progress_clear(void)
{
    print_over_progress("", false);
}
