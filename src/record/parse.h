/* The text of one game to a record. */
#ifndef SPROUTS_RECORD_PARSE_H
#define SPROUTS_RECORD_PARSE_H

#include "record/diagnostic_collector.h"
#include "record/record.h"
#include "record/split.h"

#define NO_GAME_MESSAGE "no game found; a game looks like 3+ 1(4)2 3(5)4"

/* Parses the collector's text, which is valid UTF-8 and a span from split_text with these
 * `offsets`. nullptr after an error. The caller frees the record. */
[[nodiscard]] Record *parse_record(const DiagnosticCollector *collector, RecordOffsets offsets,
                                   bool strict);

/* The same for a text that has not been split. A second game in it is an error. */
[[nodiscard]] Record *parse_single_record(const DiagnosticCollector *collector, bool strict);

#endif
