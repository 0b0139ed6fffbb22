/* Diagrams of seeded games and of planar maps, checked on their scene nodes. */
#include "diagram/diagram.h"
#include "diagram/illegal_line.h"
#include "diagram/tints.h"
#include "game/facts.h"
#include "game/random_play.h"
#include "layout/layout.h"
#include "random_positions.h"
#include "record/reader.h"
#include "solve/position_map.h"
#include "style/text_layout.h"
#include "test.h"

/* A path, circle or text that is visible at one step. */
typedef struct {
    const SceneNode *node;
    const char *class_name; /* its own or its nearest ancestor's */
    const char *mark;       /* likewise its data-mark, or "" */
    GArray *segments;       /* of Point, in pairs */
    Box box;
} VisibleNode;

static void clear_visible_node(void *data)
{
    g_array_unref(((VisibleNode *)data)->segments);
}

static void flatten_node(const Scene *scene, VisibleNode *visible)
{
    const SceneNode *node = visible->node;
    visible->segments = g_array_new(false, false, sizeof(Point));
    visible->box = EMPTY_BOX;
    if (node->kind == NODE_CIRCLE) {
        visible->box = box_inset((Box){node->origin, node->origin}, -node->radius);
    } else if (node->kind == NODE_TEXT) {
        Point size = {text_measure(scene, node->text, node->style, 0).x, 0.7 * node->style.size};
        visible->box =
            box_from_origin(point_subtract(node->origin, (Point){size.x / 2, size.y}), size);
    }
    Point current = {};
    for (guint i = 0; node->kind == NODE_PATH && i < node->steps->len; i++) {
        const PathStep *step = &g_array_index(node->steps, PathStep, i);
        const Point *p = step->points;
        Point start = current;
        current = step->verb == PATH_MOVE ? p[0] : current;
        for (int k = 1; k <= 16 && (step->verb == PATH_CUBIC || step->verb == PATH_LINE); k++) {
            Point next = step->verb == PATH_LINE
                             ? point_interpolate(start, p[0], k / 16.0)
                             : cubic_evaluate((Point[]){start, p[0], p[1], p[2]}, k / 16.0);
            g_array_append_vals(visible->segments, (Point[]){current, next}, 2);
            visible->box = box_include(box_include(visible->box, current), next);
            current = next;
        }
    }
}

static void collect_nodes(const Scene *scene, VisibleNode parent, int step, GArray *nodes)
{
    for (const SceneNode *node = parent.node->first; node; node = node->next) {
        if (node->visibility.from > step ||
            (node->visibility.until && node->visibility.until <= step)) {
            continue;
        }
        const char *mark = scene_node_get_data(node, "data-mark");
        VisibleNode visible = {.node = node,
                               .class_name =
                                   node->class_name ? node->class_name : parent.class_name,
                               .mark = mark ? mark : parent.mark};
        if (node->kind == NODE_GROUP) {
            collect_nodes(scene, visible, step, nodes);
        } else {
            flatten_node(scene, &visible);
            g_array_append_val(nodes, visible);
        }
    }
}

/* Of VisibleNode, which borrow from `scene`. */
static GArray *list_visible_nodes(const Scene *scene, int step)
{
    GArray *nodes = g_array_new(false, false, sizeof(VisibleNode));
    g_array_set_clear_func(nodes, clear_visible_node);
    collect_nodes(scene, (VisibleNode){.node = scene->root, .mark = ""}, step, nodes);
    return nodes;
}

#define FOR_EACH_NODE(name, nodes)                                                                 \
    for (const VisibleNode *(name) = (const VisibleNode *)(nodes)->data;                           \
         (name) < (const VisibleNode *)(nodes)->data + (nodes)->len; (name)++)

static bool has_class(const VisibleNode *node, const char *class_name)
{
    return g_str_equal(node->class_name, class_name);
}

/* The one node with this class or text; nullptr if there are none or several. */
static const VisibleNode *find_node(const GArray *nodes, const char *class_or_text)
{
    const VisibleNode *found = nullptr;
    int count = 0;
    FOR_EACH_NODE(node, nodes)
    {
        if (has_class(node, class_or_text) || g_strcmp0(node->node->text, class_or_text) == 0) {
            found = node;
            count++;
        }
    }
    return count == 1 ? found : nullptr;
}

