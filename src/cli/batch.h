/* Runs independent jobs on all cores. Output and messages appear in the jobs' order, and only a
 * bounded number of jobs is in memory at once. One job, or one thread, starts no thread. */
#ifndef SPROUTS_CLI_BATCH_H
#define SPROUTS_CLI_BATCH_H

#include "cli/atomic_writer.h"
#include "cli/messages.h"

typedef struct {
    gint64 index; /* from 0 */
    int worker;   /* below batch_get_thread_count(); no two jobs are in `work` with the same one */
    void *item;   /* what `next` gave */
    void *result; /* for `work` to pass to `finish`, which frees it */
    GString *output; /* goes to the batch's writer after `finish` */
    GString *messages;
    bool is_only; /* the batch has no other job */
    bool failed;  /* the batch goes on, and ends with STATUS_FAILED */
    bool is_last; /* set it to end the batch; jobs under way reach `finish`, but print nothing */
} Job;

typedef struct {
    int threads;      /* 0 for all cores */
    const char *unit; /* what progress counts, such as "games"; nullptr shows none */
    gint64 count;     /* how many jobs there are, unless `next` is given */
    /* Called by one thread at a time: the next job's item, or nullptr at the end. */
    void *(*next)(void *context);
    GDestroyNotify free_item;
    /* Called on many threads at once. */
    void (*work)(Job *job, void *context);
    /* Optional. Called after `work` for every job, in order, by one thread at a time. */
    void (*finish)(Job *job, void *context);
    void *context;
    AtomicWriter
        *writer; /* needed if jobs have output; the batch stops when it cannot be written */
} Batch;

/* Returns STATUS_DONE, or STATUS_FAILED if a job failed. */
int batch_run(const Batch *batch);

/* How many threads a batch uses at most, given the value of -j. */
int batch_get_thread_count(int threads);

/* Adds a message to the job's. An error marks the job as failed. */
void job_add_message(Job *job, MessageKind kind, MessageLocation location, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#endif
