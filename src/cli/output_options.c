#include "cli/output_options.h"

#include "base/resources.h"

#include <string.h>
#include <unistd.h>

Option option_define_output_target(OutputTarget *target, const char *formats)
{
    OutputOptions *options = &target->options;
    *target = (OutputTarget){
        .options = output_get_default_options(FORMAT_SVG),
        .table = {
            option_define_output(&target->path,
                                 "write one FILE, or a file for each page into DIR/"),
            option_define_text("format", "NAME", &target->format_name, formats),
            option_define_real("dpi", "N", &options->dpi, 10, 4800, "PNG resolution (default 300)"),
            option_define_flag("transparent", &options->is_transparent, "PNG with no background"),
            option_define_flag("outlines", &options->outlines,
                               "turn text into shapes that need no font"),
            option_define_threads(&target->threads),
        }};
    return option_include_table(target->table);
}

static bool parse_path_format(const char *path, Format *format)
{
    g_autofree char *extension = g_strdup(output_path_find_extension(path));
    char *compression_suffix = *extension ? strchr(extension + 1, '.') : nullptr;
    if (compression_suffix) {
        *compression_suffix = '\0';
    }
    return *extension && format_parse(extension + 1, format, nullptr);
}

int output_target_resolve(OutputTarget *target, Format default_format)
{
    const char *path = target->path, *name = target->format_name;
    Format *format = &target->options.format;
    target->kind = output_path_get_kind(path);
    *format = target->kind == TO_DIRECTORY ? FORMAT_SVG : default_format;
    g_autoptr(GError) error = nullptr;
    if (name && !format_parse(name, format, &error)) {
        return report_usage_error("--format: %s", error->message);
    }
    Format path_format = *format;
    if (target->kind == TO_FILE && !parse_path_format(path, &path_format) && !name &&
        !output_path_is_stream(path)) {
        return report_usage_error("%s names no format; end it in .svg, .svgz, .pdf, .png, .eps, "
                                  ".tex or .html, or in / for a directory",
                                  path);
    }
    if (name && path_format != *format) {
        return report_usage_error("--format %s does not suit the name %s", name, path);
    }
    *format = path_format;
    const FormatInfo *info = format_get_info(*format);
    if (info->is_binary && target->kind == TO_STANDARD_OUTPUT && isatty(STDOUT_FILENO)) {
        return report_usage_error("%s is not for a terminal; name a file with -o", info->name);
    }
    if (!info->is_raster) {
        option_warn_unused("dpi", "on any format but PNG");
        option_warn_unused("transparent", "on any format but PNG");
    }
    return STATUS_DONE;
}

int report_load_failure(const GError *error)
{
    return error->domain == RESOURCE_ERROR ? report_usage_error("%s", error->message)
                                           : report_failure("%s", error->message);
}
