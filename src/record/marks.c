#include "record/marks.h"

#include "base/scanner.h"
#include "base/text_input.h"
#include "game/facts.h"
#include "record/diagnostic_collector.h"
#include "record/illegal_move.h"
#include "record/move_scanner.h"
#include "record/resolve.h"
#include "record/serialize.h"

static constexpr int MAX_MARK_TEXT_LENGTH = 200;
static constexpr int MAX_MARK_BYTES = 16384;

static const struct {
    const char *name, *example;
} KINDS[] = {
    [MARK_CIRCLE] = {"circle", "3,5"},  [MARK_NAME] = {"name", "3 A"},
    [MARK_TRY] = {"try", "3(6)4"},      [MARK_ILLEGAL] = {"illegal", "3-4"},
    [MARK_ARROW] = {"arrow", "3 text"}, [MARK_REGION] = {"region", "3,4 text"},
};

const char *mark_get_kind_name(MarkKind kind)
{
    return KINDS[kind].name;
}

static void clear_mark(gpointer data)
{
    Mark *mark = data;
    g_free(mark->vertices);
    g_free(mark->text);
}

Mark *mark_ref(Mark *mark)
{
    return g_atomic_rc_box_acquire(mark);
}

void mark_unref(Mark *mark)
{
    g_atomic_rc_box_release_full(mark, clear_mark);
}

static void release_mark(gpointer mark)
{
    mark_unref(mark);
}

GPtrArray *marks_new(void)
{
    return g_ptr_array_new_with_free_func(release_mark);
}

Mark *mark_copy(const Mark *mark)
{
    Mark *copy = g_atomic_rc_box_new(Mark);
    *copy = *mark;
    copy->vertices = g_memdup2(mark->vertices, mark->vertex_count * sizeof(Vertex));
    copy->text = g_strdup(mark->text);
    return copy;
}

const char *mark_find_end(const char *text)
{
    int depth = 0, brace_depth = 0;
    for (const char *cursor = text; *cursor && cursor - text < MAX_MARK_BYTES; cursor++) {
        brace_depth += (*cursor == '{') - (*cursor == '}');
        if (brace_depth < 0 || (cursor > text && mark_starts_at(cursor))) {
            break;
        }
        depth += (*cursor == '[') - (*cursor == ']');
        if (depth == 0) {
            return cursor + 1;
        }
    }
    return nullptr;
}

static void trim_trailing_space(GString *text)
{
    g_string_truncate(text, text->len - (text->len > 0 && text->str[text->len - 1] == ' '));
}

char *text_remove_marks(const char *start, const char *end)
{
    g_autoptr(GString) text = g_string_sized_new((gsize)(end - start));
    for (const char *cursor = start; cursor < end;) {
        const char *mark_end = mark_starts_at(cursor) ? mark_find_end(cursor) : nullptr;
        if (!mark_end) {
            g_string_append_c(text, *cursor++);
            continue;
        }
        trim_trailing_space(text);
        cursor = mark_end;
        bool follows_bracket = text->len > 0 && strchr("{(", text->str[text->len - 1]);
        const char *next = cursor + (*cursor == ' ');
        if (follows_bracket && next < end && (*next == '}' || *next == ')')) {
            g_string_truncate(text, text->len - 1);
            trim_trailing_space(text);
            cursor = next + 1;
        } else if (follows_bracket) {
            cursor = next;
        } else if (cursor < end && scan_is_word(scan_peek_char(cursor))) {
            g_string_append_c(text, ' ');
        }
    }
    bool has_words = *scan_skip_chars(text->str, " .,;");
    return has_words ? scan_copy_words(text->str, text->str + text->len) : nullptr;
}

static bool fail_with_usage(const Mark *mark, GError **error)
{
    g_set_error(error, RECORD_ERROR, 0, "expected the form [%%%s %s]", KINDS[mark->kind].name,
                KINDS[mark->kind].example);
    return false;
}

