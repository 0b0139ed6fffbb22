/* A comment is a sequence of moves, marks and bracketed groups, with prose between them. Moves with
 * no word between them form a run, which is legal or not as a whole. A legal run is a variation,
 * and a later run with the next spot number extends it, as in "if 3(5)4 then 1(6)2". A group is a
 * comment on the move before it, so variations nest. */
#include "record/annotations.h"

#include "base/scanner.h"
#include "record/look_ahead.h"
#include "record/move_scanner.h"

static constexpr int MAX_MARKS = 1000;
static constexpr int MAX_VARIATIONS = 1000;
static constexpr int MAX_GROUP_DEPTH = 32;

/* A position in the main line (NONE) or in a variation. */
typedef struct {
    int line;
    int step;
} LineAnchor;

typedef enum : uint8_t { ITEM_MOVE, ITEM_MARK, ITEM_GROUP } CommentItemKind;

typedef struct {
    CommentItemKind kind;
    const char *start, *end;
    MoveSyntax syntax;
    bool follows_words, follows_sentence; /* for a move: what lies between it and the last one */
} CommentItem;

typedef struct {
    Record *record;
    const DiagnosticCollector *collector;
    int comment_step;
    int mark_count;
    gint64 budget; /* shared by the look-ahead searches of all runs */
} AnnotationParser;

/* The items of one comment or group. */
typedef struct {
    const CommentItem *items;
    int item_count;
    const char *start, *end;
    LineAnchor anchor;      /* what it comments on */
    LineAnchor mark_anchor; /* the same for the innermost braces */
    LineAnchor current;     /* after its latest legal move */
    int depth;
} CommentScope;

static void clear_item(gpointer item)
{
    move_syntax_clear(&((CommentItem *)item)->syntax);
}

/* The end of the group that opens at `start`, or nullptr if it is not closed before `end`. */
static const char *find_group_end(const char *start, const char *end)
{
    int opening = scan_peek_char(start), closing = opening == '(' ? ')' : '}', depth = 0;
    for (const char *cursor = start; cursor < end;) {
        int c = scan_read_char(&cursor);
        depth += (c == opening) - (c == closing);
        if (depth == 0) {
            return cursor;
        }
    }
    return nullptr;
}

static GArray *scan_items(const char *cursor, const char *end, bool allows_groups)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(CommentItem));
    g_array_set_clear_func(items, clear_item);
    bool has_words = false, has_period = false;
    for (int previous = ' '; cursor < end;) {
        CommentItem item = {.start = cursor};
        int c = scan_read_char(&cursor);
        if (c == '[' && mark_starts_at(cursor - 1)) {
            item.start = cursor - 1;
            const char *mark_end = mark_find_end(item.start);
            item.kind = ITEM_MARK;
            item.end = mark_end ? MIN(mark_end, end) : end;
        } else if ((c == '(' || c == '{') && allows_groups) {
            item.kind = ITEM_GROUP;
            item.end = find_group_end(item.start, end);
            allows_groups = item.end != nullptr; /* keeps unbalanced text linear */
        } else if (scan_is_digit(c) && !scan_is_word(previous) && scan_starts_move(item.start)) {
            ScannedMove move = scan_move(item.start, true);
            item.syntax = move.syntax;
            item.syntax.g = move.problem ? NONE : item.syntax.g;
            item.end = MIN(move.end, end);
            item.follows_words = has_words;
            item.follows_sentence = has_words && has_period;
            has_words = has_period = false;
        }
        if (item.end) {
            g_array_append_val(items, item);
            cursor = item.end;
        }
        has_words |= scan_is_letter(c);
        has_period |= c == '.' && !scan_is_digit(previous);
        previous = item.end ? ' ' : c;
    }
    return items;
}

static Record *get_line(const AnnotationParser *parser, int line)
{
    return line == NONE ? parser->record : parser->record->variations[line].record;
}

/* The number of moves that precede this one. */
static int get_move_index(const AnnotationParser *parser, const CommentItem *move)
{
    return move->syntax.g - 1 - parser->record->game->start_spots;
}

