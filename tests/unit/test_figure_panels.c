/* The geometry of panels, variations and incremental figures of seeded games. */
#include "figure/caption.h"
#include "figure/views.h"
#include "game/random_play.h"
#include "test.h"

static constexpr double TOLERANCE = 0.01;

static Record *create_record(Random *random, int spot_count, bool brussels, int move_limit)
{
    return record_new(random_play_game(random, spot_count, brussels, false, move_limit));
}

static FigureOptions create_options(const MessageCatalog *catalog, View view)
{
    FigureOptions options = figure_get_default_options();
    CU_ASSERT(theme_load(&options.theme, DEFAULT_THEME, nullptr));
    options.catalog = catalog;
    options.view = view;
    return options;
}

static Figure *create_figure(const Record *record, const FigureOptions *options)
{
    g_autoptr(GError) error = nullptr;
    Figure *figure = figure_new(&(FigureInput){.record = record}, 1, options, &error);
    g_assert_no_error(error);
    return figure;
}

/* The picture and the caption of a cell. */
static Box get_cell_box(const Figure *figure, const FigureCell *cell)
{
    double caption_height =
        caption_measure_height(&figure->options, figure_get_subject(figure, cell->diagram_index),
                               cell->frame, cell->caption_width);
    return box_from_origin(cell->origin, point_add(cell->picture_size, (Point){0, caption_height}));
}

static void check_page(const Figure *figure, int page)
{
    FigurePage span = figure->arrangement.pages[page];
    const FigureCell *cells = &figure->arrangement.cells[span.first_cell];
    const Diagram *first = figure->diagrams->pdata[0];
    for (int i = 0; i < span.cell_count; i++) {
        const Diagram *diagram = figure->diagrams->pdata[cells[i].diagram_index];
        CU_ASSERT_DOUBLE_EQUAL(diagram->scale, first->scale, 1e-6);
        CU_ASSERT_DOUBLE_EQUAL(diagram->theme.spot_radius, first->theme.spot_radius, 1e-9);
        CU_ASSERT(diagram->size.x <= cells[i].picture_size.x + TOLERANCE);
        CU_ASSERT(diagram->size.y <= cells[i].picture_size.y + TOLERANCE);
        Box box = get_cell_box(figure, &cells[i]);
        CU_ASSERT(box.low.x >= 0 && box.high.x <= figure->arrangement.width + TOLERANCE);
        CU_ASSERT(box.low.y >= 0 && box.high.y <= span.legend_top + TOLERANCE);
        for (int k = 0; k < i; k++) {
            Point overlap = box_get_overlap(box, get_cell_box(figure, &cells[k]));
            CU_ASSERT(overlap.x <= 0 || overlap.y <= 0);
        }
    }
}

TEST(panels_have_one_scale_and_fit_their_size_without_overlap)
{
    static const char *const SIGNS[] = {"=", nullptr};
    static const Point SIZES[] = {{0, 0}, {240, 0}, {0, 200}, {400, 300}, {900, 0}};
    g_autoptr(MessageCatalog) catalog = catalog_load(DEFAULT_LANGUAGE, nullptr);
    for (int seed = 0; seed < 24; seed++) {
        Random random = random_create_stream(5, (uint64_t)seed);
        g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
        FigureInput inputs[6] = {};
        int count = 2 + random_next_below(&random, 5);
        for (int i = 0; i < count; i++) {
            g_ptr_array_add(records, create_record(&random, 1 + random_next_below(&random, 4),
                                                   false, random_next_below(&random, 9)));
            inputs[i].record = records->pdata[i];
        }
        FigureOptions options = create_options(catalog, VIEW_PANELS);
        options.has_several_inputs = true;
        options.captions = (Captions){.result = seed % 2, .legend = seed % 4 == 0};
        options.signs = seed % 7 == 0 ? SIGNS : nullptr;
        options.column_count = seed % 9 == 4 ? 2 : 0;
        options.paper = seed % 6 == 5 ? (Point){300, 420} : (Point){};
        options.size = seed % 6 == 5 ? (Point){} : SIZES[seed % 6];
        g_autoptr(Figure) figure = figure_new(inputs, count, &options, nullptr);
        CU_ASSERT_PTR_NOT_NULL_FATAL(figure);
        CU_ASSERT_EQUAL(figure->arrangement.cell_count, count);
        CU_ASSERT(options.paper.x > 0 || figure->arrangement.page_count == 1);
        Point expected = point_add(options.size, options.paper);
        for (int page = 0; page < figure->arrangement.page_count; page++) {
            Point size = figure_get_page_size(figure, page);
            CU_ASSERT(expected.x == 0 || fabs(size.x - expected.x) < TOLERANCE);
            CU_ASSERT(expected.y == 0 || fabs(size.y - expected.y) < TOLERANCE);
            check_page(figure, page);
        }
    }
}

