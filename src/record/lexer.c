#include "record/lexer.h"

#include "base/scanner.h"
#include "record/marks.h"
#include "record/move_scanner.h"
#include "record/shapes.h"

static constexpr int MAX_LIST_BYTES = 512;

Lexer lexer_create(const char *text, bool stores_lists)
{
    const char *start = scan_skip_chars(text, " >");
    return (Lexer){.cursor = start,
                   .stores_lists = stores_lists,
                   .line_start = text,
                   .previous_chars = {' ', ' '}};
}

void lexer_start_game(Lexer *lexer, const Header *header)
{
    *lexer = (Lexer){.cursor = header->end,
                     .stores_lists = lexer->stores_lists,
                     .line_start = header->start,
                     .previous_chars = {' ', ' '},
                     .previous = TOKEN_MOVE,
                     .next_spot = header->spots + 1};
}

const char *scan_skip_punctuation(const char *cursor, const char *end)
{
    for (const char *after = cursor; cursor < end; cursor = after) {
        int c = scan_read_char(&after);
        if (scan_is_word(c) || c == SCAN_OTHER) {
            break;
        }
    }
    return MIN(cursor, end);
}

/* The address after spaces and at most one line break. */
static const char *skip_within_paragraph(const char *cursor)
{
    cursor = scan_skip_spaces(cursor);
    return scan_accept_char(&cursor, '\n') ? scan_skip_spaces(cursor) : cursor;
}

static bool continues_sentence(const char *cursor, bool accepts_punctuation)
{
    return scan_starts_lower_case(skip_within_paragraph(scan_skip_chars(cursor, " *\",;-"))) ||
           (accepts_punctuation &&
            scan_is_in_set(scan_peek_char(scan_skip_chars(cursor, "*\"")), ".?!"));
}

bool scan_sentence_encloses_moves(const char *text, bool accepts_punctuation)
{
    const char *end = text;
    for (const char *next = text; next - text < MAX_LOOKAHEAD_BYTES;) {
        ScannedMove move = scan_move(next, false);
        if (!move.found || move.problem) {
            break;
        }
        end = next + move.syntax.length;
        next = skip_within_paragraph(scan_skip_chars(move.end, " ,;"));
    }
    return end > text && (continues_sentence(end, accepts_punctuation) ||
                          continues_sentence(scan_skip_chars(end, "?!"), false));
}

/* As in "Move #3:" and "#1 1(3)2", but not "#1(3)2" or "#3+". `cursor` is after the "#". */
static bool is_number_sign(const Lexer *lexer, const char *cursor)
{
    const char *digits = scan_skip_spaces(cursor), *end = digits;
    int number = 0;
    Header header;
    if (!scan_read_number(&end, &number) || scan_starts_move(digits) ||
        (header_scan(digits, &header) && header.form == HEADER_SIGNED)) {
        return false;
    }
    bool follows_word = scan_is_letter(lexer->previous_chars[1]);
    return digits == cursor || (follows_word && scan_peek_char(end) == ':');
}

/* As in ":-(". `cursor` is after the bracket. */
static bool is_emoticon(const Lexer *lexer, const char *cursor)
{
    const int *previous = lexer->previous_chars;
    int next = scan_peek_char(cursor);
    return (previous[0] == '-' ? scan_is_in_set(previous[1], ":;")
                               : scan_is_in_set(previous[0], ":;") && previous[1] == ' ') &&
           (next == '\0' || scan_is_in_set(next, " \n.,"));
}

/* The next blank line or line with a header, within the lookahead limit. */
static const char *find_paragraph_end(const char *start)
{
    for (const char *cursor = start;;) {
        int c = scan_read_char(&cursor);
        const char *line = c == '\n' ? scan_skip_spaces(cursor) : nullptr;
        Header header;
        if (c == '\0' || cursor - start > MAX_LOOKAHEAD_BYTES ||
            (line && (*line == '\n' || (header_scan(line, &header) && header.has_sign)))) {
            return cursor;
        }
    }
}

/* Whether the braces at `start` are TeX's, round the next move: \textbf{1(4)2}, {\bf 1(4)2}. */
static bool is_formatted_move(const Lexer *lexer, const char *start)
{
    const char *command = start, *content = start;
    while (command > lexer->line_start && g_ascii_isalpha(command[-1])) {
        command--;
    }
    scan_read_char(&content);
    if (*content == '\\') {
        content = scan_skip_word(content + 1);
    } else if (command == start || command == lexer->line_start || command[-1] != '\\') {
        return false;
    }
    content = scan_skip_chars(content, " $");
    return scan_peek_new_spot(content) == lexer->next_spot &&
           !scan_sentence_encloses_moves(content, false);
}

