/* A diagram as scene nodes. The history is replayed, and a symbol gets a new node whenever its
 * appearance changes; a still picture is a replay of one step. */
#include "diagram/painter.h"

#include "diagram/region_outline.h"
#include "diagram/symbols.h"
#include "game/facts.h"

static bool is_junction_vertex(const Position *position, Vertex vertex)
{
    return position_is_junction(position, vertex_get_spot(vertex));
}

/* A junction of degree 2 only subdivides a line. */
static bool is_subdivision(const Position *position, Vertex vertex)
{
    return is_junction_vertex(position, vertex) && position->degree[vertex] == 2;
}

/* The last dart of the line that starts with `first` and continues through subdivisions. */
static Dart find_last_dart(const Position *position, Dart first)
{
    Dart dart = first;
    while (is_subdivision(position, position_get_head(position, dart))) {
        dart = position->darts[dart].next;
    }
    return dart;
}

/* Adds the starting board's lines between two junctions, or all its other lines. */
static void add_board_lines(const Painter *painter, bool is_dead)
{
    const Position *position = painter->position;
    Paint paint = is_dead ? symbol_get_dead_edge_paint(painter->theme)
                          : symbol_get_move_paint(painter->theme, false, 1);
    for (int i = 0; i < 2 * position->start_edge_count; i++) {
        Dart first = position_get_edge_dart(position, i / 2) + i % 2;
        Vertex start = position->darts[first].tail;
        if (is_subdivision(position, start)) {
            continue;
        }
        Dart last = find_last_dart(position, first);
        bool joins_junctions = is_junction_vertex(position, start) &&
                               is_junction_vertex(position, position_get_head(position, last));
        /* Each line is found from both ends. */
        if (first > dart_get_twin(last) || joins_junctions != is_dead) {
            continue;
        }
        SceneNode *path = scene_add_path(painter->group, is_dead ? "edge dead" : "edge", paint);
        path_move_to(path, drawing_get_vertex(painter->drawing, start));
        for (Dart dart = first; dart != last; dart = position->darts[dart].next) {
            path_append_dart(path, painter->drawing, position, dart);
        }
        path_append_dart(path, painter->drawing, position, last);
    }
}

/* Here and below, `move` counts from 1. */
static Paint get_move_paint(const Painter *painter, int move)
{
    int number = move - painter->annotation->unnumbered_move_count;
    return symbol_get_move_paint(painter->theme, painter->annotation->players && number > 0,
                                 number);
}

static void add_move_path(const Painter *painter, const char *class_name, int move, Paint paint,
                          int last_step)
{
    SceneNode *path = scene_add_curve(painter->group, class_name,
                                      drawing_get_move_curve(painter->drawing, move - 1), paint);
    path->visibility.drawn = true;
    painter_show_node(painter, scene_node_set_data(path, "data-move", move),
                      (StepRange){move, last_step});
}

static bool contains_move(const GArray *moves, int move)
{
    for (guint i = 0; moves && i < moves->len; i++) {
        if (g_array_index(moves, int, i) == move) {
            return true;
        }
    }
    return false;
}

/* A highlight is a band behind all moves, and a heavier line in front of them. */
static void add_highlights(const Painter *painter, bool is_band)
{
    for (int move = 1; move <= painter->steps.last; move++) {
        bool is_permanent = contains_move(painter->annotation->highlighted, move);
        if (is_permanent || (painter->annotation->highlight_last && move >= painter->steps.first)) {
            Paint paint = is_band ? symbol_get_band_paint(painter->theme)
                                  : symbol_get_emphasis_paint(get_move_paint(painter, move));
            add_move_path(painter, is_band ? "highlight" : "emphasis", move, paint,
                          is_permanent ? G_MAXINT : move);
        }
    }
}

static Point get_tip(const Painter *painter, int spot, Arm arm)
{
    return drawing_get_vertex(painter->drawing,
                              vertex_from_spot(spot, painter_map_arm(painter, arm)));
}

