/* A text gives the games that a player would read in it, or an error at the unclear part. */
#include "game/random_play.h"
#include "reader_cases.h"

#define FIRST "1(6)1[2,3]"
#define MOVES FIRST " 4(7)5"

static void check_texts(const char *const *texts, const char *expected, MatchMode mode)
{
    for (; *texts; texts++) {
        check_reader_cases((ReaderCase[]){{*texts, expected}, {0}}, mode);
    }
}

#define EXPECT_GAMES(games, ...)                                                                   \
    check_texts((const char *[]){__VA_ARGS__, nullptr}, games, MATCH_ALL_TEXT)
#define EXPECT_ERROR(message, ...)                                                                 \
    check_texts((const char *[]){__VA_ARGS__, nullptr}, message, MATCH_PART_OF_TEXT)

TEST(the_misere_sign_is_read_wherever_it_stands)
{
    EXPECT_GAMES("5- " MOVES, "Round 3: 5-\nQuite a fight.\n" MOVES, "b) 5-\n\n" MOVES,
                 "We agreed on 5-\nand began.\n" MOVES, "Ng,Lee,5-," FIRST ",4(7)5",
                 "\"5-\";\"" FIRST "\";\"4(7)5\"", "'5-\t" MOVES, "5\t-\t" MOVES, "5,-," MOVES,
                 "| 5- | " FIRST " | 4(7)5 |", "5&nbsp;-&nbsp;" MOVES, "5&ndash; " MOVES,
                 "5&#8722; " MOVES, "5\\- 1\\(6\\)1\\[2,3\\] 4(7)5", "5\u200e- " MOVES,
                 "5\u207b " MOVES, "<p><b>5-</b> " FIRST "<br>4(7)5</p>", "[b]5-[/b] " MOVES,
                 "<tr><td>5</td><td>-</td><td>" MOVES "</td></tr>", "$5-$ " MOVES,
                 "\u201c5-\u201d " MOVES, "5\n- " MOVES, "1\t5-\t" MOVES, "Game 1 - 5- " MOVES,
                 "Subject: 5-\nDate: Mon, 3 Feb 2031 10:15 -0500\n\n5- " MOVES,
                 "5+ is a win, they say\n5- " MOVES, "Round 2 (2031)\n5- " MOVES,
                 "Round 2 (3)\n5- " MOVES, "5- misère\n" MOVES, "5-: " MOVES, "-5- " MOVES);
}

TEST(a_sign_that_cannot_be_read_is_an_error)
{
    EXPECT_ERROR("is not a valid header", "-5;" MOVES, "5\u2013\u2013 " MOVES, "5+- " MOVES,
                 "5=96 " MOVES, "5\u00e2\u20ac\u201c " MOVES, "5? " MOVES, "$5^*$ " MOVES,
                 "5m " MOVES, "5 (-) " MOVES, "5+ misère " MOVES, "2+ 1(3)2\n5 misère\n" MOVES);
    EXPECT_ERROR("may apply to a game", "5 minus\n" MOVES, MOVES " (misère)", MOVES "\nA 5- game.",
                 "(5)- " MOVES, "5 spots, misère\n" MOVES, "MISERE CUP\n" MOVES,
                 "Поддавки\n5 " MOVES, "5 (misère) " MOVES, "## 5-\n" MOVES, "{5-} " MOVES,
                 "(5-) " MOVES, "# a misère game\n" MOVES, "They chose 6-\n" MOVES,
                 "5 - a fight\n" MOVES, "A 5- game\n" MOVES, "Game 5 - " MOVES,
                 "# 5- 1(6)2\n" MOVES);
    EXPECT_ERROR("5<2>- is not a supported header", "5<2>- " MOVES, "1+\nGame 2: 5<2>-\n" MOVES);
}

