#include "cli/interrupt.h"

#include "cli/messages.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

constexpr int OUT_OF_MEMORY = -1;

static atomic_int blocking_thread_count;
static thread_local int block_depth;
static atomic_int termination_cause; /* a signal, OUT_OF_MEMORY, or 0 */

/* The handlers read it without the lock: they run only while no thread blocks them. */
static GQueue cleanup_paths = G_QUEUE_INIT;
static pthread_mutex_t cleanup_lock = PTHREAD_MUTEX_INITIALIZER;

[[noreturn]] static void wait_for_termination(void)
{
    for (;;) {
        pause();
    }
}

/* Async-signal-safe. Raising the signal again tells a calling shell or make to stop too. */
static void terminate_process(void)
{
    static atomic_flag is_terminating = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&is_terminating)) {
        return;
    }
    for (const GList *link = cleanup_paths.head; link; link = link->next) {
        unlink(link->data);
    }
    const char *text = termination_cause == OUT_OF_MEMORY
                           ? "sprouts: error: out of memory\n"
                           : "\nsprouts: interrupted; unfinished files were not written\n";
    ssize_t written [[maybe_unused]] = write(STDERR_FILENO, text, strlen(text));
    if (termination_cause == OUT_OF_MEMORY) {
        _exit(STATUS_FAILED);
    }
    signal(termination_cause, SIG_DFL);
    kill(getpid(), termination_cause);
}

static void request_termination(int cause)
{
    int none = 0;
    atomic_compare_exchange_strong(&termination_cause, &none, cause);
    if (blocking_thread_count == 0) {
        terminate_process();
    }
}

void interrupt_unblock(void)
{
    if (--block_depth == 0 && --blocking_thread_count == 0 && termination_cause) {
        terminate_process();
        wait_for_termination();
    }
}

void interrupt_block(void)
{
    if (block_depth++ > 0) {
        return;
    }
    blocking_thread_count++;
    if (termination_cause) {
        interrupt_unblock();
        wait_for_termination();
    }
}

void interrupt_add_cleanup_path(GList *link)
{
    pthread_mutex_lock(&cleanup_lock);
    g_queue_push_tail_link(&cleanup_paths, link);
    pthread_mutex_unlock(&cleanup_lock);
}

void interrupt_remove_cleanup_path(GList *link)
{
    pthread_mutex_lock(&cleanup_lock);
    g_queue_unlink(&cleanup_paths, link);
    pthread_mutex_unlock(&cleanup_lock);
}

/* GLib's allocator reports failure as a fatal log message. */
static void handle_fatal_log(const char *domain, GLogLevelFlags level, const char *text, void *data)
{
    if (!strstr(text, "failed to allocate")) {
        g_log_default_handler(domain, level, text, data);
        return;
    }
    request_termination(OUT_OF_MEMORY);
    while (block_depth > 0) {
        interrupt_unblock();
    }
    wait_for_termination();
}

void interrupt_install_handlers(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction action;
        sigaction(signals[i], nullptr, &action);
        if (action.sa_handler != SIG_IGN) { /* as under nohup */
            action = (struct sigaction){.sa_handler = request_termination, .sa_flags = SA_RESTART};
            sigaction(signals[i], &action, nullptr);
        }
    }
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, handle_fatal_log, nullptr);
}