static int count_nodes(const GArray *nodes, const char *class_or_mark)
{
    int count = 0;
    FOR_EACH_NODE(node, nodes)
    {
        count += has_class(node, class_or_mark) || g_str_equal(node->mark, class_or_mark);
    }
    return count;
}

static double get_distance_to_path(const VisibleNode *path, Point point)
{
    double distance = INFINITY;
    for (guint i = 0; i < path->segments->len; i += 2) {
        const Point *ends = &g_array_index(path->segments, Point, i);
        distance = min_double(
            distance, point_get_distance(point, segment_find_nearest(ends[0], ends[1], point)));
    }
    return distance;
}

static bool encloses_point(const VisibleNode *path, Point point)
{
    int winding = 0;
    for (guint i = 0; i < path->segments->len; i += 2) {
        const Point *ends = &g_array_index(path->segments, Point, i);
        double side = point_cross(point_subtract(ends[1], ends[0]), point_subtract(point, ends[0]));
        winding += (ends[0].y <= point.y && ends[1].y > point.y && side > 0) -
                   (ends[0].y > point.y && ends[1].y <= point.y && side < 0);
    }
    return winding != 0;
}

static bool boxes_overlap(Box a, Box b)
{
    Point overlap = box_get_overlap(a, b);
    return overlap.x >= 0 && overlap.y >= 0;
}

static Theme load_theme(void)
{
    Theme theme;
    g_assert_true(theme_load(&theme, DEFAULT_THEME, nullptr));
    return theme;
}

static Diagram *create_game_diagram(const Game *game, Annotation annotation, DiagramFit fit)
{
    Theme theme = load_theme();
    g_autoptr(Position) position = game_build_position(game, game->move_count);
    g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
    g_autoptr(GError) error = nullptr;
    Diagram *diagram = diagram_new_from_game(game, drawing, &theme, annotation, fit, &error);
    g_assert_no_error(error);
    return diagram;
}

static Scene *render_steps(const Diagram *diagram, int first_step, int last_step)
{
    Scene *scene = scene_new(diagram->size, diagram->theme.font, "en");
    diagram_add_steps(scene, scene->root, diagram, (Point){}, first_step, last_step, 1);
    return scene;
}

/* The last position of a record, with the record's marks. */
static Scene *render_record(const char *text, Annotation annotation)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Record) record = record_parse(text, false, &error);
    g_assert_no_error(error);
    annotation.marks = record->marks;
    g_autoptr(Diagram) diagram = create_game_diagram(record->game, annotation, (DiagramFit){});
    return render_steps(diagram, record->game->move_count, record->game->move_count);
}

static char *format_random_vertex(const Position *position, Random *random)
{
    int spot = 1 + random_next_below(random, position_get_spot_count(position));
    return g_strdup_printf("%d%s", spot, position->brussels ? "b" : "");
}

/* Adds one mark of each kind that is valid in `position`, and a lettered dashed move. */
static void add_random_marks(const Position *position, Random *random, GPtrArray *marks,
                             GArray *dashed_moves)
{
    static const char *const templates[][2] = {{"circle", ""},
                                               {"name", " Wm"},
                                               {"arrow", " a note of several words"},
                                               {"region", " some text"},
                                               {"illegal", nullptr}};
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++) {
        g_autofree char *first = format_random_vertex(position, random);
        g_autofree char *second = format_random_vertex(position, random);
        g_autofree char *text =
            g_strconcat(templates[i][0], " ", first, templates[i][1] ? templates[i][1] : "-",
                        templates[i][1] ? "" : second, nullptr);
        Mark *mark = mark_parse(position, text, nullptr);
        if (mark) {
            g_ptr_array_add(marks, mark);
        }
    }
    DashedMove dashed = {.step = position->move_count, .class_name = "choice", .label = "A"};
    if (random_choose_move(position, random, &dashed.move)) {
        g_array_append_val(dashed_moves, dashed);
    }
}