static bool append_vertex(Mark *mark, const Position *position, Vertex vertex, GError **error)
{
    g_autofree char *reason = vertex_explain_absence(position, vertex);
    if (reason) {
        g_set_error_literal(error, RECORD_ERROR, 0, reason);
        return false;
    }
    mark->vertices = g_renew(Vertex, mark->vertices, mark->vertex_count + 1);
    mark->vertices[mark->vertex_count++] = vertex;
    return true;
}

static bool parse_vertex(Mark *mark, const Position *position, const char **cursor, GError **error)
{
    Vertex vertex = NONE;
    if (!scan_read_vertex(cursor, &vertex) || scan_is_word(scan_peek_char(*cursor))) {
        return fail_with_usage(mark, error);
    }
    return append_vertex(mark, position, vertex, error);
}

/* Parses "3,5-7". Only a circle's list may be separated by spaces, since no text follows it. */
static bool parse_vertex_list(Mark *mark, const Position *position, const char **cursor,
                              GError **error)
{
    VertexSet vertices;
    vertex_set_init(&vertices, MAX_VERTICES);
    int capacity = MAX_VERTICES;
    do {
        if (scan_read_vertex_range(cursor, &vertices, &capacity)) {
            return fail_with_usage(mark, error);
        }
        *cursor = scan_skip_spaces(*cursor);
    } while (scan_accept_char(cursor, ',') || (mark->kind == MARK_CIRCLE && **cursor));
    FOR_EACH_VERTEX (vertex, &vertices) {
        if (!append_vertex(mark, position, vertex, error)) {
            return false;
        }
    }
    return true;
}

static bool parse_text(Mark *mark, const char *cursor, GError **error)
{
    mark->text = scan_copy_words(cursor, cursor + strlen(cursor));
    if (mark->text && g_utf8_strlen(mark->text, -1) > MAX_MARK_TEXT_LENGTH) {
        g_set_error(error, RECORD_ERROR, 0, "its text is longer than the limit of %d characters",
                    MAX_MARK_TEXT_LENGTH);
        return false;
    }
    return mark->text || mark->kind == MARK_REGION || fail_with_usage(mark, error);
}

static bool parse_try(Mark *mark, const Position *position, const char *text, GError **error)
{
    return move_parse(position, text, &mark->move, error) &&
           append_vertex(mark, position, position->darts[mark->move.start].tail, error) &&
           append_vertex(mark, position, position->darts[mark->move.end].tail, error);
}

static bool parse_illegal(Mark *mark, const Position *position, const char *cursor, GError **error)
{
    if (!parse_vertex(mark, position, &cursor, error)) {
        return false;
    }
    cursor = scan_skip_chars(cursor, " -,");
    if (!parse_vertex(mark, position, &cursor, error)) {
        return false;
    }
    if (*cursor) {
        return fail_with_usage(mark, error);
    }
    Vertex start = mark->vertices[0], end = mark->vertices[1];
    mark->violation = position_get_lives(position, start) < 1 ? VIOLATION_START_LIVES
                      : position_get_lives(position, end) < 1 + (start == end) ? VIOLATION_END_LIVES
                                                                               : VIOLATION_CROSSING;
    if (mark->violation == VIOLATION_CROSSING && position_get_edge_count(position) == 0) {
        g_set_error_literal(error, RECORD_ERROR, 0,
                            "this line breaks no rule; use try for a legal move");
        return false;
    }
    return true;
}

/* Of the regions that touch all the mark's vertices, selects the one that a move would prefer: by
 * fewest live vertices, then fewest vertices, then the newest. */
