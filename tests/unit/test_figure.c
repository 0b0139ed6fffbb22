/* Figures of seeded games, judged by their SVG. */
#include "base/resources.h"
#include "figure/views.h"
#include "game/facts.h"
#include "game/random_play.h"
#include "geometry/units.h"
#include "output/output.h"
#include "svg_reader.h"
#include "test.h"

#define LABEL_CLASSES " label move-tag lives arm-letter "

static const Annotation ALL_ANNOTATION = {.move_numbers = true,
                                          .players = true,
                                          .highlight_last = true,
                                          .dead_spots = true,
                                          .lives = true,
                                          .arm_letters = true,
                                          .survivors = true,
                                          .regions = REGIONS_ALL};

/* Of both kinds, finished or not. */
static Record *create_record(int seed)
{
    Random random = random_create_stream(3, (uint64_t)seed);
    bool brussels = seed % 3 == 2;
    int spots = 1 + random_next_below(&random, brussels ? 3 : 9);
    int limit = seed % 4 == 0 ? random_next_below(&random, 2 * spots) : G_MAXINT;
    Record *record = record_new(random_play_game(&random, spots, brussels, false, limit));
    record->number = 1;
    return record;
}

/* Cycles through the built-in themes. */
static FigureOptions create_options(int seed)
{
    FigureOptions options = figure_get_default_options();
    g_auto(GStrv) themes = resource_list_names("themes", ".json");
    CU_ASSERT(theme_load(&options.theme, themes[seed / 4 % g_strv_length(themes)], nullptr));
    return options;
}

static Scene *render_page(const void *figure, int page, GError **)
{
    return figure_render_page(figure, page);
}

/* Of Picture, one for each page. */
static GPtrArray *draw_pages(const Record *record, FigureOptions options)
{
    g_autoptr(MessageCatalog) catalog = catalog_load(DEFAULT_LANGUAGE, nullptr);
    options.catalog = catalog;
    g_autoptr(GError) error = nullptr;
    g_autoptr(Figure) figure = figure_new(&(FigureInput){.record = record}, 1, &options, &error);
    g_assert_no_error(error);
    GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);
    OutputOptions output = output_get_default_options(FORMAT_SVG);
    SceneSequence sequence = {figure->arrangement.page_count, render_page, figure};
    for (int page = 0; page < sequence.page_count; page++) {
        g_autoptr(EncodedPage) svg = output_encode_page(&output, &sequence, page, nullptr);
        g_ptr_array_add(pages, picture_read(svg->bytes->str));
    }
    return pages;
}

static Picture *draw_first_page(const Record *record, FigureOptions options)
{
    g_autoptr(GPtrArray) pages = draw_pages(record, options);
    return g_ptr_array_steal_index(pages, 0);
}

