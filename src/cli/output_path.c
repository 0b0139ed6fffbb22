#include "cli/output_path.h"

#include "cli/messages.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Leaves space for the numbers and the extension in a file name of 255 bytes. */
constexpr int MAX_STEM_BYTES = 200;

OutputPathKind output_path_get_kind(const char *path)
{
    if (!path || g_str_equal(path, "-")) {
        return TO_STANDARD_OUTPUT;
    }
    bool is_directory = g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR);
    return is_directory ? TO_DIRECTORY : TO_FILE;
}

bool output_path_is_stream(const char *path)
{
    struct stat file;
    return output_path_get_kind(path) == TO_STANDARD_OUTPUT || g_str_equal(path, "/dev/stdout") ||
           g_str_has_prefix(path, "/dev/fd/") ||
           (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode));
}

const char *output_path_find_extension(const char *path)
{
    const char *end = path + strlen(path);
    gssize length = end - path - (g_str_has_suffix(path, ".gz") ? 3 : 0);
    const char *dot = g_strrstr_len(path, length, ".");
    return dot && !strchr(dot, '/') ? dot : path + length;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

GPtrArray *output_path_list_names(const char *directory, const char *extension)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *suffix = g_strconcat(".", extension, nullptr);
    g_autoptr(GDir) entries = g_dir_open(directory, 0, nullptr);
    for (const char *name = nullptr; entries && (name = g_dir_read_name(entries));) {
        if (g_str_has_suffix(name, suffix)) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

bool output_path_create_directory(const char *directory)
{
    if (g_mkdir_with_parents(directory, 0777) != 0 || access(directory, W_OK | X_OK) != 0) {
        report_failure("cannot write into the directory %s: %s", directory, g_strerror(errno));
        return false;
    }
    return true;
}

char *output_path_build(const char *directory, const char *stem, gint64 game, int part,
                        int last_part, const char *extension)
{
    g_autoptr(GString) name = g_string_new(stem);
    if (game >= 0) {
        g_string_append_printf(name, "-%0*" G_GINT64_FORMAT, GAME_DIGITS, game);
    }
    if (part >= 0) {
        int digits = MIN_PART_DIGITS;
        for (int rest = last_part / 100; rest > 0; rest /= 10) {
            digits++;
        }
        g_string_append_printf(name, "-%0*d", digits, part);
    }
    g_string_append_printf(name, ".%s", extension);
    return g_build_filename(directory, name->str, nullptr);
}

static void remove_extension(char *name)
{
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
}

/* The file's name, then with its directory, then with its extension too, as `detail` rises. */
static char *build_stem(const char *path, int detail)
{
    g_autofree char *name = g_path_get_basename(g_str_equal(path, "-") ? "stdin" : path);
    if (detail < 2) {
        if (g_str_has_suffix(name, ".gz")) {
            remove_extension(name);
        }
        remove_extension(name);
    }
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *directory = g_path_get_basename(parent);
    bool with_directory = detail > 0 && !strchr("./", directory[0]);
    g_autofree char *whole =
        with_directory ? g_strjoin("-", directory, name, nullptr) : g_strdup(name);
    /* Some file systems take only UTF-8, and a leading dot would hide the pictures. */
    g_autofree char *valid = g_utf8_make_valid(whole + strspn(whole, "."), -1);
    const char *end = nullptr;
    g_utf8_validate_len(valid, MIN(strlen(valid), MAX_STEM_BYTES), &end);
    return g_strndup(valid, end - valid);
}

/* Counts one more use of a stem, and returns the count. Some file systems ignore case. */
static int count_use(GHashTable *uses, const char *stem)
{
    char *key = g_utf8_casefold(stem, -1);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(uses, key)) + 1;
    g_hash_table_insert(uses, key, GINT_TO_POINTER(count));
    return count;
}

static bool is_shared(GHashTable *uses, const char *stem)
{
    g_autofree char *key = g_utf8_casefold(stem, -1);
    return GPOINTER_TO_INT(g_hash_table_lookup(uses, key)) > 1;
}

GStrv output_path_list_stems(const char *const *paths)
{
    guint count = g_strv_length((char **)paths);
    GStrv stems = g_new0(char *, count + 1);
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (int detail = 0; detail <= 2; detail++) {
        for (guint i = 0; i < count; i++) {
            if (detail == 0 || is_shared(uses, stems[i])) {
                g_free(stems[i]);
                stems[i] = build_stem(paths[i], detail);
            }
        }
        g_hash_table_remove_all(uses);
        for (guint i = 0; i < count; i++) {
            count_use(uses, stems[i]);
        }
    }
    /* Stems that still collide get their index on the command line. */
    for (guint i = 0; i < count; i++) {
        bool has_collision = is_shared(uses, stems[i]);
        while (has_collision) {
            g_autofree char *shorter = stems[i];
            stems[i] = g_strdup_printf("%s_%u", shorter, i + 1);
            has_collision = count_use(uses, stems[i]) > 1;
        }
    }
    return stems;
}
