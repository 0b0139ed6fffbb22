/* A header's shape is common in prose, so the next move decides: a game of n spots starts with the
 * move that makes spot n + 1, and the open game continues with its own next spot. Where both or
 * neither hold, the shape's form and placement decide, or else it is reported as unclear. */
#include "record/header_role.h"

#include "base/scanner.h"
#include "record/sentence.h"
#include "record/shapes.h"

/* A shorter line with no final punctuation may be a title, and a longer one is wrapped prose. */
static constexpr int MIN_WRAPPED_LINE_BYTES = 40;

/* Each may start a game of its own, so an unlimited search for the next move would be repeated. */
static constexpr int MAX_SKIPPED_SHAPES = 16;

/* What the text round a header's shape shows. */
typedef struct {
    HeaderPlacement placement;
    bool opens;      /* the next move is the first of a game with this header */
    bool continues;  /* the next move continues the open game */
    bool is_wrapped; /* the line continues a sentence */
    bool repeats;    /* it equals the header of the open game, which has no move yet */
} HeaderEvidence;

static bool have_same_rules(const Header *a, const Header *b)
{
    return a->spots == b->spots && a->misere == b->misere && a->brussels == b->brussels;
}

static bool is_probable_header(const Header *header, HeaderPlacement placement)
{
    if (header->follower == FOLLOWER_MOVE) {
        return header->first_new_spot == header->spots + 1 && header->has_sign;
    }
    return header->form == HEADER_SIGNED &&
           (header->follower == FOLLOWER_PLAYERS ||
            (placement != PLACEMENT_SENTENCE && header->follower != FOLLOWER_LOWER_CASE));
}

static const NextMove *find_next_move(TextSplitter *splitter, const Header *header)
{
    NextMove *next = &splitter->next;
    if (header->follower == FOLLOWER_MOVE) {
        *next = (NextMove){.end = header->end, .new_spot = header->first_new_spot};
    }
    if (header->start < next->end) {
        return next;
    }
    *next = (NextMove){.new_spot = NONE};
    int shape_count = 0;
    for (Lexer lexer = splitter->lexer;
         next->new_spot == NONE && !next->has_header && shape_count < MAX_SKIPPED_SHAPES;) {
        Token token = lexer_read_token(&lexer);
        next->end = token.start;
        if (token.kind == TOKEN_END || token.start - header->start > MAX_LOOKAHEAD_BYTES) {
            break;
        }
        next->new_spot = token.syntax.text ? token.syntax.g : NONE;
        if (token.kind == TOKEN_HEADER) {
            shape_count += token.header.follower == FOLLOWER_LINE_END;
            next->header = token.header;
            next->header_placement = header_get_placement(&token.header, lexer.line_start);
            next->has_header = is_probable_header(&token.header, next->header_placement);
        }
    }
    return next;
}

int token_extent_find_last_char(const TokenExtent *token)
{
    int last = ' ';
    for (const char *cursor = token->start; cursor < token->end;) {
        int c = scan_read_char(&cursor);
        last = scan_is_in_set(c, " *\"" SCAN_TAG) ? last : c;
    }
    return last;
}

/* Whether the line before the current one ends in the middle of a sentence or of a title. */
static bool follows_open_line(const TextSplitter *splitter)
{
    if (splitter->line.line_breaks != 1 || !splitter->line.last.is_words) {
        return false;
    }
    int last = token_extent_find_last_char(&splitter->line.last);
    return scan_is_word(last) || last == ',';
}

/* Whether the shape is the number of the move that follows, of its pair, or of its new spot. */
static bool is_move_number(const TextSplitter *splitter, const Header *header,
                           const HeaderEvidence *evidence)
{
    if ((header->has_sign && (!header->misere || evidence->opens)) || header->brussels ||
        splitter->next.new_spot == NONE) {
        return false;
    }
    if (!splitter->is_open) {
        return header->spots == 1 && !evidence->opens && header->form != HEADER_SIGNED;
    }
    int number = splitter->next.new_spot - splitter->game.spots;
    return evidence->continues &&
           (header->spots == number ||
            (!evidence->opens &&
             (header->spots == (number + 1) / 2 || header->spots == splitter->next.new_spot)));
}

static bool line_ends_with_result(const TextSplitter *splitter, const Header *header)
{
    Lexer lexer = splitter->lexer;
    lexer_start_game(&lexer, header);
    Token token = lexer_read_token(&lexer);
    while (token.kind == TOKEN_MOVE && token.start - header->start < MAX_LOOKAHEAD_BYTES) {
        token = lexer_read_token(&lexer);
    }
    return token.kind == TOKEN_RESULT;
}

static bool is_quoted_in_sentence(const Header *header, bool accepts_punctuation)
{
    const char *first_move = scan_skip_chars(header->end, " \n*,:");
    return scan_sentence_encloses_moves(first_move, accepts_punctuation) ||
           !header_is_delimited(header);
}

