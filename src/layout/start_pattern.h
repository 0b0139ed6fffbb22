/* The arrangement of the starting spots: the value of the --start option. */
#ifndef SPROUTS_LAYOUT_START_PATTERN_H
#define SPROUTS_LAYOUT_START_PATTERN_H

#include "geometry/geometry.h"

#include <glib.h>
#include <stdint.h>

/* START_COORDINATES is refused if the edges would be longer than this in total, in gaps. */
constexpr int MAX_TOTAL_EDGE_LENGTH = 3000000;

typedef enum : uint8_t {
    START_AUTO, /* in a series of up to 6 spots or 3 crosses, the best pattern; otherwise free */
    START_FREE,
    START_ROW,
    START_CIRCLE,
    START_GRID,
    START_COORDINATES,
} StartKind;

/* A zeroed value is START_AUTO. */
typedef struct {
    StartKind kind;
    int point_count;
    Point *points; /* for START_COORDINATES, by starting spot; y grows downwards */
} StartPattern;

/* Whether the points lie along a smooth curve, and have no other neighbours. */
static inline bool start_pattern_is_curve(const StartPattern *pattern)
{
    return pattern->kind == START_ROW || pattern->kind == START_CIRCLE;
}

/* Parses "auto", "free", "row", "circle", "grid" or "X,Y;X,Y;...". On success the caller releases
 * `pattern` with start_pattern_clear. The error message does not name the option. */
[[nodiscard]] bool start_pattern_parse(const char *text, StartPattern *pattern, GError **error);
void start_pattern_clear(StartPattern *pattern);

/* Whether `pattern` applies to a game that starts with `spot_count` spots. */
[[nodiscard]] bool start_pattern_validate(const StartPattern *pattern, int spot_count,
                                          GError **error);

#endif