static void add_cross(const Painter *painter, int spot)
{
    SceneNode *cross =
        scene_add_line(painter->group, "cross", get_tip(painter, spot, ARM_A),
                       get_tip(painter, spot, ARM_C), symbol_get_cross_paint(painter->theme));
    path_move_to(cross, get_tip(painter, spot, ARM_B));
    path_line_to(cross, get_tip(painter, spot, ARM_D));
    painter_show_node(painter, scene_node_set_data(cross, "data-spot", spot),
                      steps_from(spot - painter->position->start_spots));
}

typedef struct {
    SymbolTrack disc;
    SymbolTrack lives[VERTICES_PER_SPOT];
    const Label *lives_label; /* in Sprouts */
} SpotTracks;

static SceneNode *show_spot_node(const Painter *painter, SceneNode *node, int spot, int step)
{
    return painter_show_node(painter, scene_node_set_data(node, "data-spot", spot),
                             steps_from(step));
}

static void update_disc(const Painter *painter, const Position *position, int spot,
                        SymbolTrack *track)
{
    const Annotation *annotation = painter->annotation;
    bool is_disc = annotation->numbers == NUMBERS_INSIDE;
    bool is_dead = annotation->dead_spots && position_count_spot_lives(position, spot) == 0;
    bool is_spot = !position->brussels || is_disc || annotation->dead_spots;
    if (track_update_state(track, 1 + is_dead, position->move_count)) {
        const char *class_name = !is_spot ? "cross-centre" : is_dead ? "spot dead" : "spot";
        double radius =
            painter->spot_radius * (position->brussels && !is_disc ? CROSS_CENTRE_SCALE : 1);
        SceneNode *circle =
            scene_add_circle(painter->group, class_name, painter->drawing->spots[spot - 1], radius,
                             symbol_get_spot_paint(painter->theme, is_disc, is_dead));
        track->node = show_spot_node(painter, circle, spot, position->move_count);
    }
}

static SceneNode *add_lives(const Painter *painter, Vertex vertex, const Label *label, int lives)
{
    const Theme *theme = painter->theme;
    Point anchor = drawing_get_vertex(painter->drawing, vertex);
    if (!label) {
        return symbol_add_lives(painter->group, theme, anchor, TIP_DIAMOND_SCALE * theme->note_size,
                                lives);
    }
    double size = painter->content->labels->sets[LABELS_VERTEX_NOTES].text_scale * theme->note_size;
    /* The remaining lives move to the end of their box that is nearer to the spot. */
    double slack =
        (symbol_get_lives_extent(label->index, size).x - symbol_get_lives_extent(lives, size).x) /
        2;
    Point centre = painter_map_point(painter, label->centre);
    centre.x = CLAMP(anchor.x, centre.x - slack, centre.x + slack);
    return symbol_add_lives(painter->group, theme, centre, size, lives);
}

/* Lives belong to spots, and in Brussels Sprouts to the tips of arms. */
static void update_lives(const Painter *painter, const Position *position, int spot,
                         SpotTracks *tracks, bool shows_survivors)
{
    int step = position->move_count;
    Arm last = position->brussels ? ARM_D : ARM_NONE;
    for (Arm arm = position->brussels ? ARM_A : ARM_NONE; arm <= last; arm++) {
        Vertex vertex = vertex_from_spot(spot, arm);
        int lives = position_get_lives(position, vertex);
        if (track_update_state(&tracks->lives[arm], painter->annotation->lives ? lives : 0, step)) {
            tracks->lives[arm].node = show_spot_node(
                painter, add_lives(painter, vertex, tracks->lives_label, lives), spot, step);
        }
        if (shows_survivors && lives > 0) {
            SceneNode *ring = symbol_add_survivor(painter->group, painter->theme,
                                                  drawing_get_vertex(painter->drawing, vertex),
                                                  position->brussels ? 0 : painter->spot_radius);
            show_spot_node(painter, ring, spot, step);
        }
    }
}

