/* sprouts puzzles: a puzzle set, as JSON. */
#include "cli/commands.h"

#include "cli/atomic_writer.h"
#include "cli/output_path.h"
#include "cli/puzzle_request.h"
#include "output/output.h"
#include "puzzle/set_file.h"

#include <string.h>

static const Usage usage = {
    .summary = "Make a set of puzzles with proved answers, as JSON for 'sprouts sheet'.",
    .examples = "sprouts puzzles -o set.json\n"
                "sprouts puzzles --kind win,who --level medium --count 12 --seed 7\n"
                "sprouts puzzles --from games.txt -o club.json",
};

static int save_set(const PuzzleSet *set, const char *output)
{
    bool is_directory = output_path_get_kind(output) == TO_DIRECTORY;
    if (is_directory && !output_path_create_directory(output)) {
        return STATUS_FAILED;
    }
    g_autofree char *path = is_directory
                                ? output_path_build(output, "puzzles", NONE, NONE, 0, "json")
                                : g_strdup(output);
    g_autofree char *text = puzzle_set_write(set);
    g_autoptr(GError) error = nullptr;
    return save_file(path, text, strlen(text), &error) ? STATUS_DONE
                                                       : report_failure("%s", error->message);
}

static bool has_picture_extension(const char *output)
{
    const char *dot = output_path_get_kind(output) == TO_FILE ? strrchr(output, '.') : nullptr;
    Format format;
    return dot && format_parse(dot + 1, &format, nullptr);
}

int command_run_puzzles(int argc, char **argv)
{
    RequestOptions request;
    const char *output = nullptr;
    int threads = 0;
    const Option options[] = {
        option_define_request(&request),
        option_define_output(&output, "write the set to this file"),
        option_define_threads(&threads),
        OPTIONS_END,
    };
    g_auto(GStrv) operands = nullptr;
    if (!options_parse(&usage, options, argc, argv, &operands)) {
        return STATUS_USAGE;
    }
    if (has_picture_extension(output)) {
        return report_usage_error(
            "a set is JSON, which does not suit the name %s; 'sprouts sheet' makes pages", output);
    }
    g_autoptr(PuzzleSet) set = nullptr;
    int status = request_make_set(&request, threads, &set);
    return set && save_set(set, output) != STATUS_DONE ? STATUS_FAILED : status;
}
