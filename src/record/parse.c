#include "record/parse.h"

#include "base/scanner.h"
#include "record/commentary.h"
#include "record/move_scanner.h"
#include "record/players.h"
#include "record/resolve.h"
#include "record/sentence.h"
#include "record/shapes.h"

/* Numbers after a move that are not its list. They are an error if the move could take a list. */
typedef struct {
    int move_index; /* -1 after the header */
    const char *start, *end;
} SuspectList;

typedef struct {
    const DiagnosticCollector *collector;
    Lexer lexer;
    Record *record; /* its game has the rules, and its notes grow with `moves` */
    Header header;  /* `start` is nullptr if the game has none */
    GArray *moves;  /* of MoveSyntax */
    GArray *suspect_lists;
    const char *move_end; /* of the last move, while only numbers and brackets have followed it */
    const char *prose_start;  /* after the last move or the header */
    guint hypothetical_count; /* of the last moves, which a sentence may only suppose */
    Commentary commentary;
} RecordParser;

static void clear_move_syntax(gpointer syntax)
{
    move_syntax_clear(syntax);
}

static void parser_clear(RecordParser *parser)
{
    record_free(parser->record);
    g_array_unref(parser->moves);
    g_clear_pointer(&parser->suspect_lists, g_array_unref);
    g_string_free(parser->commentary.text, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RecordParser, parser_clear)

/* Reports the text from `start` to `end`, followed by `predicate` and `detail`. */
static bool report_text(const RecordParser *parser, const char *start, const char *end,
                        const char *predicate, const char *detail)
{
    g_autofree char *words = scan_copy_words(start, end);
    g_autofree char *quoted = words ? diagnostic_quote_text(words, strchr(words, '\0')) : nullptr;
    return collector_add_error(parser->collector, start, "%s %s%s", quoted ? quoted : "this",
                               predicate, detail);
}

static bool report_bad_token(const RecordParser *parser, const Token *token)
{
    if (token->kind == TOKEN_UNBALANCED) {
        return collector_add_error(parser->collector, token->start, "%s", token->problem);
    }
    const char *predicate = parser->lexer.is_closed ? "is unclear: " : "is mistyped: ";
    return report_text(parser, token->start, token->end, predicate, token->problem);
}

static bool start_game(RecordParser *parser, const char *start, int spots, bool brussels)
{
    const DiagnosticCollector *collector = parser->collector;
    parser->record->location = source_location_find(collector->origin, collector->text, start);
    parser->record->game->start_spots = spots;
    parser->record->game->brussels = brussels;
    if (spots > MAX_START_SPOTS) {
        return collector_add_error(collector, start,
                                   "this game starts with more than the limit of %d %s",
                                   MAX_START_SPOTS, brussels ? "crosses" : "spots");
    }
    return spots >= 1 || collector_add_error(collector, start, "a game starts with at least one %s",
                                             brussels ? "cross" : "spot");
}

/* Ends the title. Any marks in it belong to the start of the game. */
static void store_title(RecordParser *parser)
{
    g_autofree char *text = commentary_take_text(&parser->commentary);
    for (const char *mark = text; mark && (mark = strstr(mark, "[%")); mark++) {
        const char *end = mark_find_end(mark);
        g_string_append_len(parser->commentary.text, mark, end ? end - mark : 2);
    }
    parser->record->title = text && parser->commentary.text->len > 0
                                ? text_remove_marks(text, strchr(text, '\0'))
                                : g_steal_pointer(&text);
}

static bool parse_players(RecordParser *parser)
{
    Lexer lexer = parser->lexer;
    Token token = lexer_read_token(&lexer);
    int line_breaks = token.line_breaks;
    if (token.kind == TOKEN_PUNCTUATION) {
        token = lexer_read_token(&lexer);
        line_breaks += token.line_breaks;
    }
    move_syntax_clear(&token.syntax);
    if (token.kind != TOKEN_ASIDE) {
        return parser->header.follower != FOLLOWER_PLAYERS || token.kind == TOKEN_MALFORMED ||
               collector_add_error(parser->collector, scan_find_chars(parser->header.end, "("),
                                   "the players have a ( but no )");
    }
    const char *start = token.start;
    scan_read_char(&start);
    if (shape_contains_move(start, token.closing)) {
        Token next = lexer_read_token(&lexer);
        move_syntax_clear(&next.syntax);
        return (next.kind != TOKEN_END && next.kind != TOKEN_RESULT) ||
               collector_add_error(parser->collector, start,
                                   "a move is inside the parentheses that hold the players");
    }
    g_autofree char *text = g_strndup(start, (gsize)(token.closing - start));
    if (!strstr(text, "[%") && (line_breaks < 2 || strchr(text, '-'))) {
        players_parse(start, token.closing, parser->record);
        parser->lexer = lexer;
    }
    return true;
}

static bool parse_header(RecordParser *parser)
{
    const Header *header = &parser->header;
    if (header->form >= HEADER_IN_WORDS) {
        return report_text(parser, header->start, header->end,
                           header->form == HEADER_UNSUPPORTED ? "is not a supported header: "
                                                              : "is not a valid header: ",
                           "write the number of spots, then + for normal or - for misère play");
    }
    commentary_drop_move_number(&parser->commentary, NONE);
    store_title(parser);
    parser->record->game->misere = header->misere;
    lexer_start_game(&parser->lexer, header);
    bool is_valid =
        start_game(parser, header->start, header->spots, header->brussels) && parse_players(parser);
    parser->move_end = parser->prose_start = parser->lexer.cursor;
    return is_valid;
}

/* A game with no sign is normal play, so the text from `start` to `end`, which is before its first
 * move or after its last, must not say otherwise. */
static bool validate_default_rules(const RecordParser *parser, const char *start, const char *end)
{
    const char *predicate = parser->header.start ? "may apply to a game whose header has no sign"
                                                 : "may apply to a game that has no header";
    const char *advice = "; start the game's line with a header such as 3+ or 3-";
    bool is_above = parser->moves->len == 0;
    Header header;
    for (const char *cursor = start; header_find(cursor, end, &header); cursor = header.end) {
        bool is_dash = header.form == HEADER_DETACHED_SIGN && !header_is_delimited(&header) &&
                       header_get_placement(&header, start) == PLACEMENT_SENTENCE;
        bool has_other_sign =
            is_above
                ? (header.misere || header.form >= HEADER_MALFORMED) && !is_dash
                : header.misere && header.form == HEADER_SIGNED && header.follower != FOLLOWER_MOVE;
        bool has_other_size = is_above && !parser->header.start && header.form == HEADER_SIGNED &&
                              header.has_sign && header.follower != FOLLOWER_MOVE;
        if ((is_above && header.form == HEADER_UNSUPPORTED) ||
            (header.spots == parser->record->game->start_spots ? has_other_sign : has_other_size)) {
            return report_text(parser, header.start, header.end, predicate, advice);
        }
    }
    const char *word = scan_find_misere_word(start, is_above ? end : scan_find_chars(start, "{\n"));
    return !word || report_text(parser, word, scan_skip_word(word), predicate, advice);
}

/* With no header, the first move gives the size. Words on its own line are not the title. */
static bool start_at_move(RecordParser *parser, const Token *move)
{
    Commentary *commentary = &parser->commentary;
    const char *pending = move->line_breaks == 0 ? commentary->pending_start : nullptr;
    commentary->pending_start = pending ? nullptr : commentary->pending_start;
    store_title(parser);
    commentary->pending_start = pending;
    return start_game(parser, move->start, move->syntax.g - 1,
                      vertex_get_arm(move->syntax.f) != ARM_NONE);
}

static void add_suspect_list(RecordParser *parser, const char *start, const char *end)
{
    if (!parser->suspect_lists) {
        parser->suspect_lists = g_array_new(FALSE, FALSE, sizeof(SuspectList));
    }
    SuspectList list = {(int)parser->moves->len - 1, start, end};
    g_array_append_val(parser->suspect_lists, list);
}

/* Tests the text after the last move for the shape of a list, once `token` shows where it ends. */
static void check_for_list(RecordParser *parser, const Token *token)
{
    bool is_boundary =
        token->kind == TOKEN_MOVE || token->kind == TOKEN_END || token->kind == TOKEN_LINE_COMMENT;
    int next_spot = parser->record->game->start_spots + (int)parser->moves->len + 1;
    bool is_list = token->kind == TOKEN_ASIDE && shape_is_list(token->start, token->end, next_spot);
    const char *letter =
        is_boundary || is_list ? nullptr : shape_find_letter(token->start, token->end);
    if (!is_boundary && !letter) {
        return;
    }
    const char *start = g_steal_pointer(&parser->move_end);
    const char *end = letter && token->kind == TOKEN_WORDS && !scan_starts_lower_case(letter)
                          ? letter
                          : token->start;
    if (end - start < 2) {
        return;
    }
    end = token->kind == TOKEN_END
              ? end
              : shape_exclude_move_number(start, end, (int)parser->moves->len + 1);
    if (shape_is_list(start, end, next_spot)) {
        add_suspect_list(parser, scan_skip_chars(start, " \n,;"), end);
    }
}

/* As in "see [2]", or a footnote, after a move that has its list already. */
static bool is_citation(const RecordParser *parser, const Token *list)
{
    constexpr ptrdiff_t MAX_CITATION_BYTES = 64;
    const char *start = list->start - MIN(list->start - parser->prose_start, MAX_CITATION_BYTES);
    return g_array_index(parser->moves, MoveSyntax, parser->moves->len - 1).listed_count > 0 &&
           (list->line_breaks > 1 || sentence_has_citation(start, list->start));
}

static bool report_unclear_move(const RecordParser *parser, const MoveSyntax *move)
{
    return report_text(parser, move->text, move->text + move->length,
                       "may or may not have been played: ",
                       "give a played move a line of its own, and put any other in {braces}");
}

static bool parse_move(RecordParser *parser, Token *token)
{
    g_auto(MoveSyntax) syntax = token->syntax;
    Record *record = parser->record;
    if (parser->moves->len == 0 &&
        ((!parser->header.start && !start_at_move(parser, token)) ||
         (!parser->header.has_sign &&
          !validate_default_rules(parser, parser->collector->text, token->start)))) {
        return false;
    }
    if (sentence_ends_in_deletion(parser->prose_start, token->start)) {
        return report_unclear_move(parser, &syntax);
    }
    parser->hypothetical_count =
        sentence_count_hypothetical_moves(parser->prose_start, token, parser->hypothetical_count);
    parser->prose_start = token->end;
    if (token->line_breaks == 0) {
        commentary_drop_move_number(&parser->commentary, (int)parser->moves->len + 1);
    }
    record->notes[parser->moves->len].source = commentary_take_text(&parser->commentary);
    g_array_append_val(parser->moves, syntax);
    syntax.listed = nullptr;
    parser->move_end = syntax.listed_count == 0 ? token->end : nullptr;

    record->game->move_count = (int)parser->moves->len;
    record->notes = g_renew(Comment, record->notes, parser->moves->len + 1);
    const char *remark = syntax.text + syntax.length;
    record->notes[parser->moves->len] =
        (Comment){.remark = remark < token->end ? scan_copy_words(remark, token->end) : nullptr};
    return true;
}

static bool parse_token(RecordParser *parser, Token *token)
{
    if (parser->move_end) {
        check_for_list(parser, token);
    }
    if (token->kind == TOKEN_MOVE) {
        return parse_move(parser, token);
    }
    move_syntax_clear(&token->syntax);
    if (token->kind == TOKEN_MALFORMED || token->kind == TOKEN_UNBALANCED) {
        return report_bad_token(parser, token);
    }
    if (token->kind == TOKEN_LIST && !is_citation(parser, token)) {
        add_suspect_list(parser, token->start, token->end);
    } else if (token->kind == TOKEN_LINE_COMMENT) {
        parser->prose_start = token->end;
    } else if (token->kind == TOKEN_RESULT) {
        parser->hypothetical_count = 0;
        const char *numeral = scan_skip_punctuation(token->start, token->end);
        scan_read_char(&numeral);
        parser->record->result = scan_peek_char(numeral) == 'I' ? PLAYER_SECOND : PLAYER_FIRST;
    }
    commentary_add_token(&parser->commentary, token);
    return true;
}

static bool parse_tokens(RecordParser *parser)
{
    const char *header = parser->header.start;
    /* No game has MAX_SPOTS moves, so one of those read by then is the one to report. */
    while (parser->moves->len < MAX_SPOTS) {
        Token token = lexer_read_token(&parser->lexer);
        if (header && token.end > header) {
            move_syntax_clear(&token.syntax);
            header = nullptr;
            if (!parse_header(parser)) {
                return false;
            }
        } else if (!parse_token(parser, &token)) {
            return false;
        } else if (token.kind == TOKEN_END) {
            break;
        }
    }
    if (parser->hypothetical_count > 0) {
        guint index = parser->moves->len - parser->hypothetical_count;
        return report_unclear_move(parser, &g_array_index(parser->moves, MoveSyntax, index));
    }
    if (parser->header.start && parser->moves->len == 0) {
        const char *start = scan_skip_chars(parser->prose_start, " \n,;:");
        const char *end = shape_match_pairs(start, parser->header.spots + 1);
        if (end) {
            return report_text(parser, start, end, "is mistyped: ", MOVE_FORM_MESSAGE);
        }
    }
    if (!parser->header.has_sign && parser->moves->len > 0) {
        const MoveSyntax *last = &g_array_index(parser->moves, MoveSyntax, parser->moves->len - 1);
        return validate_default_rules(parser, last->text + last->length, parser->lexer.cursor);
    }
    return parser->record->game->start_spots > 0 ||
           collector_add_error(parser->collector, nullptr, NO_GAME_MESSAGE);
}

static bool validate_suspect_lists(const RecordParser *parser)
{
    const Game *game = parser->record->game;
    g_autoptr(Position) position = game_build_position(game, 0);
    for (guint i = 0; i < parser->suspect_lists->len; i++) {
        const SuspectList *list = &g_array_index(parser->suspect_lists, SuspectList, i);
        while (position->move_count < list->move_index) {
            position_play_move(position, &game->moves[position->move_count]);
        }
        if (game->move_count == 0 && scan_find_chars(list->start, "->") < list->end) {
            return report_text(parser, list->start, list->end, "is mistyped: ", MOVE_FORM_MESSAGE);
        }
        if (list->move_index >= 0 && move_encloses(position, &game->moves[list->move_index])) {
            return report_text(parser, list->start, list->end,
                               "may be meant as a list: ", LIST_FORM_MESSAGE);
        }
    }
    return true;
}

static void warn_of_wrong_result(const RecordParser *parser)
{
    const Record *record = parser->record;
    if (record->result != PLAYER_NONE && record_get_winner(record) != record->result) {
        const MoveSyntax *last = &g_array_index(parser->moves, MoveSyntax, parser->moves->len - 1);
        collector_add_warning(
            parser->collector, last->text,
            "the record gives the game to %s, but this move ends it, and in %s play %s has won",
            player_get_numeral(record->result), record->game->misere ? "misère" : "normal",
            player_get_numeral(record_get_winner(record)));
    }
}

Record *parse_record(const DiagnosticCollector *collector, RecordOffsets offsets, bool strict)
{
    g_auto(RecordParser) parser = {.collector = collector,
                                   .lexer = lexer_create(collector->text, true),
                                   .record = record_new(game_new(0, false, false)),
                                   .moves = g_array_sized_new(FALSE, FALSE, sizeof(MoveSyntax), 16),
                                   .prose_start = collector->text,
                                   .commentary.text = g_string_new(nullptr)};
    g_array_set_clear_func(parser.moves, clear_move_syntax);
    if (offsets.unclear != NO_OFFSET) {
        const char *start = collector->text + offsets.unclear;
        Header header;
        const char *end = header_scan(start, &header) ? header.end : scan_find_chars(start, " \n");
        report_text(&parser, start, end, "may or may not start a game: ",
                    "start a line with a signed header, or put commentary in {braces}");
        return nullptr;
    }
    if (offsets.header != NO_OFFSET) {
        header_scan(collector->text + offsets.header, &parser.header);
    }
    if (!parse_tokens(&parser)) {
        return nullptr;
    }
    Record *record = parser.record;
    record->result = commentary_drop_result(&parser.commentary) ? record->result : PLAYER_NONE;
    record->notes[parser.moves->len].source = commentary_take_text(&parser.commentary);
    g_autoptr(Game) board = game_copy_prefix(record->game, 0);
    Game *game = resolve_moves(board, (const MoveSyntax *)parser.moves->data,
                               (int)parser.moves->len, strict, collector);
    if (!game) {
        return nullptr;
    }
    game_free(record->game);
    record->game = game;
    if (parser.suspect_lists && !validate_suspect_lists(&parser)) {
        return nullptr;
    }
    warn_of_wrong_result(&parser);
    return g_steal_pointer(&parser.record);
}

Record *parse_single_record(const DiagnosticCollector *collector, bool strict)
{
    const char *text = collector->text;
    RecordSpan span = split_text(text, strchr(text, '\0'), NO_OFFSET, true);
    if (span.kind != SPAN_GAME) {
        collector_add_error(collector, text, NO_GAME_MESSAGE);
        return nullptr;
    }
    if (span.next_header != NO_OFFSET) {
        collector_add_error(collector, span.end + span.next_header, "a second game starts here");
        return nullptr;
    }
    return parse_record(collector, span.offsets, strict);
}
