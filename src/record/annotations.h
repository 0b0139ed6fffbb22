/* Extracts the marks and the variations from a record's commentary. */
#ifndef SPROUTS_RECORD_ANNOTATIONS_H
#define SPROUTS_RECORD_ANNOTATIONS_H

#include "record/diagnostic_collector.h"
#include "record/record.h"

/* Derives each note's `comment`, and the record's marks and variations, from the notes' `source`,
 * which came from the collector's text. False after an error. */
[[nodiscard]] bool record_parse_annotations(Record *record, const DiagnosticCollector *collector);

#endif
