#include "cli/inputs.h"

#include "cli/output_path.h"
#include "record/reader.h"
#include "solve/position_reader.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    InputGame game; /* first, so that the command can take an InputItem for an InputGame */
    RecordSource *source;
    const char *noun;
} InputItem;

/* The -e texts come first, then the files. */
typedef struct {
    const Inputs *inputs;
    const Batch *command;
    const char *noun; /* "game" or "position" */
    guint text_count;
    GPtrArray *paths; /* ends with nullptr; for a text, a placeholder */
    GStrv stems;
    guint index;
    RecordReader *records; /* at most one of these two is open */
    PositionReader *positions;
} InputIterator;

void inputs_clear(Inputs *inputs)
{
    g_clear_pointer(&inputs->paths, g_strfreev);
    g_clear_pointer(&inputs->texts, g_ptr_array_unref);
}

Option option_define_record(Inputs *inputs)
{
    return option_set_letter(
        'e', option_define_texts("record", "RECORD", &inputs->texts,
                                 "read this text, such as '2+ 1(3)2'; may be repeated"));
}

Option option_define_strict(Inputs *inputs)
{
    return option_define_flag("strict", &inputs->strict, "treat an ambiguous move as an error");
}

Option option_define_game(Inputs *inputs)
{
    return option_define_integer("game", &inputs->game, 1, G_MAXINT,
                                 "take only game N of each input");
}

Option option_define_positions(Inputs *inputs)
{
    inputs->accepts_positions = true;
    return option_define_flag("positions", &inputs->positions,
                              "read position strings, such as 0.AB|AB, one to a line");
}

static bool is_open(const InputIterator *iterator)
{
    return iterator->records || iterator->positions;
}

static void open_input(InputIterator *iterator, GError **error)
{
    const Inputs *inputs = iterator->inputs;
    const char *path = iterator->paths->pdata[iterator->index];
    const char *text =
        iterator->index < iterator->text_count ? inputs->texts->pdata[iterator->index] : nullptr;
    if (inputs->positions) {
        iterator->positions =
            text ? position_reader_new(text, strlen(text)) : position_reader_open(path, error);
    } else {
        iterator->records =
            text ? record_reader_new(text, strlen(text)) : record_reader_open(path, error);
    }
}

static void close_input(InputIterator *iterator)
{
    g_clear_pointer(&iterator->records, record_reader_free);
    g_clear_pointer(&iterator->positions, position_reader_free);
}

static RecordSource *read_source(const InputIterator *iterator)
{
    return iterator->records ? record_reader_next(iterator->records)
                             : position_reader_next(iterator->positions);
}

/* Takes `failure`. */
static RecordSource *create_failed_source(char *failure)
{
    RecordSource *source = g_new0(RecordSource, 1);
    source->failure = failure;
    return source;
}

/* The next selected source of the current input, or nullptr. Closes the input after its last. */
static RecordSource *read_selected_source(InputIterator *iterator)
{
    g_autoptr(GError) error = nullptr;
    if (!is_open(iterator)) {
        open_input(iterator, &error);
    }
    if (error) {
        return create_failed_source(g_strdup(error->message));
    }
    int selected = iterator->inputs->game;
    int skipped_count = 0;
    RecordSource *source = nullptr;
    while ((source = read_source(iterator)) && !source->failure && source->number < selected) {
        skipped_count++;
        record_source_free(source);
    }
    if (!source && selected) {
        source = create_failed_source(g_strdup_printf("there is no %s %d; the last is %s %d",
                                                      iterator->noun, selected, iterator->noun,
                                                      skipped_count));
    }
    if (!source || selected) {
        close_input(iterator);
    }
    return source;
}

static const char *get_input_name(const InputIterator *iterator)
{
    const char *path = iterator->paths->pdata[iterator->index];
    if (iterator->index < iterator->text_count) {
        return iterator->inputs->positions ? "<position>" : "<record>";
    }
    return g_str_equal(path, "-") ? "<stdin>" : path;
}