static void add_spots(const Painter *painter)
{
    const History *history = &painter->content->history;
    g_autofree SpotTracks *tracks = g_new0(SpotTracks, painter->drawing->spot_count);
    const GArray *notes = painter->content->labels->sets[LABELS_VERTEX_NOTES].labels;
    for (guint i = 0; i < notes->len && !painter->position->brussels; i++) {
        const Label *label = &g_array_index(notes, Label, i);
        tracks[vertex_get_spot(label->vertex) - 1].lives_label = label;
    }
    g_autoptr(Position) position = history_build_position(history, painter->steps.first);
    for (int step = painter->steps.first; step <= painter->steps.last; step++) {
        if (step > painter->steps.first) {
            position_play_move(position, history_get_move(history, step - 1));
        }
        bool shows_survivors = painter->annotation->survivors &&
                               step == history->last->move_count && position_is_over(position);
        for (int spot = 1; spot <= position_get_spot_count(position); spot++) {
            if (!position_is_junction(position, spot)) {
                update_disc(painter, position, spot, &tracks[spot - 1].disc);
                update_lives(painter, position, spot, &tracks[spot - 1], shows_survivors);
            }
        }
    }
}

static void add_junctions(const Painter *painter)
{
    for (int spot = 1; spot <= painter->position->start_spots; spot++) {
        Vertex vertex = vertex_from_spot(spot, ARM_NONE);
        if (is_junction_vertex(painter->position, vertex) &&
            !is_subdivision(painter->position, vertex)) {
            scene_add_circle(painter->group, "junction", painter->drawing->spots[spot - 1],
                             painter->theme->spot_radius,
                             symbol_get_spot_paint(painter->theme, false, true));
        }
    }
}

static void add_coordinates(const Painter *painter, int spot)
{
    char name[sizeof(NamedCoordinate){}.name];
    g_snprintf(name, sizeof name, "%d", spot);
    scene_node_add_coordinate(painter->group, name, painter->drawing->spots[spot - 1]);
    for (Arm arm = ARM_A; painter->position->brussels && arm <= ARM_D; arm++) {
        g_snprintf(name, sizeof name, "%d%c", spot, 'a' + arm - ARM_A);
        scene_node_add_coordinate(painter->group, name, get_tip(painter, spot, arm));
    }
}

SceneNode *diagram_add_steps(Scene *scene, SceneNode *parent, const Diagram *diagram,
                             Point top_left, int first_step, int last_step, int game_number)
{
    const History *history = &diagram->content->history;
    g_assert(history_has_step(history, first_step) && history_has_step(history, last_step));
    const Painter painter = {.diagram = diagram,
                             .content = diagram->content,
                             .position = history->last,
                             .drawing = diagram->drawing,
                             .theme = &diagram->theme,
                             .annotation = &diagram->annotation,
                             .spot_radius =
                                 annotation_get_spot_radius(&diagram->annotation, &diagram->theme,
                                                            diagram->drawing->spot_count),
                             .steps = {first_step, last_step},
                             .scene = scene,
                             .group = scene_add_group(parent, "diagram", top_left)};
    scene->decimals = MAX(scene->decimals, diagram->drawing->decimals);
    if (game_number > 0) {
        scene_node_set_data(painter.group, "data-game", game_number);
    }
    painter_add_regions(&painter);
    add_highlights(&painter, true);
    add_board_lines(&painter, true);
    add_board_lines(&painter, false);
    for (int move = 1; move <= last_step; move++) {
        add_move_path(&painter, "move", move, get_move_paint(&painter, move), G_MAXINT);
    }
    add_highlights(&painter, false);
    painter_add_dashed_lines(&painter);
    for (int spot = 1; spot <= history->last->start_spots + last_step; spot++) {
        if (history->last->brussels) {
            add_cross(&painter, spot);
        }
        if (!position_is_junction(history->last, spot)) {
            add_coordinates(&painter, spot);
        }
    }
    add_spots(&painter);
    if (diagram->annotation.junctions) {
        add_junctions(&painter);
    }
    painter_add_circles(&painter);
    painter_add_labels(&painter);
    return painter.group;
}

SceneNode *diagram_add(Scene *scene, SceneNode *parent, const Diagram *diagram, Point top_left,
                       int step, int game_number)
{
    return diagram_add_steps(scene, parent, diagram, top_left, step, step, game_number);
}
