#include "cli/output_set.h"

#include "cli/atomic_writer.h"
#include "cli/interrupt.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

static constexpr char PROVENANCE_ATTRIBUTE[] = "user.sprouts.output";

struct OutputSet {
    char *name;
    GPtrArray *writers;
    GHashTable *staged_paths;
    GPtrArray *claimed_paths;
};

OutputSet *output_set_new(const char *name)
{
    OutputSet *set = g_new(OutputSet, 1);
    *set = (OutputSet){g_strdup(name),
                       g_ptr_array_new_with_free_func((GDestroyNotify)atomic_writer_free),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
                       g_ptr_array_new_with_free_func(g_free)};
    return set;
}

void output_set_free(OutputSet *set)
{
    if (set) {
        g_free(set->name);
        g_ptr_array_unref(set->writers);
        g_hash_table_unref(set->staged_paths);
        g_ptr_array_unref(set->claimed_paths);
        g_free(set);
    }
}

/* A hash, since a short attribute is stored in the inode and takes no block of its own. */
static char *compute_provenance(const OutputSet *set, const char *path, const struct stat *file)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *facts =
        g_strdup_printf("%s/%s/%jd/%jd.%09ld", set->name, name, (intmax_t)file->st_size,
                        (intmax_t)file->st_mtim.tv_sec, file->st_mtim.tv_nsec);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, facts, -1);
}

bool output_set_stage_file(OutputSet *set, const char *path, const GString *bytes, GError **error)
{
    AtomicWriter *writer = atomic_writer_new(path, error);
    if (!writer) {
        return false;
    }
    g_ptr_array_add(set->writers, writer);
    g_hash_table_add(set->staged_paths, g_strdup(path));
    atomic_writer_write(writer, bytes->str, bytes->len);
    if (!atomic_writer_finish(writer, error)) {
        return false;
    }
    const char *temporary = atomic_writer_get_temporary_path(writer);
    struct stat file;
    if (temporary && stat(temporary, &file) == 0) {
        /* Where this fails, a later run refuses to remove the file. */
        g_autofree char *provenance = compute_provenance(set, path, &file);
        setxattr(temporary, PROVENANCE_ATTRIBUTE, provenance, strlen(provenance), 0);
    }
    return true;
}

void output_set_claim_path(OutputSet *set, const char *path)
{
    g_ptr_array_add(set->claimed_paths, g_strdup(path));
}

static bool is_own_output(const OutputSet *set, const char *path, const struct stat *file)
{
    g_autofree char *expected = compute_provenance(set, path, file);
    char actual[64] = {};
    return lgetxattr(path, PROVENANCE_ATTRIBUTE, actual, sizeof actual - 1) > 0 &&
           g_str_equal(actual, expected) && !path_is_protected(path);
}

static bool remove_files(const GPtrArray *paths, GError **error)
{
    for (guint i = 0; i < paths->len; i++) {
        if (unlink(paths->pdata[i]) != 0) {
            g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno),
                        "cannot remove %s, which is left from an earlier run: %s",
                        (const char *)paths->pdata[i], g_strerror(errno));
            return false;
        }
    }
    return true;
}

bool output_set_commit(OutputSet *set, GError **error)
{
    g_autoptr(GPtrArray) stale_paths = g_ptr_array_new();
    for (guint i = 0; i < set->claimed_paths->len; i++) {
        char *path = set->claimed_paths->pdata[i];
        struct stat file;
        if (g_hash_table_contains(set->staged_paths, path) || lstat(path, &file) != 0) {
            continue;
        }
        if (!is_own_output(set, path, &file)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                        "%s would not match the new output, and is not known to be an unchanged "
                        "file of an earlier run; move or remove it, or choose another -o",
                        path);
            return false;
        }
        g_ptr_array_add(stale_paths, path);
    }
    interrupt_block();
    bool committed = remove_files(stale_paths, error);
    for (guint i = 0; i < set->writers->len && committed; i++) {
        committed = atomic_writer_commit(set->writers->pdata[i], error);
    }
    interrupt_unblock();
    return committed;
}
