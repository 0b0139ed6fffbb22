#include "output/tex_text.h"

#include <string.h>

static const char *const ASCII_COMMANDS[128] = {
    ['\\'] = "\\textbackslash{}",
    ['{'] = "\\{",
    ['}'] = "\\}",
    ['#'] = "\\#",
    ['$'] = "\\$",
    ['%'] = "\\%",
    ['&'] = "\\&",
    ['_'] = "\\_",
    ['~'] = "\\textasciitilde{}",
    ['^'] = "\\textasciicircum{}",
    ['<'] = "\\textless{}",
    ['>'] = "\\textgreater{}",
    ['|'] = "\\textbar{}",
    ['"'] = "\\symbol{34}",
    ['`'] = "\\textasciigrave{}",
    ['\n'] = " ",
};

/* Words of one character followed by its source in math mode, which needs no package. */
static constexpr char MATH_SYMBOLS[] =
    " −- ∗* ′' ≤\\le ≥\\ge ≠\\ne ≈\\approx ≡\\equiv ≃\\simeq ≅\\cong ∼\\sim ⊕\\oplus ⊗\\otimes"
    " ∈\\in ∉\\notin ⊂\\subset ⊆\\subseteq ∪\\cup ∩\\cap ∅\\emptyset ∞\\infty ∑\\sum ⋅\\cdot"
    " ∘\\circ ⋆\\star ∧\\wedge ∨\\vee ∀\\forall ∃\\exists ⇒\\Rightarrow ⇐\\Leftarrow"
    " ⇔\\Leftrightarrow ↔\\leftrightarrow →\\rightarrow ←\\leftarrow ↦\\mapsto ⋯\\cdots"
    " ₀_0 ₁_1 ₂_2 ₃_3 ₄_4 ₅_5 ₆_6 ₇_7 ₈_8 ₉_9 ₊_+ ₋_- ₙ_n ᵢ_i ₖ_k"
    " ⁰^0 ⁴^4 ⁵^5 ⁶^6 ⁷^7 ⁸^8 ⁹^9 ⁺^+ ⁻^- ⁿ^n ";

/* What LaTeX sets in every font encoding, and what it sets in T2A as well. */
static constexpr char UNIVERSAL_CHARACTERS[] =
    "\u00a0¡¢£¥§©®°±²³¶·¹¼½¾¿×÷–—‘’“”†‡•…€№"
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
    "ĀāĂăĆćČčĎďĒēĖėĚěĞğĪīİıĹĺĽľŁłŃńŇňŌōŐőŒœŔŕŘřŚśŞşŠšŢţŤťŪūŮůŰűŸŹźŻżŽž";
static constexpr char T2A_CHARACTERS[] = "«»„ҐґЁЂЄЅІЇЈЉЊЋЎЏёђєѕіїјљњћўџ";

static bool is_russian_letter(gunichar character)
{
    return character >= U'А' && character <= U'я';
}

bool text_has_cyrillic(const char *text)
{
    while (*text && g_unichar_get_script(g_utf8_get_char(text)) != G_UNICODE_SCRIPT_CYRILLIC) {
        text = g_utf8_next_char(text);
    }
    return *text;
}

static bool append_unicode(GString *out, gunichar character, TexContext context)
{
    const char *symbol = g_utf8_strchr(MATH_SYMBOLS, -1, character);
    if (symbol) {
        const char *source = g_utf8_next_char(symbol);
        g_string_append_printf(out, "\\ensuremath{%.*s}", (int)strcspn(source, " "), source);
        return true;
    }
    GUnicodeType type = g_unichar_type(character);
    if (type == G_UNICODE_FORMAT || (type == G_UNICODE_SPACE_SEPARATOR && character != U'\u00a0')) {
        g_string_append(out, type == G_UNICODE_FORMAT ? "" : "\\,");
        return true;
    }
    g_string_append_unichar(out, character);
    return g_utf8_strchr(UNIVERSAL_CHARACTERS, -1, character) ||
           (context.has_cyrillic_encoding &&
            (is_russian_letter(character) || g_utf8_strchr(T2A_CHARACTERS, -1, character)));
}

bool tex_append_text(GString *out, const char *text, TexContext context)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    bool is_supported = true;
    for (const char *next = composed; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        const char *math_end =
            context.allows_math && *next == '$' ? strchr(next + 1, '$') : nullptr;
        if (math_end && math_end > next + 1) {
            g_string_append_len(out, next, math_end + 1 - next);
            next = math_end;
        } else if (character >= G_N_ELEMENTS(ASCII_COMMANDS)) {
            is_supported &= append_unicode(out, character, context);
        } else if (ASCII_COMMANDS[character]) {
            g_string_append(out, ASCII_COMMANDS[character]);
        } else {
            g_string_append_c(out, *next);
            if (next[0] == next[1] && strchr("-',", *next)) {
                g_string_append(out, "\\kern0pt"); /* no ligature */
            }
        }
    }
    return is_supported;
}