static void *read_item(void *context)
{
    InputIterator *iterator = context;
    InputItem *item = nullptr;
    while (!item && iterator->stems[iterator->index]) {
        RecordSource *source = read_selected_source(iterator);
        if (source) {
            item = g_new(InputItem, 1);
            *item = (InputItem){.game = {.name = get_input_name(iterator),
                                         .stem = iterator->stems[iterator->index],
                                         .number = source->number,
                                         .text = source->text},
                                .source = source,
                                .noun = iterator->noun};
        }
        iterator->index += !is_open(iterator);
    }
    return item;
}

static void free_item(void *data)
{
    InputItem *item = data;
    g_clear_pointer(&item->game.record, record_free);
    g_clear_pointer(&item->game.position, position_string_free);
    record_source_free(item->source);
    g_free(item);
}

/* `22` is a game of 22 spots, and `0.AB|AB` is no game, but the user may have meant a position. */
static void suggest_positions_option(Job *job, const InputItem *item)
{
    const char *text = item->source->text;
    const Record *record = item->game.record;
    if (!text || item->game.number > 1 || (record && record->game->move_count > 0)) {
        return;
    }
    g_autoptr(PositionReader) reader = position_reader_new(text, strlen(text));
    g_autoptr(RecordSource) line = position_reader_next(reader);
    g_autoptr(GPtrArray) diagnostics = diagnostics_new();
    g_autoptr(PositionString) position = position_source_parse(line, diagnostics);
    if (position) {
        job_add_message(job, MESSAGE_NOTE, (MessageLocation){.file = item->game.name},
                        "'%.60s' is also a position string; to read it as one, add --positions",
                        position->text);
    }
}

static void process_item(Job *job, void *context)
{
    const InputIterator *iterator = context;
    InputItem *item = job->item;
    const RecordSource *source = item->source;
    g_autoptr(GPtrArray) diagnostics = diagnostics_new();
    if (iterator->inputs->positions) {
        item->game.position = position_source_parse(source, diagnostics);
    } else {
        item->game.record = record_resolve(source, iterator->inputs->strict, diagnostics);
    }
    for (guint i = 0; i < diagnostics->len; i++) {
        diagnostic_format(diagnostics->pdata[i], item->game.name, job->messages);
    }
    if (iterator->inputs->accepts_positions && !iterator->inputs->positions) {
        suggest_positions_option(job, item);
    }
    job->failed = !item->game.record && !item->game.position;
    if (!job->failed) {
        iterator->command->work(job, iterator->command->context);
    }
}

static void finish_item(Job *job, void *context)
{
    const Batch *command = ((const InputIterator *)context)->command;
    if (command->finish) {
        command->finish(job, command->context);
    }
}

int inputs_run(const Inputs *inputs, Batch batch)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    InputIterator iterator = {.inputs = inputs,
                              .command = &batch,
                              .noun = inputs->positions ? "position" : "game",
                              .text_count = inputs->texts ? inputs->texts->len : 0,
                              .paths = paths};
    if (inputs->positions && inputs->strict) {
        option_warn_unused("strict", "with --positions");
    }
    for (guint i = 0; i < iterator.text_count; i++) {
        g_ptr_array_add(paths, (char *)iterator.noun);
    }
    for (char **path = inputs->paths; path && *path; path++) {
        g_ptr_array_add(paths, *path);
    }
    if (paths->len == 0) {
        g_ptr_array_add(paths, "-");
        if (isatty(STDIN_FILENO)) {
            message_print(MESSAGE_NOTE, NO_LOCATION, "reading from the terminal; end with Ctrl-D");
        }
    }
    g_ptr_array_add(paths, nullptr);
    g_auto(GStrv) stems = iterator.stems =
        output_path_list_stems((const char *const *)paths->pdata);
    int status = batch_run(&(Batch){.threads = batch.threads,
                                    .unit = inputs->positions ? "positions" : "games",
                                    .next = read_item,
                                    .free_item = free_item,
                                    .work = process_item,
                                    .finish = finish_item,
                                    .context = &iterator,
                                    .writer = batch.writer});
    close_input(&iterator);
    return status;
}

void job_add_game_message(Job *job, MessageKind kind, const char *format, ...)
{
    const InputItem *item = job->item;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    MessageLocation location = {item->game.name, item->source->origin.line,
                                item->source->origin.column, nullptr};
    job_add_message(job, kind, location, "%s %d: %s", item->noun, item->game.number, text);
}