static int find_next_move(const CommentScope *scope, int index)
{
    while (index < scope->item_count && scope->items[index].kind != ITEM_MOVE) {
        index++;
    }
    return index;
}

/* The index after the last move of the run that starts at `first`. */
static int find_run_end(const CommentScope *scope, int first)
{
    int last = first;
    for (int next = 0; (next = find_next_move(scope, last + 1)) < scope->item_count; last = next) {
        const CommentItem *move = &scope->items[next];
        if (move->follows_words || move->syntax.g <= scope->items[last].syntax.g) {
            break;
        }
    }
    return last + 1;
}

/* The game in which the moves among the items from `first` to `end` branch off `line`, or nullptr
 * if they are illegal there. */
static Game *resolve_run(AnnotationParser *parser, const CommentScope *scope, int line, int first,
                         int end)
{
    const Game *parent = get_line(parser, line)->game;
    int index = get_move_index(parser, &scope->items[first]);
    if (index < 0 || index > parent->move_count || parser->budget < 0) {
        return nullptr;
    }
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(MoveSyntax));
    for (int i = first; i < end && moves->len < MAX_SPOTS; i = find_next_move(scope, i + 1)) {
        g_array_append_val(moves, scope->items[i].syntax);
    }
    g_autoptr(Game) prefix = game_copy_prefix(parent, index);
    g_autoptr(LookAhead) search =
        look_ahead_new(prefix, (const MoveSyntax *)moves->data, (int)moves->len);
    search->budget = parser->budget;
    bool is_legal = look_ahead_play_remaining(search) == LOOK_AHEAD_FOUND;
    parser->budget = search->budget -
                     (gint64)(search->move_count + 8) * (search->position->dart_count / 16 + 100);
    return is_legal ? look_ahead_copy_game(search) : nullptr;
}

/* Resolves a run from the innermost line, `*line` or an ancestor, that made the previous spot and
 * in which it is legal. Sets `*line` to that one. */
static Game *resolve_run_in_ancestors(AnnotationParser *parser, const CommentScope *scope,
                                      int *line, int first, int end)
{
    int index = get_move_index(parser, &scope->items[first]);
    for (; *line != NONE; *line = parser->record->variations[*line].parent) {
        Game *game = index > parser->record->variations[*line].branch_step
                         ? resolve_run(parser, scope, *line, first, end)
                         : nullptr;
        if (game) {
            return game;
        }
    }
    return resolve_run(parser, scope, NONE, first, end);
}

/* A new sentence that replaces or answers the commented move returns to that move's line. */
static bool returns_to_anchor(AnnotationParser *parser, const CommentScope *scope, int first)
{
    int index = get_move_index(parser, &scope->items[first]);
    if (!scope->items[first].follows_sentence ||
        (index != scope->anchor.step && index != scope->anchor.step - 1)) {
        return false;
    }
    g_autoptr(Game) game =
        resolve_run(parser, scope, scope->anchor.line, first, find_run_end(scope, first));
    return game != nullptr;
}

/* Whether a signed header for another number of spots precedes the move. */
static bool quotes_other_game(const AnnotationParser *parser, const CommentScope *scope,
                              const CommentItem *move)
{
    const char *sign = move->start - scope->start > 2 ? g_utf8_prev_char(move->start - 1) : nullptr;
    if (!sign || sign == scope->start || get_move_index(parser, move) == 0) {
        return false;
    }
    const char *number = sign - (sign[-1] == 'x');
    while (number > scope->start && scan_is_digit(number[-1])) {
        number--;
    }
    int spots = 0, c = scan_peek_char(sign);
    return (c == '+' || c == '-') && scan_read_number(&number, &spots) &&
           spots == move->syntax.g - 1;
}

