#include "layout/start_pattern.h"

#include "drawing/drawing.h"

#include <string.h>

/* The limit on the largest over the smallest distance between two given points, beyond which spots
 * would be illegible. It is at least twice the point count, which admits any row. */
constexpr int MAX_DISTANCE_RATIO = 100;
constexpr double MAX_COORDINATE = 1e9;

static const char *const KIND_NAMES[START_COORDINATES] = {
    [START_AUTO] = "auto",     [START_FREE] = "free", [START_ROW] = "row",
    [START_CIRCLE] = "circle", [START_GRID] = "grid",
};

/* Parses a number with optional surrounding spaces. Returns the end, or nullptr. */
static const char *parse_coordinate(const char *text, double *value)
{
    char *end = nullptr;
    *value = g_ascii_strtod(text, &end);
    return end > text && fabs(*value) <= MAX_COORDINATE ? end + strspn(end, " \t") : nullptr;
}

static bool parse_point(const char *text, Point *point)
{
    const char *end = parse_coordinate(text, &point->x);
    end = end && *end == ',' ? parse_coordinate(end + 1, &point->y) : nullptr;
    return end && *end == '\0';
}

static bool validate_distances(const Point *points, int count, GError **error)
{
    double min_distance = INFINITY;
    double max_distance = 0;
    int closest[2] = {0, 0};
    for (int i = 0; i < count; i++) {
        for (int k = i + 1; k < count; k++) {
            double distance = point_get_distance(points[i], points[k]);
            max_distance = max_double(max_distance, distance);
            if (distance < min_distance) {
                min_distance = distance;
                closest[0] = i + 1;
                closest[1] = k + 1;
            }
        }
    }
    if (min_distance == 0) {
        g_set_error(error, LAYOUT_ERROR, 0, "points %d and %d have the same coordinates",
                    closest[0], closest[1]);
        return false;
    }
    int max_ratio = MAX(MAX_DISTANCE_RATIO, 2 * count);
    if (max_distance > max_ratio * min_distance) {
        g_set_error(error, LAYOUT_ERROR, 0,
                    "the distance between points %d and %d is less than 1/%d of the largest",
                    closest[0], closest[1], max_ratio);
        return false;
    }
    return true;
}

bool start_pattern_parse(const char *text, StartPattern *pattern, GError **error)
{
    for (StartKind kind = 0; kind < START_COORDINATES; kind++) {
        if (strcmp(text, KIND_NAMES[kind]) == 0) {
            *pattern = (StartPattern){.kind = kind};
            return true;
        }
    }
    if (!strchr(text, ',')) {
        g_set_error(error, LAYOUT_ERROR, 0,
                    "expected auto, row, circle, grid, free, or coordinates such as 0,0;1,0;0.5,1");
        return false;
    }
    g_auto(GStrv) fields = g_strsplit(text, ";", -1);
    int count = (int)g_strv_length(fields);
    count -= *g_strstrip(fields[count - 1]) == '\0';
    g_autofree Point *points = g_new0(Point, count);
    for (int i = 0; i < count; i++) {
        if (!parse_point(fields[i], &points[i])) {
            g_set_error(error, LAYOUT_ERROR, 0,
                        "point %d is not X,Y with two numbers from -1e9 to 1e9", i + 1);
            return false;
        }
    }
    if (!validate_distances(points, count, error)) {
        return false;
    }
    *pattern = (StartPattern){START_COORDINATES, count, g_steal_pointer(&points)};
    return true;
}

void start_pattern_clear(StartPattern *pattern)
{
    g_free(pattern->points);
    *pattern = (StartPattern){};
}

bool start_pattern_validate(const StartPattern *pattern, int spot_count, GError **error)
{
    if (pattern->kind == START_COORDINATES && pattern->point_count != spot_count) {
        g_set_error(error, LAYOUT_ERROR, 0, "--start has %d point%s, but the game starts with %d",
                    pattern->point_count, pattern->point_count == 1 ? "" : "s", spot_count);
        return false;
    }
    return true;
}
