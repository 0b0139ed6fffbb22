#include "cli/page_files.h"

#include "game/position.h"

#include <string.h>

void page_files_clear(PageFiles *files)
{
    g_clear_pointer(&files->document, document_free);
    if (files->bytes) {
        g_string_free(g_steal_pointer(&files->bytes), true);
    }
}

char *page_files_build_path(const PageFiles *files, int index)
{
    const Publication *publication = files->publication;
    const char *path = files->target->path;
    const char *suffix = publication->suffix ? publication->suffix : "";
    if (files->target->kind != TO_DIRECTORY) {
        path = path ? path : "-";
        const char *extension = output_path_find_extension(path);
        return g_strdup_printf("%.*s%s%s", (int)(extension - path), path, suffix, extension);
    }
    int part = NONE, last_part = NONE;
    if (publication->naming == NAMING_PAGES) {
        part = index + 1;
        last_part = publication->pages.page_count;
    } else if (publication->naming == NAMING_STEPS) {
        part = publication->get_step(publication->pages.source, index);
        last_part = publication->last_step;
    }
    g_autofree char *stem = g_strconcat(files->stem, suffix, nullptr);
    return output_path_build(path, stem, files->game, part, last_part,
                             format_get_info(files->target->options.format)->extension);
}

bool page_files_add_page(PageFiles *files, int index, const EncodedPage *page, GError **error)
{
    const Publication *publication = files->publication;
    if (!files->document) {
        files->document = document_new(&files->target->options, publication->title);
        files->bytes = g_string_new(nullptr);
    }
    if (!document_append_page(files->document, page, files->bytes, error)) {
        return false;
    }
    if (pages_share_file(files->target, publication) && index + 1 < publication->pages.page_count) {
        return true;
    }
    g_autofree char *path = page_files_build_path(files, index);
    bool staged = document_finish(files->document, files->bytes, error) &&
                  output_set_stage_file(files->set, path, files->bytes, error);
    page_files_clear(files);
    return staged;
}

/* Steps over "-" and a number of `min_digits` to 9 digits; NONE if `*text` does not start so. */
static int parse_number(const char **text, size_t min_digits)
{
    size_t digits = **text == '-' ? strspn(*text + 1, "0123456789") : 0;
    if (digits < min_digits || digits > 9) {
        return NONE;
    }
    int number = (int)g_ascii_strtoll(*text + 1, nullptr, 10);
    *text += 1 + digits;
    return number;
}

static guint find_lower_bound(const GPtrArray *names, const char *prefix)
{
    guint low = 0;
    for (guint high = names->len; low < high;) {
        guint middle = (low + high) / 2;
        if (strcmp(names->pdata[middle], prefix) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void clear_existing_file(void *file)
{
    g_free(((ExistingFile *)file)->path);
}

GArray *existing_files_find(const char *directory, const GPtrArray *names, const char *stem,
                            bool has_game)
{

    GArray *files = g_array_new(false, false, sizeof(ExistingFile));
    g_array_set_clear_func(files, clear_existing_file);
    for (guint i = find_lower_bound(names, stem);
         i < names->len && g_str_has_prefix(names->pdata[i], stem); i++) {
        const char *name = names->pdata[i], *rest = name + strlen(stem);
        ExistingFile file = {.game = has_game ? parse_number(&rest, GAME_DIGITS) : NONE};
        bool is_short = strcspn(rest, ".") <= GAME_DIGITS; /* unlike a game number */
        file.part = parse_number(&rest, MIN_PART_DIGITS);
        if (rest == strrchr(name, '.') && is_short && (has_game ? file.game : file.part) != NONE) {
            file.path = g_build_filename(directory, name, nullptr);
            g_array_append_val(files, file);
        }
    }
    return files;
}

char *format_page_count_error(const Publication *publication)
{
    return g_strdup_printf("there are %d pages, and this format holds one; write to a directory "
                           "(-o DIR/) or a PDF",
                           publication->pages.page_count);
}
