/* Geometry of the rendered pages. */
#include "puzzle_sets.h"
#include "sheet/page_renderer.h"
#include "sheet/sheet.h"
#include "style/text_layout.h"
#include "test.h"

static constexpr double MIN_PAGE_MARGIN = 12 * POINTS_PER_MM;

/* The boxes of all that must not overlap: each line of text, and each whole diagram. */
typedef struct {
    const Scene *scene;
    GArray *boxes;
} PageAudit;

static Box unite_boxes(Box a, Box b)
{
    return a.low.x > a.high.x ? b : box_include(box_include(b, a.low), a.high);
}

static Box measure_bounds(const Scene *scene, const SceneNode *node)
{
    Box box = EMPTY_BOX;
    if (node->kind == NODE_TEXT) {
        double width = text_measure(scene, node->text, node->style, 0).x, size = node->style.size;
        Point origin = {node->origin.x - width * align_get_fraction(node->style.align),
                        node->origin.y - 0.72 * size};
        return box_from_origin(origin, (Point){width, 0.92 * size});
    }
    if (node->kind == NODE_CIRCLE) {
        return box_inset((Box){node->origin, node->origin}, -node->radius);
    }
    Point current = {};
    for (guint i = 0; node->steps && i < node->steps->len; i++) {
        const PathStep *step = &g_array_index(node->steps, PathStep, i);
        if (step->verb == PATH_CUBIC) {
            const Point cubic[] = {current, step->points[0], step->points[1], step->points[2]};
            box = box_include(box, cubic_evaluate(cubic, 0.5));
        }
        if (step->verb != PATH_CLOSE) {
            current = step->points[step->verb == PATH_CUBIC ? 2 : 0];
            box = box_include(box, current);
        }
    }
    for (const SceneNode *child = node->first; child; child = child->next) {
        Box inner = measure_bounds(scene, child);
        box = unite_boxes(
            (Box){point_add(inner.low, node->origin), point_add(inner.high, node->origin)}, box);
    }
    return box;
}

static bool has_class(const SceneNode *node, const char *name)
{
    return g_strcmp0(node->class_name, name) == 0;
}

/* Checks the distances between spots and the size of their labels. `spots` collects the centres. */
static void check_spots(const SceneNode *group, GArray *spots)
{
    for (const SceneNode *node = group->first; node; node = node->next) {
        CU_ASSERT(!has_class(node, "label") || node->style.size >= 9);
        for (guint i = 0; has_class(node, "spot") && i < spots->len; i++) {
            CU_ASSERT(point_get_distance(node->origin, g_array_index(spots, Point, i)) >= MIN_GAP);
        }
        if (has_class(node, "spot")) {
            g_array_append_val(spots, node->origin);
        }
        check_spots(node, spots);
    }
}

static void audit_group(PageAudit *audit, const SceneNode *group)
{
    for (const SceneNode *node = group->first; node; node = node->next) {
        if (has_class(node, "diagram") && has_class(group, "puzzle")) {
            g_autoptr(GArray) spots = g_array_new(false, false, sizeof(Point));
            check_spots(node, spots);
        }
        if (has_class(node, "move-number")) {
            continue;
        }
        if (node->kind != NODE_TEXT && !has_class(node, "diagram")) {
            audit_group(audit, node);
            continue;
        }
        Box box = measure_bounds(audit->scene, node);
        for (guint i = 0; i < audit->boxes->len; i++) {
            Point shared = box_get_overlap(box, g_array_index(audit->boxes, Box, i));
            CU_ASSERT(shared.x <= 0 || shared.y <= 0);
        }
        g_array_append_val(audit->boxes, box);
    }
}

static void check_page(const PagePlan *plan, int index)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Scene) scene = page_plan_render_page(plan, index, &error);
    g_assert_no_error(error);
    CU_ASSERT_EQUAL(scene->warnings->len, 0);
    Box bounds = measure_bounds(scene, scene->root);
    Point far_margin = point_subtract(scene->size, bounds.high);
    CU_ASSERT(min_double(bounds.low.x, bounds.low.y) >= MIN_PAGE_MARGIN &&
              min_double(far_margin.x, far_margin.y) >= MIN_PAGE_MARGIN);
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(Box));
    audit_group(&(PageAudit){scene, boxes}, scene->root);
}

typedef struct {
    const char *paper, *template_name, *language;
    int per_page;
    bool is_large_print, is_duplex;
} PrintSettings;

static void check_all_pages(const PuzzleSet *set, PrintSettings settings)
{
    Point paper;
    Theme theme;
    CU_ASSERT_FATAL(paper_parse(settings.paper, &paper, nullptr) &&
                    theme_load(&theme, "print", nullptr));
    g_autoptr(MessageCatalog) catalog = catalog_load(settings.language, nullptr);
    g_autoptr(PageTemplate) page = page_template_load(settings.template_name, paper, nullptr);
    SheetOptions options = {
        sheet_style_create(&theme, catalog, paper, settings.is_large_print, MIN_GAP), page, page,
        .per_page = settings.per_page, .is_duplex = settings.is_duplex};
    g_autoptr(Sheet) sheet = sheet_new(set, options, nullptr);
    for (guint i = 0; i < set->puzzles->len; i++) {
        sheet_prepare_puzzle(sheet, (int)i);
    }
    g_autoptr(GError) error = nullptr;
    bool is_planned = sheet_plan_pages(sheet, &error);
    g_assert_no_error(error);
    CU_ASSERT(is_planned && sheet->main_plan->pages->len > 1);
    for (guint i = 0; i < sheet->main_plan->pages->len; i++) {
        check_page(sheet->main_plan, (int)i);
    }
}

TEST(pages_keep_margins_gaps_and_font_sizes_without_overlaps)
{
    static const PrintSettings settings[] = {
        {"a4", "worksheet", "en", .is_duplex = true},
        {"letter", "worksheet", "ru", .per_page = 12},
        {"6x9in", "booklet", .language = "en"},
        {"a5", "worksheet", "ru", .is_large_print = true},
        {"a4-landscape", "worksheet", .language = "en"},
    };
    g_autoptr(PuzzleSet) set = generate_fitted_set(create_graded_request(0, DEFAULT_PUZZLE_COUNT));
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        check_all_pages(set, settings[i]);
    }
}

TEST(brussels_pages_keep_margins_without_overlaps)
{
    g_autoptr(PuzzleSet) set = generate_fitted_set(create_graded_request(3, 6));
    check_all_pages(set, (PrintSettings){"a5", "booklet", .language = "ru"});
}

TEST(a_wide_answer_grid_is_split_without_overlaps)
{
    PuzzleRequest request = create_graded_request(0, 9);
    request.level = LEVEL_EASY;
    request.variant_count = 3;
    g_autoptr(PuzzleSet) set = generate_fitted_set(request);
    check_all_pages(set, (PrintSettings){"a5", "worksheet", "ru", .is_large_print = true});
}
