#include "record/sentence.h"

#include "base/scanner.h"

#include <string.h>

const char *sentence_find_start(const char *start, const char *end)
{
    static const char *const CONJUNCTIONS[] = {"but ", "however ", "но ", "однако ", nullptr};
    int previous = ' ';
    for (const char *cursor = start; cursor < end;) {
        int c = scan_read_char(&cursor);
        if ((scan_is_in_set(previous, ".!?})") && scan_is_in_set(c, " \n")) ||
            (previous == '\n' && c == '\n') ||
            (scan_is_in_set(c, " \n") && scan_has_any_prefix(cursor, CONJUNCTIONS))) {
            start = cursor;
        }
        previous = c;
    }
    return start;
}

bool sentence_has_citation(const char *start, const char *end)
{
    static const char *const STEMS[] = {"compare", "cf ",     "see ",     "like ",  "unlike ",
                                        "as in ",  "similar", "than ",    "recall", "resembl",
                                        "namely",  "сравни",  "см ",      "ср ",    "похож",
                                        "как в ",  "вспомни", "напомина", nullptr};
    return scan_find_word(start, end, STEMS) != nullptr;
}

/* As in "The threat is". */
static bool introduces_hypothesis(const char *start, const char *end)
{
    static const char *const STEMS[] = {
        "if ",        "unless ", "threat", "better ",     "stronger ", "instead of ", "would ",
        "could ",     "should ", "might ", "in view of ", "fear ",     "feared ",     "fearing ",
        "если ",      "грози",   "угро",   "лучше ",      "сильнее ",  "вместо ",     "бы ",
        "следовало ", "стоило ", "ввиду ", nullptr};
    return scan_find_word(start, end, STEMS) != nullptr;
}

/* As in "would have won". */
static bool completes_hypothesis(const char *text)
{
    static const char *const STEMS[] = {"would ",        "could have ",   "was better",
                                        "is threatened", "is the threat", "was the threat",
                                        "было бы ",      "был бы ",       nullptr};
    text = scan_skip_whitespace(text);
    return scan_starts_lower_case(text) && scan_has_any_prefix(text, STEMS);
}

guint sentence_count_hypothetical_moves(const char *start, const Token *move, guint previous_count)
{
    const char *sentence = sentence_find_start(start, move->start);
    bool is_enclosed = (previous_count > 0 || move->start - sentence > 1) && *move->end != '\t' &&
                       scan_sentence_encloses_moves(move->start, true);
    if (previous_count > 0 && sentence == start && is_enclosed) {
        return previous_count + 1;
    }
    return ((move->line_breaks == 0 || is_enclosed) &&
            introduces_hypothesis(sentence, move->start)) ||
           completes_hypothesis(move->end);
}

bool sentence_ends_in_deletion(const char *start, const char *end)
{
    static const char *const MARKUP[] = {"<!--", "<del>", "<s>", "<strike>", "[s]",
                                         " ~~",  "\n~~",  " %",  "\n%"};
    while (end > start && end[-1] == ' ') {
        end--;
    }
    for (size_t i = 0; end > start && i < G_N_ELEMENTS(MARKUP); i++) {
        size_t length = strlen(MARKUP[i]);
        if ((size_t)(end - start) >= length &&
            g_ascii_strncasecmp(end - length, MARKUP[i], length) == 0) {
            return true;
        }
    }
    return false;
}
