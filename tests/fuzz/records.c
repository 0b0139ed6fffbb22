/* Any bytes are read safely. An accepted record reads back from its own JSON, each mark from its
 * own text, and each variation shares its first moves with its parent. */
/* Seeds: samples/?*.txt */
#include "record/json_record.h"
#include "record/reader.h"
#include "record/serialize.h"
#include "record/transform.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *serialize_json(const Record *record)
{
    g_autoptr(cJSON) object = record_to_json(record);
    return json_print(object, false);
}

static void check_round_trip(const Record *record)
{
    g_autofree char *first = serialize_json(record);
    g_autoptr(GError) error = nullptr;
    g_autoptr(Record) again = record_parse(first, true, &error);
    g_assert_no_error(error);
    g_autofree char *second = serialize_json(again);
    g_assert_cmpstr(first, ==, second);
}

static void check_marks(const Record *record)
{
    for (guint i = 0; i < record->marks->len; i++) {
        const Mark *mark = record->marks->pdata[i];
        g_autoptr(Position) position = game_build_position(record->game, mark->step);
        g_autofree char *text = mark_serialize(position, mark);
        g_autoptr(Mark) parsed = mark_parse(position, text, nullptr);
        g_assert_true(parsed && parsed->kind == mark->kind);
    }
    for (int step = 0; step <= record->game->move_count; step++) {
        const char *comment = record->notes[step].comment;
        g_assert_true(!comment || !strstr(comment, "[%circle"));
    }
}

static void check_annotations(const Record *record)
{
    check_marks(record);
    for (int i = 0; i < record->variation_count; i++) {
        const Variation *variation = &record->variations[i];
        g_assert_cmpint(variation->parent, <, i);
        const Record *parent =
            variation->parent == NONE ? record : record->variations[variation->parent].record;
        g_auto(GStrv) parent_moves = game_serialize_moves(parent->game);
        g_auto(GStrv) moves = game_serialize_moves(variation->record->game);
        g_assert_cmpint(variation->branch_step, <, variation->record->game->move_count);
        for (int move = 0; move < variation->branch_step; move++) {
            g_assert_cmpstr(moves[move], ==, parent_moves[move]);
        }
        check_marks(variation->record);
    }
}

static void check_record(const Record *record)
{
    check_round_trip(record);
    check_annotations(record);
    g_autoptr(Position) position = game_build_position(record->game, record->game->move_count);
    g_autoptr(Record) inverted = record_change_outside(record, position->region_count - 1);
    if (inverted) {
        check_annotations(inverted);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_autoptr(RecordReader) reader = record_reader_new((const char *)data, size);
    for (RecordSource *source = nullptr; (source = record_reader_next(reader));) {
        g_autoptr(GPtrArray) diagnostics = diagnostics_new();
        g_autoptr(Record) record = record_resolve(source, false, diagnostics);
        g_autoptr(GString) messages = g_string_new(nullptr);
        for (guint i = 0; i < diagnostics->len; i++) {
            diagnostic_format(diagnostics->pdata[i], "input", messages);
        }
        g_assert_true(g_utf8_validate_len(messages->str, messages->len, nullptr));
        g_assert_true(record || strstr(messages->str, "error: "));
        if (record) {
            check_record(record);
        }
        record_source_free(source);
    }
    return 0;
}
