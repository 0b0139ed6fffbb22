#include "base/scanner.h"
#include "record/header_role.h"
#include "record/shapes.h"
#include "record/split.h"

/* A title is whatever follows the previous game's result, or else a last paragraph of prose. */
static void track_title(TextSplitter *splitter, const Token *token)
{
    TitleCandidate *title = &splitter->title;
    if (token->kind == TOKEN_LINE_COMMENT || token->kind == TOKEN_PUNCTUATION) {
        return;
    }
    bool is_words = token_is_prose(token) && token->kind != TOKEN_QUOTED_MOVE &&
                    token->kind != TOKEN_MARK &&
                    !(token->kind == TOKEN_ASIDE && shape_contains_move(token->start, token->end));
    if (!is_words) {
        title->follows_result =
            token->kind == TOKEN_RESULT || (title->follows_result && token->kind == TOKEN_COMMENT);
        title->start = nullptr;
    } else if (splitter->lexer.line_start >= splitter->last.end &&
               (title->follows_result ? !title->start : splitter->line.line_breaks > 1)) {
        title->start = splitter->lexer.line_start;
    }
}

/* Where the span of the game with this header starts. A last paragraph is its title only if it
 * touches the header, or is one line that is no sentence. */
static const char *find_span_start(const TextSplitter *splitter, const Header *header)
{
    const TitleCandidate *title = &splitter->line.title;
    if (splitter->line.move_end) {
        return header->start;
    }
    const TokenExtent *last = &splitter->line.last;
    bool is_title = title->start && (title->follows_result || splitter->line.line_breaks < 2 ||
                                     (last->line_start == title->start &&
                                      !scan_is_in_set(token_extent_find_last_char(last), ".!?")));
    return is_title ? title->start : splitter->lexer.line_start;
}

static void open_game(TextSplitter *splitter, const Header *header)
{
    lexer_start_game(&splitter->lexer, header);
    splitter->is_open = true;
    splitter->game = *header;
    splitter->prose_start = header->end;
    splitter->title = (TitleCandidate){0};
    splitter->line.move_end = header->end;
    splitter->last = (TokenExtent){header->start, header->end, header->start, false};
}

/* Updates the state for a token that starts no game. */
static void track_token(TextSplitter *splitter, const Token *token)
{
    if (token->kind == TOKEN_MOVE && !splitter->is_open) {
        splitter->is_open = true;
        splitter->game.spots = token->syntax.g - 1;
        splitter->prose_start = token->end;
        bool is_quoted = splitter->last.is_words && token->line_breaks == 0 &&
                         scan_sentence_encloses_moves(token->start, false);
        splitter->quoted_move = is_quoted ? token->start : nullptr;
    } else if (token->kind == TOKEN_MOVE) {
        splitter->prose_start = token->end;
        splitter->quoted_move = splitter->last.is_words ? nullptr : splitter->quoted_move;
    } else if (splitter->is_open && !splitter->unclear &&
               (token->kind == TOKEN_COMMENT || token->kind == TOKEN_LINE_COMMENT ||
                token->kind == TOKEN_ASIDE)) {
        splitter->unclear = splitter_find_header_in_comment(splitter, token);
    }
    splitter->has_error |= token->kind == TOKEN_MALFORMED || token->kind == TOKEN_UNBALANCED;
    track_title(splitter, token);
    if (!token_is_prose(token) || token->kind == TOKEN_QUOTED_MOVE) {
        splitter->line.move_end = token->end;
    }
    bool is_same_line = splitter->last.end > splitter->lexer.line_start;
    if (token->kind != TOKEN_LINE_COMMENT && (token->kind != TOKEN_PUNCTUATION || is_same_line)) {
        splitter->last = (TokenExtent){token->start, token->end, splitter->lexer.line_start,
                                       token_is_prose(token) && token->kind != TOKEN_PUNCTUATION};
    }
}

