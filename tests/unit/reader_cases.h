/* Tables of texts, each with what the reader is expected to make of it. */
#ifndef SPROUTS_TESTS_READER_CASES_H
#define SPROUTS_TESTS_READER_CASES_H

#include "record/json_record.h"
#include "record/reader.h"
#include "record/serialize.h"
#include "test.h"

/* A line for each diagnostic and for each game: its exact spelling, or its JSON with ' for ". */
static inline char *read_all_records(const char *text, bool as_json)
{
    GString *out = g_string_new(nullptr);
    g_autoptr(RecordReader) reader = record_reader_new(text, strlen(text));
    for (RecordSource *source = nullptr; (source = record_reader_next(reader));) {
        g_autoptr(GPtrArray) diagnostics = diagnostics_new();
        g_autoptr(Record) record = record_resolve(source, false, diagnostics);
        for (guint i = 0; i < diagnostics->len; i++) {
            const Diagnostic *diagnostic = diagnostics->pdata[i];
            g_string_append_printf(
                out, "%s %d:%d %s\n", diagnostic->kind == MESSAGE_ERROR ? "error" : "warning",
                (int)diagnostic->location.line, diagnostic->location.column, diagnostic->message);
        }
        if (record) {
            g_autoptr(cJSON) json = record_to_json(record);
            g_autofree char *line =
                as_json ? json_print(json, false) : game_serialize(record->game);
            g_string_append_printf(out, "%s\n", g_strdelimit(line, "\"", '\''));
        }
        record_source_free(source);
    }
    return g_strchomp(g_string_free(out, FALSE));
}

typedef struct {
    const char *text, *expected;
} ReaderCase;

typedef enum : uint8_t { MATCH_ALL_TEXT, MATCH_PART_OF_TEXT, MATCH_PART_OF_JSON } MatchMode;

/* `cases` ends with a nullptr text. */
static inline void check_reader_cases(const ReaderCase *cases, MatchMode mode)
{
    for (; cases->text; cases++) {
        g_autofree char *actual = read_all_records(cases->text, mode == MATCH_PART_OF_JSON);
        if (mode == MATCH_ALL_TEXT ? strcmp(actual, cases->expected) != 0
                                   : !strstr(actual, cases->expected)) {
            g_printerr("\n%s\nactual:   %s\nexpected: %s\n", cases->text, actual, cases->expected);
            CU_FAIL("a text was misread");
        }
    }
}

#endif