static HeaderRole classify_in_sentence(const TextSplitter *splitter, const Header *header,
                                       const HeaderEvidence *evidence)
{
    if (!evidence->opens || evidence->repeats || header->form == HEADER_IN_WORDS ||
        (header->form == HEADER_UNSIGNED && header->follower != FOLLOWER_PLAYERS) ||
        (header->form != HEADER_SIGNED && !header_is_delimited(header))) {
        return ROLE_PROSE;
    }
    if (!splitter->is_open) {
        /* The parser reports a shape that disagrees with a game that has no header. */
        return header->form == HEADER_SIGNED && header_is_delimited(header) ? ROLE_HEADER
                                                                            : ROLE_PROSE;
    }
    if (header->follower == FOLLOWER_PLAYERS && !splitter->lexer.is_closed) {
        return evidence->continues ? ROLE_UNCLEAR : ROLE_HEADER;
    }
    if (splitter->lexer.is_closed) {
        return is_quoted_in_sentence(header, true) ? ROLE_PROSE
               : header->follower == FOLLOWER_PLAYERS || line_ends_with_result(splitter, header)
                   ? ROLE_HEADER
                   : ROLE_UNCLEAR;
    }
    return evidence->continues && (header_is_delimited(header) || !splitter->lexer.has_moves)
               ? ROLE_UNCLEAR
               : ROLE_PROSE;
}

/* The next move is the first of a game with this header. */
static HeaderRole classify_with_first_move(const TextSplitter *splitter, const Header *header,
                                           const HeaderEvidence *evidence)
{
    bool is_lower_case = header->follower == FOLLOWER_LOWER_CASE ||
                         (evidence->is_wrapped && header->precedes_lower_case);
    bool is_dash = header->form == HEADER_DETACHED_SIGN && !header_is_delimited(header);
    if (!splitter->is_open) {
        bool is_uncertain = is_dash || (header->form == HEADER_IN_WORDS && !header->has_sign) ||
                            (is_lower_case && evidence->placement != PLACEMENT_LINE_START);
        return is_uncertain ? ROLE_PROSE : ROLE_HEADER;
    }
    const TokenExtent *last = &splitter->line.last;
    bool may_be_quoted =
        evidence->placement == PLACEMENT_LINE_START && follows_open_line(splitter) &&
        ((splitter->lexer.is_closed && last->end - last->line_start >= MIN_WRAPPED_LINE_BYTES) ||
         sentence_has_citation(sentence_find_start(last->start, last->end), last->end)) &&
        is_quoted_in_sentence(header, true);
    if (splitter->lexer.is_closed || !evidence->continues) {
        return is_dash ? ROLE_PROSE : may_be_quoted ? ROLE_UNCLEAR : ROLE_HEADER;
    }
    if ((evidence->repeats && (is_lower_case || evidence->is_wrapped)) ||
        (is_dash && splitter->lexer.has_moves) || (!header->has_sign && is_lower_case) ||
        (header->form == HEADER_IN_WORDS && evidence->is_wrapped && !header->misere)) {
        return ROLE_PROSE;
    }
    bool may_be_spot =
        header->form == HEADER_UNSIGNED && header->follower != FOLLOWER_PLAYERS &&
        (evidence->is_wrapped || splitter->line.move_end ||
         (evidence->placement == PLACEMENT_LABELLED && header->follower == FOLLOWER_LINE_END));
    return is_lower_case || is_dash || may_be_spot || may_be_quoted ||
                   header->form >= HEADER_IN_WORDS
               ? ROLE_UNCLEAR
               : ROLE_HEADER;
}

/* With no move to confirm it, a header that has no sign on its number must stand alone, unlike a
 * page number (- 2 -), a product (4 x 4) or an emoticon (<3, 8-)). */
static bool is_stray_number(const TextSplitter *splitter, const Header *header)
{
    if (header->has_sign && header->form == HEADER_SIGNED) {
        return header->start == splitter->lexer.line_start && scan_peek_char(header->end) == ')';
    }
    return scan_skip_chars(splitter->lexer.line_start, " >*_\"'`|" SCAN_TAG) < header->start ||
           (header->follower == FOLLOWER_OTHER &&
            scan_find_chars(header->start, " \n") < header->end) ||
           (header->follower == FOLLOWER_PLAYERS &&
            scan_starts_lower_case(scan_skip_chars(header->end, " (")) && !header->has_sign);
}

