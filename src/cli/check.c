#include "cli/commands.h"
#include "cli/inputs.h"
#include "game/facts.h"
#include "record/json_record.h"
#include "record/serialize.h"
#include "solve/lands.h"

static const Usage USAGE = {
    .operands = "[FILE...]",
    .summary = "Check that records are legal, and state their facts.",
    .examples = "sprouts check games.txt\n"
                "sprouts check --tidy -e '3+ 1(4)1[2] 1(5)4 5(6)3'\n"
                "sprouts check --json games.txt -o games.json\n",
};

static void append_count(GString *out, int count, const char *singular, const char *plural)
{
    g_string_append_printf(out, "%d %s", count, count == 1 ? singular : plural);
}

static void append_outcome(GString *out, const Record *record, const Position *position)
{
    Player winner = position_get_winner(position, record->game->misere);
    if (winner == PLAYER_NONE) {
        g_string_append_printf(out, "%s to move",
                               player_get_numeral(move_get_player(position->move_count)));
        if (record->result != PLAYER_NONE) {
            g_string_append_printf(out, ", but the record says that %s won",
                                   player_get_numeral(record->result));
        }
        return;
    }
    g_autoptr(GArray) survivors = position_list_live_spots(position);
    g_string_append_printf(out, "over, %s won; survivor%s", player_get_numeral(winner),
                           survivors->len == 1 ? "" : "s");
    for (guint i = 0; i < survivors->len; i++) {
        g_string_append_printf(out, "%s %d", i ? "," : "", g_array_index(survivors, int, i));
    }
}

static void write_facts(Job *job, void *)
{
    const InputGame *input = job->item;
    const Record *record = input->record;
    const Game *game = record->game;
    g_autoptr(Position) position = game_build_position(game, game->move_count);
    GString *out = job->output;
    append_printable(out, input->name);
    g_string_append_printf(out, ":%" G_GINT64_FORMAT ": game %d", record->location.line,
                           record->number);
    if (record->players[0]) {
        g_autofree char *names =
            g_strdup_printf(" (%s - %s)", record->players[0], record->players[1]);
        append_printable(out, names);
    }
    g_string_append(out, ": ");
    append_count(out, game->start_spots, game->brussels ? "cross" : "spot",
                 game->brussels ? "crosses" : "spots");
    g_string_append(out, game->misere ? ", misère play, " : ", normal play, ");
    append_count(out, game->move_count, "move, ", "moves, ");
    append_count(out, position_count_lives(position), "life, ", "lives, ");
    append_count(out, position->region_count, "region; ", "regions; ");
    append_outcome(out, record, position);
    g_string_append_c(out, '\n');
}

static void write_tidy(Job *job, void *)
{
    const InputGame *input = job->item;
    g_autofree char *text = game_serialize(input->record->game);
    g_string_append(job->output, text);
    g_string_append_c(job->output, '\n');
}

static void add_text_or_null(cJSON *object, const char *key, const char *text)
{
    cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static void add_facts(cJSON *object, const Record *record)
{
    const Game *game = record->game;
    g_autoptr(Position) position = game_build_position(game, game->move_count);
    Player winner = position_get_winner(position, game->misere);
    bool is_over = winner != PLAYER_NONE;
    json_add_integer(object, "start_spots", game->start_spots);
    cJSON_AddBoolToObject(object, "brussels", game->brussels);
    cJSON_AddBoolToObject(object, "misere", game->misere);
    json_add_integer(object, "moves", game->move_count);
    json_add_integer(object, "spots", position_get_spot_count(position));
    json_add_integer(object, "lives", position_count_lives(position));
    json_add_integer(object, "regions", position->region_count);
    g_autofree char *string = position_format_string(position);
    add_text_or_null(object, "position", string);
    cJSON_AddBoolToObject(object, "over", is_over);
    add_text_or_null(object, "winner", player_get_numeral(is_over ? winner : record->result));
    if (is_over) {
        g_autoptr(GArray) survivors = position_list_live_spots(position);
        cJSON *list = cJSON_AddArrayToObject(object, "survivors");
        for (guint i = 0; i < survivors->len; i++) {
            json_add_integer(list, nullptr, g_array_index(survivors, int, i));
        }
    } else {
        cJSON_AddNullToObject(object, "survivors");
    }
}

static void write_json(Job *job, void *)
{
    const InputGame *input = job->item;
    g_autoptr(cJSON) object = record_to_json(input->record);
    json_add_integer(object, "game", input->number);
    add_facts(object, input->record);
    g_autofree char *text = json_print(object, false);
    g_string_append(job->output, text);
}

/* The list is written a game to a line, so that it never has to be in memory. It opens with its
 * first game, so that a run with none does not replace an old file. */
static void join_json(Job *job, void *context)
{
    bool *is_open = context;
    if (job->output->len > 0) {
        g_string_prepend(
            job->output,
            *is_open ? ",\n" : "{\"format\":" G_STRINGIFY(JSON_RECORD_FORMAT) ",\"games\":[\n");
        *is_open = true;
    }
}

int command_run_check(int argc, char **argv)
{
    g_auto(Inputs) inputs = {0};
    bool tidy = false;
    bool json = false;
    const char *output = nullptr;
    bool list_is_open = false;
    Batch batch = {.context = &list_is_open};
    const Option options[] = {
        option_define_record(&inputs),
        option_define_game(&inputs),
        option_define_strict(&inputs),
        option_define_flag("tidy", &tidy, "print each game's moves on one line, spelled exactly"),
        option_define_flag("json", &json,
                           "print the games, their commentary and their facts as JSON"),
        option_define_output(&output, "write to this file"),
        option_define_threads(&batch.threads),
        OPTIONS_END,
    };
    if (!options_parse(&USAGE, options, argc, argv, &inputs.paths)) {
        return STATUS_USAGE;
    }
    if (tidy && json) {
        return report_usage_error("choose either --tidy or --json");
    }
    json = json || (!tidy && output &&
                    (g_str_has_suffix(output, ".json") || g_str_has_suffix(output, ".json.gz")));
    batch.work = json ? write_json : tidy ? write_tidy : write_facts;
    batch.finish = json ? join_json : nullptr;
    batch.writer = atomic_writer_open(output);
    if (!batch.writer) {
        return STATUS_FAILED;
    }
    int status = inputs_run(&inputs, batch);
    if (list_is_open) {
        static const char CLOSING[] = "\n]}\n";
        atomic_writer_write(batch.writer, CLOSING, strlen(CLOSING));
    }
    return atomic_writer_close(batch.writer, status);
}