static bool boxes_overlap(Box a, Box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static double get_box_distance(Point point, Box box)
{
    return point_get_distance(point, (Point){CLAMP(point.x, box.low.x, box.high.x),
                                             CLAMP(point.y, box.low.y, box.high.y)});
}

static bool shape_touches_box(const Shape *shape, Box box)
{
    double min_distance =
        shape->is_path ? INFINITY : get_box_distance(shape->origin, box) - shape->size;
    for (guint i = 0; i < shape->segments->len; i += 2) {
        const Point *piece = &g_array_index(shape->segments, Point, i);
        Point nearest = segment_find_nearest(piece[0], piece[1], box_get_centre(box));
        min_distance = min_double(min_distance, get_box_distance(nearest, box) - shape->size / 2);
    }
    return min_distance <= 0;
}

static void check_within_page(const Picture *picture)
{
    for (guint i = 0; i < picture->shapes->len; i++) {
        const Shape *shape = &g_array_index(picture->shapes, Shape, i);
        Box box =
            shape->is_path || shape->diagram ? shape->box : (Box){shape->origin, shape->origin};
        CU_ASSERT(box.low.x >= 0 && box.high.x <= picture->size.x + 0.01);
        CU_ASSERT(box.low.y >= 0 && box.high.y <= picture->size.y + 0.01);
    }
}

static void check_disjoint(const GPtrArray *shapes)
{
    for (guint i = 0; i < shapes->len; i++) {
        for (guint k = 0; k < i; k++) {
            CU_ASSERT(
                !boxes_overlap(((Shape *)shapes->pdata[i])->box, ((Shape *)shapes->pdata[k])->box));
        }
    }
}

/* Whether each shape of these kinds in `part` is in `whole` too, with its size and position. */
static bool is_subset(const Picture *part, const Picture *whole, const char *kinds)
{
    g_autoptr(GPtrArray) part_shapes = picture_select(part, 1, kinds);
    g_autoptr(GPtrArray) all = picture_select(whole, 1, kinds);
    guint found = 0;
    for (guint i = 0; i < part_shapes->len; i++) {
        for (guint k = 0; k < all->len; k++) {
            const Shape *a = part_shapes->pdata[i], *b = all->pdata[k];
            found += a->kind == b->kind && a->number == b->number &&
                     point_get_distance(a->box.low, b->box.low) < 0.01 &&
                     point_get_distance(a->box.high, b->box.high) < 0.01;
        }
    }
    return found > 0 && found == part_shapes->len;
}

TEST(the_svg_reader_detects_a_crossing)
{
    g_autoptr(Picture) picture =
        picture_read("<svg viewBox='0 0 9 9'><g class='move'><path d='M 0 0 L 9 8'/>"
                     "<path d='M 0 0 C 9 0 9 0 1 9'/></g></svg>");
    g_autoptr(GPtrArray) moves = picture_select(picture, 0, " move ");
    CU_ASSERT_EQUAL(count_crossings(moves), 1);
}

TEST(the_svg_read_back_has_no_crossing)
{
    for (int seed = 0; seed < 120; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.size.x = seed % 2 * (20 + seed) * POINTS_PER_MM;
        options.annotation.numbers = seed % 9 == 1 ? NUMBERS_INSIDE : NUMBERS_BESIDE;
        options.mirror = seed % 5 == 1;
        options.degrees = seed % 7 == 1 ? seed : 0;
        options.max_clearance_outside = seed % 11 == 1;
        g_autoptr(Picture) picture = draw_first_page(record, options);
        g_autoptr(GPtrArray) moves = picture_select(picture, 1, " move ");
        g_autoptr(GPtrArray) spots = picture_select(picture, 1, " spot cross ");
        CU_ASSERT_EQUAL(moves->len, record->game->move_count);
        CU_ASSERT_EQUAL(spots->len, record->game->start_spots + moves->len);
        CU_ASSERT_EQUAL(count_crossings(moves), 0);
        CU_ASSERT(options.size.x == 0 || fabs(picture->size.x - options.size.x) < 0.01);
        check_within_page(picture);
    }
}

TEST(no_label_touches_a_line_a_spot_or_another_label)
{
    for (int seed = 0; seed < 60; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.annotation = ALL_ANNOTATION;
        /* A free arm's life is drawn on its tip, and so is no label. */
        options.annotation.lives = !record->game->brussels;
        options.size.x = seed % 2 * 40 * POINTS_PER_MM;
        g_autoptr(Picture) picture = draw_first_page(record, options);
        g_autoptr(GPtrArray) labels = picture_select(picture, 1, LABEL_CLASSES);
        g_autoptr(GPtrArray) shapes =
            picture_select(picture, 1, " move cross highlight spot survivor ");
        CU_ASSERT((int)labels->len >= record->game->start_spots + 2 * record->game->move_count);
        check_disjoint(labels);
        check_within_page(picture);
        for (guint i = 0; i < labels->len * shapes->len; i++) {
            const Shape *label = labels->pdata[i / shapes->len];
            CU_ASSERT(!shape_touches_box(shapes->pdata[i % shapes->len], label->box));
        }
    }
}

static double choose_extreme(Random *random, double min, double usual, double max)
{
    return (double[]){min, usual, max}[random_next_below(random, 3)];
}

TEST(labels_fit_at_the_extreme_values_of_a_theme)
{
    for (int seed = 0; seed < 60; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        Random random = random_create_stream(4, (uint64_t)seed);
        options.theme.gap = choose_extreme(&random, 4, 26, 400);
        options.theme.line_width = choose_extreme(&random, 0.1, 1, 20);
        options.theme.spot_radius = choose_extreme(&random, 0.3, 2, 40);
        options.theme.number_size = choose_extreme(&random, 3, 9, 100);
        options.theme.note_size = choose_extreme(&random, 3, 7, 100);
        options.theme.highlight_width = choose_extreme(&random, 0.1, 4, 60);
        options.annotation = ALL_ANNOTATION;
        options.annotation.numbers = (NumberPlacement)random_next_below(&random, 3);
        g_autoptr(Picture) picture = draw_first_page(record, options);
        check_within_page(picture);
    }
}

TEST(an_annotation_option_moves_no_other_label)
{
    for (int seed = 0; seed < 30; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.size.x = 400 * POINTS_PER_MM;
        g_autoptr(Picture) plain = draw_first_page(record, options);
        options.annotation.move_numbers = true;
        g_autoptr(Picture) numbered = draw_first_page(record, options);
        options.annotation = ALL_ANNOTATION;
        g_autoptr(Picture) full = draw_first_page(record, options);
        CU_ASSERT(is_subset(plain, numbered, LABEL_CLASSES "move "));
        CU_ASSERT(is_subset(numbered, full, LABEL_CLASSES "move "));
    }
}

TEST(lines_and_labels_keep_their_coordinates_from_frame_to_frame)
{
    for (int seed = 0; seed < 12; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.annotation = (Annotation){.move_numbers = true, .arm_letters = true};
        options.view = VIEW_EACH_MOVE;
        g_autoptr(GPtrArray) frames = draw_pages(record, options);
        const Picture *final = frames->pdata[frames->len - 1];
        CU_ASSERT_EQUAL((int)frames->len, record->game->move_count + 1);
        for (guint step = 0; step < frames->len; step++) {
            g_autoptr(GPtrArray) moves = picture_select(frames->pdata[step], 1, " move ");
            CU_ASSERT_EQUAL(moves->len, step);
            CU_ASSERT(is_subset(frames->pdata[step], final, LABEL_CLASSES "move spot cross "));
        }
    }
}

TEST(an_animation_that_is_not_played_shows_the_final_position)
{
    for (int seed = 0; seed < 12; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.annotation = ALL_ANNOTATION;
        options.view = VIEW_EACH_MOVE;
        g_autoptr(GPtrArray) frames = draw_pages(record, options);
        const Picture *still = frames->pdata[frames->len - 1];
        options.view = VIEW_ANIMATION;
        g_autoptr(Picture) animated = draw_first_page(record, options);
        CU_ASSERT_EQUAL(animated->shapes->len, still->shapes->len);
        CU_ASSERT(is_subset(animated, still, LABEL_CLASSES "move spot highlight survivor "));
    }
}

static int count_tints_at(const GPtrArray *tints, Point point)
{
    int count = 0;
    for (guint i = 0; i < tints->len; i++) {
        count += shape_get_winding_number(tints->pdata[i], point) != 0;
    }
    return count;
}

TEST(each_enclosed_region_has_one_tint)
{
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.annotation.regions = REGIONS_ALL;
        options.mirror = seed % 2;
        options.max_clearance_outside = seed % 5 == 1;
        g_autoptr(Picture) picture = draw_first_page(record, options);
        g_autoptr(GPtrArray) tints = picture_select(picture, 1, " region ");
        g_autoptr(Position) position = game_build_position(record->game, record->game->move_count);
        CU_ASSERT_EQUAL((int)tints->len, position->region_count - 1);
        Random random = {(uint64_t)seed};
        for (int i = 0; i < 100; i++) {
            double x = random_next_fraction(&random), y = random_next_fraction(&random);
            CU_ASSERT(count_tints_at(tints, (Point){x * picture->size.x, y * picture->size.y}) <=
                      1);
        }
    }
}