static void assert_texts_are_clear(const GArray *nodes, Point size)
{
    Box page = box_inset((Box){.high = size}, -0.01);
    FOR_EACH_NODE(node, nodes)
    {
        CU_ASSERT(node->box.low.x >= page.low.x && node->box.high.x <= page.high.x &&
                  node->box.low.y >= page.low.y && node->box.high.y <= page.high.y);
        FOR_EACH_NODE(other, nodes)
        {
            if (node->node->kind != NODE_TEXT || other == node ||
                !boxes_overlap(node->box, other->box)) {
                continue;
            }
            CU_ASSERT(other->node->kind != NODE_TEXT && !has_class(other, "spot"));
            for (guint i = 0; other->node->paint.stroke && i < other->segments->len; i++) {
                Point point = g_array_index(other->segments, Point, i);
                CU_ASSERT(!boxes_overlap(node->box, (Box){point, point}));
            }
        }
    }
}

TEST(marks_are_clear_and_equal_in_stills_and_stepped_scenes)
{
    for (int seed = 0; seed < 12; seed++) {
        Random random = random_create_stream(5, (uint64_t)seed);
        bool brussels = seed % 4 == 3;
        g_autoptr(Game) game =
            random_play_game(&random, 1 + seed % (brussels ? 3 : 5), brussels, false, 7);
        g_autoptr(GPtrArray) marks = marks_new();
        g_autoptr(GArray) dashed_moves = g_array_new(false, false, sizeof(DashedMove));
        for (int step = seed % 3; step <= game->move_count; step += 3) {
            g_autoptr(Position) position = game_build_position(game, step);
            add_random_marks(position, &random, marks, dashed_moves);
        }
        Annotation annotation = {
            .marks = marks, .dashed_moves = dashed_moves, .region_numbers = seed % 2};
        DiagramFit fit = {.frame = {seed % 3 == 1 ? 150 : 0, 0}, .mirror = seed % 5 == 2};
        g_autoptr(Diagram) diagram = create_game_diagram(game, annotation, fit);
        CU_ASSERT(fit.frame.x == 0 || diagram->size.x < fit.frame.x + 0.01);
        g_autoptr(Scene) stepped = render_steps(diagram, 0, game->move_count);
        for (int step = 0; step <= game->move_count; step++) {
            g_autoptr(Scene) still = render_steps(diagram, step, step);
            g_autoptr(GArray) nodes = list_visible_nodes(still, step);
            g_autoptr(GArray) stepped_nodes = list_visible_nodes(stepped, step);
            CU_ASSERT_EQUAL(nodes->len, stepped_nodes->len);
            CU_ASSERT_EQUAL(count_nodes(nodes, "circle"), step % 3 == seed % 3);
            CU_ASSERT_EQUAL(count_nodes(nodes, "arrowhead") > 0, step % 3 == seed % 3);
            CU_ASSERT_EQUAL(count_nodes(nodes, "illegal") > 0, count_nodes(nodes, "violation") > 0);
            assert_texts_are_clear(nodes, diagram->size);
        }
    }
}

TEST(illegal_line_has_a_cross_where_it_breaks_a_rule)
{
    /* The ends of the first line share no region; those of the second do. */
    const char *const records[] = {"3+ 1(4)1[2] {[%illegal 2-3]}", "4+ 1(5)2 {[%illegal 3-4]}"};
    for (size_t i = 0; i < G_N_ELEMENTS(records); i++) {
        g_autoptr(Scene) scene = render_record(records[i], (Annotation){});
        g_autoptr(GArray) nodes = list_visible_nodes(scene, 1);
        const VisibleNode *cross = find_node(nodes, "violation");
        CU_ASSERT_PTR_NOT_NULL_FATAL(cross);
        CU_ASSERT(get_distance_to_path(find_node(nodes, "move"), box_get_centre(cross->box)) < 0.5);
        CU_ASSERT(get_distance_to_path(find_node(nodes, "dashed-line"),
                                       box_get_centre(cross->box)) < 0.5);
    }
    g_autoptr(Scene) scene =
        render_record("3+ 1(4)1 1(5)2 {[%illegal 3-1] [%circle 1]}", (Annotation){});
    g_autoptr(GArray) nodes = list_visible_nodes(scene, 2);
    const VisibleNode *cross = find_node(nodes, "violation");
    CU_ASSERT_PTR_NOT_NULL_FATAL(cross);
    CU_ASSERT(point_get_distance(box_get_centre(cross->box),
                                 find_node(nodes, "mark")->node->origin) < 13);
}

