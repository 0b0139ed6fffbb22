/* Prints the layout quality of finished random games, as the Markdown tables of README.md. */
#include "../unit/layout_metrics.h"
#include "game/random_play.h"
#include "layout/layout.h"

#include <stdio.h>

constexpr int GAME_COUNT = 400;

typedef struct {
    const char *heading;
    double (*measure)(const Drawing *drawing);
    int percentile;
    int decimal_count;
} QualityColumn;

typedef struct {
    int spot_count;
    bool brussels;
} QualityRow;

static double measure_cubics_per_move(const Drawing *drawing)
{
    double cubic_count = 0;
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        cubic_count += drawing->edges[edge].cubic_count;
    }
    return cubic_count / drawing_get_move_count(drawing);
}

/* Each list ends with a zeroed element. */
static const QualityColumn SINGLE_COLUMNS[] = {
    {"clearance", measure_clearance, 50, 3},
    {"least clearance", measure_clearance, 0, 3},
    {"turning", measure_turning, 50, 0},
    {"cubics a move", measure_cubics_per_move, 50, 1},
    {},
};
static const QualityRow SINGLE_ROWS[] = {
    {3, false}, {10, false}, {25, false}, {2, true}, {4, true}, {10, true}, {},
};
static const QualityColumn SERIES_COLUMNS[] = {
    {"clearance", measure_clearance, 50, 3},
    {"start error, p90", measure_start_error, 90, 3},
    {"cross tilt, p90", measure_cross_tilt, 90, 1},
    {"first skew", measure_first_skew, 50, 3},
    {"first skew, p90", measure_first_skew, 90, 3},
    {"midpoint error", measure_midpoint_error, 50, 3},
    {},
};
static const QualityRow SERIES_ROWS[] = {
    {2, false}, {3, false}, {4, false}, {5, false}, {6, false}, {1, true}, {2, true}, {3, true}, {},
};

static void print_row(uint64_t seed, QualityRow row, const QualityColumn *columns, bool is_series)
{
    Drawing *drawings[GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++) {
        Random random = random_create_stream(seed, (uint64_t)i);
        g_autoptr(Game) game =
            random_play_game(&random, row.spot_count, row.brussels, false, G_MAXINT);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        drawings[i] = layout_position(position, (LayoutOptions){.is_series = is_series});
    }
    printf("| `%d%s` |", row.spot_count, row.brussels ? "x" : "+");
    for (const QualityColumn *column = columns; column->heading; column++) {
        double values[GAME_COUNT];
        for (int i = 0; i < GAME_COUNT; i++) {
            values[i] = column->measure(drawings[i]);
        }
        printf(" %.*f |", column->decimal_count,
               find_percentile(values, GAME_COUNT, column->percentile));
    }
    putchar('\n');
    for (int i = 0; i < GAME_COUNT; i++) {
        drawing_free(drawings[i]);
    }
}

static void print_table(uint64_t seed, bool is_series)
{
    const QualityColumn *columns = is_series ? SERIES_COLUMNS : SINGLE_COLUMNS;
    g_autoptr(GString) rule = g_string_new("| --- |");
    printf("\n### Layout of %d finished games, %s\n\n| start |", GAME_COUNT,
           is_series ? "as series" : "as single pictures");
    for (const QualityColumn *column = columns; column->heading; column++) {
        printf(" %s |", column->heading);
        g_string_append(rule, " --- |");
    }
    printf("\n%s\n", rule->str);
    for (const QualityRow *row = is_series ? SERIES_ROWS : SINGLE_ROWS; row->spot_count; row++) {
        print_row(seed, *row, columns, is_series);
    }
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], nullptr, 10) : 1;
    print_table(seed, false);
    print_table(seed, true);
    return 0;
}