TEST(ordinary_prose_stays_prose)
{
    EXPECT_GAMES("5+ " MOVES, "Final, won 3-1\n" MOVES, "5-spot games\n" MOVES, "2031\n" MOVES,
                 "Round 5 - Final\n" MOVES, "03/02/2031 10:15 +0100\n" MOVES,
                 "5+ " FIRST " spots 4-5 are left, 2-1 up, on 2031-02-03. 4(7)5 1-0",
                 "5+ " FIRST " as in\n3+ it pays. 4(7)5", "5+ " FIRST " around spot\n2\n4(7)5",
                 "5+\nThe 5+ start is a win. " MOVES, "5+ " FIRST "\n\n17\n\n4(7)5",
                 "5+ " FIRST " (2031) [see page 4] {a 6- game differs} 4(7)5 (3)",
                 "5+ " FIRST " :-( sorry :-) 4(7)5", "5+ " MOVES " (unfinished",
                 "5+ " FIRST " example.org/#a C# 4(7)5", "5+ " FIRST " Move # 2: 4(7)5",
                 "5+ " FIRST "#1(7)6\n4(7)5\n#6+ 1(7)2", "5+ " FIRST " I\nthink so. 4(7)5",
                 "5+ " MOVES " II\n\n-- \nKim, +1 555 0100\nRoom: 12\n[1] example.org",
                 "5+ " FIRST "\n6 spots are there now. 4(7)5", "5+ " MOVES " move(s) to come",
                 "5+ " MOVES " I\nThis proves that\n5+ is a win.");
}

TEST(move_numbers_mean_nothing)
{
    EXPECT_GAMES("5+ " MOVES, "5+\n1 " FIRST "\n2 4(7)5", "1;" FIRST "\n2;4(7)5",
                 "5+\n1 - " FIRST "\n2 - 4(7)5", "1 - " FIRST "\n2 - 4(7)5",
                 "5+\n#1 " FIRST "\n#2 4(7)5", "5+\n1\n" FIRST "\n2\n4(7)5",
                 "5+\n6\t" FIRST "\n7\t4(7)5", "5\n- " FIRST "\n- 4(7)5",
                 "5+\n" FIRST "\tI\n4(7)5\tII", "5+\nI\t" FIRST "\nII\t4(7)5",
                 "5+\n| 1 | " FIRST " |\n| 2 | 4(7)5 |");
    EXPECT_GAMES("1+ 1(2)1 1(3)2", "1+\n1 1(2)1\n2 1(3)2");
    EXPECT_GAMES("5+ 1(6)1 4(7)5", "5+\n1\t1(6)1\n2\t4(7)5", "5+ 1. 1(6)1 2. 4(7)5");
}

TEST(a_list_is_never_dropped)
{
    EXPECT_GAMES("5+ " MOVES, ">> 5+ 1(6)1\n> > [2,\n>> 3] 4(7)5", "5+ 1(6)1\n\n[2,3]\n\n4(7)5",
                 "&gt; 5+ 1(6)1\n&gt; [2,3] 4(7)5", "5+ **1(6)1** [2,3] 4(7)5",
                 "5+ 1(6)1<br>[2,3] 4(7)5", "5+ 1(6)1&nbsp;[2,3] 4(7)5", "5+ 1(6)1=\n[2,3] 4(7)5",
                 "5+ 1(6)1\u200b[2\u2060,3] 4(7)5", "5+ 1(6)1\t[2\t3]\t4(7)5");
    EXPECT_ERROR("straight after it", "5+,1(6)1,\"[2,3]\"", "5+ 1(6)1 {good} [2]",
                 "5+ 1(6)1 enclosing [2-3] 4(7)5", "5+ 1(6)1 [2 to 4]", "5+ 1(6)1 [spots 2, 3]",
                 "5+ 1(6)1? [2]", "KN> 5+ 1(6)1\nKN> [2]", "5+ 1(6)1 (2) 4(7)5", "5+ 1(6)1 {2,3}",
                 "5+ 1(6)1 <2-4>", "5+ 1(6)1 (enclosing 2)", "5+ 1(6)1 [2 inside]",
                 "5+;1(6)1;2,3;4(7)5", "5+\n1\t1(6)1\t3\n2\t4(7)5", "5+ 1(6)1 3,2 4(7)5",
                 "5+ 1(6)1 2-3 II", "5+ 1(6)1\n\n[2] example.org", "5+ [1] 1(6)1\n[2] 4(7)5");
}

