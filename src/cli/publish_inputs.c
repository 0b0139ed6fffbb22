#include "cli/publish.h"

#include "cli/page_files.h"

#include <string.h>

/* What is known of one input, in a directory, from the games that have been finished. */
typedef struct {
    char *stem;
    int game_count;
    bool has_parts;
    GArray *failed_games; /* of int, ascending */
} InputSummary;

typedef struct {
    const OutputTarget *target;
    const Inputs *inputs;
    const char *title;
    BuildPublication build;
    const void *context;
    GPtrArray *existing_names; /* in the directory, before this run */

    /* Only `finish` callbacks touch the rest. */
    GArray *summaries; /* of InputSummary */
    Document *document;
    char *document_title;
    bool is_stopped, is_misused;
} Publisher;

/* A job's result. The first page is encoded in parallel, and any others as they are needed, so
 * that a waiting job holds one page. */
typedef struct {
    Publication publication;
    EncodedPage *first_page;
} PendingPublication;

static void pending_publication_free(PendingPublication *pending)
{
    if (pending->publication.free_source) {
        pending->publication.free_source((void *)pending->publication.pages.source);
    }
    encoded_page_free(pending->first_page);
    g_free(pending);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PendingPublication, pending_publication_free)

/* nullptr after it has added an error to the job. The caller frees the result. */
static EncodedPage *encode_page(Job *job, const Publisher *publisher,
                                const Publication *publication, int index)
{
    g_autoptr(GError) error = nullptr;
    EncodedPage *page =
        output_encode_page(&publisher->target->options, &publication->pages, index, &error);
    if (!page) {
        job_add_game_message(job, MESSAGE_ERROR, "%s", error->message);
    }
    for (guint i = 0; page && i < page->warnings->len; i++) {
        const char *warning = page->warnings->pdata[i];
        if (!strstr(job->messages->str, warning)) {
            job_add_game_message(job, MESSAGE_WARNING, "%s", warning);
        }
    }
    return page;
}

static void prepare_document_pages(Job *job, void *context)
{
    const Publisher *publisher = context;
    if (!job->is_only && !format_get_info(publisher->target->options.format)->is_multipage) {
        job_add_message(job, MESSAGE_ERROR, NO_LOCATION,
                        "there are several pictures, and this format holds one; write to a "
                        "directory (-o DIR/) or a PDF, or choose one with --game");
        job->is_last = true;
        return;
    }
    g_autoptr(PendingPublication) pending = g_new0(PendingPublication, 1);
    if (publisher->build(job, publisher->context, &pending->publication)) {
        pending->first_page = encode_page(job, publisher, &pending->publication, 0);
        job->result = pending->first_page ? g_steal_pointer(&pending) : nullptr;
    }
}

static void append_document_pages(Job *job, void *context)
{
    Publisher *publisher = context;
    const OutputOptions *options = &publisher->target->options;
    g_autoptr(PendingPublication) pending = job->result;
    if (job->is_last) { /* the format holds one game */
        publisher->is_stopped = publisher->is_misused = true;
    }
    if (!pending || publisher->is_stopped) {
        return;
    }
    const Publication *publication = &pending->publication;
    if (!format_get_info(options->format)->is_multipage && publication->pages.page_count > 1) {
        g_autofree char *text = format_page_count_error(publication);
        job_add_message(job, MESSAGE_ERROR, NO_LOCATION, "%s", text);
        publisher->is_stopped = publisher->is_misused = job->is_last = true;
        return;
    }
    if (!publisher->document) {
        publisher->document_title = g_strdup(job->is_only ? publication->title : publisher->title);
        publisher->document = document_new(options, publisher->document_title);
    }
    g_autoptr(GError) error = nullptr;
    for (int i = 0; i < publication->pages.page_count && !publisher->is_stopped; i++) {
        g_autoptr(EncodedPage) page = i == 0 ? g_steal_pointer(&pending->first_page)
                                             : encode_page(job, publisher, publication, i);
        publisher->is_stopped = job->is_last =
            !page || !document_append_page(publisher->document, page, job->output, &error);
    }
    if (error) {
        job_add_game_message(job, MESSAGE_ERROR, "%s", error->message);
    }
}

static int publish_document(Publisher *publisher)
{
    AtomicWriter *writer = atomic_writer_open(publisher->target->path);
    if (!writer) {
        return STATUS_FAILED;
    }
    int status = inputs_run(publisher->inputs, (Batch){.threads = publisher->target->threads,
                                                       .work = prepare_document_pages,
                                                       .finish = append_document_pages,
                                                       .context = publisher,
                                                       .writer = writer});
    g_autofree char *title = publisher->document_title;
    g_autoptr(Document) document = publisher->document;
    g_autoptr(GString) end = g_string_new(nullptr);
    g_autoptr(GError) error = nullptr;
    if (publisher->is_stopped || (document && !document_finish(document, end, &error))) {
        atomic_writer_free(writer);
        return error                   ? report_failure("%s", error->message)
               : publisher->is_misused ? STATUS_USAGE
                                       : STATUS_FAILED;
    }
    atomic_writer_write(writer, end->str, end->len);
    return atomic_writer_close(writer, status);
}

