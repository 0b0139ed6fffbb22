#include "record/illegal_move.h"

#include "game/facts.h"

static bool vertex_exists(const Position *position, Vertex vertex)
{
    return vertex < position_get_vertex_bound(position) && position->leaving[vertex] != NONE;
}

/* The first vertex that the move names and the board lacks, or NONE. */
static Vertex find_missing_vertex(const Position *position, const MoveSyntax *move)
{
    const Vertex names[] = {move->f, move->h, move->near == NONE ? move->f : move->near};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (!vertex_exists(position, names[i])) {
            return names[i];
        }
    }
    for (int i = 0; i < move->listed_count; i++) {
        if (!vertex_exists(position, move->listed[i])) {
            return move->listed[i];
        }
    }
    return NONE;
}

bool move_names_exist(const Position *position, const MoveSyntax *move)
{
    return move->g == position_get_spot_count(position) + 1 &&
           find_missing_vertex(position, move) == NONE;
}

char *vertex_explain_absence(const Position *position, Vertex vertex)
{
    if (vertex_exists(position, vertex)) {
        return nullptr;
    }
    int spot = vertex_get_spot(vertex);
    int count = position_get_spot_count(position);
    if (spot < 1 || spot > count) {
        return g_strdup_printf("there is no %s %d; the highest number so far is %d",
                               position->brussels ? "cross" : "spot", spot, count);
    }
    if (!position->brussels) {
        return g_strdup_printf("%s is an arm of a cross, but this game has spots; the header of "
                               "Brussels Sprouts is %dx",
                               vertex_format_name(vertex).text, position->start_spots);
    }
    return g_strdup_printf("arm %s is part of the line that made cross %d, whose own arms are %db "
                           "and %dd",
                           vertex_format_name(vertex).text, spot, spot, spot);
}

static char *explain_endpoint(const Position *position, Vertex end)
{
    if (position_get_lives(position, end) > 0) {
        return nullptr;
    }
    if (!position->brussels) {
        return g_strdup_printf("spot %d already has three lines", vertex_get_spot(end));
    }
    if (vertex_get_arm(end) == ARM_NONE) {
        return g_strdup_printf("in Brussels Sprouts a line ends on an arm, such as %db, and not on "
                               "a cross",
                               vertex_get_spot(end));
    }
    return g_strdup_printf("arm %s is already used", vertex_format_name(end).text);
}

static char *explain_loop(const Position *position, Vertex end)
{
    if (position->brussels) {
        return g_strdup_printf("arm %s can take only one end of a line",
                               vertex_format_name(end).text);
    }
    return g_strdup_printf("a loop needs two lives, and spot %d has only one",
                           vertex_get_spot(end));
}

/* Whether the ends meet in a region, on different boundaries: then no path connects them. */
static bool ends_are_unconnected(const Position *position, const MoveSyntax *move)
{
    Dart start = position->leaving[move->f];
    do {
        Dart end = position_find_corner(position, move->h, position->darts[start].region);
        if (end != NONE) {
            return position->darts[end].boundary != position->darts[start].boundary;
        }
        start = position_get_clockwise_dart(position, start);
    } while (start != position->leaving[move->f]);
    return false;
}

static char *explain_unconditional_failure(const Position *position, const MoveSyntax *move)
{
    int next = position_get_spot_count(position) + 1;
    if (move->g != next) {
        return g_strdup_printf("the new %s must be %d%s", position->brussels ? "cross" : "spot",
                               next,
                               move->g < next && position->move_count > 0
                                   ? "; a variation goes in {braces}, and a new game needs a header"
                                   : ", the next number");
    }
    Vertex missing = find_missing_vertex(position, move);
    if (missing != NONE) {
        return vertex_explain_absence(position, missing);
    }
    char *reason = explain_endpoint(position, move->f);
    reason = reason ? reason : explain_endpoint(position, move->h);
    if (reason) {
        return reason;
    }
    if (move->f == move->h && position_get_lives(position, move->f) < 2) {
        return explain_loop(position, move->f);
    }
    if (move->listed_count > 0 && ends_are_unconnected(position, move)) {
        return g_strdup_printf("%s and %s are on different boundaries, so the line encloses "
                               "nothing and takes no list",
                               vertex_format_name(move->f).text, vertex_format_name(move->h).text);
    }
    return nullptr;
}

bool move_is_always_illegal(const Position *position, const MoveSyntax *move)
{
    g_autofree char *reason = explain_unconditional_failure(position, move);
    return reason != nullptr;
}

static bool are_separated(const Position *position, Vertex a, Vertex b)
{
    if (!vertex_exists(position, a) || !vertex_exists(position, b)) {
        return false;
    }
    VertexSet pair;
    vertex_set_init(&pair, position_get_vertex_bound(position));
    vertex_set_add(&pair, a);
    vertex_set_add(&pair, b);
    return !position_has_common_region(position, &pair);
}

static char *explain_separation(const Game *history, Vertex a, Vertex b)
{
    GString *reason = g_string_new(nullptr);
    g_string_printf(reason, "%s and %s are in different regions", vertex_format_name(a).text,
                    vertex_format_name(b).text);
    if (history) {
        g_autoptr(Position) position = game_build_position(history, 0);
        while (!are_separated(position, a, b)) {
            position_play_move(position, &history->moves[position->move_count]);
        }
        g_string_append_printf(reason, " since move %d", position->move_count);
    }
    return g_string_free(reason, FALSE);
}

static char *explain_regions(const Position *position, const Game *history, const MoveSyntax *move)
{
    if (are_separated(position, move->f, move->h)) {
        return explain_separation(history, move->f, move->h);
    }
    VertexSet names;
    vertex_set_init(&names, position_get_vertex_bound(position));
    move_syntax_collect_vertices(move, &names);
    FOR_EACH_VERTEX (v, &names) {
        if (are_separated(position, move->f, v)) {
            return explain_separation(history, move->f, v);
        }
        if (are_separated(position, move->h, v)) {
            return explain_separation(history, move->h, v);
        }
    }
    if (!position_has_common_region(position, &names)) {
        return g_strdup("no one region touches all the spots that it names");
    }
    return g_strdup_printf("a line from %s to %s has listed spots on both of its sides",
                           vertex_format_name(move->f).text, vertex_format_name(move->h).text);
}

char *move_explain_illegality(const Position *position, const Game *history, const MoveSyntax *move)
{
    char *reason = explain_unconditional_failure(position, move);
    if (!reason) {
        reason = explain_regions(position, history, move);
    }
    if (!position_is_over(position)) {
        return reason;
    }
    g_autofree char *detail = reason;
    return g_strdup_printf("%s (the game ended with move %d)", detail, position->move_count);
}
