/* Records as JSON, described in sprouts-check(1). */
#ifndef SPROUTS_RECORD_JSON_RECORD_H
#define SPROUTS_RECORD_JSON_RECORD_H

#include "base/json.h"
#include "record/diagnostic_collector.h"
#include "record/record.h"

#define JSON_RECORD_FORMAT 1

/* An object with everything that the record says. The caller frees it. */
cJSON *record_to_json(const Record *record);

/* Reads such an object from the collector's text, which is valid UTF-8, ignoring keys that it does
 * not know. nullptr after an error. The caller frees it. */
Record *record_from_json(const DiagnosticCollector *collector, bool strict);

#endif
