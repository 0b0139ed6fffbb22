/* sprouts sheet: a puzzle set as printable pages. */
#include "cli/commands.h"

#include "base/text_input.h"
#include "cli/batch.h"
#include "cli/publish.h"
#include "cli/sheet_options.h"
#include "puzzle/set_file.h"
#include "sheet/page_renderer.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void show_progress(int done, int count)
{
    progress_show("%d of %d answers proved", done, count);
}

static int read_set(const char *path, PuzzleSet **set)
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *text = text_read_file(path, MAX_SET_BYTES, &error);
    *set = text ? puzzle_set_read(text, ANSWER_NODES, show_progress, &error) : nullptr;
    progress_clear();
    g_auto(GStrv) lines = g_strsplit(error ? error->message : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        message_print(MESSAGE_ERROR,
                      (MessageLocation){.file = g_str_equal(path, "-") ? "<stdin>" : path}, "%s",
                      *line);
    }
    if (text && !strstr(text, "\"kind\"") && !*set) {
        message_print(MESSAGE_NOTE, NO_LOCATION,
                      "to make puzzles from a file of games, name it with --from");
    }
    return *set ? STATUS_DONE : STATUS_FAILED;
}

static void prepare_puzzle(Job *job, void *sheet)
{
    sheet_prepare_puzzle(sheet, (int)job->index);
}

static Scene *render_page(const void *plan, int page, GError **error)
{
    return page_plan_render_page(plan, page, error);
}

static Publication create_publication(const PagePlan *plan, const char *suffix)
{
    return (Publication){
        {(int)plan->pages->len, render_page, plan}, .suffix = suffix, .naming = NAMING_PAGES};
}

static int print_set(const SheetCommand *command, const PuzzleSet *set)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Sheet) sheet = sheet_new(set, command->sheet, &error);
    if (sheet) {
        batch_run(&(Batch){.threads = command->target.threads,
                           .unit = "pictures",
                           .count = set->puzzles->len,
                           .work = prepare_puzzle,
                           .context = sheet});
    }
    if (!sheet || !sheet_plan_pages(sheet, &error)) {
        return report_failure("%s", error->message);
    }
    if (sheet->model.card_layout.has_short_page) {
        message_print(
            MESSAGE_WARNING, NO_LOCATION,
            "some pages hold fewer than %d puzzles, to keep the minimum distance between lines",
            command->sheet.per_page);
    }
    g_auto(GStrv) stems = output_path_list_stems(
        (const char *[]){*command->operands ? *command->operands : "sheet", nullptr});
    /* The key is listed even if it has no pages, so that an earlier run's key does not remain. */
    const Publication publications[] = {create_publication(sheet->main_plan, nullptr),
                                        create_publication(sheet->key_plan, "-key")};
    return publish_set(&command->target, stems[0], publications, G_N_ELEMENTS(publications));
}

/* Standard input is read only on request, as a script may leave it open with nothing to come. */
static int obtain_set(const SheetCommand *command, PuzzleSet **set)
{
    if (*command->operands) {
        return read_set(*command->operands, set);
    }
    struct stat input;
    if (!request_is_given(&command->request) && fstat(STDIN_FILENO, &input) == 0 &&
        S_ISFIFO(input.st_mode)) {
        message_print(MESSAGE_NOTE, NO_LOCATION,
                      "making a new set; to print one from a pipe, name it as -");
    }
    return request_make_set(&command->request, command->target.threads, set);
}

int command_run_sheet(int argc, char **argv)
{
    g_auto(SheetCommand) command = {0};
    int status = sheet_command_parse(&command, argc, argv);
    if (status != STATUS_DONE) {
        return status;
    }
    g_autoptr(PuzzleSet) set = nullptr;
    status = obtain_set(&command, &set);
    int print_status = set ? print_set(&command, set) : STATUS_DONE;
    return MAX(status, print_status);
}
