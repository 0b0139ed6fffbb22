#include "reader_cases.h"
#include "test.h"

#include <glib/gstdio.h>

TEST(one_game_can_be_typed_in_many_ways)
{
    const char *const texts[] = {
        "4-1(5)1[2,3] 2(6)3",
        "  4 - 1 ( 5 ) 1 [ 3 2 ]  2(6)3",
        "4\u2013\u20091(5)1[2\u20143]\u202f2(6)\u200b3",
        "\uff14\uff0d \uff11\uff08\uff15\uff09\uff11[2\uff0c3] 2(6)3",
        "4-\r1(5)1[2,\r3]\r2(6)3\r",
        "4-\u20281(5)1\n[2-3]\v2(6)3\x1a",
        "> 4- 1(5)1[2,3]\n> 2(6)3",
        "* **4-** (A - B) *1(5)1[2,3]*, _2(6)3_.",
        "Game 7: 4- 1(5)1[2,3] 2(6)3",
        "Game 7: 4- (A - B)\n1. 1(5)1[2,3] 2(6)3",
        "She chose 4- 1(5)1[2,3] 2(6)3",
        "2031\n4- 1(5)1[2,3] 2(6)3",
        "4- 1(5)1[2,3]\nMove 2: 7+ would be dull. 2(6)3",
        "2031-02-03\n12-spot games are next\n4- 1(5)1[2,3] 2(6)3",
        "4- 1) 1(5)1[2,3]!? 2.2(6)3!! (see move 1)",
        "4- 1(5)1[2,3]\n2 moves later (or 3), or\n3 - who knows? - it ends.\n2(6)3 [2 is weak]",
        "4- 1(5)1[2,3] {not\n3+ 1(4)2 {or 2(53} # }\n2(6)3 # 3(7)6 {",
        "4- (A - B, game #2) 1(5)1[2,3] 2(6)3",
        "{\"a quote\"} \n4- 1(5)1[2,3] 2(6)3[]",
        "{\"format\": 1, \"games\": [{\"record\": \"4- 1(5)1[2,3] 2(6)3\"}], \"more\": [{}]}",
        "[\n {\"later\": {\"games\": [\"]\"]}, \"record\": \"4- 1(5)1[2,3] 2(6)3\"}\n]\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        check_reader_cases((ReaderCase[]){{texts[i], "4- 1(5)1[2,3] 2(6)3"}, {0}}, MATCH_ALL_TEXT);
    }
}

TEST(readings_come_in_the_stated_order)
{
    check_reader_cases(
        (ReaderCase[]){
            {"4+ 1(5)1[2] 1(6)5 6(7)2", "4+ 1(5)1[2] 1(6@2)5 6(7)2"},
            {"4+ 1(5)1[2] 1(6)5 6(7)4", "4+ 1(5)1[2] 1(6@3)5 6(7)4"},
            {"2+ 1(3)1 1(4)3 4(5)2", "2+ 1(3)1 1(4@2)3 4(5)2"},
            {"4+ 2(5)3 1(6)1[2]", "4+ 2(5)3 1(6)1[2,3,5]"},
            {"3+ 1(4)2 1(5)1![3]", "3+ 1(4)2 1(5)1[2-4]"},
            {"3+ 1(4)2 4!(5)3", "3+ 1(4)2 4!(5)3"},
            {"3+ 1(4)2 1(5)2![3]", "3+ 1(4)2 1(5)2![3]"},
            {"3+ 1(4)2 1(5)2![1]", "3+ 1(4)2 1(5)2![1]"},
            {"1a(3)2\u0441 3B(4)1b", "2x+ 1a(3)2c 3b(4)1b"},
            {"2\u00d7-\n1a(3)1c[2b,1d]", "2x- 1a(3)1c[1d,2]"},
            {"1. 3+ 1(4)2\n2. 4- 1(5)2", "3+ 1(4)2\n4- 1(5)2"},
            {"\"3+ 1(4)2\"\n- `4- 1(5)2`", "3+ 1(4)2\n4- 1(5)2"},
            {"3\n\n2x\n1+ 1(2)1", "3+\n2x+\n1+ 1(2)1"},
            {0},
        },
        MATCH_ALL_TEXT);
}

