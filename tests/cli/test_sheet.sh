# shellcheck shell=bash

sample=$ROOT/samples/puzzles.json
inkscape=$ROOT/tests/fuzz/pages/inkscape.svg

test_the_default_worksheet_has_rules_ten_puzzles_and_a_key() {
    expect_status 0 sprouts sheet --seed 1 -o pages/
    assert_contains pages/sheet-01.svg "How to play Sprouts"
    assert_contains pages/sheet-01.svg 'width="210mm" height="297mm"'
    assert_contains pages/sheet-02.svg "Page 2"
    cat pages/*.svg >all
    assert_equal "$(count_matches 'class="puzzle"' all) $(count_matches 'class="solution"' all)" "10 10"
    assert_equal "$(grep -l 'class="puzzle"' pages/* | xargs grep -c 'class="solution"' | grep -vc ':0')" 0
}

test_the_rules_end_with_a_game_that_reveals_no_answer() {
    sprouts sheet --kind blank --count 1 --seed 1 --key none -o sheet.svg
    assert_equal "$(count_matches 'data-move="5"' sheet.svg)" 1
}

test_a_saved_set_prints_as_a_new_one_does() {
    sprouts sheet --seed 5 --count 6 -o new.pdf
    sprouts puzzles --seed 5 --count 6 | sprouts sheet - >saved.pdf
    assert_same_bytes new.pdf saved.pdf
}

test_the_key_option_selects_the_output_of_the_key() {
    sprouts sheet "$sample" --key separate -o pages/
    assert_contains pages/puzzles-key-01.svg "Friday maths club: answers"
    assert_contains pages/puzzles-key-01.svg "Page 1"
    sprouts sheet "$sample" --key separate -o lesson.1.pdf
    assert_contains lesson.1-key.pdf %PDF
    sprouts sheet "$sample" --key none -o bare/
    rm pages/*-key-*
    assert_same_bytes pages bare
    expect_status 2 sprouts sheet "$sample" --key separate
}

test_no_page_or_key_of_an_earlier_sheet_remains() {
    sprouts sheet "$sample" --per-page 1 --key separate -o pages/
    sprouts sheet "$sample" --per-page 2 --key none -o pages/
    sprouts sheet "$sample" --per-page 2 --key none -o fresh/
    assert_same_bytes pages fresh
}

test_a_game_file_given_as_a_set_suggests_from() {
    expect_status 1 sprouts sheet "$ROOT/samples/two-spots.txt" -o sheet.pdf
    assert_contains stderr "name it with --from"
}

test_language_title_paper_and_rules_follow_their_options() {
    sprouts sheet --seed 1 --count 2 --brussels --misere --lang ru --paper letter -o ru/
    assert_contains ru/sheet-01.svg "Брюссельскую капусту"
    assert_contains ru/sheet-01.svg "проиграл"
    assert_contains ru/sheet-01.svg 'width="215.9mm" height="279.4mm"'
    sprouts sheet "$sample" --title 'Tom & <b>' --no-rules --per-page 1 --key none -o own/
    assert_equal "$(list_files own | wc -w)" 5
    assert_contains own/puzzles-01.svg 'Tom &amp; &lt;b&gt;'
    assert_lacks own/puzzles-01.svg "How to play"
}

test_a_page_holds_fewer_puzzles_rather_than_smaller_ones() {
    expect_status 0 sprouts sheet --seed 1 --paper a5 --per-page 8 -o pages/
    assert_contains stderr "fewer than 8"
    expect_status 1 sprouts sheet "$sample" --gap 30mm --paper a6 --no-rules -o small.pdf
    assert_contains stderr "use larger paper"
    [[ ! -e small.pdf ]]
}

test_wrong_answers_are_refused_by_name() {
    sed 's/1(4)2"]/1(4)1"]/; s/"most": 4/"most": 9/' "$sample" >set.json
    echo old >sheet.pdf
    expect_status 1 sprouts sheet set.json -o sheet.pdf
    assert_lacks stderr --from
    assert_contains stderr 'set.json: error: puzzle 3: wrong answer: "most" is 4, not 9'
    assert_contains stderr 'set.json: error: puzzle 4 ("close-the-ring"): wrong answer: 1(4)1 does not win'
    assert_equal "$(cat sheet.pdf)" old
}

test_sets_and_templates_may_be_saved_in_any_usual_way() {
    sprouts sheet "$sample" --template "$inkscape" -o clean.pdf
    sed 's/$/\r/' "$sample" | iconv -t UTF-16 >'наш набор.json'
    sed 's/$/\r/' "$inkscape" | iconv -t UTF-16 >'our page.SVG'
    sprouts sheet 'наш набор.json' --template 'our page.SVG' -o notepad.pdf
    assert_same_bytes clean.pdf notepad.pdf
    { echo 'For Friday'; sed 's/"\([^"]*\)"/“\1”/g; s/^  /\xc2\xa0\t/' "$sample"; } >word.json
    { echo 'For Friday'; sed 's/^   /\xc2\xa0/' "$inkscape"; } >mail.svg
    sprouts sheet word.json --template mail.svg -o word.pdf
    assert_same_bytes clean.pdf word.pdf
    sed 's/Friday/Fr\xe9day/' "$sample" >latin.json
    expect_status 1 sprouts sheet latin.json -o latin.pdf
    assert_contains stderr "unknown encoding"
}

test_a_template_from_inkscape_prints_with_its_logo() {
    sprouts sheet "$sample" --template "$inkscape" -o pages/
    assert_contains pages/puzzles-01.svg "Oak School"
    assert_contains pages/puzzles-01.svg "data:image/png"
    assert_lacks pages/puzzles-01.svg 'id="puzzles"'
    sprouts sheet "$sample" --template "$inkscape" --per-page 1 -o logo.pdf
    assert_equal "$(count_matches '/Subtype /Image' logo.pdf)" 1
}

test_a_footer_that_is_too_low_for_its_text_is_reported() {
    sed '/id="footer"/s/height="5"/height="1.5"/' "$ROOT/templates/pages/worksheet.svg" >low.svg
    expect_status 0 sprouts sheet "$sample" --template low.svg -o sheet.pdf
    assert_contains stderr '"Page 1" exceeds its box'
}

test_text_that_exceeds_its_page_or_slot_is_refused() {
    sed '/id="rules"/s/height="60"/height="20"/' "$ROOT/templates/pages/worksheet.svg" >low.svg
    expect_status 1 sprouts sheet "$sample" --template low.svg -o sheet.pdf
    assert_contains stderr "the rules need a slot"
    printf '{"format": 1, "puzzles": [{"kind": "who", "record": "1+", "hint": "%s"}]}' \
        "$(printf 'line\\n%.0s' {1..99})" >set.json
    expect_status 1 sprouts sheet set.json -o sheet.pdf
    assert_contains stderr "and a page holds"
}

test_a_font_that_is_not_installed_is_reported() {
    echo '{"font": "No Such Face"}' >theme.json
    expect_status 0 sprouts sheet "$sample" --theme theme.json --key none -o sheet.pdf
    assert_contains stderr "No Such Face"
}

test_a_template_reads_no_other_file() {
    echo private >other.txt
    sed "1a <!DOCTYPE svg [<!ENTITY other SYSTEM \"$PWD/other.txt\">]>
         s/Oak School/\&other;/" "$inkscape" >entity.svg
    expect_status 1 sprouts sheet "$sample" --template entity.svg -o pages/
    assert_contains stderr "may not declare entities"
    sed -z 's/"data:image[^"]*"/"other.txt"/' "$inkscape" >linked.svg
    expect_status 1 sprouts sheet "$sample" --template linked.svg -o pages/
    assert_contains stderr "Embed Image"
    [[ ! -e pages ]]
}

test_input_past_a_limit_is_refused_in_little_memory() {
    { echo '{"puzzles": ['; seq 5000 | sed 's/.*/{},/'; echo '{}]}'; } >many.json
    expect_status 1 run_with_memory_limit 1000 sprouts sheet many.json -o sheet.pdf
    assert_contains stderr "at most 5000"
    head -c 20000000 /dev/zero | tr '\0' ' ' | gzip >large.gz
    expect_status 1 run_with_memory_limit 1000 sprouts sheet large.gz -o sheet.pdf
    assert_contains stderr "limit of 8"
    expect_status 1 run_with_memory_limit 1000 sprouts sheet "$sample" --template ./large.gz -o sheet.pdf
    assert_contains stderr "limit of 16"
    sed 's/"format": 1/"format": 2/' "$sample" >later.json
    expect_status 1 sprouts sheet later.json -o sheet.pdf
    assert_contains stderr '"format" is 1'
}

test_wrong_usage_of_sheet() {
    expect_status 2 sprouts sheet "$sample" --count 3 -o sheet.pdf
    expect_status 2 sprouts sheet "$sample" -o sheet.html
    expect_status 2 sprouts sheet "$sample" --paper a9x -o sheet.pdf
    expect_status 2 sprouts sheet "$sample" --template poster -o sheet.pdf
    assert_contains stderr "booklet, key, worksheet"
    expect_status 2 sprouts sheet "$sample" -o sheet.svg
    assert_contains stderr "-o DIR/"
    assert_equal "$(list_files .)" "stderr stdout"
}