TEST(illegal_line_within_a_region_crosses_nothing)
{
    for (int seed = 0; seed < 6; seed++) {
        bool brussels = seed % 3 == 2;
        g_autoptr(Game) game = create_random_game(seed, brussels ? 4 : 9, brussels, G_MAXINT);
        g_autoptr(Position) position = game_build_position(game, game->move_count);
        g_autoptr(Drawing) drawing = layout_position(position, layout_get_default_options());
        /* From the first edge's tail on each side, to the farthest vertex of that region. */
        for (int side = 0; side < 2; side++) {
            DartLinks first = position->darts[position_get_edge_dart(position, 0) + side];
            IllegalLineRequest request = {.start = first.tail, .end = first.tail};
            Point start = drawing_get_vertex(drawing, first.tail);
            for (Dart dart = 0; dart < position->dart_count; dart++) {
                DartLinks links = position->darts[dart];
                if (links.region == first.region &&
                    point_get_distance(start, drawing_get_vertex(drawing, links.tail)) >
                        point_get_distance(start, drawing_get_vertex(drawing, request.end))) {
                    request.end = links.tail;
                }
            }
            g_autoptr(GArray) crossings = g_array_new(false, false, sizeof(LinePoint));
            g_autoptr(GArray) points = illegal_line_route(drawing, position, request, crossings);
            CU_ASSERT(points->len >= 4);
            CU_ASSERT_EQUAL(crossings->len, 0);
        }
    }
}

TEST(name_replaces_the_number_until_the_next_name)
{
    g_autoptr(Record) record =
        record_parse("2+ 1(3)2 {[%name 1 A]} 1(4)2 1(5)2 {[%name 1 B]}", false, nullptr);
    g_autoptr(Diagram) diagram =
        create_game_diagram(record->game, (Annotation){.marks = record->marks}, (DiagramFit){});
    g_autoptr(Scene) scene = render_steps(diagram, 0, 3);
    for (int step = 0; step <= 3; step++) {
        g_autoptr(GArray) nodes = list_visible_nodes(scene, step);
        CU_ASSERT_EQUAL(find_node(nodes, "1") != nullptr, step == 0);
        CU_ASSERT_EQUAL(find_node(nodes, "A") != nullptr, step == 1 || step == 2);
        CU_ASSERT_EQUAL(find_node(nodes, "B") != nullptr, step == 3);
    }
}

TEST(outside_tint_covers_notes_and_long_names)
{
    g_autoptr(Scene) scene = render_record(
        "2+ 1(3)2 {[%arrow 1 leftmost] [%arrow 3 middle] [%name 2 Bartholomew] [%region 1]}",
        (Annotation){});
    g_autoptr(GArray) nodes = list_visible_nodes(scene, 1);
    const VisibleNode *tint = (const VisibleNode *)nodes->data;
    CU_ASSERT_STRING_EQUAL(tint->mark, "region");
    FOR_EACH_NODE(node, nodes)
    {
        Box box = node->box;
        for (int k = 0; k < 4 && node->node->kind == NODE_TEXT; k++) {
            CU_ASSERT(encloses_point(
                tint, (Point){k & 1 ? box.high.x : box.low.x, k & 2 ? box.high.y : box.low.y}));
        }
    }
}

TEST(region_text_is_inside_its_region_or_points_into_it)
{
    g_autoptr(Scene) scene = render_record("3+ 1(4)1[2] {[%region 2 in]}", (Annotation){});
    g_autoptr(GArray) nodes = list_visible_nodes(scene, 1);
    CU_ASSERT(
        encloses_point(find_node(nodes, "move"), box_get_centre(find_node(nodes, "in")->box)));
    CU_ASSERT_EQUAL(count_nodes(nodes, "arrowhead"), 0);

    g_autoptr(Scene) long_scene =
        render_record("3+ 1(4)1[2] {[%region 2 this text is far too long for it]}", (Annotation){});
    g_autoptr(GArray) long_nodes = list_visible_nodes(long_scene, 1);
    const VisibleNode *head = find_node(long_nodes, "arrowhead");
    CU_ASSERT(head && encloses_point(find_node(long_nodes, "move"), box_get_centre(head->box)));
}