TEST(games_never_merge)
{
    EXPECT_GAMES("4+ 1(5)2\n5- " MOVES, "A) 4+ 1(5)2\nB) 5- " MOVES, "4+ 1(5)2 5- " MOVES,
                 "Game one: 4+ 1(5)2\nGame two: 5-\nA fight.\n" MOVES, "4+ 1(5)2; 5- " MOVES,
                 "Game 1 4+ 1(5)2\nGame 2 5- " MOVES, "#1 4+ 1(5)2\n#2 5- " MOVES,
                 "Ng,Lee,4+,1(5)2,I\nLee,Ng,5-," MOVES, "1,4+,1(5)2\n2,5-," MOVES,
                 "4+ 1(5)2 I\nRematch 5- " MOVES " II", "4+ 1(5)2 I 5- " MOVES,
                 "<li>4+ 1(5)2</li><li>5- " MOVES "</li>", "4+ 1(5)2 ;-{\n5- " MOVES " ;-}",
                 "1) 4+ 1(5)2 (sigh\n2) 5- " MOVES, "4+ 1(5)2\n== Next ==\n5- " MOVES,
                 "Game A 4+ 1(5)2\nGame B 5- " MOVES, "(1) 4+ 1(5)2\n(2) 5- " MOVES);
    EXPECT_GAMES("4+ 1(5)2\n5+ " MOVES, "4 1(5)2\n5 " MOVES, "1\t4\t1(5)2\n2\t5\t" MOVES);
    EXPECT_GAMES("4+\n5-\n2+ 1(3)2", "a. 4+\nb. 5-\nc. 2+ 1(3)2");
    EXPECT_ERROR("may or may not start a game", "4+ 1(5)2 and then we played 5- " MOVES,
                 "4+ 1(5)2\n# Game 2: 5-\n" MOVES, "4+ 1(5)2\n(5-) " MOVES,
                 "4+ 1(5)2\n5 spots:\n" MOVES, "4+ 1(5)2\n-5 " MOVES, "4+ 1(5)2 resigned\n5 " MOVES,
                 "4+ 1(5)2 I\nNext came 5- " MOVES, "1\n4+ 1(5)2\n2\n5- " MOVES,
                 "4+ 1(5)2\n6- not yet played", "The 1(6)1 opening\n5- " MOVES,
                 "4+ 1(5)2\nMisère:\n5 " MOVES, "4+ 1(5)2\nNext\n5 misère " MOVES,
                 "5+\nNo, it was 5- " MOVES);
    EXPECT_ERROR("it follows the result", "4+ 1(5)2 II\n\nGame 2\n" MOVES,
                 "4+ 1(5)2 II\nGame 2: " MOVES, "4+ 1(5)2 II\n\n" MOVES);
    EXPECT_ERROR("a { but no }\n5- " MOVES, "4+ {oops 1(5)2\n5- " MOVES "\n3+ }");
}

TEST(quoted_moves_are_not_played)
{
    EXPECT_GAMES("5+ " MOVES, "5+ " MOVES " (2(8)3 comes next)", "5+ (1(6)2 is usual) " MOVES,
                 "5+ " MOVES " [or 2(8)2[3]]", "5+ " MOVES " [2(8)3 is next]",
                 "5+ " FIRST " (or\n\n2(7)3 (or 2(7)2)) 4(7)5", "5+ " MOVES " [%try 2(8)3]",
                 "5+ " MOVES " II\nHe feared 2(8)3, 2(9)3.", "5+ " MOVES " I\n\n2(8)3 would follow",
                 "5+ " MOVES " II\n\nSee also 3- 1(4)2 3(5)3.",
                 "5+ " MOVES " II\nIt beats 7+ 1(8)2 too", "5+ " MOVES " {as in\n3+ 1(4)2 once}");
    EXPECT_ERROR("may or may not start a game",
                 "5+ " MOVES
                 " II\nThis is much like the game that we all saw, namely\n3+ 1(4)2 in May.");
    EXPECT_ERROR("a ( but no )", "5+ " MOVES " (and if 2(8)3");
}

TEST(a_malformed_move_is_never_commentary)
{
    EXPECT_ERROR("is mistyped", "5+ " MOVES " 2-8-3", "5+ " MOVES " 2/8/3", "5+ " MOVES " 2<8>3",
                 "5+ " MOVES " 2 8 3", "5+\n1,6,2", "5+ " MOVES " 2{8}3", "5+ " MOVES " 2 [8] 3",
                 "5+ " MOVES " l(8)3", "5+ " MOVES " (8)3", "5+ " MOVES " 2(8)", "5+ X(Z)Y",
                 "5+ X (Z) Y", "5+ " MOVES " 2 (8)", "5+ " MOVES " 2(B)3", "5+ " MOVES " 28)3",
                 "2x 1a-3-2c", "5+ " MOVES " 2(8]3", "5+ 1(6)\n4(7)5", "5+ 1-2 3-4",
                 "5+ " FIRST " 1(7)6 @4");
}

