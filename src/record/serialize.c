#include "record/serialize.h"

#include "game/facts.h"
#include "game/moves.h"
#include "record/move_candidates.h"

/* Lists the enclosed boundaries: in Sprouts each by its live spots, as players do, and otherwise by
 * its lowest spot. */
static void list_boundaries(const Position *position, const Move *move, VertexSet *listed)
{
    if (boundary_set_is_empty(&move->inside)) {
        return;
    }
    Region region = position->darts[move->start].region;
    VertexSet vertices;
    region_get_vertices(position, region, &vertices);
    BoundarySet named = {0};
    for (int pass = position->brussels; pass < 2; pass++) {
        FOR_EACH_VERTEX (v, &vertices) {
            int boundary = position->darts[position_find_corner(position, v, region)].boundary;
            bool is_listed = pass == 0 ? position_get_lives(position, v) > 0
                                       : !boundary_set_contains(&named, boundary);
            if (is_listed && boundary_set_contains(&move->inside, boundary)) {
                vertex_set_add(listed, v);
                boundary_set_add(&named, boundary);
            }
        }
    }
}

/* Writes the usual list, and returns one more vertex that would tell the sides apart, or NONE. */
static Vertex build_list(const Position *position, const Move *move, VertexSet *listed)
{
    vertex_set_init(listed, position_get_vertex_bound(position));
    if (!move_encloses(position, move)) {
        return NONE;
    }
    list_boundaries(position, move, listed);
    VertexSet enclosed_only;
    move_find_enclosed_only(position, move, &enclosed_only);
    Vertex extra_vertex = NONE;
    FOR_EACH_VERTEX (v, &enclosed_only) {
        bool is_live = position_get_lives(position, v) > 0;
        if (is_live && !position->brussels) {
            vertex_set_add(listed, v);
        } else if (extra_vertex == NONE ||
                   (is_live && position_get_lives(position, extra_vertex) == 0)) {
            extra_vertex = v;
        }
    }
    return extra_vertex;
}

/* The other region in which the text's two ends meet, or NONE. */
static Region find_alternative_region(const Position *position, const Move *move)
{
    Region other = position->darts[position_get_clockwise_dart(position, move->start)].region;
    bool share_region =
        other != position->darts[move->start].region &&
        position_find_corner(position, position->darts[move->end].tail, other) != NONE;
    return share_region ? other : NONE;
}

/* Whether the move is the first candidate of `syntax`, with no need for an "@" to avoid a warning.
 */
static bool is_exact(const Position *position, const MoveSyntax *syntax, const Move *move,
                     bool alternative_warns)
{
    MoveCandidates candidates;
    move_candidates_find(position, syntax, &candidates);
    const MoveCandidate *first = &candidates.items[0];
    if (candidates.count == 0 || !moves_share_corners(&first->move, move)) {
        return false;
    }
    for (int i = 1; alternative_warns && i < candidates.count; i++) {
        if (candidates.items[i].region != first->region) {
            return false;
        }
    }
    if (!move_encloses(position, move)) {
        return true;
    }
    if (move->start != move->end) {
        return first->move.clockwise == move->clockwise;
    }
    return position->degree[syntax->f] == 0 || first->move.tail_inside == move->tail_inside;
}

/* Tries the flip flags from the fewest up, each with and without `extra` in the list. */
static bool find_flip_flags(const Position *position, const Move *move, VertexSet *listed,
                            Vertex extra, bool alternative_warns, MoveSyntax *syntax)
{
    for (int flip_flags = 0; flip_flags < 8; flip_flags++) {
        syntax->flip_f = flip_flags & 1;
        syntax->flip_h = flip_flags & 2;
        syntax->flip_side = flip_flags & 4;
        if ((syntax->flip_f && position->degree[syntax->f] < 2) ||
            (syntax->flip_h && position->degree[syntax->h] < 2)) {
            continue;
        }
        move_syntax_set_list(syntax, listed);
        if ((syntax->listed_count > 0 || !syntax->flip_side) &&
            is_exact(position, syntax, move, alternative_warns)) {
            return true;
        }
        if (extra != NONE) {
            vertex_set_add(listed, extra);
            move_syntax_set_list(syntax, listed);
            vertex_set_remove(listed, extra);
            if (is_exact(position, syntax, move, alternative_warns)) {
                return true;
            }
        }
    }
    return false;
}

static bool find_exact_syntax(const Position *position, const Move *move, MoveSyntax *syntax)
{
    VertexSet listed;
    Vertex extra_vertex = build_list(position, move, &listed);
    Region alternative = find_alternative_region(position, move);
    Vertex distinguishing = alternative == NONE
                                ? NONE
                                : region_find_distinguishing_vertex(
                                      position, position->darts[move->start].region, alternative);
    bool alternative_warns =
        distinguishing != NONE && position_get_lives(position, distinguishing) > 0;
    /* "![" needs a list, so where there is nothing to list the last resort is f itself. */
    const Vertex extras[] = {extra_vertex, syntax->f};
    for (size_t i = 0; i < G_N_ELEMENTS(extras); i++) {
        syntax->near = NONE;
        if (find_flip_flags(position, move, &listed, extras[i], alternative_warns, syntax)) {
            return true;
        }
        syntax->near = distinguishing;
        if (distinguishing != NONE &&
            find_flip_flags(position, move, &listed, extras[i], false, syntax)) {
            return true;
        }
    }
    return false;
}

static void append_move(const Position *position, const Move *move, GString *out)
{
    MoveSyntax plain = {.f = position->darts[move->start].tail,
                        .g = position_get_spot_count(position) + 1,
                        .h = position->darts[move->end].tail,
                        .near = NONE};
    g_auto(MoveSyntax) exact = plain;
    move_syntax_format(find_exact_syntax(position, move, &exact) ? &exact : &plain, out);
}

char *move_serialize(const Position *position, const Move *move)
{
    GString *text = g_string_new(nullptr);
    append_move(position, move, text);
    return g_string_free(text, FALSE);
}

char *game_serialize_header(const Game *game)
{
    return g_strdup_printf("%d%s%c", game->start_spots, game->brussels ? "x" : "",
                           game->misere ? '-' : '+');
}

char *game_serialize(const Game *game)
{
    g_autofree char *header = game_serialize_header(game);
    GString *text = g_string_new(header);
    g_autoptr(Position) position = game_build_position(game, 0);
    for (int i = 0; i < game->move_count; i++) {
        g_string_append_c(text, ' ');
        append_move(position, &game->moves[i], text);
        position_play_move(position, &game->moves[i]);
    }
    return g_string_free(text, FALSE);
}

GStrv game_serialize_moves(const Game *game)
{
    g_autofree char *text = game_serialize(game);
    const char *space = strchr(text, ' ');
    return g_strsplit(space ? space + 1 : "", " ", -1);
}