/* An untouched spot lies in the middle of a region where play goes on. */
TEST(live_tints_lie_under_untouched_spots_and_end_with_the_game)
{
    for (int seed = 0; seed < 60; seed += 3) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.annotation.regions = REGIONS_LIVE;
        options.mirror = seed % 2;
        options.view = VIEW_EACH_MOVE;
        g_autoptr(GPtrArray) frames = draw_pages(record, options);
        for (guint step = 0; step < frames->len; step++) {
            g_autoptr(Position) position = game_build_position(record->game, (int)step);
            g_autoptr(GPtrArray) tints = picture_select(frames->pdata[step], 1, " region ");
            g_autoptr(GPtrArray) spots = picture_select(frames->pdata[step], 1, " spot ");
            CU_ASSERT_EQUAL(tints->len == 0, position_is_over(position));
            for (guint i = 0; i < spots->len; i++) {
                const Shape *spot = spots->pdata[i];
                CU_ASSERT(position_count_spot_lives(position, spot->number) < 3 ||
                          count_tints_at(tints, spot->origin) == 1);
            }
        }
    }
}

/* Captions lie outside every border, and each diagram within its own. */
static void check_storyboard_page(const Picture *page)
{
    g_autoptr(GPtrArray) borders = picture_select(page, 0, " border ");
    CU_ASSERT_EQUAL_FATAL((int)borders->len, page->diagram_count);
    check_disjoint(borders);
    check_within_page(page);
    for (guint i = 0; i < page->shapes->len * borders->len; i++) {
        const Shape *shape = &g_array_index(page->shapes, Shape, i / borders->len);
        const Shape *border = borders->pdata[i % borders->len];
        Box box = shape->diagram ? shape->box : (Box){shape->origin, shape->origin};
        CU_ASSERT(shape->kind == border->kind ||
                  boxes_overlap(box, border->box) ==
                      (shape->diagram == (int)(i % borders->len) + 1));
    }
}

TEST(a_storyboard_has_each_frame_once_and_on_its_page)
{
    for (int seed = 0; seed < 24; seed++) {
        g_autoptr(Record) record = create_record(seed);
        FigureOptions options = create_options(seed);
        options.view = VIEW_STORYBOARD;
        options.captions = (Captions){.title = true, .result = true};
        options.stride = 1 + seed % 3;
        options.column_count = seed % 5 == 0 ? 3 : 0;
        options.paper = seed % 2 ? (Point){595, 842} : (Point){0, 0};
        options.size.x = seed % 4 == 2 ? 500 : 0;
        g_autoptr(GPtrArray) pages = draw_pages(record, options);
        int frames = 0;
        for (guint i = 0; i < pages->len; i++) {
            const Picture *page = pages->pdata[i];
            check_storyboard_page(page);
            CU_ASSERT(options.paper.x == 0 || point_get_distance(page->size, options.paper) < 0.01);
            frames += page->diagram_count;
        }
        CU_ASSERT_EQUAL(frames,
                        1 + (record->game->move_count + options.stride - 1) / options.stride);
    }
}
