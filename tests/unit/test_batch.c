#include "test.h"

#include "base/random.h"
#include "cli/batch.h"

#include <stdatomic.h>

enum { JOBS = 5000, THREADS = 4 };

typedef struct {
    atomic_int made, freed, most_alive;
    atomic_bool busy[THREADS];
    atomic_bool shared_a_worker;
    int limit, finished, alone;
    int failing, last; /* indices of jobs, or -1 */
    bool out_of_order;
} Trial;

static void *make_item(void *context)
{
    Trial *trial = context;
    if (trial->made == trial->limit) {
        return nullptr;
    }
    int alive = ++trial->made - trial->freed;
    trial->most_alive = MAX(trial->most_alive, alive);
    return trial;
}

static void free_item(void *item)
{
    ((Trial *)item)->freed++;
}

/* Jobs take uneven times, and the first is slow, so that they end out of order. */
static void run_job(Job *job, void *context)
{
    Trial *trial = context;
    if (atomic_exchange(&trial->busy[job->worker], true)) {
        trial->shared_a_worker = true;
    }
    Random random = random_create_stream(1, job->index);
    if (job->index == 0 || random_next_below(&random, 100) == 0) {
        g_usleep(job->index == 0 ? 20000 : 100);
    }
    job->failed = job->index == trial->failing;
    job->is_last = job->index == trial->last;
    trial->busy[job->worker] = false;
}

static void finish_job(Job *job, void *context)
{
    Trial *trial = context;
    trial->out_of_order |= job->index != trial->finished++;
    trial->alone += job->is_only;
}

static int run_batch(Trial *trial, int threads, bool counted)
{
    int status = batch_run(&(Batch){.threads = threads,
                                    .count = trial->limit,
                                    .next = counted ? nullptr : make_item,
                                    .free_item = free_item,
                                    .work = run_job,
                                    .finish = finish_job,
                                    .context = trial});
    CU_ASSERT_FALSE(trial->out_of_order);
    CU_ASSERT_FALSE(trial->shared_a_worker);
    CU_ASSERT_EQUAL(trial->made, trial->freed);
    return status;
}

TEST(every_job_finishes_in_order)
{
    static const int sizes[] = {0, 1, 2, 3, JOBS};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        for (int threads = 1; threads <= THREADS; threads += THREADS - 1) {
            Trial trial = {.limit = sizes[i / 2], .failing = -1, .last = -1};
            CU_ASSERT_EQUAL(run_batch(&trial, threads, i % 2), STATUS_DONE);
            CU_ASSERT_EQUAL(trial.finished, trial.limit);
            CU_ASSERT_EQUAL(trial.alone, trial.limit == 1);
        }
    }
}

TEST(a_slow_job_bounds_the_pending_input)
{
    Trial trial = {.limit = JOBS, .failing = -1, .last = -1};
    run_batch(&trial, THREADS, false);
    CU_ASSERT(trial.most_alive < JOBS / 4);
}

TEST(a_failed_job_does_not_stop_the_others)
{
    Trial trial = {.limit = JOBS, .failing = 7, .last = -1};
    CU_ASSERT_EQUAL(run_batch(&trial, THREADS, false), STATUS_FAILED);
    CU_ASSERT_EQUAL(trial.finished, JOBS);
}

TEST(jobs_after_the_last_do_not_count)
{
    for (int threads = 1; threads <= THREADS; threads++) {
        Trial trial = {.limit = JOBS, .failing = 1, .last = 0};
        CU_ASSERT_EQUAL(run_batch(&trial, threads, false), STATUS_DONE);
        CU_ASSERT(trial.finished >= 1 && trial.finished < JOBS / 4);
    }
}