/* The shape is a header only if its game has no move, or a wrong first move. */
static HeaderRole classify_without_first_move(const TextSplitter *splitter, const Header *header,
                                              const HeaderEvidence *evidence)
{
    const NextMove *next = &splitter->next;
    bool is_labelled = evidence->placement == PLACEMENT_LABELLED;
    bool is_unsigned = header->form == HEADER_UNSIGNED;
    if (header->form >= HEADER_IN_WORDS ||
        (is_unsigned && (is_labelled || header->spots > MAX_START_SPOTS || header->spots == 0)) ||
        (header->form == HEADER_DETACHED_SIGN && (is_labelled || !header_is_delimited(header))) ||
        (is_labelled && (!header_is_delimited(header) || splitter->line.move_end))) {
        bool is_bare_start = header->form == HEADER_SIGNED && header_is_delimited(header);
        return is_bare_start ? ROLE_UNCLEAR : ROLE_PROSE;
    }
    if (!is_labelled && header->follower != FOLLOWER_MOVE && is_stray_number(splitter, header)) {
        return ROLE_PROSE;
    }
    if (evidence->continues) {
        bool has_own_text = header->follower == FOLLOWER_MOVE ||
                            header->follower == FOLLOWER_PLAYERS ||
                            (header->follower == FOLLOWER_LINE_END && !is_unsigned && !is_labelled);
        return has_own_text && !evidence->is_wrapped ? ROLE_HEADER : ROLE_PROSE;
    }
    if (next->has_header && next->header_placement == PLACEMENT_LINE_START && is_labelled &&
        have_same_rules(header, &next->header)) {
        return ROLE_PROSE; /* a heading or a subject line that repeats the header */
    }
    if (evidence->is_wrapped && header->precedes_lower_case) {
        return ROLE_PROSE;
    }
    if (header->follower == FOLLOWER_LOWER_CASE) {
        return !splitter->is_open ? next->has_header ? ROLE_PROSE : ROLE_HEADER
               : next->new_spot != NONE && !splitter->lexer.is_closed ? ROLE_HEADER
               : follows_open_line(splitter)                          ? ROLE_PROSE
                                                                      : ROLE_UNCLEAR;
    }
    if (is_unsigned && header->follower == FOLLOWER_LINE_END) {
        const char *next_line = scan_skip_spaces(scan_find_chars(header->end, "\n"));
        bool may_be_index = next->has_header && next->header.follower != FOLLOWER_LINE_END &&
                            scan_accept_char(&next_line, '\n') &&
                            scan_skip_spaces(next_line) == next->header.start;
        if (evidence->is_wrapped) {
            return ROLE_PROSE;
        }
        if (may_be_index || (splitter->is_open && follows_open_line(splitter))) {
            return ROLE_UNCLEAR;
        }
    }
    return ROLE_HEADER;
}

/* Whether the apparent label before the header is part of a sentence that quotes its moves. */
static bool is_cited_after_label(const TextSplitter *splitter, const Header *header)
{
    const TokenExtent *label = &splitter->last;
    return splitter->is_open && label->is_words && label->end > splitter->lexer.line_start &&
           header->follower == FOLLOWER_MOVE && is_quoted_in_sentence(header, false) &&
           (sentence_has_citation(label->start, label->end) ||
            (label->end[-1] == ' ' && token_extent_find_last_char(label) == ','));
}

HeaderRole splitter_classify_header(TextSplitter *splitter, const Header *header)
{
    const char *move_end = splitter->line.move_end;
    HeaderPlacement placement =
        header_get_placement(header, move_end ? move_end : splitter->lexer.line_start);
    int new_spot = find_next_move(splitter, header)->new_spot;
    const TitleCandidate *title = &splitter->line.title;
    bool may_follow_title = title->start && (splitter->lexer.is_closed || !title->follows_result);
    HeaderEvidence evidence = {
        .placement = move_end ? MAX(placement, PLACEMENT_LABELLED) : placement,
        .opens = new_spot == header->spots + 1,
        .continues = splitter->is_open && new_spot == splitter->lexer.next_spot,
        .is_wrapped = splitter->is_open && placement == PLACEMENT_LINE_START && !move_end &&
                      !may_follow_title && follows_open_line(splitter),
        .repeats = splitter->is_open && !splitter->lexer.has_moves &&
                   have_same_rules(header, &splitter->game),
    };
    if (header->form == HEADER_UNSUPPORTED) {
        return evidence.placement != PLACEMENT_SENTENCE ? ROLE_HEADER
               : new_spot != NONE && !splitter->lexer.is_closed && header_is_delimited(header)
                   ? ROLE_UNCLEAR
                   : ROLE_PROSE;
    }
    if (is_move_number(splitter, header, &evidence)) {
        return ROLE_PROSE;
    }
    if (evidence.placement == PLACEMENT_SENTENCE || is_cited_after_label(splitter, header)) {
        return classify_in_sentence(splitter, header, &evidence);
    }
    return evidence.opens ? classify_with_first_move(splitter, header, &evidence)
                          : classify_without_first_move(splitter, header, &evidence);
}

const char *splitter_find_header_in_comment(TextSplitter *splitter, const Token *comment)
{
    bool is_own_line = comment->line_breaks > 0 && comment->kind == TOKEN_LINE_COMMENT;
    Header header;
    for (const char *cursor = comment->start; header_find(cursor, comment->end, &header);
         cursor = header.end) {
        if (!header.has_sign || header.spots + 1 != splitter->lexer.next_spot ||
            header.follower == FOLLOWER_MOVE || header.follower == FOLLOWER_LOWER_CASE ||
            (!splitter->lexer.has_moves && have_same_rules(&header, &splitter->game)) ||
            (!is_own_line && header_get_placement(&header, comment->start) == PLACEMENT_SENTENCE)) {
            continue;
        }
        bool is_followed_by_first_move =
            find_next_move(splitter, &header)->new_spot == header.spots + 1;
        return is_followed_by_first_move && !shape_contains_move(header.end, comment->end)
                   ? header.start
                   : nullptr;
    }
    return nullptr;
}
