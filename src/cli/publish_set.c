#include "cli/publish.h"

#include "cli/page_files.h"

typedef struct {
    PageFiles files;
    GHashTable *warnings; /* those that have been printed */
    bool has_failed;
} SetWriter;

static void stop_batch(Job *job, const GError *error)
{
    job_add_message(job, MESSAGE_ERROR, NO_LOCATION, "%s", error->message);
    job->is_last = true;
}

static void encode_page(Job *job, void *context)
{
    const PageFiles *files = &((const SetWriter *)context)->files;
    g_autoptr(GError) error = nullptr;
    job->result = output_encode_page(&files->target->options, &files->publication->pages,
                                     (int)job->index, &error);
    if (!job->result) {
        stop_batch(job, error);
    }
}

static void append_page(Job *job, void *context)
{
    SetWriter *writer = context;
    g_autoptr(EncodedPage) page = job->result;
    writer->has_failed |= !page;
    if (!page || writer->has_failed) {
        return;
    }
    for (guint i = 0; i < page->warnings->len; i++) {
        const char *warning = page->warnings->pdata[i];
        if (g_hash_table_add(writer->warnings, g_strdup(warning))) {
            job_add_message(job, MESSAGE_WARNING, NO_LOCATION, "%s", warning);
        }
    }
    g_autoptr(GError) error = nullptr;
    if (!page_files_add_page(&writer->files, (int)job->index, page, &error)) {
        writer->has_failed = true;
        stop_batch(job, error);
    }
}

static int check_target(const OutputTarget *target, const Publication *publication)
{
    if (pages_share_file(target, publication) && publication->pages.page_count > 1 &&
        !format_get_info(target->options.format)->is_multipage) {
        g_autofree char *text = format_page_count_error(publication);
        return report_usage_error("%s", text);
    }
    if (publication->suffix && publication->pages.page_count > 0 &&
        output_path_is_stream(target->path)) {
        return report_usage_error("this writes two files, and %s is not a file; name the first "
                                  "with -o",
                                  target->kind == TO_FILE ? target->path : "standard output");
    }
    return STATUS_DONE;
}

static void claim_existing_files(const PageFiles *files)
{
    const OutputTarget *target = files->target;
    const char *suffix = files->publication->suffix;
    if (target->kind == TO_FILE && !output_path_is_stream(target->path)) {
        g_autofree char *path = page_files_build_path(files, 0);
        output_set_claim_path(files->set, path);
    } else if (target->kind == TO_DIRECTORY && files->publication->naming != NAMING_WHOLE) {
        g_autofree char *stem = g_strconcat(files->stem, suffix, nullptr);
        g_autoptr(GPtrArray) names = output_path_list_names(
            target->path, format_get_info(target->options.format)->extension);
        g_autoptr(GArray) existing = existing_files_find(target->path, names, stem, false);
        for (guint i = 0; i < existing->len; i++) {
            output_set_claim_path(files->set, g_array_index(existing, ExistingFile, i).path);
        }
    }
}

int publish_set(const OutputTarget *target, const char *stem, const Publication *publications,
                int publication_count)
{
    int status = STATUS_DONE;
    for (int i = 0; i < publication_count && status == STATUS_DONE; i++) {
        status = check_target(target, &publications[i]);
    }
    if (status != STATUS_DONE) {
        return status;
    }
    if (target->kind == TO_DIRECTORY && !output_path_create_directory(target->path)) {
        return STATUS_FAILED;
    }
    g_autofree char *name =
        target->kind == TO_FILE ? g_path_get_basename(target->path) : g_strdup(stem);
    g_autoptr(OutputSet) set = output_set_new(name);
    g_autoptr(GHashTable) warnings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (int i = 0; i < publication_count && status == STATUS_DONE; i++) {
        SetWriter writer = {{target, &publications[i], stem, NONE, .set = set},
                            .warnings = warnings};
        claim_existing_files(&writer.files);
        status = batch_run(&(Batch){.threads = target->threads,
                                    .unit = "pages",
                                    .count = publications[i].pages.page_count,
                                    .work = encode_page,
                                    .finish = append_page,
                                    .context = &writer});
        page_files_clear(&writer.files);
    }
    g_autoptr(GError) error = nullptr;
    return status == STATUS_DONE && !output_set_commit(set, &error)
               ? report_failure("%s", error->message)
               : status;
}