static bool match_bracket(Lexer *lexer, int bracket, Token *token)
{
    token->kind = TOKEN_UNBALANCED;
    token->problem = "this } closes no comment";
    if (bracket == '(' ? token->start < lexer->unbalanced_paragraph_end
                       : lexer->unbalanced_brace && token->start > lexer->unbalanced_brace) {
        return false;
    }
    if (bracket != '}') {
        token->closing = shape_find_closing_bracket(token->start, &token->problem);
    }
    if (!token->closing && bracket == '(') {
        /* It matters only if it leaves open whether some move was played. */
        const char *end = find_paragraph_end(token->start);
        bool is_error = shape_contains_move(token->start, end);
        lexer->unbalanced_paragraph_end = is_error && token->start > lexer->cursor ? nullptr : end;
        return is_error;
    }
    if (!token->closing) {
        lexer->unbalanced_brace = token->start;
        return true;
    }
    token->kind = bracket == '(' ? TOKEN_ASIDE : TOKEN_COMMENT;
    token->end = token->closing;
    scan_read_char(&token->end);
    if (bracket == '{' && is_formatted_move(lexer, token->start)) {
        token->kind = TOKEN_MALFORMED;
        token->problem = "braces make a move a comment; remove the TeX command round it";
    }
    token->end += bracket == '{' ? strspn(token->end, ".,;:!?)") : 0;
    return true;
}

static bool match_square_bracket(const Lexer *lexer, Token *token)
{
    if (mark_starts_at(token->end - 1)) {
        const char *end = mark_find_end(token->end - 1);
        token->kind = end ? TOKEN_MARK : TOKEN_UNBALANCED;
        token->problem = "this mark has a [ but no ]";
        token->end = end ? end : token->end;
        return true;
    }
    const char *end = token->end;
    for (int c = ' '; c != ']' && c != '[' && c && end - token->start < MAX_LIST_BYTES;) {
        c = scan_read_char(&end);
    }
    if (!lexer->is_closed && shape_is_list(token->start, end, lexer->next_spot)) {
        bool is_footnote = token->start == lexer->line_start &&
                           scan_is_letter(scan_peek_char(scan_skip_chars(end, ": ")));
        bool is_in_prose = lexer->has_moves && (lexer->previous > TOKEN_RESULT || is_footnote);
        *token = (Token){.kind = is_in_prose ? TOKEN_LIST : TOKEN_MALFORMED,
                         token->start,
                         end,
                         .problem = LIST_FORM_MESSAGE};
        return true;
    }
    /* Within a game, square brackets round moves are an aside too. */
    if (lexer->has_moves && shape_contains_move(token->start, end)) {
        token->closing = shape_find_closing_bracket(token->start, &token->problem);
    }
    if (!token->closing) {
        return false;
    }
    token->kind = TOKEN_ASIDE;
    token->end = token->closing;
    scan_read_char(&token->end);
    return true;
}

static bool match_move(const Lexer *lexer, Token *token)
{
    ScannedMove move = scan_move(token->start, lexer->stores_lists);
    if (move.found) {
        token->kind = move.problem ? TOKEN_MALFORMED : TOKEN_MOVE;
        token->problem = move.problem;
        token->syntax = move.syntax;
        token->end = move.problem ? scan_find_chars(move.end, " \n") : move.end;
    }
    return move.found;
}

static bool match_malformed_move(const Lexer *lexer, Token *token)
{
    const char *end = shape_match_move(token->start, lexer->next_spot);
    if (end) {
        *token = (Token){.kind = TOKEN_MALFORMED, token->start, end, .problem = MOVE_FORM_MESSAGE};
    }
    return end != nullptr;
}

static bool match_header(const Lexer *lexer, Token *token)
{
    bool matches = header_scan(token->start, &token->header) &&
                   header_may_follow(lexer->previous_chars, &token->header);
    token->kind = TOKEN_HEADER;
    token->end = matches ? token->header.end : token->end;
    return matches;
}

static bool match_phone_number(const Lexer *lexer, Token *token)
{
    const char *end = shape_match_phone_number(token->start, lexer->next_spot);
    if (end) {
        *token = (Token){.kind = TOKEN_WORDS, token->start, end};
    }
    return end != nullptr;
}

/* After a word, "# 2" may be a number sign, and then a move on its line was played. */
static void match_line_comment(const Lexer *lexer, Token *token)
{
    const char *content = scan_skip_spaces(token->end), *end = scan_find_chars(content, "\n");
    const char *after_number = scan_skip_chars(content, "0123456789");
    bool is_unclear = scan_is_letter(lexer->previous_chars[1]) &&
                      token->start > lexer->line_start && after_number > content &&
                      scan_is_in_set(scan_peek_char(after_number), " ,.") &&
                      !scan_starts_move(content) && shape_contains_move(content, end);
    token->kind = is_unclear ? TOKEN_MALFORMED : TOKEN_LINE_COMMENT;
    token->problem = "a number sign touches its number, and a comment goes in {braces}";
    token->end = end;
}