TEST(only_real_ambiguities_warn)
{
    check_reader_cases(
        (ReaderCase[]){
            {"4+ 1(5)1[2] 1(6)5",
             "warning 1:13 move 2, 1(6)5, is ambiguous: it is read as 1(6@2)5, "
             "but could be 1(6@3)5\n4+ 1(5)1[2] 1(6@2)5"},
            {"3+ 1(4)2 1(5)2 1(6)2[3]",
             "warning 1:16 move 3, 1(6)2[3], is ambiguous: it is read as 1(6)2[3,5], but could be "
             "1(6)2[3,4]\n3+ 1(4)2 1(5)2 1(6)2[3,5]"},
            {"3+ 1(4)2 1(5)2 1(6)2[3] 3(7)4", "3+ 1(4)2 1(5)2 1(6)2[3,4] 3(7)4"},
            {"2+ 1(3)1 1(4)3", "2+ 1(3)1 1(4)3"},
            {"2x 1a(3)1c[2]", "2x+ 1a(3)1c[2]"},
            {0},
        },
        MATCH_ALL_TEXT);
}

TEST(errors_give_the_location_and_the_cause)
{
    check_reader_cases(
        (ReaderCase[]){
            {"3+ 3(4)3\n3(5)1 3(6)2", "error 2:7 move 3, 3(6)2, cannot be played: spot 3 already"},
            {"3+ 1(4)2 4(5)4", "a loop needs two lives"},
            {"4+ 1(5)4 1(6)1[2] 2(7)2 7(8)3", "7 and 3 are in different regions since move 3"},
            {"3+ 1(4)1[2] 2(5@3)4", "2 and 3 are in different regions since move 1"},
            {"3+ 1(4)2[3]", "encloses nothing"},
            {"3+ 1(4)2 1(5)2 1(6)2[4,5]", "has listed spots on both of its sides"},
            {"3+ 1(4)1[2-9]", "there is no spot 4"},
            {"3+ 1a(4)2b", "this game has spots"},
            {"2x 1(3)2", "a line ends on an arm"},
            {"2x 1a(3)2a 3a(4)1b", "arm 3a is part of the line"},
            {"1+ 1(2)1 1(3)2 3(4)3", "the game ended with move 2"},
            {"Я 1(3)2 3)1", "error 1:9 3)1 is mistyped"},
            {"3+ 1(4)2 2 (5 3", "2 (5 3 is mistyped"},
            {"3+ 1(4)2 2[5]3", "2[5]3 is mistyped"},
            {"3+ 1(4)22(5)3", "moves need a space"},
            {"12+ 1(13)1O", "a letter touches"},
            {"3+ 1(4)1 2,3]", "a ] but no ["},
            {"3+ 1(4)1[2 1(5)4[3]", "a [ but no ]"},
            {"3+ 1(4)1[2][3]", "in square brackets straight after it"},
            {"{\\rtf1\\ansi 3+ 1(4)2}", "Rich Text"},
            {"3+ 1(4)1[3-2]", "a range runs"},
            {"3+ 1(4)1 1(5)4@2", "@ goes inside"},
            {"3+ 1(4)2 or 1(4)3}", "closes no comment"},
            {"3+ (A - B 1(4)2", "a ( but no )"},
            {"0+", "at least one spot"},
            {"513+", "limit of 512 spots"},
            {"1(99999999999)2", "limit of 512 spots"},
            {"3+ 1(4)1[2-4000000000]", "beyond the limit"},
            {"3+ {{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{", "limit of 32"},
            {"3+ 1(4)2 caf\xe9\n1+", "error 1:13 this text is in an unknown encoding"},
            {"# nothing\n", "no game"},
            {"1+ 1(2)1 1(3)2 I", "gives the game to I, but this move ends it"},
            {"3+ 1(4)2 {open\n2+ {shut} 1(3)2", "a { but no }\n2+ 1(3)2"},
            {"{\"record\": \"1+\",\n}", "error 1:16 JSON takes no comma"},
            {"{\"record\": \"1+\", \"notes\": [1, ]}", "error 1:29 JSON takes no comma"},
            {"3+ 1(4)2\n {a [%circle 9]}", "error 2:5 the mark '[%circle 9]' is invalid"},
            {"{\"record\": \"1+\", \"record\": \"2+\"}", "error 1:18 the key \"record\" is given"},
            {"{\"record\": \"2+\\u0000 1(3)2\"}", "error 1:15 a string cannot hold"},
            {"{\"record\": \"1+\"} 2+", "error 1:18 a game should start here"},
            {"{\"record\": \"1+\\n2+\"}", "a second game starts here"},
            {"{\"format\": 2, \"games\": []}", "reads only \"format\": 1"},
            {"{\"games\": [{\"record\": \"1+\"},", "1+\nerror 1:29 the JSON ends too early"},
            {"{\"games\": [{\"record\": 1},\n {\"record\": \"1+ 1(3)1\"}]}", "error 2:17 move 1"},
            {"{\"record\": \"1+\", \"notes\": [{\"move\": 1}]}", "\"move\" must be"},
            {0},
        },
        MATCH_PART_OF_TEXT);
}