static int count_common_moves(const Game *a, const Game *b)
{
    int count = 0;
    for (; count < MIN(a->move_count, b->move_count); count++) {
        const Move *x = &a->moves[count], *y = &b->moves[count];
        if (!moves_share_corners(x, y) || x->clockwise != y->clockwise ||
            x->tail_inside != y->tail_inside ||
            memcmp(x->inside.bits, y->inside.bits, sizeof x->inside.bits) != 0) {
            break;
        }
    }
    return count;
}

/* The line that holds all of the game's moves; a new variation if no line does. */
static int find_or_add_line(AnnotationParser *parser, int parent, const Game *game)
{
    for (int line = NONE; line < parser->record->variation_count; line++) {
        if (count_common_moves(get_line(parser, line)->game, game) == game->move_count) {
            return line;
        }
    }
    const Record *parent_record = get_line(parser, parent);
    Variation variation = {.record = record_new(game_copy_prefix(game, game->move_count)),
                           .parent = parent,
                           .branch_step = count_common_moves(parent_record->game, game),
                           .comment_step = parser->comment_step};
    return record_add_variation(parser->record, variation);
}

/* Stores the remark and the prose after the move at `index` in the current variation. */
static void store_variation_note(const AnnotationParser *parser, const CommentScope *scope,
                                 int index)
{
    LineAnchor anchor = scope->current;
    if (anchor.line == NONE || anchor.step <= parser->record->variations[anchor.line].branch_step) {
        return;
    }
    const CommentItem *move = &scope->items[index];
    Comment *note = &get_line(parser, anchor.line)->notes[anchor.step];
    if (!note->remark) {
        note->remark = scan_copy_words(move->start + move->syntax.length, move->end);
    }
    int next = find_next_move(scope, index + 1);
    const char *start = scan_skip_chars(move->end, " ,;:.-"), *end = scope->end;
    if (next < scope->item_count) {
        const CommentItem *last = &scope->items[next - 1];
        const char *prose_end =
            scope->items[next].follows_words ? scope->items[next].start : last->end;
        const char *period = g_strrstr_len(last->end, prose_end - last->end, ". ");
        end = period && scope->items[next].follows_sentence ? period + 1 : prose_end;
    }
    if (start < end && *start == '{' && find_group_end(start, end) == end) {
        start++;
        end--;
    }
    if (!note->comment && start < end) {
        note->comment = text_remove_marks(start, end);
    }
}

/* The collector's text has the marks in the order in which they are parsed, and may have more. */
static const char *locate_mark(const AnnotationParser *parser, const char *text)
{
    const char *location = strstr(parser->collector->text, "[%");
    for (int i = 0; location && i < parser->mark_count; i++) {
        location = strstr(location + 1, "[%");
    }
    const char *exact = strstr(location ? location : parser->collector->text, text);
    return exact ? exact : location ? location : parser->collector->text;
}

static bool parse_mark_item(AnnotationParser *parser, LineAnchor anchor, const CommentItem *item)
{
    Record *line = get_line(parser, anchor.line);
    g_autofree char *text = g_strndup(item->start, (gsize)(item->end - item->start));
    if (parser->mark_count == MAX_MARKS) {
        return collector_add_error(parser->collector, locate_mark(parser, text),
                                   "this record has more than the limit of %d marks", MAX_MARKS);
    }
    g_autoptr(Position) position = game_build_position(line->game, anchor.step);
    g_autoptr(GError) error = nullptr;
    Mark *mark = mark_parse(position, text, &error);
    if (!mark) {
        return collector_add_error(parser->collector, locate_mark(parser, text), "%s",
                                   error->message);
    }
    g_ptr_array_add(line->marks, mark);
    parser->mark_count++;
    return true;
}

/* Parses the run that starts at item `first`, with its extensions. Sets `*line` to the line that
 * holds it and returns true, unless it is only commentary. `*end` is the index after its last move.
 */
