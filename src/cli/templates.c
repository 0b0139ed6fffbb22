#include "cli/commands.h"

#include "base/resources.h"
#include "cli/atomic_writer.h"
#include "cli/options.h"
#include "cli/output_path.h"

static const Usage usage = {
    "DIR",
    "Copies the built-in themes, page templates, wording and viewer into a directory for editing.",
    "sprouts templates my-templates",
};

static bool is_modified(const char *path, GBytes *bytes)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return false;
    }
    g_autoptr(GMappedFile) file = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                      ? g_mapped_file_new(path, false, nullptr)
                                      : nullptr;
    g_autoptr(GBytes) old = file ? g_mapped_file_get_bytes(file) : nullptr;
    return !old || !g_bytes_equal(old, bytes);
}

static int export_resource(const char *directory, const char *resource, bool force)
{
    g_autofree char *path = g_build_filename(directory, resource, nullptr);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GBytes) bytes = resource_read(resource);
    g_autoptr(GError) error = nullptr;
    if (!force && is_modified(path, bytes)) {
        return report_failure("%s has been edited, and is kept; --force replaces it", path);
    }
    if (!output_path_create_directory(parent)) {
        return STATUS_FAILED;
    }
    return save_file(path, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), &error)
               ? STATUS_DONE
               : report_failure("%s", error->message);
}

int command_run_templates(int argc, char **argv)
{
    bool force = false;
    const Option options[] = {
        option_define_flag("force", &force, "replace copies that have been edited"),
        OPTIONS_END,
    };
    g_auto(GStrv) operands = nullptr;
    if (!options_parse(&usage, options, argc, argv, &operands)) {
        return STATUS_USAGE;
    }
    if (g_strv_length(operands) != 1) {
        return report_usage_error("name one directory to copy the templates into");
    }
    if (!output_path_create_directory(operands[0])) {
        return STATUS_FAILED;
    }
    int status = STATUS_DONE;
    g_auto(GStrv) resources = resource_list_paths();
    for (char **resource = resources; *resource; resource++) {
        status =
            export_resource(operands[0], *resource, force) == STATUS_DONE ? status : STATUS_FAILED;
    }
    return status;
}
