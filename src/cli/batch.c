/* Every thread takes the next job, works on it, and then passes on whatever is ready in order.
 * So no thread only feeds the others. The locks are POSIX ones, which ThreadSanitizer can see. */
#include "cli/batch.h"

#include <pthread.h>

/* How far the other threads may run ahead of a slow job. */
constexpr int SLOTS_PER_THREAD = 128;
constexpr int FLUSH_INTERVAL = 100000; /* microseconds */

typedef struct {
    Job job;
    bool is_ready;
} JobSlot;

typedef struct {
    const Batch *batch;
    int threads;
    int slot_count;
    JobSlot *slots; /* job n is in slot n % slot_count */

    pthread_mutex_t input_lock;
    gint64 started;
    void *second_item; /* read early, to learn whether the first is the only one */
    bool is_exhausted;

    pthread_mutex_t order_lock;
    pthread_cond_t slot_freed;
    gint64 delivered;
    bool is_delivering;
    bool is_stopping;

    /* For the delivering thread alone. */
    bool is_silent;
    bool has_failed;
    gint64 last_flush;
} BatchState;

typedef struct {
    BatchState *state;
    int number;
} BatchWorker;

int batch_get_thread_count(int threads)
{
    return threads > 0 ? threads : (int)g_get_num_processors();
}

static bool fetch_item(BatchState *state, gint64 index, void **item)
{
    const Batch *batch = state->batch;
    if (!state->is_exhausted) {
        *item = batch->next ? batch->next(batch->context) : nullptr;
        state->is_exhausted = batch->next ? !*item : index >= batch->count;
    }
    return !state->is_exhausted;
}

static bool wait_for_slot(BatchState *state)
{
    pthread_mutex_lock(&state->order_lock);
    while (!state->is_stopping && state->started - state->delivered >= state->slot_count) {
        pthread_cond_wait(&state->slot_freed, &state->order_lock);
    }
    bool may_start = !state->is_stopping;
    pthread_mutex_unlock(&state->order_lock);
    return may_start;
}

static JobSlot *take_job(BatchState *state)
{
    JobSlot *slot = nullptr;
    pthread_mutex_lock(&state->input_lock);
    bool has_slot = wait_for_slot(state);
    void *item = has_slot ? g_steal_pointer(&state->second_item) : nullptr;
    if (item || (has_slot && fetch_item(state, state->started, &item))) {
        slot = &state->slots[state->started % state->slot_count];
        slot->job = (Job){.index = state->started, .item = item};
        slot->job.is_only = state->started == 0 && !fetch_item(state, 1, &state->second_item);
        state->started++;
    }
    pthread_mutex_unlock(&state->input_lock);
    return slot;
}

static void write_job_output(BatchState *state, Job *job)
{
    const Batch *batch = state->batch;
    gint64 now = g_get_monotonic_time();
    if (batch->writer && (job->messages->len > 0 || now - state->last_flush > FLUSH_INTERVAL)) {
        atomic_writer_flush(batch->writer);
        state->last_flush = now;
    }
    if (job->messages->len > 0) {
        messages_print(job->messages);
    }
    if (batch->writer && !atomic_writer_write(batch->writer, job->output->str, job->output->len)) {
        job->failed = job->is_last = true;
    }
    state->has_failed |= job->failed;
    state->is_silent = job->is_last;
    if (batch->unit && batch->next) {
        progress_show("%" G_GINT64_FORMAT " %s", job->index + 1, batch->unit);
    } else if (batch->unit) {
        progress_show("%" G_GINT64_FORMAT " of %" G_GINT64_FORMAT " %s", job->index + 1,
                      batch->count, batch->unit);
    }
}

static void free_item(const Batch *batch, void *item)
{
    if (item && batch->free_item) {
        batch->free_item(item);
    }
}

static void deliver_job(BatchState *state, Job *job)
{
    if (state->batch->finish) {
        state->batch->finish(job, state->batch->context);
    }
    if (!state->is_silent) {
        write_job_output(state, job);
    }
    free_item(state->batch, job->item);
    g_string_free(job->output, true);
    g_string_free(job->messages, true);
}

static void submit_job(BatchState *state, JobSlot *slot)
{
    pthread_mutex_lock(&state->order_lock);
    slot->is_ready = true;
    state->is_stopping |= slot->job.is_last;
    while (!state->is_delivering &&
           (slot = &state->slots[state->delivered % state->slot_count])->is_ready) {
        state->is_delivering = true;
        pthread_mutex_unlock(&state->order_lock);
        deliver_job(state, &slot->job);
        pthread_mutex_lock(&state->order_lock);
        state->is_delivering = slot->is_ready = false;
        state->is_stopping |= slot->job.is_last;
        state->delivered++;
        pthread_cond_signal(&state->slot_freed);
    }
    pthread_mutex_unlock(&state->order_lock);
}

/* A worker that finds a job starts the next worker, so a short batch starts few threads. If the
 * system refuses one, the others do its share. */
static void *work(void *data)
{
    const BatchWorker *worker = data;
    BatchState *state = worker->state;
    BatchWorker next = {state, worker->number + 1};
    pthread_t thread;
    JobSlot *slot = take_job(state);
    bool has_next = slot && !slot->job.is_only && next.number < state->threads &&
                    pthread_create(&thread, nullptr, work, &next) == 0;
    for (; slot; slot = take_job(state)) {
        slot->job.worker = worker->number;
        slot->job.output = g_string_new(nullptr);
        slot->job.messages = g_string_new(nullptr);
        state->batch->work(&slot->job, state->batch->context);
        submit_job(state, slot);
    }
    if (has_next) {
        pthread_join(thread, nullptr);
    }
    return nullptr;
}

int batch_run(const Batch *batch)
{
    BatchState state = {
        .batch = batch,
        .threads = batch_get_thread_count(batch->threads),
        .input_lock = PTHREAD_MUTEX_INITIALIZER,
        .order_lock = PTHREAD_MUTEX_INITIALIZER,
        .slot_freed = PTHREAD_COND_INITIALIZER,
    };
    state.slot_count = state.threads * SLOTS_PER_THREAD;
    state.slots = g_new0(JobSlot, state.slot_count);
    work(&(BatchWorker){&state, 0});
    progress_clear();
    free_item(batch, state.second_item);
    g_free(state.slots);
    return state.has_failed ? STATUS_FAILED : STATUS_DONE;
}

void job_add_message(Job *job, MessageKind kind, MessageLocation location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    message_append(job->messages, kind, location, text);
    job->failed |= kind == MESSAGE_ERROR;
}