TEST(prose_becomes_titles_players_and_comments)
{
    check_reader_cases(
        (ReaderCase[]){
            {"2+ (Ann-Marie \u2013 B*, Cup (final), 2031-02-03) 1(3)2 II",
             "'players':['Ann-Marie','B'],'chooser':'II','event':'Cup (final), 2031-02-03',"
             "'result':'II'}"},
            {"2+\n(A*-B)\n1(3)2", "'players':['A','B'],'chooser':'I'}"},
            {"2+ (Ng, K.* - Lee, J. R., Cup) 1(3)2",
             "'players':['Ng, K.','Lee, J. R.'],'chooser':'I','event':'Cup'"},
            {"2+ (Ng, Kim - Lee, Jo, Cup)", "'players':['Ng, Kim','Lee, Jo'],'event':'Cup'"},
            {"2+ (Ng-Li, K. - Lee, Cup)", "'players':['Ng-Li, K.','Lee'],'event':'Cup'"},
            {"2+ (A-B, Cup - Final)", "'players':['A','B'],'event':'Cup - Final'"},
            {"2+ (club, round 1 - board 2)", "'2+','event':'club, round 1 - board 2'"},
            {"2+&nbsp;(A&nbsp;B - C) 1(3)2 a&nbsp;&amp;&#160;b",
             "'players':['A B','C'],'notes':[{'move':1,'comment':'a &amp; b'}]"},
            {"<b>x</b> & <i>\n2+", "'title':'<b>x</b> & <i>'"},
            {"{[%circle 1]} 1(3)2", "2','notes':[{'move':0,'comment':'[%circle 1]'}],'marks'"},
            {"2+ 1(3)2 (or 1(3)1), said I", "'comment':'(or 1(3)1), said I'}],'variations'"},
            {"2+ 1(3)2 II\nNot 1(3)1, though.\n\nNext\n1+",
             "'result':'II','notes':[{'move':1,'comment':'Not 1(3)1, though.'}],'variations'"},
            {"2+ 1(3)2 II\nNot 1(3)1, though.\n\nNext\n1+", "'1+','title':'Next'"},
            {"2+ (2031-02-03)", "'2+','event':'2031-02-03'}"},
            {"2+ 1(3)2 I\nthink so. 2. 1(4)2?! So do I",
             "2','notes':[{'move':1,'comment':'I think so.'},"
             "{'move':2,'remark':'?!','comment':'So do I'}]}"},
            {"2+ 1(3)2 I\n1(4)2", "2','notes':[{'move':1,'comment':'I'}]}"},
            {"2+ 1(3)2 {Best.}\n**II** # resigned", "'II','notes':[{'move':1,'comment':'Best.'}]}"},
            {"2+ First 1(3)2, or {1(3)1}, in 1967. 1(4)2",
             "[{'move':0,'comment':'First'},{'move':1,'comment':'or 1(3)1, in 1967.'}]"},
            {"**Round\t1**\n=====\n\n1(3)2", "'title':'Round 1'}"},
            {"1+ 1(2)1 II\nNext\n2+", "'result':'II'}\n{'record':'2+','title':'Next'}"},
            {"1+ 1(2)1\n\nNext\n\n2+", "1'}\n{'record':'2+','title':'Next'}"},
            {"1+ 1(2)1\nGame 2: 2- 1(3)2", "1'}\n{'record':'2- 1(3)2','title':'Game 2:'}"},
            {"1+ 1(2)1\nGood\n2+", "'comment':'Good'}]}\n{'record':'2+'}"},
            {"1+ 1(2)1\n\nIt was good.\n\n2+", "'comment':'It was good.'}]}\n{'record':'2+'}"},
            {"a\x1b[2J\a\n1+", "'title':'a [2J'"},
            {0},
        },
        MATCH_PART_OF_JSON);
}