TEST(each_region_contains_exactly_one_number)
{
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_create_stream(6, (uint64_t)seed);
        g_autoptr(Game) game = random_play_game(&random, 3, seed % 2, false, G_MAXINT);
        g_autoptr(Diagram) diagram =
            create_game_diagram(game, (Annotation){.regions = REGIONS_ALL, .region_numbers = true},
                                (DiagramFit){.mirror = seed % 3 == 0});
        g_autoptr(Scene) scene = render_steps(diagram, game->move_count, game->move_count);
        g_autoptr(GArray) nodes = list_visible_nodes(scene, game->move_count);
        CU_ASSERT_EQUAL(count_nodes(nodes, "region-number"), count_nodes(nodes, "region") + 1);
        FOR_EACH_NODE(region, nodes)
        {
            int count = 0;
            FOR_EACH_NODE(number, nodes)
            {
                count += has_class(number, "region-number") &&
                         encloses_point(region, box_get_centre(number->box));
            }
            CU_ASSERT(!has_class(region, "region") || count == 1);
        }
    }
}

TEST(outside_tint_surrounds_the_drawing_without_filling_the_rectangle)
{
    g_autoptr(Scene) scene = render_record("2+ 1(3)1 1(4)2", (Annotation){.regions = REGIONS_LIVE});
    g_autoptr(GArray) nodes = list_visible_nodes(scene, 2);
    const VisibleNode *tint = find_node(nodes, "region");
    CU_ASSERT_PTR_NOT_NULL_FATAL(tint);
    CU_ASSERT(encloses_point(tint, box_get_centre(find_node(nodes, "2")->box)));
    CU_ASSERT(!encloses_point(tint, point_add(tint->box.low, (Point){1, 1})));
    FOR_EACH_NODE(node, nodes)
    {
        if (has_class(node, "move") &&
            g_str_equal(scene_node_get_data(node->node, "data-move"), "1")) {
            CU_ASSERT(!encloses_point(tint, box_get_centre(node->box)));
        }
    }
}

TEST(adjacent_regions_have_different_tints_at_every_step)
{
    Theme theme = load_theme();
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_create_stream(7, (uint64_t)seed);
        g_autoptr(Game) game = random_play_game(&random, 2 + seed % 9, seed % 2, false, G_MAXINT);
        History history =
            history_create(game_build_position(game, 0), game->moves, game->move_count);
        Region outside = seed % 3 == 0 ? history.last->region_count - 1 : OUTSIDE;
        theme.tints.count = 1 + seed % 4;
        g_autofree int *tints = tints_assign(&history, outside, theme.tints.count);
        bool is_proper = true;
        for (int step = 0; step <= game->move_count; step++) {
            g_autoptr(Position) position = history_build_position(&history, step);
            for (int edge = 0; edge < position_get_edge_count(position); edge++) {
                Dart dart = position_get_edge_dart(position, edge);
                Region a = position->darts[dart].region;
                Region b = position->darts[dart_get_twin(dart)].region;
                is_proper &=
                    a == b || a == outside || b == outside ||
                    tints_get_colour(&theme, tints[a]) != tints_get_colour(&theme, tints[b]);
            }
        }
        CU_ASSERT(is_proper);
        history_clear(&history);
    }
}