TEST(a_last_move_that_the_text_only_supposes_is_an_error)
{
    EXPECT_ERROR("2(8)3 may or may not have been played",
                 "5+ " MOVES " He resigned, as the threat is 2(8)3.",
                 "5+ " MOVES " If 2(8)3, then 2(9)3 wins.", "5+ " MOVES " Если\n2(8)3, то всё.",
                 "5+ " MOVES "\n2(8)3 would have won.", "5+ " MOVES " <s>2(8)3 2(9)3</s>",
                 "5+ " MOVES " ~~2(8)3~~", "5+ " MOVES " <!-- 2(8)3 -->", "5+ " MOVES "\n% 2(8)3");
    EXPECT_GAMES("5+ " MOVES, "5+ " FIRST " He could wait. Then came 4(7)5.",
                 "5+ " FIRST " could be better\n4(7)5", "5+ if in doubt, loop " MOVES,
                 "5+ " FIRST " nothing better than 4(7)5 II", "5+ " FIRST " 50% 4(7)5",
                 "5+ " FIRST " {if only} 4(7)5.", "5+ " FIRST " # a threat\n4(7)5.",
                 "5+ " FIRST "~~4(7)5", "5+ " FIRST " an iffy 4(7)5");
    EXPECT_ERROR("remove the TeX command", "5+ " FIRST " \\emph{4(7)5}",
                 "5+ " FIRST " {\\tt 4(7)5}");
    EXPECT_GAMES("5+ " FIRST, "5+ " FIRST "\\footnote{4(7)5 is next}");
}

TEST(a_cited_game_at_the_start_of_a_line_is_an_error)
{
    EXPECT_ERROR("may or may not start a game", "5+ " MOVES " I\nRecall\n3+ 1(4)2 from May.",
                 "5+ " MOVES "\nПохоже на\n3+ 1(4)2, но хуже.", "5+ " MOVES "\nSee\n7+ 1(8)2.");
    EXPECT_GAMES("5+ " MOVES "\n3+ 1(4)2", "5+ " MOVES " I\nSeeded pair\n3+ 1(4)2 and so on.",
                 "5+ " MOVES " I\nSee below\n3+ 1(4)2", "\\item 5+ " MOVES "\n\\item 3+ 1(4)2",
                 "Ng - Lee, 5+ " MOVES "\nLee - Ng, 3+ 1(4)2");
}

TEST(phone_numbers_references_and_times_are_prose)
{
    EXPECT_GAMES("5+ " MOVES, "5+ " MOVES "\n-- \n+1 (555) 010-0199",
                 "5+ " MOVES " I\n8(800)555 01 99", "Call (555)010-0199\n5+ " MOVES,
                 "5+ " MOVES "\n+44 (0)20 7946 0000",
                 "5+ " MOVES "\nIn vol. 21(4), 21(1999), item 2(c).",
                 "5+ " FIRST " see [2]. 4(7)5 is in [1,3]", "5+ " FIRST "[^1] 4(7)5",
                 "5+\n[9:05] " FIRST "\n[9:06] 4(7)5", "#27\n5+ " MOVES, "5\n---\n" MOVES);
    EXPECT_ERROR("must be 8", "5+ " MOVES " 2(88)3 10 20 30");
    EXPECT_ERROR("is mistyped", "5+ " MOVES " 2(9).", "5+ " MOVES " 2(b)3", "5+ 1-2, 6-3");
}

TEST(a_stray_number_starts_no_empty_game)
{
    EXPECT_GAMES("5+ " MOVES, "5+ " MOVES "\n\n- 7 -", "5+ " MOVES " I\n3 x 3", "5+ " MOVES "\n<3",
                 "5+ " MOVES "\n№ 9", "5+ " MOVES "\n8-)", "5+ " MOVES "\n2 (edited)");
    EXPECT_GAMES("5+ " MOVES "\n7+", "5+ " MOVES "\n**7**", "5+ " MOVES "\n> 7 (Ng - Lee)",
                 "5+ " MOVES "\n- 7+");
}

TEST(text_near_a_citation_is_not_lost)
{
    EXPECT_GAMES("5+ " MOVES, "5+ " MOVES " I\nSee also: 3+ 1(4)2 from May.",
                 "5+ " MOVES " I\nIn Ng - Lee, 3+ 1(4)2 was tried.",
                 "5+ " MOVES "\n\n[1] Winning Ways", "5+ " MOVES "\n\n[1]: example.org",
                 "5+ He could wait, but played " MOVES ".", "5+\n" FIRST "\ta threat\n4(7)5\tweak");
    EXPECT_ERROR("straight after it", "5+ 1(6)1 like so [2,3] 4(7)5");
    EXPECT_ERROR("a list holds only", "5+ 1(6)1 [2:4]");
    EXPECT_ERROR("a number sign touches", "5+ in round # 3 came " MOVES);
}

