/* The files under templates/, which are built into the program. */
#ifndef SPROUTS_BASE_RESOURCES_H
#define SPROUTS_BASE_RESOURCES_H

#include <glib.h>

/* The most that is read of a user's theme, wording or page. */
constexpr int MAX_TEMPLATE_BYTES = 16 << 20;

/* The domain of the error for a name that is not built in. */
#define RESOURCE_ERROR (resource_error_quark())
GQuark resource_error_quark(void);

/* The file with a path such as "themes/print.json", or nullptr. The caller unrefs it. */
GBytes *resource_read(const char *path);

/* The sorted paths of all the files. The caller frees them. */
GStrv resource_list_paths(void);

/* The names of the files in a directory that have this extension, without it. The caller frees
 * them.
 */
GStrv resource_list_names(const char *directory, const char *extension);

/* What a user means by `name`: the file at that path if it has a slash or ends in `extension`,
 * otherwise the built-in DIRECTORY/NAME.EXTENSION, as in ("themes", "print", ".json"). The error
 * for an unknown name lists the known ones. The bytes are UTF-8 text with a NUL after them. The
 * caller unrefs them. */
GBytes *resource_read_named(const char *directory, const char *name, const char *extension,
                            GError **error);

#endif