TEST(map_has_one_path_for_each_line_and_no_symbol_on_junctions)
{
    const struct {
        const char *text;
        int spots, edges, dead_edges;
    } cases[] = {{"0.1a1a", 4, 2, 0}, {"1", 1, 1, 1}, {"0.2", 2, 1, 0}, {"22", 2, 4, 1}};
    Theme theme = load_theme();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        size_t offset;
        g_autoptr(PositionString) string = position_string_parse(cases[i].text, &offset, nullptr);
        g_autoptr(PositionMap) map = position_map_new(string, nullptr);
        g_autoptr(Drawing) drawing = layout_position(map->position, layout_get_default_options());
        Annotation annotation = {.numbers = NUMBERS_NONE,
                                 .spot_names = (const char *const *)map->letters->pdata + 1};
        g_autoptr(Diagram) diagram = diagram_new_from_map(map->position, drawing, &theme,
                                                          annotation, (DiagramFit){}, nullptr);
        g_autoptr(Scene) scene = render_steps(diagram, 0, 0);
        g_autoptr(GArray) nodes = list_visible_nodes(scene, 0);
        CU_ASSERT_EQUAL(count_nodes(nodes, "spot"), cases[i].spots);
        CU_ASSERT_EQUAL(count_nodes(nodes, "edge"), cases[i].edges);
        CU_ASSERT_EQUAL(count_nodes(nodes, "edge dead"), cases[i].dead_edges);
        CU_ASSERT_EQUAL(count_nodes(nodes, "label"), i == 0);
        CU_ASSERT_EQUAL(scene->root->first->coordinates->len, (guint)cases[i].spots);
    }
}

TEST(continuation_numbers_only_its_own_moves)
{
    g_autoptr(Scene) scene = render_record(
        "2+ 1(3)2 1(4)2 3(5)4",
        (Annotation){.numbers = NUMBERS_NONE, .move_numbers = true, .unnumbered_move_count = 2});
    g_autoptr(GArray) nodes = list_visible_nodes(scene, 3);
    const VisibleNode *number = find_node(nodes, "move-number");
    CU_ASSERT(number && g_str_equal(number->node->text, "1"));
}

TEST(each_cross_has_a_centre_dot)
{
    g_autoptr(Scene) scene = render_record("1x+ 1a(2)1b 1c(3)1d", (Annotation){});
    g_autoptr(GArray) nodes = list_visible_nodes(scene, 2);
    CU_ASSERT_EQUAL(count_nodes(nodes, "cross-centre"), 3);
}

TEST(diagrams_share_one_scale_and_spot_size)
{
    Diagram *diagrams[3];
    for (int i = 0; i < 3; i++) {
        Random random = random_create_stream(8, (uint64_t)i);
        g_autoptr(Game) game = random_play_game(&random, 1 + 2 * i, false, false, G_MAXINT);
        diagrams[i] = create_game_diagram(game, (Annotation){.numbers = NUMBERS_INSIDE},
                                          (DiagramFit){.gap = i == 1 ? 40 : 0});
    }
    CU_ASSERT(diagrams_unify_scale(diagrams, 3, nullptr));
    double scale = diagrams[1]->scale, radius = 0;
    for (int i = 0; i < 3; i++) {
        Point size = diagrams[i]->size;
        CU_ASSERT(diagram_resize(diagrams[i], 0.5, nullptr));
        CU_ASSERT_DOUBLE_EQUAL(diagrams[i]->scale, scale / 2, 1e-6);
        CU_ASSERT_DOUBLE_EQUAL(diagrams[i]->size.x, size.x / 2, 1e-6);
        g_autoptr(Scene) scene = render_steps(diagrams[i], 0, 0);
        radius = i == 0 ? scene->root->first->first->radius : radius;
        CU_ASSERT(radius > 0 && scene->root->first->first->radius == radius);
        diagram_free(diagrams[i]);
    }
}

TEST(never_enlarge_keeps_the_natural_size_if_it_fits)
{
    g_autoptr(Game) game = game_parse("2+ 1(3)2 1(4)2", false, nullptr);
    g_autoptr(Diagram) natural = create_game_diagram(game, (Annotation){}, (DiagramFit){});
    for (int width = 40; width <= 400; width += 360) {
        g_autoptr(Diagram) limited = create_game_diagram(
            game, (Annotation){}, (DiagramFit){.frame.x = width, .never_enlarge = true});
        CU_ASSERT_DOUBLE_EQUAL(limited->size.x, min_double(width, natural->size.x), 1e-6);
    }
}