TEST(json_survives_a_word_processor)
{
    const char *typed =
        "My theme\n```json\n{\u00a0\u201ca\u201d: \u22121, \u00abb\u00bb:\u2003[\u201ex "
        "\u201cy\u201d z\u201c,\n\"\u201d, \\\"\u2013\"]}\n```";
    g_autoptr(cJSON) json = json_parse(typed, nullptr);
    CU_ASSERT_PTR_NOT_NULL_FATAL(json);
    g_autofree char *plain = cJSON_PrintUnformatted(json);
    CU_ASSERT_STRING_EQUAL(plain,
                           "{\"a\":-1,\"b\":[\"x \u201cy\u201d z\",\"\u201d, \\\"\u2013\"]}");

    g_autoptr(GError) error = nullptr;
    CU_ASSERT_PTR_NULL_FATAL(json_parse("Title\n{\u201ca\u201d:\u00a0?}", &error));
    CU_ASSERT_STRING_EQUAL(error->message, "line 2, column 7: this is not valid JSON");
}

TEST(json_keeps_long_numbers_and_refuses_trailing_text)
{
    g_autoptr(cJSON) json = json_parse("{\"a\": \"1\", \"seed\": 18446744073709551615}", nullptr);
    g_autofree char *digits = json_copy_scalar_text(json_get_member(json, "seed"));
    CU_ASSERT_STRING_EQUAL(digits, "18446744073709551615");
    CU_ASSERT_PTR_NULL(json_parse("{} {}", nullptr));
}

TEST(games_are_split_alike_wherever_a_block_ends)
{
    enum { GAMES = 6000 };
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int i = 1; i <= GAMES; i++) {
        g_string_append_printf(text, "Game %d\r\n2+ 1(3)2 {or\r\n2+ 1(3)1} I\r\n", i);
    }
    g_autofree char *path = nullptr;
    g_close(g_file_open_tmp(nullptr, &path, nullptr), nullptr);
    g_string_prepend(text, "\ufeff");
    gsize length = 0;
    g_autofree char *wide =
        g_convert(text->str, -1, "UTF-16BE", "UTF-8", nullptr, &length, nullptr);
    CU_ASSERT_FATAL(g_file_set_contents(path, wide, (gssize)length, nullptr));

    g_autoptr(RecordReader) reader = record_reader_open(path, nullptr);
    g_autoptr(GPtrArray) diagnostics = diagnostics_new();
    int count = 0;
    for (RecordSource *source = nullptr; (source = record_reader_next(reader));) {
        g_autoptr(Record) record = record_resolve(source, true, diagnostics);
        g_autofree char *title = g_strdup_printf("Game %d", ++count);
        CU_ASSERT(record && record->number == count && record->location.line == 3 * count - 1 &&
                  g_strcmp0(record->title, title) == 0 && record->game->move_count == 1);
        record_source_free(source);
    }
    CU_ASSERT_EQUAL(count, GAMES);
    g_unlink(path);
}
