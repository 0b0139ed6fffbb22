/* Splits a file into the spans of its games. The text may be only a prefix of the unread input. */
#ifndef SPROUTS_RECORD_SPLIT_H
#define SPROUTS_RECORD_SPLIT_H

#include <stddef.h>
#include <stdint.h>

typedef enum : uint8_t {
    SPAN_GAME,        /* from `start` to `end` */
    SPAN_NEEDS_INPUT, /* ask again with more text */
    SPAN_END,         /* no game is left */
    SPAN_ERROR,       /* because of `problem`, at `start` */
} RecordSpanKind;

/* Byte offsets from the start of a game's text, or NO_OFFSET. */
typedef struct {
    ptrdiff_t header;
    ptrdiff_t unclear; /* text that may or may not start another game */
} RecordOffsets;

constexpr ptrdiff_t NO_OFFSET = -1;

typedef struct {
    RecordSpanKind kind;
    const char *start, *end;
    const char *problem; /* a constant sentence */
    RecordOffsets offsets;
    ptrdiff_t next_header; /* from `end`, or NO_OFFSET */
} RecordSpan;

/* The first game of the notation from `text` to `end`, where there is a NUL, with its title.
 * `header_offset` is the previous span's next_header, or NO_OFFSET at the start of the file. */
RecordSpan split_text(const char *text, const char *end, ptrdiff_t header_offset, bool is_complete);

/* Whether a file that starts like this is JSON, and not a record that starts with a comment. */
bool text_starts_like_json(const char *text);

/* Where in a JSON file the last span ended. All zero at the start. */
typedef struct {
    bool in_list;
    bool in_envelope;
} JsonSplitState;

/* The next game object: in {"games": [...]}, in a bare list, or on its own. */
RecordSpan split_json(JsonSplitState *state, const char *text, bool is_complete);

#endif