TEST(markup_and_other_header_forms_never_change_the_game)
{
    EXPECT_GAMES("5- " MOVES, "5&amp;ndash; 1&lpar;6&rpar;1&lbrack;2&comma;3&rbrack; 4(7)5",
                 "5&amp;#45; 1(6)<wbr>1[2,3] <kbd>4(7)5</kbd>");
    EXPECT_GAMES("5- " MOVES, "5=E2=80=\n=93=C2=A0" MOVES, "$5^-$ " MOVES, "$5^{-}$: " MOVES,
                 "n5- " MOVES, "5- " MOVES "\n+1", "5- " MOVES "\n\n$20");
    EXPECT_ERROR("is not a valid header", "5± " MOVES, "-5.00\t" MOVES);
    EXPECT_ERROR("is not a supported header", "5[1]- " MOVES, "4+ 1(5)2\n2+3x " MOVES);
    EXPECT_ERROR("may apply to a game", "The last to move\nloses.\n" MOVES);
}

TEST(the_text_of_a_mark_may_hold_balanced_braces)
{
    check_reader_cases(
        (ReaderCase[]){{"2+ 1(3)2 {[%name 1 $v_{12}$] ok}", "'mark':'[%name 1 $v_{12}$]'"}, {0}},
        MATCH_PART_OF_JSON);
}

/* Replaces each space by a quoted line break with probability 1 / `period`. */
static char *wrap_and_quote(const char *text, Random *random, int period, const char *quote)
{
    GString *wrapped = g_string_new(quote);
    for (const char *cursor = text; *cursor; cursor++) {
        if (*cursor == '\n' || (*cursor == ' ' && random_next_below(random, period) == 0)) {
            g_string_append_printf(wrapped, "\n%s", quote);
        } else {
            g_string_append_c(wrapped, *cursor);
        }
    }
    return g_string_free(wrapped, FALSE);
}

static void append_annotated_game(GString *text, Random *random)
{
    static const char *const COMMENTS[] = {" {not 1(2)1, as in 1+ or 3 -}",
                                           " A loop round 2 and 3 wins.",
                                           " (or else 1 (2) 1)",
                                           "? I think that 99+ is easier.",
                                           " (see page 12)",
                                           " !?"};
    g_autoptr(Game) game = random_play_game(
        random, 2 + random_next_below(random, 6), random_next_below(random, 4) == 0,
        random_next_below(random, 2), 1 + random_next_below(random, 12));
    g_autofree char *tidy = game_serialize(game);
    bool is_spaced = random_next_below(random, 2), has_comments = random_next_below(random, 2);
    for (const char *cursor = tidy, *header_end = strchr(tidy, ' '); *cursor; cursor++) {
        if (cursor == header_end && random_next_below(random, 2)) {
            g_string_append(text, " (Kim Ng* - Jo Lee, 2031 Cup Game 1)");
        } else if (*cursor == ' ' && cursor > header_end && has_comments) {
            g_string_append(text, COMMENTS[random_next_below(random, G_N_ELEMENTS(COMMENTS))]);
        }
        bool has_spaces = is_spaced && cursor > header_end && strchr("()[],@-", *cursor);
        g_string_append_printf(text, has_spaces ? " %c " : "%c", *cursor);
    }
    g_string_append(text, random_next_below(random, 2) ? " II\n" : "\n");
}

TEST(wrapped_and_quoted_records_read_the_same)
{
    static const char *const QUOTES[] = {"> ", ">> ", "> > ", ">", ""};
    for (int seed = 0; seed < 600; seed++) {
        Random random = random_create_stream(1, (uint64_t)seed);
        g_autoptr(GString) text = g_string_new(nullptr);
        append_annotated_game(text, &random);
        append_annotated_game(text, &random);
        g_string_replace(text, "  ", " ", 0);
        g_autofree char *expected = read_all_records(text->str, true);
        CU_ASSERT_PTR_NULL(strstr(expected, "error"));
        if (!strstr(expected, "warning")) {
            g_autofree char *wrapped = wrap_and_quote(text->str, &random, 1 + seed % 7,
                                                      QUOTES[seed % G_N_ELEMENTS(QUOTES)]);
            check_reader_cases((ReaderCase[]){{wrapped, expected}, {0}}, MATCH_PART_OF_JSON);
        }
    }
}
