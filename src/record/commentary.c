#include "record/commentary.h"

#include "base/scanner.h"

/* Bare words lose the punctuation that separates them from a move, and a forum's bold marks. */
static void append_words(Commentary *commentary, const char *start, const char *end)
{
    const char *first = scan_skip_chars(start, commentary->text->len == 0 ? " ,;:.-*|" : " *");
    if (scan_skip_punctuation(first, end) == end) {
        return;
    }
    g_autoptr(GString) words = g_string_new_len(first, end - first);
    g_string_replace(words, "**", "", 0);
    scan_append_words(commentary->text, words->str, words->str + words->len);
}

static void flush_pending(Commentary *commentary)
{
    if (commentary->pending_start) {
        append_words(commentary, commentary->pending_start, commentary->pending_end);
    }
    commentary->pending_start = nullptr;
}

void commentary_add_token(Commentary *commentary, const Token *token)
{
    if (!token_is_prose(token) || token->line_breaks > 0) {
        flush_pending(commentary);
    }
    GString *text = commentary->text;
    if (token_is_prose(token)) {
        commentary->pending_start =
            commentary->pending_start ? commentary->pending_start : token->start;
        commentary->pending_end = token->end;
    } else if (token->kind == TOKEN_RESULT) {
        commentary->result_offset = text->len;
        append_words(commentary, token->start, token->end);
        commentary->result_length = text->len - commentary->result_offset;
    } else if (token->kind == TOKEN_COMMENT) {
        /* A comment within a sentence keeps the punctuation that follows it. */
        bool is_in_sentence = text->len > 0;
        const char *content = token->start, *punctuation = token->closing;
        scan_read_char(&content);
        scan_read_char(&punctuation);
        scan_append_words(text, content, token->closing);
        g_string_append_len(text, punctuation, is_in_sentence ? token->end - punctuation : 0);
    }
}

void commentary_drop_move_number(Commentary *commentary, int move_number)
{
    const char *start = commentary->pending_start, *end = commentary->pending_end;
    const char *last_number = nullptr;
    int number = 0;
    bool has_letters = false;
    for (const char *cursor = start; start && cursor < end;) {
        const char *digits = cursor;
        int value = 0;
        if (scan_read_number(&cursor, &value)) {
            last_number = digits;
            number = value;
        } else {
            int c = scan_read_char(&cursor);
            has_letters |= scan_is_letter(c) || c == SCAN_OTHER;
        }
    }
    bool is_numbering = number == move_number || number == (move_number + 1) / 2;
    if (!has_letters) {
        commentary->pending_start = is_numbering || commentary->text->len == 0 ? nullptr : start;
    } else if (last_number && is_numbering && (last_number == start || last_number[-1] == ' ')) {
        const char *period = scan_skip_chars(last_number, "0123456789");
        if (scan_peek_char(period) == '.' && scan_skip_chars(period, ".* ") >= end) {
            commentary->pending_end = last_number;
        }
    }
}

bool commentary_drop_result(Commentary *commentary)
{
    flush_pending(commentary);
    if (commentary->result_length > 0) {
        g_string_erase(commentary->text, (gssize)commentary->result_offset,
                       (gssize)commentary->result_length);
    }
    return commentary->result_length > 0;
}

char *commentary_take_text(Commentary *commentary)
{
    flush_pending(commentary);
    commentary->result_length = 0;
    if (commentary->text->len == 0) {
        return nullptr;
    }
    const char *stripped = g_strstrip(commentary->text->str);
    char *text = *stripped ? g_strdup(stripped) : nullptr;
    g_string_truncate(commentary->text, 0);
    return text;
}