/* Whether a token other than words starts with the character `c`, which `token` spans. */
static bool match_token(Lexer *lexer, int c, Token *token)
{
    int previous = lexer->previous_chars[0];
    if (scan_is_digit(c)) {
        return !scan_is_digit(previous) &&
               (match_phone_number(lexer, token) || match_move(lexer, token) ||
                match_malformed_move(lexer, token) || match_header(lexer, token));
    }
    if (scan_is_letter(c)) {
        return !scan_is_word(previous) && match_malformed_move(lexer, token);
    }
    switch (c) {
    case '-':
        return !scan_is_word(previous) && match_header(lexer, token);
    case '(':
    case '{':
    case '}':
        return (c == '(' &&
                (match_phone_number(lexer, token) || match_malformed_move(lexer, token))) ||
               (!is_emoticon(lexer, token->end) && match_bracket(lexer, c, token));
    case '[':
        return match_square_bracket(lexer, token);
    case '#':
        if (!scan_is_in_set(previous, " ,;") &&
            (scan_is_word(previous) || scan_is_word(scan_peek_char(token->end)))) {
            return false;
        }
        if (is_number_sign(lexer, token->end)) {
            return false;
        }
        match_line_comment(lexer, token);
        return true;
    default:
        return false;
    }
}

static void push_previous_char(Lexer *lexer, int c)
{
    lexer->previous_chars[1] = lexer->previous_chars[0];
    lexer->previous_chars[0] = c;
}

static Token scan_token(Lexer *lexer)
{
    const char *start = lexer->cursor, *cursor = start;
    for (;;) {
        Token token = {.start = cursor, .end = cursor};
        int c = scan_read_char(&token.end);
        if (c == '\0' && cursor == start) {
            return token;
        }
        if (c == '\0' || c == '\n') {
            break;
        }
        const char *after = token.end;
        if (match_token(lexer, c, &token)) {
            if (cursor == start) {
                lexer->previous_chars[0] = lexer->previous_chars[1] = ' ';
                return token;
            }
            move_syntax_clear(&token.syntax);
            break;
        }
        push_previous_char(lexer, c);
        cursor = after;
    }
    bool has_words = scan_skip_punctuation(start, cursor) < cursor;
    return (Token){.kind = has_words ? TOKEN_WORDS : TOKEN_PUNCTUATION, start, cursor};
}

static bool is_result(const Token *words)
{
    const char *cursor = scan_skip_punctuation(words->start, words->end);
    if (!scan_accept_char(&cursor, 'I')) {
        return false;
    }
    bool is_second = scan_accept_char(&cursor, 'I');
    int next = scan_peek_char(words->end);
    Header header;
    return scan_skip_punctuation(cursor, words->end) == words->end &&
           (!scan_is_word(next) || (header_scan(words->end, &header) && header.has_sign)) &&
           (is_second || next != '(');
}

/* After the result, a move is quoted in a sentence, continues the game, or is an error. */
static void classify_after_result(Lexer *lexer, Token *token)
{
    bool is_adjacent = lexer->previous == TOKEN_RESULT && token->line_breaks < 2;
    bool follows_words = lexer->previous > TOKEN_RESULT && token->line_breaks < 2;
    bool is_quoted =
        (lexer->previous == TOKEN_QUOTED_MOVE && token->line_breaks < 2) ||
        (token->kind == TOKEN_MOVE ? scan_sentence_encloses_moves(token->start, follows_words)
                                   : continues_sentence(token->end, follows_words));
    if (token->kind == TOKEN_MOVE && is_adjacent && token->syntax.g == lexer->next_spot &&
        !is_quoted) {
        lexer->is_closed = false; /* the numeral named the mover, as in a table */
    } else if (is_quoted && !(is_adjacent && token->syntax.g == lexer->next_spot)) {
        token->kind = TOKEN_QUOTED_MOVE;
    } else if (token->kind == TOKEN_MOVE) {
        token->kind = TOKEN_MALFORMED;
        token->problem = "it follows the result; a variation goes in {braces}, and a new game "
                         "needs a header";
    }
}

Token lexer_read_token(Lexer *lexer)
{
    int line_breaks = 0;
    for (const char *after = lexer->cursor;; lexer->cursor = after) {
        int c = scan_read_char(&after);
        if (c != ' ' && c != '\n') {
            break;
        }
        push_previous_char(lexer, ' ');
        if (c == '\n') {
            line_breaks++;
            lexer->line_start = after;
        }
    }
    Token token = scan_token(lexer);
    token.line_breaks = line_breaks;
    lexer->cursor = token.end;
    if (token.kind == TOKEN_WORDS && lexer->previous == TOKEN_MOVE && is_result(&token)) {
        token.kind = TOKEN_RESULT;
        /* A wrapped line may end in the pronoun. */
        bool is_pronoun = scan_peek_char(scan_skip_chars(token.start + 1, " ")) == '\n' &&
                          scan_starts_lower_case(skip_within_paragraph(token.end));
        lexer->is_closed = !is_pronoun;
    } else if ((token.kind == TOKEN_MOVE || token.kind == TOKEN_MALFORMED) && lexer->is_closed) {
        classify_after_result(lexer, &token);
    }
    if (token.kind == TOKEN_MOVE) {
        lexer->next_spot = token.syntax.g + 1;
        lexer->has_moves = true;
    }
    bool is_transparent = token.kind == TOKEN_PUNCTUATION || token.kind == TOKEN_COMMENT ||
                          token.kind == TOKEN_LINE_COMMENT || token.kind == TOKEN_MARK ||
                          token.kind == TOKEN_ASIDE;
    lexer->previous = is_transparent ? lexer->previous : token.kind;
    return token;
}
