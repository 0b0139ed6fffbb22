/* The steps that the writers of publish.h share. */
#ifndef SPROUTS_CLI_PAGE_FILES_H
#define SPROUTS_CLI_PAGE_FILES_H

#include "cli/output_options.h"
#include "cli/output_set.h"
#include "cli/publication.h"

/* Puts a publication's pages, in order, into documents, and stages each in a set. */
typedef struct {
    const OutputTarget *target;
    const Publication *publication;
    const char *stem; /* in a directory */
    gint64 game;      /* in a directory: the number in the names, or NONE */
    OutputSet *set;

    Document *document;
    GString *bytes;
} PageFiles;

void page_files_clear(PageFiles *files);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PageFiles, page_files_clear)

[[nodiscard]] bool page_files_add_page(PageFiles *files, int index, const EncodedPage *page,
                                       GError **error);

/* The path of the file that holds the page with this index. The caller frees it. */
char *page_files_build_path(const PageFiles *files, int index);

/* The numbers in the name of a file in an output directory; NONE where it has none. */
typedef struct {
    gint64 game;
    int part;
    char *path;
} ExistingFile;

/* The ExistingFile of each of the sorted `names` that output_path_build could have made from
 * `stem`, with or without a game's number. The caller unrefs the result. */
GArray *existing_files_find(const char *directory, const GPtrArray *names, const char *stem,
                            bool has_game);

/* The usage error for several pages in a format that holds one. The caller frees it. */
char *format_page_count_error(const Publication *publication);

static inline bool pages_share_file(const OutputTarget *target, const Publication *publication)
{
    return target->kind != TO_DIRECTORY || publication->naming == NAMING_WHOLE;
}

#endif