/* Claims the frames or pages that an earlier run wrote for the same game. */
static void claim_earlier_parts(const Publisher *publisher, const PageFiles *files)
{
    const Publication *publication = files->publication;
    if (publication->naming == NAMING_WHOLE || publisher->existing_names->len == 0) {
        return;
    }
    g_autofree char *stem =
        g_strdup_printf("%s-%0*" G_GINT64_FORMAT, files->stem, GAME_DIGITS, files->game);
    g_autoptr(GArray) existing =
        existing_files_find(publisher->target->path, publisher->existing_names, stem, false);
    for (guint i = 0; i < existing->len; i++) {
        const ExistingFile *file = &g_array_index(existing, ExistingFile, i);
        if (!publication->is_selection || file->part > publication->last_step) {
            output_set_claim_path(files->set, file->path);
        }
    }
}

/* The job's result is non-null if the game's files have part numbers. */
static void save_game_files(Job *job, void *context)
{
    const Publisher *publisher = context;
    const InputGame *game = job->item;
    g_autoptr(PendingPublication) pending = g_new0(PendingPublication, 1);
    const Publication *publication = &pending->publication;
    if (!publisher->build(job, publisher->context, &pending->publication)) {
        return;
    }
    job->result = GINT_TO_POINTER(publication->naming != NAMING_WHOLE);
    g_autoptr(OutputSet) set = output_set_new(game->stem);
    g_auto(PageFiles)
        files = {publisher->target, publication, game->stem, game->number, .set = set};
    claim_earlier_parts(publisher, &files);
    g_autoptr(GError) error = nullptr;
    bool staged = true;
    for (int i = 0; i < publication->pages.page_count && staged; i++) {
        g_autoptr(EncodedPage) page = encode_page(job, publisher, publication, i);
        staged = page && page_files_add_page(&files, i, page, &error);
    }
    if ((!staged || !output_set_commit(set, &error)) && error) {
        job_add_message(job, MESSAGE_ERROR, NO_LOCATION, "%s", error->message);
        /* Every later file would fail too. */
        job->is_last = g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC) ||
                       g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ROFS);
    }
}

static void clear_summary(void *element)
{
    InputSummary *summary = element;
    g_free(summary->stem);
    g_array_unref(summary->failed_games);
}

static int compare_numbers(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

static void summarize_game(Job *job, void *context)
{
    Publisher *publisher = context;
    const InputGame *game = job->item;
    GArray *summaries = publisher->summaries;
    if (summaries->len == 0 ||
        !g_str_equal(g_array_index(summaries, InputSummary, summaries->len - 1).stem, game->stem)) {
        InputSummary summary = {g_strdup(game->stem),
                                .failed_games = g_array_new(false, false, sizeof(int))};
        g_array_append_val(summaries, summary);
    }
    InputSummary *summary = &g_array_index(summaries, InputSummary, summaries->len - 1);
    summary->game_count = MAX(summary->game_count, game->number);
    summary->has_parts |= job->result != nullptr;
    if (job->failed) {
        int number = game->number > 0 ? game->number : summary->game_count + 1;
        g_array_append_val(summary->failed_games, number);
    }
}

static bool has_game_failed(const InputSummary *summary, gint64 game)
{
    int number = (int)game;
    return g_array_binary_search(summary->failed_games, &number, compare_numbers, nullptr);
}

/* Removes the pictures of games that the input no longer has. After an error in the input nothing
 * is removed, since the error may have hidden games; the first stale file is named instead. */
static int remove_surplus_games(const Publisher *publisher, const InputSummary *summary)
{
    g_autoptr(OutputSet) set = output_set_new(summary->stem);
    g_autoptr(GArray) existing = existing_files_find(
        publisher->target->path, publisher->existing_names, summary->stem, true);
    for (guint i = 0; i < existing->len; i++) {
        const ExistingFile *file = &g_array_index(existing, ExistingFile, i);
        bool is_surplus = publisher->inputs->game == 0 && file->game > summary->game_count;
        if (summary->failed_games->len > 0 &&
            (is_surplus || has_game_failed(summary, file->game))) {
            return report_failure("%s is left from an earlier run, and may not match its input",
                                  file->path);
        }
        if (is_surplus && (file->part != NONE) == summary->has_parts) {
            output_set_claim_path(set, file->path);
        }
    }
    g_autoptr(GError) error = nullptr;
    return output_set_commit(set, &error) ? STATUS_DONE : report_failure("%s", error->message);
}

static int publish_directory(Publisher *publisher)
{
    const OutputTarget *target = publisher->target;
    if (!output_path_create_directory(target->path)) {
        return STATUS_FAILED;
    }
    g_autoptr(GPtrArray) existing_names = publisher->existing_names =
        output_path_list_names(target->path, format_get_info(target->options.format)->extension);
    g_autoptr(GArray) summaries = publisher->summaries =
        g_array_new(false, false, sizeof(InputSummary));
    g_array_set_clear_func(summaries, clear_summary);
    int status = inputs_run(publisher->inputs, (Batch){.threads = target->threads,
                                                       .work = save_game_files,
                                                       .finish = summarize_game,
                                                       .context = publisher});
    for (guint i = 0; i < summaries->len; i++) {
        int removal = remove_surplus_games(publisher, &g_array_index(summaries, InputSummary, i));
        status = MAX(status, removal);
    }
    return status;
}

int publish_inputs(const OutputTarget *target, const Inputs *inputs, const char *title,
                   BuildPublication build, const void *context)
{
    Publisher publisher = {
        .target = target, .inputs = inputs, .title = title, .build = build, .context = context};
    return target->kind == TO_DIRECTORY ? publish_directory(&publisher)
                                        : publish_document(&publisher);
}