static bool select_region(Mark *mark, const Position *position, GError **error)
{
    int best_rank = G_MAXINT;
    Dart first = position->leaving[mark->vertices[0]], corner = first;
    do {
        Region region = position->darts[corner].region;
        VertexSet vertices;
        region_get_vertices(position, region, &vertices);
        bool touches_all = true;
        for (int i = 0; i < mark->vertex_count; i++) {
            touches_all &= vertex_set_contains(&vertices, mark->vertices[i]);
        }
        int rank = 0;
        FOR_EACH_VERTEX (vertex, &vertices) {
            rank += position_get_lives(position, vertex) > 0 ? MAX_VERTICES + 1 : 1;
        }
        if (touches_all && (rank < best_rank || (rank == best_rank && region > mark->region))) {
            best_rank = rank;
            mark->region = region;
        }
        corner = position_get_clockwise_dart(position, corner);
    } while (corner != first);
    if (best_rank == G_MAXINT) {
        g_set_error_literal(error, RECORD_ERROR, 0, "no region touches all of these spots");
    }
    return best_rank != G_MAXINT;
}

static bool parse_arguments(Mark *mark, const Position *position, const char *cursor,
                            GError **error)
{
    switch (mark->kind) {
    case MARK_CIRCLE:
        return parse_vertex_list(mark, position, &cursor, error);
    case MARK_TRY:
        return parse_try(mark, position, cursor, error);
    case MARK_ILLEGAL:
        return parse_illegal(mark, position, cursor, error);
    case MARK_REGION:
        return parse_vertex_list(mark, position, &cursor, error) &&
               parse_text(mark, cursor, error) && select_region(mark, position, error);
    default:
        return parse_vertex(mark, position, &cursor, error) &&
               (scan_peek_char(cursor) == ' ' || fail_with_usage(mark, error)) &&
               parse_text(mark, cursor, error);
    }
}

/* `text` is normalized, and is modified. */
static bool parse_mark_text(Mark *mark, const Position *position, char *text, GError **error)
{
    if (mark_starts_at(text)) {
        const char *end = mark_find_end(text);
        if (!end || *end) {
            g_set_error_literal(error, RECORD_ERROR, 0,
                                end ? "text follows its ]" : "it has a [ but no ]");
            return false;
        }
        text[strlen(text) - 1] = '\0';
    }
    text = g_strchomp(text + strspn(text, "[% "));
    size_t length = strcspn(text, " 0123456789");
    for (size_t kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        if (strlen(KINDS[kind].name) == length &&
            g_ascii_strncasecmp(text, KINDS[kind].name, length) == 0) {
            mark->kind = (MarkKind)kind;
            return parse_arguments(mark, position, text + length, error);
        }
    }
    g_set_error_literal(error, RECORD_ERROR, 0,
                        "a mark is one of circle, name, try, illegal, arrow and region");
    return false;
}

Mark *mark_parse(const Position *position, const char *text, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) normalized = g_string_new(nullptr);
    scan_append_words(normalized, valid, valid + strlen(valid));
    g_autofree char *quoted =
        diagnostic_quote_text(normalized->str, normalized->str + normalized->len);
    g_autoptr(Mark) mark = g_atomic_rc_box_new0(Mark);
    mark->step = position->move_count;
    if (!parse_mark_text(mark, position, normalized->str, error)) {
        g_prefix_error(error, "the mark '%s' is invalid: ", quoted);
        return nullptr;
    }
    return g_steal_pointer(&mark);
}

char *mark_serialize(const Position *position, const Mark *mark)
{
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "[%%%s ", KINDS[mark->kind].name);
    if (mark->kind == MARK_TRY) {
        g_autofree char *move = move_serialize(position, &mark->move);
        g_string_append(text, move);
    }
    for (int i = 0; mark->kind != MARK_TRY && i < mark->vertex_count; i++) {
        if (i > 0) {
            g_string_append_c(text, mark->kind == MARK_ILLEGAL ? '-' : ',');
        }
        g_string_append(text, vertex_format_name(mark->vertices[i]).text);
    }
    if (mark->text) {
        g_string_append_printf(text, " %s", mark->text);
    }
    g_string_append_c(text, ']');
    return g_string_free(text, FALSE);
}
