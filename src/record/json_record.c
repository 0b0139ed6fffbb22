#include "record/json_record.h"

#include "base/scanner.h"
#include "record/parse.h"
#include "record/serialize.h"

static void add_notes(cJSON *object, const Record *record)
{
    cJSON *notes = nullptr;
    for (int move = 0; move <= record->game->move_count; move++) {
        const Comment *note = &record->notes[move];
        if (note->remark || note->source || note->comment) {
            notes = notes ? notes : cJSON_AddArrayToObject(object, "notes");
            cJSON *item = cJSON_CreateObject();
            cJSON_AddItemToArray(notes, item);
            json_add_integer(item, "move", move);
            json_add_string(item, "remark", note->remark);
            json_add_string(item, "comment", note->source ? note->source : note->comment);
        }
    }
}

static void add_marks(cJSON *object, const Record *record)
{
    cJSON *marks = record->marks->len > 0 ? cJSON_AddArrayToObject(object, "marks") : nullptr;
    for (guint i = 0; i < record->marks->len; i++) {
        const Mark *mark = record->marks->pdata[i];
        g_autoptr(Position) position = game_build_position(record->game, mark->step);
        g_autofree char *text = mark_serialize(position, mark);
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(marks, item);
        json_add_integer(item, "move", mark->step);
        json_add_string(item, "mark", text);
    }
}

static void add_variations(cJSON *object, const Record *record)
{
    cJSON *list =
        record->variation_count > 0 ? cJSON_AddArrayToObject(object, "variations") : nullptr;
    for (int i = 0; i < record->variation_count; i++) {
        const Variation *variation = &record->variations[i];
        cJSON *item = record_to_json(variation->record);
        cJSON_AddItemToArray(list, item);
        json_add_integer(item, "first_move", variation->branch_step + 1);
        json_add_integer(item, "parent", variation->parent + 1);
        json_add_integer(item, "note", variation->comment_step);
    }
}

cJSON *record_to_json(const Record *record)
{
    cJSON *object = cJSON_CreateObject();
    g_autofree char *moves = game_serialize(record->game);
    json_add_string(object, "record", moves);
    json_add_string(object, "title", record->title);
    if (record->players[0]) {
        cJSON_AddItemToObject(object, "players",
                              cJSON_CreateStringArray((const char *const *)record->players, 2));
    }
    json_add_string(object, "chooser", player_get_numeral(record->chooser));
    json_add_string(object, "event", record->event);
    json_add_string(object, "result", player_get_numeral(record->result));
    add_notes(object, record);
    add_marks(object, record);
    add_variations(object, record);
    return object;
}

static bool reject_member(const DiagnosticCollector *collector, const char *key,
                          const char *expected)
{
    g_autofree char *quoted = g_strdup_printf("\"%s\"", key);
    const char *cursor = strstr(collector->text, quoted);
    return collector_add_error(collector, cursor ? cursor : collector->text, "%s must be %s",
                               quoted, expected);
}

static bool copy_text(const cJSON *value, char **text)
{
    const char *string = cJSON_GetStringValue(value);
    if (string) {
        g_free(*text);
        *text = scan_copy_words(string, string + strlen(string));
    }
    return string != nullptr;
}

static bool read_text(const DiagnosticCollector *collector, const cJSON *object, const char *key,
                      char **text)
{
    const cJSON *value = json_get_member(object, key);
    return !value || copy_text(value, text) || reject_member(collector, key, "a string");
}

static bool read_player(const DiagnosticCollector *collector, const cJSON *object, const char *key,
                        Player *player)
{
    const cJSON *value = json_get_member(object, key);
    for (Player p = PLAYER_FIRST; p <= PLAYER_SECOND; p++) {
        if (g_strcmp0(cJSON_GetStringValue(value), player_get_numeral(p)) == 0) {
            *player = p;
            return true;
        }
    }
    return !value || reject_member(collector, key, "\"I\" or \"II\"");
}

static bool read_players(const DiagnosticCollector *collector, const cJSON *object, Record *record)
{
    const cJSON *names = json_get_member(object, "players");
    bool is_pair = cJSON_IsArray(names) && cJSON_GetArraySize(names) == 2;
    for (int i = 0; is_pair && i < 2; i++) {
        is_pair =
            copy_text(cJSON_GetArrayItem(names, i), &record->players[i]) && record->players[i];
    }
    return !names || is_pair || reject_member(collector, "players", "a list of two names");
}

static bool read_notes(const DiagnosticCollector *collector, const cJSON *object, Record *record)
{
    const cJSON *notes = json_get_member(object, "notes");
    if (notes && !cJSON_IsArray(notes)) {
        return reject_member(collector, "notes", "a list");
    }
    for (const cJSON *item = notes ? notes->child : nullptr; item; item = item->next) {
        int move = 0;
        if (!json_get_integer(json_get_member(item, "move"), 0, record->game->move_count, &move)) {
            return reject_member(collector, "move", "0 or the number of a move of the record");
        }
        Comment *note = &record->notes[move];
        if (!read_text(collector, item, "remark", &note->remark) ||
            !read_text(collector, item, "comment", &note->source)) {
            return false;
        }
    }
    return true;
}

Record *record_from_json(const DiagnosticCollector *collector, bool strict)
{
    const char *cursor = nullptr;
    g_autofree char *problem = nullptr;
    g_autoptr(cJSON) object = json_parse_strict(collector->text, &cursor, &problem);
    if (!object) {
        collector_add_error(collector, cursor, "%s", problem);
        return nullptr;
    }
    const char *text = json_get_string(object, "record");
    if (!text) {
        reject_member(collector, "record", "given, as a string such as \"3+ 1(4)2\"");
        return nullptr;
    }
    /* Diagnostics point into the string, unless escapes make it differ from the file. */
    cursor = strstr(collector->text, text);
    DiagnosticCollector inner = {collector->diagnostics, text,
                                 source_location_find(collector->origin, collector->text,
                                                      cursor ? cursor : collector->text)};
    g_autoptr(Record) record = parse_single_record(&inner, strict);
    bool is_valid = record && read_text(collector, object, "title", &record->title) &&
                    read_players(collector, object, record) &&
                    read_player(collector, object, "chooser", &record->chooser) &&
                    read_text(collector, object, "event", &record->event) &&
                    read_player(collector, object, "result", &record->result) &&
                    read_notes(collector, object, record);
    return is_valid ? g_steal_pointer(&record) : nullptr;
}
