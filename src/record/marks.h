/* Annotations of a position, written as in PGN: [%circle 3,5]. See sprouts-notation(5). */
#ifndef SPROUTS_RECORD_MARKS_H
#define SPROUTS_RECORD_MARKS_H

#include "game/position.h"

typedef enum : uint8_t {
    MARK_CIRCLE,
    MARK_NAME,
    MARK_TRY,
    MARK_ILLEGAL,
    MARK_ARROW,
    MARK_REGION,
} MarkKind;

/* The rule that the line of an `illegal` mark breaks. */
typedef enum : uint8_t {
    VIOLATION_NONE,        /* the mark is of another kind */
    VIOLATION_START_LIVES, /* vertices[0] has too few lives */
    VIOLATION_END_LIVES,   /* vertices[1] has */
    VIOLATION_CROSSING,    /* the line crosses another; its ends may still share a region */
} MarkViolation;

/* A mark that is valid in the position after `step` moves. */
typedef struct {
    MarkKind kind;
    int step;
    int vertex_count; /* name, arrow: 1; try, illegal: the 2 ends; circle, region: 1 or more */
    Vertex *vertices;
    char *text;              /* name, arrow: always; region: or nullptr */
    Move move;               /* try */
    Region region;           /* region */
    MarkViolation violation; /* illegal */
} Mark;

/* An empty array that owns a reference to each Mark from this module that is added to it. */
[[nodiscard]] GPtrArray *marks_new(void);

/* Parses "circle 3,5" or "[%circle 3,5]". nullptr and an error that quotes `text` if the mark is
 * malformed or invalid in `position`. The caller owns one reference. */
[[nodiscard]] Mark *mark_parse(const Position *position, const char *text, GError **error);

/* A deep copy, with one reference. */
[[nodiscard]] Mark *mark_copy(const Mark *mark);
Mark *mark_ref(Mark *mark);
void mark_unref(Mark *mark);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mark, mark_unref)

/* Such as "circle". */
const char *mark_get_kind_name(MarkKind kind);

/* Such as "[%circle 3,5]"; `position` is the mark's own. The caller frees it. */
[[nodiscard]] char *mark_serialize(const Position *position, const Mark *mark);

static inline bool mark_starts_at(const char *text)
{
    return text[0] == '[' && text[1] == '%';
}

/* The end of the mark that starts at `text`, after its "]"; nullptr if it is unterminated. */
const char *mark_find_end(const char *text);

/* The normalized text from `start` to `end` without its marks, or nullptr if nothing is left. The
 * caller frees it. */
[[nodiscard]] char *text_remove_marks(const char *start, const char *end);

#endif