/* The mean distance between the first `spot_count` spots of two drawings, in gaps of the first. */
static double measure_displacement(const Drawing *a, const Drawing *b, int spot_count)
{
    double sum = 0;
    for (int i = 0; i < spot_count; i++) {
        sum += point_get_distance(a->spots[i], b->spots[i]);
    }
    return sum / spot_count / a->gap;
}

TEST(a_longer_record_keeps_the_layout_of_its_layout_step)
{
    g_autoptr(MessageCatalog) catalog = catalog_load(DEFAULT_LANGUAGE, nullptr);
    double sum = 0;
    constexpr int GAME_COUNT = 8;
    for (int seed = 0; seed < GAME_COUNT; seed++) {
        Random random = random_create_stream(6, (uint64_t)seed);
        g_autoptr(Record) longer = create_record(&random, 3 + seed % 2, seed % 4 == 0, 5);
        g_autoptr(Record) shorter = record_copy_prefix(longer, 4);
        FigureOptions options = create_options(catalog, VIEW_POSITION);
        options.layout_step = 3;
        g_autoptr(Figure) before = create_figure(shorter, &options);
        g_autoptr(Figure) after = create_figure(longer, &options);
        const Drawing *drawing = figure_get_subject(before, 0)->drawing;
        sum += measure_displacement(drawing, figure_get_subject(after, 0)->drawing,
                                    drawing->spot_count);
    }
    CU_ASSERT(sum / GAME_COUNT < 0.4);
}

TEST(a_variation_shares_the_layout_and_the_page_size_of_its_game)
{
    g_autoptr(MessageCatalog) catalog = catalog_load(DEFAULT_LANGUAGE, nullptr);
    double sum = 0;
    constexpr int GAME_COUNT = 8;
    for (int seed = 0; seed < GAME_COUNT; seed++) {
        Random random = random_create_stream(7, (uint64_t)seed);
        Record *line = create_record(&random, 3, seed % 4 == 0, 5);
        g_autoptr(Record) record = record_copy_prefix(line, 3);
        record_add_variation(record, (Variation){line, NONE, 3, 3});
        FigureOptions options = create_options(catalog, VIEW_STEPPER);
        g_autoptr(Figure) figure = create_figure(record, &options);
        CU_ASSERT_EQUAL_FATAL(figure->arrangement.page_count, 2);
        sum += measure_displacement(figure_get_subject(figure, 0)->drawing,
                                    figure_get_subject(figure, 1)->drawing, 6);
        g_autoptr(Scene) main_line = figure_render_page(figure, 0);
        g_autoptr(Scene) variation = figure_render_page(figure, 1);
        CU_ASSERT(point_get_distance(main_line->size, variation->size) < TOLERANCE);
        CU_ASSERT(variation->first_step == 3 && variation->last_step == 5);
    }
    CU_ASSERT(sum / GAME_COUNT < 0.6);
}

TEST(a_start_pattern_reaches_the_layout_and_a_series_is_tidy_by_default)
{
    g_autoptr(MessageCatalog) catalog = catalog_load(DEFAULT_LANGUAGE, nullptr);
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_create_stream(8, (uint64_t)seed);
        bool is_series = seed % 2;
        g_autoptr(Record) record = create_record(&random, is_series ? 2 : 4, false, G_MAXINT);
        FigureOptions options = create_options(catalog, is_series ? VIEW_EACH_MOVE : VIEW_POSITION);
        options.start.kind = is_series ? START_AUTO : START_ROW;
        g_autoptr(Figure) figure = create_figure(record, &options);
        const Drawing *drawing = figure_get_subject(figure, 0)->drawing;
        for (int i = 1; i < record->game->start_spots; i++) {
            CU_ASSERT(fabs(drawing->spots[i].y - drawing->spots[0].y) < 0.1 * drawing->gap);
        }
    }
}

TEST(a_losing_move_from_an_unproved_position_is_not_shown_as_correct)
{
    g_autoptr(MessageCatalog) catalog = catalog_load(DEFAULT_LANGUAGE, nullptr);
    Random random = random_create_stream(9, 0);
    g_autoptr(Record) record = create_record(&random, 3, false, 1);
    for (Outcome outcome = OUTCOME_WIN; outcome <= OUTCOME_LOSS; outcome++) {
        const Verdict verdicts[] = {{.outcome = OUTCOME_UNKNOWN}, {.outcome = outcome}};
        CaptionSource source = {.record = record, .catalog = catalog, .verdicts = verdicts};
        g_autofree char *notes = caption_format_notes(&source, 1, false);
        CU_ASSERT_EQUAL(strstr(notes, "not proved") != nullptr, outcome == OUTCOME_WIN);
    }
}