/* The end of a word that can only be one move, valid or not; or nullptr. */
static const char *find_plain_move_end(const char *cursor)
{
    if (*cursor != ' ' || !g_ascii_isdigit(cursor[1])) {
        return nullptr;
    }
    cursor++;
    while (g_ascii_isalnum(*cursor) || *cursor == '!') {
        cursor++;
    }
    if (*cursor != '(' || !g_ascii_isdigit(cursor[1])) {
        return nullptr;
    }
    do {
        cursor++;
    } while (g_ascii_isalnum(*cursor) || *cursor == '@');
    return *cursor == ')' ? cursor + strspn(cursor, "0123456789abcd)![],-") : nullptr;
}

/* Skips a run of moves up to its last one, which alone matters here. Splitting is the serial part
 * of reading, and this takes most of its time away. */
static void skip_plain_moves(Lexer *lexer)
{
    const char *end = find_plain_move_end(lexer->cursor);
    for (const char *next_end = nullptr; end && (next_end = find_plain_move_end(end));
         end = next_end) {
        lexer->cursor = end;
    }
}

/* Reads up to the header of the next game, and returns it; its `start` is nullptr at the end. */
static Header find_next_header(TextSplitter *splitter)
{
    for (bool follows_line_comment = false;;) {
        Token token = lexer_read_token(&splitter->lexer);
        if (token.kind == TOKEN_END) {
            return (Header){0};
        }
        if (token.line_breaks > 0) {
            /* A line that holds only a # comment is as if it were absent. */
            int line_breaks = follows_line_comment ? splitter->line.line_breaks - 1 : 0;
            splitter->line = (typeof(splitter->line)){splitter->title, splitter->last,
                                                      line_breaks + token.line_breaks, nullptr};
        }
        follows_line_comment = token.kind == TOKEN_LINE_COMMENT && token.line_breaks > 0;
        HeaderRole role = token.kind == TOKEN_HEADER
                              ? splitter_classify_header(splitter, &token.header)
                              : ROLE_PROSE;
        if (role == ROLE_HEADER && !token.header.has_sign && splitter->is_open &&
            scan_find_misere_word(splitter->prose_start, token.start)) {
            role = ROLE_UNCLEAR;
        }
        if (role == ROLE_HEADER) {
            splitter->unclear = splitter->unclear ? splitter->unclear : splitter->quoted_move;
            return token.header;
        }
        if (role == ROLE_UNCLEAR && !splitter->unclear) {
            splitter->unclear = token.start;
        }
        track_token(splitter, &token);
        if (token.kind == TOKEN_MOVE) {
            skip_plain_moves(&splitter->lexer);
        }
    }
}

RecordSpan split_text(const char *text, const char *end, ptrdiff_t header_offset, bool is_complete)
{
    TextSplitter splitter = {.lexer = lexer_create(text, false)};
    Header header = {0};
    if (header_offset == NO_OFFSET) {
        header = find_next_header(&splitter);
    } else {
        header_scan(text + header_offset, &header);
    }
    if (header.start && !splitter.is_open) {
        open_game(&splitter, &header);
        header = find_next_header(&splitter);
    }
    /* The role of a header's shape, and the end of a comment, depend on the text after them. */
    if (!is_complete && (!header.start || end - header.start < 2 * MAX_LOOKAHEAD_BYTES)) {
        return (RecordSpan){.kind = SPAN_NEEDS_INPUT};
    }
    if (!splitter.is_open && !splitter.has_error && !splitter.unclear) {
        return (RecordSpan){.kind = SPAN_END};
    }
    const char *span_end = header.start ? find_span_start(&splitter, &header) : end;
    bool is_unclear = splitter.unclear != nullptr;
    if (is_unclear && splitter.unclear >= span_end) {
        span_end = header.start;
    }
    return (RecordSpan){
        .kind = SPAN_GAME,
        .start = text,
        .end = span_end,
        .offsets = {splitter.game.start ? splitter.game.start - text : NO_OFFSET,
                    is_unclear ? splitter.unclear - text : NO_OFFSET},
        .next_header = header.start ? header.start - span_end : NO_OFFSET,
    };
}
