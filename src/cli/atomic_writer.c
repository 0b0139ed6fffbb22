/* g_file_set_contents would wait for the disk once for each picture, and cannot stream. */
#include "cli/atomic_writer.h"

#include "cli/interrupt.h"
#include "cli/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

struct AtomicWriter {
    char *path;      /* as the user wrote it; nullptr for standard output */
    char *target;    /* the file to replace, past any symbolic links */
    char *temporary; /* nullptr if the output is written directly, and after the commit */
    GList cleanup_link;
    gzFile stream;
    int error_number;
    bool is_compressed, is_terminal, is_empty;
};

static GHashTable *input_ids;

static char *format_file_id(const struct stat *file)
{
    return g_strdup_printf("%ju:%ju", (uintmax_t)file->st_dev, (uintmax_t)file->st_ino);
}

static bool is_standard_stream(const char *path)
{
    return !path || g_str_equal(path, "-");
}

void protect_input(const char *path)
{
    struct stat file;
    int failed = is_standard_stream(path) ? fstat(STDIN_FILENO, &file) : stat(path, &file);
    if (failed || !S_ISREG(file.st_mode)) {
        return;
    }
    if (!input_ids) {
        input_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    }
    g_hash_table_add(input_ids, format_file_id(&file));
}

static bool is_input(const struct stat *file)
{
    g_autofree char *id = input_ids ? format_file_id(file) : nullptr;
    return id && g_hash_table_contains(input_ids, id);
}

bool path_is_protected(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && is_input(&file);
}

static bool is_standard_output(const struct stat *file)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

static void set_write_error(const AtomicWriter *writer, int number, const char *reason,
                            GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(number), "cannot write %s: %s",
                writer->path ? writer->path : "to standard output", reason);
}

static void record_result(AtomicWriter *writer, bool succeeded)
{
    if (!succeeded && !writer->error_number) {
        writer->error_number = errno ? errno : EIO;
    }
}

static bool check_result(const AtomicWriter *writer, GError **error)
{
    if (writer->error_number) {
        set_write_error(writer, writer->error_number, g_strerror(writer->error_number), error);
    }
    return !writer->error_number;
}

/* Unlike realpath, it follows a link whose target does not exist yet. The chain has no loop, or
 * stat would have failed with ELOOP. */
static char *resolve_links(const char *path)
{
    g_autofree char *link = g_file_read_link(path, nullptr);
    if (!link) {
        return g_strdup(path);
    }
    g_autofree char *directory = g_path_get_dirname(path);
    g_autofree char *relative = g_build_filename(directory, link, nullptr);
    return resolve_links(g_path_is_absolute(link) ? link : relative);
}

/* `old` is the file that it will replace, or nullptr. Returns the descriptor, or -1. */
static int create_temporary(AtomicWriter *writer, const struct stat *old)
{
    if (old ? access(writer->path, W_OK) != 0 : errno != ENOENT) {
        return -1;
    }
    writer->target = resolve_links(writer->path);
    g_autofree char *directory = g_path_get_dirname(writer->target);
    g_autofree char *temporary = g_build_filename(directory, ".sprouts-XXXXXX", nullptr);
    interrupt_block();
    int descriptor = g_mkstemp_full(temporary, O_WRONLY, 0666);
    if (descriptor >= 0) {
        writer->cleanup_link.data = writer->temporary = g_steal_pointer(&temporary);
        interrupt_add_cleanup_path(&writer->cleanup_link);
    }
    interrupt_unblock();
    if (descriptor >= 0 && old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    return descriptor;
}

AtomicWriter *atomic_writer_new(const char *path, GError **error)
{
    g_autoptr(AtomicWriter) writer = g_new(AtomicWriter, 1);
    *writer = (AtomicWriter){.path = is_standard_stream(path) ? nullptr : g_strdup(path),
                             .is_compressed = path && g_str_has_suffix(path, ".gz"),
                             .is_empty = true};
    struct stat old;
    bool exists = (writer->path ? stat(path, &old) : fstat(STDOUT_FILENO, &old)) == 0;
    if (exists && is_input(&old)) {
        set_write_error(writer, EEXIST, "it is also an input, which would be lost", error);
        return nullptr;
    }
    int descriptor = -1;
    if (!writer->path || (exists && is_standard_output(&old))) {
        writer->is_terminal = isatty(STDOUT_FILENO);
        descriptor = dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(old.st_mode)) {
        descriptor = open(path, O_WRONLY);
    } else {
        descriptor = create_temporary(writer, exists ? &old : nullptr);
    }
    /* In mode T, zlib buffers the bytes and does not compress them. */
    writer->stream = gzdopen(descriptor, writer->is_compressed ? "wb" : "wbT");
    record_result(writer, writer->stream);
    return check_result(writer, error) ? g_steal_pointer(&writer) : nullptr;
}

bool atomic_writer_write(AtomicWriter *writer, const void *data, size_t size)
{
    if (size > 0 && !writer->error_number) {
        writer->is_empty = false;
        record_result(writer, gzfwrite(data, 1, size, writer->stream) == size);
        if (writer->is_terminal) {
            progress_clear();
            atomic_writer_flush(writer);
        }
    }
    return !writer->error_number;
}

void atomic_writer_flush(AtomicWriter *writer)
{
    /* A flush would make compressed bytes depend on timing. */
    if (!writer->is_compressed) {
        record_result(writer, gzflush(writer->stream, Z_SYNC_FLUSH) == Z_OK);
    }
}

bool atomic_writer_finish(AtomicWriter *writer, GError **error)
{
    record_result(writer, gzclose(g_steal_pointer(&writer->stream)) == Z_OK);
    return check_result(writer, error);
}

const char *atomic_writer_get_temporary_path(const AtomicWriter *writer)
{
    return writer->temporary;
}

static void release_temporary(AtomicWriter *writer, bool commit)
{
    if (!writer->temporary) {
        return;
    }
    interrupt_block();
    record_result(writer, !commit || rename(writer->temporary, writer->target) == 0);
    if (!commit || writer->error_number) {
        unlink(writer->temporary);
    }
    interrupt_remove_cleanup_path(&writer->cleanup_link);
    interrupt_unblock();
    g_clear_pointer(&writer->temporary, g_free);
}

bool atomic_writer_commit(AtomicWriter *writer, GError **error)
{
    release_temporary(writer, true);
    return check_result(writer, error);
}

void atomic_writer_free(AtomicWriter *writer)
{
    if (writer) {
        g_clear_pointer(&writer->stream, gzclose);
        release_temporary(writer, false);
        g_free(writer->path);
        g_free(writer->target);
        g_free(writer);
    }
}

AtomicWriter *atomic_writer_open(const char *path)
{
    g_autoptr(GError) error = nullptr;
    AtomicWriter *writer = atomic_writer_new(path, &error);
    if (!writer) {
        report_failure("%s", error->message);
    }
    return writer;
}

int atomic_writer_close(AtomicWriter *writer, int status)
{
    g_autoptr(GError) error = nullptr;
    bool keeps_old_file = status != STATUS_DONE && writer->is_empty;
    if (!atomic_writer_finish(writer, &error) ||
        (!keeps_old_file && !atomic_writer_commit(writer, &error))) {
        status = report_failure("%s", error->message);
    }
    atomic_writer_free(writer);
    return status;
}

bool save_file(const char *path, const void *data, size_t size, GError **error)
{
    g_autoptr(AtomicWriter) writer = atomic_writer_new(path, error);
    if (writer) {
        atomic_writer_write(writer, data, size);
    }
    return writer && atomic_writer_finish(writer, error) && atomic_writer_commit(writer, error);
}