static bool parse_run(AnnotationParser *parser, const CommentScope *scope, int first, int *end,
                      int *line)
{
    *end = find_run_end(scope, first);
    if (quotes_other_game(parser, scope, &scope->items[first])) {
        return false;
    }
    int parent = returns_to_anchor(parser, scope, first) ? scope->anchor.line : scope->current.line;
    g_autoptr(Game) game = resolve_run_in_ancestors(parser, scope, &parent, first, *end);
    for (int next = 0; game && (next = find_next_move(scope, *end)) < scope->item_count;) {
        if (get_move_index(parser, &scope->items[next]) != game->move_count ||
            returns_to_anchor(parser, scope, next)) {
            break;
        }
        Game *extended = resolve_run(parser, scope, parent, first, find_run_end(scope, next));
        if (!extended) {
            break;
        }
        game_free(game);
        game = extended;
        *end = find_run_end(scope, next);
    }
    *line = game ? find_or_add_line(parser, parent, game) : NONE;
    return game != nullptr;
}

/* `scope` has no items yet. */
static bool parse_scope(AnnotationParser *parser, CommentScope scope)
{
    g_autoptr(GArray) items = scan_items(scope.start, scope.end, scope.depth < MAX_GROUP_DEPTH);
    scope.items = (const CommentItem *)items->data;
    scope.item_count = (int)items->len;
    scope.current = scope.anchor;
    bool is_variation = false, succeeded = true;
    for (int i = 0, run_end = 0, line = NONE; succeeded && i < scope.item_count; i++) {
        const CommentItem *item = &scope.items[i];
        if (item->kind == ITEM_MARK) {
            succeeded = parse_mark_item(parser, scope.mark_anchor, item);
        } else if (item->kind == ITEM_GROUP) {
            const char *content = item->start;
            bool is_brace = scan_read_char(&content) == '{';
            CommentScope group = {.start = content,
                                  .end = g_utf8_prev_char(item->end),
                                  .anchor = scope.current,
                                  .mark_anchor = is_brace ? scope.current : scope.mark_anchor,
                                  .depth = scope.depth + 1};
            succeeded = parse_scope(parser, group);
        } else {
            is_variation =
                i < run_end ? is_variation : parse_run(parser, &scope, i, &run_end, &line);
            if (is_variation) {
                scope.current = (LineAnchor){line, get_move_index(parser, item) + 1};
                store_variation_note(parser, &scope, i);
            }
        }
        if (succeeded && (parser->budget < 0 || parser->record->variation_count > MAX_VARIATIONS)) {
            return collector_add_error(parser->collector, parser->collector->text,
                                       "the variations up to move %d exceed the limit of %d "
                                       "variations or the search budget",
                                       parser->comment_step, MAX_VARIATIONS);
        }
    }
    return succeeded;
}

static void inherit_names(const AnnotationParser *parser, const Variation *variation)
{
    const GPtrArray *marks = get_line(parser, variation->parent)->marks;
    for (guint i = 0, count = 0; i < marks->len; i++) {
        Mark *mark = marks->pdata[i];
        if (mark->kind == MARK_NAME && mark->step <= variation->branch_step) {
            g_ptr_array_insert(variation->record->marks, (gint)count++, mark_ref(mark));
        }
    }
}

bool record_parse_annotations(Record *record, const DiagnosticCollector *collector)
{
    AnnotationParser parser = {
        .record = record, .collector = collector, .budget = LOOK_AHEAD_BUDGET};
    for (int step = 0; step <= record->game->move_count; step++) {
        const char *source = record->notes[step].source;
        if (!source) {
            continue;
        }
        LineAnchor anchor = {NONE, step};
        CommentScope scope = {.start = source,
                              .end = source + strlen(source),
                              .anchor = anchor,
                              .mark_anchor = anchor};
        record->notes[step].comment =
            strstr(source, "[%") ? text_remove_marks(scope.start, scope.end) : g_strdup(source);
        parser.comment_step = step;
        if (!parse_scope(&parser, scope)) {
            return false;
        }
    }
    for (int i = 0; i < record->variation_count; i++) {
        record->variations[i].record->location = record->location;
        inherit_names(&parser, &record->variations[i]);
    }
    return true;
}
